"""The people of a league, what each may do, and the ways in."""

from collections.abc import Collection
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Exists, OuterRef, Prefetch, Q, Subquery, Value
from django.db.models.functions import Coalesce, NullIf
from django.utils import timezone

from accounts.actor import Actor, HeldLink
from config import limits
from league.events.wording import Wording, a_person, for_programs, sentence
from league.leagues.models import League, Role, VisibleQuerySet, highest_role, outside_the_trash
from league.seasons.models import Entry, Season
from league.teams.models import Team

GUEST_ROLES = [Role.VIEWER.value, Role.SCOREKEEPER.value]
NAMELESS_GUEST = "A guest"


def _unexpired() -> Q:
    return Q(expires_at=None) | Q(expires_at__gt=timezone.now())


class PersonQuerySet(VisibleQuerySet["Person"]):
    def present(self) -> Self:
        """Someone who has left keeps their row, since histories name them."""
        return self.filter(Exists(Grant.objects.live().filter(person=OuterRef("pk"))))

    def members(self) -> Self:
        """Those who have an account, and read the whole league."""
        whole = Grant.objects.live().filter(person=OuterRef("pk"), season=None)
        return self.filter(Exists(whole), user__isnull=False)

    def organizers(self) -> Self:
        return self.filter(grants__role=Role.ORGANIZER)

    def with_names(self) -> Self:
        """Adds `shown_name`. Until a guest gives a name, their team's or their link's stands in."""
        teams = Manager.objects.filter(person=OuterRef("pk"), team__is_deleted=False)
        labelled = Grant.objects.filter(person=OuterRef("pk"), link__label__gt="")
        return self.annotate(
            shown_name=Coalesce(
                NullIf("name", Value("")),
                "user__username",
                Subquery(teams.values("team__name")[:1]),
                Subquery(labelled.values("link__label")[:1]),
                Value(NAMELESS_GUEST),
            )
        )

    def described(self) -> Self:
        """With all that the properties of `Person` need, in three queries."""
        grants = Grant.objects.live().select_related("season")
        managing = Manager.objects.filter(team__is_deleted=False).select_related("team")
        return (
            self.with_names()
            .select_related("user")
            .prefetch_related(
                Prefetch("grants", grants, "live_grants"),
                Prefetch("managing", managing, "live_managing"),
            )
        )


class Person(models.Model):
    """Someone in a league. A guest is a person with no account."""

    LEAGUE_PATH = "league__"

    league = models.ForeignKey(League, models.CASCADE, related_name="people")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    # Empty until they give one. It is never a copy of a login name.
    name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    # What another program knows them by, such as their id in a chat.
    external_id = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    # For a guest who logged in to an account that the league had already: that account's person.
    merged_into = models.ForeignKey("self", models.SET_NULL, null=True, related_name="merged")
    # Raising it ends the addresses of their calendar.
    calendar_number = models.PositiveIntegerField(default=0)

    objects = PersonQuerySet.as_manager()

    # From `PersonQuerySet.described`.
    shown_name: str
    live_grants: list["Grant"]
    live_managing: list["Manager"]

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["league", "user"], name="one_role_a_user")]

    @staticmethod
    def in_seasons(seasons: Collection[int]) -> Q:
        came_in = Grant.objects.filter(season__in=seasons).values("person")
        playing = Manager.objects.filter(team__entries__season__in=seasons).values("person")
        played = KeptManager.objects.filter(entry__season__in=seasons).values("person")
        return Q(pk__in=came_in) | Q(pk__in=playing) | Q(pk__in=played)

    @property
    def mention(self) -> Wording:
        return a_person(self.pk)

    @property
    def is_guest(self) -> bool:
        return self.user_id is None

    @property
    def username(self) -> str | None:
        return self.user.username if self.user else None

    @property
    def league_role(self) -> str | None:
        """None for someone who reads only some seasons."""
        return highest_role(grant.role for grant in self.live_grants if not grant.season_id)

    @property
    def role(self) -> str | None:
        """In the whole league, or else in their seasons."""
        return self.league_role or highest_role(grant.role for grant in self.live_grants)

    @property
    def seasons(self) -> list[Season] | None:
        """None for someone who reads them all."""
        return None if self.league_role else _seasons_of(self.live_grants)

    @property
    def keeps_score_in(self) -> list[Season]:
        """The single seasons in which they are a scorekeeper."""
        return _seasons_of([grant for grant in self.live_grants if grant.role == Role.SCOREKEEPER])

    @property
    def teams(self) -> list[Team]:
        return [manager.team for manager in self.live_managing]


def _seasons_of(grants: Collection["Grant"]) -> list[Season]:
    return sorted({grant.season for grant in grants if grant.season}, key=lambda season: season.pk)


class GrantQuerySet(models.QuerySet["Grant"]):
    def live(self) -> Self:
        return self.filter(_unexpired(), ~Q(season__is_deleted=True), ~Q(team__is_deleted=True))

    def held_by(self, actor: Actor) -> Self:
        """It asks again for the actor's tokens, which may have ended since the request came."""
        if actor.bot and actor.person_id:
            sender = self.model._default_manager.filter(
                league=actor.bot.league_id, role=Role.ORGANIZER, person__user__tokens=actor.token_id
            )
            return self.held_by(Actor(person_id=actor.person_id)).filter(Exists(sender))
        holder = Q(pk__in=[])
        if actor.token_id:
            holder |= Q(person__user__tokens=actor.token_id)
        elif actor.user_id:
            holder |= Q(person__user=actor.user_id, person__user__is_active=True)
        if tokens := [link.id for link in actor.links if link.person_id]:
            holder |= Q(person__tokens__in=tokens)
        if actor.person_id:
            holder |= Q(person=actor.person_id) & ~Q(person__user__is_active=False)
        if actor.bot:
            holder &= Q(league=actor.bot.league_id)
        return self.filter(holder)


class Grant(models.Model):
    """A person's role in one season, or with no season in the whole league. The highest counts."""

    league = models.ForeignKey(League, models.CASCADE, related_name="grants")
    person = models.ForeignKey(Person, models.CASCADE, related_name="grants")
    season = models.ForeignKey(Season, models.CASCADE, null=True, related_name="grants")
    role = models.CharField(max_length=12, choices=Role)
    # The link that they came by. Revoking it takes this away.
    link = models.ForeignKey("Link", models.SET_NULL, null=True, related_name="grants")
    # The organizer who gave it, or who made that link.
    given_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    # It lasts only as long as its link was to, and as the team of a team link does.
    expires_at = models.DateTimeField(null=True)
    team = models.ForeignKey(Team, models.CASCADE, null=True, related_name="+")

    objects = GrantQuerySet.as_manager()

    class Meta:
        ordering = ["id"]


class Manager(models.Model):
    """A person manages a team in each season that they read."""

    LEAGUE_PATH = "team__league__"

    person = models.ForeignKey(Person, models.CASCADE, related_name="managing")
    team = models.ForeignKey(Team, models.CASCADE, related_name="managers")
    # The link by which they took the team. Revoking it frees the team.
    link = models.ForeignKey("Link", models.SET_NULL, null=True, related_name="managers")

    objects = VisibleQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["person", "team"], name="one_manager_row")]

    @property
    def league_id(self) -> int:
        return self.team.league_id


class KeptManager(models.Model):
    """Who managed a team in a season that keeps its teams as they were."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="kept_managers")
    person = models.ForeignKey(Person, models.CASCADE, related_name="past_entries")


class LinkQuerySet(VisibleQuerySet["Link"]):
    def visible_to(self, actor: Actor) -> Self:
        return super().visible_to(actor).in_sight()

    def in_sight(self) -> Self:
        """Closed ones too. A guest's token lasts as long as they read something."""
        reads_something = Exists(Grant.objects.live().filter(person=OuterRef("person")))
        opens_a_season = Q(person=None, season__is_deleted=False)
        return self.filter(outside_the_trash("league__"), opens_a_season | reads_something)

    def unexpired(self) -> Self:
        return self.in_sight().filter(_unexpired())

    def live(self) -> Self:
        """Those that still serve a browser that holds them. Readers do not become people."""
        is_read_only = Q(role=Role.VIEWER, picks_team=False)
        return self.unexpired().filter(Q(open=True) | Q(person__isnull=False) | is_read_only)


class Link(models.Model):
    """A secret. With no person it is a way in to a season, and with one it is a guest's token."""

    LEAGUE_PATH = "league__"

    league = models.ForeignKey(League, models.CASCADE, related_name="links")
    person = models.ForeignKey(Person, models.CASCADE, null=True, related_name="tokens")
    # A guest's token gives what the guest has. These say only what it was made for.
    season = models.ForeignKey(Season, models.SET_NULL, null=True, related_name="links")
    team = models.ForeignKey(Team, models.SET_NULL, null=True, related_name="links")
    role = models.CharField(max_length=12, choices=Role, default=Role.SCOREKEEPER)
    # Whether whoever comes in by it may choose a team.
    picks_team = models.BooleanField(default=False)
    # Whether anyone else may still come in by it.
    open = models.BooleanField(default=True)
    digest = models.CharField(max_length=64, unique=True)
    label = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)
    made_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    expires_at = models.DateTimeField(null=True)

    objects = LinkQuerySet.as_manager()

    class Meta:
        ordering = ["id"]

    @staticmethod
    def in_seasons(seasons: Collection[int]) -> Q:
        return Q(season__in=seasons)

    @property
    def name(self) -> str:
        if self.label:
            return self.label
        if self.picks_team:
            return "Team-picking link"
        return "Read-only link" if self.role == Role.VIEWER else "Scorekeeper link"

    @property
    def mention(self) -> Wording:
        if self.person_id:
            return sentence("A code for {guest}", guest=a_person(self.person_id))
        number = f" (link {self.pk})" if self.label else f" {self.pk}"
        return sentence("{name}{number}", name=self.name, number=for_programs(number))

    @property
    def label_or_guest(self) -> str:
        return self.person.name if self.person else self.label

    @property
    def is_read_only(self) -> bool:
        return self.role == Role.VIEWER and not (self.person_id or self.picks_team)

    @property
    def held(self) -> HeldLink:
        season_id = None if self.person_id else self.season_id
        return HeldLink(self.pk, self.league_id, self.person_id, season_id)


class Invitation(models.Model):
    """It is deleted when it is used, and when its maker stops being an organizer."""

    LEAGUE_PATH = "league__"

    league = models.ForeignKey(League, models.CASCADE, related_name="invitations")
    made_by = models.ForeignKey(Person, models.CASCADE, related_name="invitations")
    role = models.CharField(max_length=12, choices=Role)
    team = models.ForeignKey(Team, models.CASCADE, null=True, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    objects = VisibleQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
