"""Every kind of page passes axe, in light and in dark, and fits a phone."""

import gzip

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.live.leagues import Season, answer

pytestmark = pytest.mark.browser
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# The dark scheme changes only colours.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]


def pages(api):
    season = Season(api, 6, preset="groups_and_knockout")
    answer(
        api.patch(f"teams/{season.teams[1]}/", json={"name": "Borussia Mönchengladbach Reserves"})
    )
    answer(api.post(f"teams/{season.teams[0]}/managers/", json={"username": "organizer"}))
    season.post("simulate/", seed=1, through_round=2)
    ladder = Season(api, 3, generate=False, preset="ladder")
    played, due = (season.fixtures(status=status)[0]["id"] for status in ("played", "scheduled"))
    tabs = "/games/ /bracket/ /scorers/ /forecast/ /manage/ /stats/ /tv/ /import/ /rules/ /".split()
    return [
        *(f"/seasons/{season.id}{tab}" for tab in tabs),
        *(f"/seasons/{season.id}/{part}/{season.teams[1]}/" for part in ("teams", "sheets")),
        *(f"/teams/{season.teams[0]}/{part}" for part in ("", "mine/")),
        *(f"/leagues/{season.league}/{part}" for part in ("", "records/")),
        *(f"/fixtures/{played}/", f"/fixtures/{due}/cards/", f"/{ladder.url}play/"),
        *(f"/seasons/{season.id}/{part}/" for part in ("scores", "phases/add")),
        *(
            f"/phases/{season.get('phases/')['results'][0]['id']}/groups/",
            f"/fixtures/{played}/steps/",
        ),
        *(
            "/",
            "/start/",
            "/start/?for=weekly",
            "/account/",
            "/trash/",
            f"/embed/{season.url}table/",
        ),
    ]


@pytest.mark.parametrize(
    ("scheme", "rules"),
    [
        pytest.param("light", WCAG, id="light"),
        pytest.param("dark", COLOUR_RULES, id="dark colours"),
        pytest.param("dark", WCAG, id="dark", marks=pytest.mark.stress),
    ],
)
def test_every_kind_of_page_passes_axe(host, api, server, scheme, rules):
    page, faults = host.page, []
    page.emulate_media(color_scheme=scheme)
    for path in pages(api):
        assert page.goto(server.url + path).ok, path
        found = (
            Axe()
            .run(page, options={"runOnly": rules, "resultTypes": ["violations"]})
            .response["violations"]
        )
        faults += [(path, rule["id"], rule["nodes"][0]["html"][:120]) for rule in found]
        if "sheets" not in path and page.evaluate(
            "document.documentElement.scrollWidth > innerWidth"
        ):
            faults.append((path, "It is wider than the screen."))
    assert faults == []


def test_a_seasons_first_tab_is_under_100_kb(host, api, server):
    season, responses = Season(api, 32, legs=1), []
    season.post("simulate/", seed=1, through_round=15)
    page = host.page.context.browser.new_page()
    page.on("response", responses.append)
    page.goto(f"{server.url}/{season.url}")
    files = [response for response in responses if not response.url.endswith("/stream/")]
    assert len(files) > 4
    assert sum(len(gzip.compress(file.body())) for file in files) < 100_000
