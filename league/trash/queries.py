from django.db.models import Q, QuerySet

from accounts.actor import Actor
from config.errors import NotFound
from league.models import Grant, Role, TrashItem


def trash_of(actor: Actor) -> QuerySet[TrashItem]:
    """Of the leagues that the actor organizes. A deleted league stands for all that is in it."""
    organized = Grant.objects.held_by(actor).filter(role=Role.ORGANIZER).values("league")
    if actor.bot and actor.bot.role != Role.ORGANIZER:
        return TrashItem.objects.none()
    items = TrashItem.objects.filter(
        league__in=organized, league__is_hidden=False, is_erasing=False
    )
    is_at_the_top = Q(league__is_deleted=False) | Q(season=None, team=None)
    return items.filter(is_at_the_top).select_related("league", "season", "team")


def find_in_trash(actor: Actor, pk: int) -> TrashItem:
    if item := trash_of(actor).filter(pk=pk).first():
        return item
    raise NotFound
