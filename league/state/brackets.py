"""Steps of `advance` that keep a bracket's games in step with its results."""

from collections.abc import Iterable
from datetime import UTC, datetime
from itertools import count

from config.errors import Invalid
from league.phases.rules.state import FirstLeg, FixtureRow
from league.phases.rules.ties import Tie
from league.state.bookings import book_next_slots
from league.state.guards import conflict_about, game_would_be_lost
from league.state.phase import LoadedPhase
from league.state.season import SeasonState, unsaved_id

# A game's slot and leg.
PlaceInBracket = tuple[int | None, int]


def take_back_lapsed_walkovers(state: SeasonState) -> SeasonState:
    """Those that were given between teams that no longer meet. A played game is never dropped."""
    lapsed = []
    for loaded in state.phases.values():
        if not loaded.phase.lines:
            continue
        counting = {game.id for tie in loaded.bracket.ties for game in tie.played}
        for game in loaded.state.fixtures:
            if game.outcome is None or game.id in counting:
                continue
            if not game.is_given_away:
                rest = f"({game.heading}) has been played, and would no longer fit."
                advice = "Delete its result first."
                if state.is_for_the_engine(game):
                    advice = "Take back the engine's games first."
                raise conflict_about(state, game, f"{rest} {advice}", "next_round_played")
            lapsed.append(game.without_result())
    return state.with_games(lapsed)


def fit_bracket(state: SeasonState, loaded: LoadedPhase) -> SeasonState:
    """Each tie whose teams are known gets its games. Any other game becomes dormant."""
    phase = loaded.phase
    if not phase.lines:
        return state
    _check_order_of_play(state, loaded.state.fixtures)
    due = _ties_due(loaded)
    stored = {
        (game.slot, game.leg): game for game in state.games.values() if game.phase == phase.pk
    }
    changed, unbooked = [], []
    for place, game in stored.items():
        is_still_due = place in due and due[place].teams_in(game.leg) == game.teams
        if game.is_dormant or is_still_due:
            continue
        if game.is_claimed_or_in_play:
            raise game_would_be_lost(state, game)
        if place not in due:
            changed.append(game._replace(is_dormant=True))
    new_ids = count(unsaved_id(state.games))
    for (slot, leg), tie in due.items():
        game = stored.get((slot, leg)) or FixtureRow(
            next(new_ids), 0, 0, 0, slot=slot, leg=leg, phase=phase.pk, is_dormant=True
        )
        wanted = _as_a_leg_of(state, loaded, tie, game)
        if wanted != game:
            changed.append(wanted)
        if game.is_dormant or game.teams != wanted.teams:
            unbooked.append(game.id)
    after = {game.id for game in fixtures_before(state, loaded, 0)} if unbooked else set()
    return book_next_slots(state.with_games(changed), unbooked, after)


def _ties_due(loaded: LoadedPhase) -> dict[PlaceInBracket, Tie]:
    known = (tie for tie in loaded.bracket.ties if tie.home and tie.away)
    return {(tie.slot, leg): tie for tie in known for leg in range(1, tie.legs + 1)}


def _as_a_leg_of(state: SeasonState, loaded: LoadedPhase, tie: Tie, game: FixtureRow) -> FixtureRow:
    home, away = tie.teams_in(game.leg)
    number = tie.round + game.leg - 1
    time = _time_for(state, loaded, game, number)
    return game._replace(
        home=home or 0,
        away=away or 0,
        round=number,
        title=tie.title(game.leg),
        scheduled_at=time and time.astimezone(UTC),
        needs_winner=tie.needs_winner(game.leg),
        first_leg=_first_leg_of(loaded, tie, game.leg),
        is_in_series=tie.best_of > 1,
        real_scores={} if state.is_a_replay else None,
        is_dormant=False,
    )


def _first_leg_of(loaded: LoadedPhase, tie: Tie, leg: int) -> FirstLeg | None:
    """What a second leg starts from. The games of a series start from nothing."""
    if leg == 1 or not tie.played or tie.best_of > 1:
        return None
    first = tie.played[0]
    return FirstLeg(
        home=first.away_score or 0, away=first.home_score or 0, away_goals=loaded.phase.away_goals
    )


def _time_for(
    state: SeasonState, loaded: LoadedPhase, game: FixtureRow, number: int
) -> datetime | None:
    """When to play it in the round of this number. A season's schedule books its games itself."""
    time, season = game.scheduled_at, state.season
    if season.schedule or game.fixed:
        return time
    is_new = game.is_dormant
    if day := loaded.round_days.get(number):
        return season.league.start_of(day) if is_new else time
    not_before = latest_time_before(state, loaded, number)
    if not_before is None or game.outcome:
        return time
    if is_new:
        # A second leg that is made with its first cannot see that one's date yet.
        return season.league.days_later(not_before, season.days_between_rounds * game.leg)
    if time and time < not_before:
        return season.league.days_later(not_before, season.days_between_rounds)
    return time


def fixtures_before(state: SeasonState, loaded: LoadedPhase, number: int) -> list[FixtureRow]:
    """Of the phases that feed this one, and of its own rounds before that of this number."""
    earlier = [game for feeder in state.feeders(loaded.phase) for game in feeder.state.fixtures]
    return earlier + [game for game in loaded.state.fixtures if game.round < number]


def latest_time_before(state: SeasonState, loaded: LoadedPhase, number: int) -> datetime | None:
    earlier = fixtures_before(state, loaded, number)
    return max((game.time for game in earlier if game.time and not game.is_void), default=None)


def _check_order_of_play(state: SeasonState, games: Iterable[FixtureRow]) -> None:
    """The games are in order of round."""
    latest: dict[int, tuple[datetime, FixtureRow]] = {}
    for game in games:
        if not game.played_at:
            continue
        for team in game.teams:
            if team in latest and game.played_at < latest[team][0]:
                earlier = state.pairing(latest[team][1])
                detail = f"{state.pairing(game)} cannot be played before {earlier}"
                raise Invalid(f"{detail}, of an earlier round.", "played_at")
            latest[team] = game.played_at, game
