"""Points that an organizer adds or takes away."""

from django.db.models import Max

from config import limits
from config.errors import Invalid
from config.text import counted
from league.editing import check_entered
from league.models import Adjustment, EventType, Phase, Role, Season, Stage, Status, Team
from league.writes import Write


def adjust_points(
    write: Write,
    season: Season,
    *,
    team: Team,
    points: int,
    reason: str,
    phase: Phase | None = None,
    round: int | None = None,
) -> Adjustment:
    write.check(Role.ORGANIZER, season)
    check_entered(season, team)
    if season.adjustments.count() >= limits.ADJUSTMENTS_IN_SEASON:
        raise Invalid(f"A season has at most {limits.ADJUSTMENTS_IN_SEASON:,} adjustments.")
    if not points:
        raise Invalid("An adjustment of 0 points changes nothing.", "points")
    if phase and (phase.season_id != season.pk or phase.rules.is_bracket):
        raise Invalid("This season has no such phase with a table.", "phase")
    tables = (other for other in season.phases.all() if not other.rules.is_bracket)
    table = phase or next(tables, None)
    if table is None and season.phases.exists():
        raise Invalid("This season has no table, so it has no points.", "points", "wrong_format")
    if table and table.rank_by in ("nfl", "elo"):
        raise Invalid(
            f"Points play no part in the table of {table.name}, so it takes no adjustment.",
            "points",
            "wrong_ranking",
        )
    played = season.fixtures.filter(stage=Stage.LEAGUE, status=Status.PLAYED)
    if round is None:
        round = played.aggregate(last=Max("round"))["last"] or 0
    made = season.adjustments.create(
        phase=phase, team=team, points=points, reason=reason, round=round
    )
    change = f"{'gain' if points > 0 else 'lose'} {counted(abs(points), 'point')}"
    text = f"{team.name} {change}: {reason}"
    write.note(
        EventType.ADJUSTMENT_MADE, text, season_id=season.pk, adjustment=made.pk, team=team.pk
    )
    return made


def undo_adjustment(write: Write, adjustment: Adjustment) -> None:
    write.check(Role.ORGANIZER, adjustment)
    write.note(
        EventType.ADJUSTMENT_UNDONE,
        f"The {adjustment.points:+} for {adjustment.team.name} is undone.",
        season_id=adjustment.season_id,
        adjustment=adjustment.pk,
        team=adjustment.team_id,
    )
    adjustment.delete()
