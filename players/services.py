"""Every change to a squad."""

from collections.abc import Iterable, Sequence
from typing import NotRequired, TypedDict, Unpack

from django.db.models import RestrictedError

from config import limits
from config.errors import Conflict, Invalid
from league.access import TEAM_EDITOR
from league.editing import assign
from league.events.wording import sentence
from league.fixtures.models import HAS_OPEN_CLAIM, HAS_PAUSED_CLAIM
from league.models import EventType, Fixture, Team
from league.writes import Write
from players.models import GOALKEEPER, SHIRTS, Player
from players.queries import check_has_squads, squad_of


class PlayerFields(TypedDict, total=False):
    # None for a former player.
    number: int | None
    name: str
    position: str


class SquadEntry(TypedDict):
    # Absent for the shirt's present wearer, and None for a new player.
    id: NotRequired[int | None]
    number: int
    name: str
    position: NotRequired[str]


def unnamed(number: int | None) -> str:
    return f"Player {number}"


def unnamed_player(team_id: int, number: int) -> Player:
    position = "GK" if number == GOALKEEPER else ""
    return Player(team_id=team_id, number=number, name=unnamed(number), position=position)


def give_squad(team: Team, **signal: object) -> None:
    """To a new team. `league` makes teams, and knows nothing of players."""
    if team.league.sport.has_squads:
        Player.objects.bulk_create(unnamed_player(team.pk, number) for number in SHIRTS)


def _note(write: Write, team: Team) -> None:
    write.changes_names = True
    text = sentence("The squad of {team} has changed.", team=team.mention)
    write.note(EventType.SQUAD_CHANGED, text, teams=[team.pk])


def check_room_for_players(team: Team, newcomers: int) -> None:
    """Former players count, and so do those who have moved to another team."""
    if newcomers and (
        team.players.count() + team.departures.count() + newcomers > limits.PLAYERS_IN_TEAM
    ):
        raise Invalid(
            f"A team has at most {limits.PLAYERS_IN_TEAM} players, former ones too. "
            f"Delete a former player of {team.name} first.",
            code="too_many_players",
        )


def create_player(write: Write, team: Team, **fields: Unpack[PlayerFields]) -> Player:
    write.check(TEAM_EDITOR, team)
    check_has_squads(team.league, "team")
    check_room_for_players(team, 1)
    _note(write, team)
    return _store(Player(team=team, **fields))


def change_player(
    write: Write, player: Player, *, team: Team | None = None, **changes: Unpack[PlayerFields]
) -> Player:
    write.check(TEAM_EDITOR, player)
    assign(player, {"team": team or player.team, **changes}, fixed=("team",))
    _note(write, player.team)
    return _store(player)


def _store(player: Player) -> Player:
    others = Player.objects.filter(team=player.team_id).exclude(pk=player.pk)
    if player.number and (wearer := others.filter(number=player.number).first()):
        detail = (
            f"{wearer.name} wears shirt {player.number}. Free it first, or set the whole squad."
        )
        raise Conflict(detail, "number", "unique")
    player.save()
    return player


def delete_player(write: Write, player: Player) -> None:
    write.check(TEAM_EDITOR, player)
    _note(write, player.team)
    claimed = Fixture.objects.filter(
        Fixture.involving(player.team_id, *player.transfers.values_list("team", flat=True)),
        HAS_OPEN_CLAIM | HAS_PAUSED_CLAIM,
    )
    for lineup in claimed.values_list("claims__lineup", flat=True):
        if any(player.pk in ids for ids in (lineup or {}).values()):
            detail = f"{player.name} played in a game that awaits confirmation. Settle that first."
            raise Conflict(detail, code="claim_open")
    try:
        player.delete()
    except RestrictedError:
        detail = f"{player.name} has goals. Set number to null to make them a former player."
        raise Conflict(detail, code="has_results") from None


def count_newcomers(entries: Iterable[SquadEntry], players: Iterable[Player]) -> int:
    worn = {player.number for player in players}

    def is_new(entry: SquadEntry) -> bool:
        if "id" in entry:
            return entry["id"] is None
        return entry["number"] not in worn

    return sum(map(is_new, entries))


def set_squad(write: Write, team: Team, *, entries: Sequence[SquadEntry]) -> list[Player]:
    """Shirts that are not listed stay as they are. Whoever loses one becomes a former player."""
    check_has_squads(team.league)
    write.check(TEAM_EDITOR, team)
    _note(write, team)
    players: dict[int | None, Player] = {player.pk: player for player in team.players.all()}
    check_room_for_players(team, count_newcomers(entries, players.values()))
    wearers = {player.number: player for player in players.values()}
    listed: dict[int, Player] = {}
    for index, entry in enumerate(entries):
        number = entry["number"]
        if number in listed:
            raise Invalid(f"Shirt {number} is listed twice.", f"{index}.number")
        if entry.get("id") is not None and entry["id"] not in players:
            raise Invalid(f"{team.name} has no player with the id {entry['id']}.", f"{index}.id")
        known = players.get(entry["id"]) if "id" in entry else wearers.get(number)
        player = known or unnamed_player(team.pk, number)
        if player in listed.values():
            raise Invalid(f"{player.name} is listed for two shirts.", f"{index}.id")
        assign(player, {name: value for name, value in entry.items() if name != "id"})
        listed[number] = player

    # Shirts come off first, so that two players can swap.
    team.players.filter(number__in=listed).update(number=None)
    for player in listed.values():
        player.save()
    return squad_of(team)
