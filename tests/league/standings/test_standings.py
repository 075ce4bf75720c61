from datetime import datetime
from itertools import groupby, takewhile

from hypothesis import given, settings

from games.engine.report import outcome_of
from league.standings.rules import TableRules, rank
from league.standings.tallies import PlayedGame, TableTeam
from tests.random_tables import tight_seasons

HEAD_TO_HEAD = ("head_to_head_points", "head_to_head_goal_difference")


def game(text, **more):
    home, goals, away = text.split()
    scores = [*map(int, goals.split("-"))]
    return PlayedGame(ord(home), ord(away), *scores, outcome_of(*scores), **more)


def table(*games, teams="ABC", **rules):
    rows = rank(
        [TableTeam(ord(name), name) for name in teams], map(game, games), TableRules(**rules)
    )
    return {row.team.name: row for row in rows}


def test_head_to_head_begins_again_for_those_still_level():
    rows = table("A 3-0 C", "C 2-0 B", "B 2-1 A", tiebreakers=HEAD_TO_HEAD)
    assert list(rows) == ["A", "C", "B"]
    assert [(row.decided_by, row.explanation) for row in rows.values()] == [
        (
            "head_to_head_goal_difference",
            "Above C on head-to-head goal difference among 3 level teams, +2 to -1.",
        ),
        ("head_to_head_points", "Above B on head-to-head points, 3 to 0."),
        (None, None),
    ]


def test_teams_level_on_everything_share_a_position():
    rows = table("A 2-0 D", "B 1-1 C", teams="DCBA")
    assert [(name, row.position) for name, row in rows.items()] == [
        *zip("ABCD", (1, 2, 2, 4), strict=True)
    ]
    assert [row.decided_by for row in rows.values()] == ["points", None, "points", None]
    assert rows["B"].explanation == "Level with C on points and every tie-breaker."


def test_form_is_the_last_five_with_the_latest_last():
    assert table(*["A 0-1 B"] * 3, "A 1-1 B", "A 1-0 B", "A 1-0 B")["A"].form == "LLDWW"


def test_form_follows_the_dates_when_a_game_was_postponed():
    games = [game("A 1-0 B", time=datetime(2027, 3, 1)), game("A 0-1 B", time=datetime(2027, 1, 1))]
    assert rank([TableTeam(ord("A"), "A")], games, TableRules())[0].form == "LW"


def naive_measure(name, team, games, points, teams=()):
    by_id, own = {t.id: t for t in teams}, [g for g in games if team in (g.home, g.away)]
    if name == "group_points":
        within = [g for g in own if by_id[g.home].group == by_id[g.away].group]
        return naive_measure("points", team, within, points)
    if name == "opponents_points":
        opponents = [by_id[g.home + g.away - team] for g in own]
        return sum(naive_measure("points", t.id, games, points) + t.adjustment for t in opponents)
    total = 0
    for g in games:
        if team in (g.home, g.away):
            ours, theirs = (g.home_score, g.away_score)[:: 1 if g.home == team else -1]
            earned = points.win if ours > theirs else points.draw if ours == theirs else points.loss
            total += {
                "points": points.loss if g.outcome == "both_lost" else earned,
                "goal_difference": ours - theirs,
                "goals_for": ours,
                "goals_against": -theirs,
                "wins": ours > theirs,
                "away_goals_for": ours if g.away == team else 0,
            }[name.removeprefix("head_to_head_")]
    return total


def naive_teams_above(team, teams, games, rules):
    """Follows one team down the criteria, dropping each rival as soon as they differ."""
    level, above, criteria = {t.id for t in teams}, 0, ["points", *rules.tiebreakers]
    adjustments = {t.id: t.adjustment for t in teams}
    while criteria:
        block = list(takewhile(lambda name: name.startswith("head_to_head"), criteria))
        seen = [g for g in games if not block or {g.home, g.away} <= level]
        keys = {
            t: [
                naive_measure(name, t, seen, rules.points, teams)
                + (name == "points") * adjustments[t]
                for name in block or criteria[:1]
            ]
            for t in level
        }
        above += sum(key > keys[team] for key in keys.values())
        still_level = {t for t in level if keys[t] == keys[team]}
        if not block or still_level == level:
            criteria = criteria[len(block) or 1 :]
        level = still_level
    drawn = [t for t in rules.lots if t in level]
    return above + (drawn.index(team) if len(drawn) == len(level) else 0)


@settings(max_examples=500)
@given(tight_seasons())
def test_the_table_agrees_with_a_naive_one(season):
    rows = rank(*season)
    assert [row.position for row in rows] == [
        1 + naive_teams_above(r.team.id, *season) for r in rows
    ]
    assert sum(row.tally.goals_for for row in rows) == sum(row.tally.goals_against for row in rows)
    last_of_each_place = [list(level)[-1] for _, level in groupby(rows, lambda row: row.position)]
    assert [row for row in rows if row.decided_by] == last_of_each_place[:-1]
