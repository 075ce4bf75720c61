"""Sets leagues up through the API."""

from datetime import date
from pathlib import Path

import psutil

# A server keeps the real time, and nothing is scheduled in the past.
YEAR_TO_COME = date.today().year + 2


def answer(response):
    assert response.is_success, (
        f"{response.request.url}: {response.status_code} {response.text[:300]}"
    )
    return response.json() if response.content else None


class Season:
    def __init__(self, api, size, game="soccer", generate=True, **fields):
        self.api = api
        league = {"name": "League", "game": game, "visibility": "public"}
        self.league = answer(api.post("leagues/", json=league))["id"]
        teams = ({"league": self.league, "name": f"Team {n}"} for n in range(size))
        self.teams = [answer(api.post("teams/", json=team))["id"] for team in teams]
        season = {"league": self.league, "name": "Season", "teams": self.teams, **fields}
        self.id = answer(api.post("seasons/", json=season))["id"]
        self.url = f"seasons/{self.id}/"
        if generate:
            self.post("fixtures/")

    def post(self, path, **body):
        return answer(self.api.post(self.url + path, json=body))

    def get(self, path):
        return answer(self.api.get(self.url + path))

    def fixtures(self, **filters):
        found, page = [], {"next": True}
        while page["next"]:
            query = {
                "season": self.id,
                "page_size": 1000,
                "page": len(found) // 1000 + 1,
                **filters,
            }
            page = answer(self.api.get("fixtures/", params=query))
            found += page["results"]
        return found


def results_file(rows, teams=128):
    games = [(home, away) for home in range(teams) for away in range(teams) if home != away]
    lines = (
        f"{2000 + n // 2000}-01-{1 + n // 72 % 28:02},Team {home},Team {away},{n % 7}-{n % 5}"
        for n in range(rows)
        for home, away in [games[n * 131 % len(games)]]
    )
    return "\n".join(["Date,Home,Away,Score", *lines]).encode()


def peak_worker_megabytes(server):
    """The most that any worker has held. Only Linux keeps that; elsewhere it is today's size."""

    def peak(process):
        status = Path(f"/proc/{process.pid}/status")
        if status.exists():
            return int(status.read_text().split("VmHWM:")[1].split()[0]) / 1024
        return process.memory_info().rss / 2**20

    return max(map(peak, psutil.Process(server.process.pid).children()))
