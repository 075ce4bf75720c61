"""A result as it is sent, and refereeing it for a fixture."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import TypedDict, cast

from config.errors import Conflict, Invalid
from games.engine.records import Conditions, Record
from games.engine.report import SIDES, Names, Report
from games.reports.conditions import game_of
from games.reports.results import Result
from games.reports.squads import Lineup
from games.rules.refereeing import is_same_game, referee_in_fixture, with_stakes_of
from games.services.scorebook import Details, check_can_be_played
from league.models import Fixture


class Extras(TypedDict, total=False):
    played_at: datetime | None
    notes: str


class TeamsChanged(Conflict):
    default_code = "teams_changed"


@dataclass
class Submission:
    record: Record
    extras: Extras = field(default_factory=Extras)
    # The ids of the home and away teams, as the sender saw them.
    teams: tuple[int, int] | None = None
    # What a keypad refereed the game under, which a later change of house rules must not alter.
    shown_conditions: Conditions | None = None
    # Who wore the shirts when it was played. By default, those who wear them now.
    lineup: Lineup | None = None
    _refereed: tuple[Conditions, Report] | None = None

    def check_fits(self, fixture: Fixture) -> None:
        check_teams(fixture, self.teams)
        check_can_be_played(fixture)

    def played_under(self, usual: Conditions) -> Conditions:
        return with_stakes_of(usual, self.shown_conditions or usual)

    def report(self, fixture: Fixture, conditions: Conditions) -> Report:
        """Call it before the lock. Under the lock it works again only if the conditions differ."""
        if self._refereed is None or self._refereed[0] != conditions:
            names = Names(fixture.home_name, fixture.away_name)
            try:
                report = referee_in_fixture(game_of(fixture.season), self.record, conditions, names)
            except Invalid as refusal:
                raise self._with_assumptions(refusal, conditions, names) from None
            self._refereed = conditions, report
        return self._refereed[1]

    def _with_assumptions(self, refusal: Invalid, conditions: Conditions, names: Names) -> Invalid:
        """A log that does not fit was most likely played with other ratings or another favorite."""
        detail, attr, code, _ = refusal.reasons[0]
        if self.record["kind"] != "gridiron_log" or "ratings" not in conditions:
            return refusal
        ratings = self.record.get("ratings", conditions["ratings"])
        favorite = self.record.get("favorite", conditions["favorite"])
        rated = " and ".join(
            "{} at offense {offense}, defense {defense:+}".format(names.team(side), **ratings[side])
            for side in SIDES
        )
        favored = f"{names.team(favorite)} as the favorite" if favorite else "no favorite"
        return Invalid(f"{detail} This assumes {rated}, with {favored}.", attr, code)

    def details(self, fixture: Fixture) -> Details:
        details = cast(Details, dict(self.extras))
        if time := details.get("played_at"):
            # In UTC, because an hour that the clocks repeat equals no time in another zone.
            details["played_at"] = fixture.season.league.local(time).astimezone(UTC)
        return details

    def is_same_as(self, stored: Result, conditions: Conditions) -> bool:
        record = self.report(stored.fixture, self.played_under(conditions)).record
        return is_same_game(record, stored.figures.record) and all(
            getattr(stored.revision, name) == value
            for name, value in self.details(stored.fixture).items()
        )


def check_teams(fixture: Fixture, seen: tuple[int, int] | None) -> None:
    if seen not in (None, (fixture.home_id, fixture.away_id)):
        detail = f"This game is now {fixture.pairing}, which is not what you saw. Nothing is saved."
        raise TeamsChanged(detail, "teams")
