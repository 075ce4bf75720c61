"""Real teams' points for and against, from a table that is pasted or from a stored season."""

import re
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from config import limits
from config.errors import Invalid
from config.text import fold
from exchange.importing.cells.files import short_table
from exchange.importing.cells.grids import Cells, NumberedRow, cell_at
from exchange.importing.games.rows import Findings
from exchange.importing.values.headings import readings_of, squeeze
from exchange.importing.values.text import BadCell, read_name, shown, text_of, without_emphasis
from league.standings.tallies import Tally

# Above this, a figure must be a season's total.
HIGHEST_AVERAGE = 100
# No league averages fewer points a team, so figures that would give that are averages already.
LOWEST_LEAGUE_AVERAGE = 7
MOST_ROWS = 4 * limits.TEAMS_IN_SEASON
_HEADINGS = {
    "name": "team tm name teamname school",
    "division": "division div group",
    "games": "games g gp played gamesplayed record",
    "won": "w won wins",
    "lost": "l lost losses",
    "tied": "t d tied ties drawn",
}
_POINTS, _AVERAGE = "(?:points?|pts)?", "(avg|average|mean)?"
_A_GAME = "(pergame|permatch|agame|pg|gm?|avg|average)?"
# A squeezed heading. If one of its groups is matched, the figures are averages and never totals.
_POINTS_HEADINGS = {
    "scored": re.compile(
        rf"(ppg|offen[cs]e)|{_AVERAGE}(?:{_POINTS}(?:scored|for){_POINTS}|pf|points|pts){_A_GAME}"
    ),
    "allowed": re.compile(
        rf"(oppppg|defen[cs]e)|{_AVERAGE}(?:{_POINTS}(?:allowed|against|conceded|opp(?:onents?)?(?=p)){_POINTS}|pa){_A_GAME}"
    ),
}
# A standings table marks seeds, and the teams that reached the playoffs.
_MARKS = re.compile(
    r"^(\(\d{1,2}\) ?|\d{1,2}[.)] |[exyz*]{1,3} ?[-–]+ ?(?=[A-Z\d])|[EXYZ] [-–] )+"
    r"|( ?[*+†^]| \(\d{1,2}\)| [-–] [exyz])+$"
)
_AS_IN_AN_IMPORT = {"name": "team", "scored": "team_score", "allowed": "opponent_score"}
_FIGURE = r"\d+(?:[.,]\d+)?(?:[eE][+-]?\d\d?)?"
_WINS_AND_LOSSES = re.compile(r"\d+(?: ?[-–] ?\d+){1,2}")
_ONE_LINE = re.compile(rf"(.+?)\s+({_FIGURE})\s+({_FIGURE})(?:\s+(\D.*))?")
_SUMMARY_ROW = re.compile(
    r"(league |lg |grand )?(totals?|averages?|avg\.?)( team| tm/g| per game)?:?"
)
_ADVICE = "Head the columns Team, Scored, Allowed and Division, with commas or tabs between."


class RealTeam(NamedTuple):
    name: str
    scored: float
    allowed: float
    division: str = ""
    # How many games it really played, and its record such as "11–5", where they are known.
    games: int = 0
    record: str = ""


class _Header(NamedTuple):
    columns: dict[str, int]
    may_hold_totals: bool = False
    # As in "AFC East, W, L", where the teams' heading is their division.
    division: str = ""


_NO_HEADER = _Header({"name": 0, "scored": 1, "allowed": 2, "division": 3})


class Averages(NamedTuple):
    teams: list[RealTeam]
    warnings: Sequence[str] = ()


def read_averages(file: bytes) -> Averages:
    """With no headings, the columns are the name, points scored, points allowed and division."""
    read = short_table(file, MOST_ROWS, lambda row: _looks_like_a_team(_split_on_spaces(row)))
    rows = [(number, _split_on_spaces(row)) for number, row in read.rows]
    findings = Findings()
    teams = list(_teams_in(rows, findings))
    if teams and fmean(team.scored + team.allowed for team in teams) < 2 * LOWEST_LEAGUE_AVERAGE:
        findings = Findings()
        teams = list(_teams_in(rows, findings, as_totals=False))
    findings.raise_faults()
    if not 2 <= len(teams) <= limits.TEAMS_IN_SEASON or len(rows) > MOST_ROWS:
        detail = (
            f"Give 2 to {limits.TEAMS_IN_SEASON} teams, one on each line, such as: Bears, 23.3, "
            "23.1, North."
        )
        raise Invalid(detail, "file")
    return Averages(teams, read.warnings)


def _looks_like_a_team(row: Cells) -> bool:
    """Under the right separator, a row has a name and then at least two figures."""
    return sum(map(_is_a_figure, row[1:])) > 1 and not re.search(r"[;\t|]", text_of(row[0]))


def _split_on_spaces(row: Cells) -> Cells:
    text = text_of(row[0]) if len(row) == 1 and "\t" not in str(row[0]) else ""
    if parts := _ONE_LINE.fullmatch(text):
        has_more_figures = re.search(rf"\s{_FIGURE}\s+{_FIGURE}$", parts[1])
        return text.split() if has_more_figures else parts.groups()
    return text.split() if _header_in(text.split()) else row


def _is_a_figure(cell: object) -> bool:
    return bool(re.fullmatch(_FIGURE, text_of(cell)))


def _header_in(row: Cells) -> _Header | None:
    keys = [squeeze(cell) for cell in row]
    columns = {}
    for role, names in _HEADINGS.items():
        places = [index for index, key in enumerate(keys) if key in names.split()]
        if not places and role in _AS_IN_AN_IMPORT:
            places = [
                index
                for index, key in enumerate(keys)
                if _AS_IN_AN_IMPORT[role] in readings_of(key)
            ]
        if places:
            columns[role] = places[0]
    scored, allowed = (_points_columns(keys, role) for role in ("scored", "allowed"))
    if not (scored and allowed):
        return None
    # Both are averages, or else both are whatever the table has first.
    are_averages = any(scored.values()) and any(allowed.values())
    for role, found in (("scored", scored), ("allowed", allowed)):
        columns[role] = min(
            found, key=lambda i: (found[i] != are_averages, keys[i] in ("points", "pts"))
        )
    may_hold_totals = not (scored[columns["scored"]] or allowed[columns["allowed"]])
    if "name" in columns:
        return _Header(columns, may_hold_totals)
    # The names are in the first column that is not a rank, under their division's name.
    name_column = 0
    while name_column < len(keys) and keys[name_column] in ("rk", "rank", "pos"):
        name_column += 1
    division = text_of(cell_at(row, name_column))
    return _Header({"name": name_column} | columns, may_hold_totals, division)


def _points_columns(keys: Sequence[str], role: str) -> dict[int, bool]:
    """Whether each holds averages for certain, by index."""
    columns = {}
    for index, key in enumerate(keys):
        if heading := _POINTS_HEADINGS[role].fullmatch(key):
            columns[index] = any(heading.groups())
        elif _AS_IN_AN_IMPORT[role] in readings_of(key):
            columns[index] = False
    return columns


def _has_fractions(rows: Sequence[NumberedRow], header: _Header) -> bool:
    """Totals are whole numbers."""
    for _, row in rows:
        for role in ("scored", "allowed"):
            cell = cell_at(row, header.columns[role])
            if _is_a_figure(cell) and not _read_figure(cell).is_integer():
                return True
    return False


def _is_a_title(row: Cells) -> bool:
    return len(row) == 1 and not re.search(_FIGURE + r"\W+\d", text_of(row[0]))


def _is_a_summary(row: Cells, header: _Header) -> bool:
    return bool(_SUMMARY_ROW.fullmatch(fold(text_of(cell_at(row, header.columns["name"])))))


def _check_needs_no_heading(number: int, row: Cells) -> None:
    if len(row) > 4 or _is_a_figure(cell_at(row, 3)) or not any(map(_is_a_figure, row)):
        detail = f"Row {number} is not a name, points scored and points allowed. {_ADVICE}"
        raise Invalid(detail, f"rows.{number}")


def _teams_in(
    rows: Sequence[NumberedRow], findings: Findings, as_totals: bool = True
) -> Iterator[RealTeam]:
    headers = {number: found for number, row in rows if (found := _header_in(row))}
    if headers and _has_fractions(rows, next(iter(headers.values()))):
        as_totals = False
    header = None if headers else _NO_HEADER
    title = ""
    seen = set()
    for number, row in rows:
        if number in headers:
            header = headers[number]
            if not as_totals:
                header = header._replace(may_hold_totals=False)
            title = header.division or title
        elif _is_a_title(row):
            title = text_of(row[0])
        elif header is None:
            if _looks_like_a_team(row):
                findings.fault(number, "Team", "it seems to be a team, above the headings.")
        elif not _is_a_summary(row, header):
            if not headers:
                _check_needs_no_heading(number, row)
            team = _team_in(number, row, header, findings)
            if fold(team.name) in seen:
                findings.fault(number, "Team", f"{team.name} is listed twice.")
            seen.add(fold(team.name))
            yield team._replace(division=(team.division or title).rstrip(".,;: "))


def _team_in(number: int, row: Cells, header: _Header, findings: Findings) -> RealTeam:
    def cell(role: str) -> object:
        return cell_at(row, header.columns.get(role))

    def count(role: str) -> float:
        text = text_of(cell(role))
        if not text:
            return 0
        if _WINS_AND_LOSSES.fullmatch(text):
            return sum(map(int, re.findall(r"\d+", text)))
        return findings.read(number, role.capitalize(), text, _read_figure) or 0

    written = re.sub(r"\*\*(.+?)\*\*", r"\1", str(cell("name") or "")[:200].strip())
    name = findings.read(number, "Team", _MARKS.sub("", without_emphasis(written)), read_name)
    if _is_a_figure(name):
        findings.fault(number, "Team", f"{shown(name)} is a number. {_ADVICE}")
    games = 1.0
    if header.may_hold_totals:
        games = count("games") or count("won") + count("lost") + count("tied") or 1
    scored = (findings.read(number, "Scored", cell("scored"), _read_figure) or 0) / games
    allowed = (findings.read(number, "Allowed", cell("allowed"), _read_figure) or 0) / games
    if max(scored, allowed) > HIGHEST_AVERAGE:
        findings.fault(
            number, "Scored", "these look like totals. Give averages, or add a Games column."
        )
    # In standings, "DIV" is the team's record within its division.
    division = text_of(cell("division"))
    is_named = division and not _WINS_AND_LOSSES.fullmatch(division)
    named = findings.read(number, "Division", division, read_name) if is_named else ""
    tally = _tally_in([text_of(cell(role)) for role in ("games", "won", "lost", "tied")])
    return RealTeam(
        name or f"Row {number}",
        round(scored, 2),
        round(allowed, 2),
        named or "",
        games=tally.played if tally else _whole_number(text_of(cell("games"))) or 0,
        record=tally.record if tally else "",
    )


def _whole_number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"\d{1,3}", text) else None


def _tally_in(cells: Sequence[str]) -> Tally | None:
    """From the cells for games, wins, losses and ties. The first may hold a record, as in 11-5."""
    games, *results = cells
    if _WINS_AND_LOSSES.fullmatch(games):
        results = [*re.findall(r"\d+", games), ""][:3]
    won, lost, tied = map(_whole_number, results)
    return None if won is None or lost is None else Tally(won=won, lost=lost, drawn=tied or 0)


def _read_figure(cell: object) -> float:
    if not _is_a_figure(cell):
        raise BadCell(f"{shown(cell)} is not a number such as 24.8.")
    return float(text_of(cell).replace(",", "."))


class Divisions(NamedTuple):
    by_team: dict[str, str]
    warnings: Sequence[str]


def read_divisions(file: bytes) -> Divisions | None:
    """From a table that has no points. None if it has them."""
    rows, warnings = short_table(file, MOST_ROWS, lambda row: len(row) > 1)
    if any(_header_in(row) or _looks_like_a_team(_split_on_spaces(row)) for _, row in rows):
        return None
    findings, columns = Findings(), (0, 1)
    divisions: dict[str, str] = {}
    for number, row in rows:
        keys = [squeeze(cell) for cell in row]
        headed = [
            [i for i, key in enumerate(keys) if key in _HEADINGS[role].split()]
            for role in ("name", "division")
        ]
        if all(headed):
            columns = (headed[0][0], headed[1][0])
        elif len(row) > 1:
            name = findings.read(number, "Team", cell_at(row, columns[0]), read_name)
            division = findings.read(number, "Division", cell_at(row, columns[1]), read_name)
            if fold(name or "") in map(fold, divisions):
                findings.fault(number, "Team", f"{name} is listed twice.")
            divisions[name or ""] = division or ""
    findings.raise_faults()
    return Divisions(divisions, warnings)
