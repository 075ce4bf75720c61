"""Draws: who goes into which group, and onto which line of a bracket."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import permutations
from typing import TypeVar

from config.errors import Invalid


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
        lap, place = divmod(index, count)
        snaked = count - 1 - place if lap % 2 else place
        groups[index * count // len(teams) if draw == "as_listed" else snaked].append(team)
    return groups


def seeded_lines(size: int) -> list[int | None]:
    """First meets last, and first and second can meet only at the end."""
    order = [0]
    while len(order) < size:
        order = [seed for top in order for seed in (top, 2 * len(order) - 1 - top)]
    return [seed if seed < size else None for seed in order] if size > 1 else []


def seeds_with_byes(lines: Sequence[int | None]) -> list[int]:
    return sorted(seed for n, seed in enumerate(lines) if seed is not None and lines[n ^ 1] is None)


def check_lines(size: int, draw: str) -> None:
    if draw == "as_listed" and size & (size - 1):
        detail = f"A bracket drawn as listed needs 2, 4, 8, 16 or so on teams, not {size}."
        raise Invalid(detail, "draw")


def bracket_lines(seeds: Sequence[int], draw: str, group_of: Mapping[int, int]) -> list[int | None]:
    """`group_of` has the group that each team comes from, if any."""
    check_lines(len(seeds), draw)
    if draw == "as_listed":
        return list(range(len(seeds)))
    lines = seeded_lines(len(seeds))
    return (
        list(_with_group_mates_apart(tuple(group_of.get(t) for t in seeds)))
        if draw == "seeded"
        else lines
    )


@lru_cache(maxsize=1024)
def _with_group_mates_apart(groups: tuple[int | None, ...]) -> Sequence[int | None]:
    """Each group's best seed keeps its line. The others change places as little as they can.

    The second teams of all the groups are placed first, then the third teams, and so on.
    """
    lines = seeded_lines(len(groups))
    line_of = {seed: line for line, seed in enumerate(lines) if seed is not None}
    usual, last_round = dict(line_of), len(lines).bit_length() - 1
    mates = [
        [other for other, own in enumerate(groups) if other != seed and own == group is not None]
        for seed, group in enumerate(groups)
    ]
    tiers = [sum(mate < seed for mate in own) for seed, own in enumerate(mates)]

    def clash(line: int, others: Iterable[int]) -> int:
        """A meeting in one round outweighs all those in later rounds. A final costs nothing."""
        early = (last_round - (line ^ line_of[other]).bit_length() for other in others)
        return sum(len(lines) ** rounds for rounds in early if rounds)

    for tier in range(1, max(tiers, default=0) + 1):
        seeds = [seed for seed, own in enumerate(tiers) if own == tier]
        costs = {
            (a, len(seeds) + b): (seed - place) ** 2
            + len(lines) ** 3 * clash(usual[place], (m for m in mates[seed] if m < seed))
            for a, seed in enumerate(seeds)
            for b, place in enumerate(seeds)
        }
        for a, b in cheapest_pairs(2 * len(seeds), costs):
            line_of[seeds[a]] = usual[seeds[b - len(seeds)]]

    def meets_a_mate_first(seed: int) -> bool:
        return any(line_of[seed] ^ line_of[mate] == 1 for mate in mates[seed])

    # A tier may be too small to part its teams from their mates, as with one third-placed team.
    movable = [seed for seed in reversed(range(len(groups))) if tiers[seed]]
    for seed, other in permutations(movable, 2):
        if meets_a_mate_first(seed) and lines[line_of[other] ^ 1] is not None:
            line_of[seed], line_of[other] = line_of[other], line_of[seed]
            if meets_a_mate_first(seed) or meets_a_mate_first(other):
                line_of[seed], line_of[other] = line_of[other], line_of[seed]
    seed_on = {line: seed for seed, line in line_of.items()}
    return [seed_on.get(line) for line in range(len(lines))]
