"""Django finds an app's models here. Each is defined in the folder of its feature."""

from league.events.models import FOR_ORGANIZERS, Event, EventType
from league.fixtures.models import Fixture, Stage, Status
from league.leagues.models import League, Member, Role, Visibility, VisibleQuerySet
from league.people.models import Appointment, Invitation, Link, LinkHolder
from league.phases.models import Group, Phase, PhaseStatus
from league.seasons.models import (
    Adjustment,
    Confirmation,
    Entry,
    KeptLogo,
    Policy,
    Season,
    Withdrawal,
)
from league.teams.models import Logo, Team
from league.trash.models import TrashItem

__all__ = [
    "FOR_ORGANIZERS",
    "Adjustment",
    "Appointment",
    "Confirmation",
    "Entry",
    "Event",
    "EventType",
    "Fixture",
    "Group",
    "Invitation",
    "KeptLogo",
    "League",
    "Link",
    "LinkHolder",
    "Logo",
    "Member",
    "Phase",
    "PhaseStatus",
    "Policy",
    "Role",
    "Season",
    "Stage",
    "Status",
    "Team",
    "TrashItem",
    "Visibility",
    "VisibleQuerySet",
    "Withdrawal",
]
