"""Fields for cards, and for bodies that are told apart by a tag."""

from collections.abc import Mapping
from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from config import limits
from config.api.serializers import StrictSerializer
from games.engine.cards import entries
from games.engine.chance import MAX_SEED


def _as_text(value: Any) -> str | None:
    """A bare number, such as 5, is a card too."""
    if isinstance(value, str):
        return value
    return str(value) if type(value) is int and 0 <= value < 100 else None


@extend_schema_field({"type": "string", "example": "10H"})
class CardField(serializers.Field[str, Any, str, Any]):
    """The engine reads the card itself."""

    def to_internal_value(self, data: Any) -> str:
        if (text := _as_text(data)) is None:
            raise ValidationError("A card is text, such as 10H.")
        return text


@extend_schema_field(
    {"oneOf": [{"type": "array", "items": {"type": "string"}}, {"type": "string"}]}
)
class CardsField(serializers.Field[list[str], Any, list[str], Any]):
    """A list, or one string with spaces or commas between its entries."""

    def to_internal_value(self, data: Any) -> list[str]:
        if not isinstance(data, str | list):
            raise ValidationError("Give a list of cards, or one string such as “3H 4S 5C”.")
        listed = entries(data)
        if len(listed) > limits.LOG_ENTRIES:
            detail = f"A log or a list of cards has at most {limits.LOG_ENTRIES:,} entries."
            raise ValidationError(detail, "max_length")
        cards = [_as_text(entry) for entry in listed]
        if None in cards:
            raise ValidationError({str(cards.index(None)): ["A card is text, such as 10H."]})
        return [card for card in cards if card is not None]


class SeedField(serializers.IntegerField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(min_value=0, max_value=MAX_SEED, required=False, **kwargs)


class Tagged:
    """One of several bodies, chosen by the value of one field."""

    def __init__(self, name: str, tag: str, bodies: Mapping[str, type[StrictSerializer]]) -> None:
        self.tag = tag
        # Built once, because building a serializer costs more than using it.
        self._bodies = {value: body() for value, body in bodies.items()}
        self.schema = PolymorphicProxySerializer(name, dict(bodies), tag)

    def read(self, data: Any) -> dict[str, Any]:
        if not isinstance(data, Mapping):
            raise ValidationError(f"Give an object with a {self.tag}.")
        value = data.get(self.tag)
        if not isinstance(value, str) or value not in self._bodies:
            detail = f"The {self.tag} must be one of: {', '.join(self._bodies)}."
            raise ValidationError({self.tag: [detail]}, "invalid_choice" if value else "required")
        return dict(self._bodies[value].run_validation(data))

    def field(self) -> serializers.Field[Any, Any, Any, Any]:
        read = self.read

        @extend_schema_field(self.schema)
        class TaggedField(serializers.Field[Any, Any, Any, Any]):
            def to_internal_value(self, data: Any) -> dict[str, Any]:
                return read(data)

        return TaggedField()
