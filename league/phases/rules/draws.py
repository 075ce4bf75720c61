"""Draws: who goes into which group, and onto which line of a bracket."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import permutations
from typing import TypeVar

from config.errors import Invalid

DRAWS_KEPT = 1024


def cheapest_pairs(size: int, costs: Mapping[tuple[int, int], int]) -> list[tuple[int, int]]:
    """As many of the given pairs of numbers below `size` as can be, at the least cost."""
    import rustworkx  # It loads NumPy, which most workers never need.

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    ceiling = max(costs.values(), default=0) + 1
    graph.add_edges_from([(a, b, ceiling - cost) for (a, b), cost in costs.items()])
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in found)


T = TypeVar("T")


def in_order_drawn(teams: Sequence[T], draw: str, seed: int | None) -> list[T]:
    """A random draw depends on the seed and the order of entry, never on ids or on Python."""
    if draw != "random":
        return list(teams)
    lots = sorted(range(len(teams)), key=lambda n: hashlib.sha256(f"{seed}:{n}".encode()).digest())
    return [teams[index] for index in lots]


def deal_into_groups(teams: Sequence[int], count: int, draw: str) -> list[list[int]]:
    groups: list[list[int]] = [[] for _ in range(count)]
    for index, team in enumerate(teams):
        if draw == "as_listed":
            group = index * count // len(teams)
        else:  # There and back, so that the groups are about as strong as each other.
            lap, place = divmod(index, count)
            group = count - 1 - place if lap % 2 else place
        groups[group].append(team)
    return groups


def seeded_lines(size: int) -> list[int | None]:
    """First meets last, and first and second can meet only at the end."""
    if size < 2:
        return []
    order = [0]
    while len(order) < size:
        last = 2 * len(order) - 1
        order = [seed for top in order for seed in (top, last - top)]
    return [seed if seed < size else None for seed in order]


def _line_opposite(line: int) -> int:
    """Lines 0 and 1 meet in the first round, as do 2 and 3, and so on."""
    return line ^ 1


def _round_of_meeting(line: int, other_line: int) -> int:
    return (line ^ other_line).bit_length()


def seeds_with_byes(lines: Sequence[int | None]) -> list[int]:
    return sorted(
        seed
        for line, seed in enumerate(lines)
        if seed is not None and lines[_line_opposite(line)] is None
    )


def check_lines(size: int, draw: str) -> None:
    fills_every_line = size.bit_count() <= 1  # It is a power of two.
    if draw == "as_listed" and not fills_every_line:
        detail = f"A bracket drawn as listed needs 2, 4, 8, 16 or so on teams, not {size}."
        raise Invalid(detail, "draw")


def bracket_lines(seeds: Sequence[int], draw: str, group_of: Mapping[int, int]) -> list[int | None]:
    """`group_of` has the group that each team comes from, if any."""
    check_lines(len(seeds), draw)
    if draw == "as_listed":
        return list(range(len(seeds)))
    if draw == "seeded":
        return list(_with_group_mates_apart(tuple(group_of.get(team) for team in seeds)))
    return seeded_lines(len(seeds))


def _group_mates(seed: int, groups: Sequence[int | None]) -> list[int]:
    if groups[seed] is None:
        return []
    return [other for other, group in enumerate(groups) if other != seed and group == groups[seed]]


@lru_cache(maxsize=DRAWS_KEPT)
def _with_group_mates_apart(groups: tuple[int | None, ...]) -> Sequence[int | None]:
    """Each group's best seed keeps its line. The others change places as little as they can.

    The second teams of all the groups are placed first, then the third teams, and so on.
    """
    lines = seeded_lines(len(groups))
    line_of = {seed: line for line, seed in enumerate(lines) if seed is not None}
    usual_line_of = dict(line_of)
    last_round = len(lines).bit_length() - 1
    mates = [_group_mates(seed, groups) for seed in range(len(groups))]
    better_mates = [[mate for mate in mates[seed] if mate < seed] for seed in range(len(groups))]
    tiers = [len(better) for better in better_mates]

    def clash(line: int, others: Iterable[int]) -> int:
        """A meeting in one round outweighs all those in later rounds. A final costs nothing."""
        early = (last_round - _round_of_meeting(line, line_of[other]) for other in others)
        return sum(len(lines) ** rounds for rounds in early if rounds)

    for tier in range(1, max(tiers, default=0) + 1):
        # Each of the tier's seeds is paired with the seed whose usual line it is to take.
        seeds = [seed for seed in range(len(groups)) if tiers[seed] == tier]
        costs = {}
        for mover, seed in enumerate(seeds):
            for place, displaced in enumerate(seeds, start=len(seeds)):
                clashing = clash(usual_line_of[displaced], better_mates[seed])
                costs[mover, place] = len(lines) ** 3 * clashing + (seed - displaced) ** 2
        for mover, place in cheapest_pairs(2 * len(seeds), costs):
            line_of[seeds[mover]] = usual_line_of[seeds[place - len(seeds)]]

    def meets_a_mate_first(seed: int) -> bool:
        return any(line_of[mate] == _line_opposite(line_of[seed]) for mate in mates[seed])

    # A tier may be too small to part its teams from their mates, as with one third-placed team.
    movable = [seed for seed in reversed(range(len(groups))) if tiers[seed]]
    for seed, other in permutations(movable, 2):
        if meets_a_mate_first(seed) and lines[_line_opposite(line_of[other])] is not None:
            line_of[seed], line_of[other] = line_of[other], line_of[seed]
            if meets_a_mate_first(seed) or meets_a_mate_first(other):
                line_of[seed], line_of[other] = line_of[other], line_of[seed]
    seed_on = {line: seed for seed, line in line_of.items()}
    return [seed_on.get(line) for line in range(len(lines))]
