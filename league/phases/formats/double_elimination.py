"""Lose once, and you drop to the losers' bracket. Lose again, and you are out."""

from league.phases.formats.interface import BRACKET_OPTIONS, BracketFormat
from league.phases.rules.state import Settings
from league.phases.rules.ties import BracketDraw, Side, pairs, round_names


class DoubleElimination(BracketFormat):
    name = "double_elimination"
    title = "Double elimination"
    options = ("grand_final_reset", *BRACKET_OPTIONS)

    def play(self, draw: BracketDraw, first_round: list[Side], settings: Settings) -> Side:
        last_level = len(first_round).bit_length() - 1

        def winners_round(sides: list[Side], number: int) -> tuple[list[Side], list[Side]]:
            name, round_name = (f"Winners' {text.lower()}" for text in round_names(len(sides)))
            met = [
                draw.meet(*pair, round=number, name=name, round_name=round_name, side="winners")
                for pair in pairs(sides)
            ]
            return [tie.winner for tie in met], [tie.loser for tie in met]

        def losers_round(meetings: list[tuple[Side, Side]], number: int) -> list[Side]:
            name = (
                "Losers' final" if number == 2 * last_level - 1 else f"Losers' round {number - 1}"
            )
            return [
                draw.meet(*pair, round=number, name=name, side="losers").winner for pair in meetings
            ]

        unbeaten, beaten_once = winners_round(first_round, 1)
        for level in range(2, last_level + 1):
            unbeaten, dropped = winners_round(unbeaten, 2 * level - 2)
            beaten_once = losers_round(pairs(beaten_once), 2 * level - 2)
            beaten_once = losers_round(
                [*zip(beaten_once, _crossed(dropped, level), strict=True)], 2 * level - 1
            )

        finalists = (unbeaten[0], beaten_once[0])
        number = 2 * last_level
        champion = draw.meet(
            *finalists,
            round=number,
            name="Grand final",
            side="final",
            first_is_home=True,
            is_final=True,
        ).winner
        if not settings.grand_final_reset:
            return champion
        return draw.meet_again_if_second_won(
            *finalists, winner=champion, round=number + 1, name="Grand final, second game"
        )


def _crossed(dropped: list[Side], level: int) -> list[Side]:
    """Teams drop into the far side of the losers' bracket, away from those they have beaten."""
    half = len(dropped) // 2
    return dropped[::-1] if level % 2 == 0 else (dropped[half:] + dropped[:half])[::-1]


FORMAT = DoubleElimination()
