"""`players/` and `teams/{id}/squad/`."""

from typing import get_args

from django_filters.rest_framework.filterset import FilterSet
from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from accounts.authentication import actor_of
from config.api import error_codes as codes
from config.api.fields import BoundedList, IdField, IdFilter, NameField, TimeField, VisibleField
from config.api.schema import sent
from config.api.serializers import StrictSerializer
from config.api.views import Endpoint
from league.access import TEAM_EDITOR, find
from league.api import LeagueResource, instance_of
from league.models import Role, Team
from league.writes import run_write
from players import services as squads
from players.models import SHIRTS, Player
from players.queries import squad_of
from players.transfers import WhatOfTheWearer, transfer_player


class ShirtField(serializers.IntegerField):
    def __init__(self, **kwargs: object) -> None:
        super().__init__(min_value=SHIRTS[0], max_value=SHIRTS[-1], **kwargs)  # type: ignore[arg-type]


@extend_schema_serializer(
    examples=[sent("A reserve", {"team": 1, "name": "Reserve", "number": None})]
)
class PlayerSerializer(StrictSerializer):
    id = serializers.IntegerField(read_only=True)
    team = VisibleField(queryset=Team.objects.all())
    number = ShirtField(required=False, allow_null=True, help_text="Null for a former player.")
    name = NameField()
    position = NameField(required=False, allow_blank=True)


class PlayerFilter(FilterSet):
    team = IdFilter()
    league = IdFilter("team__league")


class PlayerViewSet(LeagueResource[Player]):
    """Goals stay with the player who scored them, whoever wears the shirt later."""

    queryset = Player.objects.all()
    serializer_class = PlayerSerializer
    filterset_class = PlayerFilter
    ordering_fields = {"id": "id", "name": "name", "number": "number", "team": "team_id"}
    search_fields = ("name",)
    editor = TEAM_EDITOR
    error_codes = {
        "create": codes.invalid("wrong_game", "too_many_players") | codes.conflict("unique"),
        "update": codes.invalid("fixed", "wrong_game") | codes.conflict("unique"),
        "destroy": (
            codes.GAMES_AT_STAKE | codes.invalid("wrong_game") | codes.conflict("season_closed")
        ),
    }

    def perform_create(self, serializer: BaseSerializer[Player]) -> None:
        serializer.instance = self.create_in("team", squads.create_player, serializer)

    def perform_update(self, serializer: BaseSerializer[Player]) -> None:
        run_write(
            self.actor, squads.change_player, instance_of(serializer), **serializer.validated_data
        )

    def perform_destroy(self, instance: Player) -> None:
        run_write(self.actor, squads.delete_player, instance)


class TransferSerializer(StrictSerializer):
    team = VisibleField(queryset=Team.objects.all())
    number = ShirtField(allow_null=True)
    date = TimeField(required=False, help_text="The shirt is theirs from then. By default, now.")
    wearer = serializers.ChoiceField(
        get_args(WhatOfTheWearer),
        required=False,
        help_text="If a named player has the shirt: make them a former player, or swap the two.",
    )


class TransferView(Endpoint):
    serializer_class = TransferSerializer
    error_codes = {
        "post": codes.invalid("wrong_game", "too_many_players")
        | codes.conflict("unique", "season_closed")
    }

    @extend_schema(
        summary="Move a player to another team",
        responses=PlayerSerializer,
        examples=[sent("To shirt 9", {"team": 2, "number": 9})],
    )
    def post(self, request: Request, pk: int) -> Response:
        """A goal goes to whoever wore the shirt when the game was played."""
        actor = actor_of(request)
        player = find(Player.objects.all(), actor, pk, Role.ORGANIZER)
        moved = run_write(actor, transfer_player, player, **self.body())
        return Response(PlayerSerializer(moved).data)


class SquadEntrySerializer(StrictSerializer):
    id = IdField(
        required=False,
        allow_null=True,
        help_text="Leave it out to rename the shirt's wearer. Null is a new player.",
    )
    number = ShirtField()
    name = NameField()
    position = NameField(required=False, allow_blank=True)


class SquadView(Endpoint):
    serializer_class = SquadEntrySerializer
    pagination_class = None
    error_codes = {
        "get": codes.invalid("wrong_game"),
        "put": codes.invalid("wrong_game", "too_many_players") | codes.conflict("unique"),
    }

    @extend_schema(summary="The squad", responses=SquadEntrySerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        team = find(Team.objects.all(), actor_of(request), pk)
        return Response(SquadEntrySerializer(squad_of(team), many=True).data)

    @extend_schema(
        summary="Name the squad",
        request=SquadEntrySerializer(many=True),
        responses=SquadEntrySerializer(many=True),
        examples=[sent("A shirt", {"number": 9, "name": "Striker", "position": "FW"})],
    )
    def put(self, request: Request, pk: int) -> Response:
        """Shirts that are not listed stay as they are."""
        team = find(Team.objects.all(), actor_of(request), pk, TEAM_EDITOR)
        shape = BoundedList(child=SquadEntrySerializer(), max_length=len(SHIRTS))
        entries = shape.run_validation(request.data)
        squad = run_write(actor_of(request), squads.set_squad, team, entries=entries)
        return Response(SquadEntrySerializer(squad, many=True).data)
