"""Works out all that an import would store. It needs no lock, and writes nothing."""

import difflib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, islice

from config import limits
from config.errors import Conflict, Invalid, Refusal, together
from config.text import fold
from exchange.importing.cells.grids import rows_listed
from exchange.importing.change.destination import Destination
from exchange.importing.change.drafts import Draft
from exchange.importing.change.fitting import Fitting, slots_of, stored_meeting
from exchange.importing.change.matching import MatchedFixture, Meeting, match_rows
from exchange.importing.games.reading import GamesFile, without_game_counts
from exchange.importing.games.rows import GameRow
from exchange.importing.games.warnings import about_new_teams, about_the_whole, rounds_out_of_order
from games.engine.records import Record
from games.results.queries.conditions import SeasonConditions, game_of
from games.results.services.revisions import NewResults
from league.events.wording import Wording
from league.models import Team
from league.phases.rules.state import FixtureRow
from league.seasons.queries.loading import entry_for
from league.state.fixtures import check_takes_games
from league.state.groups import file_games, filed
from league.state.guards import check_room_for_games
from league.state.phase import LoadedPhase
from league.state.season import SeasonState, unsaved_id
from league.state.teams import enter_teams

ROWS_A_REPORT = 1000
NEAR_MATCH = 0.8
# Its column holds little more.
LAST_LEG = 30_000

# Told how many more rows are done, and how many there are in all.
Progress = Callable[[int, int], object]


@dataclass
class ImportReport:
    dry_run: bool
    file: GamesFile
    new_teams: list[str] = field(default_factory=list)
    fixtures_created: int = 0
    fixtures_updated: int = 0
    fixtures_rearranged: int = 0
    results_recorded: int = 0
    unchanged: int = 0
    warnings: list[str] = field(default_factory=list)
    # The phase as it is afterwards, or as it would be.
    phase: LoadedPhase | None = None
    # Of the stored import, by which it can be taken back.
    id: int | None = None

    @property
    def stored(self) -> int:
        return len(self.file.rows) - self.unchanged

    @property
    def rows(self) -> int:
        return len(self.file.rows) + len(self.file.left_out) + self.file.not_chosen

    @property
    def teams_created(self) -> int:
        return len(self.new_teams)

    @property
    def stored_anything(self) -> bool:
        return not self.dry_run and self.stored > 0


class ImportPlan:
    def __init__(
        self,
        destination: Destination,
        report: ImportReport,
        made_by: Wording,
        progress: Progress = lambda done, total: None,
    ) -> None:
        self.destination = destination
        state = destination.state
        self.season, self.league = state.season, state.season.league
        self.report = report
        existing = {fold(team.name): team for team in Team.objects.filter(league=self.league.pk)}
        self.is_open_play = destination.loaded.phase.rules.is_open
        if self.is_open_play:
            report.file = report.file.with_its_repeats()
        report.file = without_game_counts(report.file, existing)
        report.warnings += [*report.file.all_warnings, *about_the_whole(report.file.rows)]
        # Not stored yet, so each has a negative id to stand in for its real one.
        self.new_teams: list[Team] = []
        self.teams = self._find_teams(report.file.rows, existing)
        report.warnings += about_new_teams(report.file.rows, report.new_teams)
        self.entries = [entry_for(team, self.league) for team in dict.fromkeys(self.teams.values())]
        self.conditions = SeasonConditions(enter_teams(state, self.entries))
        self.rows = [self._settled(row) for row in report.file.rows]
        destination.admit(self.rows, self.teams, report.warnings)
        self.legs = destination.loaded.state.settings.legs
        # The games that are added or moved, and those of them that get a result.
        self.games: list[FixtureRow] = []
        self.results = NewResults(made_by)
        self._new_ids = count(unsaved_id(state.games))
        self._meetings = Counter(
            frozenset(game.teams) for game in destination.loaded.state.fixtures
        )
        self._plan(progress)

    def add_to(self, state: SeasonState, real_ids: Mapping[int, int]) -> SeasonState:
        """It uses the plan up. `real_ids` has each new team's id, by its stand-in."""

        def real(team: int) -> int:
            return real_ids.get(team, team)

        entries = [replace(entry, team_id=real(entry.team_id)) for entry in self.entries]
        state = self.destination.place_teams(enter_teams(state, entries), real_ids)
        loaded = state.phases[self.destination.loaded.phase.pk]
        games, revisions = self.games, self.results.revisions
        # A long file fills the memory, so its games are replaced in place and the rest let go.
        del self.rows, self.conditions, self.games, self.results, self._meetings
        for place, game in enumerate(games):
            games[place] = filed(loaded, game._replace(home=real(game.home), away=real(game.away)))
        state = file_games(state, loaded.phase.pk).with_games(games).with_revisions(revisions)
        return self.destination.with_its_length(state)

    def _find_teams(self, rows: Sequence[GameRow], existing: Mapping[str, Team]) -> dict[str, Team]:
        """The team for each spelling in the file."""
        spellings = {
            name: fold(name) for name in dict.fromkeys(n for r in rows for n in (r.home, r.away))
        }
        if (teams := len(set(spellings.values()))) > limits.TEAMS_IN_SEASON:
            detail = (
                f"The file has {teams:,} teams, but a season has at most {limits.TEAMS_IN_SEASON}."
            )
            raise Invalid(detail, "file", "too_many_teams")
        known = dict(existing)
        for name, key in spellings.items():
            if key not in known:
                known[key] = Team(pk=-1 - len(known), name=name, **self.league.sport.team_defaults)
                self.new_teams.append(known[key])
                self.report.new_teams.append(name)
                if near := _near_match(key, existing):
                    warning = f"“{name}” is a new team. Did you mean “{existing[near].name}”?"
                    self.report.warnings.append(warning)
        return {name: known[key] for name, key in spellings.items()}

    def _settled(self, row: GameRow) -> GameRow:
        """With its time on the league's clocks, and a walkover's score."""
        if row.walkover:
            given = game_of(self.season).referee({"kind": "walkover", "winner": row.walkover})
            row = row._replace(score=(given.home.score, given.away.score))
        return row._replace(time=self.league.local(row.time)) if row.time else row

    def _plan(self, progress: Progress) -> None:
        fixtures = [Draft(game, self.league) for game in self.destination.loaded.state.fixtures]
        fitting = Fitting(self.rows, self.teams, self.destination.loaded)
        fitting.take_hosts_from(fixtures)
        meetings = [fitting.meeting(row) for row in self.rows]
        legs = None if self.is_open_play else self.legs
        matches = match_rows(meetings, [stored_meeting(f) for f in fixtures], legs)
        if self.is_open_play:
            self._tell_of_undated_matches(meetings, matches, fixtures)
        check_room_for_games(self.destination.state, len(self.rows) - len(matches))
        conflicts = (
            self._conflict(row, meetings[index], matches.get(index), fixtures)
            for index, row in enumerate(self.rows)
        )
        if found := list(islice(filter(None, conflicts), limits.ERRORS_AT_ONCE)):
            raise together(found)

        stored = {index: fixtures[match.fixture] for index, match in matches.items()}
        rounds, others = fitting.fit(stored, fixtures)
        also_moved = [fixture.as_row() for fixture in others if fixture.has_moved]
        self.report.fixtures_rearranged = len(also_moved)
        self.games += also_moved
        # In order of round, because a gridiron game's favorite follows from the rounds before it.
        for done, index in enumerate(sorted(rounds, key=rounds.__getitem__), start=1):
            row = self.rows[index]
            self._add(row, stored.get(index), rounds[index])
            if done % ROWS_A_REPORT == 0 or done == len(rounds):
                progress((done - 1) % ROWS_A_REPORT + 1, len(rounds))
        if not self.is_open_play:
            self._warn_of_surprises(meetings, stored, fixtures)
        elif self.report.fixtures_created:
            check_takes_games(self.destination.loaded, self.report.fixtures_created)

    def _tell_of_undated_matches(
        self,
        meetings: Sequence[Meeting],
        matches: Mapping[int, MatchedFixture],
        fixtures: Sequence[Draft],
    ) -> None:
        numbers = [
            self.rows[index].number
            for index, match in sorted(matches.items())
            if meetings[index].day is None and fixtures[match.fixture].has_result
        ]
        if numbers:
            self.report.warnings.append(
                f"Taken for a game that is stored already, with the same teams and score and no "
                f"date: {rows_listed(numbers)}. To add one as a new game, give it a date."
            )

    def _warn_of_surprises(
        self,
        meetings: Sequence[Meeting],
        stored: Mapping[int, Draft],
        fixtures: Sequence[Draft],
    ) -> None:
        booked = Counter((f.round, team) for f in fixtures for team in (f.home_id, f.away_id))
        met = Counter(frozenset((f.home_id, f.away_id)) for f in fixtures)
        doubts: defaultdict[str, list[int]] = defaultdict(list)
        for index, (home, away, day, *_) in enumerate(meetings):
            number = self.rows[index].number
            if index not in stored:
                if met[frozenset((home, away))] >= self.legs:
                    doubts["A new fixture, though the teams have all their meetings"].append(number)
                continue
            fixture = stored[index]
            if day and fixture.time and fixture.time.date() != day:
                doubts["Taken for a played game on another date, which stays"].append(number)
            if max(booked[fixture.round, home], booked[fixture.round, away]) > 1:
                doubts["A team has another game in the same round"].append(number)
        self.report.warnings += [f"{doubt}: {rows_listed(rows)}." for doubt, rows in doubts.items()]
        if not any(row.round for row in self.rows):
            self.report.warnings += rounds_out_of_order(
                (f.round, f.time.date()) for f in fixtures if f.time
            )

    def _conflict(
        self,
        row: GameRow,
        meeting: Meeting,
        match: MatchedFixture | None,
        fixtures: Sequence[Draft],
    ) -> Refusal | None:
        reason = None
        if match is None:
            if self.destination.withdrawn & {meeting.home, meeting.away}:
                reason = "one of them has withdrawn, and gets no new fixture."
        elif meeting.result:
            fixture = fixtures[match.fixture]
            stored = stored_meeting(fixture)
            result = (stored.reversed() if match.is_reversed else stored).result
            if result and result != meeting.result:
                theirs = "a loss for both" if result[2] else f"{result[0]}–{result[1]}"
                reason = (
                    f"the file has {meeting.result[0]}–{meeting.result[1]}, "
                    f"but their game in round {fixture.round} has {theirs}. Correct one of them."
                )
                pair = {meeting.home, meeting.away}
                if self.is_open_play:
                    reason += " If this is another game, give the row its own time of day."
                elif not slots_of(meeting) and any(
                    {f.home_id, f.away_id} == pair and not f.has_result for f in fixtures
                ):
                    reason += " If this is their next meeting, give the row a date or a round."
            elif not result and fixture.game.is_void:
                reason = "the fixture is void, because a team has withdrawn."
        if reason is None:
            return None
        return Conflict(
            f"Row {row.number}, {row.home} v {row.away}: {reason}", f"rows.{row.number}"
        )

    def _new_game(self, row: GameRow, number: int) -> FixtureRow:
        home, away = self.teams[row.home].pk, self.teams[row.away].pk
        pair = frozenset((home, away))
        self._meetings[pair] += 1
        return FixtureRow(
            next(self._new_ids),
            number,
            home,
            away,
            scheduled_at=row.time,
            leg=min(self._meetings[pair], LAST_LEG),
            phase=self.destination.loaded.phase.pk,
        )

    def _add(self, row: GameRow, stored: Draft | None, number: int) -> None:
        report = self.report
        game = stored.as_row() if stored else self._new_game(row, number)
        is_new_or_moved = stored is None or stored.has_moved
        if stored is None:
            report.fixtures_created += 1
        elif stored.has_moved:
            report.fixtures_updated += 1
        if row.score and game.outcome is None:
            conditions = self.conditions.of(game)
            refereed = self.conditions.game.referee(_record(row, row.score), conditions)
            self.results.enter(game, refereed, conditions)
            game = self.results.games[game.id]
            self.conditions.add_result(game)
            report.results_recorded += 1
        elif not is_new_or_moved:
            report.unchanged += 1
            return
        self.games.append(game)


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
