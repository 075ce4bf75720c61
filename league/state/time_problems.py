"""What is wrong with the dates and times of a season's games."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from config.text import counted
from config.times import day_in_words
from league.phases.rules.state import FixtureRow
from league.state.clashes import OutOfOrder, games_out_of_order, overlapping, timed_games_of
from league.state.due import is_overdue
from league.state.problems import Problem
from league.state.season import SeasonState, TimedGame


def double_bookings(state: SeasonState, elsewhere: Sequence[TimedGame]) -> Iterator[Problem]:
    """`elsewhere` has the games of the league's other seasons."""
    games = [*timed_games_of(state), *elsewhere]
    by_team, by_pitch = defaultdict(list), defaultdict(list)
    for game in games:
        for team in game.teams:
            by_team[team].append(game)
        if game.pitch:
            by_pitch[game.pitch].append(game)
    told = set()
    for problem in _twice_in_a_round(state):
        told.add((*problem.teams, frozenset(problem.fixtures)))
        yield problem
    for team in state.teams:
        for clash in _to_mend(state, by_team[team]):
            if (team, frozenset(game.id for game in clash)) not in told:
                yield _clash(state, state.teams[team].name, clash, [team])
    for pitch in sorted(by_pitch):
        for clash in _to_mend(state, by_pitch[pitch]):
            yield _clash(state, f"Table {pitch}", clash, [])
    if state.season.schedule:
        pitches = state.plan["pitches"]
        for clash in _to_mend(state, [game for game in games if game.needs_a_pitch], pitches):
            if any(not game.pitch for game in clash):
                when = f"{state.season.league.local(clash[-1].start):%H:%M on %Y-%m-%d}"
                detail = f"{len(clash)} games need {counted(pitches, 'table')} at {when}."
                yield Problem(
                    "double_booked", detail, fixtures=_likeliest_to_move_last(state, clash)
                )


def _twice_in_a_round(state: SeasonState) -> Iterator[Problem]:
    for loaded in state.phases.values():
        booked = defaultdict(list)
        for game in loaded.state.remaining:
            for team in game.teams:
                booked[team, game.round].append(game.id)
        for (team, number), ids in booked.items():
            if len(ids) > 1:
                games = f"{len(ids)} games in round {number} of {loaded.phase.name}"
                detail = f"{state.teams[team].name} has {games}."
                yield Problem("double_booked", detail, fixtures=ids, teams=[team])


def _to_mend(
    state: SeasonState, games: Sequence[TimedGame], most: int = 1
) -> Iterator[list[TimedGame]]:
    """Those that involve this season, and a game that can still be moved."""
    for clash in overlapping(games, most):
        is_ours = any(game.season_id == state.season.pk for game in clash)
        if is_ours and not all(game.is_played for game in clash):
            yield clash


def _likeliest_to_move_last(state: SeasonState, clash: Sequence[TimedGame]) -> list[int]:
    def likelihood(game: TimedGame) -> tuple[bool, bool, bool]:
        return not game.is_played, game.season_id == state.season.pk, not game.pitch

    return [game.id for game in sorted(clash, key=likelihood)]


def _clash(
    state: SeasonState, who: str, clash: Sequence[TimedGame], teams: Sequence[int]
) -> Problem:
    when = f"{state.season.league.local(clash[-1].start):%H:%M on %Y-%m-%d}"
    detail = f"{who} has {len(clash)} games at {when}."
    if any(game.season_id != state.season.pk for game in clash):
        detail = f"{who} also has a game of another season at {when}."
    return Problem("double_booked", detail, None, _likeliest_to_move_last(state, clash), teams)


def is_on_a_holiday(state: SeasonState, game: FixtureRow) -> bool:
    if not (state.season.schedule and state.plan.get("skip") and game.scheduled_at):
        return False
    return state.night_of(game.scheduled_at).isoformat() in state.plan["skip"]


def games_on_holidays(state: SeasonState) -> Iterator[Problem]:
    for game in state.fixtures:
        is_to_come = game.is_to_be_played and not game.has_open_claim
        if is_to_come and game.scheduled_at and is_on_a_holiday(state, game):
            day = state.night_of(game.scheduled_at)
            detail = f"{state.pairing(game)} is on {day_in_words(day)}, which is a holiday."
            yield Problem("on_a_holiday", detail, game.phase, [game.id], game.teams)


def overdue_games(state: SeasonState) -> Iterator[Problem]:
    """One problem for each day."""
    by_day, today = defaultdict(list), state.season.league.today()
    for game in state.fixtures:
        if game.scheduled_at and is_overdue(state, game, today):
            by_day[state.season.league.day_of(game.scheduled_at)].append(game)
    for day, games in sorted(by_day.items()):
        detail = f"{len(games)} games were due on {day_in_words(day)}, and have no result."
        if len(games) == 1:
            detail = f"{state.pairing(games[0])} was due on {day_in_words(day)}, and has no result."
        teams = sorted({team for game in games for team in game.teams})
        yield Problem("overdue", detail, games[0].phase, [game.id for game in games], teams)


def dates_out_of_order(state: SeasonState) -> Iterator[Problem]:
    for found in games_out_of_order(state):
        ids = [found.earlier.id, found.later.id] if found.later else [found.earlier.id]
        yield Problem("out_of_order", _what_is_out_of_order(state, found), found.phase, ids)


def _what_is_out_of_order(state: SeasonState, found: OutOfOrder) -> str:
    later = f"A round of {state.phases[found.phase].phase.name}"
    if found.later:
        later = f"{state.pairing(found.later)} ({found.later.heading})"
    earlier = f"{state.pairing(found.earlier)} ({found.earlier.heading})"
    assert found.earlier.time
    when = day_in_words(state.season.league.day_of(found.earlier.time))
    return (
        f"{later} is on {day_in_words(found.later_day)}, but must come after {earlier} on {when}."
    )
