"""Takes an import back, if its fixtures are still as it left them."""

import zlib
from collections.abc import Collection, Iterator
from datetime import UTC, datetime
from itertools import zip_longest
from typing import NamedTuple, TypedDict

from django.db.models import QuerySet

from config.errors import Conflict
from config.text import counted
from exchange.models import Import
from games.results.services.bulk import BulkResultWriter
from league.editing import check_feeds_no_draw
from league.models import EventType, Fixture, Group, Invitation, Role, Team
from league.phases.services.checks import check_phase
from league.seasons.queries.loading import load_phase
from league.seasons.services.seasons import take_team_out
from league.writes import Write
from players.services import unnamed_player

IDS_A_STATEMENT = 2000


class FixtureBefore(NamedTuple):
    """All that an import can change in an unplayed fixture."""

    home: int
    round: int
    scheduled_at: str | None

    @classmethod
    def of(cls, fixture: Fixture) -> "FixtureBefore":
        time = fixture.scheduled_at
        return cls(
            fixture.home_id, fixture.round, time.astimezone(UTC).isoformat() if time else None
        )


class Changes(TypedDict):
    # Pairs of a fixture's id and its fingerprint afterwards.
    fixtures: list[tuple[int, int]]
    # Of the fixtures that were there already.
    before: list[tuple[int, FixtureBefore]]
    teams_created: list[int]
    teams_entered: list[int]
    groups_before: list[dict[str, object]]
    groups_after: list[dict[str, object]]


def fingerprints(phase: int, ids: Collection[int]) -> list[tuple[int, int]]:
    """A new name is no change, and nor is a result that was entered and deleted again."""
    columns = ("pk", "outcome", "revision", "home_id", "away_id", "round", "scheduled_at", "pitch")
    wanted, rows = set(ids), Fixture.objects.filter(phase=phase).order_by().values_list(*columns)
    return [
        (pk, zlib.crc32(" ".join(map(str, (outcome and revision, *rest))).encode()))
        for pk, outcome, revision, *rest in rows.iterator()
        if pk in wanted
    ]


def groups_of(phase: int) -> list[dict[str, object]]:
    return [dict(group) for group in Group.objects.filter(phase=phase).values("name", "teams")]


def undo_import(write: Write, made: Import) -> None:
    write.check(Role.ORGANIZER, made)
    changes: Changes = made.changes
    _check_unchanged(made, dict(changes["fixtures"]))
    _check_nothing_follows(made, dict(changes["fixtures"]))
    ids, before = [pk for pk, _ in changes["fixtures"]], dict(changes["before"])
    for batch in _in_batches([pk for pk in ids if pk not in before]):
        batch.delete()
    book = BulkResultWriter(made.season, write.actor.name)
    for batch in _in_batches(list(before)):
        for fixture in batch.select_related("home", "away"):
            _restore(fixture, FixtureBefore(*before[fixture.pk]), book)
    book.save()
    _restore_groups(made)
    deleted = _take_teams_out(write, made)
    text = f"An import of {counted(len(ids), 'game')} into {made.season.name} is taken back."
    write.note(EventType.IMPORT_UNDONE, text, season_id=made.season_id, fixtures=ids, teams=deleted)
    made.delete()


def _in_batches(ids: list[int]) -> Iterator[QuerySet[Fixture]]:
    for first in range(0, len(ids), IDS_A_STATEMENT):
        yield Fixture.objects.filter(pk__in=ids[first : first + IDS_A_STATEMENT])


def _check_unchanged(made: Import, as_left: dict[int, int]) -> None:
    now = dict(fingerprints(made.phase_id, as_left))
    claimed = made.phase.fixtures.filter(Fixture.claimed_or_in_play()).values_list("pk", flat=True)
    changed = [pk for pk in as_left if now.get(pk) != as_left[pk]] + [
        pk for pk in claimed if pk in as_left
    ]
    if changed:
        first = Fixture.objects.filter(pk=changed[0]).first()
        which = f"{first.pairing} has changed" if first else "One of its fixtures has been deleted"
        raise Conflict(
            f"{which} since the import, so it cannot be taken back.", code="changed_since"
        )


def _check_nothing_follows(made: Import, imported: Collection[int]) -> None:
    season, loaded = load_phase(made.phase)
    check_feeds_no_draw(season, made.phase, "after this import")
    last = max((f.round for f in loaded.state.fixtures if f.id in imported), default=0)
    if made.phase.rules.is_paired_by_round and loaded.state.latest_round > last:
        detail = f"Round {last + 1} was paired on these results. Take the later rounds back first."
        raise Conflict(detail, code="changed_since")


def _restore(fixture: Fixture, before: FixtureBefore, book: BulkResultWriter) -> None:
    if fixture.home_id != before.home:
        fixture.pair(fixture.away, fixture.home)
    fixture.round = before.round
    fixture.scheduled_at = (
        datetime.fromisoformat(before.scheduled_at) if before.scheduled_at else None
    )
    if fixture.has_result:
        book.strike(fixture, "The import was taken back.")
    else:
        fixture.mark_edited()
        book.keep(fixture)


def _restore_groups(made: Import) -> None:
    """Unless they have changed since, or a game needs a team that was in none."""
    before, after, phase = made.changes["groups_before"], made.changes["groups_after"], made.phase
    if before == after or after != groups_of(phase.pk):
        return
    placed = [team for group in before for team in group["teams"] or ()]
    if phase.fixtures.exclude(home__in=placed, away__in=placed).exists():
        return
    groups = list(phase.groups.all())
    for group in groups[len(before) :]:
        group.delete()
    for place, (group, fields) in enumerate(zip_longest(groups[: len(before)], before)):
        Group(pk=group.pk if group else None, phase=phase, place=place, **fields).save()
    check_phase(phase)


def _take_teams_out(write: Write, made: Import) -> list[int]:
    """Those that it brought in, and that nothing else needs. Gives the ids of the deleted."""
    season, deleted = made.season, []
    edits = season.league.events.filter(
        at__gte=made.made_at, type__in=(EventType.TEAM_CHANGED, EventType.SQUAD_CHANGED)
    )
    edited = {team for data in edits.values_list("data", flat=True) for team in data["teams"]}
    named = {e.get("team") for phase in season.phases.all() for e in phase.entrants or ()}
    for team in Team.objects.filter(pk__in=made.changes["teams_entered"], entries__season=season):
        uses = (
            season.fixtures.filter(Fixture.involving(team.pk)),
            season.adjustments.filter(team=team),
            season.withdrawals.filter(team=team),
            season.entries.filter(team=team).exclude(notes=""),
        )
        if team.pk in named or any(rows.exists() for rows in uses):
            continue
        take_team_out(write, season, team)
        if (
            team.pk in made.changes["teams_created"]
            and team.pk not in edited
            and _is_as_created(team)
        ):
            deleted.append(team.pk)
            team.delete()
    return deleted


def _is_as_created(team: Team) -> bool:
    """The feed tells of edits for a year. This tells of older ones, and of uses."""
    has_names = any(
        p.name != unnamed_player(team.pk, p.number or 0).name for p in team.players.all()
    )
    uses = (
        team.entries.all(),
        team.appointments.all(),
        team.links.all(),
        Invitation.objects.filter(team=team),
    )
    is_in_use = any(rows.exists() for rows in uses)
    return not (team.has_logo or team.owner or has_names or is_in_use)
