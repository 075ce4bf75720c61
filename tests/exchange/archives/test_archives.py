"""A league moves to a server that is in use, and nothing else there can be reached by it."""

import gzip
from pathlib import Path
from random import Random

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client

from accounts.models import User
from accounts.services import issue_token
from config import limits
from exchange.archives import shapes
from exchange.archives.shapes import TABLES, fields_of, type_of
from games.models import Match
from league.models import Event, League, Person, Team
from league.phases.rules.state import Entrant
from league.seasons.models import KeptTeam
from league.state.rows import Schedule
from players.models import EarlierShirt
from tests.database import everything
from tests.exchange.archives.moving import archive_of, check_moves_whole, lines_in, load, packed
from tests.exchange.backups.test_backup import full  # noqa: F401
from tests.exchange.backups.test_released import RELEASED
from tests.helpers import Api, error, score, slow
from tests.nights import Night
from tests.web.pages import OpenForm

KEPT = Path(__file__).with_name("format-4.cardleague")
# They hold secrets, or belong to one server.
LEFT_BEHIND = {"link", "invitation", "trashitem", "livescore"}


@pytest.fixture
def club(full):  # noqa: F811
    return full


def tables(lines):
    """Each table's rows, with the columns that they have."""
    found = {}
    for line in lines[1:-1]:
        if isinstance(line, dict):
            rows = []
            found[line["table"].partition(".")[2]] = (line["columns"], rows)
        else:
            rows.append(line)
    return found


def with_value(archive, table, column, value):
    lines = lines_in(archive)
    columns, rows = tables(lines)[table]
    rows[0][columns.index(column)] = value
    return packed(lines)


def test_every_table_and_column_of_a_league_is_described():
    ours = {
        model
        for app in ("league", "games", "players")
        for model in apps.get_app_config(app).get_models()
    }
    assert {model._meta.model_name for model in ours - set(TABLES)} == LEFT_BEHIND
    assert all(type_of(model, field) for model in TABLES for field in fields_of(model).values())


@pytest.mark.parametrize("stored", [Schedule, KeptTeam, Entrant, EarlierShirt])
def test_every_key_of_a_json_column_is_described(stored):
    """The reader would drop any other without a word."""
    described = getattr(shapes, f"_{stored.__name__}")
    assert described.__annotations__.keys() == stored.__annotations__.keys()


@pytest.mark.database
def test_a_league_with_every_feature_gives_the_same_answers(club):
    moved = check_moves_whole(club.api, club.league, most=6)
    assert club.api.request(
        "GET", f"teams/{Team.objects.filter(league=moved)[0].pk}/logo/"
    ).content == (club.api.request("GET", f"teams/{club.ids['A']}/logo/").content)
    (match,) = Match.objects.filter(fixture__season__league=moved)
    assert club.api.get(f"matches/{match.pk}/")["status"] == "finished"
    feed = club.api.get(f"leagues/{moved}/events/")["events"]
    assert feed[-1]["text"] == "League has moved to this server."
    assert "result.corrected" in {event["type"] for event in feed}


@pytest.mark.database
@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("name", ["format-1-full", "format-2-full", "format-3"])
def test_the_leagues_of_earlier_releases_move_whole(name):
    call_command("restore", RELEASED / f"{name}.backup")
    organizers = Person.objects.organizers().filter(league__in=League.objects.all())
    leagues = dict(organizers.filter(user__is_active=True).values_list("league", "user"))
    assert leagues
    for league, user in leagues.items():
        check_moves_whole(Api(issue_token(user=User.objects.get(pk=user))[0]), league, most=60)


def test_the_kept_archive_opens(organizer):
    league = load(organizer, KEPT.read_bytes())["id"]
    (season,) = organizer.all(f"seasons/?league={league}")
    assert len(organizer.all(f"fixtures/?season={season['id']}&status=played")) > 10
    assert organizer.all(f"seasons/{season['id']}/scorers/")


def test_the_sender_is_the_only_organizer_and_nothing_secret_travels(club, new_user):
    club.api.patch(club.url, closed=False)
    season = Night(club.api)
    season.api.post("matches/", fixture=season.fixture("A", "B"))
    assert not tables(lines_in(archive_of(club.api, season.league)))["match"][1]
    club.api.patch(f"leagues/{club.league}/", visibility="public")
    archive = archive_of(club.api, club.league)
    text = gzip.decompress(archive).decode()
    assert not [
        word for word in ("digest", "pbkdf2", "bot.example", "_seat", "Gone") if word in text
    ]

    friend = new_user("friend")
    league = load(friend, archive, "name=Moved")
    assert (league["name"], league["visibility"]) == ("Moved", "private")
    club.api.get(f"leagues/{league['id']}/", expect=404)
    people = friend.all(f"leagues/{league['id']}/people/")
    assert [p["name"] for p in people if p["role"] == "organizer"] == ["friend"]
    (guest,) = [person for person in people if person["name"] == "organizer"]
    phone = Api(friend.post(f"people/{guest['id']}/tokens/")["token"])
    assert [Team.objects.get(pk=team).name for team in guest["teams"]] == ["A"]
    assert phone.get(f"leagues/{league['id']}/")["name"] == "Moved"


def test_a_moved_league_plays_on(night):
    night.api.post(night.result_url("A", "B"), score(1, 0))
    league = load(night.api, archive_of(night.api, night.league))["id"]
    (season,) = night.api.all(f"seasons/?league={league}")
    night.api.post(f"seasons/{season['id']}/simulate/", expect=200)
    assert night.api.all(f"leagues/{league}/honours/")[0]["finished"]
    assert len(night.fixtures("status=played")) == 1


def test_a_match_that_had_a_friendly_rematch_moves(night):
    engines = {"home": "engine", "away": "engine"}
    match = night.api.post("matches/", fixture=night.fixture("A", "B"), **engines)["id"]
    friendly = night.api.post("matches/", game="soccer", **engines)["id"]
    Match.objects.filter(pk=match).update(rematch=friendly)
    league = load(night.api, archive_of(night.api, night.league))["id"]
    assert Match.objects.get(fixture__season__league=league).rematch is None


def test_an_id_whose_row_is_gone_leads_nowhere(night):
    other = Night(night.api)
    archive = archive_of(night.api, night.league)
    crafted = with_value(archive, "event", "data", {"fixtures": [other.fixture("A", "B")]})
    league = load(night.api, crafted)["id"]
    (named,) = Event.objects.filter(league=league).first().data["fixtures"]
    Night(night.api)
    night.api.get(f"fixtures/{named}/", expect=404)


def nested(depth):
    wording = "x" * 1000
    for _ in range(depth):
        wording = {"words": "{a}" * 100, "facts": {"a": wording}}
    return wording


@pytest.mark.parametrize(
    ("table", "column", "value"),
    [
        ("fixture", "home_id", 10**6),
        slow("fixture", "home_score", 9),
        slow("fixture", "outcome", "away"),
        slow("fixture", "scheduled_at", "0001-01-01T00:00:00+14:00"),
        slow("revision", "record", {"kind": "score", "home_score": 7, "away_score": 0}),
        slow("event", "made_by", {"user": 1}),
        slow("event", "wording", {"words": "{a.__class__}", "facts": {"a": ""}}),
        slow("event", "wording", {"words": "{a:>999999999}", "facts": {"a": ""}}),
        slow("event", "wording", nested(5)),
        ("grant", "role", "organizer"),
        slow("team", "chosen_colours", {"main": '"><script>'}),
        slow("team", "name", "B"),
        slow("team", "name", "A\0"),
        slow("league", "time_zone", "../../etc/passwd"),
        slow("logo", "png", "PHN2Zz4="),
        slow("match", "status", "playing"),
        slow("match", "moves", []),
        slow("season", "house_rules", {"drives_per_quarter": 4}),
        slow("phase", "drawn_from", [1, 1]),
    ],
)
def test_a_crafted_archive_is_refused_and_stores_nothing(club, table, column, value):
    archive, before = (
        with_value(archive_of(club.api, club.league), table, column, value),
        everything(),
    )
    assert error(load(club.api, archive, expect=400))["code"] == "damaged_archive"
    assert everything() == before


def test_a_file_that_is_no_whole_archive_is_told_apart(night, monkeypatch):
    archive = archive_of(night.api, night.league)
    header, *rest = lines_in(archive)
    for file, cause in [
        (b"Home,Away", "not a league's archive"),
        (archive[:-9], "incomplete"),
        (packed([header, *rest[:-2], rest[-1]]), "cannot be read"),
        (packed([header | {"version": 99}, *rest]), "newer Cardleague"),
        ((RELEASED / "format-3.backup").read_bytes(), "backup of a whole server"),
    ]:
        assert cause in error(load(night.api, file, expect=400))["detail"]
    load(night.api, gzip.compress(b" " * 9 * limits.MEGABYTE, 1), expect=413)
    monkeypatch.setattr(limits, "ARCHIVE_UNPACKED_BYTES", 1000)
    load(night.api, archive, expect=413)
    load(Api(), archive, expect=401)
    assert League.objects.count() == 1


@pytest.mark.slow
def test_an_archive_may_be_larger_than_any_other_file(night):
    noise = b"\x1f\x8b" + bytes(limits.FILE_BYTES + limits.MEGABYTE)
    assert error(load(night.api, noise, expect=400))["code"] == "damaged_archive"
    load(night.api, noise * 5, expect=413)


ODD_VALUES = [None, True, 0, 1, 2, 3, -1, 127, 2**40, 1.5, "", "x", "home", [], [1], [[1]], {}]


def mangled(value, rng):
    if isinstance(value, list | dict) and value and rng.random() < 0.8:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if rng.random() < 0.2:
            del value[key]
        else:
            value[key] = mangled(value[key], rng)
        return value
    if isinstance(value, int) and rng.random() < 0.6:
        return not value if isinstance(value, bool) else value + rng.choice([-1, 1, 2])
    return rng.choice(ODD_VALUES)


@pytest.mark.parametrize(
    "tries",
    [
        pytest.param(150, marks=[pytest.mark.slow, pytest.mark.database]),
        pytest.param(2000, marks=pytest.mark.stress),
    ],
)
def test_a_mangled_archive_is_refused_or_makes_a_league_that_answers(club, tries):
    api, rng = club.api, Random(tries)
    archive, table = archive_of(api, club.league), api.get(f"{club.url}standings/")
    for _ in range(tries):
        lines = lines_in(archive)
        row = rng.choice(rng.choice([rows for _, rows in tables(lines).values() if rows]))
        place = rng.randrange(len(row))
        row[place] = mangled(row[place], rng)
        leagues = League.objects.count()
        response = api.request("POST", "archives/", packed(lines), "application/octet-stream")
        assert response.status_code in (201, 400), (row, place)
        assert League.objects.count() == leagues + (response.status_code == 201)
        if response.status_code == 201:
            league = response.json()["id"]
            paths = [
                f"leagues/{league}/{end}/" for end in ("events", "honours", "records", "archive")
            ]
            for season in api.all(f"seasons/?league={league}"):
                ends = ("standings", "scorers", "problems", "stats", "schedule", "claims")
                paths += [f"seasons/{season['id']}/{end}/" for end in ends]
            for path in paths:
                assert api.request("GET", path).status_code < 500, (row, place, path)
    assert api.get(f"{club.url}standings/") == table


def test_the_pages_and_the_commands_move_a_league(night, tmp_path):
    browser = Client()
    browser.force_login(User.objects.get())
    saved = browser.get(f"/api/v1/leagues/{night.league}/archive/")
    assert 'filename="league.cardleague"' in saved["Content-Disposition"]
    OpenForm(browser, "/archives/").save(file=SimpleUploadedFile("a", saved.content), name="Two")
    call_command("archive", tmp_path / "file", league=night.league, verbosity=0)
    call_command("unarchive", tmp_path / "file", organizer="Organizer", name="Three")
    assert [league.seasons.get().fixtures.count() for league in League.objects.all()] == [12] * 3
