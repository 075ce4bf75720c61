"""Tokens for programs, each of which reaches one league."""

from django.db.models import QuerySet

from accounts.models import Token, User, live_tokens
from accounts.services import issue_token
from config import limits
from config.errors import Invalid, NotFound
from league.events.wording import sentence
from league.models import EventType, League, Role
from league.writes import Write

BOT_DAYS = 365


def bots_of(league: League) -> QuerySet[Token]:
    return live_tokens().filter(league_id=league.pk).select_related("user")


def make_bot(
    write: Write, league: League, *, name: str, role: str, days: int = BOT_DAYS
) -> tuple[str, Token]:
    """Gives its secret too. It never has more rights than its maker has at the time."""
    user = User.objects.get(pk=write.actor.account())
    write.check(Role(role), league)
    if bots_of(league).filter(user=user).count() >= limits.BOTS_IN_LEAGUE:
        raise Invalid(f"You can have at most {limits.BOTS_IN_LEAGUE} bots in a league.")
    secret, token = issue_token(user=user, days=days, name=name)
    token.league_id, token.role = league.pk, role
    token.save(update_fields=["league_id", "role"])
    news = sentence("The bot {name} joins with the {role} role.", name=name, role=role)
    write.note(EventType.BOT_CREATED, news)
    return secret, token


def revoke_bot(write: Write, league: League, *, token_id: int) -> None:
    write.check(Role.ORGANIZER, league)
    token = bots_of(league).filter(pk=token_id).first()
    if token is None:
        raise NotFound
    token.delete()
    write.note(EventType.BOT_REVOKED, sentence("The bot {name} is revoked.", name=token.name))
