"""A result as it is sent: refereeing it, storing it and noting its event."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from typing import TypedDict, cast

from config.errors import Conflict, Invalid
from games.engine.records import Conditions, Record
from games.engine.report import SIDES, Names, Report
from games.models import Action
from games.results.queries.conditions import conditions_of, game_of
from games.results.queries.lineups import Lineup
from games.results.queries.results import Result, read_result
from games.results.rules.refereeing import is_same_game, referee_in_fixture, with_stakes_of
from games.results.services.revisions import Details, add_result, check_can_be_played
from league.events.wording import Wording, a_team, sentence
from league.models import EventType, Fixture
from league.seasons.news import News, goes_top
from league.state.difference import Changes
from league.writes import Write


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
    # Who wore the shirts when it was played. By default, the squads then.
    lineup: Lineup | None = None

    def check_fits(self, fixture: Fixture) -> None:
        check_teams(fixture, self.teams)
        check_can_be_played(fixture)

    def played_under(self, usual: Conditions) -> Conditions:
        return with_stakes_of(usual, self.shown_conditions or usual)

    def referee(self, fixture: Fixture, conditions: Conditions) -> Report:
        names = Names(fixture.home_name, fixture.away_name)
        try:
            return referee_in_fixture(game_of(fixture.season), self.record, conditions, names)
        except Invalid as refusal:
            raise self._with_assumptions(refusal, conditions, names) from None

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
            # In UTC: Python never equates a time in the repeated hour with one in another zone.
            details["played_at"] = fixture.season.league.local(time).astimezone(UTC)
        return details

    def is_same_as(self, stored: Result, conditions: Conditions) -> bool:
        record = self.referee(stored.fixture, self.played_under(conditions)).record
        return is_same_game(record, stored.figures.record) and all(
            getattr(stored.revision, name) == value
            for name, value in self.details(stored.fixture).items()
        )


def check_teams(fixture: Fixture, seen: tuple[int, int] | None) -> None:
    if seen not in (None, (fixture.home_id, fixture.away_id)):
        detail = f"This game is now {fixture.pairing}, which is not what you saw. Nothing is saved."
        raise TeamsChanged(detail, "teams")


def enter_result(write: Write, fixture: Fixture, sent: Submission, made_by: Wording) -> Result:
    """If the fixture has a result, this corrects it, and keeps whatever `sent` leaves out."""
    write.seasons_played_in.add(fixture.season_id)
    if fixture.has_result:
        return _correct(write, read_result(fixture), sent, made_by)
    conditions = sent.played_under(conditions_of(fixture, write.season_state(fixture.season_id)))
    report = sent.referee(fixture, conditions)
    news = partial(result_news, EventType.RESULT_RECORDED, fixture, "")
    details = sent.details(fixture)
    return add_result(
        write, fixture, made_by, report, conditions, news, Action.RECORDED, sent.lineup, **details
    )


def _correct(write: Write, stored: Result, sent: Submission, made_by: Wording) -> Result:
    fixture = stored.fixture
    conditions = sent.played_under(stored.kept_conditions)
    report = sent.referee(fixture, conditions)
    _check_second_leg_still_fits(fixture, report)
    lineup = sent.lineup or stored.revision.lineup
    details = kept_details(stored) | sent.details(fixture)
    news = partial(result_news, EventType.RESULT_CORRECTED, fixture, "Correction: ")
    return add_result(
        write, fixture, made_by, report, conditions, news, Action.CORRECTED, lineup, **details
    )


def kept_details(stored: Result) -> Details:
    revision = stored.revision
    return Details(
        played_at=revision.played_at, notes=revision.notes, earlier_lineups=revision.earlier_lineups
    )


def _check_second_leg_still_fits(first: Fixture, report: Report) -> None:
    """Whether it needed its shoot-out or its overtime depends on the first leg."""
    if not first.is_playoff or first.needs_winner:
        return
    second = first.phase.fixtures.filter(slot=first.slot, leg=first.leg + 1).first()
    if not (second and second.has_result):
        return
    second.first_leg |= {"home": report.away.score, "away": report.home.score}
    stored = read_result(second)
    try:
        referee_in_fixture(
            game_of(first.season), stored.figures.record, stored.kept_conditions, Names()
        )
    except Invalid:
        rest = (
            "is the second leg, and its result would no longer settle the tie. Delete that first."
        )
        raise Conflict(
            f"{second} {rest}", code="second_leg_played", on_page=f"{second.pairing} {rest}"
        ) from None


def result_news(type: EventType, fixture: Fixture, start: str, changes: Changes) -> News:
    """The fixture shows what the changes have made of it."""
    if type == EventType.RESULT_DELETED:
        text = sentence("{game} is unplayed again.", game=fixture.mention)
    else:
        is_between_people = changes.after.is_open_play(changes.after.games[fixture.pk])
        end = goes_top(changes, fixture.pk) if type == EventType.RESULT_RECORDED else ""
        text = sentence(
            "{start}{result}{end}.",
            start=start,
            result=result_in_words(fixture, is_between_people),
            end=end,
        )
    data = {
        "home": fixture.home_id,
        "away": fixture.away_id,
        "home_score": fixture.home_score,
        "away_score": fixture.away_score,
    }
    return News(type, text, data, [fixture.pk])


def result_in_words(fixture: Fixture, is_between_people: bool = False) -> Wording:
    """With no full stop."""
    sides = [
        (a_team(fixture.home_id, fixture.home_name), fixture.home_score, fixture.home_shootout),
        (a_team(fixture.away_id, fixture.away_name), fixture.away_score, fixture.away_shootout),
    ]
    if fixture.outcome == "away":  # The winner is named first.
        sides.reverse()
    first, ours, our_kicks = sides[0]
    second, theirs, their_kicks = sides[1]
    if fixture.outcome == "both_lost":
        return sentence(
            "Neither {first} nor {second} played, so both lose", first=first, second=second
        )
    if fixture.is_walkover:
        return sentence(
            "{first} {verb} a walkover against {second}",
            first=first,
            verb="gets" if is_between_people else "get",
            second=second,
        )

    kicks: Wording = ""
    if our_kicks is not None and their_kicks is not None and fixture.first_leg:
        kicks = sentence(
            ", and {team} win the shoot-out {score}",
            team=first if our_kicks > their_kicks else second,
            score=f"{max(our_kicks, their_kicks)}–{min(our_kicks, their_kicks)}",
        )
    elif our_kicks is not None:
        kicks = f", and {our_kicks}–{their_kicks} in the shoot-out"
    verb = "draw with" if fixture.outcome == "draw" else "beat"
    if is_between_people:
        verb = "draws with" if fixture.outcome == "draw" else "beats"
    return sentence(
        "{first} {verb} {second} {score}{kicks}",
        first=first,
        verb=verb,
        second=second,
        score=f"{ours}–{theirs}",
        kicks=kicks,
    )
