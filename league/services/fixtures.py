"""League fixtures, made one at a time or as a round robin."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime
from statistics import median_low
from typing import Any

from django.db.models import Max

from config.errors import Conflict, Invalid
from league.models import Fixture, Season, Stage, Status
from league.playoffs import last_league_round
from league.schedule import Pairing, missing_pairings
from league.services import playoffs
from league.services.editing import assign, check_no_results
from league.services.seasons import check_entered
from league.versions import changing


def create_fixture(season: Season, **fields: Any) -> Fixture:
    with changing(season.league_id):
        fixture = Fixture(season=season, **{"round": last_league_round(season) + 1, **fields})
        _check_teams(fixture)
        _store(fixture)
    return fixture


def change_fixture(fixture: Fixture, **changes: Any) -> Fixture:
    with changing(fixture.league_id):
        fixture.refresh_from_db()
        season_before = fixture.season
        changed = {name for name, value in changes.items() if value != getattr(fixture, name)}
        is_paired_anew = bool(changed & {"season", "home", "away"})
        if is_paired_anew and fixture.has_result:
            detail = f"{fixture} has a result, so its season and teams are fixed. Move the result."
            raise Conflict(detail, code="has_results")
        if fixture.is_playoff and changed - {"scheduled_at"}:
            raise Conflict("The bracket sets a playoff fixture. Only its date can change.")
        assign(fixture, changes)
        if fixture.league_id != season_before.league_id:
            raise Invalid("A fixture cannot move to another league.", "season")
        if is_paired_anew:
            _check_teams(fixture)
            fixture.status = Status.SCHEDULED
        if changed:
            fixture.mark_edited()
            _store(fixture)
        if "season" in changed:
            playoffs.advance(season_before)
    return fixture


def delete_fixture(fixture: Fixture) -> None:
    with changing(fixture.league_id):
        check_no_results(Fixture.objects.filter(pk=fixture.pk), str(fixture), "Delete that first.")
        if fixture.is_playoff:
            raise Conflict("The bracket sets a playoff fixture. Remove the playoffs instead.")
        fixture.delete()
        playoffs.advance(fixture.season)


def _check_teams(fixture: Fixture) -> None:
    if fixture.home == fixture.away:
        raise Invalid("A team cannot play itself.", "away")
    for side, team in (("home", fixture.home), ("away", fixture.away)):
        check_entered(fixture.season, team, side)
        if fixture.season.withdrawals.filter(team=team).exists():
            raise Conflict(
                f"{team.name} has withdrawn, so it gets no new fixture.", side, "withdrawn"
            )


def _store(fixture: Fixture) -> None:
    if fixture.scheduled_at:
        fixture.scheduled_at = fixture.season.league.local(fixture.scheduled_at)
        if fixture.is_playoff:
            playoffs.check_date(fixture, fixture.scheduled_at)
    fixture.save()
    playoffs.advance(fixture.season)


def generate_fixtures(
    season: Season,
    legs: int | None = None,
    start: datetime | None = None,
    days_between_rounds: int | None = None,
) -> int:
    """Creates what the round robin still lacks, and says how many that was."""
    with changing(season.league_id):
        season.refresh_from_db()
        season.legs = legs or season.legs
        if days_between_rounds is not None:
            season.days_between_rounds = days_between_rounds
        season.save()

        withdrawn = set(season.withdrawals.values_list("team_id", flat=True))
        teams = [team for team in season.team_ids if team not in withdrawn]
        if len(teams) < 2:
            raise Invalid("A round robin needs two teams. Add teams to the season first.")
        stored = season.fixtures.filter(stage=Stage.LEAGUE)
        existing = [Pairing(*row) for row in stored.values_list("round", "home_id", "away_id")]
        last_begun = stored.filter(outcome__isnull=False).aggregate(last=Max("round"))["last"]
        missing = missing_pairings(teams, season.legs, existing, (last_begun or 0) + 1)
        dates = _round_dates(season, {pairing.round for pairing in missing}, start)
        Fixture.objects.bulk_create(
            (
                Fixture(
                    season=season, round=n, home_id=home, away_id=away, scheduled_at=dates.get(n)
                )
                for n, home, away in missing
            ),
            batch_size=1000,
        )
        playoffs.advance(season)
    return len(missing)


def _round_dates(
    season: Season, wanted: Collection[int], start: datetime | None
) -> dict[int, datetime]:
    """A round that has dates gives its usual one. The others follow every earlier round."""
    league, times = season.league, defaultdict(list)
    for number, time in season.fixtures.filter(stage=Stage.LEAGUE).values_list(
        "round", "scheduled_at"
    ):
        if time:
            times[number].append(time)
    usual = {number: median_low(dated) for number, dated in times.items()}
    dates = dict(usual)
    latest: datetime | None = None
    start = league.local(start) if start else None
    for number in sorted({*wanted, *usual}):
        if number in usual:
            latest = max(*times[number], latest or usual[number])
            continue
        if start and (latest is None or start > latest):
            latest = start
        elif latest:
            latest = league.days_later(latest, season.days_between_rounds)
        if latest:
            # Never after a later round that has its date already.
            dates[number] = latest = min([latest, *(usual[n] for n in usual if n > number)])
    return dates
