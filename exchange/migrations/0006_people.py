"""Makes people of members, picks and team links, and has every history name them by id.

Each token that worked still does, and opens what it did.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

from django.db import migrations
from django.db.models import Max
from django.utils import timezone

EVENTS_AT_ONCE = 2000
# Such as "Tom (link 11)", "Team link 2" and "Pat, with Scorekeeper link 2".
NAMES_A_LINK = re.compile(
    r"(?:(?P<holder>.+?), with )?"
    r"(?:(?P<label>.+) \(link (?P<labelled>\d+)\)"
    r"|(?P<kind>(?:Team|Team-picking|Read-only|Scorekeeper) link) (?P<numbered>\d+))"
)
# The events that start with someone's name, and what follows it.
AFTER_A_NAME = re.compile(
    r"(?P<who>.+?)(?P<rest> (?:joins as \w+|is now \w+|leaves|is switched o\w+|is made|is revoked"
    r"|(?:manages|no longer manages|picks) .+)\.)"
)


def make_people(apps: Any, schema_editor: Any) -> None:
    apps.get_model("exchange", "UndoableChange").objects.all().delete()
    users = dict(apps.get_model("accounts", "User").objects.values_list("username", "pk"))
    for league in apps.get_model("league", "League")._base_manager.all():
        links = apps.get_model("league", "Link").objects
        links.filter(season__league=league).update(league=league)
        links.filter(team__league=league).update(league=league)
        for member in league.people.all():
            league.grants.create(person=member, role=member.role)
        _stop_links_of_accounts_that_are_off(league)
        _note_links_that_accounts_opened(league)
        _make_guests(league)
        _keep_managers_of_past_seasons(apps, league)
        names = Names(league, users)
        _name_authors(apps, league, names)
        _reword_events(apps, league, names, schema_editor.connection)


def _stop_links_of_accounts_that_are_off(league: Any) -> None:
    """They do not work today, and must not come back with the account."""
    stopped = list(league.links.filter(holders__user__is_active=False).values_list("pk", flat=True))
    for links in (
        league.links.filter(pk__in=stopped),
        league.links.filter(picked_from__in=stopped),
    ):
        links.update(expires_at=timezone.now())


def _note_links_that_accounts_opened(league: Any) -> None:
    """So that removing a member closes them. A member gains nothing by a viewer's grant."""
    members = {member.user_id: member for member in league.people.all()}
    for link in league.links.filter(team=None):
        for user in link.holders.exclude(user=link.made_by_id).values_list("user", flat=True):
            if user in members:
                league.grants.create(
                    person=members[user], season_id=link.season_id, role="viewer", link=link
                )


def _make_guests(league: Any) -> None:
    """One for each pick, sign-up and team link. The latest comes first, and has the team."""
    now = timezone.now()
    for link in league.links.filter(team__isnull=False).order_by("-pk"):
        way_in = link.picked_from
        while way_in and way_in.team_id:
            way_in = way_in.picked_from
        is_a_login_name = _forget_copies_of_a_login_name(link)
        name = "" if is_a_login_name else link.label
        link.person, link.label = league.people.create(name=name, role=""), ""
        link.save()
        if link.expires_at and link.expires_at <= now:
            continue
        lasts_with_its_team = link.season_id is None or link.team.is_deleted
        league.grants.create(
            person=link.person,
            season_id=link.season_id,
            role="viewer",
            link=way_in,
            given_by_id=(way_in or link).made_by_id,
            expires_at=link.expires_at,
            team=link.team if lasts_with_its_team else None,
        )
        if _still_has_its_team(link):
            link.team.managers.create(person=link.person, link=way_in)


def _forget_copies_of_a_login_name(link: Any) -> bool:
    """A pick or a sign-up by someone who was logged in had their login name as its label."""
    if not (link.season_id and link.made_by and link.label == link.made_by.username):
        return False
    if link.team.owner == link.label:
        link.team.owner = ""
        link.team.save(update_fields=["owner"])
    for entry in link.team.entries.filter(kept_team__owner=link.label):
        entry.kept_team["owner"] = ""
        entry.save(update_fields=["kept_team"])
    return True


def _still_has_its_team(link: Any) -> bool:
    """A pick ended with its season. It goes on only if nobody else could want the team."""
    if not (link.season and link.season.closed):
        return True
    plays_on = link.team.entries.filter(season__closed=False).exists()
    return not (plays_on or link.team.managers.exists())


def _keep_managers_of_past_seasons(apps: Any, league: Any) -> None:
    """Those who picked in the season, and those who had the team before its last result."""
    appointed = {
        (event.data["member"], event.data["team"]): event.at
        for event in league.events.filter(type="manager.appointed").order_by("sequence")
    }
    revisions = apps.get_model("games", "Revision").objects
    for season in apps.get_model("league", "Season")._base_manager.filter(
        league=league, keeps_teams=True
    ):
        ended_at = revisions.filter(fixture__season=season).aggregate(at=Max("made_at"))["at"]
        for entry in season.entries.all():
            people = set()
            for link in entry.team.links.filter(person__grants__isnull=False):
                is_earlier = not link.season_id and ended_at and link.created_at <= ended_at
                if link.season_id == season.pk or is_earlier:
                    people.add(link.person_id)
            for manager in entry.team.managers.filter(person__user__isnull=False):
                since = appointed.get((manager.person_id, entry.team_id))
                if since and ended_at and since <= ended_at:
                    people.add(manager.person_id)
            for person in sorted(people):
                entry.kept_managers.create(person_id=person)


def _sentence(*parts: Any) -> Any:
    if len(parts) == 1:
        return parts[0]
    facts = {f"part{index}": part for index, part in enumerate(parts)}
    return {"words": "".join(f"{{{key}}}" for key in facts), "facts": facts}


class Names:
    """Reads a name as a release wrote it. Programs get the same text, and pages only the name."""

    def __init__(self, league: Any, users: dict[str, int]) -> None:
        self.users = users
        self.members = dict(league.people.exclude(user=None).values_list("user", "pk"))
        guests = league.links.exclude(person=None).values_list("pk", "person", "person__name")
        self.guests = {link: (person, name) for link, person, name in guests}

    def author(self, text: str) -> Any:
        maker, between, other = text.partition(", confirmed by ")
        if between:
            return _sentence(self.someone(maker), between, self.someone(other))
        return self.someone(text)

    def someone(self, text: str) -> Any:
        if user := self.users.get(text):
            return {"person": self.members[user]} if user in self.members else {"user": user}
        found = NAMES_A_LINK.fullmatch(text)
        if found is None:
            return text
        guest, name = self.guests.get(int(found["labelled"] or found["numbered"]), (None, ""))
        if found["holder"]:
            first = {"person": guest} if name == found["holder"] else found["holder"]
            return _sentence(first, {"detail": text.removeprefix(found["holder"])})
        if found["label"]:
            first = {"person": guest} if guest else found["label"]
            if not guest and found["label"] in self.users:
                first = {"user": self.users[found["label"]]}
            return _sentence(first, {"detail": text.removeprefix(found["label"])})
        return _sentence(found["kind"], {"detail": text.removeprefix(found["kind"])})


def _name_authors(apps: Any, league: Any, names: Names) -> None:
    for rows in (
        apps.get_model("games", "Revision").objects.filter(fixture__season__league=league),
        apps.get_model("games", "Claim").objects.filter(fixture__season__league=league),
        apps.get_model("exchange", "Import").objects.filter(season__league=league),
    ):
        for text in list(rows.order_by().values_list("made_by_name", flat=True).distinct()):
            rows.filter(made_by_name=text).update(made_by=names.author(text))


class TeamNames:
    """Finds teams in the events' sentences, the latest first, by the names that they had then."""

    def __init__(self, apps: Any, league: Any) -> None:
        teams = apps.get_model("league", "Team")._base_manager.filter(league=league)
        seasons = apps.get_model("league", "Season")._base_manager.filter(league=league)
        phases = apps.get_model("league", "Phase").objects.filter(season__league=league)
        others = [league.name, *seasons.values_list("name", flat=True)]
        self.ids = dict.fromkeys([*others, *phases.values_list("name", flat=True)])
        self.ids |= dict(teams.order_by("-is_deleted", "pk").values_list("name", "pk"))
        self._compile()

    def _compile(self) -> None:
        """Whole names, the longest first: "Town" is not found in "Luton Town", nor "2" in "2–1"."""
        names = "|".join(map(re.escape, sorted(self.ids, key=len, reverse=True)))
        self.pattern = re.compile(rf"(?<![\w–])({names})(?![\w–])")

    def learn_from(self, event: Any) -> None:
        names = []
        if event.type == "team.deleted":
            names = [event.text.removesuffix(" leave the league.")]
        elif event.type == "team.changed" and " are now " in event.text:
            names = event.text.removesuffix(".").split(" are now ")
        if names and event.data.get("teams"):
            self.ids |= dict.fromkeys(names, event.data["teams"][0])
            self._compile()

    def parts_of(self, text: str) -> Iterator[Any]:
        for place, part in enumerate(self.pattern.split(text)):
            if place % 2 and self.ids[part]:
                yield {"team": self.ids[part], "name": part}
            elif part:
                yield part


def _reword_events(apps: Any, league: Any, names: Names, connection: Any) -> None:
    teams, before = TeamNames(apps, league), league.last_event + 1
    latest_first = league.events.order_by("-sequence")
    while events := list(latest_first.filter(sequence__lt=before)[:EVENTS_AT_ONCE]):
        rows = []
        for event in events:
            teams.learn_from(event)
            is_of_people = event.type.startswith(("member.", "manager.", "invitation.", "link."))
            if is_of_people and (found := AFTER_A_NAME.fullmatch(event.text)):
                parts = [names.someone(found["who"]), *teams.parts_of(found["rest"])]
            else:
                parts = list(teams.parts_of(event.text))
            wordings = names.author(event.actor), _sentence(*parts)
            rows.append([*map(json.dumps, wordings), event.pk])
        with connection.cursor() as cursor:  # `bulk_update` takes a millisecond a row.
            cursor.executemany(
                "UPDATE league_event SET made_by = %s, wording = %s WHERE id = %s", rows
            )
        before = events[-1].sequence


class Migration(migrations.Migration):
    dependencies = [("exchange", "0005_authors"), ("games", "0012_authors")]

    operations = [migrations.RunPython(make_people, migrations.RunPython.noop)]
