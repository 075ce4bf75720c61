"""Links for people with no account, the managers of teams, and invitations."""

from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.actor import Actor, HeldLink
from config import limits
from league.leagues.models import League, Member, Role, VisibleQuerySet, outside_the_trash
from league.seasons.models import Season
from league.teams.models import Team

LINK_ROLES = [Role.VIEWER.value, Role.SCOREKEEPER.value]


class LinkQuerySet(VisibleQuerySet["Link"]):
    def visible_to(self, actor: Actor) -> Self:
        seasons, teams = Season.objects.visible_to(actor), Team.objects.visible_to(actor)
        return self.filter(Q(season__in=seasons) | Q(team__in=teams))

    def live(self) -> Self:
        """Those that let their holders in now."""
        in_sight = [
            Q(**{place: None}) | outside_the_trash(f"{place}__league__")
            for place in ("season", "team")
        ]
        switched_off = LinkHolder.objects.filter(user__is_active=False).values("link")
        unexpired = Q(expires_at=None) | Q(expires_at__gt=timezone.now())
        usable = self.filter(*in_sight, unexpired).exclude(pk__in=switched_off)
        return usable.exclude(picked_from__isnull=False, picked_from__in=switched_off)


class Link(models.Model):
    """It gives `role` in its season, or with no season in its team's whole league."""

    season = models.ForeignKey(Season, models.CASCADE, null=True, related_name="links")
    role = models.CharField(max_length=12, choices=Role, default=Role.SCOREKEEPER)
    # Its holder manages this team.
    team = models.ForeignKey(Team, models.CASCADE, null=True, related_name="links")
    # Whether its holder may choose a team. That makes a team link, which is revoked with this one.
    picks_team = models.BooleanField(default=False)
    picked_from = models.ForeignKey("self", models.CASCADE, null=True, related_name="picks")
    digest = models.CharField(max_length=64, unique=True)
    label = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)
    made_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    # A revoked pick is kept as expired, so that whoever holds it cannot pick again.
    expires_at = models.DateTimeField(null=True)

    objects = LinkQuerySet.as_manager()

    class Meta:
        ordering = ["id"]

    @property
    def league_id(self) -> int:
        place = self.season or self.team
        assert place
        return place.league_id

    @property
    def name(self) -> str:
        if self.label:
            return f"{self.label} (link {self.pk})"
        if self.team_id or self.picks_team:
            return f"{'Team' if self.team_id else 'Team-picking'} link {self.pk}"
        return f"{'Read-only' if self.role == Role.VIEWER else 'Scorekeeper'} link {self.pk}"

    @property
    def is_read_only(self) -> bool:
        return self.role == Role.VIEWER and not (self.team_id or self.picks_team)

    @property
    def held(self) -> HeldLink:
        league_id = self.team.league_id if self.team else None
        is_over = self.team_id and self.season and self.season.closed
        team_id = None if is_over else self.team_id
        return HeldLink(self.pk, self.season_id, self.role, team_id, league_id)


class LinkHolder(models.Model):
    """A user who made a link or opened it. The link ends if it gives more than they may have."""

    link = models.ForeignKey(Link, models.CASCADE, related_name="holders")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["link", "user"], name="one_holder_a_user")]


class Appointment(models.Model):
    """A member as a team's manager."""

    LEAGUE_PATH = "team__league__"

    member = models.ForeignKey(Member, models.CASCADE, related_name="appointments")
    team = models.ForeignKey(Team, models.CASCADE, related_name="appointments")

    objects = VisibleQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["member", "team"], name="one_appointment")]

    @property
    def league_id(self) -> int:
        return self.team.league_id


class Invitation(models.Model):
    """It is deleted when it is used, and when its maker stops being an organizer."""

    LEAGUE_PATH = "league__"

    league = models.ForeignKey(League, models.CASCADE, related_name="invitations")
    made_by = models.ForeignKey(Member, models.CASCADE, related_name="invitations")
    role = models.CharField(max_length=12, choices=Role)
    team = models.ForeignKey(Team, models.CASCADE, null=True, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    objects = VisibleQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
