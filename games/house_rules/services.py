"""A season's house rules."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import permutations
from typing import TYPE_CHECKING

from accounts.actor import Actor
from config.errors import Invalid
from games.engine.interface import TeamFacts
from games.engine.records import HouseRules
from games.results.queries.conditions import game_of, house_rules_of, teams_of
from games.results.rules.refereeing import by_the_rules
from games.writes import prepare_then_write
from league.models import EventType, Role, Season, Status
from league.writes import Write

if TYPE_CHECKING:
    from games.engine.gridiron.calibration import Calibration


def change_house_rules(write: Write, season: Season, *, changes: HouseRules) -> HouseRules:
    """Stored results keep the rules that they were played under."""
    write.check(Role.ORGANIZER, season)
    with by_the_rules():
        rules = game_of(season).house_rules(season.house_rules | changes, path="")
        before = house_rules_of(season)
        changes_drives_per_quarter = rules.get("drives_per_quarter") != before.get(
            "drives_per_quarter"
        )
        if changes_drives_per_quarter and rules["drives"] == before["drives"]:
            rules["drives"] = None  # Or else it would silently override the change.
        season.house_rules = rules
        season.save()
        text = f"The house rules of {season.name} have changed."
        write.note(EventType.SEASON_CHANGED, text, season_id=season.pk)
    return rules


def calibrate_drives(*, actor: Actor, season: Season) -> "Calibration":
    """Sets `drives` so that the engine's games score as the teams' averages say."""

    def prepare() -> Callable[[Write], "Calibration"]:
        return partial(set_drives, season=season, found=calibration_of(season))

    return prepare_then_write(actor, Role.ORGANIZER, season, prepare)


def set_drives(write: Write, season: Season, found: "Calibration") -> "Calibration":
    change_house_rules(write, season, changes={"drives": found.drives})
    return found


def calibration_of(season: Season) -> "Calibration":
    # Imported here, because it loads NumPy, which most workers never need.
    from games.engine.gridiron.calibration import Meeting, calibrate

    if "drives" not in game_of(season).default_house_rules:
        raise Invalid(f"A {season.league.game} season has no drives to set.", code="wrong_game")

    teams = teams_of(season)
    counting = season.fixtures.exclude(status=Status.VOID)
    games = list(counting.values_list("home", "away", "phase__neutral"))
    if not games:  # Everyone is taken to meet everyone.
        games = [(home, away, False) for home, away in permutations(teams, 2)]
    played: Counter[int] = Counter()
    meetings = []
    for home, away, is_neutral in games:
        facts = [
            TeamFacts(
                average_scored=teams[pk].average_scored or 0,
                average_allowed=teams[pk].average_allowed or 0,
                played=played[pk],
            )
            for pk in (home, away)
        ]
        meetings.append(Meeting(facts[0], facts[1], is_neutral))
        played.update((home, away))
    if not meetings:
        raise Invalid("Add two teams to the season first.", code="too_few_teams")
    return calibrate(meetings, house_rules_of(season))
