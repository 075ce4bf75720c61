"""Elo ratings, for a ladder and for the record book."""

FIRST_ELO, ELO_STEP = 1500.0, 20


def elo_change(home: float, away: float, home_score: int, away_score: int) -> float:
    """What the home side gains and the away side loses. Level before a shoot-out is a draw.

    The odds call it on arrays, so it must stay plain arithmetic.
    """
    expected = 1 / (1 + 10 ** ((away - home) / 400))
    earned = (home_score > away_score) + 0.5 * (home_score == away_score)
    return ELO_STEP * (earned - expected)
