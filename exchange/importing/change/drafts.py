"""A game while an import fits it to the file's rows."""

from datetime import UTC, datetime

from league.phases.rules.state import FixtureRow
from league.state.rows import LeagueRow


class Draft:
    """An import may give an unplayed game another host, round or date."""

    __slots__ = ("away_id", "game", "home_id", "league", "round", "scheduled_at")

    def __init__(self, game: FixtureRow, league: LeagueRow) -> None:
        self.game, self.league = game, league
        self.home_id, self.away_id = game.teams
        self.round, self.scheduled_at = game.round, game.scheduled_at

    @property
    def pk(self) -> int:
        return self.game.id

    @property
    def has_result(self) -> bool:
        return self.game.outcome is not None

    @property
    def time(self) -> datetime | None:
        """When it was played, or else when it is due, on the league's clocks."""
        time = self.game.played_at or self.scheduled_at
        return self.league.local(time) if time else None

    @property
    def has_moved(self) -> bool:
        return self.as_row() != self.game

    def pair(self, home: int, away: int) -> None:
        self.home_id, self.away_id = home, away

    def as_row(self) -> FixtureRow:
        time = self.scheduled_at and self.scheduled_at.astimezone(UTC)
        return self.game._replace(
            home=self.home_id, away=self.away_id, round=self.round, scheduled_at=time
        )
