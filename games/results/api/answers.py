"""A result as the API gives it. The serializers describe it, and plain functions build it."""

from collections.abc import Mapping
from dataclasses import asdict

from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers

from config.api.fields import TimeField
from config.api.schema import answered
from config.api.serializers import PlainSerializer
from games.engine import ENGINE_VERSION, GAMES
from games.engine.report import SIDES, Report, SideReport
from games.results.api.bodies import RESULT_BODY
from games.results.api.examples import SOCCER_TABLE
from games.results.queries.lineups import Wearer, Wearers
from games.results.queries.results import Result
from league.standings.tallies import OUTCOMES

_TIME = TimeField()


def _side_data(side: SideReport, wearers: Mapping[int, Wearer]) -> dict[str, object]:
    scorers = []
    for number, goals, _ in side.scorers:
        player, name = wearers.get(number, (None, None))
        scorers.append({"number": number, "goals": goals, "player": player, "name": name})
    return {**vars(side), "scorers": scorers}


def report_data(report: Report, wearers: Wearers | None = None) -> dict[str, object]:
    """A game that is not stored."""
    return {
        "fixture": None,
        "revision": None,
        "kind": report.record["kind"],
        "outcome": report.outcome,
        "seed": None,
        "engine_version": None,
        "referee_version": ENGINE_VERSION,
        "played_at": None,
        "notes": "",
        **{side: _side_data(report.side(side), (wearers or {}).get(side, {})) for side in SIDES},
        "shootout": report.shootout._asdict() if report.shootout else None,
        "events": [event._asdict() for event in report.events],
        "record": report.record,
        "finished": report.finished,
        "next": asdict(report.next) if report.next else None,
    }


def result_data(result: Result) -> dict[str, object]:
    return _stored_data(result, result.report)


def brief_result_data(result: Result) -> dict[str, object]:
    """With no commentary, so nothing is refereed."""
    data = _stored_data(result, result.figures)
    del data["events"]
    return data


def _stored_data(result: Result, report: Report) -> dict[str, object]:
    revision, league = result.revision, result.fixture.season.league
    played_at = None
    if revision.played_at:
        played_at = _TIME.to_representation(league.local(revision.played_at))
    return report_data(report, result.wearers) | {
        "fixture": result.fixture.pk,
        "revision": revision.number,
        "seed": revision.seed,
        "engine_version": revision.engine_version or None,
        "referee_version": revision.referee_version,
        "played_at": played_at,
        "notes": revision.notes,
    }


class ResultScorerSerializer(PlainSerializer):
    number = serializers.IntegerField()
    goals = serializers.IntegerField(help_text="Penalties included.")
    player = serializers.IntegerField(allow_null=True)
    name = serializers.CharField(allow_null=True)


class BoxScoreSerializer(PlainSerializer):
    touchdowns = serializers.IntegerField()
    field_goals = serializers.IntegerField()
    turnovers = serializers.IntegerField(help_text="Given away on drives.")
    punts = serializers.IntegerField()
    safeties = serializers.IntegerField(help_text="Scored.")
    tries = serializers.IntegerField(help_text="Attempted, by kick or for two.")
    extra_points = serializers.IntegerField()
    two_point_conversions = serializers.IntegerField()
    try_return_points = serializers.IntegerField()


class ResultSideSerializer(PlainSerializer):
    """What a kind of result cannot know is null."""

    score = serializers.IntegerField()
    half_time = serializers.IntegerField(allow_null=True)
    penalties = serializers.IntegerField(allow_null=True)
    red_cards = serializers.IntegerField(allow_null=True)
    periods = serializers.ListField(child=serializers.IntegerField(), allow_null=True)
    box_score = BoxScoreSerializer(allow_null=True)
    scorers = ResultScorerSerializer(many=True)


class ShootoutScoreSerializer(PlainSerializer):
    home = serializers.IntegerField()
    away = serializers.IntegerField()


class EventSerializer(PlainSerializer):
    type = serializers.CharField(help_text="Such as `goal`, `red_card` or `touchdown`.")
    side = serializers.ChoiceField(SIDES, allow_null=True)
    text = serializers.CharField()
    cards = serializers.ListField(child=serializers.CharField())
    period = serializers.IntegerField(allow_null=True, help_text="The half, or the quarter.")
    number = serializers.IntegerField(allow_null=True, help_text="The scorer's shirt.")


class OfferSerializer(PlainSerializer):
    """A move or a call that is open. A substitution still needs its `draw`."""

    type = serializers.CharField()
    side = serializers.ChoiceField(SIDES, required=False)
    discard = serializers.CharField(required=False)
    pair = serializers.ListField(child=serializers.CharField(), required=False)
    target = serializers.CharField(required=False)


class NextSerializer(PlainSerializer):
    side = serializers.ChoiceField(SIDES)
    prompt = serializers.CharField()
    legal = OfferSerializer(many=True)
    turn_card = serializers.BooleanField(help_text="Whether a card can be the next entry.")


class BriefResultSerializer(PlainSerializer):
    fixture = serializers.IntegerField(allow_null=True)
    revision = serializers.IntegerField(allow_null=True)
    kind = serializers.CharField()
    outcome = serializers.ChoiceField(OUTCOMES, allow_null=True, help_text="Null before the end.")
    seed = serializers.IntegerField(allow_null=True)
    engine_version = serializers.CharField(allow_null=True, help_text="If the engine played it.")
    referee_version = serializers.CharField(help_text="The engine that worked out its figures.")
    played_at = TimeField(allow_null=True)
    notes = serializers.CharField(allow_blank=True)
    home = ResultSideSerializer()
    away = ResultSideSerializer()
    shootout = ShootoutScoreSerializer(allow_null=True)
    record = RESULT_BODY.field()
    finished = serializers.BooleanField()
    next = NextSerializer(allow_null=True, help_text="Only in a partial replay.")


@extend_schema_serializer(
    examples=[answered("A result", report_data(GAMES["soccer"].referee(SOCCER_TABLE)))]
)
class ResultSerializer(BriefResultSerializer):
    events = EventSerializer(many=True)
