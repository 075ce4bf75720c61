import pytest

from league.standings.rules import Standings, TableRules
from league.standings.tallies import PlayedGame, TableTeam
from tests.helpers import error
from tests.nights import Night

# Two divisions of one conference, and two teams of another.
DIVISIONS = {"ABC": "East", "DEF": "East", "XY": "West"}


def standings(wins, lots=""):
    teams = [
        TableTeam(ord(name), name, group=group, conference=conference)
        for group, (names, conference) in enumerate(DIVISIONS.items())
        for name in names
    ]
    games = [PlayedGame(ord(winner), ord(loser), 7, 0, "home") for winner, loser in wins.split()]
    return Standings(teams, games, TableRules(rank_by="nfl", lots=tuple(map(ord, lots))))


@pytest.mark.parametrize(
    ("wins", "teams", "why"),
    [
        ("BX YA", "AB", "Above A on record, 1–0 to 0–1."),
        ("BA AX YB", "AB", "Above A on head-to-head record, 1–0 to 0–1."),
        ("BC CA AX YB", "AB", "Above A on record within the division, 1–0 to 0–1."),
        ("BX XA AD EB", "AB", "Above A on record against common opponents, 1–0 to 0–1."),
        ("DB XD AX CA", "AD", "Above A on record within the conference, 1–0 to 0–1."),
        ("AX DY YC", "AD", "Above A on strength of victory, .500 to .000."),
    ],
)
def test_each_step_says_why(wins, teams, why):
    assert standings(wins).table(set(map(ord, teams)))[0].explanation == why


def test_teams_level_on_everything_share_a_place_until_lots_are_drawn():
    only = set(map(ord, "AD"))
    assert [row.position for row in standings("AX DY").table(only)] == [1, 1]
    assert [(row.team.name, row.position) for row in standings("AX DY", "DA").table(only)] == [
        ("D", 1),
        ("A", 2),
    ]


def test_division_winners_are_seeded_above_better_records():
    rows = standings("AB AX BX BY BC DE XD YD XE XF CF").seeds("East")
    assert [row.team.name for row in rows[:3]] == ["A", "D", "B"]


def test_conference_playoffs_say_what_does_not_fit(organizer):
    night = Night(organizer, "ABCD", "gridiron", generate=False)
    url = f"{night.url}conference-playoffs/"
    assert error(organizer.post(url, size=2, expect=400))["code"] == "no_conferences"
    groups = [
        {"name": n, "conference": n, "teams": [night.ids[t] for t in n]} for n in ("AB", "CD")
    ]
    organizer.patch(night.phase_urls()[0], groups=groups, rank_by="nfl")
    assert error(organizer.post(url, size=3, expect=400))["code"] == "too_few_teams"
    assert organizer.post(url, size=2) == organizer.post(url, size=2, expect=200)
    organizer.post(
        f"{night.url}adjustments/", team=night.ids["A"], points=1, reason="R", expect=400
    )
