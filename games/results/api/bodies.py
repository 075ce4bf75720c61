"""The shapes in which a result is sent. Whether it is legal is for the engine to say."""

from typing import Any, cast

from rest_framework import serializers

from config import limits
from config.api.fields import BoundedList, IdField, NotesField, TimeField
from config.api.serializers import StrictSerializer
from games.engine.gridiron.setup import MOST_DRIVES, QUARTERS
from games.engine.gridiron.strategies import CALLERS
from games.engine.records import HouseRules, Record
from games.engine.report import SIDES
from games.results.api.fields import CardField, CardsField, Tagged
from games.results.services.submissions import Extras, Submission
from players.api import ShirtField
from players.models import SHIRTS

# Roomier than the rules, so that the engine can say which rule a longer list breaks.
_SHORT_LIST = 50


class ScoreField(serializers.IntegerField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(min_value=0, max_value=limits.SCORE, **kwargs)


class QuartersField(BoundedList):
    def __init__(self, **kwargs: Any) -> None:
        child = serializers.IntegerField(min_value=1, max_value=QUARTERS)
        super().__init__(child=child, max_length=QUARTERS, required=False, **kwargs)

    def to_internal_value(self, data: Any) -> list[Any]:
        quarters = super().to_internal_value(data)
        if len(set(quarters)) < len(quarters):
            raise serializers.ValidationError("Each quarter can be listed once.")
        return sorted(quarters)


class PeriodsField(BoundedList):
    def __init__(self) -> None:
        about = "Gridiron: the points of each quarter, and then of each overtime."
        super().__init__(
            child=ScoreField(),
            min_length=QUARTERS,
            max_length=_SHORT_LIST,
            required=False,
            help_text=about,
        )


class HouseRulesSerializer(StrictSerializer):
    """Each game has its own. Those that are left out keep their value."""

    four_of_a_kind_goals = serializers.IntegerField(
        min_value=1, max_value=4, required=False, help_text="Soccer: what four of a kind scores."
    )
    may_pass = serializers.BooleanField(
        required=False, help_text="Soccer: a side may pass at any turn."
    )
    drives_per_quarter = serializers.IntegerField(
        min_value=1,
        max_value=MOST_DRIVES,
        required=False,
        help_text="Gridiron: each team's drives a quarter.",
    )
    home_extra_quarters = QuartersField(
        help_text="Gridiron: when the home team has an extra drive."
    )
    favorite_extra_quarters = QuartersField(
        help_text="Gridiron: when the favorite has an extra drive."
    )
    ratings_from = serializers.ChoiceField(
        ["team", "season"],
        required=False,
        help_text="Gridiron: whose averages give the ratings. With season, scoring runs away: "
        "in one replay it rose from 29 points a team in week 1 to 43 in week 17.",
    )
    drives = BoundedList(
        child=serializers.IntegerField(min_value=1, max_value=MOST_DRIVES),
        min_length=QUARTERS,
        max_length=QUARTERS,
        required=False,
        allow_null=True,
        help_text="Gridiron: four numbers, one for each quarter, in place of drives per quarter.",
    )
    coach = serializers.ChoiceField(
        list(CALLERS),
        required=False,
        help_text="Gridiron: how the engine calls. A conventional coach goes for it on fourth "
        "down only when behind in the fourth quarter.",
    )
    off_deck = serializers.ChoiceField(
        ["shared", "separate"],
        required=False,
        help_text="Gridiron: with separate, returns, tries for two, fourth downs and gambles "
        "come from a second pack.",
    )
    league_overtime = serializers.BooleanField(
        required=False, help_text="Gridiron: a level league game gets one period of overtime."
    )
    onside_takes_drive = serializers.BooleanField(
        required=False,
        help_text="Gridiron: a recovered onside kick costs the opponent its next drive.",
    )

    def to_representation(self, instance: HouseRules) -> dict[str, Any]:
        """Only this game's. DRF would add a null for the other's `drives`."""
        return dict(instance)


class RatingSerializer(StrictSerializer):
    offense = serializers.IntegerField(min_value=1, max_value=12)
    defense = serializers.IntegerField(min_value=-5, max_value=6)


class RatingPairSerializer(StrictSerializer):
    home = RatingSerializer()
    away = RatingSerializer()


class ShootoutEntrySerializer(StrictSerializer):
    """The cards in the order they were turned, or else the score."""

    cards = CardsField(required=False)
    home = ScoreField(required=False)
    away = ScoreField(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if set(attrs) not in ({"cards"}, set(SIDES)):
            raise serializers.ValidationError("A shoot-out is either its cards, or home and away.")
        return attrs


class ShirtGoalsSerializer(StrictSerializer):
    number = ShirtField()
    goals = ScoreField()


class SubstituteMoveSerializer(StrictSerializer):
    type = serializers.ChoiceField(["substitute"])
    discard = CardField()
    draw = CardField()


class DefendMoveSerializer(StrictSerializer):
    type = serializers.ChoiceField(["defend"])
    pair = CardsField()
    target = CardField()


class PassMoveSerializer(StrictSerializer):
    type = serializers.ChoiceField(["pass"])


MOVE = Tagged(
    "Move",
    "type",
    {
        "substitute": SubstituteMoveSerializer,
        "defend": DefendMoveSerializer,
        "pass": PassMoveSerializer,
    },
)


class SeenTeamsSerializer(StrictSerializer):
    home = IdField()
    away = IdField()


class AnyResult(StrictSerializer):
    teams = SeenTeamsSerializer(
        required=False, write_only=True, help_text="The ids that you saw. Other teams are a 409."
    )
    played_at = TimeField(required=False, allow_null=True)
    notes = NotesField()


class FirstLegSerializer(StrictSerializer):
    """What this game's home and away sides scored in the first leg. A fixture settles it."""

    home = ScoreField()
    away = ScoreField()
    away_goals = serializers.BooleanField()


class CardConditions(StrictSerializer):
    first_leg = FirstLegSerializer(required=False)
    neutral = serializers.BooleanField(required=False, help_text="A fixture's phase settles it.")
    house_rules = HouseRulesSerializer(required=False)
    needs_winner = serializers.BooleanField(
        required=False, help_text="A fixture's stage settles it."
    )


class GridironConditions(CardConditions):
    ratings = RatingPairSerializer(required=False)
    favorite = serializers.ChoiceField(SIDES, required=False, allow_null=True)


class ScoreBodySerializer(AnyResult):
    """Counted at the table."""

    kind = serializers.ChoiceField(["score"])
    home_score = ScoreField()
    away_score = ScoreField()
    home_scorers = BoundedList(child=ShirtGoalsSerializer(), max_length=_SHORT_LIST, required=False)
    away_scorers = BoundedList(child=ShirtGoalsSerializer(), max_length=_SHORT_LIST, required=False)
    home_periods = PeriodsField()
    away_periods = PeriodsField()
    shootout = ShootoutEntrySerializer(required=False, allow_null=True)


class SoccerTableBodySerializer(AnyResult, CardConditions):
    """The cards lying on the table at full time."""

    kind = serializers.ChoiceField(["soccer_table"])
    home_hand = CardsField()
    away_hand = CardsField()
    home_penalty_takers = BoundedList(child=ShirtField(), max_length=len(SHIRTS), required=False)
    away_penalty_takers = BoundedList(child=ShirtField(), max_length=len(SHIRTS), required=False)
    shootout = ShootoutEntrySerializer(required=False, allow_null=True)


class SoccerDealBodySerializer(SoccerTableBodySerializer):
    """The whole game: the hands as dealt, and all six moves."""

    kind = serializers.ChoiceField(["soccer_deal"])
    moves = BoundedList(child=MOVE.field(), max_length=_SHORT_LIST, required=False)


class GridironLogBodySerializer(AnyResult, GridironConditions):
    """The whole game: every card turned and every call made, in order."""

    kind = serializers.ChoiceField(["gridiron_log"])
    log = CardsField()


class WalkoverBodySerializer(AnyResult):
    """A game that was not played."""

    kind = serializers.ChoiceField(["walkover"])
    winner = serializers.ChoiceField([*SIDES, "neither"])


_CARD_KINDS: dict[str, type[StrictSerializer]] = {
    "soccer_table": SoccerTableBodySerializer,
    "soccer_deal": SoccerDealBodySerializer,
    "gridiron_log": GridironLogBodySerializer,
}
CARD_BODY = Tagged("CardBody", "kind", _CARD_KINDS)
RESULT_BODY = Tagged(
    "ResultBody",
    "kind",
    {"score": ScoreBodySerializer, **_CARD_KINDS, "walkover": WalkoverBodySerializer},
)


def read_submission(data: object, kinds: Tagged = RESULT_BODY) -> Submission:
    record = kinds.read(data)
    extras = {name: record.pop(name) for name in ("played_at", "notes") if name in record}
    seen = record.pop("teams", None)
    return Submission(
        cast(Record, record), cast(Extras, extras), seen and (seen["home"], seen["away"])
    )
