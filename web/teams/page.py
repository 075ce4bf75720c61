"""A team's page in a season: its form, its next game, its goals by shirt and its games."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse

from accounts.actor import Actor
from config.database.transactions import snapshot
from games.odds.rules.plan import can_name_a_champion
from games.statistics.queries.sheets import team_sheets
from league.access import find_season
from league.fixtures.queries import ListedFixture, listed_from
from league.models import Season, Team
from league.seasons.queries.loading import load_season
from league.standings.tallies import RESULT_LETTERS, TableRow
from league.state.due import latest_results
from league.state.phase import LoadedPhase
from league.state.rows import PhaseRow
from league.state.season import SeasonState
from players.services import unnamed
from web.base import page
from web.fixtures.listing import claim_states, games_due_for
from web.odds.shown import why_no_odds
from web.seasons.frame import in_frame, render_tab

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
def in_season(request: HttpRequest, actor: Actor, season_id: int, team_id: int) -> HttpResponse:
    with snapshot():
        season = find_season(actor, season_id)
        team_then = season.entries.select_related("team").get(team=team_id).team_then
        context = in_frame(request, actor, season, "team") | team_in_season(season, team_then)
        return render_tab(request, context, "teams/templates/page.html")


def team_in_season(season: Season, team: Team) -> dict[str, Any]:
    loaded_season = load_season(season)
    its_results = [game for game in latest_results(loaded_season) if team.pk in game.teams]
    played = listed_from(loaded_season, its_results[:GAMES_SHOWN])
    games = [
        game
        for loaded_phase in loaded_season.phases.values()
        for game in loaded_phase.state.games
        if team.pk in (game.home, game.away) and not game.is_walkover
    ]
    scored = sum(game.home_score if game.home == team.pk else game.away_score for game in games)
    squad = []
    if season.league.sport.has_squads:
        squad = [player for sheet in team_sheets(season, team.pk) for player in sheet.squad]
    has_names = any(player.name != unnamed(player.number) for player in squad)
    wearers = {player.number: player for player in squad}
    return {
        "team": team,
        "places": list(_places(loaded_season, team.pk)),
        "fates": list(_fates(loaded_season, team.pk)),
        "has_odds": can_name_a_champion(loaded_season) and not why_no_odds(loaded_season),
        "form": [_form_game(fixture, team.pk) for fixture in reversed(played)],
        "played": played,
        "due": [] if season.closed else games_due_for(season, [team.pk], GAMES_SHOWN),
        "states": claim_states(season),
        "games": len(games),
        "scored_a_game": scored / len(games) if games else None,
        "squad": squad,
        "top_scorer": max(
            (player for player in squad if player.total),
            key=lambda player: player.total,
            default=None,
        ),
        "formation": [[(shirt, wearers.get(shirt)) for shirt in line] for line in FORMATION]
        if has_names
        else (),
    }


def _table_name(loaded_phase: LoadedPhase, team_id: int) -> str:
    """Of its group, or of the phase if that has only one."""
    group = loaded_phase.group_of.get(team_id)
    return group.name if group and len(loaded_phase.groups) > 1 else loaded_phase.phase.name


def _places(loaded_season: SeasonState, team_id: int) -> Iterator[tuple[str, str, TableRow]]:
    """For each table that it is in: the table's name, what it ranks by, and the team's row."""
    for loaded_phase in loaded_season.phases.values():
        if row := loaded_phase.row_of(team_id):
            yield _table_name(loaded_phase, team_id), loaded_phase.phase.rank_by, row


def _form_game(fixture: ListedFixture, team_id: int) -> FormGame:
    assert fixture.outcome
    letters = RESULT_LETTERS[fixture.outcome]
    if fixture.home_id == team_id:
        score = f"{fixture.home_score}–{fixture.away_score}"
        return FormGame(fixture.pk, letters[0], score, fixture.away_id, fixture.away_name)
    score = f"{fixture.away_score}–{fixture.home_score}"
    return FormGame(fixture.pk, letters[1], score, fixture.home_id, fixture.home_name)


def _fates(loaded_season: SeasonState, team_id: int) -> Iterator[tuple[bool, str]]:
    """What the team has won or is out of, and whether that is good news."""
    for loaded_phase in loaded_season.phases.values():
        group = loaded_phase.group_of.get(team_id)
        winners = loaded_phase.winners(group.pk if group else None)
        if any(winner.id == team_id for winner in winners):
            champion = loaded_season.champion
            if loaded_phase is loaded_season.deciding and champion and champion.id == team_id:
                yield True, "Champions!"
            else:
                yield True, f"Winners of {_table_name(loaded_phase, team_id)}"
        elif any(team.id == team_id for team in loaded_phase.state.teams):
            if loaded_phase.is_bracket and not _has_a_tie_to_play(loaded_phase, team_id):
                yield False, f"Out of {loaded_phase.phase.name}"
        elif _could_have_reached(loaded_season, loaded_phase.phase, team_id):
            yield False, f"Did not reach {loaded_phase.phase.name}"


def _has_a_tie_to_play(loaded_phase: LoadedPhase, team_id: int) -> bool:
    return any(
        team_id in (tie.home, tie.away) and not tie.decided_by for tie in loaded_phase.bracket.ties
    )


def _could_have_reached(loaded_season: SeasonState, phase: PhaseRow, team_id: int) -> bool:
    """A playoff for a division's place, or for one conference, is not open to every team."""
    if not phase.drawn_from or phase.plays_for:
        return False
    if any("conference" in entrant for entrant in phase.entrants or ()):
        return False
    return any(team_id in feeder.group_of for feeder in loaded_season.feeders(phase))
