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
from games.results.queries.conditions import game_of, house_rules_of
from games.results.rules.refereeing import by_the_rules
from league.models import EventType, Role, Season
from league.seasons.changes import change_season
from league.seasons.news import News
from league.state.season import SeasonState
from league.writes import Write, prepare_then_write

if TYPE_CHECKING:
    from games.engine.gridiron.calibration import Calibration


def change_house_rules(write: Write, season: Season, *, changes: HouseRules) -> HouseRules:
    """Stored results keep the rules that they were played under."""
    stored = write.check_season(Role.ORGANIZER, season.pk).season
    with by_the_rules():
        rules = game_of(stored).house_rules(stored.house_rules | changes, path="")
    before = house_rules_of(stored)
    has_other_quarters = rules.get("drives_per_quarter") != before.get("drives_per_quarter")
    if has_other_quarters and rules["drives"] == before["drives"]:
        rules["drives"] = None  # Or else it would silently override the change.
    news = News(EventType.SEASON_CHANGED, f"The house rules of {stored.name} have changed.")
    change_season(write, season.pk, lambda state: state.with_season(house_rules=dict(rules)), news)
    return rules


def calibrate_drives(*, actor: Actor, season: Season) -> "Calibration":
    """Sets `drives` so that the engine's games score as the teams' averages say."""

    def prepare(state: SeasonState) -> Callable[[Write], "Calibration"]:
        return partial(set_drives, season=season, found=calibration_of(state))

    return prepare_then_write(actor, Role.ORGANIZER, season, prepare)


def set_drives(write: Write, season: Season, found: "Calibration") -> "Calibration":
    change_house_rules(write, season, changes={"drives": found.drives})
    return found


def calibration_of(state: SeasonState) -> "Calibration":
    # Imported here, because it loads NumPy, which most workers never need.
    from games.engine.gridiron.calibration import Meeting, calibrate

    season = state.season
    if "drives" not in game_of(season).default_house_rules:
        raise Invalid(f"A {season.league.game} season has no drives to set.", code="wrong_game")

    teams = {entry.team_id: entry.facts for entry in state.entries}
    games = [
        (game.home, game.away, state.phases[game.phase].phase.neutral)
        for game in state.fixtures
        if not game.is_void
    ]
    if not games:  # Everyone is taken to meet everyone.
        games = [(home, away, False) for home, away in permutations(teams, 2)]
    played: Counter[int] = Counter()
    meetings = []
    for home, away, is_neutral in games:
        facts = [
            TeamFacts(
                average_scored=teams[pk]["average_scored"] or 0,
                average_allowed=teams[pk]["average_allowed"] or 0,
                played=played[pk],
            )
            for pk in (home, away)
        ]
        meetings.append(Meeting(facts[0], facts[1], is_neutral))
        played.update((home, away))
    if not meetings:
        raise Invalid("Add two teams to the season first.", code="too_few_teams")
    return calibrate(meetings, house_rules_of(season))
