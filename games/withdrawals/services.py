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
    after_draws = _drawn_from_finished_phases(load_season(season))
    withdrawal = season.withdrawals.create(team=team, policy=policy, after_draws=after_draws)
    text = f"{team.name} withdraw from {season.name}."
    write.note(EventType.WITHDRAWAL_MADE, text, season_id=season.pk, team=team.pk)
    return withdrawal


def _drawn_from_finished_phases(loaded_season: LoadedSeason) -> list[int]:
    """A withdrawal leaves the feeders of these alone. Any other phase goes on without the team."""
    ids = []
    for pk, loaded_phase in loaded_season.phases.items():
        phase = loaded_phase.phase
        if phase.drawn_from is None or not phase.feeder_ids:
            continue
        if all(feeder.is_finished for feeder in loaded_season.feeders(phase)):
            ids.append(pk)
    return ids


def undo_withdrawal(write: Write, withdrawal: Withdrawal) -> None:
    write.check(Role.ORGANIZER, withdrawal)
    season, team = withdrawal.season, withdrawal.team
    loaded_season = load_season(season)
    for loaded_phase in loaded_season.phases.values():
        has_left = team.pk in loaded_phase.annulled or any(
            t.withdrawn for t in loaded_phase.state.teams if t.id == team.pk
        )
        if has_left and loaded_phase.is_finished:
            check_feeds_no_draw(loaded_season, loaded_phase.phase, f"after {team.name} withdrew")
    team_fixtures = season.fixtures.filter(Fixture.involving(team.pk))
    returning = list(
        team_fixtures.filter(Q(is_given_away=True) | Q(status=Status.VOID)).values_list(
            "pk", flat=True
        )
    )
    writer = BulkResultWriter(season, write.actor.name)
    for fixture in team_fixtures.filter(is_given_away=True):
        writer.strike(fixture, notes=f"{team.name} is back.")
    withdrawal.delete()
    text = f"{team.name} are back in {season.name}."
    write.note(
        EventType.WITHDRAWAL_UNDONE,
        text,
        season_id=season.pk,
        fixtures=writer.save(),
        team=team.pk,
    )
    write.playable_again[season.pk] += returning


def give_walkovers(write: Write, loaded_season: LoadedSeason) -> bool:
    """A step of `settle`. If both teams have withdrawn from a tie, the later to leave wins it."""
    season, withdrawals = loaded_season.season, loaded_season.withdrawals
    if not withdrawals:
        return False
    involved = Fixture.involving(*(withdrawal.team_id for withdrawal in withdrawals))
    fixtures = list(season.fixtures.filter(involved, Fixture.playable()))
    if not fixtures:
        return False
    teams = teams_of(season)
    writer = BulkResultWriter(season, write.actor.name)
    played_under = SeasonConditions(season, teams)
    for fixture in fixtures:
        fixture.home, fixture.away = teams[fixture.home_id], teams[fixture.away_id]
        sides = (fixture.home_id, fixture.away_id)
        leavers = [withdrawal.team_id for withdrawal in withdrawals if withdrawal.team_id in sides]
        record = WalkoverRecord(
            kind="walkover", winner="away" if leavers[0] == fixture.home_id else "home"
        )
        if len(leavers) > 1 and not fixture.is_playoff:
            record["winner"] = "neither"
        conditions = played_under.of(fixture)
        writer.enter(
            fixture, played_under.game.referee(record, conditions), conditions, is_given_away=True
        )
        played_under.add_result(fixture)
    text = f"A withdrawal gives away {counted(len(fixtures), 'game')}."
    write.note(EventType.WALKOVERS_GIVEN, text, season_id=season.pk, fixtures=writer.save())
    return True


def take_back_lapsed_walkovers(write: Write, loaded_season: LoadedSeason) -> bool:
    """A step of `settle`, for ties that have other teams now."""
    season = loaded_season.season
    fixtures = [
        fixture
        for loaded_phase in loaded_season.phases.values()
        for fixture in lapsed_walkovers(loaded_phase)
    ]
    if not fixtures:
        return False
    writer = BulkResultWriter(season, write.actor.name)
    for fixture in fixtures:
        writer.strike(fixture, notes="These teams no longer meet here.")
    text = f"{counted(len(fixtures), 'walkover')} no longer stand."
    write.note(EventType.FIXTURES_CHANGED, text, season_id=season.pk, fixtures=writer.save())

    return True
