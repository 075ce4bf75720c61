"""Points that an organizer adds or takes away."""

from dataclasses import replace

from config import limits
from config.errors import Invalid
from league.state.rows import AdjustmentRow
from league.state.season import SeasonState, unsaved_id


def adjust_points(
    state: SeasonState, team: int, points: int, reason: str, phase: int | None, round: int | None
) -> SeasonState:
    """By default it is in the first table, from the latest round that has a result."""
    if len(state.adjustments) >= limits.ADJUSTMENTS_IN_SEASON:
        raise Invalid(f"A season has at most {limits.ADJUSTMENTS_IN_SEASON:,} adjustments.")
    if not points:
        raise Invalid("An adjustment of 0 points changes nothing.", "points")
    table = state.table(phase)[0] if phase else state.first_table
    if table is None and state.phases:
        raise Invalid("This season has no table, so it has no points.", "points", "wrong_format")
    if table and table.phase.rank_by in ("nfl", "elo"):
        detail = (
            f"Points play no part in the table of {table.phase.name}, so it takes no adjustment."
        )
        raise Invalid(detail, "points", "wrong_ranking")
    if round is None:
        played = (g for g in state.fixtures if g.outcome and not (g.is_void or g.is_playoff))
        round = max((game.round for game in played), default=0)
    pk = unsaved_id(made.pk for made in state.adjustments)
    made = AdjustmentRow(pk, team, points, reason, round, phase)
    return replace(state, adjustments=(*state.adjustments, made))


def undo_adjustment(state: SeasonState, pk: int) -> SeasonState:
    return replace(state, adjustments=tuple(made for made in state.adjustments if made.pk != pk))
