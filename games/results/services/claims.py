"""Decides whether a submitted result is stored or becomes a claim, and handles claims."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from django.db.models import Q

from accounts.actor import Actor
from config.errors import Conflict, Forbidden
from games.engine.records import Conditions
from games.engine.report import Report
from games.models import OPEN_STATES, Claim, ClaimState
from games.results.queries.claims import (
    adds_detail,
    agree,
    claimed_report,
    is_own,
    manages_both,
    may_answer,
)
from games.results.queries.conditions import conditions_of
from games.results.queries.lineups import lineup_of, wearers_in
from games.results.queries.results import Result, read_result
from games.results.rules.figures import figures_of
from games.results.rules.refereeing import is_same_game
from games.results.services.submissions import Extras, Submission, enter_result
from league.access import RECORDER, may, own_teams_in
from league.events.wording import sentence
from league.models import Confirmation, EventType, Fixture, Role, Status
from league.writes import Write


def submit_result(
    write: Write, fixture: Fixture, sent: Submission, may_overrule: bool = True
) -> Result | Claim:
    """A step of a write. It becomes the result, confirms a claim that agrees, or is a claim itself.

    A scorekeeper settles a dispute by it. With `may_overrule`, one who plays for neither team also
    overrules a claim that is only pending.
    """
    actor = write.actor
    stored = read_result(fixture) if fixture.has_result else None
    state = write.season_state(fixture.season_id)
    usual = stored.kept_conditions if stored else conditions_of(fixture, state)
    conditions = sent.played_under(usual)
    report = sent.referee(fixture, conditions)
    open_claims = _open_claims_of(fixture) if state.game(fixture.pk).has_open_claim else []
    is_scorekeeper = may(actor, Role.SCOREKEEPER, fixture)
    has_both_teams = not is_scorekeeper and manages_both(actor, fixture)
    ours = [claim for claim in open_claims if is_own(actor, claim)]
    theirs = [claim for claim in open_claims if claim not in ours]
    if stored and agree(stored.figures, report):
        _close(write, ours, ClaimState.REPLACED)
        if adds_detail(report, stored.figures):
            return enter_result(write, fixture, sent, write.author)
        return stored

    if is_scorekeeper:
        confirmable = open_claims
    elif stored:
        confirmable = [claim for claim in theirs if may_answer(actor, claim)]
    elif has_both_teams:
        confirmable = open_claims
    else:
        confirmable = theirs
    for claim in confirmable:
        if agree(claimed_report(claim), report):
            return _confirm(write, claim, fixture, sent, report)

    if is_scorekeeper:
        is_unopposed = not stored and all(claim.state == ClaimState.DISPUTED for claim in theirs)
        counts_at_once = is_unopposed or (may_overrule and not own_teams_in(actor, fixture))
    elif has_both_teams:
        counts_at_once = not (stored or theirs)
    else:
        # The engine confirms nothing.
        opponents = {fixture.home_id, fixture.away_id} - own_teams_in(actor, fixture)
        has_an_opponent = state.engine_teams.isdisjoint(opponents)
        needs_confirming = has_an_opponent and fixture.season.confirmation == Confirmation.OPPONENT
        counts_at_once = not (stored or open_claims or needs_confirming)
    if not counts_at_once:
        return _make_claim(write, fixture, sent, report, conditions, ours, theirs)
    if open_claims:
        sent = _dated_by(open_claims[0], write, fixture, sent)
    _close(write, open_claims, ClaimState.REPLACED)
    return enter_result(write, fixture, sent, write.author)


def _dated_by(claim: Claim, write: Write, fixture: Fixture, sent: Submission) -> Submission:
    """A game of open play was played when it was claimed, however much later that is settled."""
    state = write.season_state(fixture.season_id)
    if fixture.time or not state.is_open_play(state.games[fixture.pk]):
        return sent
    return replace(sent, extras=Extras(played_at=claim.played_at or claim.made_at) | sent.extras)


def correct_and_settle_claims(write: Write, stored: Result, sent: Submission) -> Result:
    """A step of a write. A scorekeeper's correction ends any dispute, even with no change."""
    fixture = stored.fixture
    conditions = sent.played_under(stored.kept_conditions)
    report = sent.referee(fixture, conditions)
    open_claims = _open_claims_of(fixture)
    for claim in open_claims:
        if agree(claimed_report(claim), report):
            return _confirm(write, claim, fixture, sent, report)
    _close(write, open_claims, ClaimState.REPLACED)
    if sent.is_same_as(stored, conditions):
        return stored
    return enter_result(write, fixture, sent, write.author)


def _open_claims_of(fixture: Fixture) -> list[Claim]:
    return list(fixture.claims.filter(state__in=OPEN_STATES))


def _says_as_much(claim: Claim, report: Report) -> bool:
    """Whether the claim is this same game, or agrees with it and has more detail."""
    claimed = claimed_report(claim)
    if is_same_game(claim.record, report.record):
        return True
    return agree(claimed, report) and adds_detail(claimed, report)


def _make_claim(
    write: Write,
    fixture: Fixture,
    sent: Submission,
    report: Report,
    conditions: Conditions,
    ours: Sequence[Claim],
    theirs: Sequence[Claim],
) -> Claim:
    actor = write.actor
    details = sent.details(fixture)
    played_at = details.get("played_at")
    notes = details.get("notes", "")
    for claim in ours:
        if (claim.played_at, claim.notes) == (played_at, notes) and _says_as_much(claim, report):
            return claim
    repeats_a_disputed_claim = any(
        claim.state == ClaimState.DISPUTED and agree(claimed_report(claim), report)
        for claim in ours
    )
    is_disputed = fixture.has_result or bool(theirs) or repeats_a_disputed_claim
    _set_state(ours, ClaimState.REPLACED)
    _set_state(theirs, ClaimState.DISPUTED)
    teams = (fixture.home_id, fixture.away_id)
    managed_teams = own_teams_in(actor, fixture)
    claim = fixture.claims.create(
        team_id=next((team for team in teams if team in managed_teams), None),
        teams=list(teams),
        state=ClaimState.DISPUTED if is_disputed else ClaimState.PENDING,
        made_by=write.author,
        record=report.record,
        figures=figures_of(report),
        conditions=conditions,
        lineup=lineup_of(wearers_in(fixture, played_at)),
        played_at=played_at,
        notes=notes,
    )
    if is_disputed:
        _note(write, EventType.CLAIM_DISPUTED, claim, "is disputed")
    else:
        _note(write, EventType.CLAIM_MADE, claim, "waits for confirmation")
    return claim


def _confirm(
    write: Write,
    claim: Claim,
    fixture: Fixture,
    sent: Submission | None = None,
    report: Report | None = None,
) -> Result:
    """`sent` agrees with the claim. If only one has cards or scorers, that one is stored."""
    agreed = _submission(claim)
    if sent and report:
        agreed = replace(agreed, extras=sent.extras | agreed.extras)
        if adds_detail(report, claimed_report(claim)):
            agreed = replace(sent, extras=_extras(claim) | sent.extras, lineup=claim.lineup)
    agreed = _dated_by(claim, write, fixture, agreed)
    agreed.check_fits(fixture)
    made_by = claim.made_by
    if write.author != claim.made_by:
        made_by = sentence("{maker}, confirmed by {other}", maker=made_by, other=write.author)
    result = enter_result(write, fixture, agreed, made_by)
    for other in _open_claims_of(fixture):
        stands = agree(claimed_report(other), result.figures)
        _close(write, [other], ClaimState.CONFIRMED if stands else ClaimState.REPLACED)
    claim.state = ClaimState.CONFIRMED
    return result


def confirm_claim(write: Write, claim: Claim) -> Claim:
    """A repeat changes nothing."""
    fixture = claim.fixture
    write.check(RECORDER, fixture)
    if _check_can_change_to(write.actor, claim, fixture, ClaimState.CONFIRMED):
        _confirm(write, claim, fixture)
    return claim


def dispute_claim(write: Write, claim: Claim) -> Claim:
    """A repeat changes nothing."""
    fixture = claim.fixture
    write.check(RECORDER, fixture)
    if _check_can_change_to(write.actor, claim, fixture, ClaimState.DISPUTED):
        _set_state([claim], ClaimState.DISPUTED)
        _note(write, EventType.CLAIM_DISPUTED, claim, "is disputed")
    return claim


def reject_claim(write: Write, claim: Claim) -> Claim:
    """The fixture keeps its result, or is to be played again. A repeat changes nothing."""
    write.check(Role.SCOREKEEPER, claim.fixture)
    claim.refresh_from_db()
    if claim.state == ClaimState.CONFIRMED:
        raise Conflict(_WHY_NOT[claim.state], code="claim_confirmed")
    if claim.is_open or claim.resumes_as:
        claim.resumes_as = ""
        _close(write, [claim], ClaimState.REPLACED)
    return claim


def withdraw_claim(write: Write, claim: Claim) -> Claim:
    """By whoever made it. The other side's claim then waits for them. A repeat changes nothing."""
    fixture = claim.fixture
    write.check(RECORDER, fixture)
    claim.refresh_from_db()
    claim.fixture = fixture
    if not is_own(write.actor, claim):
        raise Forbidden("Only whoever entered a result can withdraw it.")
    if claim.state == ClaimState.CONFIRMED:
        raise Conflict(_WHY_NOT[claim.state], code="claim_confirmed")
    if not (claim.is_open or claim.resumes_as):
        return claim
    claim.resumes_as = ""
    _set_state([claim], ClaimState.REPLACED)
    _note(write, EventType.CLAIM_SETTLED, claim, "is withdrawn")
    others = _open_claims_of(fixture)
    if len(others) == 1 and not fixture.has_result:
        _set_state(others, ClaimState.PENDING)
        _note(write, EventType.CLAIM_MADE, others[0], "waits for confirmation")
    return claim


def _check_can_change_to(actor: Actor, claim: Claim, fixture: Fixture, wanted: ClaimState) -> bool:
    """Reads the claim again. False if it is in that state already."""
    claim.refresh_from_db()
    claim.fixture = fixture
    needs_nobody = may(actor, Role.SCOREKEEPER, fixture) or manages_both(actor, fixture)
    if is_own(actor, claim) and not needs_nobody:
        raise Forbidden("This is your own claim. Your opponent or a scorekeeper answers it.")
    if claim.state == wanted:
        return False
    if not (claim.is_open and may_answer(actor, claim)):
        raise Conflict(_WHY_NOT[claim.state], code=f"claim_{claim.state}")
    return True


_WHY_NOT: dict[str, str] = {
    ClaimState.CONFIRMED: "This claim is the result already. A scorekeeper can correct it.",
    ClaimState.DISPUTED: "Someone else is in this dispute, so a scorekeeper settles it.",
    ClaimState.REPLACED: "This claim no longer stands: it was replaced, or the game has changed.",
}


def settle_claims(write: Write, **signal: object) -> None:
    """As a write ends, brings each claim into step with its fixture."""
    claimed = [
        game.id
        for pk in sorted(write.changed_seasons & write.seasons.keys())
        for game in write.seasons[pk].fixtures
        if game.has_open_claim or game.has_paused_claim
    ]
    live = Claim.objects.filter(
        Q(state__in=OPEN_STATES) | Q(resumes_as__gt=""), fixture__in=claimed
    )
    for pk in list(live.values_list("pk", flat=True)):
        # Read one by one, since confirming a claim closes its rivals.
        if claim := live.select_related("fixture__season__league").filter(pk=pk).first():
            _settle(write, claim, claim.fixture)


def _settle(write: Write, claim: Claim, fixture: Fixture) -> None:
    if claim.teams != [fixture.home_id, fixture.away_id] or fixture.waits_for_first_leg:
        return
    if fixture.status == Status.VOID or fixture.is_given_away:
        if claim.is_open:
            claim.resumes_as = claim.state
            _close(write, [claim], ClaimState.REPLACED)
        return
    if not claim.is_open:
        state = ClaimState(claim.resumes_as)
        claim.resumes_as = ""
        _set_state([claim], state)
        _note(write, EventType.CLAIM_MADE, claim, "stands again")
    if fixture.has_result:
        _compare_with_stored_result(write, claim, read_result(fixture))


def _compare_with_stored_result(write: Write, claim: Claim, stored: Result) -> None:
    """For a result that came by another way, such as an import."""
    claimed = claimed_report(claim)
    if agree(claimed, stored.figures):
        if adds_detail(claimed, stored.figures):
            _confirm(write, claim, stored.fixture)
        else:
            _close(write, [claim], ClaimState.CONFIRMED)
    elif claim.state == ClaimState.PENDING:
        _set_state([claim], ClaimState.DISPUTED)
        _note(write, EventType.CLAIM_DISPUTED, claim, "is disputed")


def _close(write: Write, claims: Sequence[Claim], state: ClaimState) -> None:
    _set_state(claims, state)
    for claim in claims:
        _note(write, EventType.CLAIM_SETTLED, claim, f"is {state}")


def _set_state(claims: Sequence[Claim], state: ClaimState) -> None:
    for claim in claims:
        claim.state = state
        claim.save(update_fields=["state", "resumes_as"])


def _extras(claim: Claim) -> Extras:
    given = {"played_at": claim.played_at, "notes": claim.notes}
    return cast(Extras, {name: value for name, value in given.items() if value})


def _submission(claim: Claim) -> Submission:
    home, away = claim.teams
    return Submission(claim.record, _extras(claim), (home, away), claim.conditions, claim.lineup)


def _note(write: Write, type: EventType, claim: Claim, news: str) -> None:
    fixture = claim.fixture
    report = claimed_report(claim)
    text = sentence(
        "The claim of {score} in {game} {news}.",
        score=f"{report.home.score}–{report.away.score}",
        game=fixture.mention,
        news=news,
    )
    write.note(type, text, season_id=fixture.season_id, fixtures=[fixture.pk], claim=claim.pk)
