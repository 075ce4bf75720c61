"""Walks the whole URL map as each kind of person. A new route is walked as soon as it exists."""

import re

import pytest
from django.test import Client

from accounts.models import User
from exchange.models import UndoableChange
from games.models import Proposal
from tests.database import everything
from tests.helpers import Api, image, score, slow
from tests.routes import routes

# Routes that name nothing in a league.
OPEN = re.compile(
    r"embed/|healthz|api/(schema|docs)/|api/v1/(auth|games)/|\^|rules/|log(in|out)/|join/|account/"
)
ORGANIZERS_READ = re.compile(
    r"(api/v1/)?(.*/)?(members|people|links|managers|invitations|webhooks|imports|archive)/"
)
SCOREKEEPERS_WRITE = re.compile(
    r"(api/v1/)?(fixtures/\d+/(result/|live/|result/move/|postpone/|proposals/|date/|cancel/|simulate/|cards/(check/|save/|news/|live/)?|score/|move/|notes/|delete/|match/)"
    r"|matches/\d+/(abandon/)?|phases/\d+/games/(\d+/\d+/.*)?|proposals/\d+/(drop/)?"
    r"|seasons/\d+/(simulate|simulated|scores|play|engine/catch-up)/|claims/\d+/\w+/)"
)
# For the manager of the team, the player, the fixture and the claim's opponent that are walked.
MANAGERS_WRITE = re.compile(
    r"api/v1/(teams/\d+/(logo/|squad/)?|players/\d+/|seasons/\d+/sheets/\d+/|fixtures/\d+/(result|live)/)"
    r"|(api/v1/)?claims/\d+/(confirm|dispute|withdraw)/|teams/\d+/mine/|seasons/\d+/(play/|sheets/\d+/edit/)"
    r"|fixtures/\d+/(cards/(check/|save/|news/|live/)?|score/|match/|date/|cancel/)|phases/\d+/games/\d+/\d+/.*"
    r"|api/v1/(fixtures/\d+/(postpone|proposals)|phases/\d+/games)/|(api/v1/)?proposals/\d+/(accept/|drop/)?"
)
READERS_PAGES = re.compile(
    r"leagues/\d+/(records/)?|(teams|players)/\d+/|seasons/\d+/(forecast/(ties/|tv/)?|stream/|tv/|stats/|claims/|timetable/|calendar/|how-to-play/|sheets/\d+/)?"
    r"|seasons/\d+/(games|bracket|scorers|more|report|teams/\d+(/forecast)?)/|fixtures/\d+/(forecast/)?"
    r"|matches/\d+/(changes/|stream/|rules/)?"
)
# What a season's link does not open.
BEYOND_A_SEASON = re.compile(
    r"leagues/(?!\d+/(events|stream))|members/|record/|career/|^(teams|players)/\d+/$"
    r"|(managers|invitations|webhooks)/\d"
)
WRITES = ("POST", "PUT", "PATCH", "DELETE")


@pytest.fixture
def paths(night, new_user):
    """Every route that names something, filled in with a thing of the private league."""
    api, team = night.api, night.ids["A"]
    api.post(night.result_url("A", "B"), score(1, 0))
    api.request("PUT", f"teams/{team}/logo/", image((4, 4)), "image/png")
    api.post(f"{night.url}playoffs/", size=2, order=[team, night.ids["B"]])
    api.patch(night.url, confirmation="opponent")
    rival = Api(api.post(f"teams/{night.ids['B']}/links/")["token"])
    new_user("appointed")
    api.delete(f"teams/{api.post('teams/', league=night.league, name='Gone')['id']}/")
    ids = {
        "trash": api.all("trash/")[0]["id"],
        "claims": rival.post(night.result_url("B", "A"), score(1, 0), expect=202)["id"],
        "managers": api.post(f"teams/{team}/managers/", username="appointed")["id"],
        "invitations": api.post(f"leagues/{night.league}/invitations/", role="viewer")["id"],
        **{"leagues": night.league, "seasons": night.id, "teams": team, "sheets": team},
        "fixtures": night.fixture("A", "B"),
        "phases": api.all(f"{night.url}phases/")[0]["id"],
        "players": api.all("players/")[0]["id"],
        "members": api.all(f"leagues/{night.league}/members/")[0]["id"],
        "webhooks": api.post(f"leagues/{night.league}/webhooks/", url="https://bot.example/")["id"],
        "matches": api.post("matches/", fixture=night.fixture("A", "C"), home="engine")["id"],
        "imports": night.upload("Home,Away,Score\nC,A,4-4")["id"],
        "links": api.post(f"{night.url}links/")["id"],
        "adjustments": api.post(f"{night.url}adjustments/", team=team, points=1, reason="R")["id"],
        "withdrawals": api.post(f"{night.url}withdrawals/", team=night.ids["D"], policy="annul")[
            "id"
        ],
    }
    guest = api.post(f"leagues/{night.league}/people/", name="Grandma", teams=[night.ids["B"]])
    ids |= {"people": guest["id"], "tokens": api.all(f"people/{guest['id']}/tokens/")[0]["id"]}
    ids["changes"] = UndoableChange.objects.create(
        season_id=night.id, role="organizer", sequence=0, edits=[]
    ).pk
    ids["proposals"] = Proposal.objects.create(
        fixture_id=night.fixture("B", "A"), team_id=night.ids["B"], teams=[], revision=0
    ).pk
    ids["bots"] = api.post("auth/tokens/", name="Bot", league=night.league, role="viewer")["id"]
    ladder = night.add_phase("open")
    named = [r for r in routes() if "<id:" in r and not OPEN.match(r) and "users/" not in r]
    assert len(named) >= 70
    pair = f"{ladder}games/{team}/{night.ids['B']}/"
    named = [
        r.replace("phases/<id:phase_id>/games/<id:home_id>/<id:away_id>/", pair) for r in named
    ]
    return [re.sub(r"(\w+)/<id:\w+>", lambda m: f"{m[1]}/{ids[m[1]]}", route) for route in named]


@pytest.fixture
def person(night, paths, member, new_user):
    """An API client and a browser for one kind of person."""

    def make(kind):
        browser = Client()
        if kind == "nobody":
            return Api(), browser
        if kind.endswith("link"):
            url = night.url
            if kind == "other link":
                other = night.api.post("seasons/", league=night.league, name="Other")
                url = f"seasons/{other['id']}/"
            if kind == "team link":
                url = f"teams/{night.ids['A']}/"
            role = {"role": "viewer"} if kind == "read-only link" else {}
            link = night.api.post(f"{url}links/", role)
            browser.get(link["url"])
            return Api(link["token"]), browser
        if kind.endswith("bot"):
            bot = {"name": "Bot", "league": night.league, "role": kind.removesuffix(" bot")}
            return Api(night.api.post("auth/tokens/", bot)["token"]), browser
        if kind.endswith("guest"):
            made = a_guest(night, kind)
            browser.get(made["url"])
            return Api(made["token"]), browser
        if kind == "account of a season":
            api = new_user("visitor")
            browser.force_login(User.objects.get(username="visitor"))
            browser.get(night.api.post(f"{night.url}links/")["url"])
            return api, browser
        if kind == "organizer":
            api = night.api
        elif kind.endswith("manager"):
            api, team = new_user("manager"), night.ids["A" if kind == "manager" else "D"]
            night.api.post(f"teams/{team}/managers/", username="manager")
        else:
            api = new_user(kind, is_admin=True) if kind == "stranger" else member(kind)
        browser.force_login(User.objects.get(pk=api.get("auth/me/")["id"]))
        return api, browser

    return make


def a_guest(night, kind):
    people = f"leagues/{night.league}/people/"
    if kind == "scorekeeping guest":
        return night.api.post(people, name="Tom", role="scorekeeper")
    if kind == "managing guest":
        return night.api.post(people, name="Tom", teams=[night.ids["A"]])
    if kind == "viewing guest":
        return night.api.post(people, name="Tom")
    made = Api(night.api.post(f"{night.url}links/")["token"]).post("auth/join/", name="Tom")
    if kind == "removed guest":
        night.api.delete(f"people/{made['id']}/")
    return made


def status(person, method, path):
    api, browser = person
    if path.startswith("api/v1/"):
        return api.request(method, path.removeprefix("api/v1/"), {}).status_code
    response = browser.generic(method, f"/{path}")
    return 401 if response.get("Location", "").startswith("/login/") else response.status_code


@pytest.mark.parametrize(
    "kind", ["stranger", slow("nobody"), slow("other link"), slow("removed guest")]
)
def test_to_an_outsider_a_private_league_does_not_exist(person, paths, kind):
    outsider = person(kind)
    outsider[1].get("/")
    refusals = (401, 404, 405) if kind in ("nobody", "removed guest") else (404, 405)
    hidden = refusals if kind == "removed guest" else (404, 405)
    before = everything()
    for path in paths:
        has_own_feed = kind == "other link" and re.search(r"leagues/\d+/(events|stream)/", path)
        assert status(outsider, "GET", path) in ((200,) if has_own_feed else hidden), path
        for method in WRITES:
            assert status(outsider, method, path) in refusals, (method, path)
    assert everything() == before
    if kind == "removed guest":
        return
    for collection in ("leagues/", "teams/", "players/", "fixtures/"):
        assert outsider[0].all(collection) == []
    assert len(outsider[0].all("seasons/")) == (kind == "other link")
    assert outsider[0].request("GET", "fixtures/?format=csv").content.count(b"\n") == 1


@pytest.mark.slow
@pytest.mark.parametrize("how", ["in the trash", "switched off"])
def test_a_league_that_is_out_of_sight_has_no_url_that_answers(night, person, paths, new_user, how):
    night.api.patch(f"leagues/{night.league}/", visibility="public")
    readers = {kind: person(kind) for kind in ("viewer", "link", "managing guest", "organizer")}
    if how == "in the trash":
        night.api.delete(f"leagues/{night.league}/?confirm=League")
    else:
        organizer = night.api.get("auth/me/")["id"]
        new_user("admin", is_admin=True).patch(f"users/{organizer}/", active=False)
    before = everything()
    for path in (path for path in paths if "trash/" not in path):
        for kind, reader in readers.items():
            for method in ("GET", "POST", "DELETE"):
                assert status(reader, method, path) in (401, 404, 405), (kind, method, path)
    assert everything() == before


@pytest.mark.slow
def test_an_outsider_finds_no_name_and_nothing_that_was_taken_back(night, person, paths):
    api, url = night.api, night.result_url("A", "B")
    api.put(url, score(1, 0, notes="Ring 555-0100"))
    api.put(url, score(1, 0, notes=""))
    undone = api.post(f"{night.url}adjustments/", team=night.ids["B"], points=-1, reason="Peeked")
    api.delete(f"adjustments/{undone['id']}/")
    api.patch(f"leagues/{night.league}/", visibility="public")
    guest = Api(api.post(f"{night.url}links/", label="Grandma")["token"])
    guest.post(night.result_url("C", "B"), score(2, 2))
    User.objects.filter(username="organizer").update(username="quentin")
    api.put(url, score(2, 0))
    seen = 0
    for path in (path for path in paths if not path.endswith("changes/")):
        response = Client().get(f"/{path}")
        seen += response.status_code == 200
        text = response.getvalue().decode(errors="ignore")
        assert not re.findall(r"quentin|appointed|Grandma|555-0100|Peeked|\"organizer\"", text), (
            path
        )
    assert seen > 40


# Anyone may send these, and a link makes no difference to them.
ANYONES_FORMS = (
    "login/",
    "logout/",
    "name/",
    "play/",
    "invitation/",
    "reset/",
    "start/estimates/",  # It only reads.
    "healthz",
    "api/v1/auth/token/",
)


@pytest.mark.slow
@pytest.mark.parametrize("visibility", ["private", "public"])
def test_a_read_only_token_changes_nothing_at_any_url(night, person, paths, visibility):
    """Each write is refused for who sent it, so no other body could have got further."""
    night.api.patch(f"leagues/{night.league}/", visibility=visibility)
    night.api.patch(night.url, sign_up=True)
    reader = person("read-only link")
    without_ids = [route for route in routes() if "<" not in route and "^" not in route]
    before = everything()
    for path in [*paths, *without_ids]:
        status(reader, "GET", path)
        if path not in ANYONES_FORMS:
            for method in WRITES:
                assert status(reader, method, path) in (401, 403, 404, 405), (method, path)
    for path in (f"api/v1/{night.url}calendar.ics", f"embed/{night.url}table/"):
        with_the_token = f"/{path}?token={reader[0].token}"
        assert Client().get(with_the_token).status_code == 200
        assert Client().post(with_the_token).status_code in (400, 405)
    assert everything() == before


OF_ONE_SEASON = ("link", "read-only link", "season's guest", "account of a season")
KEEP_SCORE = ("scorekeeper", "link", "scorekeeping guest", "season's guest", "account of a season")


def may_write(kind, path):
    if kind in ("nobody", "stranger"):
        return False
    if "sign-up" in path:
        return kind != "read-only link"
    if kind in KEEP_SCORE:
        return SCOREKEEPERS_WRITE.fullmatch(path)
    if kind in ("manager", "team link", "managing guest"):
        return MANAGERS_WRITE.fullmatch(path)
    return kind == "another team's manager" and path.endswith(("/play/", "/games/"))


def answers_to_a_read(kind, path):
    """The statuses that are right for someone who can see the league, and does not organize it."""
    if "trash/" in path:
        return (404, 405)
    if kind in OF_ONE_SEASON and BEYOND_A_SEASON.search(path):
        return (404, 405)
    is_an_outsider = kind in ("nobody", "stranger")
    if re.fullmatch(r"people/\d+/", path):
        return (404,) if is_an_outsider else (200,)
    if path.endswith("standings/people/"):
        return (401, 403) if is_an_outsider else (200,)
    if path.endswith("/mine/") and not (is_an_outsider or kind == "read-only link"):
        return (200,) if may_write(kind, path) else (302,)
    if path.endswith("/pick/") and ("manag" in kind or kind == "team link"):
        return (302,)  # To their own team.
    if path.startswith("api/") and not ORGANIZERS_READ.match(path):
        if "ratings" in path:  # Only gridiron has them.
            return (400,)
        if "bracket" in path:  # The phase that is walked is a table.
            return (404,)
        return (200, 405)
    if path.endswith("/sign-up/"):  # The season takes none.
        return (401, 403)
    if path.endswith("/same/") and may_write(kind, path):  # It names no result.
        return (404,)
    if path.endswith(("/steps/", "/scoresheet/")):
        return (200, 404)
    if READERS_PAGES.fullmatch(path) or may_write(kind, path):
        return (400,) if path.endswith("check/") else (200, 302, 405)
    return (401, 403, 405)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "visibility"),
    [
        ("nobody", "public"),
        ("stranger", "public"),
        ("viewer", "private"),
        ("scorekeeper", "private"),
        ("link", "private"),
        ("read-only link", "private"),
        ("team link", "private"),
        ("manager", "private"),
        ("another team's manager", "private"),
        ("viewing guest", "private"),
        ("scorekeeping guest", "private"),
        ("managing guest", "private"),
        ("season's guest", "private"),
        ("account of a season", "private"),
    ],
)
def test_each_role_does_what_it_may_and_no_more(night, person, paths, kind, visibility):
    night.api.patch(f"leagues/{night.league}/", visibility=visibility)
    reader = person(kind)
    reader[1].get("/")  # A browser that has opened a link now comes in.
    before = everything()
    for path in paths:
        assert status(reader, "GET", path) in answers_to_a_read(kind, path), path
        if not may_write(kind, path):
            for method in WRITES:
                assert status(reader, method, path) in (401, 403, 404, 405), (method, path)
    assert everything() == before
    expected = 201 if kind in KEEP_SCORE else 401 if kind == "nobody" else 403
    reader[0].post(night.result_url("B", "C"), score(1, 0), expect=expected)


@pytest.mark.parametrize(("kind", "refusal"), [("stranger", 400), ("scorekeeper", 403)])
def test_only_an_organizer_adds_to_a_league(night, person, kind, refusal):
    api, ids = person(kind)[0], night.ids
    api.post("teams/", league=night.league, name="E", expect=refusal)
    api.post("seasons/", league=night.league, name="S", expect=refusal)
    api.post("players/", team=ids["A"], name="P", expect=refusal)
    api.post("fixtures/", season=night.id, home=ids["A"], away=ids["B"], expect=refusal)


def test_a_link_is_no_account(person):
    api, browser = person("link")
    api.post("leagues/", name="Mine", game="soccer", expect=403)
    api.get("auth/tokens/", 403)
    api.get("users/", 403)
    assert [browser.get(path).status_code for path in ("/start/", "/account/", "/users/add/")] == [
        403
    ] * 3


def test_a_session_writes_only_with_a_csrf_token(night, paths):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(User.objects.get(username="organizer"))
    for path in [*paths, "start/", "login/", "logout/", "account/"]:
        assert browser.post(f"/{path}").status_code == (401 if path.startswith("api/") else 403), (
            path
        )


@pytest.mark.slow
def test_a_viewers_bot_changes_nothing_at_any_url_though_its_maker_could(night, person, paths):
    night.api.patch(night.url, sign_up=True)
    night.api.post(f"teams/{night.ids['C']}/managers/", username="organizer")
    bot, before = person("viewer bot"), everything()
    without_ids = [route for route in routes() if "<" not in route]
    for path in [*paths, *without_ids]:
        if path.startswith("api/v1/") and path != "api/v1/auth/token/":
            for method in WRITES:
                assert status(bot, method, path) in (400, 401, 403, 404, 405), (method, path)
    for path in filter(ORGANIZERS_READ.match, paths):
        assert status(bot, "GET", path) != 200 or path.endswith("standings/people/"), path
    assert everything() == before
