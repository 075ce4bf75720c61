"""A team leaves a season, or comes back."""

from django.db.models import Q

from config.errors import Conflict
from config.text import counted
from games.engine.records import WalkoverRecord
from games.results.queries.conditions import SeasonConditions, teams_of
from games.results.services.bulk import BulkResultWriter
from league.editing import check_entered, check_feeds_no_draw
from league.models import EventType, Fixture, Role, Season, Status, Team, Withdrawal
from league.phases.services.brackets import lapsed_walkovers
from league.seasons.queries.loading import LoadedSeason, load_season
from league.writes import Write


def withdraw(write: Write, season: Season, *, team: Team, policy: str) -> Withdrawal:
    write.check(Role.ORGANIZER, season)
    check_entered(season, team)
    if season.withdrawals.filter(team=team).exists():
        raise Conflict(f"{team.name} has withdrawn already.", "team", "unique")
    loaded = load_season(season)
    # A phase that is still being played must go on without the team.
    after_draws = [
        pk
        for pk, own in loaded.phases.items()
        if own.phase.drawn_from is not None
        and own.phase.feeder_ids
        and all(feeder.is_finished for feeder in loaded.feeders(own.phase))
    ]
    withdrawal = season.withdrawals.create(team=team, policy=policy, after_draws=after_draws)
    text = f"{team.name} withdraw from {season.name}."
    write.note(EventType.WITHDRAWAL_MADE, text, season_id=season.pk, team=team.pk)
    return withdrawal


def undo_withdrawal(write: Write, withdrawal: Withdrawal) -> None:
    write.check(Role.ORGANIZER, withdrawal)
    season, team = withdrawal.season, withdrawal.team
    loaded = load_season(season)
    for phase in loaded.phases.values():
        has_left = team.pk in phase.annulled or any(
            t.withdrawn for t in phase.state.teams if t.id == team.pk
        )
        if has_left and phase.is_finished:
            check_feeds_no_draw(loaded, phase.phase, f"after {team.name} withdrew")
    own = season.fixtures.filter(Fixture.involving(team.pk))
    returning = list(
        own.filter(Q(is_given_away=True) | Q(status=Status.VOID)).values_list("pk", flat=True)
    )
    book = BulkResultWriter(season, write.actor.name)
    for fixture in own.filter(is_given_away=True):
        book.strike(fixture, notes=f"{team.name} is back.")
    withdrawal.delete()
    text = f"{team.name} are back in {season.name}."
    write.note(
        EventType.WITHDRAWAL_UNDONE,
        text,
        season_id=season.pk,
        fixtures=book.save(),
        team=team.pk,
    )
    write.playable_again[season.pk] += returning


def give_walkovers(write: Write, loaded: LoadedSeason) -> bool:
    """A step of `settle`. If both teams have withdrawn from a tie, the later to leave wins it."""
    season, withdrawals = loaded.season, loaded.withdrawals
    if not withdrawals:
        return False
    involved = Fixture.involving(*(withdrawal.team_id for withdrawal in withdrawals))
    if not (fixtures := list(season.fixtures.filter(involved, Fixture.playable()))):
        return False
    teams, book = teams_of(season), BulkResultWriter(season, write.actor.name)
    played_under = SeasonConditions(season, teams)
    for fixture in fixtures:
        fixture.home, fixture.away = teams[fixture.home_id], teams[fixture.away_id]
        first, *also = (
            w.team_id for w in withdrawals if w.team_id in (fixture.home_id, fixture.away_id)
        )
        record = WalkoverRecord(
            kind="walkover", winner="away" if first == fixture.home_id else "home"
        )
        if also and not fixture.is_playoff:
            record["winner"] = "neither"
        conditions = played_under.of(fixture)
        book.enter(
            fixture, played_under.game.referee(record, conditions), conditions, is_given_away=True
        )
        played_under.add_result(fixture)
    text = f"A withdrawal gives away {counted(len(fixtures), 'game')}."
    write.note(EventType.WALKOVERS_GIVEN, text, season_id=season.pk, fixtures=book.save())
    return True


def take_back_lapsed_walkovers(write: Write, loaded: LoadedSeason) -> bool:
    """A step of `settle`, for ties that have other teams now."""
    season = loaded.season
    if not (fixtures := [f for phase in loaded.phases.values() for f in lapsed_walkovers(phase)]):
        return False
    book = BulkResultWriter(season, write.actor.name)
    for fixture in fixtures:
        book.strike(fixture, notes="These teams no longer meet here.")
    text = f"{counted(len(fixtures), 'walkover')} no longer stand."
    write.note(EventType.FIXTURES_CHANGED, text, season_id=season.pk, fixtures=book.save())

    return True
