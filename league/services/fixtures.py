"""Fixtures that an organizer makes, changes or deletes one at a time."""

from datetime import UTC, datetime
from typing import TypedDict, Unpack

from accounts.actor import Actor
from config.errors import Conflict, Invalid
from league.models import EventType, Fixture, Phase, Role, Season, Status, Team
from league.reports.phases import LoadedPhase, load_phase, load_season
from league.services.brackets import latest_time_before
from league.services.draws import draw_if_needed
from league.services.editing import assign, check_entered, delete_fixtures
from league.services.groups import filing
from league.services.writes import check_is_open, league_write, read_again


class FixtureFields(TypedDict, total=False):
    phase: Phase
    home: Team
    away: Team
    round: int
    scheduled_at: datetime | None
    pitch: int | None


def create_fixture(*, actor: Actor, season: Season, **fields: Unpack[FixtureFields]) -> Fixture:
    with league_write(actor, Role.ORGANIZER, season) as write:
        fixture = Fixture(season=season, **fields)
        loaded = _place(fixture, fields.get("phase"))
        fixture.round = fields.get("round") or loaded.last_round + 1
        _store(fixture)
        text = f"{fixture.pairing} is added."
        write.note(EventType.FIXTURES_CREATED, text, season_id=season.pk, fixtures=[fixture.pk])
    return fixture


def change_fixture(
    *, actor: Actor, fixture: Fixture, season: Season | None = None, **fields: Unpack[FixtureFields]
) -> Fixture:
    with league_write(actor, Role.ORGANIZER, fixture) as write:
        if time := fields.get("scheduled_at"):
            # In UTC, because an hour that the clocks repeat equals no time in another zone.
            fields["scheduled_at"] = fixture.season.league.local(time).astimezone(UTC)
        changes: dict[str, object] = {"season": season or fixture.season, **fields}
        season_before = fixture.season
        changed = {name for name, value in changes.items() if value != getattr(fixture, name)}
        is_paired_anew = bool(changed & {"season", "phase", "home", "away"})
        if is_paired_anew and fixture.has_result:
            detail = (
                f"{fixture.pairing} has a result, so its phase and teams are fixed. "
                "Move the result."
            )
            raise Conflict(detail, code="has_results")
        if fixture.is_playoff and changed - {"scheduled_at", "pitch"}:
            raise Conflict("The bracket sets this fixture. Only its date and pitch can change.")
        if "round" in changed and fixture.phase.rules.is_paired_by_round:
            raise Conflict("A Swiss game belongs to its round. Change its date instead.", "round")
        if "scheduled_at" in changed and "pitch" not in fields:
            fixture.pitch = None
        assign(fixture, {name: changes[name] for name in changed})
        if fixture.league_id != season_before.league_id:
            raise Invalid("A fixture cannot move to another league.", "season")
        if is_paired_anew:
            read_again(fixture.season)
            check_is_open(fixture.season)
            _place(fixture, None if changed & {"season", "phase"} == {"season"} else fixture.phase)
            fixture.status = Status.SCHEDULED
        if changed:
            fixture.mark_edited()
            _store(fixture)
            text = f"{fixture.pairing} is rearranged."
            for season_id in {season_before.pk, fixture.season_id}:
                write.note(
                    EventType.FIXTURES_CHANGED, text, season_id=season_id, fixtures=[fixture.pk]
                )
    return fixture


def delete_fixture(*, actor: Actor, fixture: Fixture) -> None:
    with league_write(actor, Role.ORGANIZER, fixture) as write:
        if fixture.is_playoff:
            raise Conflict("The bracket sets a playoff fixture. Remove the playoffs instead.")
        text = f"{fixture.pairing} is taken off."
        write.note(
            EventType.FIXTURES_DELETED, text, season_id=fixture.season_id, fixtures=[fixture.pk]
        )
        delete_fixtures(Fixture.objects.filter(pk=fixture.pk))


def _place(fixture: Fixture, phase: Phase | None) -> LoadedPhase:
    """Checks its teams, and gives it its phase, its group and its leg."""
    home, away, season = fixture.home, fixture.away, load_season(fixture.season)
    if home == away:
        raise Invalid("A team cannot play itself.", "away")
    for side, team in (("home", home), ("away", away)):
        check_entered(fixture.season, team, side)
        if season.teams[team.pk].withdrawn:
            raise Conflict(
                f"{team.name} has withdrawn, so it gets no new fixture.", side, "withdrawn"
            )
    if season.first_table is None:
        raise Invalid(
            "This season has no phase with a table, and a bracket makes its own fixtures.", "phase"
        )
    loaded = season.table(phase.pk if phase else None)[0]
    if draw_if_needed(season, loaded):
        loaded = load_phase(loaded.phase)[1]
    for side, team in (("home", home), ("away", away)):
        if team.pk not in loaded.group_of:
            raise Invalid(f"{team.name} is not in {loaded.phase.name}.", side, "not_in_phase")
    fixture.phase = loaded.phase
    fixture.home_name, fixture.away_name = season.teams[home.pk].name, season.teams[away.pk].name
    fixture.group_id, fixture.title = filing(loaded, home.pk, away.pk)
    taken = {
        f.leg
        for f in loaded.state.fixtures
        if {f.home, f.away} == {home.pk, away.pk} and f.id != fixture.pk
    }
    fixture.leg = min(set(range(1, len(taken) + 2)) - taken)
    return loaded


def _store(fixture: Fixture) -> None:
    league = fixture.season.league
    if fixture.scheduled_at:
        fixture.scheduled_at = league.local(fixture.scheduled_at)
    if fixture.scheduled_at and fixture.is_playoff and not fixture.season.schedule:
        not_before = latest_time_before(*load_phase(fixture.phase), fixture.round)
        if not_before and fixture.scheduled_at < not_before:
            latest = f"{league.local(not_before):%Y-%m-%d %H:%M}"
            detail = f"An earlier round has a game on {latest}. This one cannot come before it."
            raise Invalid(detail, "scheduled_at")
    fixture.save()
