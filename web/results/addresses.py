"""The pages that record a game. Open play stores nothing until a game is saved, so their address
has either a fixture's id, or the ids of a phase and two teams.
"""

from collections.abc import Sequence

from django.urls import reverse

from accounts.actor import Actor
from games.results.services.open_play import game_not_stored
from games.results.services.revisions import check_can_be_played
from league.access import RECORDER, find_fixture, find_phase, require
from league.models import Fixture, Role
from league.writes import check_is_open


def game_url(fixture: Fixture, name: str) -> str:
    if fixture.pk:
        return reverse(name, args=[fixture.pk])
    return reverse(name, args=[fixture.phase_id, fixture.home_id, fixture.away_id])


def find_game(actor: Actor, ids: Sequence[int], to_correct: bool = False) -> Fixture:
    if len(ids) == 1:
        return find_fixture(actor, ids[0], Role.SCOREKEEPER if to_correct else RECORDER)
    phase = find_phase(actor, ids[0])
    require(actor, RECORDER, phase.season)
    check_is_open(phase)
    home, away = (phase.season.league.teams.get(pk=pk) for pk in ids[1:])
    game = game_not_stored(phase, home, away)
    require(actor, RECORDER, game)
    return game


def game_to_record(actor: Actor, ids: Sequence[int], to_correct: bool = False) -> Fixture:
    fixture = find_game(actor, ids, to_correct)
    check_can_be_played(fixture)
    return fixture
