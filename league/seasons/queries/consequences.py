"""A season's difference in sentences, for before the change is made and for after."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal

from config.text import counted, listed_in_words
from config.times import day_in_words
from league.phases.rules.draws import seeds_with_byes
from league.phases.rules.state import FixtureRow
from league.seasons.queries.problems import outdated_promotion
from league.state.difference import Changes
from league.state.problems import problems_of_phases, unplaced_teams
from league.state.season import SeasonState
from league.state.time_problems import dates_out_of_order, games_on_holidays

MOVES_TOLD, GAMES_NAMED = 3, 2
NIGHTS_TOLD, GAMES_OF_A_NIGHT = 100, 24
# The problems that a change can bring about without its maker meaning to.
_WARNED_OF = (
    "too_few_teams",
    "outdated_phase",
    "unplaced_team",
    "outdated_promotion",
    "unused_group",
)

# A phase and two teams. Games are told apart so, since a new draw gives the same game a new id.
Meeting = tuple[int, frozenset[int]]


class Consequence(NamedTuple):
    before: str
    after: str


def consequences(changes: Changes) -> list[Consequence]:
    old, new = changes.before, changes.after
    as_they_were, as_they_are = (
        [game for game in games if game and not game.is_dormant]
        for games in (
            [c.before for c in changes.games.values()],
            [c.after for c in changes.games.values()],
        )
    )
    found = [
        *_games(new, as_they_were, as_they_are),
        *_new_times(new, as_they_were, as_they_are),
        *_matches_that_end(changes),
        *_new_entrants(changes),
    ]
    if byes := new_byes(changes):
        found.append(_same(byes))
    known = _warnings(old)
    warnings = [_same(text) for text in _warnings(new) if text not in known]
    return [*found, *_positions(old, new), *_title(old, new), *warnings]


def _same(sentence: str) -> Consequence:
    return Consequence(sentence, sentence)


def _warnings(state: SeasonState) -> list[str]:
    problems = (*problems_of_phases(state), *outdated_promotion(state), *unplaced_teams(state))
    warnings = [problem.detail for problem in problems if problem.code in _WARNED_OF]
    return warnings + [p.detail for p in (*dates_out_of_order(state), *games_on_holidays(state))]


def _title(old: SeasonState, new: SeasonState) -> Iterator[Consequence]:
    was, now = old.champion, new.champion
    if now and (was is None or was.id != now.id):
        yield Consequence(f"{now.name} becomes the champion.", f"{now.name} is champion.")
    elif was and not now:
        yield _same(f"{was.name} is no longer the champion.")


def new_byes(changes: Changes) -> str:
    """A sentence, or nothing."""
    had_a_bye = _byes(changes.before)
    teams = [bye[-1] for bye in _byes(changes.after) if bye not in had_a_bye]
    if not teams:
        return ""
    names = listed_in_words([changes.after.teams[team].name for team in teams])
    return f"{names} {'take the byes' if len(teams) > 1 else 'takes the bye'}."


def _meetings(
    games: Iterable[FixtureRow], wanted: Callable[[FixtureRow], object] | None = None
) -> Counter[Meeting]:
    return Counter((game.phase, frozenset(game.teams)) for game in filter(wanted, games))


def _games(
    state: SeasonState, old: Sequence[FixtureRow], new: Sequence[FixtureRow]
) -> Iterator[Consequence]:
    def gained(wanted: Callable[[FixtureRow], object]) -> int:
        return (_meetings(new, wanted) - _meetings(old, wanted)).total()

    def is_off(game: FixtureRow) -> bool:
        return game.is_void or game.is_given_away

    before, after = _meetings(old), _meetings(new)
    if removed := (before - after).total():
        text = counted(removed, "unplayed game")
        yield Consequence(f"This removes {text}.", f"Removed {text}.")
    if added := list((after - before).elements()):
        text = counted(len(added), "game")
        if len(added) <= GAMES_NAMED:
            pairs = (sorted(state.teams[team].name for team in teams) for _, teams in added)
            text += f": {listed_in_words([' v '.join(pair) for pair in pairs])}"
        yield Consequence(f"This adds {text}.", f"Added {text}.")
    if annulled := gained(lambda game: game.is_void):
        text = counted(annulled, "game")
        yield Consequence(f"This annuls {text}.", f"Annulled {text}.")
    if given := gained(lambda game: game.is_given_away and not game.is_void):
        text = counted(given, "walkover")
        yield Consequence(f"This gives {text}.", f"Gave {text}.")
    off_now = _meetings(new, is_off)
    if back := ((_meetings(old, is_off) - off_now) & (after - off_now)).total():
        text = counted(back, "game")
        yield Consequence(f"This brings back {text}.", f"Brought back {text}.")


def _new_times(
    state: SeasonState, old: Sequence[FixtureRow], new: Sequence[FixtureRow]
) -> Iterator[Consequence]:
    """Of the games that had a time, and are still to be played between the same teams."""
    times_before = defaultdict(list)
    for game in old:
        if game.is_to_be_played and game.time:
            times_before[game.phase, frozenset(game.teams)].append(game.time)
    arrivals = []
    for game in sorted(new, key=lambda game: (game.time is None, game.time, game.pitch or 0)):
        times = times_before[game.phase, frozenset(game.teams)]
        if game.is_to_be_played and game.time in times:
            times.remove(game.time)
        elif game.is_to_be_played:
            arrivals.append(game)
    moves = defaultdict(list)
    league = state.season.league
    for game in arrivals:
        if times := times_before[game.phase, frozenset(game.teams)]:
            times.remove(was := min(times))
            days = league.day_of(was), game.time and league.day_of(game.time)
            moves[days].append(state.pairing(game))
    if not moves:
        return
    text = counted(sum(map(len, moves.values())), "game")
    yield Consequence(f"This changes the time of {text}.", f"Changed the time of {text}.")
    for (was_on, is_on), games in list(moves.items())[:NIGHTS_TOLD]:
        if len(games) > GAMES_OF_A_NIGHT:
            games = [*games[:GAMES_OF_A_NIGHT], f"{len(games) - GAMES_OF_A_NIGHT} more"]
        when = f"From {day_in_words(was_on)} to {day_in_words(is_on) if is_on else 'no date'}"
        if was_on == is_on:
            when = f"Within {day_in_words(was_on)}"
        yield Consequence(f"{when}: {listed_in_words(games)}.", "")


def _matches_that_end(changes: Changes) -> Iterator[Consequence]:
    for _, game in changes.games.values():
        if game and game.has_open_match and not game.is_to_be_played:
            match = f"the match {changes.after.pairing(game)}"
            yield Consequence(f"This abandons {match} for good.", f"Abandoned {match}.")


def _new_entrants(changes: Changes) -> Iterator[Consequence]:
    """Of a phase that follows another one's groups."""
    regrouped = {group.phase_id for group in (*changes.added("groups"), *changes.removed("groups"))}
    for before, after in changes.phases.values():
        if before and after and after.feeder_ids & regrouped and after.entrants != before.entrants:
            teams = counted(len(after.entrants or ()), "team")
            yield Consequence(
                f"{after.name} will take {teams}, from every group.",
                f"{after.name} now takes {teams}, from every group.",
            )


def _byes(state: SeasonState) -> list[tuple[int, int, int]]:
    """The phase, the round and the team."""
    byes = []
    for pk, loaded in state.phases.items():
        byes += [(pk, number, team) for number, team in loaded.phase.byes]
        byes += [
            (pk, 0, loaded.state.teams[seed].id) for seed in seeds_with_byes(loaded.phase.lines)
        ]
    return byes


def _positions(old: SeasonState, new: SeasonState) -> list[Consequence]:
    """The largest moves in the tables that keep their teams."""
    moves = []
    for pk, loaded in new.phases.items():
        earlier = old.phases.get(pk)
        if earlier is None or not earlier.state.games:
            continue
        for group in loaded.groups:
            if earlier.members.get(group.pk) != loaded.members[group.pk]:
                continue
            was, now = dict(earlier.places(group.pk)), dict(loaded.places(group.pk))
            if was.keys() == now.keys():
                moves += [(team, was[team], now[team]) for team in now if was[team] != now[team]]
    moves.sort(key=lambda move: (-abs(move[1] - move[2]), move[2]))
    return [
        Consequence(
            f"{new.teams[team].name} goes from {ordinal(start)} to {ordinal(end)}.",
            f"{new.teams[team].name} is now {ordinal(end)}.",
        )
        for team, start, end in moves[:MOVES_TOLD]
    ]
