"""Keeping a change's difference, and putting it back."""

import json
from collections.abc import Iterable
from datetime import timedelta

from django.core import serializers
from django.db.models import Model
from django.utils import timezone

from config.database.transactions import write_transaction
from config.errors import Conflict
from exchange.models import UndoableChange
from exchange.unused_teams import unused_teams
from games.models import Claim, Match, Revision
from league.models import FOR_ORGANIZERS, Event, EventType, Fixture, Role, Team
from league.people.names import spell_all
from league.seasons.changes import change_season
from league.seasons.news import News
from league.seasons.queries.loading import entry_for
from league.state.difference import Changes
from league.state.season import SeasonState
from league.state.undo import (
    Edit,
    book_around_later_games,
    edits_of,
    overtaken,
    plan_checksum,
    revert,
    teams_that_left,
    without_games_of_erased_teams,
)
from league.teams.services import note_deleted_team
from league.writes import Write

KEPT_FOR = timedelta(days=1)


def history_that_would_go(foreseen: Changes) -> str:
    """Call it before the change is made, since a game's history is deleted with it."""
    removed = {game.id for game in foreseen.removed("games")}
    rows: list[Model] = []
    if removed:
        for model in (Revision, Claim, Match):
            of_the_season = model.objects.filter(fixture__season=foreseen.before.season.pk)
            wanted = [
                pk for pk, game in of_the_season.values_list("pk", "fixture") if game in removed
            ]
            rows += model.objects.in_bulk(wanted).values()
    # Django's own JSON would cut times to the millisecond.
    return json.dumps(serializers.serialize("python", rows), default=str)


def remember(write: Write, changes: Changes, history: str, role: Role) -> UndoableChange:
    edits = edits_of(changes)
    created = [event for event in write.events if event.type == EventType.TEAM_CREATED]
    return UndoableChange.objects.create(
        season_id=changes.after.season.pk,
        role=role,
        sequence=write.next_sequence - 1,
        edits=edits,
        checksum=plan_checksum(changes.after, edits),
        history=history,
        teams_created=[team for event in created for team in event.data["teams"]],
    )


def undo(write: Write, made: UndoableChange) -> None:
    """Puts back all that the change did, or says what has happened since to prevent it."""
    state = write.check_season(Role(made.role), made.season_id)
    if not UndoableChange.objects.filter(pk=made.pk).exists():
        raise Conflict("This has been undone already.")
    teams = set(Team.with_deleted.filter(league=write.league).values_list("pk", flat=True))
    edits = without_games_of_erased_teams(made.edits, teams)
    returning = Team.objects.filter(pk__in=teams_that_left(edits))
    in_the_way = overtaken(state, edits)
    has_lost_a_team = len(returning) < len(teams_that_left(edits))
    if in_the_way or has_lost_a_team or plan_checksum(state, edits) != made.checksum:
        raise _prevented(write, made, in_the_way, has_lost_a_team)
    entries = [entry_for(team, write.league) for team in returning]

    def put_back(state: SeasonState) -> SeasonState:
        state = revert(state, edits, entries)
        if write.league.last_event == made.sequence:
            return state
        return book_around_later_games(state, edits)

    def news(changes: Changes) -> News:
        text = f"A change to {changes.after.season.name} is undone."
        return News(EventType.SEASON_CHANGED, text, fixtures=changes.games.keys())

    change_season(write, made.season_id, put_back, news)
    if not write.is_preview:
        _put_back_the_rest(write, made)


def _put_back_the_rest(write: Write, made: UndoableChange) -> None:
    games = set(Fixture.with_dormant.filter(season=made.season_id).values_list("pk", flat=True))
    history = [row for row in json.loads(made.history) if row["fields"]["fixture"] in games]
    for row in serializers.deserialize("python", history):
        row.save()
    for team in unused_teams(write.league, made.teams_created, made.made_at):
        note_deleted_team(write, team)
        team.delete()
    UndoableChange.objects.filter(pk=made.pk).delete()


def _prevented(
    write: Write, made: UndoableChange, in_the_way: Iterable[Edit], has_lost_a_team: bool
) -> Conflict:
    """It quotes the event that stands in the way, as nearly as the feed can tell."""
    since = write.league.events.filter(sequence__gt=made.sequence).reverse()
    since = since.exclude(type__in=FOR_ORGANIZERS)
    if has_lost_a_team:
        events = since.filter(type=EventType.TEAM_DELETED)
    else:
        of_the_season = since.filter(season_id=made.season_id)
        events = of_the_season or since.filter(type=EventType.LEAGUE_CHANGED)
    games = {edit["id"] for edit in in_the_way if edit["table"] == "games"}

    def likeliness(event: Event) -> tuple[bool, bool]:
        is_about_play = event.type.startswith(("result.", "claim.", "match."))
        return not games.isdisjoint(event.data["fixtures"]), is_about_play == bool(games)

    cause = "The season has changed."
    if events:
        cause = spell_all([max(events, key=likeliness).wording])[0].on_page
    return Conflict(f"This cannot be undone, because of what has happened since: {cause}")


def clear_old_changes() -> None:
    old = UndoableChange.objects.filter(made_at__lt=timezone.now() - KEPT_FOR)
    if old.exists():
        with write_transaction():
            old.delete()
