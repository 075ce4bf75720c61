"""A league's webhooks, and their deliveries."""

from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config import limits
from config.api import error_codes as codes
from config.api.fields import BoundedList, TimeField
from config.api.schema import sent
from config.api.serializers import PlainSerializer, StrictSerializer
from config.api.views import Endpoint
from exchange.webhooks import services as service
from exchange.webhooks.models import Webhook, WebhookFormat
from league.access import find
from league.models import EventType, League, Role
from league.writes import run_write


@extend_schema_serializer(
    examples=[
        sent("Results only", {"url": "https://bot.example/hook", "types": ["result.recorded"]})
    ]
)
class WebhookSerializer(StrictSerializer):
    id = serializers.IntegerField(read_only=True)
    league = serializers.IntegerField(source="league_id", read_only=True)
    url = serializers.CharField(max_length=limits.URL_LENGTH, help_text="A public address.")
    types = BoundedList(
        child=serializers.ChoiceField(EventType.values),
        max_length=len(EventType.values),
        required=False,
        help_text="By default all, or for a chat all that a viewer may see.",
    )
    format = serializers.ChoiceField(
        WebhookFormat.values,
        required=False,
        help_text="`standard` is the signed event. `slack` and `discord` post its sentence.",
    )
    active = serializers.BooleanField(required=False, help_text="False pauses it.")
    paused_because = serializers.CharField(read_only=True, help_text="If the server paused it.")


class NewWebhookSerializer(WebhookSerializer):
    secret = serializers.CharField(help_text="For checking signatures. Shown this once.")


def _find(request: Request, pk: int) -> Webhook:
    return find(Webhook.objects.all(), actor_of(request), pk, Role.ORGANIZER)


class WebhooksView(Endpoint):
    serializer_class = WebhookSerializer
    error_codes = {"post": codes.invalid("private_address")}

    @extend_schema(summary="List the webhooks", responses=WebhookSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        league = find(League.objects.all(), actor_of(request), pk, Role.ORGANIZER)
        return self.collection(league.webhooks.all())

    @extend_schema(summary="Add a webhook", responses={201: NewWebhookSerializer})
    def post(self, request: Request, pk: int) -> Response:
        """It gets each later event, in order and at least once."""
        actor = actor_of(request)
        league = find(League.objects.all(), actor, pk, Role.ORGANIZER)
        made = run_write(actor, service.create_webhook, league, **self.body())
        return Response(NewWebhookSerializer(made).data, 201)


class WebhookView(Endpoint):
    serializer_class = WebhookSerializer
    error_codes = {"patch": codes.invalid("private_address")}

    @extend_schema(summary="Read a webhook")
    def get(self, request: Request, pk: int) -> Response:
        return self.answer(_find(request, pk))

    @extend_schema(
        summary="Pause, resume or change a webhook", examples=[sent("Pause", {"active": False})]
    )
    def patch(self, request: Request, pk: int) -> Response:
        """When it is resumed, it gets the events that it missed."""
        webhook = _find(request, pk)
        changes = self.body(partial=True)
        return self.answer(run_write(actor_of(request), service.change_webhook, webhook, **changes))

    @extend_schema(summary="Remove a webhook")
    def delete(self, request: Request, pk: int) -> Response:
        run_write(actor_of(request), service.delete_webhook, _find(request, pk))
        return Response(status=204)


class DeliverySerializer(PlainSerializer):
    id = serializers.IntegerField()
    sequence = serializers.IntegerField(help_text="The event's.")
    type = serializers.CharField()
    attempt = serializers.IntegerField()
    at = TimeField()
    delivered = serializers.BooleanField()
    status = serializers.IntegerField(allow_null=True, help_text="Null if there was no answer.")
    error = serializers.CharField(allow_blank=True, help_text="Why it failed.")


class DeliveriesView(Endpoint):
    serializer_class = DeliverySerializer

    @extend_schema(
        summary="The last 200 attempts, latest first", responses=DeliverySerializer(many=True)
    )
    def get(self, request: Request, pk: int) -> Response:
        webhook = _find(request, pk)
        deliveries = list(webhook.deliveries.all())
        for delivery in deliveries:
            delivery.at = webhook.league.local(delivery.at)
        return self.collection(deliveries)


class QueuedSerializer(PlainSerializer):
    sequence = serializers.IntegerField(help_text="Look for it in `deliveries/`.")


class WebhookTestView(Endpoint):
    serializer_class = QueuedSerializer
    error_codes = {"post": codes.conflict("paused")}

    @extend_schema(summary="Send a test event", request=None, responses={202: QueuedSerializer})
    def post(self, request: Request, pk: int) -> Response:
        """It goes after any events that are waiting, which are tried again now."""
        sequence = run_write(actor_of(request), service.send_test, _find(request, pk))
        return self.answer({"sequence": sequence}, 202)
