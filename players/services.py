"""Every change to a squad."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db.models import RestrictedError

from config.errors import Conflict, Invalid
from league.models import League, Team
from league.services.editing import assign
from league.versions import changing
from players.models import GOALKEEPER, SHIRTS, Player


def unnamed_player(team_id: int, number: int) -> Player:
    position = "GK" if number == GOALKEEPER else ""
    return Player(team_id=team_id, number=number, name=f"Player {number}", position=position)


def give_new_team_its_squad(instance: Team, created: bool, raw: bool, **kwargs: Any) -> None:
    if created and not raw and instance.league.sport.has_squads:
        Player.objects.bulk_create(unnamed_player(instance.pk, number) for number in SHIRTS)


def check_has_squads(league: League, attr: str | None = None) -> None:
    if not league.sport.has_squads:
        raise Invalid(f"A {league.game} league has no players or scorers.", attr, "wrong_game")


def create_player(team: Team, **fields: Any) -> Player:
    check_has_squads(team.league, "team")
    with changing(team.league_id):
        return _store(Player(team=team, **fields))


def change_player(player: Player, **changes: Any) -> Player:
    with changing(player.league_id):
        player.refresh_from_db()
        assign(player, changes, fixed=("team",))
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


def delete_player(player: Player) -> None:
    with changing(player.league_id):
        try:
            player.delete()
        except RestrictedError:
            detail = f"{player.name} has goals. Set number to null to make them a former player."
            raise Conflict(detail, code="has_results") from None


def squad_of(team: Team) -> list[Player]:
    check_has_squads(team.league)
    return list(team.players.filter(number__isnull=False))


def set_squad(team: Team, entries: Sequence[Mapping[str, Any]]) -> list[Player]:
    """Shirts that are not listed stay as they are. Whoever loses one becomes a former player."""
    check_has_squads(team.league)
    with changing(team.league_id):
        players = {player.pk: player for player in team.players.all()}
        wearers = {player.number: player for player in players.values()}
        listed: dict[int, Player] = {}
        for index, entry in enumerate(entries):
            number = entry["number"]
            if number in listed:
                raise Invalid(f"Shirt {number} is listed twice.", f"{index}.number")
            if entry.get("id") is not None and entry["id"] not in players:
                raise Invalid(
                    f"{team.name} has no player with the id {entry['id']}.", f"{index}.id"
                )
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
