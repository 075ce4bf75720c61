"""`seasons/{id}/standings/`."""

from typing import Any

from django.http import HttpResponse, QueryDict
from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request

from accounts.actor import Actor
from config import limits
from config.api.schema import answered
from config.api.serializers import Named, Shape, validated
from config.api.views import Endpoint
from config.database import snapshot
from league.access import find_season
from league.api.keeping import KeptAnswers
from league.api.teams import TallySerializer
from league.standings import CRITERIA, Row
from league.tables import league_stage


class StandingsQuery(Shape):
    through_round = serializers.IntegerField(min_value=0, max_value=limits.ROUND, required=False)
    venue = serializers.ChoiceField(["home", "away"], required=False)


class StandingsRowSerializer(TallySerializer):
    position = serializers.IntegerField(help_text="Teams level on everything share one.")
    team = Named()
    adjustment = serializers.IntegerField()
    points = serializers.IntegerField()
    form = serializers.CharField(allow_blank=True, help_text="The last five, latest last.")
    decided_by = serializers.ChoiceField(list(CRITERIA), allow_null=True)
    explanation = serializers.CharField(allow_null=True, help_text="Why it is above the next row.")
    withdrawn = serializers.BooleanField()


_EXAMPLE_ROW = {
    **{"position": 1, "team": {"id": 4, "name": "Rovers"}, "played": 6, "won": 4, "drawn": 1},
    **{"lost": 1, "goals_for": 47, "goals_against": 31, "goal_difference": 16},
    **{"win_fraction": 0.75, "adjustment": 0, "points": 13, "form": "WWDLW", "withdrawn": False},
    "decided_by": "goal_difference",
    "explanation": "Above City on goal difference, +16 to +9.",
}


@extend_schema_serializer(examples=[answered("A table", {"season": 1, "rows": [_EXAMPLE_ROW]})])
class StandingsSerializer(Shape):
    season = serializers.IntegerField()
    rows = StandingsRowSerializer(many=True)


_TALLY_FIELDS = list(TallySerializer().fields)


def row_data(row: Row) -> dict[str, Any]:
    return {
        "position": row.position,
        "team": {"id": row.team.id, "name": row.team.name},
        **{name: getattr(row.tally, name) for name in _TALLY_FIELDS},
        "adjustment": row.team.adjustment,
        "points": row.points,
        "form": row.form,
        "decided_by": row.decided_by,
        "explanation": row.explanation,
        "withdrawn": row.team.withdrawn,
    }


def requested_table(actor: Actor, season_id: int, query: QueryDict) -> list[Row]:
    with snapshot():
        stage = league_stage(find_season(actor, season_id))
    return stage.table(**validated(StandingsQuery, query))


def _standings(actor: Actor, season_id: int, query: QueryDict) -> dict[str, Any]:
    return {
        "season": season_id,
        "rows": [row_data(row) for row in requested_table(actor, season_id, query)],
    }


class StandingsView(Endpoint):
    serializer_class = StandingsSerializer
    kept = KeptAnswers(_standings, most=128)

    @extend_schema(
        summary="The table",
        parameters=[StandingsQuery],
        responses={200: StandingsSerializer, 304: None},
    )
    def get(self, request: Request, pk: int) -> HttpResponse:
        """Sends an `ETag`, and honours it in `If-None-Match`."""
        return self.kept.response(request, pk)
