"""Fits a file's rows and a phase's fixtures together: their hosts, dates and rounds."""

import math
from collections.abc import Mapping, Sequence
from datetime import date, datetime, time

from config.times import starts_its_day
from exchange.importing.change.drafts import Draft
from exchange.importing.change.matching import Meeting
from exchange.importing.change.rounds import PlacedGame, in_date_order, rearranged
from exchange.importing.games.rows import GameRow
from league.models import Team
from league.state.phase import LoadedPhase


class Fitting:
    """It changes `rows`, and the fixtures that it is given, but stores nothing."""

    def __init__(self, rows: list[GameRow], teams: Mapping[str, Team], loaded: LoadedPhase) -> None:
        self.rows, self.teams, self.loaded = rows, teams, loaded

    def fit(
        self, stored: dict[int, Draft], fixtures: Sequence[Draft]
    ) -> tuple[dict[int, int], list[Draft]]:
        """`stored` has the fixtures by index of row. Gives rounds so, and the other open ones."""
        taken = {fixture.pk for fixture in stored.values()}
        others = {f.pk: f for f in fixtures if not f.has_result and f.pk not in taken}
        self._exchange_hosts(stored, others)
        for index, fixture in stored.items():
            self._follow(self.rows[index], fixture)
        left = list(others.values())
        return self._rounds(stored, left, [f for f in fixtures if f.has_result]), left

    def meeting(self, row: GameRow) -> Meeting:
        result = row.score and (*row.score, row.walkover == "neither")
        day, clock = _day_and_clock(row.time)
        home, away = self.teams[row.home].pk, self.teams[row.away].pk
        return Meeting(home, away, day, row.round, result, clock)

    def take_hosts_from(self, fixtures: Sequence[Draft]) -> None:
        """For rows that do not say who was at home."""
        if all(row.has_host for row in self.rows):
            return
        games = {
            (f.home_id, f.away_id, slot) for f in fixtures for slot in slots_of(stored_meeting(f))
        }
        for index, row in enumerate(self.rows):
            home, away, *_ = meeting = self.meeting(row)
            for slot in () if row.has_host else slots_of(meeting)[:1]:
                if (away, home, slot) in games and (home, away, slot) not in games:
                    self.rows[index] = row.with_hosts_swapped()

    def _exchange_hosts(self, stored: dict[int, Draft], others: dict[int, Draft]) -> None:
        """A row about this round's game with the hosts swapped is no reason to bring the other leg
        forward. The two legs change hosts instead."""
        free = {
            (f.home_id, f.away_id, slot): f
            for f in others.values()
            for slot in slots_of(stored_meeting(f))
        }
        for index, fixture in stored.items():
            own = slots_of(self.meeting(self.rows[index]))[:1]
            if fixture.has_result or not own or own[0] in slots_of(stored_meeting(fixture)):
                continue
            mirror = free.get((fixture.away_id, fixture.home_id, own[0]))
            if (
                mirror
                and mirror.pk in others
                and fixture.home_id == self.teams[self.rows[index].home].pk
            ):
                fixture.pair(fixture.away_id, fixture.home_id)
                stored[index] = others.pop(mirror.pk)
                others[fixture.pk] = fixture

    def _follow(self, row: GameRow, fixture: Draft) -> None:
        """Gives an unplayed fixture the row's venue, round and date."""
        if fixture.has_result:
            return
        fixture.pair(self.teams[row.home].pk, self.teams[row.away].pk)
        fixture.round = row.round or fixture.round
        if row.time and not (fixture.time and _is_same_time(row.time, fixture.time)):
            fixture.scheduled_at = row.time

    def _rounds(
        self, stored: Mapping[int, Draft], others: Sequence[Draft], played: Sequence[Draft]
    ) -> dict[int, int]:
        """By index of row. Stored fixtures that must change round are changed."""
        games = {
            index: self._placed(row, stored.get(index))
            for index, row in enumerate(self.rows)
            if not (index in stored and stored[index].has_result)
        }
        new_rounds: Mapping[int, int]
        if self._dates_set_the_rounds(games, others):
            # Below zero, to keep them apart from the rows.
            waiting = {-fixture.pk: fixture for fixture in others}
            new_rounds = rearranged(
                games | {key: _placed(f) for key, f in waiting.items()},
                list(map(_placed, played)),
            )
            for key, fixture in {**waiting, **stored}.items():
                fixture.round = new_rounds.get(key, fixture.round)
        else:
            last = max(self.loaded.last_round, *(row.round or 0 for row in self.rows))
            new_rounds = in_date_order(
                {i: game for i, game in games.items() if not game.round}, last + 1
            )
        return {
            index: stored[index].round if index in stored else row.round or new_rounds[index]
            for index, row in enumerate(self.rows)
        }

    def _placed(self, row: GameRow, fixture: Draft | None) -> PlacedGame:
        number = fixture.round if fixture else row.round or 0
        when = row.time.timestamp() if row.time else math.inf
        return PlacedGame(self.teams[row.home].pk, self.teams[row.away].pk, when, number)

    def _dates_set_the_rounds(
        self, games: Mapping[int, PlacedGame], others: Sequence[Draft]
    ) -> bool:
        """A file with dates and no rounds says in what order the generated fixtures are played,
        unless the season has dates of its own for the rest."""
        rows = [self.rows[index] for index in games]
        if (
            not all(row.time and not row.round for row in rows)
            or self.loaded.phase.rules.is_paired_by_round
        ):
            return False
        numbers = [
            game.round for game in sorted(games.values(), key=lambda game: game[2:]) if game.round
        ]
        is_news = any(row.score for row in rows) or numbers != sorted(numbers)
        return bool(numbers) and is_news and not any(fixture.scheduled_at for fixture in others)


def slots_of(meeting: Meeting) -> list[int | date]:
    return [slot for slot in (meeting.round, meeting.day) if slot]


def _placed(fixture: Draft) -> PlacedGame:
    when = fixture.time.timestamp() if fixture.time else math.inf
    return PlacedGame(fixture.home_id, fixture.away_id, when, fixture.round)


def stored_meeting(fixture: Draft) -> Meeting:
    result, game = None, fixture.game
    if game.home_score is not None and game.away_score is not None:
        result = (game.home_score, game.away_score, game.outcome == "both_lost")
    day, clock = _day_and_clock(fixture.time)
    by_entry = game.played_at is not None and game.played_at == game.recorded_at
    return Meeting(fixture.home_id, fixture.away_id, day, fixture.round, result, clock, by_entry)


def _day_and_clock(when: datetime | None) -> tuple[date | None, time | None]:
    if when is None:
        return None, None
    return when.date(), None if starts_its_day(when) else time(when.hour, when.minute)


def _is_same_time(written: datetime, stored: datetime) -> bool:
    """A file may leave out the seconds, or the whole time of day."""
    clock = written.time()
    return written.date() == stored.date() and clock in (
        time(),
        stored.time(),
        time(stored.hour, stored.minute),
    )
