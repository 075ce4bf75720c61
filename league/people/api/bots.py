"""`auth/tokens/`: listing your tokens, and making one for a bot."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import ListedTokenSerializer, ListsTokens
from accounts.authentication import actor_of
from config.api.fields import NameField, VisibleField
from config.api.schema import sent
from config.api.serializers import StrictSerializer, validated
from league.models import League, Role
from league.people.services.bots import BOT_DAYS, make_bot
from league.writes import run_write


class NewBotSerializer(StrictSerializer):
    name = NameField(help_text="Histories show it.")
    league = VisibleField(queryset=League.objects.all())
    role = serializers.ChoiceField(Role.choices, help_text="No higher than your own.")
    days = serializers.IntegerField(
        min_value=1, max_value=10 * BOT_DAYS, required=False, help_text=f"{BOT_DAYS} if unset."
    )


class BotTokenSerializer(ListedTokenSerializer):
    token = serializers.CharField(source="secret", help_text="Shown this once.")


class TokensView(ListsTokens):
    @extend_schema(
        summary="Make a token for a bot",
        request=NewBotSerializer,
        responses={201: BotTokenSerializer},
        examples=[sent("A chat bot", {"name": "Chat bot", "league": 1, "role": "organizer"})],
    )
    def post(self, request: Request) -> Response:
        """It reaches one league with at most that role, and never the account."""
        actor, context = actor_of(request), self.get_serializer_context()
        actor.account()
        body = validated(NewBotSerializer, request.data, context=context)
        secret, token = run_write(actor, make_bot, body.pop("league"), **body)
        vars(token)["secret"] = secret
        return Response(BotTokenSerializer(token, context=context).data, 201)
