"""A server with each stated limit reached: its backup restores, and no request holds it."""

import gzip
import json
import re
import subprocess
import sys
from datetime import date, timedelta
from io import BytesIO
from itertools import permutations
from random import Random

import httpx
import psutil
from PIL import Image

from config import limits
from tests.helpers import score
from tests.live.leagues import answer
from tests.postgres import new_database
from tests.servers import Server

# The scenario measures each request, so the budget for a minute must not refuse any.
NO_BUDGET = {"CARDLEAGUE_ANONYMOUS_CPU_SECONDS": "100000"}
LONGEST_NOTES = "🂡" * limits.NOTES_LENGTH
LARGEST_PAGE = 1000


def longest_name(number):
    return f"{number} ".ljust(limits.NAME_LENGTH, "🂡")


def post(api, path, body=None, **fields):
    return answer(api.post(path, json=fields if body is None else body))


def start_night(api, teams, game="soccer", **fields):
    """A public league. Gives its first season."""
    names = [f"Team {number}" for number in range(teams)]
    night = post(api, "nights/", game=game, teams=names, **fields)
    answer(api.patch(f"leagues/{night['league']['id']}/", json={"visibility": "public"}))
    return night["season"]


def upload(api, season, rows, query=""):
    file = "\n".join(["Round,Home,Away,Score", *rows]).encode()
    answer(api.post(f"seasons/{season['id']}/import/?{query}", content=file, timeout=900))


def season_with_the_most_games(api):
    """Only open play takes so many games between the same teams."""
    season = start_night(api, limits.TEAMS_IN_SEASON, preset="none")
    url, pairs = f"seasons/{season['id']}/", list(permutations(range(limits.TEAMS_IN_SEASON), 2))
    rows = [
        "{},Team {},Team {},1-0".format(1 + number // 64, *pairs[number * 131 % len(pairs)])
        for number in range(limits.GAMES_IN_OPEN_PHASE)
    ]
    for _ in range(limits.GAMES_IN_SEASON // len(rows)):
        upload(api, season, rows, f"phase={post(api, f'{url}phases/', format='open')['id']}")
    one_more = post(api, f"{url}phases/", format="round_robin")["id"]
    assert "too_many_games" in api.post(f"phases/{one_more}/fixtures/", json={}).text
    return season


def _fill_a_league(api):
    league = post(api, "leagues/", name=longest_name(0), game="soccer")["id"]
    teams = []
    for first in range(0, limits.TEAMS_IN_LEAGUE, 100):
        names = map(longest_name, range(first, first + 100))
        listed = [{"league": league, "name": name, "owner": name} for name in names]
        teams += [team["id"] for team in post(api, "teams/bulk/", listed)]
    seasons = [
        post(api, "seasons/", league=league, name=longest_name(number), teams=teams[:2])
        for number in range(limits.SEASONS_IN_LEAGUE)
    ]
    for number in range(limits.WEBHOOKS_IN_LEAGUE):
        url = f"https://bot.example/{number}".ljust(limits.URL_LENGTH, "x")
        post(api, f"leagues/{league}/webhooks/", url=url, active=False)
    for number in range(limits.PLAYERS_IN_TEAM - 11):
        post(api, "players/", team=teams[0], name=longest_name(number), position=longest_name(0))
    side, logo = limits.LOGO_SIDE, BytesIO()
    Image.frombytes("RGBA", (side, side), Random(0).randbytes(4 * side * side)).save(logo, "PNG")
    for team in teams[:20]:
        answer(api.put(f"teams/{team}/logo/", content=logo.getvalue()))
    url = f"seasons/{seasons[0]['id']}/"
    post(api, f"{url}fixtures/")
    link = post(api, f"{url}links/", label=longest_name(0))
    game = answer(api.get(f"fixtures/?season={seasons[0]['id']}"))["results"][0]["id"]
    highest = score(limits.SCORE, limits.SCORE, notes=LONGEST_NOTES)
    as_the_link = {"Authorization": f"Bearer {link['token']}"}
    answer(api.post(f"fixtures/{game}/result/", json=highest, headers=as_the_link))
    for _ in range(limits.ADJUSTMENTS_IN_SEASON):
        post(api, f"{url}adjustments/", team=teams[0], points=-1, reason=LONGEST_NOTES)
    answer(api.patch(url, json={"closed": True}))


def _fill_a_plan(api):
    season = start_night(api, limits.TEAMS_IN_SEASON, preset="none")
    url = f"seasons/{season['id']}/"
    groups = [{"name": longest_name(number)} for number in range(limits.GROUPS_IN_PHASE)]
    for _ in range(limits.PHASES_IN_SEASON):
        post(api, f"{url}phases/", format="round_robin", groups=groups, legs=limits.LEGS)
    post(api, f"{url}fixtures/")
    holidays = [str(date(2041, 1, 1) + timedelta(day)) for day in range(limits.DATES_TO_SKIP)]
    pace = {"pitches": limits.PITCHES, "minutes_per_game": 1, "slots_per_day": limits.SLOTS_PER_DAY}
    post(api, f"{url}schedule/", start="2040-01-01T00:00", skip=holidays, **pace)


def _delete_the_busiest_team(api):
    """One row of the trash names all its games."""
    season = start_night(api, 2, preset="ladder")
    upload(api, season, [f"{n + 1},Team 0,Team 1," for n in range(limits.GAMES_IN_OPEN_PHASE)])
    answer(api.delete(f"teams/{season['teams'][0]}/", timeout=900))


def _rows_of(backup):
    """Without the column in which a restore notes itself."""
    with gzip.open(backup, "rt", encoding="utf-8") as lines:
        for line in map(json.loads, lines):
            if isinstance(line, dict):
                columns = line.get("columns", [])
                yield line
            else:
                yield [v for name, v in zip(columns, line, strict=True) if name != "event_gaps"]


def every_limit(site):
    for fill in (
        _fill_a_league,
        _fill_a_plan,
        _delete_the_busiest_team,
        season_with_the_most_games,
    ):
        fill(site.api)
    server = site.servers[0]
    said = server.run("backup", backup := server.folder / "full.backup").stdout
    databases = [None, new_database(site.postgres.url)] if site.postgres else [None]
    for number, url in enumerate(databases):
        restored = Server(server.folder / f"restored-{number}", url)
        restored.run("restore", backup)
        restored.run("backup", again := restored.folder / "again.backup")
        for before, after in zip(_rows_of(backup), _rows_of(again), strict=True):
            assert before == after
    with gzip.open(backup) as lines:
        longest = max(map(len, lines)) / 2**20
    return f"{said.split()[1]} rows came back alike, and the longest had {longest:.0f} MB"


_LIST_THE_ROUTES = """
import django
django.setup()
from tests.routes import routes
print(*routes(), sep="\\n")
"""


class Stopwatch:
    """Takes the processor time that the server's workers spend on each request."""

    def __init__(self, site):
        self.site, self.server, self.times = site, site.servers[0], {}

    def _seconds_so_far(self):
        workers = psutil.Process(self.server.process.pid).children()
        return sum(sum(worker.cpu_times()[:2]) for worker in workers)

    def send(self, client, method, path, body=None):
        before = self._seconds_so_far()
        with client.stream(method, f"{self.server.url}/{path}", json=body, timeout=300) as response:
            if not path.endswith("/stream/"):  # Its view is done by the time that it begins.
                response.read()
        seconds = self._seconds_so_far() - before
        assert response.status_code < 500, (path, response.status_code)
        self.times[method, path] = max(seconds, self.times.get((method, path), 0))
        return response

    def slowest(self, is_a_read):
        times = {key: took for key, took in self.times.items() if (key[0] == "GET") == is_a_read}
        key = max(times, key=times.get)
        return len(times), times[key], " ".join(key)


def _routes():
    command = [sys.executable, "-c", _LIST_THE_ROUTES]
    environment = {"DJANGO_SETTINGS_MODULE": "tests.settings"}
    listed = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    return listed.stdout.split()


def _reads_of(api, season, routes):
    """Every route that names a thing of the season, and the costliest queries of each list."""
    url, team = f"seasons/{season['id']}/", season["teams"][0]
    players = answer(api.get(f"players/?team={team}"))["results"]
    ids = {
        "seasons": season["id"],
        "leagues": season["league"],
        "teams": team,
        "sheets": team,
        "fixtures": answer(api.get(f"fixtures/?season={season['id']}"))["results"][0]["id"],
        "phases": answer(api.get(f"{url}phases/"))["results"][0]["id"],
        "players": players[0]["id"] if players else 1,
    }
    paths = [
        re.sub(r"(\w+)/<id:\w+>", lambda found: f"{found[1]}/{ids.get(found[1], 1)}", route)
        for route in routes
    ]
    longest_search = "search=t+e+a+m+te+ea+am+tea"
    for collection in ("fixtures/", "fixtures.csv", f"{url}results/", f"{url}claims/", "players/"):
        paths.append(f"api/v1/{collection}?page_size={LARGEST_PAGE}&{longest_search}")
    paths.append("api/v1/fixtures/?ordering=-home_name,away_name,round")
    return [path for path in paths if "<" not in path]


def _time_the_most_runs(watch, client, path):
    refusal = watch.send(client, "GET", f"{path}?runs={limits.ODDS_RUNS}")
    if most := re.search(r"at most ([\d,]+)(?: runs|\.)", refusal.text):
        watch.send(client, "GET", f"{path}?runs={most[1].replace(',', '')}")


def _time_the_reads(watch, season, routes):
    """A link reads all that an outsider does, and the pages are read as an outsider."""
    api = watch.site.api
    token = post(api, f"seasons/{season['id']}/links/")["token"]
    with watch.server.client(token) as link, httpx.Client(trust_env=False) as outsider:
        for number, path in enumerate(_reads_of(api, season, routes)):
            # A write, so that no answer is kept from the read before.
            answer(api.patch(f"teams/{season['teams'][0]}/", json={"owner": str(number)}))
            watch.send(link if path.startswith("api/") else outsider, "GET", path)
        for name in ("odds", "forecast"):
            _time_the_most_runs(watch, link, f"api/v1/seasons/{season['id']}/{name}/")


def _time_the_writes(watch, season, last_team):
    api, url = watch.site.api, f"seasons/{season['id']}/"
    answer(api.patch(url, json={"sign_up": True}))
    code = post(api, f"{url}links/", role="viewer", picks_team=True)["token"]
    with watch.server.client(code) as guest:
        answer(watch.send(guest, "POST", f"api/v1/{url}sign-ups/", {"name": last_team}))
        answer(watch.send(guest, "POST", f"api/v1/{url}picks/", {"team": season["teams"][0]}))
    games = answer(api.get(f"fixtures/?season={season['id']}"))["results"]
    first, second, third = (f"api/v1/fixtures/{game['id']}/" for game in games[:3])
    with watch.server.client(post(api, f"{url}links/")["token"]) as link:
        for method, path, body in [
            ("POST", f"{first}result/", score(1, 0)),
            ("PUT", f"{first}result/", score(2, 0)),
            ("DELETE", f"{first}result/", None),
            ("POST", f"{second}postpone/", {}),
            ("POST", f"{third}simulate/", {}),
            (
                "POST",
                "api/v1/matches/",
                {"fixture": games[3]["id"], "home": "engine", "away": "engine"},
            ),
            ("POST", f"api/v1/{url}simulate/", {"seed": 1}),
            ("DELETE", f"api/v1/{url}simulated/", None),
        ]:
            answer(watch.send(link, method, path, body))


def slowest_requests(site):
    api, watch, routes = site.api, Stopwatch(site), _routes()
    most_teams = limits.TEAMS_IN_SEASON
    schedule = {"start": "2040-01-01T19:00", "pitches": 8}
    largest = start_night(api, most_teams - 1, legs=limits.LEGS, **schedule)
    _time_the_writes(watch, largest, "Last in")
    while post(api, f"seasons/{largest['id']}/simulate/", seed=1, through_round=400)["played"]:
        pass
    swiss = start_night(api, most_teams, "gridiron", preset="swiss")
    cup = start_night(api, most_teams, "gridiron", preset="double_elimination")
    gridiron = start_night(api, 40, "gridiron", legs=2)
    post(api, f"seasons/{gridiron['id']}/simulate/", seed=1, through_round=60)
    for season in (largest, swiss, cup, gridiron, season_with_the_most_games(api)):
        _time_the_reads(watch, season, routes)
    too_slow = {key: took for key, took in watch.times.items() if took > limits.READ_SECONDS}
    assert not too_slow, too_slow
    return "; ".join(
        f"the slowest of {count} {kind} took {took:.1f} processor seconds ({name})"
        for kind in ("reads", "writes")
        for count, took, name in [watch.slowest(is_a_read=kind == "reads")]
    )
