"""Django finds an app's models here. Each is defined in the folder of its feature."""

from league.events.models import FOR_ORGANIZERS, Event, EventType
from league.fixtures.models import Fixture, Stage, Status
from league.leagues.models import League, Role, Visibility, VisibleQuerySet
from league.people.models import Grant, Invitation, KeptManager, Link, Manager, Person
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
    "Confirmation",
    "Entry",
    "Event",
    "EventType",
    "Fixture",
    "Grant",
    "Group",
    "Invitation",
    "KeptLogo",
    "KeptManager",
    "League",
    "Link",
    "Logo",
    "Manager",
    "Person",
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
