"""Small seasons in which teams are often level."""

from hypothesis import strategies as st

from games.engine.report import outcome_of
from league.standings.rules import TIEBREAKERS, TableRules
from league.standings.tallies import PlayedGame, Points, TableTeam


@st.composite
def tight_seasons(draw):
    size, rng = draw(st.integers(2, 7)), draw(st.randoms(use_true_random=True))
    teams = [TableTeam(n, str(n), rng.choice([0, 0, 0, 0, -1]), group=n % 2) for n in range(size)]
    games = []
    for home in range(size):
        for away in range(size):
            scores = rng.randint(0, 2), rng.randint(0, 2)
            if home != away and rng.random() < 0.6:
                forfeit = scores == (0, 0) and rng.random() < 0.2
                games.append(
                    PlayedGame(home, away, *scores, "both_lost" if forfeit else outcome_of(*scores))
                )
    tiebreakers = tuple(rng.sample(list(TIEBREAKERS), rng.randint(0, len(TIEBREAKERS))))
    points = Points(*rng.choice([(3, 1, 0), (2, 1, 0), (1, 1, 1)]))
    lots = tuple(rng.sample(range(size), rng.choice([0, 0, 2])))
    return teams, games, TableRules(points, tiebreakers, lots=lots)
