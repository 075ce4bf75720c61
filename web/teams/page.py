"""A team's page in a season: its form, its next game, its goals by shirt and its games."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.actor import Actor
from config.database.transactions import snapshot
from games.statistics.queries.games import latest_results
from games.statistics.queries.sheets import team_sheets
from league.access import find_season
from league.models import Fixture, Season, Team
from league.seasons.queries.loading import LoadedSeason, load_season
from league.standings.tallies import RESULT_LETTERS
from web.base import page
from web.fixtures.listing import game_states
from web.seasons.frame import in_frame
from web.seasons.views import games_due

GAMES_SHOWN = 5
# The shirts from the attack back to the goal.
FORMATION = ((9, 10), (5, 6, 7, 8), (1, 2, 3, 4), (11,))


class FormGame(NamedTuple):
    fixture: int
    result: str
    score: str
    opponent: int
    opponent_name: str


@page
def in_season(request: HttpRequest, actor: Actor, season: int, team: int) -> HttpResponse:
    with snapshot():
        found = find_season(actor, season)
        own = found.entries.select_related("team").get(team=team).team_then
        context = in_frame(request, actor, found, "team") | team_in_season(found, own)
        return render(request, "teams/templates/page.html", context)


def team_in_season(season: Season, team: Team) -> dict[str, Any]:
    loaded, played = (
        load_season(season),
        latest_results(season, GAMES_SHOWN, Fixture.involving(team.pk)),
    )
    places = [
        (group.name if len(phase.groups) > 1 else phase.phase.name, phase.phase.rank_by, row)
        for phase in loaded.phases.values()
        if (group := phase.group_of.get(team.pk))
        for row in phase.state.table(group.pk)
        if row.team.id == team.pk
    ]
    games = [
        f
        for own in loaded.phases.values()
        for f in own.state.games
        if team.pk in (f.home, f.away) and not f.is_walkover
    ]
    scored = sum(game.home_score if game.home == team.pk else game.away_score for game in games)
    squad = (
        [p for sheet in team_sheets(season, team.pk) for p in sheet.squad]
        if season.league.sport.has_squads
        else []
    )
    wearers = {player.number: player for player in squad}
    return {
        "team": team,
        "places": places,
        "fates": list(_fates(loaded, team.pk)),
        # Open play has no fixtures to forecast, so its leader would always look certain.
        "has_odds": not (loaded.deciding and loaded.deciding.phase.rules.is_open),
        "form": [_form_game(fixture, team.pk) for fixture in reversed(played)],
        "played": played,
        "due": [] if season.closed else list(games_due(season, team.pk)[:GAMES_SHOWN]),
        "states": game_states(season),
        "games": len(games),
        "scored_a_game": scored / len(games) if games else None,
        "squad": squad,
        "top_scorer": max((p for p in squad if p.total), key=lambda p: p.total, default=None),
        "formation": [[(n, wearers.get(n)) for n in line] for line in FORMATION] if squad else (),
    }


def _form_game(fixture: Any, team: int) -> FormGame:
    sides = [
        (
            getattr(fixture, f"{side}_id"),
            getattr(fixture, f"{side}_name"),
            getattr(fixture, f"{side}_score"),
        )
        for side in ("home", "away")
    ]
    is_away = fixture.away_id == team
    (_, _, ours), (opponent, name, theirs) = sides[::-1] if is_away else sides
    return FormGame(
        fixture.pk, RESULT_LETTERS[fixture.outcome][is_away], f"{ours}–{theirs}", opponent, name
    )


def _fates(season: LoadedSeason, team: int) -> Iterator[tuple[bool, str]]:
    """What the team has won or is out of, and whether that is good news."""
    for loaded in season.phases.values():
        name, group = loaded.phase.name, loaded.group_of.get(team)
        is_in = any(own.id == team for own in loaded.state.teams)
        if any(winner.id == team for winner in loaded.winners(group.pk if group else None)):
            is_champion = (
                loaded is season.deciding and season.champion and season.champion.id == team
            )
            yield (
                True,
                "Champions!"
                if is_champion
                else f"Winners of {group.name if group and loaded.groups[1:] else name}",
            )
        elif (
            loaded.is_bracket
            and is_in
            and not any(team in (t.home, t.away) and not t.decided_by for t in loaded.bracket.ties)
        ):
            yield False, f"Out of {name}"
        elif (
            loaded.phase.drawn_from
            and not is_in
            and any(team in f.group_of for f in season.feeders(loaded.phase))
            and not loaded.phase.plays_for
            and not any("conference" in e for e in loaded.phase.entrants or ())
        ):
            yield False, f"Did not reach {name}"
