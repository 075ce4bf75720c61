"""Cancelling a game of open play, which nobody was bound to play."""

from accounts.actor import Actor
from config.errors import Conflict, Invalid
from games.results.queries.claims import manages_both
from games.results.services.submissions import result_in_words
from league.access import RECORDER, may
from league.events.wording import sentence
from league.models import EventType, Fixture, Role
from league.phases.rules.state import FixtureRow
from league.seasons.changes import change_season
from league.seasons.news import News
from league.seasons.queries.loading import load_season
from league.state.season import SeasonState
from league.writes import Write


def check_can_be_cancelled(state: SeasonState, game: FixtureRow) -> None:
    phase = state.phases[game.phase].phase
    if not phase.rules.is_open:
        detail = f"{phase.name} has its own fixtures. Only a game of open play can be cancelled."
        raise Invalid(detail, "cancel", "wrong_format")
    if phase.ended:
        raise Conflict(f"{phase.name} has ended.", code="phase_ended")


def cancel_game(write: Write, fixture: Fixture) -> None:
    """A step of a write. The game goes, with its result, its claims and any match."""
    state = write.season_state(fixture.season_id)
    game = state.game(fixture.pk)
    check_can_be_cancelled(state, game)
    text = sentence("{game} is cancelled.", game=fixture.mention)
    if game.outcome:
        text = sentence("A game is cancelled: {result}.", result=result_in_words(fixture))
    given_up = game._replace(has_open_claim=False, has_paused_claim=False, has_open_match=False)
    write.seasons[fixture.season_id] = state.with_games([given_up])
    news = News(EventType.FIXTURES_DELETED, text, fixtures=[game.id])
    change_season(write, fixture.season_id, lambda state: state.without_games([game]), news)


def cancel_alone(write: Write, fixture: Fixture) -> None:
    """For whoever needs nobody's agreement."""
    write.check(RECORDER, fixture)
    if needs_agreement_to_cancel(write.actor, fixture):
        raise Conflict("This game has been played meanwhile, so your opponent has to agree.")
    cancel_game(write, fixture)


def needs_agreement_to_cancel(actor: Actor, fixture: Fixture) -> bool:
    if may(actor, Role.SCOREKEEPER, fixture) or manages_both(actor, fixture):
        return False
    return load_season(fixture.season).game(fixture.pk).was_played
