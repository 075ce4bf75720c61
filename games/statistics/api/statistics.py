"""The record book: a season's statistics, a league's records and Elo, and careers."""

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config.api.fields import IdField
from config.api.serializers import Named, PlainSerializer, validated
from config.api.views import Endpoint
from config.database.transactions import snapshot
from config.errors import Invalid
from games.statistics.queries.careers import player_career, team_career
from games.statistics.queries.records import RECORD_TITLES, elo_of, records_of
from games.statistics.queries.statistics import season_statistics
from league.access import find, find_season
from league.api import cached_json
from league.costs import HISTORY_PACE, STATISTICS_PACE, check_cost
from league.models import League, Stage, Team
from players.models import Player


class SplitSerializer(PlainSerializer):
    played = serializers.IntegerField()
    won = serializers.IntegerField()
    drawn = serializers.IntegerField()
    lost = serializers.IntegerField()
    goals_for = serializers.IntegerField()
    goals_against = serializers.IntegerField()


class RunSerializer(PlainSerializer):
    result = serializers.CharField(help_text="W, D or L.")
    length = serializers.IntegerField()


class LuckSerializer(PlainSerializer):
    games = serializers.IntegerField(help_text="Those whose deal is known.")
    dealt = serializers.IntegerField(help_text="The goals in the hands as dealt.")
    expected = serializers.FloatField(help_text="4.08 for each of those games.")
    added = serializers.IntegerField(help_text="In the second half.")


class AveragesSerializer(PlainSerializer):
    scored = serializers.FloatField()
    allowed = serializers.FloatField()


class TeamStatisticsSerializer(PlainSerializer):
    team = Named()
    played = serializers.IntegerField()
    overall = SplitSerializer()
    home = SplitSerializer()
    away = SplitSerializer()
    clean_sheets = serializers.IntegerField(help_text="A walkover is none.")
    longest_winning_run = serializers.IntegerField()
    longest_unbeaten_run = serializers.IntegerField()
    longest_losing_run = serializers.IntegerField()
    current_run = RunSerializer(allow_null=True)
    games_with_cards = serializers.IntegerField()
    totals = serializers.DictField(
        child=serializers.IntegerField(),
        help_text=(
            "The box score and the quarters; or `half_time`, `second_half`, "
            "`penalties` and `red_cards`."
        ),
    )
    covers = serializers.DictField(
        child=serializers.IntegerField(),
        help_text="For each total, the games that it is known for.",
    )
    luck = LuckSerializer(allow_null=True, help_text="Soccer.")
    per_game = AveragesSerializer(allow_null=True, help_text="Walkovers apart.")
    averages = AveragesSerializer(allow_null=True, help_text="Gridiron: the team's own.")


class LeaderSerializer(PlainSerializer):
    figure = serializers.CharField()
    value = serializers.IntegerField(help_text="The most, or for `goals_against` the fewest.")
    teams = Named(many=True)


class SeasonStatisticsSerializer(PlainSerializer):
    teams = TeamStatisticsSerializer(many=True)
    leaders = LeaderSerializer(many=True)


class StatisticsQuery(PlainSerializer):
    stage = serializers.ChoiceField(Stage.values, required=False, help_text="Both if unset.")


class StatisticsView(Endpoint):
    serializer_class = SeasonStatisticsSerializer

    @extend_schema(summary="The season's statistics and leaders", parameters=[StatisticsQuery])
    def get(self, request: Request, pk: int) -> HttpResponse:
        def build() -> object:
            season = find_season(actor_of(request), pk)
            query = validated(StatisticsQuery, request.query_params)
            check_cost(request, actor_of(request), season, STATISTICS_PACE)
            return self.answer(season_statistics(season, **query)).data

        return cached_json(request, pk, build)


class HeldRecordSerializer(PlainSerializer):
    """By whoever set it first."""

    value = serializers.IntegerField()
    equalled = serializers.IntegerField(help_text="How many times.")
    team = Named()
    player = Named(allow_null=True)
    opponent = Named(allow_null=True)
    season = Named()
    fixture = serializers.IntegerField(allow_null=True, help_text="Of a run, its last game.")
    first_fixture = serializers.IntegerField(allow_null=True, help_text="Of a run.")
    goals_for = serializers.IntegerField(allow_null=True, help_text="The team's, in that game.")
    goals_against = serializers.IntegerField(allow_null=True)


RecordsSerializer = type(
    "RecordsSerializer",
    (PlainSerializer,),
    {name: HeldRecordSerializer(allow_null=True) for name in RECORD_TITLES},
)


class RecordsQuery(PlainSerializer):
    season = IdField(required=False, help_text="Only this season's.")


class RecordsView(Endpoint):
    serializer_class = RecordsSerializer

    @extend_schema(summary="The league's records", parameters=[RecordsQuery])
    def get(self, request: Request, pk: int) -> HttpResponse:
        def build() -> object:
            league = find(League.objects.all(), actor_of(request), pk)
            season = validated(RecordsQuery, request.query_params).get("season")
            if season and not league.seasons.filter(pk=season).exists():
                raise Invalid("This league has no such season.", "season")
            covered = league.seasons.get(pk=season) if season else league
            check_cost(request, actor_of(request), covered, HISTORY_PACE)
            return self.answer(records_of(league, season)).data

        return cached_json(request, pk, build, of=League)


class EloRowSerializer(PlainSerializer):
    team = Named()
    rating = serializers.FloatField()
    played = serializers.IntegerField()


class EloStepSerializer(PlainSerializer):
    fixture = serializers.IntegerField()
    season = serializers.IntegerField()
    round = serializers.IntegerField()
    opponent = serializers.IntegerField()
    rating = serializers.FloatField(help_text="After the game.")


class EloSerializer(PlainSerializer):
    rows = EloRowSerializer(many=True, help_text="Best first.")
    history = EloStepSerializer(many=True, required=False, help_text="With `team`.")


class EloQuery(PlainSerializer):
    team = IdField(required=False, help_text="Adds its history.")


class EloView(Endpoint):
    serializer_class = EloSerializer

    @extend_schema(summary="The league's Elo ratings", parameters=[EloQuery])
    def get(self, request: Request, pk: int) -> HttpResponse:
        """From 1500, with K = 20 and no home advantage. Walkovers and void games do not count."""

        def build() -> object:
            league = find(League.objects.all(), actor_of(request), pk)
            check_cost(request, actor_of(request), league, HISTORY_PACE)
            rows = elo_of(league)
            team = validated(EloQuery, request.query_params).get("team")
            histories = [{"history": row.history} for row in rows if row.team.id == team]
            if team and not histories:
                raise Invalid("This league has no such team.", "team")
            return self.answer({"rows": rows, **(histories[0] if team else {})}).data

        return cached_json(request, pk, build, of=League)


class TeamSeasonSerializer(PlainSerializer):
    season = Named()
    record = SplitSerializer()
    position = serializers.IntegerField(
        allow_null=True, help_text="In the season's first table, or else in its bracket."
    )
    finished = serializers.BooleanField()
    honours = serializers.ListField(child=serializers.CharField(), help_text="What it won.")
    champion = serializers.BooleanField()


class RivalrySerializer(PlainSerializer):
    opponent = Named()
    record = SplitSerializer()


class TeamCareerSerializer(PlainSerializer):
    team = Named()
    record = SplitSerializer()
    seasons = TeamSeasonSerializer(many=True)
    rivals = RivalrySerializer(many=True)


class TeamCareerView(Endpoint):
    serializer_class = TeamCareerSerializer

    @extend_schema(summary="A team's seasons, honours and rivals")
    def get(self, request: Request, pk: int) -> Response:
        with snapshot():
            actor = actor_of(request).across_seasons()
            team = find(Team.objects.select_related("league"), actor, pk)
            check_cost(request, actor, team.league, HISTORY_PACE)
            return self.answer(team_career(team))


class PlayerSeasonSerializer(PlainSerializer):
    season = Named()
    goals = serializers.IntegerField()
    penalties = serializers.IntegerField()
    games_scored_in = serializers.IntegerField()
    position = serializers.IntegerField(help_text="Among the season's scorers.")


class ScoringGameSerializer(PlainSerializer):
    fixture = serializers.IntegerField(source="fixture.pk")
    goals = serializers.IntegerField()


class PlayerCareerSerializer(PlainSerializer):
    player = Named()
    goals = serializers.IntegerField()
    penalties = serializers.IntegerField()
    seasons = PlayerSeasonSerializer(many=True)
    best_games = ScoringGameSerializer(many=True)


class PlayerCareerView(Endpoint):
    serializer_class = PlayerCareerSerializer

    @extend_schema(summary="A player's goals, season by season")
    def get(self, request: Request, pk: int) -> Response:
        with snapshot():
            actor = actor_of(request).across_seasons()
            player = find(Player.objects.select_related("team__league"), actor, pk)
            check_cost(request, actor, player.team.league, HISTORY_PACE)
            return self.answer(player_career(player))
