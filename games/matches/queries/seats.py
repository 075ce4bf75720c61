"""Who may move for each side of a match."""

from collections.abc import Collection

from accounts.actor import Actor
from accounts.secrets import SEAT_PREFIX, digest, new_secret
from config.errors import Forbidden
from games.engine.records import Side
from games.engine.report import SIDES
from games.models import Match
from league.access import RECORDER, may, own_teams_in
from league.models import Fixture, Link, Role
from league.people.names import people_today

LAPSED = "This seat has ended: whoever started the match has lost their role or link."


def new_seat_token(starter: Actor, fixture: Fixture | None) -> str:
    """For a fixture it ends with the starter's user, guests and links, as in `.u12.p3.l7`.

    The stored digest covers that ending, so its holder cannot change it.
    """
    parts = [new_secret(SEAT_PREFIX)]
    if fixture:
        if starter.user_id:
            parts.append(f"u{starter.user_id}")
        if starter.person_id:
            parts.append(f"p{starter.person_id}")
        for link in starter.links:
            if may(Actor(links=(link,)), RECORDER, fixture):
                parts.append(f"p{link.person_id}" if link.person_id else f"l{link.id}")
    return ".".join(parts)


def _starter_now(token: str) -> Actor | None:
    """With the links that are still live. None if the token names nobody."""
    ids: dict[str, list[int]] = {"u": [], "p": [], "l": []}
    for part in token.split(".")[1:]:
        ids[part[0]].append(int(part[1:]))
    if not any(ids.values()):
        return None
    people = [pk for pk, _ in people_today(ids["p"]).values()]
    return Actor(
        user_id=next(iter(ids["u"]), None),
        person_id=next(iter(people), None),
        links=tuple(link.held for link in Link.objects.live().filter(pk__in=ids["l"])),
    )


def managed_sides(actor: Actor, match: Match) -> set[Side]:
    if not (match.fixture and actor.is_authenticated):
        return set()
    managed = own_teams_in(actor, match.fixture)
    return {side for side, team in zip(SIDES, match.teams, strict=True) if team in managed}


def _has_lapsed(side: Side, token: str, match: Match) -> bool:
    """Whether whoever started the match could no longer take this seat."""
    if not (match.fixture and match.is_playing):
        return False
    starter = _starter_now(token)
    if starter is None or may(starter, Role.SCOREKEEPER, match.fixture):
        return False
    return side not in managed_sides(starter, match)


def seats_opened_by(tokens: Collection[str], match: Match) -> dict[Side, str]:
    """Lapsed seats too, since they can still watch."""
    return {side: token for token in tokens for side in SIDES if match.seats[side] == digest(token)}


def own_sides(actor: Actor, tokens: Collection[str], match: Match) -> set[Side]:
    """By a seat's token, or as a team's manager."""
    opened = seats_opened_by(tokens, match).items()
    seated = {side for side, token in opened if not _has_lapsed(side, token, match)}
    return (seated | managed_sides(actor, match)).intersection(match.people)


def seated_sides(actor: Actor, tokens: Collection[str], match: Match) -> set[Side]:
    if sides := own_sides(actor, tokens, match):
        return sides
    if seats_opened_by(tokens, match):
        raise Forbidden(LAPSED, code="wrong_seat")
    raise Forbidden("This needs a seat in the match.", code="wrong_seat")
