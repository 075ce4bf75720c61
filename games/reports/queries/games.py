"""After a game: how it was won, from its cards."""

from collections.abc import Iterator, Sequence

from config.cache import cached
from config.text import counted, listed_in_words
from games.engine.cards import JOKER, read_card
from games.engine.gridiron.setup import QUARTERS
from games.engine.records import Side, has_cards
from games.engine.report import OTHER, SIDES, Names, Report
from games.engine.story import Passage, Story
from games.reports.queries.phrases import (
    how_the_tie_ended,
    occasion,
    places_now,
    scoreline,
    tie_ended_by,
)
from games.reports.queries.previews import preview
from games.reports.rules import Article, Part
from games.results.queries.results import read_result
from league.models import Fixture, Status
from league.phases.rules.state import FixtureRow
from league.seasons.queries.loading import load_season
from league.state.season import SeasonState

# A deficit of at least this is a comeback, by what a score counts.
_A_COMEBACK = {"goal": 2, "point": 10}


def game_report(fixture: Fixture, with_other_seasons: bool) -> Article:
    """A preview, until it has a result. A guest of one season is told of no other."""

    def write() -> Article:
        if fixture.status == Status.PLAYED:
            return _report(fixture)
        return preview(fixture, with_other_seasons)

    return cached(("report", fixture.season.league.version, fixture.pk, with_other_seasons), write)


def _report(fixture: Fixture) -> Article:
    state, result = load_season(fixture.season), read_result(fixture)
    game, report, names = state.game(fixture.pk), result.figures, result.names
    opening = [occasion(state, game), _outcome(report, names)]
    opening += [*how_the_tie_ended(state, game), *_trophy(state, game)]
    if result.revision.engine_version:
        opening.append("The engine played it.")

    play = list(_halves(report, names))
    if has_cards(report.record) and (story := result.story):
        unit = fixture.season.league.sport.scoring_unit
        play += [*_best_cards(story, names), *_turning_points(report, story, names, unit)]
    play += _mishaps(report, names)
    closing = places_now(state, game)
    if fixture.real:
        closing.insert(0, "The real game ended {home_score}–{away_score}.".format(**fixture.real))
    parts = [Part(opening), Part(play), Part(list(_scorers(report, names))), Part(closing)]
    return Article(scoreline(state, game), parts)


def _winner(report: Report) -> Side | None:
    """Before any shoot-out."""
    if report.home.score == report.away.score:
        return None
    return "home" if report.home.score > report.away.score else "away"


def _outcome(report: Report, names: Names) -> str:
    winner = _winner(report)
    if report.outcome == "both_lost":
        return f"Neither {names.home} nor {names.away} played, so both lost."
    first, second = names.team(winner or "home"), names.team(OTHER[winner or "home"])
    high, low = sorted((report.home.score, report.away.score), reverse=True)
    if report.record["kind"] == "walkover":
        return f"{first} got a walkover against {second}."
    told = f"{first} beat {second} {high}–{low}"
    if high == low:
        told = f"{names.home} and {names.away} drew {high}–{low}"
    if kicks := report.shootout:
        better = names.home if kicks.home > kicks.away else names.away
        return f"{told}, and {better} won the shoot-out {max(kicks)}–{min(kicks)}."
    went_on = len(report.home.periods or ()) > QUARTERS
    return f"{told} after overtime." if went_on else f"{told}."


def _trophy(state: SeasonState, game: FixtureRow) -> Iterator[str]:
    loaded, tie = state.phases[game.phase], tie_ended_by(state, game)
    is_the_last = all(other.round <= game.round for other in loaded.state.fixtures)
    if (
        tie
        and tie.winner
        and tie.is_final
        and is_the_last
        and loaded.bracket.champion == tie.winner
    ):
        prize = "the title" if loaded is state.deciding else loaded.phase.name
        yield f"With it, {state.teams[tie.winner].name} took {prize}."


def _halves(report: Report, names: Names) -> Iterator[str]:
    home, away = report.home, report.away
    if home.half_time is not None and away.half_time is not None:
        yield f"The deal made it {names.home} {home.half_time}–{away.half_time} {names.away}."
    elif home.periods and away.periods:
        score = f"{sum(home.periods[:2])}–{sum(away.periods[:2])}"
        yield f"At the half it was {names.home} {score} {names.away}."


def _cards(codes: Sequence[str]) -> str:
    return " ".join("a joker" if card == JOKER else str(card) for card in map(read_card, codes))


def _best_cards(story: Story, names: Names) -> Iterator[str]:
    for side, hand in story.hands.items():
        runs = [laid for laid in hand.locked if laid.goals > 1 and laid.cards[0] != JOKER.code]
        if best := max(runs, key=lambda laid: laid.goals, default=None):
            yield f"{names.team(side)} made {best.goals} goals of {_cards(best.cards)}."


def _turning_points(report: Report, story: Story, names: Names, unit: str) -> Iterator[str]:
    """Soccer's goals have an order only from half time on, and only if the moves were recorded."""
    winner = _winner(report)
    if winner is None:
        return
    passages = [passage for passage in story.passages if passage.period != "Shoot-out"]
    if story.hands:
        at_half_time = [passage for passage in passages if passage.title == "Half time"]
        passages = at_half_time + [p for p in passages if p.period == "Second half"]

    def lead(passage: Passage) -> int:
        home, away = passage.score
        return home - away if winner == "home" else away - home

    deficit = -min(map(lead, passages), default=0)
    if deficit >= _A_COMEBACK[unit]:
        yield f"{names.team(winner)} came back from {counted(deficit, unit)} down."
    # The passage after the last one in which they were not ahead.
    not_ahead = [index for index, passage in enumerate(passages) if lead(passage) <= 0]
    if not_ahead and (decisive := passages[not_ahead[-1] + 1 :]):
        told = f"{names.team(winner)} went ahead for good"
        lines = decisive[0].lines
        if story.hands and lines[0].cards:
            yield f"{told} by drawing {_cards(lines[0].cards[-1:])}."
        elif not story.hands:
            cards = next((line.cards for line in lines if line.cards), ())
            drive = f", on a drive that began with {_cards(cards[:1])}" if cards else ""
            if decisive[0].side != winner:  # Such as by a safety.
                drive = f", on a drive by {names.team(OTHER[winner])}"
            yield f"{told} in {decisive[0].period.lower()}{drive}."


def _mishaps(report: Report, names: Names) -> Iterator[str]:
    for side in SIDES:
        figures = report.side(side)
        if figures.red_cards:
            yield f"{names.team(side)} had {counted(figures.red_cards, 'red card')}."
        if (turnovers := (figures.box_score or {}).get("turnovers", 0)) > 1:
            yield f"{names.team(side)} lost the ball {turnovers} times."


def _scorers(report: Report, names: Names) -> Iterator[str]:
    for side in SIDES:
        scorers = []
        for scorer in sorted(report.side(side).scorers, key=lambda scorer: -scorer.goals):
            name = names.player(side, scorer.number)
            scorers.append(f"{name} ({scorer.goals})" if scorer.goals > 1 else name)
        if scorers:
            yield f"{listed_in_words(scorers, len(scorers))} scored for {names.team(side)}."
