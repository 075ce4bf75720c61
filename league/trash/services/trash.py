"""Moving a league, a season or a team to the trash, and back."""

from collections.abc import Iterable
from typing import TypedDict

from accounts.services import check_token_is_live
from config.errors import Conflict
from config.text import fold
from league.events.wording import sentence
from league.models import EventType, League, Role, Season, Team, TrashItem
from league.seasons.changes import change_season
from league.seasons.news import News
from league.seasons.queries.loading import entry_for
from league.seasons.services.closing import copy_name_to_fixtures
from league.seasons.services.seasons import check_room_for_season, remove_team
from league.state.difference import Changes
from league.state.guards import check_no_results
from league.state.restoring import restore_team
from league.state.season import SeasonState
from league.state.undo import Edit, edits_of, overtaken, revert
from league.teams.services import check_room_for_team, note_deleted_team, store_team
from league.trash.queries import find_in_trash
from league.writes import Write


class Removal(TypedDict):
    """How a deleted team left one season. Its games stay there, dormant."""

    season: int
    edits: list[Edit]
    # The league's last event once the team was deleted.
    sequence: int


def _check_deletion(write: Write, seasons: Iterable[int], name: str, confirm: str | None) -> None:
    if confirm is not None and fold(confirm) == fold(name):
        return
    for pk in seasons:
        state = write.season_state(pk)
        advice = "To delete it all, confirm with its name."
        check_no_results(state, state.fixtures, name, advice, " Add ?confirm=NAME.")


def delete_league(write: Write, league: League, *, confirm: str | None = None) -> TrashItem:
    write.check(Role.ORGANIZER, league)
    _check_deletion(write, league.seasons.values_list("pk", flat=True), league.name, confirm)
    return move_league_to_trash(write, league)


def move_league_to_trash(write: Write, league: League) -> TrashItem:
    League.objects.filter(pk=league.pk).update(is_deleted=True)
    paused = {"active": False, "paused_because": "The league was in the trash."}
    league.webhooks.filter(active=True).update(**paused)
    write.note(EventType.LEAGUE_CHANGED, f"{league.name} is deleted.")
    return league.trash.get_or_create(season=None, team=None)[0]


def delete_season(write: Write, season: Season, *, confirm: str | None = None) -> TrashItem:
    write.check(Role.ORGANIZER, season)
    _check_deletion(write, [season.pk], season.name, confirm)
    ids, text = season.fixtures.values_list("pk", flat=True), f"{season.name} is deleted."
    write.note(EventType.SEASON_DELETED, text, season_id=season.pk, fixtures=ids)
    # The season before it may now have another next season.
    Season.objects.filter(pk=season.pk).update(is_deleted=True, previous=None)
    write.forget_seasons()
    return season.league.trash.create(season=season, taken_out=[season.previous_id])


def check_team_can_go(write: Write, team: Team) -> None:
    """For a preview, which stores nothing."""
    _take_out_of_its_seasons(write, team)


def _take_out_of_its_seasons(write: Write, team: Team) -> list[Changes]:
    write.check(Role.ORGANIZER, team)
    if player := team.players.filter(transfers__isnull=False).first():
        detail = (
            f"{player.name} has played for another team, whose games name them. Transfer or delete"
            " them first."
        )
        raise Conflict(detail, code="has_transfers")
    seasons = Season.objects.filter(entries__team=team)
    return [remove_team(write, season, team=team, keeps_its_games=True) for season in seasons]


def delete_team(write: Write, team: Team) -> TrashItem:
    removals = _take_out_of_its_seasons(write, team)
    # Its name is free at once. No name has a key with a colon.
    Team.objects.filter(pk=team.pk).update(is_deleted=True, name_key=f"deleted:{team.pk}")
    note_deleted_team(write, team)
    taken_out = [
        Removal(
            season=changes.after.season.pk,
            edits=edits_of(changes),
            sequence=write.events[-1].sequence,
        )
        for changes in removals
    ]
    return team.league.trash.create(team=team, taken_out=taken_out)


def restore(write: Write, item: TrashItem, *, name: str | None = None) -> TrashItem:
    check_token_is_live(write.actor)
    item = find_in_trash(write.actor, item.pk)
    thing = item.thing
    thing.name, thing.is_deleted = name or thing.name, False
    if isinstance(thing, Team):
        _restore_team(write, thing, item.taken_out)
    elif isinstance(thing, Season):
        _restore_season(write, thing, *item.taken_out)
    else:
        thing.save()
        write.note(EventType.LEAGUE_CHANGED, f"{thing.name} is restored.")
    TrashItem.objects.filter(pk=item.pk).delete()
    return item


def _restore_season(write: Write, season: Season, previous: int | None) -> None:
    if team := Team.with_deleted.filter(entries__season=season, is_deleted=True).first():
        detail = f"{team.name} plays in {season.name}, and is in the trash too. Restore it first."
        raise Conflict(detail, code="team_in_trash")
    check_room_for_season(season.league)
    season.previous = Season.with_deleted.filter(pk=previous or 0, next=None).first()
    season.save()
    write.forget_seasons()
    write.changed_seasons.add(season.pk)
    ids, text = season.fixtures.values_list("pk", flat=True), f"{season.name} is restored."
    write.note(EventType.SEASON_RESTORED, text, season_id=season.pk, fixtures=ids)


def _restore_team(write: Write, team: Team, removals: list[Removal]) -> None:
    check_room_for_team(team.league)
    store_team(write, team, {})
    renamed = copy_name_to_fixtures(team)
    write.changes_names |= bool(renamed)
    news = sentence("{team} are back.", team=team.mention)
    write.note(EventType.TEAM_RESTORED, news, teams=[team.pk], fixtures=renamed)
    seasons = Season.with_deleted.filter(pk__in=[removal["season"] for removal in removals])
    not_erased = set(seasons.values_list("pk", flat=True))
    for removal in removals:
        if removal["season"] in not_erased:
            _put_back(write, team, removal)


def _put_back(write: Write, team: Team, removal: Removal) -> None:
    entry, edits = entry_for(team, write.league), removal["edits"]

    def with_the_team(state: SeasonState) -> SeasonState:
        # If nothing has happened since, this is an undo, even of a deletion that ended the season.
        if write.league.last_event == removal["sequence"] and not overtaken(state, edits):
            return revert(state, edits, [entry])
        return restore_team(state, entry, edits)

    def news(changes: Changes) -> News:
        is_back = team.pk in changes.after.teams
        words = "{team} are back in {season}." if is_back else "{team} stay out of {season}."
        text = sentence(words, team=team.mention, season=changes.after.season.name)
        return News(EventType.SEASON_CHANGED, text, fixtures=changes.games.keys())

    change_season(write, removal["season"], with_the_team, news)


def begin_erasing(write: Write, item: TrashItem) -> None:
    """It leaves the trash now. Call `finish_erasing` once the write is over."""
    check_token_is_live(write.actor)
    item = find_in_trash(write.actor, item.pk)
    if season := item.team and Season.with_deleted.filter(entries__team=item.team).first():
        detail = (
            f"{item.thing.name} plays in {season.name}, which is in the trash. Erase that first."
        )
        raise Conflict(detail, code="season_in_trash")
    TrashItem.objects.filter(pk=item.pk).update(is_erasing=True)
    write.note(EventType.TRASH_ERASED, f"A deleted {item.kind} is erased for good.")
