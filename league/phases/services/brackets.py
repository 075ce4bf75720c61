"""A step of `settle`: keeps a bracket's fixtures in step with its results."""

from collections.abc import Iterable, Mapping
from datetime import datetime

from config.errors import Conflict, Invalid
from league.editing import assign, game_would_be_lost
from league.fixtures.services.bookings import book_next_slots
from league.models import EventType, Fixture, Stage
from league.phases.rules.state import FixtureRow
from league.phases.rules.ties import Tie
from league.seasons.queries.loading import LoadedPhase, LoadedSeason
from league.writes import Write


def fit_bracket(write: Write, loaded_season: LoadedSeason, loaded_phase: LoadedPhase) -> bool:
    """Says whether it changed anything. It never hides a fixture that has a result."""
    phase = loaded_phase.phase
    if not phase.lines:
        return False
    stored = {(f.slot, f.leg): f for f in Fixture.with_dormant.filter(phase=phase)}
    due = _ties_due(loaded_phase)
    if _lapsed(stored.values(), due):
        return False  # Settling takes those walkovers back, and then calls this again.
    _check_order_of_play(stored.values())

    for fixture in phase.fixtures.filter(Fixture.claimed_or_in_play(), outcome=None):
        tie = due.get((fixture.slot, fixture.leg))
        if tie is None or tie.teams_in(fixture.leg) != (fixture.home_id, fixture.away_id):
            raise game_would_be_lost(fixture)
    changed = []
    unbooked = []
    for key in stored.keys() - due.keys():
        changed += _update(stored[key], {"is_dormant": True})
    for (slot, leg), tie in due.items():
        fixture = stored.get((slot, leg)) or Fixture(
            season=loaded_season.season, phase=phase, stage=Stage.PLAYOFF, slot=slot, leg=leg
        )
        is_new = fixture.pk is None or fixture.is_dormant
        is_new |= (fixture.home_id, fixture.away_id) != tie.teams_in(leg)
        changed += _update(fixture, _wanted(loaded_season, loaded_phase, tie, fixture))
        if is_new:
            unbooked.append(fixture.pk)
    if unbooked and loaded_season.season.schedule:
        after = {f.id for f in fixtures_before(loaded_season, loaded_phase, 0)}
        changed += book_next_slots(loaded_season.season, unbooked, after)
    if changed:
        text = f"The bracket of {phase.name} moves on."
        write.note(EventType.FIXTURES_CHANGED, text, season_id=phase.season_id, fixtures=changed)
    return bool(changed)


def _ties_due(loaded_phase: LoadedPhase) -> dict[tuple[int | None, int], Tie]:
    """By slot and leg, those whose teams are both known."""
    known = (tie for tie in loaded_phase.bracket.ties if tie.home and tie.away)
    return {(tie.slot, leg): tie for tie in known for leg in range(1, tie.legs + 1)}


def lapsed_walkovers(loaded_phase: LoadedPhase) -> list[Fixture]:
    """Those that were given between teams that no longer meet."""
    if not loaded_phase.phase.lines:
        return []
    return _lapsed(
        loaded_phase.phase.fixtures.filter(outcome__isnull=False), _ties_due(loaded_phase)
    )


def _lapsed(
    fixtures: Iterable[Fixture], due: Mapping[tuple[int | None, int], Tie]
) -> list[Fixture]:
    return [
        fixture
        for fixture in fixtures
        if fixture.outcome and _has_lapsed(fixture, due.get((fixture.slot, fixture.leg)))
    ]


def _has_lapsed(fixture: Fixture, tie: Tie | None) -> bool:
    """A played game is never dropped. Whatever would drop it is refused."""
    is_due = tie is not None and tie.teams_in(fixture.leg) == (fixture.home_id, fixture.away_id)
    if is_due and tie and any(leg.id == fixture.pk for leg in tie.played):
        return False
    if fixture.is_given_away:
        return True
    rest = f"({fixture.heading}) has been played, and would no longer fit. Delete its result first."
    raise Conflict(
        f"{fixture} {rest}", code="next_round_played", on_page=f"{fixture.pairing} {rest}"
    )


def _wanted(
    loaded_season: LoadedSeason, loaded_phase: LoadedPhase, tie: Tie, fixture: Fixture
) -> dict[str, object]:
    """The fields that the fixture should have, as a leg of this tie."""
    home, away = (loaded_season.teams[team or 0] for team in tie.teams_in(fixture.leg))
    number = tie.round + fixture.leg - 1
    first_leg = None
    if fixture.leg > 1 and tie.played and tie.best_of == 1:
        first = tie.played[0]
        first_leg = {
            "home": first.away_score,
            "away": first.home_score,
            "away_goals": loaded_phase.phase.away_goals,
        }
    return {
        "home_id": home.id,
        "home_name": home.name,
        "away_id": away.id,
        "away_name": away.name,
        "round": number,
        "title": tie.title(fixture.leg),
        "scheduled_at": _time_for(loaded_season, loaded_phase, fixture, number),
        "needs_winner": tie.needs_winner(fixture.leg),
        "first_leg": first_leg,
        "is_in_series": tie.best_of > 1,
        "is_dormant": False,
    }


def _time_for(
    loaded_season: LoadedSeason, loaded_phase: LoadedPhase, fixture: Fixture, number: int
) -> datetime | None:
    """When to play it in the round of this number. A season's schedule books its games itself."""
    time, league = fixture.scheduled_at, loaded_season.season.league
    if loaded_season.season.schedule:
        return time
    is_new = fixture.pk is None or fixture.is_dormant
    if day := loaded_phase.round_days.get(number):
        return league.start_of(day) if is_new else time
    not_before = latest_time_before(loaded_season, loaded_phase, number)
    if not_before is None or fixture.has_result:
        return time
    days = loaded_season.season.days_between_rounds
    if is_new:
        # A second leg that is made with its first cannot see that one's date yet.
        return league.days_later(not_before, days * fixture.leg)
    if time and time < not_before:
        return league.days_later(not_before, days)
    return time


def _update(fixture: Fixture, wanted: Mapping[str, object]) -> list[int]:
    """Gives the fixture's id if that changed it."""
    if fixture.pk and all(
        _is_same(getattr(fixture, name), value) for name, value in wanted.items()
    ):
        return []
    assign(fixture, wanted)
    if fixture.pk:
        fixture.mark_edited()
    fixture.save()
    return [fixture.pk]


def _is_same(stored: object, wanted: object) -> bool:
    if isinstance(stored, datetime) and isinstance(wanted, datetime):
        return stored.timestamp() == wanted.timestamp()
    return stored == wanted


def fixtures_before(
    loaded_season: LoadedSeason, loaded_phase: LoadedPhase, number: int
) -> list[FixtureRow]:
    """Of the phases that feed this one, and of its own rounds before that of this number."""
    earlier = [
        fixture
        for feeder in loaded_season.feeders(loaded_phase.phase)
        for fixture in feeder.state.fixtures
    ]
    return earlier + [fixture for fixture in loaded_phase.state.fixtures if fixture.round < number]


def latest_time_before(
    loaded_season: LoadedSeason, loaded_phase: LoadedPhase, number: int
) -> datetime | None:
    earlier = fixtures_before(loaded_season, loaded_phase, number)
    return max((f.time for f in earlier if f.time and not f.is_void), default=None)


def _check_order_of_play(fixtures: Iterable[Fixture]) -> None:
    latest: dict[int, tuple[datetime, Fixture]] = {}
    for fixture in sorted(fixtures, key=lambda fixture: fixture.round):
        if not fixture.played_at:
            continue
        for team in (fixture.home_id, fixture.away_id):
            if team in latest and fixture.played_at < latest[team][0]:
                earlier = latest[team][1]
                detail = (
                    f"{fixture.pairing} cannot be played before {earlier.pairing}, "
                    "of an earlier round."
                )
                raise Invalid(detail, "played_at")
            latest[team] = fixture.played_at, fixture
