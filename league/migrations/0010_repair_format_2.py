"""Fills in the columns of the last migration, and repairs what version 1.1 stored wrongly."""

import zlib
from datetime import timedelta
from typing import Any

from django.db import migrations
from django.db.models import Min, Q
from django.utils import timezone

KEPT_TEAM = ("name", "owner", "has_logo", "penalty_taker", "average_scored", "average_allowed")


def convert(apps: Any, schema_editor: Any) -> None:
    # The phase form stored its points for a draw here. Such a phase was drawn as seeded.
    phases = apps.get_model("league", "Phase").objects
    phases.exclude(draw__in=["seeded", "random", "as_listed"]).update(draw="seeded")
    for league in apps.get_model("league", "League").objects.all():
        seasons = list(league.seasons.order_by("pk"))
        date_seasons(league, seasons)
        for season in seasons:
            for phase in season.phases.all():
                convert_phase(season, phase)
            for withdrawal in season.withdrawals.all():
                spare_earlier_phases(season, withdrawal)
            statuses = set(season.phases.values_list("status", flat=True))
            if not season.closed and season != seasons[-1] and statuses == {"finished"}:
                keep_teams(apps, season)
            season.keeps_teams |= season.closed
            season.save()
    schema_editor.connection.check_constraints()


def date_seasons(league: Any, seasons: Any) -> None:
    """The feed tells when each was made, and `next/` closed the last one in the same write."""
    later = timezone.now()
    for season in reversed(seasons):
        made = league.events.filter(type="season.created", season_id=season.pk).first()
        first_result = season.fixtures.aggregate(first=Min("revisions__made_at"))["first"]
        season.created_at = later = min(later, made.at if made else first_result or later)
        closings = made and league.events.filter(
            type="season.changed",
            text__endswith=" is closed.",
            sequence__range=(made.sequence + 1, made.sequence + 2),
            at__lt=made.at + timedelta(seconds=1),
            season_id__in=[other.pk for other in seasons if other.pk < season.pk],
        )
        taken = {other.previous_id for other in seasons}
        for closing in closings or ():
            if closing.season_id not in taken:
                season.previous_id = closing.season_id
                divisions = (
                    g for p in season.phases.filter(promotion__gt=0) for g in p.groups.all()
                )
                season.divisions_given = {str(t): g.name for g in divisions for t in g.teams or ()}


def convert_phase(season: Any, phase: Any) -> None:
    rounds = phase.fixtures.filter(is_dormant=False).values("round").distinct().order_by().count()
    phase.ended = phase.custom_schedule and rounds > 0
    if phase.format == "swiss" and rounds:
        teams = len(phase.drawn_from or season.entries.all())
        usual = (
            rounds
            if phase.status == "finished"
            else min((teams - 1).bit_length(), (teams + 1) // 2)
        )
        phase.rounds_begun_with = phase.rounds or max(rounds, usual)
        if phase.status == "finished" and phase.rounds:
            phase.rounds = phase.rounds_begun_with = min(phase.rounds, rounds)
    tables = season.phases.filter(format__in=["round_robin", "swiss"], pk__lt=phase.pk)
    if phase.table_at_seeding is not None and (table := tables.order_by("pk").first()):
        phase.seeded_from = table.pk
        phase.drawn_on = zlib.crc32(repr(phase.table_at_seeding).encode())
    phase.save()


def spare_earlier_phases(season: Any, withdrawal: Any) -> None:
    """A team that is in a draw withdrew after it, so the games that led to it count again."""
    team, others = (
        withdrawal.team_id,
        season.withdrawals.filter(policy="annul").exclude(pk=withdrawal.pk),
    )
    for phase in season.phases.all():
        ids = {entrant.get("phase") for entrant in phase.entrants or ()} | {phase.seeded_from}
        feeders = season.phases.filter(pk__in=ids - {None})
        games = season.fixtures.filter(Q(home=team) | Q(away=team), phase__in=feeders)
        is_over = not games.filter(Q(outcome=None) | Q(is_given_away=True)).exists()
        if feeders and team in (phase.drawn_from or ()) and is_over:
            withdrawal.after_draws.append(phase.pk)
            void = [other.team_id for other in others if other.team_id not in phase.drawn_from]
            games.filter(status="void").exclude(Q(home__in=void) | Q(away__in=void)).update(
                status="played"
            )
    withdrawal.save()


def keep_teams(apps: Any, season: Any) -> None:
    season.keeps_teams = True
    for entry in season.entries.select_related("team"):
        entry.kept_team = {name: getattr(entry.team, name) for name in KEPT_TEAM}
        players = entry.team.players.values_list("pk", "number", "name", "position")
        entry.kept_players = [list(player) for player in players]
        entry.save()
        for logo in apps.get_model("league", "Logo").objects.filter(team=entry.team):
            apps.get_model("league", "KeptLogo").objects.create(entry=entry, png=logo.png)


class Migration(migrations.Migration):
    dependencies = [("league", "0009_champions_and_draws"), ("games", "0008_one_kind_of_claim")]
    operations = [
        migrations.RunPython(convert, migrations.RunPython.noop),
        migrations.RemoveField("fixture", "had_claim_or_match"),
        migrations.RemoveField("phase", "table_at_seeding"),
    ]
