"""What a change does to a season, in sentences for before it is made and for after."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal

from config.text import counted, listed_in_words
from league.models import Season
from league.phases.rules.draws import seeds_with_byes
from league.phases.rules.state import FixtureRow
from league.seasons.queries.loading import LoadedSeason, load_season
from league.seasons.queries.problems import problems_of

MOVES_TOLD, GAMES_NAMED = 3, 2
# The problems that a change can bring about without its maker meaning to.
_WARNED_OF = ("too_few_teams", "outdated_phase", "unplaced_team", "outdated_promotion")


class Consequence(NamedTuple):
    before: str
    after: str


class SeasonState(NamedTuple):
    season: LoadedSeason
    warnings: list[str]

    @classmethod
    def read(cls, pk: int) -> "SeasonState":
        season = load_season(Season.objects.select_related("league").get(pk=pk))
        return cls(season, [p.detail for p in problems_of(season) if p.code in _WARNED_OF])


def consequences(old: SeasonState, new: SeasonState) -> list[Consequence]:
    found = [*_games(old.season, new.season), *_new_times(old.season, new.season)]
    had = _byes(old.season)
    if resting := [team for *where, team in _byes(new.season) if (*where, team) not in had]:
        found.append(Consequence(*[byes_in_words(new.season, resting)] * 2))
    found += _positions(old.season, new.season)
    was, champion = old.season.champion, new.season.champion
    if champion and champion.id != (was and was.id):
        found.append(
            Consequence(f"{champion.name} becomes the champion.", f"{champion.name} is champion.")
        )
    elif was and not champion:
        found.append(Consequence(*[f"{was.name} is no longer the champion."] * 2))
    return found + [Consequence(text, text) for text in new.warnings if text not in old.warnings]


def byes_in_words(season: LoadedSeason, teams: Sequence[int]) -> str:
    names = listed_in_words([season.teams[team].name for team in teams])
    return f"{names} {'take the byes' if teams[1:] else 'takes the bye'}." if teams else ""


def _games(old: LoadedSeason, new: LoadedSeason) -> Iterator[Consequence]:
    """Games are told apart by their teams, since a new draw gives the same game a new id."""

    def games(
        season: LoadedSeason, wanted: Callable[[FixtureRow], object] | None = None
    ) -> Counter[tuple[int, frozenset[int]]]:
        return Counter(
            (pk, frozenset((f.home, f.away)))
            for pk, loaded in season.phases.items()
            for f in filter(wanted, loaded.state.fixtures)
        )

    def gained(wanted: Callable[[FixtureRow], object]) -> int:
        return (games(new, wanted) - games(old, wanted)).total()

    def is_given(f: FixtureRow) -> bool:
        return f.is_walkover and not f.is_void

    def is_off(f: FixtureRow) -> bool:
        return f.is_void or f.is_walkover

    before, after = games(old), games(new)
    if n := (before - after).total():
        text = counted(n, "unplayed game")
        yield Consequence(f"This removes {text}.", f"Removed {text}.")
    if added := list((after - before).elements()):
        text = counted(len(added), "game")
        if len(added) <= GAMES_NAMED:
            pairs = (sorted(new.teams[team].name for team in teams) for _, teams in added)
            text += f": {listed_in_words([' v '.join(pair) for pair in pairs])}"
        yield Consequence(f"This adds {text}.", f"Added {text}.")
    if n := gained(lambda f: f.is_void):
        text = counted(n, "game")
        yield Consequence(f"This annuls {text}.", f"Annulled {text}.")
    if n := gained(is_given):
        text = counted(n, "walkover")
        yield Consequence(f"This gives {text}.", f"Gave {text}.")
    off_now = games(new, is_off)
    if n := ((games(old, is_off) - off_now) & (after - off_now)).total():
        text = counted(n, "game")
        yield Consequence(f"This brings back {text}.", f"Brought back {text}.")


def _new_times(old: LoadedSeason, new: LoadedSeason) -> Iterator[Consequence]:
    """Of the games that had a time, and are still to be played between the same teams."""

    def times(season: LoadedSeason) -> Counter[tuple[int, frozenset[int], datetime | None]]:
        return Counter(
            (pk, frozenset((f.home, f.away)), f.time)
            for pk, loaded in season.phases.items()
            for f in loaded.state.remaining
        )

    before, after = times(old), times(new)
    left = Counter(game[:2] for game in (before - after).elements() if game[2])
    arrived = Counter(game[:2] for game in (after - before).elements())
    if n := (left & arrived).total():
        text = counted(n, "game")
        yield Consequence(f"This changes the time of {text}.", f"Changed the time of {text}.")


def _byes(season: LoadedSeason) -> list[tuple[int, int, int]]:
    """The phase, the round and the team."""
    byes = []
    for pk, loaded in season.phases.items():
        byes += [(pk, number, team) for number, team in loaded.phase.byes]
        byes += [(pk, 0, loaded.state.teams[s].id) for s in seeds_with_byes(loaded.phase.lines)]
    return byes


def _positions(old: LoadedSeason, new: LoadedSeason) -> list[Consequence]:
    """The largest moves in the tables that keep their teams."""
    moves = []
    for pk, loaded in new.phases.items():
        if (earlier := old.phases.get(pk)) is None:
            continue
        for group in (
            g for g in loaded.groups if earlier.members.get(g.pk) == loaded.members[g.pk]
        ):
            was = dict(earlier.places(group.pk))
            if earlier.state.games and was.keys() == (now := dict(loaded.places(group.pk))).keys():
                moves += [(team, was[team], now[team]) for team in now if was[team] != now[team]]
    moves.sort(key=lambda move: (-abs(move[1] - move[2]), move[2]))
    return [
        Consequence(
            f"{new.teams[team].name} goes from {ordinal(start)} to {ordinal(end)}.",
            f"{new.teams[team].name} is now {ordinal(end)}.",
        )
        for team, start, end in moves[:MOVES_TOLD]
    ]
