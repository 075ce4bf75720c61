"""`leagues/{id}/events/`, and the shape of each type's `data`."""

from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config.api.fields import MAX_ID, TimeField
from config.api.serializers import PlainSerializer, validated
from config.api.views import Endpoint
from config.database.transactions import snapshot
from league.events.queries import event_data, read_feed, reader_of
from league.models import Event

# A name for the schema: the fields of `data` besides `fixtures`, and the types that have them.
SHAPES: dict[str, tuple[str, str]] = {
    "Plain": (
        "",
        "league.created league.changed season.created season.changed season.deleted "
        "season.simulated fixtures.created fixtures.changed fixtures.deleted result.moved "
        "result.set_aside walkovers.given simulation.undone season.restored trash.erased "
        "bot.created bot.revoked",
    ),
    "Result": (
        "home away home_name away_name home_score away_score",
        "result.recorded result.corrected result.deleted",
    ),
    "Teams": (
        "teams",
        "team.created team.changed team.deleted team.restored squad.changed season.imported "
        "import.undone",
    ),
    "Entry": ("team", "sheet.changed withdrawal.made withdrawal.undone"),
    "Adjustment": ("adjustment team", "adjustment.made adjustment.undone"),
    "Phase": ("phase", "phase.created phase.changed phase.finished phase.deleted"),
    "Round": ("phase round", "round.finished"),
    "Claim": ("claim", "claim.made claim.disputed claim.settled"),
    "Proposal": ("proposal", "proposal.made proposal.settled"),
    "Match": ("match", "match.started match.abandoned"),
    "Member": ("member", "member.added member.changed member.removed"),
    "Manager": ("member team", "manager.appointed manager.removed"),
    "Invitation": ("invitation", "invitation.created invitation.revoked"),
    "Joining": ("invitation member", "invitation.accepted"),
    "Link": ("link", "link.created link.changed link.revoked"),
    "Webhook": ("webhook", "webhook.created webhook.changed webhook.tested webhook.deleted"),
}


def _data_field(name: str) -> serializers.Field[Any, Any, Any, Any]:
    if name.endswith("_score"):
        return serializers.IntegerField(allow_null=True, help_text="Null after a deletion.")
    if name.endswith("_name"):
        return serializers.CharField(help_text="As it was then.")
    if name == "round":
        return serializers.IntegerField()
    if name in ("fixtures", "teams"):
        about = f"The ids of the {name} that it made, changed or deleted."
        return serializers.ListField(child=serializers.IntegerField(), help_text=about)
    return serializers.IntegerField(help_text="An id.")


class AnyEvent(PlainSerializer):
    sequence = serializers.IntegerField(help_text="It rises in the order of commit.")
    at = TimeField()
    actor = serializers.CharField(
        help_text="A person's name, or a link's. To an outsider it is `Someone`."
    )
    season = serializers.IntegerField(allow_null=True)
    text = serializers.CharField(help_text="A sentence fit for a chat.")


def _event_serializer(name: str, fields: str, types: str) -> type[PlainSerializer]:
    data_fields = {field: _data_field(field) for field in ("fixtures", *fields.split())}
    data = type(f"{name}EventData", (PlainSerializer,), data_fields)
    typed = {"type": serializers.ChoiceField(types.split()), "data": data()}
    return type(f"{name}Event", (AnyEvent,), typed)


class LaterEventDataSerializer(PlainSerializer):
    fixtures = _data_field("fixtures")


class LaterEventSerializer(AnyEvent):
    """An event of a type that was added after your client was generated."""

    type = serializers.CharField()
    data = LaterEventDataSerializer()  # type: ignore[assignment]


_SHAPES: list[type[PlainSerializer]] = [
    *(_event_serializer(name, *shape) for name, shape in SHAPES.items()),
    LaterEventSerializer,
]


@extend_schema_field(PolymorphicProxySerializer("FeedEvent", _SHAPES, None))
class FeedEventField(serializers.Field[Any, Any, Any, Any]):
    def to_representation(self, value: Event) -> dict[str, object]:
        return event_data(value)


class FeedSerializer(PlainSerializer):
    events = serializers.ListField(child=FeedEventField(), help_text="Oldest first.")
    last = serializers.IntegerField(help_text="The `after` of your next request.")
    more = serializers.BooleanField(help_text="Whether to ask again at once.")
    latest = serializers.IntegerField(help_text="The league's newest sequence.")
    missed = serializers.BooleanField(
        help_text="Events after `after` have expired, or a restore undid them. Read all again."
    )


class FeedQuery(PlainSerializer):
    after = serializers.IntegerField(min_value=0, max_value=MAX_ID, required=False)


class EventsView(Endpoint):
    serializer_class = FeedSerializer

    @extend_schema(summary="What has happened in the league", parameters=[FeedQuery])
    def get(self, request: Request, pk: int) -> Response:
        """Up to 1,000 events. Only organizers get those about members, links and webhooks."""
        query = validated(FeedQuery, request.query_params)
        with snapshot():
            return self.answer(read_feed(*reader_of(actor_of(request), pk), **query))
