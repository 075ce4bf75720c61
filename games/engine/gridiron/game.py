"""Score Card Football behind the `Game` interface."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, ClassVar

from games.engine.dealing import DealtGame
from games.engine.errors import IllegalGame
from games.engine.gridiron.dealing import DealtGridiron
from games.engine.gridiron.ratings import rating
from games.engine.gridiron.referee import referee, replayed, write_record
from games.engine.gridiron.setup import Setup
from games.engine.gridiron.story import tell
from games.engine.gridiron.strategies import STRATEGIES, play
from games.engine.interface import Game, TeamFacts
from games.engine.records import (
    CardRecord,
    Conditions,
    HouseRules,
    Rating,
    Record,
    ShootoutRecord,
    Side,
)
from games.engine.report import Names, Report
from games.engine.story import Story

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Gridiron(Game):
    name = "gridiron"
    card_kinds = ("gridiron_log",)
    walkover_score = 2
    extra_score_fields = ("home_periods", "away_periods")
    uses_past_results = True
    has_home_advantage = True
    default_house_rules: ClassVar[HouseRules] = {
        "drives_per_quarter": 3,
        "home_extra_quarters": [1],
        "favorite_extra_quarters": [4],
        "ratings_from": "team",
        "drives": None,
        "coach": "standard",
        "off_deck": "shared",
        "onside_takes_drive": False,
        "league_overtime": False,
    }

    def ratings(self, house_rules: HouseRules, team: TeamFacts) -> Rating:
        if house_rules["ratings_from"] == "season" and team.played:
            return rating(team.scored / team.played, team.allowed / team.played)
        return rating(team.average_scored, team.average_allowed)

    def conditions(self, house_rules: HouseRules, home: TeamFacts, away: TeamFacts) -> Conditions:
        better: Side = "home" if home.win_fraction > away.win_fraction else "away"
        return {
            "ratings": {
                "home": self.ratings(house_rules, home),
                "away": self.ratings(house_rules, away),
            },
            "favorite": None if home.win_fraction == away.win_fraction else better,
        }

    def conditions_in(self, record: Record) -> Conditions:
        if record["kind"] != "gridiron_log":
            return {}
        return {"ratings": record["ratings"], "favorite": record["favorite"]}

    def sample_scores(
        self, fixtures: Sequence[Conditions]
    ) -> tuple["NDArray[np.int16]", Sequence[int]]:
        from games.engine.gridiron.arrays import score_pools

        setups = [Setup.of(self._complete(conditions)) for conditions in fixtures]
        pool_of = {setup: index for index, setup in enumerate(dict.fromkeys(setups))}
        return score_pools(tuple(pool_of)), [pool_of[setup] for setup in setups]

    def _referee_cards(
        self, body: CardRecord, conditions: Conditions, names: Names, partial: bool
    ) -> Report:
        assert body["kind"] == "gridiron_log"
        return referee(body["log"], conditions, names, partial)

    def _break_tie(
        self,
        report: Report,
        shootout: ShootoutRecord | None,
        conditions: Conditions,
        names: Names,
        partial: bool,
    ) -> Report:
        if self._needs_breaking(report, conditions):
            what = "tie" if "first_leg" in conditions else "game"
            detail = f"This {what} needs a winner. Play overtime, and give the score after it."
            raise IllegalGame("winner_needed", detail, "away_score")
        return report

    def _play(self, conditions: Conditions, rng: Random, strategies: Mapping[Side, str]) -> Record:
        coaches = {side: STRATEGIES[name] for side, name in strategies.items()}
        return write_record(play(Setup.of(conditions), rng, coaches), conditions)

    def _deal(
        self, conditions: Conditions, reveal: str | None, choosers: Collection[Side]
    ) -> DealtGame:
        return DealtGridiron(conditions, reveal)

    def _story(self, report: Report, conditions: Conditions, names: Names) -> Story:
        assert report.record["kind"] == "gridiron_log"
        state = replayed(report.record["log"], conditions, names)
        return tell(state.states_after_skipped_calls()[-1], conditions, names)
