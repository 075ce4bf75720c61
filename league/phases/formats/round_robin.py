"""Everyone plays everyone else in their group."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations

from league.phases.formats.interface import TABLE_OPTIONS, Length, TableFormat
from league.phases.rules.state import NewGames, Pairing, PhaseState, Settings
from league.standings.tallies import TableTeam


class RoundRobin(TableFormat):
    name = "round_robin"
    title = "Round robin"
    options = (
        "groups",
        "group_count",
        "legs",
        "promotion",
        "custom_schedule",
        "ended",
        "round_dates",
        *TABLE_OPTIONS,
    )

    def length(self, settings: Settings, group_sizes: Sequence[int]) -> Length:
        games = sum(size * (size - 1) // 2 for size in group_sizes)
        largest = max(group_sizes)
        return Length(games * settings.legs, (largest - 1 + largest % 2) * settings.legs)

    def is_finished(self, state: PhaseState) -> bool:
        return bool(state.games) and not state.remaining and not self.missing_games(state)

    def missing_games(self, state: PhaseState) -> int:
        if state.settings.custom_schedule:
            paired = _teams_with_fixtures(state)
            idle = sum(not (team.id in paired or team.withdrawn) for team in state.teams)
            # One team with no game has nobody left to meet, so it holds nothing up.
            return 0 if state.settings.ended else idle // 2
        met = Counter(frozenset((fixture.home, fixture.away)) for fixture in state.fixtures)
        return sum(
            max(0, state.settings.legs - met[frozenset((a.id, b.id))])
            for group in _groups_to_pair(state)
            for a, b in combinations(group, 2)
            if not (a.withdrawn and b.withdrawn)
        )

    def games_to_add(self, state: PhaseState) -> NewGames:
        existing = [
            Pairing(fixture.round, fixture.home, fixture.away) for fixture in state.fixtures
        ]
        withdrawn = {team.id for team in state.teams if team.withdrawn}
        pairings = []
        for group in _groups_to_pair(state):
            ids = [team.id for team in group]
            begun = (
                fixture.round
                for fixture in state.fixtures
                if fixture.outcome
                and not fixture.is_walkover
                and (fixture.home in ids or fixture.away in ids)
            )
            first_open = 1 + max(begun, default=state.rounds_before)
            pairings += missing_pairings(ids, state.settings.legs, existing, first_open)
        wanted = [game for game in pairings if not {game.home, game.away} <= withdrawn]
        return NewGames(sorted(wanted, key=lambda game: game.round))


def _teams_with_fixtures(state: PhaseState) -> set[int]:
    return {
        team
        for fixture in state.fixtures
        if not fixture.is_void
        for team in (fixture.home, fixture.away)
    }


def _groups_to_pair(state: PhaseState) -> list[list[TableTeam]]:
    """A withdrawn team stays in if it has fixtures, so that a newcomer gets its walkovers too."""
    paired = _teams_with_fixtures(state)
    return [
        [t for t in group if not t.withdrawn or t.id in paired] for group in state.groups().values()
    ]


def _first_leg(teams: Sequence[int]) -> list[list[tuple[int, int]]]:
    """The circle method. In an odd field, whoever would meet the fixed seat has the bye."""
    circle = len(teams) - 1 if len(teams) % 2 == 0 else len(teams)
    rounds = []
    for turn in range(circle):
        games = []
        if circle < len(teams):
            games.append((teams[turn], teams[-1]) if turn % 2 == 0 else (teams[-1], teams[turn]))
        for step in range(1, (circle + 1) // 2):
            ahead, behind = teams[(turn + step) % circle], teams[(turn - step) % circle]
            games.append((ahead, behind) if step % 2 == 1 else (behind, ahead))
        rounds.append(games)
    return rounds


def round_robin(teams: Sequence[int], legs: int) -> list[Pairing]:
    leg = _first_leg(teams) if len(teams) > 1 else []
    rounds = []
    for _ in range(legs):
        rounds += leg
        # A plain mirror would give some team three home games running where two legs join.
        leg = [[(away, home) for home, away in games] for games in leg[1:] + leg[:1]]
    return [Pairing(number, *game) for number, games in enumerate(rounds, 1) for game in games]


def missing_pairings(
    teams: Sequence[int], legs: int, existing: Iterable[Pairing], first_open_round: int = 1
) -> list[Pairing]:
    """What the round robin still lacks, each game in the first open round with both teams free."""
    hosted: Counter[tuple[int, int]] = Counter()
    # Bit n is set when a team cannot play in round n.
    busy: defaultdict[int, int] = defaultdict(lambda: (1 << first_open_round) - 1)
    for number, home, away, _ in existing:
        hosted[home, away] += 1
        busy[home] |= 1 << number
        busy[away] |= 1 << number

    missing = []
    wanted: Counter[frozenset[int]] = Counter()
    for _, home, away, _ in round_robin(teams, legs):
        pair = frozenset((home, away))
        wanted[pair] += 1
        if hosted[home, away] + hosted[away, home] >= wanted[pair]:
            continue
        if hosted[home, away] > hosted[away, home]:
            home, away = away, home
        taken = busy[home] | busy[away]
        first_free = ~taken & (taken + 1)  # The lowest bit that is not set.
        hosted[home, away] += 1
        busy[home] |= first_free
        busy[away] |= first_free
        missing.append(Pairing(first_free.bit_length() - 1, home, away, wanted[pair]))
    return sorted(missing, key=lambda pairing: pairing.round)


FORMAT = RoundRobin()
