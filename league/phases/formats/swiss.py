"""A few rounds, each against a team on about the same points. Rematches are a last resort."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from itertools import combinations

from config.errors import Conflict, Invalid
from league.phases.formats.interface import TABLE_OPTIONS, Length, TableFormat
from league.phases.rules.draws import cheapest_pairs
from league.phases.rules.state import Bye, NewGames, Pairing, PhaseState, Settings


def rounds_for(settings: Settings, teams: int) -> int:
    """By default, enough to leave one team unbeaten."""
    return settings.rounds or min((teams - 1).bit_length(), (teams + 1) // 2)


class Swiss(TableFormat):
    name = "swiss"
    title = "Swiss"
    is_paired_by_round = True
    options = ("rounds", "round_dates", *TABLE_OPTIONS)

    def check(self, settings: Settings, teams: int) -> None:
        most = (teams + 1) // 2
        if settings.rounds and settings.rounds > most:
            detail = (
                f"With {teams} teams the most rounds there can be is {most}, "
                "so that nobody need meet twice."
            )
            raise Invalid(detail, "rounds")

    def length(self, settings: Settings, group_sizes: Sequence[int]) -> Length:
        rounds = rounds_for(settings, sum(group_sizes))
        return Length(rounds * (sum(group_sizes) // 2), rounds)

    def is_finished(self, state: PhaseState) -> bool:
        is_played_out = bool(state.games) and not state.remaining
        return is_played_out and not (self._has_rounds_left(state) or self.missing_games(state))

    def missing_games(self, state: PhaseState) -> int:
        return len(_rest_of_the_round(state))

    def _has_rounds_left(self, state: PhaseState) -> bool:
        playing = sum(not team.withdrawn for team in state.teams)
        rounds_paired = len({fixture.round for fixture in state.fixtures})
        return playing > 1 and rounds_paired < rounds_for(state.settings, playing)

    def games_to_add(self, state: PhaseState) -> NewGames:
        if rest := _rest_of_the_round(state):
            return NewGames(rest)
        if not self._has_rounds_left(state):
            return NewGames()
        if state.remaining:
            detail = f"Play this round out first. Games left: {len(state.remaining)}."
            raise Conflict(detail, code="round_not_over")
        number = state.latest_round + 1
        met, balance = _history(state)
        seeds = {team.id: seed for seed, team in enumerate(state.teams)}
        rows = sorted(
            (row for row in state.table() if not row.team.withdrawn),
            key=lambda row: (row.position, seeds[row.team.id]),
        )
        points = {row.team.id: row.points for row in rows}
        # The bye goes to the lowest team with the fewest byes, unless that forces a rematch.
        resting = sorted(
            rows, key=lambda row: (len(row.team.byes), -row.position, -seeds[row.team.id])
        )
        possible_byes: list[int | None] = [None]
        if len(rows) % 2:
            possible_byes = [row.team.id for row in resting]
        attempts = []
        for bye in possible_byes:
            games = pair_round([team for team in points if team != bye], points, met, balance)
            rematches = sum(frozenset(game) in met for game in games)
            pairings = [Pairing(number, *game) for game in games]
            attempts.append((rematches, NewGames(pairings, [Bye(number, bye)] if bye else [])))
            if not rematches:
                break
        _, with_fewest_rematches = min(attempts, key=lambda attempt: attempt[0])
        return with_fewest_rematches


def _history(state: PhaseState) -> tuple[set[frozenset[int]], Counter[int]]:
    """Who has met, and each team's home games less its away games."""
    balance = Counter(fixture.home for fixture in state.fixtures)
    balance.subtract(fixture.away for fixture in state.fixtures)
    return {frozenset((fixture.home, fixture.away)) for fixture in state.fixtures}, balance


def _rest_of_the_round(state: PhaseState) -> list[Pairing]:
    """For teams with no game and no bye in the latest round, as when a fixture was deleted."""
    number = max((fixture.round for fixture in state.fixtures), default=0)
    paired = {
        team
        for fixture in state.fixtures
        if fixture.round == number
        for team in (fixture.home, fixture.away)
    }
    idle = {
        team.id
        for team in state.teams
        if not (team.id in paired or team.withdrawn or number in team.byes)
    }
    if not paired or len(idle) < 2:
        return []
    points = {row.team.id: row.points for row in state.table() if row.team.id in idle}
    games = pair_round(list(points)[: len(idle) // 2 * 2], points, *_history(state))
    return [Pairing(number, *game) for game in games]


def pair_round(
    ranked: Sequence[int],
    points: Mapping[int, int],
    met: Set[frozenset[int]],
    balance: Mapping[int, int],
) -> list[tuple[int, int]]:
    """The fewest rematches, then the least sum of squared gaps in points, then the fairest venues.

    `balance` is each team's home games less its away games.
    """
    size = len(ranked)
    teams_on_points = Counter(points[team] for team in ranked)
    # Each cost outweighs the whole round's sum of the next.
    venue_weight = size**3
    gap_weight = venue_weight * size * 2 * (max(map(abs, balance.values()), default=0) + 1) ** 2

    def host_first(a: int, b: int) -> tuple[int, int]:
        return (a, b) if balance.get(a, 0) <= balance.get(b, 0) else (b, a)

    def cost(upper: int, lower: int) -> int:
        home, away = host_first(ranked[upper], ranked[lower])
        unevenness = (balance.get(home, 0) + 1) ** 2 + (balance.get(away, 0) - 1) ** 2
        # Among level teams, the top half meets the bottom half.
        wanted = teams_on_points[points[home]] // 2 if points[home] == points[away] else 1
        gap = points[home] - points[away]
        return gap**2 * gap_weight + unevenness * venue_weight + (lower - upper - wanted) ** 2

    costs = {pair: cost(*pair) for pair in combinations(range(size), 2)}
    rematch_weight = size * max(costs.values(), default=0) + 1
    for upper, lower in costs:
        if frozenset((ranked[upper], ranked[lower])) in met:
            costs[upper, lower] += rematch_weight
    return [host_first(ranked[a], ranked[b]) for a, b in cheapest_pairs(size, costs)]


FORMAT = Swiss()
