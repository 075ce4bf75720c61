"""A file whose headings are shuffled, renamed or missing gives the right games, or a refusal."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from exchange.importing.choices import Choices
from exchange.importing.reading import Reading

TEAMS = ["Alder", "Birch", "Cedar", "Damson", "Elm", "Fir"]
ORDERS = [
    "Date,Home,Away,Home score,Away score",
    "Round,Date,Time,Home,Home score,Away score,Away,Referee",
    "Date,Status,Home,Home score,Away,Away score",
    "Round,Home,Away,Score,Attendance",
    "Home,Score,Away",
    "Date,Home,Away,Home score,Away score,Half-time home,Half-time away",
    "Round,Pitch,Home,Away,Home score,Away score",
    "Date,Home score,Home,Away,Away score",
]
UNKNOWN = "Päivä Koti Vieras Maalit Tulos Kierros Kello Tuomari".split()


def generated(rng, headings):
    games = rng.sample(list(permutations(TEAMS, 2)), rng.randint(2, 30))
    rows, results = [], Counter()
    for number, (home, away) in enumerate(games):
        goals = rng.randint(0, 4), rng.randint(0, 4)
        cells = {
            **{"Date": f"2027-03-{number + 1:02}", "Time": "19:30", "Round": number + 1},
            **{"Home": home, "Away": away, "Home score": goals[0], "Away score": goals[1]},
            **{"Score": "{}-{}".format(*goals), "Status": "FT", "Pitch": rng.randint(1, 3)},
            **{"Half-time home": goals[0] // 2, "Half-time away": goals[1] // 2},
            **{"Referee": rng.choice(["North", "South"]), "Attendance": rng.randint(20, 900)},
        }
        rows.append([cells[heading] for heading in headings])
        results[home, away, goals] += 1
    return rows, results


def mangled(rng, how, headings, rows):
    if how == "missing":
        return rows
    if how == "renamed":
        return [
            [rng.choice([own, new, new]) for own, new in zip(headings, UNKNOWN, strict=False)],
            *rows,
        ]
    order = rng.sample(range(len(headings)), len(headings))
    return [[row[index] for index in order] for row in (headings, *rows)]


@pytest.mark.slow
@pytest.mark.parametrize("how", ["missing", "renamed", "shuffled"])
def test_the_games_are_right_or_there_is_a_question(how):
    rng, right = Random(how), 0
    for _ in range(200):
        headings, separator = rng.choice(ORDERS).split(","), rng.choice(",;\t")
        rows, results = generated(rng, headings)
        file = "\n".join(separator.join(map(str, row)) for row in mangled(rng, how, headings, rows))
        reading = Reading(file.encode(), Choices())
        games = reading.games.rows if reading.games else []
        is_right = Counter((game.home, game.away, game.score) for game in games) == results
        assert is_right or reading.questions, file
        right += is_right
    assert right > 130, "A proposal that is seldom right would be no reading at all."
