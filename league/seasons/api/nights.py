"""`nights/` and `seasons/{id}/next/`: several steps in one call."""

from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config import limits
from config.api import error_codes as codes
from config.api.fields import BoundedList, NameField
from config.api.schema import sent
from config.api.serializers import DryRunQuery, Named, PlainSerializer, validated
from config.api.views import Endpoint
from league.access import find_season
from league.fixtures.api.schedules import StartSerializer
from league.leagues.api import LeagueSerializer
from league.leagues.rules import SPORTS
from league.models import Confirmation, League, Role
from league.people.api.links import NewLinkSerializer, new_link_data
from league.phases.presets import PRESETS
from league.seasons.api.seasons import SeasonSerializer
from league.seasons.services.next_season import start_next_season, who_would_move
from league.seasons.services.nights import start_night
from league.writes import preview_write, run_write

_NIGHT = {"game": "soccer", "teams": ["Rovers", "City", "United", "Town"]}


@extend_schema_serializer(examples=[sent("Four teams", _NIGHT)])
class NightSerializer(StartSerializer):
    game = serializers.ChoiceField(list(SPORTS))
    teams = BoundedList(
        source="team_names", child=NameField(), min_length=2, max_length=limits.TEAMS_IN_SEASON
    )
    name = NameField(required=False, help_text="The league's.")
    preset = serializers.ChoiceField(list(PRESETS), required=False)
    legs = serializers.IntegerField(min_value=1, max_value=limits.LEGS, required=False)
    confirmation = serializers.ChoiceField(
        Confirmation.values, required=False, help_text="With `opponent`, the link picks a team."
    )
    time_zone = serializers.CharField(max_length=64, required=False)


class StartedNightSerializer(PlainSerializer):
    league = LeagueSerializer()
    season = SeasonSerializer()
    link = NewLinkSerializer()


class NightsView(Endpoint):
    serializer_class = NightSerializer
    error_codes = {"post": codes.conflict("unique")}

    @extend_schema(summary="Start a night", responses={201: StartedNightSerializer})
    def post(self, request: Request) -> Response:
        """A new league with its teams, its first season and fixtures, and a scorekeeper link."""
        actor_of(request).account()
        season, link, secret = run_write(actor_of(request), start_night, League(), **self.body())
        started = {
            "league": season.league,
            "season": season,
            "link": new_link_data(request, link, secret),
        }
        return Response(StartedNightSerializer(started).data, 201)


@extend_schema_serializer(examples=[sent("The next", {"name": "Spring"})])
class NextSeasonSerializer(StartSerializer):
    name = NameField()


class MovesSerializer(PlainSerializer):
    promoted = Named(many=True)
    relegated = Named(many=True)


class NextSeasonView(Endpoint):
    serializer_class = NextSeasonSerializer
    write_parameters = {"POST": ["dry_run"]}
    error_codes = {
        "post": codes.UNDRAWABLE | codes.conflict("next_season_exists", "season_not_over")
    }

    @extend_schema(
        summary="Start the next season",
        parameters=[DryRunQuery],
        responses={200: MovesSerializer, 201: SeasonSerializer},
    )
    def post(self, request: Request, pk: int) -> Response:
        """The same phases, rules and teams, with promotion applied. A finished season is closed.

        A dry run needs no body, and says who would move.
        """
        actor = actor_of(request)
        last = find_season(actor, pk, Role.ORGANIZER)
        if validated(DryRunQuery, request.query_params).get("dry_run"):
            with preview_write(actor, last) as preview:
                return Response(MovesSerializer(who_would_move(preview, last)).data)
        following = run_write(actor, start_next_season, last, **self.body())
        return Response(SeasonSerializer(following).data, 201)
