"""Adding a step to a fixture's history. Every result is stored through `next_revision`."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import TypedDict, Unpack

from config import limits
from config.errors import Conflict
from games.engine import ENGINE_VERSION
from games.engine.records import Conditions
from games.engine.report import SIDES, Report, Scorer
from games.models import Action, Goals, Revision
from games.results.queries.lineups import Lineup, Squads, Wearers, lineup_of
from games.results.queries.results import Result
from games.results.rules.figures import figures_of
from league.models import Fixture, Season, Status
from players.models import Player
from players.services import unnamed_player


class Details(TypedDict, total=False):
    """Further fields of a revision."""

    played_at: datetime | None
    notes: str
    seed: int | None
    engine_version: str
    earlier_lineups: Mapping[str, list[int | None]] | None


def check_can_be_played(fixture: Fixture) -> None:
    if fixture.status == Status.VOID:
        raise Conflict(f"{fixture.pairing} is void, because a team has withdrawn.", code="void")
    if fixture.waits_for_first_leg:
        detail = f"{fixture.pairing} is a second leg. Record the first leg before it."
        raise Conflict(detail, code="first_leg_unplayed")


def add_result(
    fixture: Fixture,
    made_by: str,
    report: Report,
    conditions: Conditions,
    action: Action = Action.RECORDED,
    lineup: Lineup | None = None,
    **details: Unpack[Details],
) -> Result:
    """The goals go to those in `lineup`, or else to today's wearers of the shirts."""
    teams = (fixture.home_id, fixture.away_id)
    squads = squads_to_credit(fixture.season, teams)
    wearers = squads.wearers(teams, lineup or {})
    goals = credit_goals(
        fixture.pk, teams, (report.home.scorers, report.away.scorers), wearers, squads
    )
    revision = next_revision(fixture, made_by, action, report, conditions=conditions, **details)
    revision.lineup = lineup_of(wearers)
    _save(fixture, revision, goals)
    return Result(fixture, revision, wearers)


def add_deletion(fixture: Fixture, made_by: str, action: Action, notes: str = "") -> None:
    _save(fixture, next_revision(fixture, made_by, action, None, notes=notes), [])


def _save(fixture: Fixture, revision: Revision, goals: list[Goals]) -> None:
    fixture.save()
    revision.save()
    Goals.objects.filter(fixture=fixture).delete()
    Goals.objects.bulk_create(goals)


def next_revision(
    fixture: Fixture, made_by: str, action: Action, report: Report | None, **fields: object
) -> Revision:
    """Also copies its score to the fixture. Neither is saved. With no report it is a deletion."""
    fixture.revision += 1
    revision = Revision(
        fixture_id=fixture.pk,
        number=fixture.revision,
        action=action,
        made_by=made_by[: limits.ACTOR_NAME_LENGTH],
        home_id=fixture.home_id,
        away_id=fixture.away_id,
        **fields,
    )
    shootout = None
    if report:
        check_can_be_played(fixture)
        shootout = report.shootout
        revision.record = report.record
        revision.figures = figures_of(report)
        revision.home_score, revision.away_score = report.home.score, report.away.score
        revision.referee_version = ENGINE_VERSION
    fixture.home_score, fixture.away_score = revision.home_score, revision.away_score
    fixture.outcome = report.outcome if report else None
    fixture.played_at = revision.played_at
    fixture.home_shootout, fixture.away_shootout = shootout or (None, None)
    fixture.is_walkover = report is not None and report.record["kind"] == "walkover"
    fixture.is_given_away = False
    if fixture.status != Status.VOID:
        fixture.status = Status.PLAYED if report else Status.SCHEDULED
    fixture.mark_edited(revision.made_at)
    return revision


def squads_to_credit(season: Season, team_ids: Collection[int]) -> Squads:
    squads = Squads(season, team_ids)
    if season.keeps_teams:
        squads.forget_deleted_players()
    return squads


def credit_goals(
    fixture_id: int,
    teams: tuple[int, int],
    scorers: tuple[Sequence[Scorer], Sequence[Scorer]],
    wearers: Wearers,
    squads: Squads,
) -> list[Goals]:
    """A goal for an empty shirt makes a player for it, who is added to `wearers`."""
    rows = []
    for side, team_id, side_scorers in zip(SIDES, teams, scorers, strict=True):
        for number, goals, penalties in side_scorers:
            if number not in wearers[side]:
                player = unnamed_player(team_id, number)
                if Player.objects.filter(team=team_id, number=number).exists():
                    player.number = None
                player.save()
                wearers[side][number] = squads.add(player.pk, team_id, player.number, player.name)
            scorer = wearers[side][number].id
            rows.append(
                Goals(
                    fixture_id=fixture_id,
                    player_id=scorer,
                    team_id=team_id,
                    goals=goals,
                    penalties=penalties,
                )
            )
    return rows
