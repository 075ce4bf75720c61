"""A team leaves a season, or comes back."""

from django.db.models import F, Q
from django.utils import timezone

from accounts.actor import Actor
from config.errors import Conflict
from games.services.scorebook import Scorebook
from league.models import Fixture, Policy, Season, Stage, Status, Team, Withdrawal
from league.services.seasons import check_entered
from league.versions import changing


def withdraw(season: Season, team: Team, policy: str, actor: Actor) -> Withdrawal:
    with changing(season.league_id):
        check_entered(season, team)
        if season.withdrawals.filter(team=team).exists():
            raise Conflict(f"{team.name} has withdrawn already.", "team", "unique")
        withdrawal = season.withdrawals.create(team=team, policy=policy)
        _mark_void_fixtures(season)
        give_away_games(season, actor.name)
    return withdrawal


def undo_withdrawal(withdrawal: Withdrawal, actor: Actor) -> None:
    with changing(withdrawal.league_id):
        withdrawal.refresh_from_db()
        season = withdrawal.season
        book = Scorebook(season, (), actor.name)
        own_games = season.fixtures.filter(Fixture.involving(withdrawal.team_id))
        for fixture in own_games.filter(is_given_away=True):
            book.strike(fixture, notes=f"{withdrawal.team.name} is back.")
        book.write()
        withdrawal.delete()
        _mark_void_fixtures(season)
        give_away_games(season, actor.name)


def _mark_void_fixtures(season: Season) -> None:
    annulled = season.withdrawals.filter(policy=Policy.ANNUL).values_list("team_id", flat=True)
    is_void = Fixture.involving(*annulled)
    wanted = {
        Status.VOID: is_void,
        Status.PLAYED: ~is_void & Q(outcome__isnull=False),
        Status.SCHEDULED: ~is_void & Q(outcome__isnull=True),
    }
    for status, condition in wanted.items():
        outdated = season.fixtures.filter(condition, stage=Stage.LEAGUE).exclude(status=status)
        outdated.update(status=status, edition=F("edition") + 1, edited_at=timezone.now())


def give_away_games(season: Season, made_by: str) -> None:
    """Every open fixture of a withdrawn team becomes a walkover. Call it inside `changing`."""
    withdrawn = {gone.team_id: gone for gone in Withdrawal.objects.filter(season=season)}
    if not withdrawn:
        return
    book = Scorebook(season, season.team_ids, made_by)
    open_games = season.fixtures.filter(Fixture.involving(*withdrawn), status=Status.SCHEDULED)
    # A playoff walkover can make the next round's fixture.
    while fixtures := list(open_games.select_related("home", "away")):
        for fixture in fixtures:
            teams = (fixture.home_id, fixture.away_id)
            first, *also = sorted(
                (withdrawn[t] for t in teams if t in withdrawn), key=lambda w: w.pk
            )
            winner = "away" if first.team_id == fixture.home_id else "home"
            if also and not fixture.is_playoff:
                winner = "neither"
            book.enter(fixture, {"kind": "walkover", "winner": winner}, is_given_away=True)
        book.write()
