"""The team sheet, to read, to print and to edit."""

import math
from collections import Counter
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.actor import Actor
from config.database.transactions import snapshot
from games.results.queries.conditions import season_ratings
from games.statistics.queries.sheets import Sheet, team_sheet
from league.access import TEAM_EDITOR, find_season, may, may_see_league, require
from league.models import Role
from league.seasons.queries.loading import load_season
from league.seasons.services.seasons import set_sheet_notes
from league.standings.tallies import RESULT_LETTERS, Tally
from league.teams.services import change_team
from league.writes import check_is_open, league_write
from players.models import GOALKEEPER, SHIRTS
from players.services import set_squad
from web.base import bound, form_view, page, submit
from web.forms.fields import Cleaned
from web.teams.forms import TeamForm

GAMES_ACROSS = 44
# In points, inside the margins: Letter's width and A4's height, both in landscape.
PAGE_WIDTH, PAGE_HEIGHT = 740, 540
FEWEST_BLANK_GAMES = 10


def _blocks(sheet: Sheet) -> list[dict[str, Any]]:
    """The games in as few even blocks as fit across a page."""
    count = len(sheet.games)
    width = math.ceil(count / math.ceil(count / GAMES_ACROSS)) if count else 1
    cuts = [slice(start, start + width) for start in range(0, max(count, 1), width)]
    return [
        {"games": sheet.games[cut], "rows": [(player, player.goals[cut]) for player in sheet.squad]}
        for cut in cuts
    ]


def _largest_type(sheet: Sheet, blocks: int) -> int:
    """In points, for the sheet to fit one page of A4 or Letter. The heights are in ems."""
    longest_label = max((len(game.label) for game in sheet.games), default=3)
    label_height = min(17.5, 0.66 * longest_label + 1)
    rows = 3 + sum(max(1, math.ceil(len(player.name) / 34) * 0.65) for player in sheet.squad)
    grid_scale = 0.7 if len(sheet.games) > 24 else 0.9
    grid_height = blocks * ((label_height + 2 * rows) * grid_scale + 0.6)
    opponents_length = sum(len(team.name) + 2 for team in sheet.opponents)
    for points in range(10, 6, -1):
        letters_across = PAGE_WIDTH / points / 0.6
        header_height = 10 + 1.4 * math.ceil(opponents_length / (letters_across - 10))
        if len(sheet.team.name) > 24:  # It takes a second line.
            header_height += 1.4
        note_lines = sum(
            math.ceil((len(line) + 1) / letters_across) for line in sheet.notes.splitlines()
        )
        notes_height = max(3.5, 1.4 * note_lines + 1)
        if points * (header_height + grid_height + notes_height + 3) <= PAGE_HEIGHT:
            return points
    return 6


def _for_gridiron(sheet: Sheet, is_blank: bool) -> dict[str, Any]:
    """A row for each game, with the team's record after it and the real score."""
    state, team = load_season(sheet.season), sheet.team.pk
    rows, results = [], Counter[str]()
    for shown in sheet.games:
        game, record, real = state.games[shown.fixture], "", ""
        if game.outcome and not is_blank:
            results[RESULT_LETTERS[game.outcome][game.teams.index(team)]] += 1
            record = Tally(won=results["W"], drawn=results["D"], lost=results["L"]).record
            scores = [(game.real_scores or {}).get(str(pk)) for pk in (team, shown.opponent.pk)]
            real = "" if None in scores else "{}–{}".format(*scores)
        rows.append((shown, record, real))
    return {
        "sheet": sheet,
        "rows": rows,
        "real_record": state.teams[team].real_record,
        "rating": next(row for row in season_ratings(sheet.season) if row.team.pk == team),
    }


@page
def sheet(request: HttpRequest, actor: Actor, season_id: int, team_id: int) -> HttpResponse:
    is_blank = "blank" in request.GET
    with snapshot():
        season = find_season(actor, season_id)
        filled = team_sheet(season, team_id, with_unplayed=True)
        entry = season.entries.get(team=team_id)
        context: dict[str, Any] = {
            "season": season,
            "team": filled.team,
            "is_blank": is_blank,
            "game_count": len(filled.games),
            "may_see_league": may_see_league(actor, season),
            "may_edit": not season.closed and may(actor, TEAM_EDITOR, entry),
        }
        if not season.league.sport.has_squads:
            context |= _for_gridiron(filled, is_blank)
            return render(request, "teams/templates/sheet/gridiron.html", context)
    if is_blank:
        columns = range(1, 1 + min(max(len(filled.games), FEWEST_BLANK_GAMES), GAMES_ACROSS))
        context |= {"columns": columns, "shirts": SHIRTS, "goalkeeper": GOALKEEPER}
        return render(request, "teams/templates/sheet/blank.html", context)
    by_game = [
        (game, [player.goals[i] for player in filled.squad]) for i, game in enumerate(filled.games)
    ]
    blocks = _blocks(filled)
    context |= {
        "sheet": filled,
        "blocks": blocks,
        "by_game": by_game,
        "points": _largest_type(filled, len(blocks)),
    }
    context["has_unnamed"] = bool(filled.squad and filled.unassigned_goals)
    return render(request, "teams/templates/sheet/filled.html", context)


@form_view
def edit(request: HttpRequest, actor: Actor, season_id: int, team_id: int) -> HttpResponse:
    entry = find_season(actor, season_id).entries.get(team=team_id)
    require(actor, TEAM_EDITOR, entry)
    check_is_open(entry)
    organizes = may(actor, Role.ORGANIZER, entry)
    form = bound(TeamForm, request, entry=entry, with_averages=organizes)
    back = (
        reverse("sheet", args=[season_id, team_id])
        if organizes
        else reverse("my-team", args=[team_id])
    )

    def act(data: Cleaned) -> bool:
        with league_write(actor, entry) as write:
            write.check(TEAM_EDITOR, entry)
            if changes := form.team_changes():
                change_team(write, entry.team, **changes)
            if form.squad_changes:
                set_squad(write, entry.team, entries=form.squad_changes)
            if "notes" in form.changed_data:
                set_sheet_notes(write, entry, notes=data["notes"])
        return True

    if submit(form, act):
        return redirect(back)
    return render(
        request, "teams/templates/sheet/edit.html", {"form": form, "back": back, "team": entry.team}
    )
