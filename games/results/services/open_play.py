"""A game of an open phase, which its players add themselves."""

from typing import cast

from config.errors import Invalid
from games.models import Claim
from games.results.services.results import record_result
from games.results.services.submissions import Submission
from league.access import RECORDER, require
from league.fixtures.services.fixtures import add_fixture
from league.models import Fixture, Phase, Team
from league.writes import Write, read_again


def add_game(
    write: Write, phase: Phase, *, home: Team, away: Team, sent: Submission | None = None
) -> Fixture | Claim:
    """The fixture and its result are stored together, or neither is."""
    read_again(phase)
    write.check(RECORDER, phase.season)
    require(write.actor, RECORDER, Fixture(season=phase.season, home=home, away=away))
    if not phase.rules.is_open:
        detail = f"{phase.name} has its own fixtures. Only an open phase takes games like this."
        raise Invalid(detail, code="wrong_format")
    fixture = add_fixture(write, phase.season, {"phase": phase, "home": home, "away": away})
    outcome = record_result(write, fixture, sent=sent)[0] if sent else None
    return outcome if isinstance(outcome, Claim) else fixture


def find_or_add_game(write: Write, phase: Phase, *, home: Team, away: Team) -> Fixture:
    """For the pages, where both players may choose each other at once."""
    for game in write.season_state(phase.season_id).phase(phase.pk).state.remaining:
        if set(game.teams) == {home.pk, away.pk} and not game.has_open_claim:
            fixture = Fixture(pk=game.id)
            write.check(RECORDER, fixture)
            return fixture
    return cast(Fixture, add_game(write, phase, home=home, away=away))
