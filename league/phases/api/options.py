"""The API's field for each of a phase's options."""

from typing import Any

from rest_framework import serializers

from config import limits
from config.api.fields import BoundedList, DatesField, IdField, NameField
from config.api.serializers import StrictSerializer
from league.phases.rules import options
from league.seasons.api.seasons import PointsSerializer, TiebreakersField


class GroupSerializer(StrictSerializer):
    id = serializers.IntegerField(read_only=True)
    name = NameField()
    teams = BoundedList(
        child=IdField(),
        max_length=limits.TEAMS_IN_SEASON,
        required=False,
        help_text="Leave them all out to have the draw deal them.",
    )
    conference = NameField(required=False, allow_null=True, allow_blank=True)

    def validate(self, attrs: dict[str, object]) -> dict[str, object]:
        if "name" not in attrs:  # In a PATCH, every nested field is optional.
            raise serializers.ValidationError({"name": "A group needs one."}, "required")
        return attrs


def option_field(name: str) -> "serializers.Field[Any, Any, Any, Any]":
    option = options.OPTIONS[name]
    common: dict[str, Any] = {
        "required": False,
        "allow_null": option.is_nullable,
        "help_text": option.api_help,
    }
    match option:
        case options.Flag():
            return serializers.BooleanField(**common)
        case options.Number():
            return serializers.IntegerField(min_value=option.least, max_value=option.most, **common)
        case options.TextChoice() | options.NumberChoice():
            return serializers.ChoiceField(list(option.choices), **common)
        case options.DivisionName():
            return NameField(**common)
        case options.DateList():
            return DatesField(**common)
        case options.TeamList():
            return BoundedList(child=IdField(), max_length=limits.TEAMS_IN_SEASON, **common)
        case options.GroupList():
            return BoundedList(child=GroupSerializer(), max_length=limits.GROUPS_IN_PHASE, **common)
        case options.PointsForResults():
            return PointsSerializer(**common)
        case options.TiebreakerList():
            return TiebreakersField(allow_null=option.is_nullable)
    raise TypeError(f"The API has no field for a {type(option).__name__}.")
