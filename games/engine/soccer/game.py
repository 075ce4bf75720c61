"""Card Football behind the `Game` interface."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, ClassVar

from games.engine.cards import codes
from games.engine.dealing import DealtGame
from games.engine.errors import IllegalGame
from games.engine.interface import Game, TeamFacts
from games.engine.records import (
    CardRecord,
    Conditions,
    HouseRules,
    Record,
    ShootoutRecord,
    Side,
    SoccerRecord,
    hand_of,
    has_cards,
    is_level,
    state_conditions,
    takers_of,
)
from games.engine.report import Names, Report
from games.engine.soccer.dealing import DealtSoccer
from games.engine.soccer.notation import write_move
from games.engine.soccer.play import play, sampled_scores
from games.engine.soccer.referee import Referee
from games.engine.soccer.shootout import add_shootout, play_shootout, with_shootout
from games.engine.soccer.story import tell
from games.engine.soccer.strategies import STRATEGIES
from games.engine.story import Story

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Soccer(Game):
    name = "soccer"
    card_kinds = ("soccer_table", "soccer_deal")
    walkover_score = 3
    extra_score_fields = ("home_scorers", "away_scorers", "shootout")
    default_house_rules: ClassVar[HouseRules] = {"four_of_a_kind_goals": 4, "may_pass": False}

    def conditions(self, house_rules: HouseRules, home: TeamFacts, away: TeamFacts) -> Conditions:
        return {"home_penalty_taker": home.penalty_taker, "away_penalty_taker": away.penalty_taker}

    def conditions_in(self, record: Record) -> Conditions:
        if not has_cards(record) or record["kind"] == "gridiron_log":
            return {}
        return {
            "home_earlier_takers": takers_of(record, "home"),
            "away_earlier_takers": takers_of(record, "away"),
        }

    def swap_sides(self, report: Report) -> Record:
        record = report.record
        if record["kind"] == "soccer_table":
            record = record | {
                "home_hand": hand_of(record, "away"),
                "away_hand": hand_of(record, "home"),
                "home_penalty_takers": takers_of(record, "away"),
                "away_penalty_takers": takers_of(record, "home"),
            }
        else:
            record = super().swap_sides(report)
        if kicks := report.shootout:
            return with_shootout(record, {"home": kicks.away, "away": kicks.home})
        return record

    def sample_scores(
        self, fixtures: Sequence[Conditions]
    ) -> tuple["NDArray[np.int16]", Sequence[int]]:
        import numpy as np

        rules = self.house_rules(fixtures[0].get("house_rules"))
        scores = sampled_scores(rules["four_of_a_kind_goals"], rules["may_pass"])
        return np.array([scores], dtype=np.int16), [0] * len(fixtures)

    def _referee_cards(
        self, body: CardRecord, conditions: Conditions, names: Names, partial: bool
    ) -> Report:
        assert body["kind"] != "gridiron_log"
        return Referee(body, conditions, names).report(partial)

    def _break_tie(
        self,
        report: Report,
        shootout: ShootoutRecord | None,
        conditions: Conditions,
        names: Names,
        partial: bool,
    ) -> Report:
        if self._needs_breaking(report, conditions):
            is_second_leg = "first_leg" in conditions
            if shootout is None and not partial:
                score = f"{report.home.score}–{report.away.score}"
                if is_second_leg:
                    detail = f"This tie is level after {score}."
                else:
                    detail = f"This game needs a winner and is level at {score}."
                raise IllegalGame("winner_needed", f"{detail} Add its shoot-out.", "shootout")
            settled = add_shootout(report, shootout or {"cards": []}, names, partial)
            if is_second_leg and settled.finished:
                # The shoot-out settles the tie. The game keeps the outcome of its score.
                return replace(settled, outcome=report.outcome)
            return settled
        # A prefix of a record may still carry the shoot-out that came later.
        if shootout is not None and report.finished:
            detail = "A shoot-out follows only a level game that needs a winner, as in a playoff."
            raise IllegalGame("shootout_not_needed", detail, "shootout")
        return report

    def _play(self, conditions: Conditions, rng: Random, strategies: Mapping[Side, str]) -> Record:
        players = {side: STRATEGIES[name] for side, name in strategies.items()}
        rules = conditions["house_rules"]
        played = play(rng, players, rules["four_of_a_kind_goals"], rules["may_pass"])
        record: SoccerRecord = {
            "kind": "soccer_deal",
            "home_hand": codes(played.dealt["home"]),
            "away_hand": codes(played.dealt["away"]),
            "moves": [write_move(move) for move in played.moves],
        }
        state_conditions(record, conditions)
        if conditions["needs_winner"] and is_level(
            played.home_score, played.away_score, conditions.get("first_leg")
        ):
            record["shootout"] = play_shootout(rng)
        return record

    def _deal(
        self, conditions: Conditions, reveal: str | None, choosers: Collection[Side]
    ) -> DealtGame:
        return DealtSoccer(conditions, reveal, choosers)

    def _story(self, report: Report, conditions: Conditions, names: Names) -> Story:
        assert has_cards(report.record)
        assert report.record["kind"] != "gridiron_log"
        return tell(report, report.record, conditions, names)
