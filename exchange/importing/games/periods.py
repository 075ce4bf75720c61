"""Tells seasons apart by their dates, where no column names them."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from config.errors import Invalid
from exchange.importing.cells.grids import rows_listed
from exchange.importing.choices import Choices
from exchange.importing.games.rows import Findings, GameRow
from exchange.importing.games.years import season_columns
from exchange.importing.mapping.table import Table
from exchange.importing.questions import Answer, Ask, Question, columns_choice
from exchange.importing.values.text import shown

LONGEST_BREAK = 180
MONTHS = range(1, 13)


def check_is_one_period(games: Sequence[GameRow]) -> None:
    """Asks if a long break has other teams after it than before it."""
    by_day: defaultdict[date, list[str]] = defaultdict(list)
    for game in games:
        if game.time:
            by_day[game.time.date()] += game.team_keys
    days = sorted(by_day)
    last_seen = {team: day for day in days for team in by_day[day]}
    periods, start, end = [], None, date.min
    for day, following in pairwise([*days, date.max]):
        start, end = start or day, max(end, *(last_seen[team] for team in by_day[day]))
        if end == day and (following - day).days > LONGEST_BREAK:
            periods.append((start, day))
            start = None
    if len(periods) < 2:
        return
    answers = [Answer(f"{a} to {b}", Choices(dates=f"{a}/{b}")) for a, b in periods]
    everything = Answer("All, in one table", Choices(dates=f"{days[0]}/{days[-1]}"))
    raise Question(
        f"The teams that play until {periods[0][1]} never meet those that play from"
        f" {periods[1][0]}, so these may be different competitions.",
        f"Choose one, as with dates={answers[-1].choices.dates}, or take them all with"
        f" dates={everything.choices.dates}.",
        "dates",
        "several_competitions",
        Ask("dates", "Which games do you want?", [*answers, everything], answers[-1]),
    )


def only_between(games: Sequence[GameRow], dates: str, findings: Findings) -> list[GameRow]:
    """A game with no date goes with its teams."""
    try:
        first, last = map(date.fromisoformat, dates.split("/"))
    except ValueError:
        detail = f"{shown(dates)} is not two days, as in 2027-01-01/2027-06-30."
        raise Invalid(detail, "dates") from None
    inside: set[str] = set()
    outside: set[str] = set()
    for game in games:
        if game.time:
            (inside if first <= game.time.date() <= last else outside).update(game.team_keys)
    outside -= inside
    chosen = [
        game
        for game in games
        if (first <= game.time.date() <= last if game.time else outside.isdisjoint(game.team_keys))
    ]
    findings.not_chosen += len(games) - len(chosen)
    return chosen


def are_seasons_unclear(table: Table, games: Sequence[GameRow], month: str) -> bool:
    """A column of years names the seasons, unless it may cut a winter's in two."""
    if not games[0].season:
        return True
    if "season" in table.columns.index_of:
        return False
    seasons = {(game.time.year, game.time.month): game.season for game in games if game.time}
    return bool(month) or any(
        seasons.get((year + 1, 1), season) != season
        for (year, own_month), season in seasons.items()
        if own_month == MONTHS[-1]
    )


def in_seasons(table: Table, games: Sequence[GameRow], month: str) -> list[GameRow]:
    """Each with its season, which starts in the same month of each year."""
    undated = [game.number for game in games if game.time is None]
    if not month or undated:
        raise _question(table, games, undated)
    if not (re.fullmatch(r"[0-9]{1,2}", month) and int(month) in MONTHS):
        raise Invalid(f"{shown(month)} is neither `sheets` nor a month from 1 to 12.", "seasons")
    days = [game.time for game in games if game.time]
    starts = [day.year - 1 if day.month < int(month) else day.year for day in days]
    years = defaultdict(set)
    for start, day in zip(starts, days, strict=True):
        years[start].add(day.year)
    spans_new_year = any(len(own) > 1 for own in years.values())
    spans_new_year |= len({min(own) for own in years.values()}) < len(years)
    names = {
        start: f"{start}/{(start + 1) % 100:02}" if spans_new_year else str(min(own))
        for start, own in years.items()
    }
    return [game._replace(season=names[start]) for game, start in zip(games, starts, strict=True)]


def _question(table: Table, games: Sequence[GameRow], undated: Sequence[int]) -> Question:
    doubt = "No column plainly says which season each game is of."
    how = "Name one with columns=season:HEADING."
    columns = table.columns
    answers = [
        Answer(f"By “{columns.name_at(index)}”", columns_choice({index: "season"}))
        for index in (*columns.titles, *season_columns(columns))
        if index not in columns.chosen
    ]
    likely = next(iter(answers), None)
    if not undated:
        per_month = Counter(game.time.month for game in games if game.time)
        by_month = [
            Answer(f"Each starts in {date(2000, month, 1):%B}", Choices(seasons=str(month)))
            for month in MONTHS
        ]
        # The season starts after the quietest months.
        quietest = min(
            sorted(per_month),
            key=lambda month: [per_month[(month - back - 1) % 12 + 1] for back in MONTHS],
        )
        if not (likely and columns.titles):
            likely = by_month[quietest - 1]
        answers += by_month
        how += f" Or give the month in which each starts, as with seasons={quietest}."
    elif len(undated) < len(games):
        doubt += f" There is no date to go by in {rows_listed(undated)}."
    ask = Ask("seasons", "How are the seasons told apart?", answers, likely)
    return Question(doubt, how, "seasons", "several_seasons", ask)
