"""`seasons/{id}/standings/`."""

from typing import Any

from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config import limits
from config.api import error_codes as codes
from config.api.downloads import JSON_OR_CSV, csv_response, wants_csv
from config.api.fields import NotesField, VisibleField
from config.api.schema import answered, sent
from config.api.serializers import Named, PlainSerializer, StrictSerializer, validated
from config.api.views import Endpoint
from config.database.transactions import snapshot
from config.errors import NotFound
from league.access import find, find_phase, find_season
from league.api import TableQuery, cached_json
from league.models import Adjustment, Phase, Role, Season, Team
from league.seasons.queries.loading import load_phase, load_season
from league.standings import services as adjustments
from league.standings.rules import DECIDED_BY
from league.standings.spreadsheets import standings_cells
from league.standings.tallies import TableRow
from league.teams.api import TallySerializer
from league.writes import run_write


class PartOfTableQuery(PlainSerializer):
    through_round = serializers.IntegerField(min_value=0, max_value=limits.ROUND, required=False)
    venue = serializers.ChoiceField(["home", "away"], required=False)


class StandingsQuery(PartOfTableQuery, TableQuery):
    pass


class RoundedField(serializers.FloatField):
    def __init__(self, digits: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.digits = digits

    def to_representation(self, value: float) -> Any:
        return round(float(value), self.digits)


class StandingsRowSerializer(TallySerializer):
    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        fields = super().get_fields()
        for name in TallySerializer().get_fields():
            fields[name].source = f"tally.{name}"
        return fields

    position = serializers.IntegerField(help_text="Teams level on everything share one.")
    team = Named()
    adjustment = serializers.IntegerField(source="team.adjustment")
    byes = serializers.IntegerField(
        source="bye_count", help_text="Swiss: each is worth a win's points."
    )
    points = serializers.IntegerField()
    points_per_game = RoundedField(4)
    rating = RoundedField(2, help_text="Elo, from 1500 over the phase's own games.")
    rating_change = RoundedField(2, help_text="What its latest game changed.")
    provisional = serializers.BooleanField(help_text="It has fewer games than `min_games`.")
    inactive = serializers.BooleanField(
        source="team.inactive", help_text="In open play: withdrawn, or idle for `inactive_after`."
    )
    record = serializers.CharField(
        source="tally.record", help_text="Won, lost and any tied: `11–5–1`."
    )
    real_record = serializers.CharField(
        source="team.real_record", allow_null=True, help_text="In a replay, the real team's."
    )
    form = serializers.CharField(allow_blank=True, help_text="The last five, latest last.")
    decided_by = serializers.ChoiceField(DECIDED_BY, allow_null=True)
    explanation = serializers.CharField(allow_null=True, help_text="Why it is above the next row.")
    withdrawn = serializers.BooleanField(source="team.withdrawn")


_EXAMPLE_ROW = {
    "position": 1,
    "team": {"id": 4, "name": "Rovers"},
    "played": 6,
    "won": 4,
    "drawn": 1,
    "lost": 1,
    "goals_for": 47,
    "goals_against": 31,
    "goal_difference": 16,
    "win_fraction": 0.75,
    "adjustment": 0,
    "byes": 0,
    "points": 13,
    "form": "WWDLW",
    "withdrawn": False,
    "points_per_game": 2.1667,
    "rating": 1527.41,
    "rating_change": 9.12,
    "provisional": False,
    "inactive": False,
    "record": "4–1–1",
    "real_record": None,
    "decided_by": "goal_difference",
    "explanation": "Above City on goal difference, +16 to +9.",
}


@extend_schema_serializer(examples=[answered("A table", {"season": 1, "rows": [_EXAMPLE_ROW]})])
class StandingsSerializer(PlainSerializer):
    season = serializers.IntegerField()
    rows = StandingsRowSerializer(many=True)


class StandingsView(Endpoint):
    serializer_class = StandingsSerializer
    renderer_classes = JSON_OR_CSV

    def table(self, pk: int) -> tuple[Season, list[TableRow]]:
        with snapshot():
            season = find_season(actor_of(self.request), pk)
            query = validated(StandingsQuery, self.request.query_params)
            loaded_phase, group = load_season(season).table(
                query.pop("phase", None), query.pop("group", None)
            )
        return season, loaded_phase.state.table(group.pk if group else None, **query)

    @extend_schema(
        summary="The table",
        parameters=[StandingsQuery],
    )
    def get(self, request: Request, pk: int) -> HttpResponseBase:
        if wants_csv(request):
            season, rows = self.table(pk)
            cells = standings_cells(rows, season.league.sport.scoring_unit)
            return csv_response(cells, f"{season.name} table")
        return cached_json(
            request, pk, lambda: self.answer({"season": pk, "rows": self.table(pk)[1]}).data
        )


class GroupStandingsSerializer(Named):
    rows = StandingsRowSerializer(many=True)


class ConferenceStandingsSerializer(PlainSerializer):
    name = serializers.CharField()
    rows = StandingsRowSerializer(many=True, help_text="By seed: group winners, then the rest.")


class PhaseStandingsSerializer(PlainSerializer):
    groups = GroupStandingsSerializer(many=True)
    conferences = ConferenceStandingsSerializer(many=True)


class PhaseStandingsView(Endpoint):
    serializer_class = PhaseStandingsSerializer

    @extend_schema(summary="A phase's tables, one for each group", parameters=[PartOfTableQuery])
    def get(self, request: Request, pk: int) -> Response:
        with snapshot():
            loaded_phase = load_phase(find_phase(actor_of(request), pk))[1]
        if loaded_phase.is_bracket:
            raise NotFound("This phase has a bracket, not a table.")
        part = validated(PartOfTableQuery, request.query_params)
        groups = [
            {"id": group.pk, "name": group.name, "rows": loaded_phase.state.table(group.pk, **part)}
            for group in loaded_phase.groups
        ]
        conferences = [
            {"name": name, "rows": loaded_phase.state.standings(**part).seeds(name)}
            for name in loaded_phase.conferences
        ]
        return self.answer({"groups": groups, "conferences": conferences})


@extend_schema_serializer(
    examples=[sent("A deduction", {"team": 2, "points": -3, "reason": "Peeked at the pack."})]
)
class AdjustmentSerializer(StrictSerializer):
    id = serializers.IntegerField(read_only=True)
    season = serializers.IntegerField(source="season_id", read_only=True)
    team = VisibleField(queryset=Team.objects.all())
    phase = VisibleField(
        queryset=Phase.objects.all(),
        required=False,
        allow_null=True,
        help_text="By default the first table.",
    )
    points = serializers.IntegerField(min_value=-limits.SCORE, max_value=limits.SCORE)
    reason = NotesField(required=True, allow_blank=False)
    round = serializers.IntegerField(
        min_value=0,
        max_value=limits.ROUND,
        required=False,
        help_text="It counts from this round on. By default the latest with a result.",
    )


class AdjustmentsView(Endpoint):
    serializer_class = AdjustmentSerializer
    error_codes = {
        "post": (
            codes.IN_A_SEASON | codes.invalid("not_in_season", "wrong_format", "wrong_ranking")
        )
    }

    @extend_schema(summary="List the points adjustments", responses=AdjustmentSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        return self.collection(find_season(actor_of(request), pk).adjustments.all())

    @extend_schema(summary="Add or take away points", responses={201: AdjustmentSerializer})
    def post(self, request: Request, pk: int) -> Response:
        season = find_season(actor_of(request), pk, Role.ORGANIZER)
        made = run_write(actor_of(request), adjustments.adjust_points, season, **self.body())
        return self.answer(made, 201)


class AdjustmentView(Endpoint):
    serializer_class = AdjustmentSerializer
    error_codes = {"delete": codes.IN_A_SEASON}

    @extend_schema(summary="Undo a points adjustment")
    def delete(self, request: Request, pk: int) -> Response:
        actor = actor_of(request)
        found = find(Adjustment.objects.all(), actor, pk, Role.ORGANIZER)
        run_write(actor, adjustments.undo_adjustment, found)
        return Response(status=204)
