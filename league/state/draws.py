"""Drawing a phase, making the games that it can have, and taking them back."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import combinations, count
from statistics import median_low

from config.errors import Conflict, Invalid
from config.text import listed_in_words
from league.phases.rules.dates import days_of_rounds
from league.phases.rules.draws import deal_into_groups
from league.phases.rules.state import FixtureRow, NewGames, Pairing
from league.state.bookings import book_next_slots, has_a_time_of_its_own
from league.state.brackets import fit_bracket, fixtures_before, latest_time_before
from league.state.entrants import (
    check_is_over,
    has_outdated_entrants,
    has_outdated_round,
    lines_for,
    resolve_entrants,
    results_holding_the_draw,
)
from league.state.groups import filed, fix_groups, place_newcomers, without_members
from league.state.guards import check_no_results, check_room_for_games, remove_games
from league.state.phase import LoadedPhase
from league.state.rows import PhaseRow
from league.state.season import SeasonState, unsaved_id
from league.state.sizes import check_no_vacancy
from league.state.walkovers import mark_void_games


def usual_phase(state: SeasonState) -> LoadedPhase | None:
    """The one that a season's fixtures are made for: its first table, or else its first phase."""
    return state.first_table or next(iter(state.phases.values()), None)


def phases_ready(state: SeasonState) -> list[LoadedPhase]:
    """Those that have no game to play, and could be drawn or paired now."""
    if len(state.playing_teams) < 2:
        return []
    return [loaded for loaded in state.phases.values() if _is_ready(state, loaded)]


def _is_ready(state: SeasonState, loaded: LoadedPhase) -> bool:
    phase = loaded.phase
    if loaded.is_finished or loaded.state.remaining:
        return False
    if phase.rules.is_open and (loaded.follows_the_season or phase.drawn_from):
        return False
    if loaded.state.fixtures and (loaded.is_bracket or phase.rules.missing_games(loaded.state)):
        return False
    return all(feeder.is_finished for feeder in state.feeders(phase))


def make_fixtures(
    state: SeasonState, pk: int, only_group: int | None = None, start: datetime | None = None
) -> SeasonState:
    """All that the phase can have now. One that is outdated and has no result is drawn again."""
    loaded = state.phase(pk)
    is_held = loaded.takes_newcomers or results_holding_the_draw(loaded)
    if not is_held and has_outdated_entrants(state, loaded):
        # A withdrawal that came after the old draw now counts in the phases before this one.
        state = mark_void_games(undo_draw(state, pk))
    elif has_outdated_round(loaded):
        state = undo_latest_round(state, loaded)
    had_games = bool(state.phases[pk].state.fixtures)
    state = draw_if_needed(state, pk)
    loaded = state.phases[pk]
    if not loaded.is_bracket:
        return _add_missing_games(state, loaded, only_group, start)
    state = fit_bracket(state, loaded)
    if start and not (had_games or loaded.phase.round_dates):
        return _date_first_round(state, state.phases[pk].state.fixtures, start)
    return state


def draw_again(state: SeasonState, pk: int, random_seed: int) -> SeasonState:
    """The latest Swiss round, or else the whole draw, from the teams and results as they are."""
    state = mark_void_games(take_back_fixtures(state, pk))
    loaded = state.phases[pk]
    if loaded.phase.draw == "random" and not loaded.state.fixtures:
        state = state.with_phase(pk, seed=random_seed, seeded_from=None)
    return make_fixtures(state, pk)


def entrants_to_draw(state: SeasonState, loaded: LoadedPhase) -> list[int]:
    """Refuses if the phase cannot be drawn yet."""
    phase, group_count = loaded.phase, max(1, len(loaded.groups))
    for feeder in state.feeders(phase):
        check_is_over(feeder)
    check_no_vacancy(state, phase)
    entrants = resolve_entrants(state, phase)
    if len(entrants) < 2 * group_count:
        name = phase.name
        if group_count > 1:
            dealt = zip(
                loaded.groups, deal_into_groups(entrants, group_count, phase.draw), strict=True
            )
            name = listed_in_words([group.name for group, teams in dealt if len(teams) < 2])
        detail = f"{name} would have fewer than two teams. Add teams to the season first."
        raise Invalid(detail, code="too_few_teams")
    phase.rules.check(loaded.state.settings, len(entrants))
    return entrants


def draw_if_needed(state: SeasonState, pk: int) -> SeasonState:
    """Fixes who is where, unless that is fixed already."""
    loaded = state.phases[pk]
    phase = loaded.phase
    if phase.drawn_from is not None:
        newcomers = [team for team in state.playing_teams if team not in loaded.group_of]
        if newcomers and loaded.takes_newcomers:
            return place_newcomers(state, loaded, newcomers)
        return state
    if any(group.teams is not None for group in loaded.groups):
        return state
    if loaded.follows_the_season and (loaded.state.fixtures or phase.rules.is_open):
        return state
    entrants = entrants_to_draw(state, loaded)
    if loaded.is_bracket:
        return draw_bracket(state, phase, entrants)
    return state if loaded.follows_the_season else fix_groups(state, phase, entrants)


def draw_bracket(state: SeasonState, phase: PhaseRow, entrants: list[int]) -> SeasonState:
    return state.with_phase(phase.pk, drawn_from=entrants, lines=lines_for(state, phase, entrants))


def _date_first_round(
    state: SeasonState, games: Sequence[FixtureRow], start: datetime
) -> SeasonState:
    season, dated = state.season, []
    for game in games:
        days = (game.round - games[0].round) * season.days_between_rounds
        dated.append(game._replace(scheduled_at=season.league.days_later(start, days), pitch=None))
    return state.with_games(dated)


def _add_missing_games(
    state: SeasonState, loaded: LoadedPhase, only_group: int | None, start: datetime | None
) -> SeasonState:
    phase = loaded.phase
    if only_group is None and _has_a_newcomer_before_any_game(loaded):
        return _lay_out_afresh(state, loaded, start)
    new = phase.rules.games_to_add(loaded.state)
    pairings = [
        game for game in new.pairings if only_group in (None, loaded.group_of[game.home].pk)
    ]
    if not pairings:
        return state
    state = state.with_phase(phase.pk, custom_schedule=False, ended=False)
    if phase.rules.is_paired_by_round:
        results = loaded.state.before_round(pairings[0].round).results_checksum
        state = state.with_phase(phase.pk, drawn_on=results)
    return add_table_games(state, phase.pk, NewGames(pairings, new.byes), start)


def _has_a_newcomer_before_any_game(loaded: LoadedPhase) -> bool:
    """And the others have just their round robin, so no schedule of the organizer's is lost."""
    games = loaded.state.fixtures
    if loaded.phase.format != "round_robin" or loaded.phase.custom_schedule:
        return False
    if any(game.outcome or game.is_void or game.was_played for game in games):
        return False
    paired = {team for game in games for team in game.teams}
    if not paired or paired >= {team.id for team in loaded.state.teams if not team.withdrawn}:
        return False
    due = {
        frozenset(pair): loaded.state.settings.legs
        for members in loaded.members.values()
        for pair in combinations(paired.intersection(members), 2)
    }
    return Counter(frozenset(game.teams) for game in games) == due


def _lay_out_afresh(state: SeasonState, loaded: LoadedPhase, start: datetime | None) -> SeasonState:
    """The schedule that the teams would have had from the start. Each game keeps its id, and one
    that was given its time by hand keeps that too.
    """
    old_games = loaded.state.fixtures
    pairings = loaded.phase.rules.games_to_add(replace(loaded.state, fixtures=[])).pairings
    check_room_for_games(state, len(pairings) - len(old_games))
    dates = _round_dates(state, loaded, {game.round for game in pairings}, start)
    is_booked = bool(state.season.schedule)
    unmatched = defaultdict(list)
    for game in old_games:
        unmatched[frozenset(game.teams)].append(game)
    new_ids, games, to_book = count(unsaved_id(state.games)), [], []
    for pairing in pairings:
        candidates = unmatched[frozenset((pairing.home, pairing.away))]
        game = _take_likeliest(candidates, pairing) or FixtureRow(next(new_ids), 0, 0, 0)
        is_off_its_day = game.scheduled_at not in (None, dates.get(game.round))
        if not (game.fixed or (has_a_time_of_its_own(game) if is_booked else is_off_its_day)):
            game = game._replace(scheduled_at=dates.get(pairing.round), pitch=None)
            to_book.append(game.id)
        games.append(filed(loaded, game._replace(phase=loaded.phase.pk, **pairing._asdict())))
    first_time = min((game.exact_time for game in old_games if game.exact_time), default=None)
    state = _with_brackets_moved_back(state.with_games(games))
    return book_next_slots(state, to_book, not_before=first_time)


def _with_brackets_moved_back(state: SeasonState) -> SeasonState:
    """A bracket's rounds follow a table's, and games are booked in order of round."""
    for pk in state.phases:
        state = fit_bracket(state, state.phases[pk])
    return state


def _take_likeliest(candidates: list[FixtureRow], pairing: Pairing) -> FixtureRow | None:
    """The earliest game with the same host, or else the earliest."""
    if not candidates:
        return None
    chosen = next((game for game in candidates if game.home == pairing.home), candidates[0])
    candidates.remove(chosen)
    return chosen


def add_table_games(
    state: SeasonState, pk: int, new: NewGames, start: datetime | None = None
) -> SeasonState:
    """With their dates, or by the season's schedule their times."""
    loaded = state.phases[pk]
    check_room_for_games(state, len(new.pairings))
    dates = _round_dates(state, loaded, {game.round for game in new.pairings}, start)
    games = [
        filed(
            loaded,
            FixtureRow(new_id, **game._asdict(), phase=pk, scheduled_at=dates.get(game.round)),
        )
        for new_id, game in enumerate(new.pairings, start=unsaved_id(state.games))
    ]
    # A Swiss round waits for the whole of the round before.
    first_round = games[0].round if loaded.phase.rules.is_paired_by_round else 0
    after = {game.id for game in fixtures_before(state, loaded, first_round)}
    state = state.with_games(games).with_phase(pk, byes=[*loaded.phase.byes, *map(list, new.byes)])
    if start or not state.season.schedule:
        return state
    return book_next_slots(_with_brackets_moved_back(state), [game.id for game in games], after)


def _round_dates(
    state: SeasonState, loaded: LoadedPhase, wanted: Collection[int], start: datetime | None
) -> dict[int, datetime]:
    """A round that has dates gives its usual one. The others follow every earlier round."""
    league, times = state.season.league, defaultdict(list)
    for game in loaded.state.fixtures:
        if game.scheduled_at:
            times[game.round].append(game.scheduled_at)
    usual = {number: median_low(dated) for number, dated in times.items()}
    dates, latest = dict(usual), latest_time_before(state, loaded, 0)
    start = league.local(start) if start else None
    for number in sorted({*wanted, *usual}):
        if number in usual:
            latest = max(*times[number], latest or usual[number])
            continue
        if start and (latest is None or start > latest):
            latest = start
        elif latest:
            latest = league.days_later(latest, state.season.days_between_rounds)
        if latest:
            # Never after a later round that has its date already.
            dates[number] = latest = min([latest, *(usual[n] for n in usual if n > number)])
    rounds = {*wanted, *(game.round for game in loaded.state.fixtures)}
    set_days = days_of_rounds(loaded.phase.round_dates, rounds)
    return dates | {number: league.start_of(day) for number, day in set_days.items()}


def undo_draw(state: SeasonState, pk: int) -> SeasonState:
    loaded = state.phases[pk]
    phase = loaded.phase
    check_no_results(state, loaded.state.fixtures, phase.name, "Delete its results first.")
    # The dormant games of a table wait for a team in the trash, and may fit the next draw.
    games = [
        game
        for game in state.games.values()
        if game.phase == pk and (game.is_playoff or not game.is_dormant)
    ]
    withdrawals = tuple(
        replace(gone, after_draws=[drawn for drawn in gone.after_draws if drawn != pk])
        for gone in state.withdrawals
    )
    return replace(state.without_games(games), withdrawals=withdrawals).with_phase(
        pk,
        groups=phase.groups if phase.drawn_from is None else without_members(phase),
        drawn_from=None,
        lines=[],
        byes=[],
        rounds_begun_with=None,
    )


def undo_latest_round(state: SeasonState, loaded: LoadedPhase) -> SeasonState:
    """For a phase that is paired by round."""
    number = loaded.state.latest_round
    games = [game for game in loaded.state.fixtures if game.round == number]
    check_no_results(state, games, f"Round {number}", "It has begun, so it stays as it is paired.")
    byes = [bye for bye in loaded.phase.byes if bye[0] != number]
    return state.without_games(games).with_phase(loaded.phase.pk, byes=byes)


def has_earlier_rounds(loaded: LoadedPhase) -> bool:
    """Whether it is a Swiss that is past its first round."""
    before_the_latest = loaded.state.before_round(loaded.state.latest_round)
    return loaded.phase.rules.is_paired_by_round and bool(before_the_latest.fixtures)


def take_back_fixtures(state: SeasonState, pk: int) -> SeasonState:
    """The latest Swiss round, or else the whole draw, if it has not begun."""
    loaded = state.phase(pk)
    if not loaded.state.fixtures:
        raise Conflict(f"{loaded.phase.name} has no fixtures to take back.", code="no_fixtures")
    return undo_latest_round(state, loaded) if has_earlier_rounds(loaded) else undo_draw(state, pk)


def drop_extra_legs(before: SeasonState, state: SeasonState, pk: int) -> SeasonState:
    """If the phase is a table that has fewer legs than it had."""
    loaded = state.phases[pk]
    legs = loaded.state.settings.legs
    if loaded.is_bracket or legs >= before.phases[pk].state.settings.legs:
        return state
    extra = [game for game in loaded.state.fixtures if game.leg > legs]
    name = f"Beyond leg {legs}, {loaded.phase.name}"
    check_no_results(state, extra, name, "Keep those legs, or delete their results.")
    return remove_games(state, extra)


def undo_draws_of_unplayed_games(state: SeasonState) -> SeasonState:
    """After results are taken back, or else new ones would lead into draws made from the old."""
    for pk in state.phases:
        loaded = state.phases[pk]
        phase, remaining = loaded.phase, loaded.state.remaining
        played = [game for game in loaded.state.fixtures if game.was_played]
        comes_from_places = any("phase" in entrant for entrant in phase.entrants or ())
        feeders_are_over = all(feeder.is_finished for feeder in state.feeders(phase))
        if comes_from_places and not played and not feeders_are_over:
            state = undo_draw(state, pk)
        elif phase.rules.is_paired_by_round and remaining:
            last_kept = max(game.round for game in (*played, remaining[0]))
            state = remove_games(state, (g for g in loaded.state.fixtures if g.round > last_kept))
    return state
