"""The record book's pages: a season's statistics, a league's records, a team and a player."""

from collections.abc import Sequence
from statistics import fmean

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.actor import Actor
from config.database.transactions import snapshot
from games.statistics.queries.careers import player_career, team_career
from games.statistics.queries.records import RECORD_TITLES, HeldRecord, elo_of, records_of
from games.statistics.queries.scorers import scorers_of, top_scorers
from games.statistics.queries.statistics import MEAN_GOALS_DEALT, TeamStatistics, season_statistics
from league.access import find, find_season, may
from league.costs import HISTORY_PACE, STATISTICS_PACE, check_cost
from league.models import League, Role, Team
from players.models import Player
from web.base import page
from web.leagues.frame import in_league_frame
from web.seasons.frame import in_frame, render_tab
from web.statistics.elo_chart import elo_chart

SCORERS_SHOWN = 20
_LEADER_TITLES = {
    "goals_for": "Most scored",
    "goals_against": "Fewest allowed",
    "half_time": "Most goals dealt",
    "second_half": "Most second-half goals",
    "overtime": "Most overtime points",
    **RECORD_TITLES,
}


def _titled(records: dict[str, HeldRecord | None]) -> list[tuple[str, HeldRecord]]:
    return [(RECORD_TITLES[name], held) for name, held in records.items() if held]


def _leader_title(figure: str) -> str:
    return _LEADER_TITLES.get(figure, f"Most {figure.replace('_', ' ')}")


def _ranked_by(total: str, rows: Sequence[TeamStatistics]) -> list[tuple[Team, int, int]]:
    """Each team, its total, and the games that it is known for."""
    most_first = sorted(rows, key=lambda row: -row.totals[total])
    return [(row.team, row.totals[total], row.covers[total]) for row in most_first]


@page
def statistics(request: HttpRequest, actor: Actor, season_id: int) -> HttpResponse:
    with snapshot():
        season = find_season(actor, season_id)
        check_cost(request, actor, season, STATISTICS_PACE)
        figures = season_statistics(season)
        records = records_of(season.league, season_id)
        frame = in_frame(request, actor, season, "more")
    rated = [(row.per_game, row.averages) for row in figures.teams if row.per_game and row.averages]
    context = {
        **frame,
        "teams": figures.teams,
        "leaders": [(_leader_title(leader.figure), leader) for leader in figures.leaders],
        "totals": [(name, _ranked_by(name, figures.teams)) for name in figures.total_names],
        "lucky": sorted(
            (row for row in figures.teams if row.luck),
            key=lambda row: -row.luck.difference if row.luck else 0,
        ),
        "mean_dealt": MEAN_GOALS_DEALT,
        "means": [
            fmean(averages.scored for averages in column) for column in zip(*rated, strict=True)
        ],
        "records": _titled(records),
    }
    return render_tab(request, context, "statistics/templates/season.html")


@page
def records(request: HttpRequest, actor: Actor, league_id: int) -> HttpResponse:
    with snapshot():
        league = find(League.objects.all(), actor, league_id)
        check_cost(request, actor, league, HISTORY_PACE)
        elo = elo_of(league)
        context = {
            **in_league_frame(actor, league, "records"),
            "records": _titled(records_of(league)),
            "elo": elo,
            "chart": elo_chart(elo),
            "scorers": top_scorers(scorers_of(league), SCORERS_SHOWN)
            if league.sport.has_squads
            else (),
            "may_see_league": True,
        }
    return render(request, "statistics/templates/league.html", context)


@page
def team(request: HttpRequest, actor: Actor, team_id: int) -> HttpResponse:
    with snapshot():
        team = find(Team.objects.select_related("league"), actor.across_seasons(), team_id)
        check_cost(request, actor, team.league, HISTORY_PACE)
        ranked = enumerate(elo_of(team.league), 1)
        elo_position, elo = next((place, row) for place, row in ranked if row.team.id == team_id)
        scorers = scorers_of(team.league, team=team_id) if team.league.sport.has_squads else []
        context = {
            "team": team,
            "career": team_career(team),
            "elo_position": elo_position,
            "elo": elo,
            "chart": elo_chart([elo]),
            "scorers": scorers,
            "may_see_league": True,
        }
    return render(request, "statistics/templates/team.html", context)


@page
def player(request: HttpRequest, actor: Actor, player_id: int) -> HttpResponse:
    with snapshot():
        player = find(
            Player.objects.select_related("team__league"), actor.across_seasons(), player_id
        )
        check_cost(request, actor, player.team.league, HISTORY_PACE)
        context: dict[str, object] = {"player": player, "career": player_career(player)}
        context["may_organize"] = may(actor.across_seasons(), Role.ORGANIZER, player)
    return render(request, "statistics/templates/player.html", context)
