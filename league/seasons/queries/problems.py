"""What is unfinished or uneven in a season."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from django.db.models import Q

from config.errors import Conflict
from config.text import counted, listed_in_words
from config.times import starts_its_day
from league.fixtures.queries import TimedGame, timed_games
from league.models import Confirmation, Role, Season, Status
from league.phases.queries.entrants import (
    SharedPosition,
    has_outdated_entrants,
    has_outdated_round,
    resolve_entrants,
    results_holding_the_draw,
)
from league.phases.queries.sizes import check_no_vacancy
from league.seasons.queries.loading import LoadedPhase, LoadedSeason, load_season
from league.seasons.queries.promotion import divisions_due, next_divisions


class Problem(NamedTuple):
    code: str
    detail: str
    phase: int | None = None
    fixtures: Sequence[int] = ()
    teams: Sequence[int] = ()
    link: int | None = None


def problems_of(season: LoadedSeason) -> list[Problem]:
    found = [problem for loaded in season.phases.values() for problem in _of_phase(season, loaded)]
    found += [
        *_disputes(season.season),
        *_outdated_promotion(season),
        *_scorekeeper_links(season.season),
    ]
    return [
        *found,
        *_unplaced(season),
        *_double_booked(season),
        *_shared_pitches(season.season),
        *_clashes_with_other_seasons(season),
    ]


def games_by_team(loaded: LoadedPhase) -> Counter[int]:
    """For the teams that have not withdrawn."""
    games = Counter(
        team for f in loaded.state.fixtures if not f.is_void for team in (f.home, f.away)
    )
    return Counter({team.id: games[team.id] for team in loaded.state.teams if not team.withdrawn})


def _of_phase(season: LoadedSeason, loaded: LoadedPhase) -> Iterator[Problem]:
    phase, state = loaded.phase, loaded.state
    if state.fixtures and (missing := phase.rules.missing_games(state)):
        detail = (
            f"{phase.name} has no fixture for {counted(missing, 'game')}, "
            "so it can have no winner yet."
        )
        yield Problem("missing_fixtures", detail, phase.pk)
    elif "custom_schedule" in phase.rules.options and not phase.custom_schedule:
        yield from _uneven(season, loaded)
    if has_outdated_round(loaded):
        detail = f"Round {state.latest_round} of {phase.name} was paired before a correction."
        yield Problem("outdated_phase", f"{detail} It has not begun, so pair it again.", phase.pk)
    elif has_outdated_entrants(season, loaded):
        detail = f"{phase.name} was drawn before a change that would give it other teams or seeds."
        played = [] if loaded.takes_newcomers else results_holding_the_draw(loaded)
        if played:
            results = counted(len(played), "result")
            detail += f" It stands as drawn, unless you delete its {results} and draw again."
        yield Problem("outdated_phase", detail, phase.pk, played)
    try:
        feeders = season.feeders(phase)
        if phase.drawn_from is None:
            check_no_vacancy(season, phase)
        if feeders and not state.fixtures and all(feeder.is_finished for feeder in feeders):
            resolve_entrants(season, phase)
        if loaded.has_divisions and loaded.is_finished:
            next_divisions(season, loaded)
    except SharedPosition as shared:
        yield Problem("shared_position", str(shared), shared.phase.pk, teams=shared.teams)
    except Conflict as conflict:
        yield Problem(conflict.reasons[0].code, str(conflict), phase.pk)


def _uneven(season: LoadedSeason, loaded: LoadedPhase) -> Iterator[Problem]:
    games = games_by_team(loaded)
    for group in loaded.groups:
        counts = sorted((games[team], team) for team in loaded.members[group.pk] if team in games)
        if counts and counts[0][0] != counts[-1][0]:
            (fewest, short), (most, busy) = counts[0], counts[-1]
            detail = (
                f"{season.teams[busy].name} has {counted(most, 'game')}, "
                f"but {season.teams[short].name} has {fewest}."
            )
            extra = [f.id for f in loaded.state.fixtures if f.leg > loaded.state.settings.legs]
            yield Problem("uneven_fixtures", detail, loaded.phase.pk, extra, [busy, short])


def _disputes(season: Season) -> Iterator[Problem]:
    for fixture in season.fixtures.filter(claims__state="disputed").distinct():
        detail = f"The result of {fixture.pairing} is disputed."
        teams = [fixture.home_id, fixture.away_id]
        yield Problem("disputed_result", detail, fixture.phase_id, [fixture.pk], teams)


def _scorekeeper_links(season: Season) -> Iterator[Problem]:
    if season.confirmation == Confirmation.OPPONENT:
        for link in season.links.live().filter(role=Role.SCOREKEEPER):
            detail = "A scorekeeper link is live. Whoever holds it needs no confirmation."
            yield Problem("scorekeeper_link", detail, link=link.pk)


def _outdated_promotion(season: LoadedSeason) -> Iterator[Problem]:
    """It shows in both seasons, until the later one has the teams where they now belong."""
    own = season.season
    for later in Season.objects.filter(Q(pk=own.pk) | Q(previous=own), previous__isnull=False):
        if not (later.previous and later.divisions_given):
            continue
        old, new = (season if s == own else load_season(s) for s in (later.previous, later))
        try:
            due = divisions_due(old)
        except Conflict:
            continue  # The earlier season has a problem of its own that says why.
        for loaded in (p for p in new.phases.values() if p.has_divisions):
            wrong = [
                team
                for team, group in loaded.group_of.items()
                if due.get(str(team))
                not in (None, group.name, later.divisions_given.get(str(team)))
            ]
            if wrong:
                moves = [f"{new.teams[team].name} in {due[str(team)]}" for team in wrong]
                detail = f"After a correction, {later.name} should have {listed_in_words(moves)}."
                yield Problem("outdated_promotion", detail, loaded.phase.pk, teams=wrong)


def _unplaced(season: LoadedSeason) -> Iterator[Problem]:
    phases = list(season.phases.values())
    if not phases or any(p.phase.entrants is None and p.is_bracket for p in phases):
        return
    placed = {team.id for loaded in phases for team in loaded.state.teams}
    placed |= {entrant.get("team") for p in phases for entrant in p.phase.entrants or ()}
    for team in season.playing_teams:
        if team not in placed:
            detail = f"{season.teams[team].name} is in the season, but in no group or bracket."
            yield Problem("unplaced_team", detail, phases[0].phase.pk, teams=[team])


def _double_booked(season: LoadedSeason) -> Iterator[Problem]:
    booked: defaultdict[tuple[int, str], list[int]] = defaultdict(list)
    for loaded in season.phases.values():
        for fixture in loaded.state.remaining:
            occasions = [f"in round {fixture.round} of {loaded.phase.name}"]
            if fixture.time and not starts_its_day(
                local := season.season.league.local(fixture.time)
            ):
                occasions.append(f"at {local:%H:%M on %Y-%m-%d}")
            for key in product((fixture.home, fixture.away), occasions):
                booked[key].append(fixture.id)
    told = set()
    for (team, occasion), fixtures in booked.items():
        if len(fixtures) > 1 and (clash := (team, *fixtures)) not in told:
            told.add(clash)
            detail = f"{season.teams[team].name} has {len(fixtures)} games {occasion}."
            yield Problem("double_booked", detail, fixtures=fixtures, teams=[team])


def _shared_pitches(season: Season) -> Iterator[Problem]:
    booked = season.fixtures.filter(
        status=Status.SCHEDULED, pitch__isnull=False, scheduled_at__isnull=False
    )
    games = defaultdict(list)
    for pk, when, pitch in booked.values_list("pk", "scheduled_at", "pitch"):
        games[when, pitch].append(pk)
    for (when, pitch), ids in games.items():
        if when and len(ids) > 1:
            local = season.league.local(when)
            detail = f"Table {pitch} has {len(ids)} games at {local:%H:%M on %Y-%m-%d}."
            yield Problem("double_booked", detail, fixtures=ids)


def _clashes_with_other_seasons(season: LoadedSeason) -> Iterator[Problem]:
    league, pk = season.season.league, season.season.pk
    under_way: list[TimedGame] = []
    for game in timed_games(league.seasons.all(), league):
        under_way = [other for other in under_way if other.end > game.start]
        for other in under_way:
            if (game.season_id == pk) == (other.season_id == pk):
                continue
            teams = [team for team in game.teams if team in other.teams]
            if teams or (game.pitch and game.pitch == other.pitch):
                who = season.teams[teams[0]].name if teams else f"Table {game.pitch}"
                detail = (
                    f"{who} also has a game of another season at"
                    f" {league.local(game.start):%H:%M on %Y-%m-%d}."
                )
                ours, theirs = (game, other) if game.season_id == pk else (other, game)
                yield Problem("double_booked", detail, fixtures=[ours.id, theirs.id], teams=teams)
        under_way.append(game)
