"""Who won what in each season."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.statistics.queries.scorers import ScorerRow, scorers_by_season
from league.models import Season
from league.seasons.queries.loading import load_seasons
from league.standings.tallies import TableTeam
from league.state.phase import LoadedPhase
from league.state.rows import SeasonRow
from league.state.season import SeasonState


@dataclass(frozen=True)
class GroupHonours:
    id: int
    name: str
    winners: Sequence[TableTeam]


@dataclass(frozen=True)
class PhaseHonours:
    id: int
    name: str
    format: str
    finished: bool
    winners: Sequence[TableTeam]
    groups: Sequence[GroupHonours]


@dataclass(frozen=True)
class Honours:
    """The lists hold everyone who shares first place, and are empty until that is known."""

    season: SeasonRow
    finished: bool
    champion: TableTeam | None
    table_winners: Sequence[TableTeam]
    playoff_champion: TableTeam | None
    top_scorers: Sequence[ScorerRow]
    phases: Sequence[PhaseHonours]

    @property
    def table_winner(self) -> TableTeam | None:
        return self.table_winners[0] if len(self.table_winners) == 1 else None

    @property
    def top_scorer(self) -> ScorerRow | None:
        return self.top_scorers[0] if self.top_scorers else None


def honours_of(seasons: Sequence[Season]) -> list[Honours]:
    loaded_seasons = load_seasons(seasons)
    scorers = scorers_by_season([s for s in seasons if _has_a_top_scorer(loaded_seasons[s.pk])])
    return [
        _of_season(loaded_season, scorers.get(pk, ()))
        for pk, loaded_season in loaded_seasons.items()
    ]


def _has_a_top_scorer(loaded_season: SeasonState) -> bool:
    table, bracket = loaded_season.first_table, loaded_season.playoffs
    return bool(
        loaded_season.is_finished
        or (table and table.is_finished)
        or (bracket and bracket.winners())
    )


def _of_season(loaded_season: SeasonState, scorers: Sequence[ScorerRow]) -> Honours:
    table, bracket = loaded_season.first_table, loaded_season.playoffs
    playoff_winners = bracket.winners() if bracket else []
    return Honours(
        season=loaded_season.season,
        finished=loaded_season.is_finished,
        champion=loaded_season.champion,
        table_winners=table.overall_winners() if table else [],
        playoff_champion=playoff_winners[0] if playoff_winners else None,
        top_scorers=[row for row in scorers if row.position == 1],
        phases=[phase_honours(loaded_phase) for loaded_phase in loaded_season.phases.values()],
    )


def phase_honours(loaded_phase: LoadedPhase) -> PhaseHonours:
    phase = loaded_phase.phase
    groups = [
        GroupHonours(group.pk, group.name, loaded_phase.winners(group.pk))
        for group in loaded_phase.groups
    ]
    return PhaseHonours(
        phase.pk,
        phase.name,
        phase.format,
        loaded_phase.is_finished,
        loaded_phase.overall_winners(),
        groups,
    )
