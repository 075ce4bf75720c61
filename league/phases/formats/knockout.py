"""A cup: lose a tie, and you are out."""

from config.errors import Invalid
from league.phases.formats.interface import BRACKET_OPTIONS, BracketFormat
from league.phases.rules.state import Settings
from league.phases.rules.ties import BracketDraw, Side, pairs, round_names

MOST_LEGS = 2


class Knockout(BracketFormat):
    name = "knockout"
    title = "Knockout"
    options = (
        "legs",
        "final_legs",
        "away_goals",
        "third_place",
        "level_tie",
        "plays_for",
        "reseed",
        *BRACKET_OPTIONS,
    )

    def check(self, settings: Settings, teams: int) -> None:
        if settings.legs > MOST_LEGS:
            raise Invalid("A knockout tie has one leg or two.", "legs")
        if settings.legs > 1 and settings.best_of > 1:
            raise Invalid("A tie is two legs or a series, not both.", "best_of")
        if settings.final_legs > 1 and settings.final_best_of > 1:
            raise Invalid("The final is two legs or a series, not both.", "final_best_of")
        if settings.third_place and teams < 4:
            raise Invalid("A third-place game needs two semi-finals, so four teams.", "third_place")

    def play(self, draw: BracketDraw, first_round: list[Side], settings: Settings) -> Side:
        alive, number = first_round, 0
        semi_final_losers: list[Side] = []
        while len(alive) > 1:
            number += 1
            name, round_name = round_names(len(alive))
            legs = settings.final_legs if len(alive) == 2 else settings.legs
            if settings.reseed and number > 1:
                alive = draw.reseeded(alive)
            outcomes = [
                draw.meet(
                    *pair,
                    round=number,
                    name=name,
                    round_name=round_name,
                    legs=legs,
                    is_final=len(alive) == 2,
                )
                for pair in pairs(alive)
            ]
            if len(alive) == 4:
                semi_final_losers = [outcome.loser for outcome in outcomes]
            alive = [outcome.winner for outcome in outcomes]
        if settings.third_place and semi_final_losers:
            first, second = semi_final_losers
            draw.meet(
                first,
                second,
                round=number,
                name="Third place",
                round_name="Final",
                third_place=True,
            )
        return alive[0]


FORMAT = Knockout()
