"""Properties of each format, on plain values."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pytest

from league.phases.formats import FORMATS
from league.phases.formats.swiss import pair_round
from league.phases.rules.draws import bracket_lines, deal_into_groups, in_order_drawn, seeded_lines
from league.phases.rules.state import FixtureRow, PhaseState, Settings
from league.standings.tallies import TableTeam
from tests.helpers import slow_except

SIZES = range(2, 65)


def field_of(size, **settings):
    teams = [TableTeam(n, f"{n:02}") for n in range(1, size + 1)]
    return PhaseState(Settings(**settings), teams=teams, lines=seeded_lines(size))


def played(number, home, away, home_wins, **more):
    return FixtureRow(
        0,
        number,
        home,
        away,
        int(home_wins),
        int(not home_wins),
        "home" if home_wins else "away",
        **more,
    )


def play_bracket(format, state, home_wins):
    while ties := [
        t for t in FORMATS[format].bracket(state).ties if t.home and t.away and not t.winner
    ]:
        games = [played(t.round, t.home, t.away, home_wins(), slot=t.slot) for t in ties]
        state = replace(state, fixtures=[*state.fixtures, *games])
    assert FORMATS[format].is_finished(state)
    return FORMATS[format].bracket(state), state


@pytest.mark.parametrize("size", slow_except(SIZES, *range(2, 13)))
def test_a_knockout_gives_the_byes_to_the_top_seeds(size):
    bracket, state = play_bracket("knockout", field_of(size), lambda: True)
    full, first_round = (
        1 << (size - 1).bit_length(),
        [tie for tie in bracket.ties if tie.round == 1],
    )
    assert (len(bracket.ties), bracket.ties[-1].home, bracket.ties[-1].away) == (size - 1, 1, 2)
    assert {tie.home + tie.away for tie in first_round} == {full + 1}
    assert sorted(bye.team for bye in bracket.byes) == [*range(1, full - size + 1)]
    assert [place.team for place in FORMATS["knockout"].places(state)] == [*range(1, size + 1)]


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES)
def test_in_double_elimination_everyone_but_the_champion_loses_exactly_twice(size):
    rng = Random(size)
    for _ in range(4):
        bracket, _ = play_bracket("double_elimination", field_of(size), lambda: rng.random() < 0.5)
        losses = Counter(tie.home + tie.away - tie.winner for tie in bracket.ties)
        assert losses.pop(bracket.champion, 0) <= 1
        assert (len(losses), set(losses.values())) == (size - 1, {2})
        for team in range(1, size + 1):
            own = sorted(
                (tie for tie in bracket.ties if team in (tie.home, tie.away)),
                key=lambda tie: tie.slot,
            )
            assert all(first.round < second.round for first, second in pairwise(own))
            if size > 4 and own[0].round == 1 and own[0].winner != team:
                assert {own[0].home, own[0].away} != {own[1].home, own[1].away}


def test_with_no_reset_one_grand_final_settles_it():
    bracket, _ = play_bracket(
        "double_elimination", field_of(2, grand_final_reset=False), iter([True, False]).__next__
    )
    assert (len(bracket.ties), bracket.champion) == (2, 2)


@pytest.mark.parametrize("size", slow_except(SIZES, *range(2, 13)))
def test_in_swiss_nobody_meets_twice_or_has_two_byes(size):
    rounds = (size + 1) // 2 if size <= 24 or size == 63 else 6
    rng, swiss, state = Random(size), FORMATS["swiss"], field_of(size, rounds=rounds)
    while not swiss.is_finished(state):
        pairings, byes = swiss.games_to_add(state)
        assert (
            len({*(team for game in pairings for team in game[1:3]), *(bye.team for bye in byes)})
            == size
        )
        games = [played(*game[:3], rng.random() < 0.5) for game in pairings]
        teams = [
            t._replace(byes=(*t.byes, *(n for n, team in byes if team == t.id)))
            for t in state.teams
        ]
        state = replace(state, teams=teams, fixtures=[*state.fixtures, *games])
    assert (
        len({frozenset((f.home, f.away)) for f in state.fixtures})
        == len(state.fixtures)
        == rounds * (size // 2)
    )
    assert max(len(team.byes) for team in state.teams) == size % 2
    assert sum(row.points for row in state.table()) == 3 * rounds * ((size + 1) // 2)


def every_round(teams):
    for other in teams[1:]:
        for rest in every_round([team for team in teams[1:] if team != other]):
            yield from ([(teams[0], other), *rest], [(other, teams[0]), *rest])
    if not teams:
        yield []


@pytest.mark.parametrize("seed", range(60))
def test_a_small_swiss_round_is_as_good_as_the_best_of_all_rounds(seed):
    rng = Random(seed)
    teams = list(range(rng.choice([2, 4, 6, 8])))
    points, balance = ({team: rng.randint(*span) for team in teams} for span in ((0, 6), (-2, 2)))
    met = {frozenset(rng.sample(teams, 2)) for _ in range(rng.randrange(12))}

    def cost(games):
        gaps = sum((points[home] - points[away]) ** 2 for home, away in games)
        return (
            len(met & set(map(frozenset, games))),
            gaps,
            sum((balance[home] + 1) ** 2 + (balance[away] - 1) ** 2 for home, away in games),
        )

    assert cost(pair_round(teams, points, met, balance)) == min(map(cost, every_round(teams)))


def rounds_in_which_mates_can_meet(lines, group_of):
    return [
        (a ^ b).bit_length()
        for (a, one), (b, other) in combinations(enumerate(lines), 2)
        if None not in (one, other) and group_of[one] == group_of[other]
    ]


@pytest.mark.parametrize("groups", range(2, 33))
def test_with_two_from_each_group_mates_can_meet_only_in_the_final(groups):
    group_of = {team: team % groups for team in range(2 * groups)}
    lines = bracket_lines(range(2 * groups), "seeded", group_of)
    assert set(rounds_in_which_mates_can_meet(lines, group_of)) == {len(lines).bit_length() - 1}
    usual = bracket_lines(range(2 * groups), "seeded", {})
    assert [lines.index(winner) for winner in range(groups)] == list(
        map(usual.index, range(groups))
    )


@pytest.mark.parametrize("groups", [2, 3, 4, 6, 8])
def test_no_group_mates_meet_in_the_first_round(groups):
    for size in range(2 * groups, 4 * groups + 1):
        group_of = {team: team % groups for team in range(size)}
        lines = bracket_lines(range(size), "seeded", group_of)
        assert sorted(line for line in lines if line is not None) == list(range(size))
        assert 1 not in rounds_in_which_mates_can_meet(lines, group_of), size


def test_the_three_draws_into_groups():
    assert deal_into_groups(range(7), 3, "seeded") == [[0, 5, 6], [1, 4], [2, 3]]
    assert deal_into_groups(range(7), 3, "as_listed") == [[0, 1, 2], [3, 4], [5, 6]]
    drawn = [in_order_drawn(range(9), "random", seed) for seed in (1, 1, 2)]
    assert (drawn[0] == drawn[1] != drawn[2], sorted(drawn[2])) == (True, [*range(9)])
