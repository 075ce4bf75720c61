"""Card Football behind the `Game` interface."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from games.engine.cards import codes
from games.engine.errors import IllegalGame
from games.engine.interface import Conditions, Game, TeamFacts
from games.engine.report import OTHER, SIDES, Names, Record, Report, Side
from games.engine.soccer.notation import write_move
from games.engine.soccer.play import play, sampled_scores
from games.engine.soccer.referee import Referee
from games.engine.soccer.shootout import add_shootout, play_shootout
from games.engine.soccer.strategies import STRATEGIES

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Soccer(Game):
    name = "soccer"
    card_kinds = ("soccer_table", "soccer_deal")
    walkover_score = 3
    extra_score_fields = ("home_scorers", "away_scorers", "shootout")
    default_house_rules: ClassVar[Mapping[str, Any]] = {"four_of_a_kind_goals": 4}

    def conditions(
        self, house_rules: Mapping[str, Any], home: TeamFacts, away: TeamFacts
    ) -> Record:
        return {"home_penalty_taker": home.penalty_taker, "away_penalty_taker": away.penalty_taker}

    def conditions_in(self, record: Record) -> Record:
        return {
            f"{side}_earlier_takers": record[f"{side}_penalty_takers"]
            for side in SIDES
            if f"{side}_penalty_takers" in record
        }

    def swap_sides(self, report: Report) -> Record:
        if report.record["kind"] == "soccer_table":
            record = dict(report.record)
            for side in SIDES:
                for field in ("hand", "penalty_takers"):
                    record[f"{side}_{field}"] = report.record[f"{OTHER[side]}_{field}"]
        else:
            record = super().swap_sides(report)
        if report.shootout:
            record["shootout"] = {"home": report.shootout.away, "away": report.shootout.home}
        return record

    def sample_scores(
        self, fixtures: Sequence[Conditions]
    ) -> tuple["NDArray[np.int16]", Sequence[int]]:
        import numpy as np

        rule = self.house_rules(fixtures[0].get("house_rules"))["four_of_a_kind_goals"]
        return np.array([sampled_scores(rule)], dtype=np.int16), [0] * len(fixtures)

    def _referee_cards(self, given: Record, names: Names, partial: bool) -> Report:
        return Referee(given, names).report(partial)

    def _break_tie(self, report: Report, given: Record, names: Names, partial: bool) -> Report:
        shootout = given.get("shootout")
        if report.outcome == "draw" and given["needs_winner"]:
            if shootout is None and not partial:
                score = f"{report.home.score}–{report.away.score}"
                detail = f"This game needs a winner and is level at {score}. Add its shoot-out."
                raise IllegalGame("winner_needed", detail, "shootout")
            return add_shootout(report, shootout or {"cards": []}, names, partial)
        # A prefix of a record may still carry the shoot-out that came later.
        if shootout is not None and report.finished:
            detail = "A shoot-out follows only a level game that needs a winner, as in a playoff."
            raise IllegalGame("shootout_not_needed", detail, "shootout")
        return report

    def _play(self, given: Record, rng: Random, strategies: Mapping[Side, str]) -> Record:
        players = {side: STRATEGIES[name] for side, name in strategies.items()}
        played = play(rng, players, given["house_rules"]["four_of_a_kind_goals"])
        record = {
            "kind": "soccer_deal",
            **{f"{side}_hand": codes(played.dealt[side]) for side in SIDES},
            "moves": [write_move(move) for move in played.moves],
            "house_rules": given["house_rules"],
            "needs_winner": given["needs_winner"],
        }
        if given["needs_winner"] and played.home_score == played.away_score:
            record["shootout"] = play_shootout(rng)
        return record
