"""Seeds a playoff, and keeps its fixtures in step with its results."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import groupby, pairwise

from django.db.models import Max, QuerySet

from config.errors import Conflict, Invalid
from config.text import counted
from league.bracket import Tie
from league.models import Fixture, Playoff, Season, Stage, Status
from league.playoffs import last_league_round, positions, seedable, ties_of
from league.services.editing import check_no_results
from league.standings import Row
from league.tables import league_stage
from league.versions import changing


def seed_playoff(
    season: Season, size: int, order: Sequence[int] | None = None, third_place: bool = False
) -> bool:
    """False if the playoff stood exactly so already."""
    with changing(season.league_id):
        season.refresh_from_db()
        stage = league_stage(season)
        table = seedable(stage)
        if size > len(table):
            raise Invalid(f"Only {counted(len(table), 'team')} can be seeded.", "size")
        if third_place and size < 4:
            raise Invalid("A third-place game needs two semi-finals, so four teams.", "third_place")
        if order is None and stage.remaining:
            games = counted(len(stage.remaining), "game")
            detail = f"The league stage has {games} left. Play them, or give the seeds as order."
            raise Conflict(detail, code="league_not_over")
        if order is None and (idle := stage.teams_without_fixtures()):
            detail = (
                f"{idle[0].name} has no fixture yet. Generate them, or give the seeds as order."
            )
            raise Conflict(detail, code="league_not_over")
        seeds = _seeds_from_table(table, size) if order is None else _chosen(table, size, order)

        if standing := Playoff.objects.filter(season=season).first():
            _check_unplayed(season)
            if (standing.seeds, standing.third_place) == (seeds, third_place):
                Playoff.objects.filter(season=season).update(table_at_seeding=positions(table))
                return False
            delete_playoff(season)
        Playoff.objects.create(
            season=season, seeds=seeds, third_place=third_place, table_at_seeding=positions(table)
        )
        advance(season)
    return True


def _seeds_from_table(table: Sequence[Row], size: int) -> list[int]:
    for upper, lower in pairwise(table[: size + 1]):
        if upper.position == lower.position:
            raise Conflict(
                f"{upper.team.name} and {lower.team.name} share position {upper.position}, so the "
                "table does not settle the seeds. Add a tie-breaker, or give the seeds as order.",
                code="shared_position",
            )
    return [row.team.id for row in table[:size]]


def _chosen(table: Sequence[Row], size: int, order: Sequence[int]) -> list[int]:
    if len(order) < size or len(set(order)) < len(order):
        raise Invalid(f"List {size} different teams, best first.", "order")
    if strangers := set(order) - {row.team.id for row in table}:
        raise Invalid(f"Team {min(strangers)} is not in this season, or has withdrawn.", "order")
    return list(order[:size])


def _check_unplayed(season: Season) -> None:
    fixtures = season.fixtures.filter(stage=Stage.PLAYOFF)
    check_no_results(fixtures, "The playoff", "Delete its results first.")


def delete_playoff(season: Season) -> None:
    with changing(season.league_id):
        playoff = Playoff.objects.get(season=season)
        _check_unplayed(season)
        season.fixtures.filter(stage=Stage.PLAYOFF).delete()
        playoff.delete()


def advance(season: Season) -> None:
    """Makes the playoff fixtures what the results so far call for, each round after the last."""
    playoff = Playoff.objects.filter(season=season).first()
    if playoff is None:
        return
    fixtures = {f.slot: f for f in season.fixtures.filter(stage=Stage.PLAYOFF)}
    _check_order_of_play(fixtures.values())
    rounds_before = last_league_round(season)
    for number, group in groupby(ties_of(playoff, fixtures.values()), lambda tie: tie.round):
        ties = list(group)
        not_before = _latest_time(season.fixtures.exclude(slot__gte=ties[0].slot))
        for tie in ties:
            _fit_fixture(season, tie, fixtures.get(tie.slot), rounds_before + number, not_before)


def _check_order_of_play(fixtures: Iterable[Fixture]) -> None:
    timed = sorted((f.round, f.played_at, f.pk) for f in fixtures if f.played_at)
    for (_, earlier, first), (_, later, second) in pairwise(timed):
        if later < earlier:
            detail = (
                f"Fixture {second} cannot be played before fixture {first}, of an earlier round."
            )
            raise Invalid(detail, "played_at")


def _fit_fixture(
    season: Season, tie: Tie, fixture: Fixture | None, number: int, not_before: datetime | None
) -> None:
    time, is_new = fixture.scheduled_at if fixture else None, fixture is None
    if fixture and (fixture.home_id, fixture.away_id) != (tie.home, tie.away):
        if fixture.has_result and not fixture.is_given_away:
            detail = f"{fixture} in the next round has been played. Delete its result first."
            raise Conflict(detail, code="next_round_played")
        # A history between other teams must not pass for that of the new pair.
        if fixture.revision or None in (tie.home, tie.away):
            fixture.delete()
            fixture = None
    if tie.home is None or tie.away is None:
        return
    if not_before and tie.winner is None and (is_new or (time and time < not_before)):
        time = season.league.days_later(not_before, season.days_between_rounds)
    wanted = {"home_id": tie.home, "away_id": tie.away, "round": number, "scheduled_at": time}
    if fixture is None:
        season.fixtures.create(stage=Stage.PLAYOFF, slot=tie.slot, **wanted)
    elif any(getattr(fixture, name) != value for name, value in wanted.items()):
        fixture.mark_edited()
        edition = {"edition": fixture.edition, "edited_at": fixture.edited_at}
        Fixture.objects.filter(pk=fixture.pk).update(**wanted, **edition)


def check_date(fixture: Fixture, time: datetime) -> None:
    not_before = _latest_time(fixture.season.fixtures.filter(round__lt=fixture.round))
    if not_before and time < not_before:
        latest = f"{fixture.season.league.local(not_before):%Y-%m-%d %H:%M}"
        detail = f"An earlier round has a game on {latest}. This one cannot come before it."
        raise Invalid(detail, "scheduled_at")


def _latest_time(fixtures: QuerySet[Fixture]) -> datetime | None:
    latest = fixtures.exclude(status=Status.VOID).aggregate(Max("scheduled_at"), Max("played_at"))
    return max(filter(None, latest.values()), default=None)
