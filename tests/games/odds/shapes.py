"""A season in every format, for eight teams."""


def places(positions, groups="AB", **more):
    return [{"group": f"Group {g}", "position": n, **more} for n in positions for g in groups]


# In memory, all rows take their ids from one counter. The eight entries come first.
def seeds(conference, count):
    return [{"phase": 9, "conference": conference, "seed": n + 1} for n in range(count)]


GROUPS = {"group_count": 2, "legs": 1}
TOP_TWO = [{"position": 1}, {"position": 2}]
DIVISIONS = [{"name": f"{side} {n}", "conference": side} for side in "AN" for n in (1, 2)]
SHAPES = {
    "league": [("round_robin", {"legs": 1, "tiebreakers": ["head_to_head_points", "wins"]})],
    "by rating": [("round_robin", {"legs": 1, "rank_by": "elo"})],
    "swiss and a final": [
        ("swiss", {"rounds": 3, "tiebreakers": ["opponents_points"]}),
        ("knockout", {"entrants": TOP_TWO}),
    ],
    "world cup": [
        ("round_robin", GROUPS),
        (
            "knockout",
            {"entrants": places((1, 2)), "legs": 2, "away_goals": True, "third_place": True},
        ),
    ],
    "the best runner-up": [
        ("round_robin", {"group_count": 3, "legs": 2, "rank_by": "points_per_game"}),
        ("knockout", {"entrants": [*places((1,), "ABC"), {"position": 2, "rank": 1}]}),
    ],
    "two group stages": [
        ("round_robin", GROUPS),
        ("round_robin", {"entrants": places((1, 2)), "legs": 1}),
    ],
    "conferences": [
        ("round_robin", {"groups": DIVISIONS, "legs": 2, "rank_by": "nfl"}),
        ("knockout", {"entrants": seeds("A", 3), "reseed": True}),
        ("knockout", {"entrants": seeds("N", 3), "reseed": True}),
        ("knockout", {"entrants": [{"phase": pk, "position": 1} for pk in (14, 15)]}),
    ],
    "series": [("knockout", {"best_of": 3, "final_best_of": 5, "reseed": True})],
    "to the better seed": [("knockout", {"legs": 2, "level_tie": "better_seed", "draw": "random"})],
    "double elimination": [("double_elimination", {})],
    "a promotion playoff": [
        (
            "round_robin",
            {"groups": [{"name": "Group A"}, {"name": "Group B"}], "legs": 1, "promotion": 1},
        ),
        ("knockout", {"entrants": places((2, 3), "B"), "plays_for": "Group A"}),
    ],
    "a relegation playoff": [
        (
            "round_robin",
            {"groups": [{"name": "Group A"}, {"name": "Group B"}], "legs": 1, "promotion": 1},
        ),
        ("knockout", {"entrants": places((3,), "A") + places((2,), "B"), "plays_for": "Group A"}),
    ],
}


def positions(*numbers):
    return [{"position": number} for number in numbers]


LEAGUE = ("round_robin", {"legs": 1})
TOP_FOUR = positions(1, 2, 3, 4)
# These are not held to the twin's figures, but no change to them may break the odds.
RARE_SHAPES = {
    "a swiss after a league": [
        LEAGUE,
        ("swiss", {"rounds": 2, "entrants": positions(1, 2, 3, 4, 5)}),
    ],
    "a ladder after a league": [LEAGUE, ("open", {"entrants": TOP_FOUR})],
    "divisions after a league": [
        LEAGUE,
        ("round_robin", {**GROUPS, "entrants": TOP_FOUR, "promotion": 1}),
    ],
    "a cup after a ladder": [("open", {}), ("knockout", {"entrants": TOP_FOUR})],
    "a cup beside a league": [LEAGUE, ("knockout", {})],
    "a plate": [("knockout", {"third_place": True}), ("knockout", {"entrants": positions(4, 5)})],
    "a league after a cup": [("double_elimination", {}), ("round_robin", {"entrants": TOP_FOUR})],
    "a minimum of games": [
        ("swiss", {"rounds": 3, "rank_by": "points_per_game", "min_games": 3}),
        ("knockout", {"entrants": TOP_TWO}),
    ],
}
