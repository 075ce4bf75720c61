"""A game's notes."""

from collections.abc import Collection

from config.errors import Conflict, Outdated
from games.models import Action, Match
from games.results.queries.results import read_result
from games.results.services.revisions import add_result
from games.results.services.submissions import kept_details
from league.events.wording import sentence
from league.models import EventType, Fixture, Role
from league.seasons.news import News
from league.writes import Write


def set_notes(
    write: Write, fixture: Fixture, *, notes: str, expected: Collection[int | None]
) -> None:
    """A revision that differs in nothing else. The game stays the engine's, or a match's."""
    write.check(Role.SCOREKEEPER, fixture)
    stored, state = read_result(fixture), write.season_state(fixture.season_id)
    before = stored.revision
    if notes == before.notes:
        return
    if before.number not in expected:
        raise Outdated("Someone has changed this result meanwhile. Look at it again.")
    if (game := state.game(fixture.pk)).has_open_claim or game.is_given_away:
        raise Conflict(f"{fixture.pairing} is disputed or was given away, so it takes no notes.")

    details = kept_details(stored)
    details.update({"notes": notes, "seed": before.seed, "engine_version": before.engine_version})
    text = sentence("{game} has new notes.", game=fixture.mention)
    news = News(EventType.FIXTURES_CHANGED, text, fixtures=[fixture.pk])
    add_result(
        write,
        fixture,
        write.author,
        stored.figures,
        before.conditions,
        lambda _: news,
        Action.CORRECTED,
        before.lineup,
        **details,
    )
    Match.objects.filter(fixture=fixture, revision=before.number).update(revision=fixture.revision)
