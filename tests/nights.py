"""A small league for a test, built by calling the services."""

from dataclasses import replace
from urllib.parse import urlencode

from accounts.actor import OPERATOR, Actor
from accounts.models import User
from accounts.secrets import digest
from games.results.services.results import record_result
from games.results.services.submissions import Submission
from league.leagues.services import create_league
from league.models import Fixture, League, Season
from league.phases.services.draws import generate_fixtures
from league.seasons.services.seasons import create_season
from league.teams.services import create_team
from league.writes import league_write
from tests.helpers import score


class Night:
    """A league with one season, whose teams are known by name."""

    def __init__(self, api, teams="ABCD", game="soccer", generate=True, league=(), **season):
        self.api = api
        user = User.objects.get(tokens__digest=digest(api.token))
        with league_write(Actor(user.username, user.pk), founded := League()) as write:
            create_league(write, founded, **{"name": "League", "game": game, **dict(league)})
            self.ids = {name: create_team(write, founded, name=name).pk for name in teams}
            made = create_season(
                write, founded, **{"name": "Season", "team_ids": [*self.ids.values()], **season}
            )
            if generate:
                generate_fixtures(write, made)
        self.league, self.id, self.url = founded.pk, made.pk, f"seasons/{made.pk}/"

    def fixtures(self, query=""):
        return self.api.all(f"fixtures/?season={self.id}&{query}")

    def fixture(self, home, away, stage="league"):
        pair = {"home": self.ids[home], "away": self.ids[away]}
        return Fixture.objects.filter(season=self.id, stage=stage, **pair)[0].pk

    def result_url(self, home, away, stage="league"):
        return f"fixtures/{self.fixture(home, away, stage)}/result/"

    def play(self, *games, stage="league"):
        """Records games written as "A 2-1 B"."""
        for game in games:
            home, goals, away = game.split()
            self.api.post(self.result_url(home, away, stage), score(*map(int, goals.split("-"))))

    def finish_in_order(self):
        """The team that was entered first wins every game, and so on down."""
        season = Season.objects.get(pk=self.id)
        with league_write(replace(OPERATOR, name="organizer"), season) as write:
            for fixture in season.fixtures.filter(status="scheduled", stage="league"):
                goals = (1, 0) if fixture.home_id < fixture.away_id else (0, 1)
                record_result(write, fixture, sent=Submission(score(*goals)))

    def add_phase(self, format, expect=201, **fields):
        made = self.api.post(f"{self.url}phases/", format=format, expect=expect, **fields)
        return f"phases/{made['id']}/" if expect == 201 else made

    def phase_urls(self):
        return [f"phases/{phase['id']}/" for phase in self.api.all(f"{self.url}phases/")]

    def problems(self):
        return [problem["code"] for problem in self.api.all(f"{self.url}problems/")]

    def honours(self):
        seasons = self.api.all(f"leagues/{self.league}/honours/")
        return next(season for season in seasons if season["season"]["id"] == self.id)

    def names(self, ids):
        by_id = {pk: name for name, pk in self.ids.items()}
        return "".join(by_id[pk] for pk in ids)

    def join(self, name):
        self.ids[name] = self.api.post("teams/", league=self.league, name=name)["id"]
        self.api.patch(self.url, teams=list(self.ids.values()))

    def table(self, query=""):
        rows = self.api.get(f"{self.url}standings/?{query}")["rows"]
        return {row["team"]["name"]: row for row in rows}

    def scorers(self, query=""):
        rows = self.api.all(f"{self.url}scorers/?{query}")
        return [(row["player"]["name"], row["goals"]) for row in rows]

    def sheet(self, team):
        return self.api.get(f"{self.url}sheets/{self.ids[team]}/")

    def upload_as_proposed(self, file, query=""):
        proposal = self.upload(file, query, expect=400)["proposal"]
        return self.upload(file, urlencode(proposal, doseq=True))

    def upload(self, file, query="", expect=201):
        content = file.encode() if isinstance(file, str) else file
        response = self.api.request("POST", f"{self.url}import/?{query}", content, "text/csv")
        assert response.status_code == expect, response.content
        return response.json()
