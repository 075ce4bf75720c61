"""Moving a player to another team, on a date."""

from datetime import UTC, datetime, timedelta
from typing import Literal

from django.utils import timezone

from config.errors import Conflict, Invalid
from config.times import day_in_words
from league import signals
from league.events.wording import sentence
from league.models import EventType, Role, Team
from league.writes import Write
from players.models import EarlierShirt, Player
from players.services import check_room_for_players, unnamed_player

# What becomes of whoever has the shirt: a former player, or a player of the other team.
WhatOfTheWearer = Literal["release", "swap"]
# A sender's "now" may be a little ahead of the server's.
_CLOCKS_DIFFER_BY = timedelta(minutes=5)


def transfer_player(
    write: Write,
    player: Player,
    *,
    team: Team,
    number: int | None,
    date: datetime | None = None,
    wearer: WhatOfTheWearer | None = None,
) -> Player:
    """Their goals stay with the team that they were scored for. A repeat changes nothing."""
    write.check(Role.ORGANIZER, player)
    old_team, old_number = player.team, player.number
    if not old_team.league.teams.filter(pk=team.pk).exists():
        raise Invalid("A player can move only to a team of the same league.", "team")
    if team == old_team and number == old_number:
        return player
    if team == old_team:
        raise Invalid(f"{player.name} plays for {team.name} already.", "team")
    when = write.league.local(date).astimezone(UTC) if date else timezone.now()
    if when > timezone.now() + _CLOCKS_DIFFER_BY:
        raise Invalid("That date is still to come. Enter a transfer once it is made.", "date")
    displaced = wearer_of(team, number)
    named = displaced if displaced and is_named(displaced) else None
    if named and not wearer:
        detail = f"{named.name} wears shirt {number}."
        advice = "Send `wearer`, to release them or to swap the two."
        raise Conflict(f"{detail} {advice}", "number", "unique", on_page=detail)

    if displaced:
        _take_shirt_from(displaced, when)
    _take_shirt_from(player, when)
    _join(write, player, team, number)
    if named and wearer == "swap":
        _join(write, named, old_team, old_number)
    elif named:
        text = sentence("{player} leaves {team}.", player=named.name, team=team.mention)
        write.note(EventType.SQUAD_CHANGED, text, teams=[team.pk])
    write.changes_names = True
    if date:
        moved = [player.pk, displaced.pk] if displaced else [player.pk]
        shirts = {old_team.pk: old_number, team.pk: number}
        signals.shirts_changed.send(Write, write=write, players=moved, shirts=shirts, since=when)
    return player


def wearer_of(team: Team, number: int | None) -> Player | None:
    return team.players.filter(number=number).first() if number else None


def is_named(player: Player) -> bool:
    return not player.number or player.name != unnamed_player(player.team_id, player.number).name


def _take_shirt_from(player: Player, when: datetime) -> None:
    if player.earlier_shirts:
        last_move = datetime.fromisoformat(player.earlier_shirts[-1]["until"])
        if when < last_move:
            day = day_in_words(player.team.league.day_of(last_move))
            raise Invalid(f"{player.name} last moved on {day}. Give a later date.", "date")
    shirt = EarlierShirt(team=player.team_id, number=player.number, until=when.isoformat())
    player.earlier_shirts, player.number = [*player.earlier_shirts, shirt], None
    player.save()


def _join(write: Write, player: Player, team: Team, number: int | None) -> None:
    old_team = player.team
    if not player.transfers.filter(team=team).exists():
        check_room_for_players(team, 1)
    player.team, player.number = team, number
    player.save()
    player.transfers.filter(team=team).delete()
    player.transfers.create(team=old_team)
    text = sentence(
        "{player} moves from {old} to {new}.",
        player=player.name,
        old=old_team.mention,
        new=team.mention,
    )
    write.note(EventType.SQUAD_CHANGED, text, teams=[old_team.pk, team.pk])
