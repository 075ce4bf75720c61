"""A deleted team leaves its seasons, which go on without it. This keeps what it had in them."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, TypedDict

from django.apps import apps
from django.core import serializers
from django.db.models import Model, QuerySet
from django.db.models.deletion import Collector

from league.editing import delete_fixtures
from league.models import Fixture, Group, Phase, Season, Team, TrashItem
from league.seasons.queries.loading import load_season
from league.seasons.services.closing import copy_name_to_fixtures
from league.seasons.services.seasons import check_room_for, remove_team, shut_full_phases
from league.writes import Write, check_is_open

# One row, as Django's serializers write it.
Row = dict[str, Any]


class SeasonPart(TypedDict):
    season: int
    # Its entry, adjustments and withdrawal.
    rows: list[Row]
    # Each fixture, followed by its history.
    fixtures: list[list[Row]]
    # For each list that named it: the model, the row's id, the column, the index and the item.
    places: list[tuple[str, int, str, int, object]]
    # By phase id: its byes before, and its `_plan_of` once the team was out.
    phases: dict[str, tuple[list[list[int]], list[object]]]
    # The fixtures that its Swiss opponents got instead.
    replacements: list[int]


def take_out_of_season(write: Write, season: Season, team: Team) -> SeasonPart:
    own = (season.entries, season.adjustments, season.withdrawals)
    fixtures = season.fixtures.filter(Fixture.involving(team.pk))
    byes, ids = (
        dict(season.phases.values_list("pk", "byes")),
        set(season.fixtures.values_list("pk", flat=True)),
    )
    part = SeasonPart(
        season=season.pk,
        rows=[row for rows in own for row in _with_dependants(rows.filter(team=team))],
        fixtures=_by_fixture(_with_dependants(fixtures)),
        places=list(_places_of(season, team.pk)),
        phases={},
        replacements=[],
    )
    remove_team(write, season, team=team)
    part["phases"] = {str(p.pk): (byes[p.pk], _plan_of(p)) for p in season.phases.all()}
    part["replacements"] = sorted(set(season.fixtures.values_list("pk", flat=True)) - ids)
    return part


def _with_dependants(rows: QuerySet[Any]) -> list[Row]:
    """These rows, and all that deleting them would delete."""
    collector = Collector(rows.db)
    collector.collect(list(rows))
    found = [(model, [row.pk for row in own]) for model, own in collector.data.items()]
    whole = [
        *(model._base_manager.filter(pk__in=ids) for model, ids in found),
        *collector.fast_deletes,
    ]
    written = serializers.serialize("python", (row for own in whole for row in own))
    # Django's own JSON would cut times to the millisecond.
    return list(json.loads(json.dumps(written, default=str)))


def _by_fixture(rows: Sequence[Row]) -> list[list[Row]]:
    grouped: dict[int, list[Row]] = {}
    for row in sorted(rows, key=lambda row: "fixture" in row["fields"]):
        grouped.setdefault(row["fields"].get("fixture", row["pk"]), []).append(row)
    return list(grouped.values())


def _places_of(season: Season, team: int) -> Iterator[tuple[str, int, str, int, object]]:
    lists: list[tuple[Model, str]] = [
        (group, "teams") for group in Group.objects.filter(phase__season=season)
    ]
    lists += [
        (p, column) for p in season.phases.all() for column in ("lots", "drawn_from", "entrants")
    ]
    for row, column in lists:
        for index, item in enumerate(getattr(row, column) or ()):
            if item in (team, {"team": team}):
                yield row._meta.label, row.pk, column, index, item


def _plan_of(phase: Phase) -> list[object]:
    """While this is unchanged, the team's old fixtures still fit the phase."""
    rounds = sorted(set(phase.fixtures.values_list("round", flat=True)))
    # Settling drops the byes of a round that is left with no game.
    byes = [bye for bye in phase.byes if bye[0] in rounds]
    paired = (byes, rounds) if phase.rules.is_paired_by_round else ()
    return [phase.format, phase.legs_played, phase.drawn_from is None, *paired]


def put_back_in_season(write: Write, team: Team, part: SeasonPart) -> list[int]:
    """Gives the ids of the fixtures that come back or go."""
    season = Season.with_deleted.filter(pk=part["season"]).first()
    if season is None:
        return []
    check_is_open(season)
    check_room_for(season.entries.count() + 1)
    phases = {phase.pk: phase for phase in season.phases.all()}
    over = {pk for pk, own in load_season(season).phases.items() if own.is_full}
    replacements = season.fixtures.filter(pk__in=part["replacements"])
    over |= set(replacements.filter(Fixture.played()).values_list("phase", flat=True))
    unchanged = {
        pk
        for pk, phase in phases.items()
        if pk not in over and part["phases"].get(str(pk), (0, 0))[1] == _plan_of(phase)
    }
    shut_full_phases(season)
    _save([row for row in part["rows"] if row["fields"].get("phase") in (None, *phases)])
    for label, pk, column, index, item in part["places"]:
        for row in apps.get_model(label).objects.filter(pk=pk, **{f"{column}__isnull": False}):
            phase = getattr(row, "phase", row)
            if not (phase.lines or phase.pk in over):
                getattr(row, column).insert(index, item)
                row.save(update_fields=[column])
    ids = delete_fixtures(replacements.filter(phase__in=unchanged))
    for pk in unchanged:
        Phase.objects.filter(pk=pk).update(byes=part["phases"][str(pk)][0])
    return ids + _put_fixtures_back(
        write, season, [f for f in part["fixtures"] if f[0]["fields"]["phase"] in unchanged]
    )


def _put_fixtures_back(write: Write, season: Season, fixtures: Sequence[list[Row]]) -> list[int]:
    entered, ids = set(season.team_ids), []
    groups = set(Group.objects.filter(phase__season=season).values_list("pk", flat=True))
    for rows in fixtures:
        fields = rows[0]["fields"]
        if absent := {fields["home"], fields["away"]} - entered:
            _hand_to_deleted_team(absent.pop(), season, rows)
        elif fields["group"] in (None, *groups):
            _save(rows)
            ids.append(rows[0]["pk"])
    for entry in season.entries.select_related("team"):
        copy_name_to_fixtures(entry.team)
    write.playable_again[season.pk] += ids
    write.unsettled.add(season.pk)
    return ids


def _hand_to_deleted_team(team: int, season: Season, rows: list[Row]) -> None:
    """A game between two deleted teams comes back with the second of them."""
    for item in TrashItem.objects.filter(team=team):
        for part in item.taken_out:
            part["fixtures"] += [rows] * (part["season"] == season.pk)
        item.save()


def _save(rows: Sequence[Row]) -> None:
    # A later version may have dropped a column while the team was in the trash.
    for row in serializers.deserialize("python", rows, ignorenonexistent=True):
        row.save()
