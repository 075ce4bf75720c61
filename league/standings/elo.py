"""Elo ratings, for a ladder and for the record book."""

FIRST_ELO, ELO_STEP = 1500.0, 20


def elo_change(home: float, away: float, home_score: int, away_score: int) -> float:
    """What the home side gains and the away side loses. Level before a shoot-out is a draw."""
    expected = 1 / (1 + 10 ** ((away - home) / 400))
    if home_score > away_score:
        earned = 1.0
    elif home_score == away_score:
        earned = 0.5
    else:
        earned = 0.0
    return ELO_STEP * (earned - expected)
