"""Every list takes `ordering`, and those with names take `search`."""

import re
from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from accounts.models import Token
from exchange.models import Webhook
from games.models import Match
from league.models import Fixture, Link, TrashItem
from tests.helpers import PASSWORD, Api, error, score
from tests.nights import Night
from tests.schema import schema

pytestmark = pytest.mark.database


def names(api, path):
    return [row["name"] for row in api.all(path)]


@pytest.fixture
def admin(new_user):
    return new_user("admin", is_admin=True)


def test_names_are_found_and_ordered_in_any_letter_case(organizer):
    Night(organizer, ["b (old)", "Élan", "A.C.", "ABCD"])
    assert names(organizer, "teams/?search=éLA") == ["Élan"]
    assert names(organizer, "teams/?search=a.c") == ["A.C."]
    assert names(organizer, "teams/?search=(OLD+b") == ["b (old)"]
    assert names(organizer, "teams/?ordering=-name&search=b") == ["b (old)", "ABCD"]
    assert len(organizer.all("fixtures/?search=ÉLAN")) == 6
    assert "id, name" in error(organizer.get("teams/?ordering=secret", 400))["detail"]


# Neither in order nor in reverse, so that no list is right by the order in which it was made.
NAMES = ("Mid", "zed", "abe")


def add_people(night, new_user, name):
    api, team = night.api, night.ids["A"]
    new_user(name)
    role = {"Mid": "viewer", "zed": "organizer", "abe": "scorekeeper"}[name]
    api.post(f"leagues/{night.league}/members/", username=name, role=role)
    api.post(f"leagues/{night.league}/invitations/", role="viewer")
    api.post(f"teams/{team}/managers/", username=name)
    api.post(f"teams/{team}/links/", label=name)
    api.post(f"{night.url}links/", label=name)
    api.post("auth/token/", username="admin", password=PASSWORD, name=name, expect=200)


def add_things(night, name):
    api, league = night.api, night.league
    api.post("leagues/", name=name, game="soccer")
    api.post("seasons/", league=league, name=name)
    api.post("players/", team=night.ids["A"], name=name)
    api.post(f"{night.url}adjustments/", team=night.ids["A"], points=1, reason=name)
    api.post(f"leagues/{league}/webhooks/", url="https://example.org/", active=False)
    api.delete(f"teams/{api.post('teams/', league=league, name=name)['id']}/")


def add_games(night):
    api = night.api
    api.post(
        f"{night.url}schedule/", start="2027-01-08T19:00", pitches=2, minutes_per_game=9, expect=200
    )
    api.post(f"{night.url}simulate/", seed=1, through_round=3, expect=200)
    for fixture, day in zip(night.fixtures(), ("02", "03", "01"), strict=False):
        api.put(f"fixtures/{fixture['id']}/result/", score(1, 0, played_at=f"2026-05-{day}T19:00"))
    for fixture in night.fixtures("status=scheduled")[:3]:
        api.post("matches/", fixture=fixture["id"])
    api.patch(night.url, confirmation="opponent")
    for fixture in night.fixtures("status=scheduled")[3:5]:
        manager = Api(api.post(f"teams/{fixture['home']}/links/")["token"])
        claim = manager.post(f"fixtures/{fixture['id']}/result/", score(1, 0), expect=202)
    api.post(f"claims/{claim['id']}/dispute/", expect=200)
    for newcomer in "EF":
        night.upload(f"Round,Home,Away,Score\n1,A,{newcomer},1-0")
        night.ids[newcomer] = api.all(f"teams/?league={night.league}")[-1]["id"]
    night.join("G")
    for team in "EF":
        api.post(f"{night.url}withdrawals/", team=night.ids[team], policy="annul")


def scatter(rows, field):
    """Gives each row a day of its own, in no order."""
    ids = list(rows.order_by("pk").values_list("pk", flat=True))
    for place, pk in enumerate(ids):
        day = timezone.now() + timedelta(days=(1 + place) * 37 % 100)
        rows.filter(pk=pk).update(**{field: day})


@pytest.fixture
def ids(admin, new_user):
    """Fills every list. Gives the id to put in a path, by the path's first word."""
    night = Night(admin)
    for name, team in zip(NAMES, "ABC", strict=True):
        add_people(night, new_user, name)
        add_things(night, name)
        admin.patch(f"teams/{night.ids[team]}/", owner=name)
    add_games(night)
    for name in NAMES:
        night.add_phase("knockout", name=name)
    webhook = Webhook.objects.first()
    for sequence in (1, 2):
        webhook.deliveries.create(sequence=sequence, type="ping", attempt=1)
    scatter(Token.objects.all(), "expiry")
    scatter(Link.objects.all(), "expires_at")
    scatter(Match.objects.all(), "moved_at")
    scatter(TrashItem.objects.all(), "deleted_at")
    scatter(Fixture.objects.all(), "edited_at")
    ids = {"leagues": night.league, "seasons": night.id, "teams": night.ids["A"]}
    guest = admin.post(f"leagues/{night.league}/people/", name="Guest")["id"]
    for _ in "ab":
        admin.post(f"people/{guest}/tokens/")
    admin.patch(f"people/{guest}/", teams=[night.ids["B"], night.ids["C"]])
    ids["people"] = guest
    return ids | {"fixtures": night.fixtures()[0]["id"], "webhooks": webhook.pk}


def value_of(row, ordering):
    """What `?ordering=` sorts a row by, as the row itself shows it."""
    if ordering in row:
        value = row[ordering]
    elif ordering == "round":
        value = Fixture.objects.get(pk=row["fixture"]).round
    else:
        value = (row.get("player") or row.get("person") or row["season"])[ordering]
    if isinstance(value, dict):
        value = value["name"]
    if not isinstance(value, str):
        return value
    return datetime.fromisoformat(value) if ordering.endswith("_at") else value.casefold()


def in_order(rows, ordering, is_reversed):
    """Level rows keep the list's usual order, and empty values come last either way."""
    filled = [row for row in rows if value_of(row, ordering) is not None]
    empty = [row for row in rows if row not in filled]
    return sorted(filled, key=lambda row: value_of(row, ordering), reverse=is_reversed) + empty


def lists_in_schema():
    """Each list's path, and its parameters' descriptions by name."""
    for path, methods in schema()["paths"].items():
        if "Paginated" in str(methods.get("get")):
            parameters = {
                each["name"]: each.get("description") for each in methods["get"]["parameters"]
            }
            yield path.removeprefix("/api/v1/"), parameters


@pytest.mark.slow
def test_every_list_takes_each_ordering_that_the_schema_names(admin, ids):
    lists = dict(lists_in_schema())
    assert len(lists) > 20
    for path, parameters in lists.items():
        url = path.format(id=ids.get(path.partition("/")[0]))
        rows = admin.all(url)
        if path.endswith("/proposals/"):  # A game has one at most.
            continue
        for ordering in re.findall(r"`(\w+)`", parameters["ordering"]):
            up, down = in_order(rows, ordering, False), in_order(rows, ordering, True)
            assert up != down, f"{url} needs rows that differ in {ordering}."
            assert admin.all(f"{url}?ordering={ordering}") == up, (url, ordering)
            assert admin.all(f"{url}?ordering=-{ordering}") == down, (url, ordering)
        if "search" in parameters:
            assert admin.all(f"{url}?search=nothing-has-this") == [], url


def test_a_fixture_names_its_open_match_and_matches_are_listed(night, nobody):
    first, second = (fixture["id"] for fixture in night.fixtures()[:2])
    match = night.api.post("matches/", fixture=first)["id"]
    nobody.post("matches/", game="soccer")
    assert [fixture["match"] for fixture in night.fixtures()[:2]] == [match, None]
    assert night.api.patch(f"fixtures/{first}/", pitch=2)["match"] == match
    assert [listed["id"] for listed in night.api.all(f"matches/?season={night.id}")] == [match]
    assert nobody.all("matches/") == []
    night.api.delete(f"matches/{match}/")
    night.api.post(f"fixtures/{second}/result/", score(1, 0))
    assert (night.fixtures()[0]["match"], night.api.all("matches/?status=playing")) == (None, [])
    night.api.delete(f"{night.url}?confirm=Season")
    assert night.api.all("matches/") == []


def test_a_link_is_told_what_it_opens(night, nobody):
    link = Api(night.api.post(f"{night.url}links/", label="Door")["token"])
    me = link.get("auth/me/")
    assert (me["id"], me["link"]["season"], me["link"]["role"]) == (None, night.id, "scorekeeper")
    assert night.api.get("auth/me/")["link"] is None
    link.get("auth/tokens/", 403)
    nobody.get("auth/me/", 401)


def test_a_user_lists_and_revokes_only_their_own_tokens(organizer, admin, nobody):
    login = {"username": "organizer", "password": PASSWORD, "name": "Bot"}
    bot = Api(nobody.post("auth/token/", login, expect=200)["token"])
    current, other = organizer.all("auth/tokens/")
    assert (current["current"], other["current"], other["name"]) == (True, False, "Bot")
    admin.delete(f"auth/tokens/{other['id']}/", 404)
    organizer.delete(f"auth/tokens/{other['id']}/")
    bot.get("auth/me/", 401)
