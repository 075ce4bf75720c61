"""A team leaves a season, or comes back."""

from league.events.wording import sentence
from league.models import EventType, Role, Season, Team, Withdrawal
from league.seasons.changes import change_season
from league.seasons.news import News
from league.state import walkovers
from league.state.guards import check_entered
from league.state.rows import SeasonRow
from league.writes import Write


def withdraw(write: Write, season: Season | SeasonRow, *, team: Team, policy: str) -> Withdrawal:
    state = write.check_season(Role.ORGANIZER, season.pk)
    check_entered(state, team.pk, team.name)
    text = sentence("{team} withdraw from {season}.", team=team.mention, season=state.season.name)
    news = News(EventType.WITHDRAWAL_MADE, text, {"team": team.pk})
    changes = change_season(
        write, season.pk, lambda s: walkovers.withdraw(s, team.pk, policy), news
    )
    return Withdrawal(season_id=season.pk, **vars(changes.after.withdrawals[-1]))


def undo_withdrawal(write: Write, withdrawal: Withdrawal) -> None:
    write.check(Role.ORGANIZER, withdrawal)
    season, team = withdrawal.season, withdrawal.team
    text = sentence("{team} are back in {season}.", team=team.mention, season=season.name)
    news = News(EventType.WITHDRAWAL_UNDONE, text, {"team": team.pk})
    change_season(write, season.pk, lambda state: walkovers.bring_back(state, team.pk), news)
