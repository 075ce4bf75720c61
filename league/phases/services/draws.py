"""Drawing a phase, and making the fixtures that it can have."""

import secrets
from collections import defaultdict
from collections.abc import Collection
from datetime import datetime
from statistics import median_low

from config.errors import Invalid
from config.text import counted, listed_in_words
from league.editing import check_room_for_games
from league.fixtures.services.bookings import book_next_slots
from league.models import EventType, Fixture, Group, Phase, Role, Season
from league.phases.queries.entrants import (
    check_is_over,
    has_outdated_entrants,
    has_outdated_round,
    lines_for,
    resolve_entrants,
    results_holding_the_draw,
)
from league.phases.queries.sizes import check_no_vacancy
from league.phases.rules.dates import days_of_rounds
from league.phases.rules.draws import deal_into_groups
from league.phases.rules.state import NewGames
from league.phases.services.brackets import (
    fit_bracket,
    fixtures_before,
    latest_time_before,
)
from league.phases.services.checks import check_options, check_phase
from league.phases.services.groups import filing, fix_groups, place_newcomers
from league.phases.services.phases import (
    change_phase,
    drop_extra_legs,
    take_back_fixtures,
    undo_draw,
    undo_latest_round,
)
from league.phases.services.settling import mark_void_fixtures
from league.seasons.queries.loading import LoadedPhase, LoadedSeason, load_phase, load_season
from league.writes import Write


def generate_fixtures(
    write: Write,
    season: Season,
    *,
    phase: int | None = None,
    group: str | None = None,
    legs: int | None = None,
    start: datetime | None = None,
    days_between_rounds: int | None = None,
) -> int:
    """Creates what a phase can have now, and says how many. By default it is the first table."""
    write.check(Role.ORGANIZER, season)
    loaded_season = load_season(season)
    chosen = loaded_season.phases.get(phase) if phase else usual_phase(loaded_season)
    only_group = None
    if chosen is None or group is not None:
        chosen, only_group = loaded_season.table(phase, group)
    changes_days = days_between_rounds not in (None, season.days_between_rounds)
    changes_legs = legs not in (None, chosen.phase.legs_played)
    if changes_days or changes_legs:
        _change_pace(write, chosen.phase, legs, days_between_rounds)
    return make_fixtures(write, chosen.phase, only_group, start)


def draw_again(write: Write, phase: Phase) -> None:
    """The latest Swiss round, or else the whole draw, from the teams and results as they are."""
    take_back_fixtures(write, phase)
    if phase.draw == "random" and not phase.fixtures.exists():
        change_phase(write, phase, seed=secrets.randbits(32))
    make_fixtures(write, phase)


def usual_phase(loaded_season: LoadedSeason) -> LoadedPhase | None:
    """The one that a season's fixtures are made for: its first table, or else its first phase."""
    return loaded_season.first_table or next(iter(loaded_season.phases.values()), None)


def _change_pace(write: Write, phase: Phase, legs: int | None, days: int | None) -> None:
    season, legs_before = phase.season, phase.legs_played
    if days is not None:
        season.days_between_rounds = days
    has_seasons_legs = phase.legs is None and phase.format == "round_robin"
    if legs and has_seasons_legs and phase == season.phases.first():
        season.legs = legs
    elif legs:
        phase.legs = legs
        check_options(phase, ["legs"])
    season.save()
    phase.save()
    check_phase(phase)
    dropped = []
    if phase.legs_played < legs_before and not phase.rules.is_bracket:
        dropped = drop_extra_legs(phase)
    write.note(
        EventType.SEASON_CHANGED,
        f"The plan of {season.name} has changed.",
        season_id=season.pk,
        fixtures=dropped,
    )


def make_fixtures(
    write: Write, phase: Phase, only_group: Group | None = None, start: datetime | None = None
) -> int:
    """A step of a write. An outdated phase with no result is drawn again."""
    loaded_season, loaded_phase = load_phase(phase)
    dropped = None
    if has_outdated_entrants(loaded_season, loaded_phase) and not (
        loaded_phase.takes_newcomers or results_holding_the_draw(loaded_phase)
    ):
        dropped = undo_draw(loaded_phase.phase)
    elif has_outdated_round(loaded_phase):
        dropped = undo_latest_round(loaded_phase)
    if dropped is not None:
        text = f"The draw of {phase.name} is undone."
        write.note(EventType.FIXTURES_DELETED, text, season_id=phase.season_id, fixtures=dropped)
        # A withdrawal that came after the old draw now counts in the phases before this one.
        mark_void_fixtures(write, load_season(phase.season))
        loaded_season, loaded_phase = load_phase(phase)
    fixtures_at_first = len(loaded_phase.state.fixtures)
    if draw_if_needed(loaded_season, loaded_phase):
        write.note(
            EventType.PHASE_CHANGED,
            f"{phase.name} is drawn.",
            season_id=phase.season_id,
            phase=phase.pk,
        )
        loaded_season, loaded_phase = load_phase(phase)
    if not loaded_phase.is_bracket:
        return _add_table_games(write, loaded_season, loaded_phase, only_group, start)
    fit_bracket(write, loaded_season, loaded_phase)
    if start and not (fixtures_at_first or phase.round_dates):
        _date_first_round(write, phase, start)
    return phase.fixtures.count() - fixtures_at_first


def entrants_to_draw(loaded_season: LoadedSeason, loaded_phase: LoadedPhase) -> list[int]:
    """Refuses if the phase cannot be drawn yet."""
    phase = loaded_phase.phase
    for feeder in loaded_season.feeders(phase):
        check_is_over(feeder)
    check_no_vacancy(loaded_season, phase)
    entrants = resolve_entrants(loaded_season, phase)
    if len(entrants) < 2 * max(1, len(loaded_phase.groups)):
        dealt = deal_into_groups(entrants, max(1, len(loaded_phase.groups)), phase.draw)
        short = [
            group.name
            for group, teams in zip(loaded_phase.groups, dealt, strict=False)
            if len(teams) < 2
        ]
        name = listed_in_words(short) if len(loaded_phase.groups) > 1 else phase.name
        raise Invalid(
            f"{name} would have fewer than two teams. Add teams to the season first.",
            code="too_few_teams",
        )
    phase.rules.check(phase.settings, len(entrants))
    return entrants


def draw_if_needed(loaded_season: LoadedSeason, loaded_phase: LoadedPhase) -> bool:
    """A step of a write. Fixes who is where, and says whether there was anything to fix."""
    phase = loaded_phase.phase
    if phase.drawn_from is not None:
        newcomers = [
            team for team in loaded_season.playing_teams if team not in loaded_phase.group_of
        ]
        if not (newcomers and loaded_phase.takes_newcomers):
            return False
        place_newcomers(loaded_phase, newcomers)
        return True
    if any(group.teams is not None for group in loaded_phase.groups):
        return False
    if loaded_phase.follows_the_season and (loaded_phase.state.fixtures or phase.rules.is_open):
        return False
    entrants = entrants_to_draw(loaded_season, loaded_phase)
    if loaded_phase.is_bracket:
        draw_bracket(loaded_season, phase, entrants)
    elif not loaded_phase.follows_the_season:
        fix_groups(loaded_phase, entrants)
    return not loaded_phase.follows_the_season


def draw_bracket(loaded_season: LoadedSeason, phase: Phase, entrants: list[int]) -> None:
    phase.drawn_from, phase.lines = entrants, lines_for(loaded_season, phase, entrants)
    phase.save()


def _date_first_round(write: Write, phase: Phase, start: datetime) -> None:
    league = phase.season.league
    fixtures = list(phase.fixtures.all())
    for fixture in fixtures:
        days = (fixture.round - fixtures[0].round) * phase.season.days_between_rounds
        fixture.scheduled_at = league.days_later(start, days)
        fixture.pitch = None
        fixture.save()
    write.unsettled.add(phase.season_id)


def _add_table_games(
    write: Write,
    loaded_season: LoadedSeason,
    loaded_phase: LoadedPhase,
    only_group: Group | None,
    start: datetime | None,
) -> int:
    phase = loaded_phase.phase
    new = loaded_phase.phase.rules.games_to_add(loaded_phase.state)
    if phase.rules.is_paired_by_round and new.pairings:
        phase.drawn_on = loaded_phase.state.before_round(new.pairings[0].round).results_checksum
    pairings = [
        game for game in new.pairings if only_group in (None, loaded_phase.group_of[game.home])
    ]
    if not pairings:
        return 0
    phase.custom_schedule = phase.ended = False
    return store_table_games(
        write, loaded_season, loaded_phase, NewGames(pairings, new.byes), start
    )


def store_table_games(
    write: Write,
    loaded_season: LoadedSeason,
    loaded_phase: LoadedPhase,
    new: NewGames,
    start: datetime | None = None,
) -> int:
    """A step of a write. Gives the games their dates, and says how many there are."""
    phase, pairings = loaded_phase.phase, new.pairings
    check_room_for_games(phase.season, len(pairings))
    new_rounds = {game.round for game in pairings}
    dates = _round_dates(loaded_season, loaded_phase, new_rounds, start)
    all_rounds = new_rounds | {fixture.round for fixture in loaded_phase.state.fixtures}
    days = days_of_rounds(phase.round_dates, all_rounds)
    dates |= {number: loaded_season.season.league.start_of(day) for number, day in days.items()}
    fixtures = []
    for number, home, away, leg in pairings:
        fixture = Fixture(
            season=loaded_season.season,
            phase=phase,
            round=number,
            leg=leg,
            scheduled_at=dates.get(number),
        )
        fixture.home_id, fixture.home_name = home, loaded_season.teams[home].name
        fixture.away_id, fixture.away_name = away, loaded_season.teams[away].name
        fixture.group_id, fixture.title = filing(loaded_phase, home, away)
        fixtures.append(fixture)
    ids = [fixture.pk for fixture in Fixture.objects.bulk_create(fixtures, batch_size=1000)]
    moved = []
    if loaded_season.season.schedule and not start:
        # A Swiss round waits for the whole of the round before.
        first_round = fixtures[0].round if phase.rules.is_paired_by_round else 0
        after = {f.id for f in fixtures_before(loaded_season, loaded_phase, first_round)}
        moved = book_next_slots(loaded_season.season, ids, after)
    phase.byes += [list(bye) for bye in new.byes]
    phase.save()
    text = f"{loaded_season.season.name} has {counted(len(ids), 'new fixture')} in {phase.name}."
    write.note(EventType.FIXTURES_CREATED, text, season_id=phase.season_id, fixtures=ids + moved)
    return len(ids)


def _round_dates(
    loaded_season: LoadedSeason,
    loaded_phase: LoadedPhase,
    wanted: Collection[int],
    start: datetime | None,
) -> dict[int, datetime]:
    """A round that has dated games keeps their median. Any other follows all earlier rounds."""
    season = loaded_season.season
    times = defaultdict(list)
    for number, time in loaded_phase.phase.fixtures.values_list("round", "scheduled_at"):
        if time:
            times[number].append(time)
    usual = {number: median_low(dated) for number, dated in times.items()}
    dates = dict(usual)
    latest = latest_time_before(loaded_season, loaded_phase, 0)
    start = season.league.local(start) if start else None
    for number in sorted({*wanted, *usual}):
        if number in usual:
            latest = max(*times[number], latest or usual[number])
            continue
        if start and (latest is None or start > latest):
            latest = start
        elif latest:
            latest = season.league.days_later(latest, season.days_between_rounds)
        if latest:
            # Never after a later round that has its date already.
            dates[number] = latest = min([latest, *(usual[n] for n in usual if n > number)])
    return dates


def phases_ready(loaded_season: LoadedSeason) -> list[LoadedPhase]:
    """Those that have no game to play, and could be drawn or paired now."""
    if len(loaded_season.playing_teams) < 2:
        return []
    return [
        loaded_phase
        for loaded_phase in loaded_season.phases.values()
        if _is_ready(loaded_season, loaded_phase)
    ]


def _is_ready(loaded_season: LoadedSeason, loaded_phase: LoadedPhase) -> bool:
    phase, state = loaded_phase.phase, loaded_phase.state
    if loaded_phase.is_finished or state.remaining:
        return False
    if phase.rules.is_open and (loaded_phase.follows_the_season or phase.drawn_from):
        return False
    if state.fixtures and (loaded_phase.is_bracket or phase.rules.missing_games(state)):
        return False
    return all(feeder.is_finished for feeder in loaded_season.feeders(phase))
