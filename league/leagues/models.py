"""A league, and who may see what is in it."""

import uuid
from collections.abc import Iterable
from typing import Any, Self, TypeVar

from django.apps import apps
from django.db import models
from django.db.models import Q

from accounts.actor import Actor
from config import limits
from league.leagues.rules import LeagueFacts

M = TypeVar("M", bound=models.Model)


class Visibility(models.TextChoices):
    PRIVATE = "private"
    PUBLIC = "public"


class Role(models.TextChoices):
    """Each role may do all that those before it may."""

    VIEWER = "viewer"
    SCOREKEEPER = "scorekeeper"
    ORGANIZER = "organizer"


_RANKS = {role: rank for rank, role in enumerate(Role.values)}


def role_allows(held: str | None, needed: str) -> bool:
    return held is not None and _RANKS[held] >= _RANKS[needed]


def highest_role(roles: Iterable[str]) -> str | None:
    return max(roles, key=_RANKS.__getitem__, default=None)


class VisibleQuerySet(models.QuerySet[M]):
    """Its model has a `LEAGUE_PATH`, and `in_seasons` if single seasons open it too."""

    def visible_to(self, actor: Actor) -> Self:
        model: Any = self.model
        path = model.LEAGUE_PATH
        is_opened_by_seasons = hasattr(model, "in_seasons") and not actor.needs_whole_league
        allowed = Q((f"{path}visibility", Visibility.PUBLIC))
        if actor.is_someone:
            grants = apps.get_model("league", "Grant").objects.live().held_by(actor)
            allowed |= Q((f"{path}id__in", grants.filter(season=None).values("league")))
            if is_opened_by_seasons:
                allowed |= model.in_seasons(grants.values("season"))
        if actor.link_seasons and is_opened_by_seasons:
            allowed |= model.in_seasons(actor.link_seasons)
        if actor.bot:
            allowed &= Q((f"{path}id", actor.bot.league_id))
        return self.filter(allowed, outside_the_trash(path))


def outside_the_trash(path: str) -> Q:
    """`path` leads to a league. A fixture, a season or a team on the way must be there too."""
    conditions = {}
    prefix = ""
    for step in path.split("__"):
        prefix += f"{step}__"
        if step in ("season", "team"):
            conditions[f"{prefix}is_deleted"] = False
        elif step == "fixture":
            conditions[f"{prefix}is_dormant"] = False
    conditions[f"{path}is_deleted"] = False
    conditions[f"{path}is_hidden"] = False
    return Q(**conditions)


class WithoutDeleted(models.Manager[M]):
    """The default manager of what can be in the trash. `with_deleted` has every row."""

    def get_queryset(self) -> models.QuerySet[M]:
        return super().get_queryset().filter(is_deleted=False)


VisibleManager = WithoutDeleted.from_queryset(VisibleQuerySet)


class League(LeagueFacts, models.Model):
    LEAGUE_PATH = ""

    name = models.CharField(max_length=limits.NAME_LENGTH)
    game = models.CharField(max_length=20)
    visibility = models.CharField(max_length=10, choices=Visibility, default=Visibility.PRIVATE)
    time_zone = models.CharField(max_length=64, default="UTC")
    # Keeps calendar events apart from those of every other server.
    uid = models.UUIDField(default=uuid.uuid4)
    # Every write replaces it, and cached answers are keyed by it. It is random, not counted, so
    # that no rollback or restore can bring an old one back.
    version = models.BigIntegerField(default=0)
    last_event = models.PositiveBigIntegerField(default=0)
    # A result shows names and local times, so it can change with no new revision.
    names_changed_at = models.DateTimeField(null=True)
    # The last event before it was made public. Outsiders see only later ones.
    public_since = models.PositiveBigIntegerField(default=0)
    # For each restore from a backup, the last event that it held and the number that events go on
    # from. Another copy of the league may have used the numbers between.
    event_gaps = models.JSONField(default=list)
    is_deleted = models.BooleanField(default=False)
    # While every one of its organizers has their account switched off.
    is_hidden = models.BooleanField(default=False)

    objects = VisibleManager()
    with_deleted = models.Manager()

    class Meta:
        ordering = ["id"]

    @property
    def league_id(self) -> int:
        return self.pk
