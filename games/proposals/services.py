"""What two managers agree between them: another time for their game, or that it is cancelled."""

from datetime import datetime

from django.utils import timezone

from config.errors import Conflict, Invalid, NotFound
from config.times import day_in_words
from games.models import Proposal
from games.proposals.queries import check_may_accept, may_accept, standing
from games.results.services.cancelling import cancel_game, check_can_be_cancelled
from league.access import RECORDER, own_teams_in
from league.events.wording import sentence
from league.fixtures.services.fixtures import in_utc, postpone_fixture
from league.models import EventType, Fixture
from league.state.postponing import postpone
from league.writes import Write


def propose(
    write: Write, fixture: Fixture, *, at: datetime | None = None, cancel: bool = False
) -> Proposal:
    """It replaces the game's last one. If the other side has offered the same, both have agreed."""
    write.check(RECORDER, fixture)
    state = write.to_be_changed(fixture.season_id)
    at = in_utc(state, at)
    if cancel:
        check_can_be_cancelled(state, state.game(fixture.pk))
    elif at and at < timezone.now():
        raise Invalid("That time has passed.", "at")
    else:
        postpone(state, fixture.pk, at)  # So that nobody offers what cannot be accepted.

    managed = own_teams_in(write.actor, fixture)
    team = next((pk for pk in (fixture.home_id, fixture.away_id) if pk in managed), None)
    for earlier in standing(Proposal.objects.filter(fixture=fixture)):
        if (earlier.at, earlier.cancel) == (at, cancel):
            is_agreed = earlier.team_id != team and may_accept(write.actor, earlier)
            return accept_proposal(write, earlier) if is_agreed else earlier
    Proposal.objects.filter(fixture=fixture).delete()
    proposal = Proposal.objects.create(
        fixture=fixture,
        team_id=team,
        at=at,
        cancel=cancel,
        teams=[fixture.home_id, fixture.away_id],
        revision=fixture.revision,
        was_at=fixture.scheduled_at,
    )
    _note(write, EventType.PROPOSAL_MADE, proposal, "is made")
    return proposal


def accept_proposal(write: Write, proposal: Proposal) -> Proposal:
    """A repeat changes nothing."""
    _read_again(write, proposal)
    check_may_accept(write.actor, proposal)
    if proposal.accepted:
        return proposal
    if not proposal.stands:
        detail = "This proposal no longer stands: its time has passed, or the game has changed."
        raise Conflict(detail, code="proposal_lapsed")
    proposal.accepted = True
    proposal.save(update_fields=["accepted"])
    _note(write, EventType.PROPOSAL_SETTLED, proposal, "is accepted")
    if proposal.cancel:
        cancel_game(write, proposal.fixture)
    else:
        postpone_fixture(write, proposal.fixture, to=proposal.at)
    return proposal


def drop_proposal(write: Write, proposal: Proposal) -> None:
    """Either side may."""
    _read_again(write, proposal)
    if proposal.accepted:
        raise Conflict("This proposal has been accepted. Make another.", code="proposal_accepted")
    is_own = proposal.team_id in own_teams_in(write.actor, proposal.fixture)
    _note(write, EventType.PROPOSAL_SETTLED, proposal, "is withdrawn" if is_own else "is declined")
    proposal.delete()


def _read_again(write: Write, proposal: Proposal) -> None:
    write.check(RECORDER, proposal.fixture)
    stored = Proposal.objects.filter(pk=proposal.pk).values_list("accepted", flat=True).first()
    if stored is None:
        raise NotFound("This proposal has been withdrawn or replaced.")
    proposal.accepted = stored


def _note(write: Write, type: EventType, proposal: Proposal, news: str) -> None:
    fixture, words = proposal.fixture, "A proposal to postpone {game} {news}."
    day = day_in_words(write.league.day_of(proposal.at)) if proposal.at else ""
    if proposal.cancel:
        words = "A proposal to cancel {game} {news}."
    elif day:
        words = "A proposal to play {game} on {day} {news}."
    text = sentence(words, game=fixture.mention, day=day, news=news)
    write.note(type, text, season_id=fixture.season_id, fixtures=[fixture.pk], proposal=proposal.pk)
