"""Stepping through a finished game on the card table."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from accounts.actor import Actor
from config.database.transactions import snapshot
from games.engine import GAMES, Game
from games.engine.records import Conditions, Record
from games.engine.report import Names
from games.engine.steps import steps_of
from games.matches.queries.matches import MatchState, find_match
from games.models import MatchStatus
from games.results.queries.conditions import game_of
from games.results.queries.results import read_result
from league.access import find_fixture
from web.base import page
from web.forms.numbers import asked_number
from web.matches.card_table import ending_of, names_at, scene_of, shortened, teams_at
from web.matches.views import seat_tokens


def has_steps(record: Record) -> bool:
    return record["kind"] in ("gridiron_log", "soccer_deal")


@page
def of_fixture(request: HttpRequest, actor: Actor, fixture_id: int) -> HttpResponse:
    with snapshot():
        fixture = find_fixture(actor, fixture_id)
        result = read_result(fixture) if fixture.has_result else None
        if not (result and result.report.events):
            raise Http404
        context = {
            **_step(
                request,
                game_of(fixture.season),
                result.report.record,
                result.revision.conditions,
                result.names,
            ),
            "teams": teams_at(fixture, result.names),
            "crests_of": fixture.season,
            "way_out": reverse("game", args=[fixture_id]),
            "rules_url": reverse("how-to-play", args=[fixture.season_id]),
        }
        return render(request, "matches/templates/step.html", context)


@page
def of_match(request: HttpRequest, actor: Actor, match_id: int) -> HttpResponse:
    match = find_match(actor, match_id, seat_tokens(request))
    if match.status != MatchStatus.FINISHED:
        raise Http404
    state = MatchState(match)
    state.names = names_at(state)
    context = {
        **_step(request, GAMES[match.game], state.report.record, match.conditions, state.names),
        "teams": teams_at(match.fixture, state.names),
        "way_out": reverse("match", args=[match_id]),
        "rules_url": reverse("match-rules", args=[match_id]),
    }
    return render(request, "matches/templates/step.html", context)


def _step(
    request: HttpRequest, game: Game, record: Record, conditions: Conditions, names: Names
) -> dict[str, object]:
    if not (steps := steps_of(record)):
        raise Http404
    last = len(steps) - 1
    names = shortened(names)
    step = min(asked_number(request, "step") or 0, last)
    report = game.referee(steps[step], conditions, names, partial=step < last)
    story = game.story(report, conditions, names)
    scene = scene_of(story, conditions, names)
    ending = ending_of(report, story, conditions, names) if step == last else {}
    return scene | ending | {"game": game.name, "step": step, "last": last}
