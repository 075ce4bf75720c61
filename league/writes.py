"""A write to a league while it is under way. `games/writes.py` opens and finishes one."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import cast

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Model

from accounts.actor import Actor
from accounts.services import check_token_is_live
from config.errors import Conflict, NotFound, WrongCredentials
from league.access import InLeague, Need, may, require
from league.models import Event, EventType, League, Link, Season, Team

EventValue = int | str | bool | list[int] | None


@dataclass
class Write:
    """Every service takes one, and notes each change as an event.

    A write that notes no event is taken to have changed nothing, so cached answers stay.
    """

    actor: Actor
    # The locked row, as it was before the write.
    league: League
    events: list[Event] = field(default_factory=list)
    # What is left to do before the commit: the seasons to settle, and the teams to give a squad.
    unsettled: set[int] = field(default_factory=set)
    new_teams: list[Team] = field(default_factory=list)
    # By season id, the fixtures that are to be played after all, and may need a new time.
    playable_again: defaultdict[int, list[int]] = field(default_factory=lambda: defaultdict(list))
    # Whether stored results now read differently, because a name or the time zone has changed.
    changes_names: bool = False
    changes_time_zone: bool = False

    def check(self, role: Need, subject: InLeague, *, even_if_closed: bool = False) -> None:
        """A service's first step. Reads the subject again, now that nothing else can change it."""
        if self.league.is_deleted or self.league.is_hidden:
            raise NotFound
        read_again(subject)
        self._check_role(role, subject)
        check_is_in_sight(subject)
        check_is_open(None if even_if_closed else subject)

    def _check_role(self, role: Need, subject: InLeague) -> None:
        """A role, a token or a link may have been taken away while the request waited."""
        actor = self.actor
        held = [link.id for link in actor.links]
        live = list(Link.objects.live().filter(pk__in=held)) if held else []
        now = replace(actor, links=tuple(link.held for link in live))
        if may(now, role, subject):
            return
        check_token_is_live(actor)
        if actor.links and not now.is_authenticated:
            raise WrongCredentials("This link has been revoked.")
        require(now, role, subject)

    @property
    def next_sequence(self) -> int:
        resumed_at = (number for _, number in self.league.event_gaps)
        return max((self.league.last_event, *resumed_at)) + len(self.events) + 1

    def note(
        self,
        type: EventType,
        text: str,
        *,
        season_id: int | None = None,
        fixtures: Iterable[int] = (),
        **data: EventValue,
    ) -> None:
        data["fixtures"] = sorted(set(fixtures))
        self.events.append(
            Event(
                league=self.league,
                sequence=self.next_sequence,
                type=type,
                actor=self.actor.name,
                season_id=season_id,
                text=text,
                data=data,
            )
        )
        if season_id:
            self.unsettled.add(season_id)


def read_again(subject: InLeague) -> None:
    row = cast(Model, subject)
    rows = row._meta.default_manager.all()  # type: ignore[union-attr]
    related: Iterable[str] = getattr(row, "LOADED_WITH", ())
    try:
        row.refresh_from_db(from_queryset=rows.select_related(*related) if related else rows)
    except ObjectDoesNotExist:
        raise NotFound from None


def check_is_in_sight(subject: InLeague) -> None:
    """Its season or its team may have gone to the trash while the request waited."""
    if any(
        getattr(getattr(subject, holder, None), "is_deleted", False)
        for holder in ("season", "team")
    ):
        raise NotFound


def check_is_open(subject: InLeague | None) -> None:
    season = subject if isinstance(subject, Season) else getattr(subject, "season", None)
    if season and season.closed:
        raise Conflict(
            f"{season.name} is closed. An organizer can open it again.", code="season_closed"
        )
