"""All that an actor may do in one league, read once for a request and once under the lock."""

from collections import defaultdict
from dataclasses import dataclass, field

from accounts.actor import Actor, Bot
from league.events.wording import FORMER_USER, Wording, a_bot, a_person, a_user, sentence
from league.leagues.models import role_allows
from league.models import Grant, Link, Person


@dataclass
class Rights:
    # A browser can be several people. The first is the one that histories name.
    people: list[int] = field(default_factory=list)
    # By season id, and under None for the whole league.
    roles: dict[int | None, str] = field(default_factory=dict)
    teams: defaultdict[int | None, set[int]] = field(default_factory=lambda: defaultdict(set))
    # Without the teams of a guest whose every season is closed.
    teams_in_play: set[int] = field(default_factory=set)
    # By season id, the id of the link by which they may pick a team.
    picks_by: dict[int, int] = field(default_factory=dict)
    # The season links that they hold, the latest last.
    links: list[Link] = field(default_factory=list)
    # Whether they have an account, and read the whole league.
    is_member: bool = False

    @property
    def all_teams(self) -> set[int]:
        return set().union(*self.teams.values())

    def add_role(self, season_id: int | None, role: str) -> None:
        if not role_allows(self.roles.get(season_id), role):
            self.roles[season_id] = role


def rights_in(actor: Actor, league_id: int) -> Rights:
    if league_id not in actor.known_rights:
        rights = Rights()
        if actor.is_someone:
            _add_grants(rights, actor, league_id)
        _add_links(rights, actor, league_id)
        actor.known_rights[league_id] = rights
    known: Rights = actor.known_rights[league_id]
    return known


def _add_grants(rights: Rights, actor: Actor, league_id: int) -> None:
    grants = Grant.objects.live().held_by(actor).filter(league=league_id)
    rows = grants.values_list(
        *("person", "person__user", "role", "season", "season__closed"),
        *("link", "link__picks_team", "person__managing__team"),
    )
    arrival = {link.person_id: place for place, link in enumerate(actor.links)}
    precedence = {}
    for person, user, role, season, is_closed, link, picks_team, team in rows:
        if actor.bot and actor.is_only_a_bot:
            rights.add_role(season, actor.bot.role if role_allows(role, actor.bot.role) else role)
            continue
        precedence[person] = (user is not None, arrival.get(person, 0))
        rights.add_role(season, role)
        if user and not season:
            rights.is_member = True
        if picks_team:
            rights.picks_by[season] = link
        if team:
            rights.teams[season].add(team)
        if team and not is_closed:
            rights.teams_in_play.add(team)
    rights.people = sorted(precedence, key=precedence.__getitem__, reverse=True)


def _add_links(rights: Rights, actor: Actor, league_id: int) -> None:
    held = [link.id for link in actor.links if link.season_id and link.league_id == league_id]
    if not held:
        return
    known = [link for link in actor.known_links if link.pk in held]
    for link in sorted(
        known or Link.objects.live().filter(pk__in=held), key=lambda row: held.index(row.pk)
    ):
        assert link.season_id
        rights.links.append(link)
        rights.add_role(link.season_id, link.role)
        if link.picks_team:
            rights.picks_by[link.season_id] = link.pk


def author_in(actor: Actor, league_id: int) -> Wording:
    """Who a history says has done something."""
    if actor.bot:
        return _author_for_a_bot(actor, actor.bot)
    rights = rights_in(actor, league_id)
    if rights.people:
        return a_person(rights.people[0])
    if actor.user_id:
        return a_user(actor.user_id)
    return rights.links[-1].mention if rights.links else actor.name


def _author_for_a_bot(actor: Actor, bot: Bot) -> Wording:
    maker = Person.objects.filter(league=bot.league_id, user=bot.maker_id).first()
    sender = a_bot(bot.name, maker.mention if maker else FORMER_USER)
    if actor.person_id is None:
        return sender
    return sentence("{who}, through {sender}", who=a_person(actor.person_id), sender=sender)
