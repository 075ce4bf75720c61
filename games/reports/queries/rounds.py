"""A round: its results, its best game, who moved, and the table."""

from collections.abc import Iterator, Sequence

from django.contrib.humanize.templatetags.humanize import ordinal

from config.errors import Invalid
from config.text import listed_in_words
from games.reports.queries.phrases import scoreline, season_title, tables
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
    name = " and ".join(dict.fromkeys(loaded.round_name(number) for loaded in phases))

    news = list(_best_game(state, played))
    later: list[Part] = []
    for loaded in phases:
        if resting := [state.teams[team].name for bye, team in loaded.phase.byes if bye == number]:
            news.append(f"{listed_in_words(resting)} had a bye.")
        if any(game.phase == loaded.phase.pk for game in played):
            news += _moves(loaded, number)
            later += tables(state, loaded, number)
    if state.champion and number == state.fixtures[-1].round:
        news.insert(0, f"{state.champion.name} took the title.")
    return Article(
        f"{season_title(state)}: {name}",
        [
            Part([_result(state, game) for game in played], "Results"),
            Part([state.pairing(game) for game in games if game.is_to_be_played], "To be played"),
            Part(news),
            *later,
        ],
    )


def _result(state: SeasonState, game: FixtureRow) -> str:
    return f"{scoreline(state, game)} (disputed)" if game.has_open_claim else scoreline(state, game)


def _best_game(state: SeasonState, played: Sequence[FixtureRow]) -> Iterator[str]:
    """The closest, and of those the one with most scored."""

    def excitement(game: FixtureRow) -> tuple[int, int]:
        home, away = game.home_score or 0, game.away_score or 0
        return -max(1, abs(home - away)), home + away

    contested = [game for game in played if not game.is_walkover]
    if len(contested) > 1:
        yield f"The game of the round was {scoreline(state, max(contested, key=excitement))}."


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
