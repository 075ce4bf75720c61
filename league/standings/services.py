"""Points that an organizer adds or takes away."""

from config.text import counted
from league.events.wording import sentence
from league.models import Adjustment, EventType, Phase, Role, Season, Team
from league.seasons.changes import change_season
from league.seasons.news import News
from league.state import adjustments
from league.state.difference import Changes
from league.state.guards import check_entered
from league.state.rows import PhaseRow, SeasonRow
from league.state.season import SeasonState
from league.writes import Write


def adjust_points(
    write: Write,
    season: Season | SeasonRow,
    *,
    team: Team,
    points: int,
    reason: str,
    phase: Phase | PhaseRow | None = None,
    round: int | None = None,
) -> Adjustment:
    def adjusted(state: SeasonState) -> SeasonState:
        phase_id = phase.pk if phase else None
        return adjustments.adjust_points(state, team.pk, points, reason, phase_id, round)

    def news(changes: Changes) -> News:
        change = f"{'gain' if points > 0 else 'lose'} {counted(abs(points), 'point')}"
        data = {"adjustment": changes.after.adjustments[-1].pk, "team": team.pk}
        text = sentence(
            "{team} {change}: {reason}", team=team.mention, change=change, reason=reason
        )
        return News(EventType.ADJUSTMENT_MADE, text, data)

    check_entered(write.check_season(Role.ORGANIZER, season.pk), team.pk, team.name)
    made = change_season(write, season.pk, adjusted, news).after.adjustments[-1]
    return Adjustment(season_id=season.pk, **vars(made))


def undo_adjustment(write: Write, adjustment: Adjustment) -> None:
    write.check(Role.ORGANIZER, adjustment)
    news = News(
        EventType.ADJUSTMENT_UNDONE,
        sentence(
            "The {points} for {team} is undone.",
            points=f"{adjustment.points:+}",
            team=adjustment.team.mention,
        ),
        {"adjustment": adjustment.pk, "team": adjustment.team_id},
    )
    pk = adjustment.pk
    change_season(write, adjustment.season_id, lambda s: adjustments.undo_adjustment(s, pk), news)
