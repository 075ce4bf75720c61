"""Moving a league, a season or a team to the trash, and back."""

from accounts.services import check_token_is_live
from config.errors import Conflict
from league.editing import check_deletion
from league.events.erasing import TEAM_LEAVES
from league.models import EventType, Fixture, League, Role, Season, Team, TrashItem
from league.seasons.services.closing import copy_name_to_fixtures
from league.seasons.services.seasons import check_room_for_season
from league.teams.services import check_room_for_team, store_team
from league.trash.queries import find_in_trash
from league.trash.services.team_parts import SeasonPart, put_back_in_season, take_out_of_season
from league.writes import Write


def delete_league(write: Write, league: League, *, confirm: str | None = None) -> TrashItem:
    write.check(Role.ORGANIZER, league)
    fixtures = Fixture.objects.filter(season__in=league.seasons.all())
    check_deletion(fixtures, league.name, confirm)
    return move_league_to_trash(write, league)


def move_league_to_trash(write: Write, league: League) -> TrashItem:
    League.objects.filter(pk=league.pk).update(is_deleted=True)
    paused = {"active": False, "paused_because": "The league was in the trash."}
    league.webhooks.filter(active=True).update(**paused)
    write.note(EventType.LEAGUE_CHANGED, f"{league.name} is deleted.")
    return league.trash.get_or_create(season=None, team=None)[0]


def delete_season(write: Write, season: Season, *, confirm: str | None = None) -> TrashItem:
    write.check(Role.ORGANIZER, season)
    check_deletion(season.fixtures.all(), season.name, confirm)
    ids, text = season.fixtures.values_list("pk", flat=True), f"{season.name} is deleted."
    write.note(EventType.SEASON_DELETED, text, season_id=season.pk, fixtures=ids)
    # The season before it may now have another next season.
    Season.objects.filter(pk=season.pk).update(is_deleted=True, previous=None)
    return season.league.trash.create(season=season, taken_out=[season.previous_id])


def delete_team(write: Write, team: Team) -> TrashItem:
    write.check(Role.ORGANIZER, team)
    if player := team.players.filter(transfers__isnull=False).first():
        detail = (
            f"{player.name} has played for another team, whose games name them. Transfer or delete"
            " them first."
        )
        raise Conflict(detail, code="has_transfers")
    seasons = Season.objects.filter(entries__team=team)
    parts = [take_out_of_season(write, season, team) for season in seasons]
    # Its name is free at once. No name has a key with a colon.
    Team.objects.filter(pk=team.pk).update(is_deleted=True, name_key=f"deleted:{team.pk}")
    write.note(EventType.TEAM_DELETED, team.name + TEAM_LEAVES, teams=[team.pk])
    return team.league.trash.create(team=team, taken_out=parts)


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
    ids, text = season.fixtures.values_list("pk", flat=True), f"{season.name} is restored."
    write.note(EventType.SEASON_RESTORED, text, season_id=season.pk, fixtures=ids)


def _restore_team(write: Write, team: Team, parts: list[SeasonPart]) -> None:
    check_room_for_team(team.league)
    store_team(write, team, {})
    ids = [pk for part in parts for pk in put_back_in_season(write, team, part)]
    write.changes_names |= bool(copy_name_to_fixtures(team))
    write.note(EventType.TEAM_RESTORED, f"{team.name} are back.", teams=[team.pk], fixtures=ids)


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
