"""Giving each goal to whoever wore its shirt when the game was played."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime

from django.db.models import F, QuerySet

from config.database.bulk import VALUES_A_STATEMENT, PreparedRows
from config.errors import Conflict
from games.engine.report import SIDES, Scorer
from games.models import OPEN_STATES, Claim, Goals, Revision
from games.results.queries.lineups import Lineup, Squads, Wearer, Wearers, kick_off, lineup_of
from games.results.rules.figures import stored_report
from league.models import Fixture
from league.phases.rules.state import FixtureRow
from league.state.difference import Changes
from league.state.season import SeasonState
from league.writes import Write
from players.models import SHIRTS, Player
from players.queries import SquadMember
from players.services import unnamed_player


def delete_goals(fixture_ids: Sequence[int]) -> None:
    for first in range(0, len(fixture_ids), VALUES_A_STATEMENT):
        Goals.objects.filter(fixture__in=fixture_ids[first : first + VALUES_A_STATEMENT]).delete()


class Credits:
    """Gives each goal to whoever wore its shirt."""

    def __init__(
        self, state: SeasonState, games: Collection[FixtureRow], goals: PreparedRows
    ) -> None:
        self._goals, self._league = goals, state.season.league
        self._squads = Squads(state.season, {team for game in games for team in game.teams})
        if state.season.keeps_teams:
            self._squads.match_with_todays_players()
        # By team. The games of a long file share these.
        self._todays_wearers: dict[int, dict[int, Wearer]] = {}

    def at_its_new_time(
        self, before: FixtureRow | None, game: FixtureRow, lineup: Lineup | None
    ) -> Lineup | None:
        """Without the shirts that changed hands between the time that it had and the one it has."""
        if not (lineup and before and before.outcome and self._squads.has_transfers):
            return lineup
        times = kick_off(before, self._league), kick_off(game, self._league)
        kept: Lineup = {}
        for side, team in zip(SIDES, game.teams, strict=True):
            kept[side] = []
            for shirt, player in zip(SHIRTS, lineup.get(side, ()), strict=False):
                then, now = (self._squads.wearer_at(team, shirt, time) for time in times)
                kept[side].append(player if then == now else None)
        return kept

    def credit(
        self,
        game: FixtureRow,
        scorers: tuple[Sequence[Scorer], Sequence[Scorer]],
        lineup: Lineup | None,
    ) -> Wearers:
        if not self._squads.has_players:
            return {}
        if not (lineup or any(scorers) or self._squads.has_transfers):
            return {"home": self._today(game.home), "away": self._today(game.away)}
        wearers = self._squads.wearers(game.teams, lineup or {}, kick_off(game, self._league))
        for side, team, side_scorers in zip(SIDES, game.teams, scorers, strict=True):
            for number, goals, penalties in side_scorers:
                if number not in wearers[side]:
                    wearers[side][number] = self._new_player(team, number)
                player = wearers[side][number].id
                credited = Goals(
                    fixture_id=game.id,
                    player_id=player,
                    team_id=team,
                    goals=goals,
                    penalties=penalties,
                )
                self._goals.add(vars(credited))
        return wearers

    def _today(self, team: int) -> dict[int, Wearer]:
        if team not in self._todays_wearers:
            self._todays_wearers[team] = self._squads.wearers((team, team), {})["home"]
        return self._todays_wearers[team]

    def _new_player(self, team: int, number: int) -> Wearer:
        """For a goal by a shirt that nobody wore."""
        player = unnamed_player(team, number)
        if Player.objects.filter(team=team, number=number).exists():
            player.number = None
        player.save()
        return self._squads.add(SquadMember(player.pk, team, number, player.name, player.position))


def credit_again(state: SeasonState, revisions: Sequence[Revision]) -> None:
    """For current results whose line-ups have lost some shirts, which are filled again."""
    games = [state.games[revision.fixture_id] for revision in revisions]
    delete_goals([game.id for game in games])
    goals = PreparedRows(Goals)
    credits = Credits(state, games, goals)
    for game, revision in zip(games, revisions, strict=True):
        assert revision.record
        assert revision.figures
        report = stored_report(revision.record, revision.figures)
        scorers = report.home.scorers, report.away.scorers
        revision.lineup = lineup_of(credits.credit(game, scorers, revision.lineup))
    Revision.objects.bulk_update(revisions, ["lineup"])
    goals.save()


def _current_revisions() -> QuerySet[Revision]:
    return Revision.objects.filter(number=F("fixture__revision"), record__isnull=False)


def credit_games_with_new_dates(changes: Changes, **signal: object) -> None:
    """A result that is given another date may now be on the other side of a transfer."""
    state, redated = changes.after, {}
    for pk, (before, after) in changes.games.items():
        has_its_result = before and after and after.outcome and before.revision == after.revision
        if has_its_result and before and after and before.time != after.time:
            redated[pk] = before
    if not (redated and state.season.league.sport.has_squads):
        return
    credits = Credits(state, redated.values(), PreparedRows(Goals))
    revisions = []
    for revision in _current_revisions().filter(fixture__in=redated):
        pk = revision.fixture_id
        lineup = credits.at_its_new_time(redated[pk], state.games[pk], revision.lineup)
        if lineup != revision.lineup:
            revision.lineup = lineup
            revisions.append(revision)
    if revisions:
        credit_again(state, revisions)


def credit_games_since_a_transfer(
    write: Write,
    players: Collection[int],
    shirts: Mapping[int, int | None],
    since: datetime,
    **signal: object,
) -> None:
    """For a transfer that is entered late. `shirts` has the one that changed hands in each team."""

    def without_them(fixture: Fixture, lineup: Lineup) -> Lineup:
        kept: Lineup = {}
        for side, team in zip(SIDES, (fixture.home_id, fixture.away_id), strict=True):
            worn = zip(SHIRTS, lineup.get(side, ()), strict=False)
            kept[side] = [None if pk in players or n == shirts.get(team) else pk for n, pk in worn]
        return kept

    theirs = Fixture.objects.filter(Fixture.involving(*shirts))
    by_season = defaultdict(list)
    for revision in (
        _current_revisions().filter(fixture__in=theirs).select_related("fixture__season")
    ):
        fixture, season = revision.fixture, revision.fixture.season
        if kick_off(fixture, write.league) < since:
            continue
        if season.keeps_teams:
            detail = f"{season.name} has a game after that date, and keeps its squads as they were."
            raise Conflict(detail, "date", "season_closed")
        revision.lineup = without_them(fixture, revision.lineup)
        by_season[season.pk].append(revision)
    for pk, revisions in by_season.items():
        credit_again(write.season_state(pk), revisions)

    for claim in Claim.objects.filter(fixture__in=theirs, state__in=OPEN_STATES):
        if min(claim.made_at, kick_off(claim.fixture, write.league, claim.played_at)) >= since:
            claim.lineup = without_them(claim.fixture, claim.lineup)
            claim.save(update_fields=["lineup"])
