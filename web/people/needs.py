"""What needs me: a result or a time to agree to, a dispute, a team with no manager, my games."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from accounts.actor import Actor
from config.cache import cached
from games.models import OPEN_STATES, Claim, ClaimState, Proposal
from games.proposals.queries import is_the_opponent, standing
from games.results.queries.claims import is_own
from league.access import RECORDER, managed_teams, may, own_teams_in, visible
from league.leagues.models import outside_the_trash
from league.models import Fixture, Grant, League, Role, Status, Team
from league.people.rights import rights_in
from league.people.services.accounts import guests_held_by
from league.seasons.queries.loading import load_season
from web.templatetags.cardleague import briefly_when

NEEDS_OF_A_KIND = 10
GAMES_LOOKED_AT = 50
# The id and the version of each of their leagues.
Versions = list[tuple[int, int]]


class Need(NamedTuple):
    text: str
    url: str
    # Whether something waits for them. A next game does not.
    is_urgent: bool = True
    is_next_game: bool = False


def needs_of(actor: Actor) -> list[Need]:
    """In all their leagues."""
    if not actor.is_someone:
        return []
    theirs = Q(pk__in=[link.league_id for link in actor.links if link.person_id])
    if actor.user_id:
        theirs |= Q(pk__in=Grant.objects.live().held_by(actor).values("league"))
    versions = list(League.objects.filter(theirs).values_list("pk", "version"))
    if not versions:
        return []
    hour = timezone.now().replace(minute=0, second=0, microsecond=0)  # Games fall overdue.
    return cached(
        ("needs", versions, actor.user_id, actor.links, hour), lambda: list(_needs(actor, versions))
    )


def _is_any_among(rows: QuerySet[Claim] | QuerySet[Proposal], versions: Versions) -> bool:
    """Asked once for everyone in these leagues. Most nights it saves each phone a costly query."""
    in_them = {"fixture__season__league__in": [pk for pk, _ in versions]}
    return cached(("any", rows.model.__name__, versions), lambda: rows.filter(**in_them).exists())


def _teams_of(actor: Actor, versions: Versions) -> Collection[int]:
    """Someone with one league has had their rights there read for the page already."""
    if len(versions) == 1:
        return rights_in(actor, versions[0][0]).teams_in_play
    return list(managed_teams(actor).values_list("pk", flat=True))


def _needs(actor: Actor, versions: Versions) -> Iterator[Need]:
    teams = _teams_of(actor, versions)
    if _is_any_among(Claim.objects.filter(state__in=OPEN_STATES), versions):
        yield from _claims(actor, teams)
    if teams and _is_any_among(Proposal.objects.all(), versions):
        yield from _proposals(actor, teams)
    if actor.user_id:
        yield from _teams_with_no_manager(actor)
    if actor.user_id and actor.links:
        for guest in guests_held_by(actor):
            text = f"This phone is also {guest.shown_name}. Is that you?"
            yield Need(text, reverse("person", args=[guest.pk]))
    for game in _next_and_overdue(actor, teams):
        label = "Overdue" if game.is_overdue else "Next"
        text = " · ".join(filter(None, [f"{label}: {game.pairing}", briefly_when(game)]))
        url = reverse("game", args=[game.pk])
        yield Need(text, url, is_urgent=False, is_next_game=not game.is_overdue)


def _claims(actor: Actor, teams: Collection[int]) -> Iterator[Need]:
    keeps_score = Grant.objects.live().held_by(actor).exclude(role=Role.VIEWER)
    may_settle = Q(fixture__season__in=keeps_score.values("season")) | Q(
        fixture__season__league__in=keeps_score.filter(season=None).values("league")
    )
    concern_them = Q(fixture__home__in=teams) | Q(fixture__away__in=teams)
    concern_them |= Q(state=ClaimState.DISPUTED) & may_settle
    waiting = Claim.objects.filter(
        concern_them, state__in=OPEN_STATES, fixture__season__closed=False
    ).exclude(state=ClaimState.PENDING, team__in=teams)  # Their own would crowd out the rest.
    claims = visible(waiting, actor).select_related("fixture__season").order_by("state", "pk")
    seen = set()
    for claim in claims[:NEEDS_OF_A_KIND]:
        fixture, url = claim.fixture, reverse("game", args=[claim.fixture_id])
        if fixture.pk in seen or not may(actor, RECORDER, fixture):
            continue
        seen.add(fixture.pk)
        if claim.state == ClaimState.DISPUTED:
            yield Need(f"{fixture.pairing} is disputed", url)
        elif own_teams_in(actor, fixture) and not is_own(actor, claim):
            score = f"{claim.figures['home']['score']}–{claim.figures['away']['score']}"
            yield Need(f"Confirm {fixture.home_name} {score} {fixture.away_name}", url)


def _proposals(actor: Actor, teams: Collection[int]) -> Iterator[Need]:
    theirs = Proposal.objects.filter(Q(fixture__home__in=teams) | Q(fixture__away__in=teams))
    for proposal in standing(visible(theirs, actor))[:NEEDS_OF_A_KIND]:
        if is_the_opponent(actor, proposal):
            question = "Take back {}?" if proposal.cancel else "A new date for {}?"
            url = reverse("game", args=[proposal.fixture_id])
            yield Need(question.format(proposal.fixture.pairing), url)


def _teams_with_no_manager(actor: Actor) -> Iterator[Need]:
    organized = Grant.objects.held_by(actor).filter(role=Role.ORGANIZER).values("league")
    teams = Team.objects.filter(
        league__in=organized,
        league__is_deleted=False,
        has_lost_its_manager=True,
        entries__season__closed=False,
        entries__season__is_deleted=False,
    )
    for team in teams.distinct()[:NEEDS_OF_A_KIND]:
        url = f"{reverse('people', args=[team.league_id])}#free-teams"
        yield Need(f"{team.name} have lost their manager", url)


def next_game(actor: Actor, team_ids: Collection[int]) -> Fixture | None:
    return next(iter(_next_and_overdue(actor, team_ids)), None)


def _next_and_overdue(actor: Actor, team_ids: Collection[int]) -> list[Fixture]:
    """The next game, and then the earliest that is overdue, as far as there are such."""
    if not team_ids:
        return []
    unplayed = Fixture.objects.filter(
        outside_the_trash(Fixture.LEAGUE_PATH),
        Fixture.involving(*team_ids),
        status=Status.SCHEDULED,
        season__closed=False,
    )
    soonest = unplayed.select_related("season__league").order_by(*Fixture.soonest_first())
    overdue: list[Fixture] = []
    for fixture in soonest[:GAMES_LOOKED_AT].iterator():
        if not own_teams_in(actor, fixture):  # They may not be in that season.
            continue
        game = load_season(fixture.season).games.get(fixture.pk)
        is_due = game and game.is_playable and not (game.is_postponed or game.is_claimed_or_in_play)
        if not is_due:
            continue
        if not fixture.is_overdue:
            return [fixture, *overdue[:1]]
        overdue.append(fixture)
    return overdue[:1]
