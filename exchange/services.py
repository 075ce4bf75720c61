"""Imports a file of games into a season: every row, or none."""

import difflib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, time
from itertools import chain, islice

from django.db import transaction

from accounts.actor import Actor
from config import limits
from config.database import update_rows
from config.errors import Conflict, Invalid, Refusal, together
from config.text import fold
from exchange.matching import Match, Meeting, match_rows
from exchange.reading.games import GameRow, GamesFile, read_games, rows_listed
from games.engine.counted import referee_walkover
from games.engine.interface import ANONYMOUS
from games.engine.report import Record
from games.refereeing import game_of
from games.services.scorebook import Scorebook
from league.models import Fixture, Season, Stage, Status, Team
from league.playoffs import last_league_round
from league.services import playoffs
from league.services.seasons import add_teams
from league.services.teams import create_team
from league.versions import changing

ROWS_A_WRITE = 1000
NEAR_MATCH = 0.8

# Told how many more rows are done, and how many there are in all.
Progress = Callable[[int, int], object]


@dataclass
class ImportReport:
    dry_run: bool
    file: GamesFile
    new_teams: list[str] = field(default_factory=list)
    fixtures_created: int = 0
    fixtures_updated: int = 0
    results_recorded: int = 0
    unchanged: int = 0
    warnings: list[str] = field(default_factory=list)

    @property
    def teams_created(self) -> int:
        return len(self.new_teams)

    @property
    def stored_anything(self) -> bool:
        return not self.dry_run and self.unchanged < len(self.file.rows)


def import_games(
    season: Season,
    file: bytes,
    actor: Actor,
    dry_run: bool = False,
    date_order: str | None = None,
    sheet: str | None = None,
    progress: Progress = lambda done, total: None,
) -> ImportReport:
    games = read_games(file, date_order, sheet)
    report = ImportReport(dry_run, games, warnings=list(games.warnings))
    with changing(season.league_id):
        season.refresh_from_db()
        _Import(season, report, actor).run(progress)
        # A dry run does all the work, so that it can promise what the real one will do.
        transaction.set_rollback(dry_run)
    return report


class _Import:
    def __init__(self, season: Season, report: ImportReport, actor: Actor) -> None:
        self.season = season
        self.league = season.league
        self.report = report
        self.teams = self._enter_teams(report.file.rows)
        self.rows = [self._settled(row) for row in report.file.rows]
        self.book = Scorebook(season, season.team_ids, actor.name)
        self.withdrawn = set(season.withdrawals.values_list("team_id", flat=True))

    def _enter_teams(self, rows: Sequence[GameRow]) -> dict[str, Team]:
        """The team for each spelling in the file."""
        spellings = {
            name: fold(name) for name in dict.fromkeys(n for r in rows for n in (r.home, r.away))
        }
        if (count := len(set(spellings.values()))) > limits.TEAMS_IN_SEASON:
            detail = (
                f"The file has {count:,} teams, but a season has at most {limits.TEAMS_IN_SEASON}."
            )
            raise Invalid(detail, "file", "too_many_teams")
        existing = {fold(team.name): team for team in self.league.teams.all()}
        known = dict(existing)
        for name, key in spellings.items():
            if key not in known:
                known[key] = create_team(self.league, name=name)
                self.report.new_teams.append(name)
                if near := _near_match(key, existing):
                    warning = f"“{name}” is a new team. Did you mean “{existing[near].name}”?"
                    self.report.warnings.append(warning)
        add_teams(self.season, list(dict.fromkeys(known[key].pk for key in spellings.values())))
        return {name: known[key] for name, key in spellings.items()}

    def _settled(self, row: GameRow) -> GameRow:
        """With its time on the league's clocks, and a walkover's score."""
        if row.walkover:
            score = game_of(self.season).walkover_score
            given = referee_walkover({"winner": row.walkover}, score, False, ANONYMOUS)
            row = row._replace(score=(given.home.score, given.away.score))
        return row._replace(time=self.league.local(row.time)) if row.time else row

    def _meeting(self, row: GameRow) -> Meeting:
        result = row.score and (*row.score, row.walkover == "neither")
        day = row.time.date() if row.time else None
        return Meeting(self.teams[row.home].pk, self.teams[row.away].pk, day, row.round, result)

    def run(self, progress: Progress) -> None:
        fixtures = list(self.season.fixtures.filter(stage=Stage.LEAGUE))
        meetings = [self._meeting(row) for row in self.rows]
        matches = match_rows(meetings, [_stored_meeting(f) for f in fixtures], self.season.legs)
        conflicts = (
            self._conflict(row, meetings[index], matches.get(index), fixtures)
            for index, row in enumerate(self.rows)
        )
        if found := list(islice(filter(None, conflicts), limits.ERRORS_AT_ONCE)):
            raise together(found)

        new_rows = [row for index, row in enumerate(self.rows) if index not in matches]
        stored = ((self.rows[index], fixtures[matches[index].fixture]) for index in sorted(matches))
        work = chain(stored, self._new_fixtures(new_rows))
        while batch := list(islice(work, ROWS_A_WRITE)):
            self._store(batch)
            progress(len(batch), len(self.rows))
        playoffs.advance(self.season)
        self._warn_of_surprises(meetings, matches, fixtures)

    def _warn_of_surprises(
        self, meetings: Sequence[Meeting], matches: Mapping[int, Match], fixtures: Sequence[Fixture]
    ) -> None:
        booked = Counter((f.round, team) for f in fixtures for team in (f.home_id, f.away_id))
        met = Counter(frozenset((f.home_id, f.away_id)) for f in fixtures)
        doubts: defaultdict[str, list[int]] = defaultdict(list)
        for index, (home, away, day, _, _) in enumerate(meetings):
            number = self.rows[index].number
            if index not in matches:
                if met[frozenset((home, away))] >= self.season.legs:
                    doubts["A new fixture, though the teams have all their meetings"].append(number)
                continue
            fixture = fixtures[matches[index].fixture]
            if day and fixture.time and fixture.time.date() != day:
                doubts["Taken for a played game on another date, which stays"].append(number)
            if max(booked[fixture.round, home], booked[fixture.round, away]) > 1:
                doubts["A team has another game in the same round"].append(number)
        self.report.warnings += [f"{doubt}: {rows_listed(rows)}." for doubt, rows in doubts.items()]

    def _conflict(
        self, row: GameRow, meeting: Meeting, match: Match | None, fixtures: Sequence[Fixture]
    ) -> Refusal | None:
        reason = None
        if match is None:
            if self.withdrawn & {meeting.home, meeting.away}:
                reason = "one of them has withdrawn, and gets no new fixture."
        elif meeting.result:
            fixture = fixtures[match.fixture]
            stored = _stored_meeting(fixture)
            result = (stored.reversed() if match.is_reversed else stored).result
            if result and result != meeting.result:
                theirs = "a loss for both" if result[2] else f"{result[0]}–{result[1]}"
                reason = (
                    f"the file has {meeting.result[0]}–{meeting.result[1]}, "
                    f"but fixture {fixture.pk} has {theirs}. Correct one of them."
                )
            elif not result and fixture.status == Status.VOID:
                reason = "the fixture is void, because a team has withdrawn."
        if reason is None:
            return None
        return Conflict(
            f"Row {row.number}, {row.home} v {row.away}: {reason}", f"rows.{row.number}"
        )

    def _new_fixtures(self, rows: Sequence[GameRow]) -> Iterator[tuple[GameRow, Fixture]]:
        """Rows with no round get one in date order: the next, whenever a team would play twice."""
        number = 1 + max(last_league_round(self.season), *(row.round or 0 for row in self.rows))
        playing: set[Team] = set()
        for row in sorted(
            rows, key=lambda r: (r.time is None, r.time.timestamp() if r.time else 0)
        ):
            home, away = self.teams[row.home], self.teams[row.away]
            if row.round is None:
                if home in playing or away in playing:
                    number, playing = number + 1, set()
                playing |= {home, away}
            fixture = Fixture(season=self.season, home=home, away=away, round=row.round or number)
            fixture.scheduled_at = row.time
            yield row, fixture

    def _store(self, batch: Sequence[tuple[GameRow, Fixture]]) -> None:
        report, moved = self.report, []
        for row, fixture in batch:
            if fixture.pk is None:
                continue
            if not fixture.has_result and self._follow(row, fixture):
                moved.append(fixture)
            elif fixture.has_result or not row.score:
                report.unchanged += 1
        update_rows(moved, ("home", "away", "round", "scheduled_at", "edition", "edited_at"))
        report.fixtures_updated += len(moved)
        new = [fixture for _, fixture in batch if fixture.pk is None]
        report.fixtures_created += len(Fixture.objects.bulk_create(new))
        for row, fixture in batch:
            if row.score and not fixture.has_result:
                self.book.enter(fixture, _record(row, row.score))
                report.results_recorded += 1
        self.book.write()

    def _follow(self, row: GameRow, fixture: Fixture) -> bool:
        """Gives an unplayed fixture the row's venue, round and date. Says if that changed it."""
        before = (fixture.home_id, fixture.round, fixture.scheduled_at)
        fixture.home, fixture.away = self.teams[row.home], self.teams[row.away]
        fixture.round = row.round or fixture.round
        if row.time and not (fixture.time and _is_same_time(row.time, fixture.time)):
            fixture.scheduled_at = row.time
        if before == (fixture.home_id, fixture.round, fixture.scheduled_at):
            return False
        fixture.mark_edited()
        return True


def _stored_meeting(fixture: Fixture) -> Meeting:
    result = None
    if fixture.home_score is not None and fixture.away_score is not None:
        result = (fixture.home_score, fixture.away_score, fixture.outcome == "both_lost")
    day = when.date() if (when := fixture.time) else None
    return Meeting(fixture.home_id, fixture.away_id, day, fixture.round, result)


def _is_same_time(written: datetime, stored: datetime) -> bool:
    """A file may leave out the seconds, or the whole time of day."""
    clock = written.time()
    return written.date() == stored.date() and clock in (
        time(),
        stored.time(),
        time(stored.hour, stored.minute),
    )


def _record(row: GameRow, score: tuple[int, int]) -> Record:
    if row.walkover:
        return {"kind": "walkover", "winner": row.walkover}
    return {"kind": "score", "home_score": score[0], "away_score": score[1]}


def _near_match(key: str, existing: Iterable[str]) -> str | None:
    """A slip of the keyboard, or the same name with a word more or less."""
    words = set(key.split())
    nested = [
        other for other in existing if words < set(other.split()) or words > set(other.split())
    ]
    return next(iter(difflib.get_close_matches(key, existing, 1, NEAR_MATCH) + nested), None)
