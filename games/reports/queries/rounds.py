"""A round: its results, its best game, who moved, and the table."""

from collections.abc import Iterator, Sequence

from django.contrib.humanize.templatetags.humanize import ordinal

from config.errors import Invalid
from config.text import listed_in_words
from games.reports.queries.phrases import (
    how_the_tie_ended,
    scoreline,
    season_title,
    tables,
    tie_of,
    with_the_most,
)
from games.reports.rules import Article, Part
from league.phases.rules.state import FixtureRow
from league.state.phase import LoadedPhase
from league.state.season import SeasonState

MOVERS_NAMED = 3


def round_report(state: SeasonState, number: int, phase: int | None = None) -> Article:
    games = [g for g in state.fixtures if g.round == number and phase in (None, g.phase)]
    if not games:
        raise Invalid(f"{state.season.name} has no round {number}.", "round")
    phases = [state.phases[pk] for pk in dict.fromkeys(game.phase for game in games)]
    played = [game for game in games if game.outcome and not game.is_void]
    name = " and ".join(_round_name(state, loaded, number) for loaded in phases)

    left = [game for game in games if game.is_to_be_played]

    news = list(_title(state, played))
    for game in played:
        news += how_the_tie_ended(state, game)
    news += _best_game(state, played, is_over=not left)
    later: list[Part] = []
    for loaded in phases:
        if resting := [state.teams[team].name for bye, team in loaded.phase.byes if bye == number]:
            news.append(f"{listed_in_words(resting)} had a bye.")
        if any(game.phase == loaded.phase.pk for game in played):
            news += _moves(loaded, number)
            later += tables(state, loaded, number)
    results = [_labelled(state, game, scoreline(state, game)) for game in played]
    waiting, unplayed = [], []
    for game in left:
        pairing = _labelled(state, game, state.pairing(game))
        if game.has_open_claim:
            waiting.append(pairing)
        else:
            unplayed.append(pairing)
    return Article(
        f"{season_title(state)}: {name}",
        [
            Part(results, "Results"),
            Part(waiting, "Results that do not count yet"),
            Part(unplayed, "Not played" if state.season.closed else "To be played"),
            Part(news),
            *later,
        ],
    )


def _round_name(state: SeasonState, loaded: LoadedPhase, number: int) -> str:
    """Several phases can each have a final, or a first round."""
    name = loaded.round_name(number)
    return f"{loaded.phase.name}, {name}" if len(state.phases) > 1 else name


def _labelled(state: SeasonState, game: FixtureRow, line: str) -> str:
    """The game for third place is in a round that is named for the final."""
    tie = tie_of(state, game)
    return f"{game.heading}: {line}" if tie and tie.third_place else line


def _title(state: SeasonState, played: Sequence[FixtureRow]) -> Iterator[str]:
    """In the last round of the phase that decides it. A plate may go on after that."""
    if state.champion and (deciding := state.deciding) and deciding.state.games:
        last = deciding.phase.pk, deciding.state.games[-1].round
        if any((game.phase, game.round) == last for game in played):
            yield f"{state.champion.name} took the title."


def _best_game(state: SeasonState, played: Sequence[FixtureRow], is_over: bool) -> Iterator[str]:
    """The closest, and of those the one with most scored. It has to be better than some other."""
    excitement = {}
    for game in played:
        if not game.is_walkover:
            home, away = game.home_score or 0, game.away_score or 0
            excitement[game.id] = -max(1, abs(home - away)), home + away
    best = [scoreline(state, state.games[pk]) for pk in with_the_most(excitement)]
    if len(best) < len(excitement):
        noun, verb = ("game", "was") if len(best) == 1 else ("games", "were")
        when = "" if is_over else " so far"
        yield f"The {noun} of the round{when} {verb} {listed_in_words(best, 3)}."


def _moves(loaded: LoadedPhase, number: int) -> Iterator[str]:
    if not any(game.round < number for game in loaded.state.games):
        return
    moves = []
    for group in loaded.groups:
        where = f" in {group.name}" if len(loaded.groups) > 1 else ""
        before = {row.team.id: row.position for row in loaded.state.table(group.pk, number - 1)}
        for row in loaded.state.table(group.pk, number):
            if places := before[row.team.id] - row.position:
                verb = "climbed" if places > 0 else "fell"
                told = f"from {ordinal(before[row.team.id])} to {ordinal(row.position)}{where}"
                moves.append((row.position != 1, -abs(places), f"{row.team.name} {verb} {told}."))
    # A new leader is the first news, and then the longest moves.
    moves.sort(key=lambda move: move[:2])
    yield from (sentence for *_, sentence in moves[:MOVERS_NAMED])
