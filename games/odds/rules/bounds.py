"""The places in which a team of a table can still finish. Cautious at times, and never wrong.

Goals have no bound, so only points prove anything while a game is left.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.odds.rules.plan import rounds_to_pair
from league.standings.rules import TableRules
from league.standings.tallies import TableRow
from league.state.phase import LoadedPhase
from league.state.season import SeasonState

# What a table ranks by first: whether a team has enough games, and then its figure.
Figure = tuple[bool, float]


class Bounds(NamedTuple):
    least: Figure
    most: Figure


_ANYTHING = Bounds((False, -math.inf), (True, math.inf))


def places_among(own: Bounds, rivals: Iterable[Bounds]) -> range:
    others = list(rivals)
    surely_above = sum(rival.least > own.most for rival in others)
    perhaps_above = sum(rival.most >= own.least for rival in others)
    return range(1 + surely_above, 2 + perhaps_above)


class TableBounds:
    """For a table whose teams are known. Those that have withdrawn take no place."""

    def __init__(self, state: SeasonState, loaded: LoadedPhase) -> None:
        self._loaded = loaded
        rows = [row for row in loaded.state.standings().rows if not row.team.withdrawn]
        self._is_open = loaded.phase.is_open_play_under_way or state.may_get_more_games(loaded)
        self._is_open |= not (loaded.state.games or loaded.state.remaining)
        self._left = Counter() if self._is_open else _games_left(loaded)
        self._bounds = {row.team.id: self._bounds_of(row, loaded.state.rules) for row in rows}
        self.groups: dict[int, list[int]] = {group.pk: [] for group in loaded.groups}
        for row in rows:
            self.groups[row.team.group].append(row.team.id)

    def _bounds_of(self, row: TableRow, rules: TableRules) -> Bounds:
        left, tally = self._left[row.team.id], row.tally
        games = tally.played + left
        # A bye is no game, so in a Swiss the number of games is not known.
        may_rest = bool(rounds_to_pair(self._loaded))
        counts_games = rules.rank_by != "points" or rules.min_games
        is_unbounded = rules.rank_by == "elo" or rules.has_inactive or (may_rest and counts_games)
        if self._is_open or is_unbounded:
            return _ANYTHING
        if rules.rank_by == "nfl":
            halves = 2 * tally.won + tally.drawn
            least, most = ((halves + n) / (2 * games) if games else 0.5 for n in (0, 2 * left))
            return Bounds((True, least), (True, most))
        least, most = row.points + left * min(rules.points), row.points + left * max(rules.points)
        if rules.rank_by == "points_per_game":
            counted = games + row.bye_count
            least, most = (points / counted if counted else 0 for points in (least, most))
        return Bounds((games >= rules.min_games, least), (games >= rules.min_games, most))

    def places(self, group: int | None) -> dict[int, range]:
        """By team, in a group or in the whole phase."""
        teams = list(self._bounds) if group is None else self.groups[group]
        if self._is_final(teams):
            positions = dict(self._loaded.places(group))
            bounds = {team: Bounds((True, -at), (True, -at)) for team, at in positions.items()}
        else:
            bounds = {team: self._bounds[team] for team in teams}
        return {
            team: places_among(own, (rival for pk, rival in bounds.items() if pk != team))
            for team, own in bounds.items()
        }

    def _is_final(self, teams: Sequence[int]) -> bool:
        """Some tie-breakers go by how a team's opponents do."""
        if self._is_open:
            return False
        rules = self._loaded.state.rules
        looks_further = rules.rank_by in ("nfl", "elo") or "opponents_points" in rules.tiebreakers
        return not any(self._left[team] for team in (self._left if looks_further else teams))

    def ranks_across_groups(self, team: int, position: int) -> range:
        """If it finishes in this position: its places among the teams that do so in any group."""
        rivals = (
            self._in_position(teams, position)
            for teams in self.groups.values()
            if team not in teams and len(teams) >= position
        )
        return places_among(self._bounds[team], rivals)

    def _in_position(self, teams: Sequence[int], position: int) -> Bounds:
        """Of whichever team finishes there."""
        least, most = zip(*(self._bounds[team] for team in teams), strict=True)
        return Bounds(sorted(least)[-position], sorted(most)[-position])

    def seeds(self, team: int, in_its_group: range) -> set[int]:
        """Its seeds in its conference, where the group winners come first."""
        own, conference = self._bounds[team], self._loaded.group_of[team].conference
        groups = [
            self.groups[group.pk]
            for group in self._loaded.groups
            if group.conference == conference and self.groups[group.pk]
        ]
        seeds: set[int] = set()
        if 1 in in_its_group:
            winners = (self._in_position(teams, 1) for teams in groups if team not in teams)
            seeds.update(places_among(own, winners))
        if in_its_group[-1] > 1:
            best = worst = len(groups) + 1
            for teams in groups:
                places = places_among(own, (self._bounds[pk] for pk in teams if pk != team))
                # One of those above it there is that group's winner.
                best += max(0, places[0] - 2)
                worst += max(0, places[-1] - 2)
            seeds.update(range(best, worst + 1))
        return seeds


def _games_left(loaded: LoadedPhase) -> Counter[int]:
    """With those that have no fixture yet."""
    rules, state = loaded.phase.rules, loaded.state
    missing = rules.games_to_add(state).pairings if rules.missing_games(state) else ()
    left = Counter(team for game in state.remaining for team in game.teams)
    left.update(team for game in missing for team in (game.home, game.away))
    for team in state.teams:
        left[team.id] += len(rounds_to_pair(loaded))
    return left
