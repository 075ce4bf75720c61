"""Random requests that cross every feature. After each, the rules that must always hold."""

import os
import re
from collections import Counter
from random import Random

import pytest
from django.db.models import F
from django.test import Client

from accounts.models import User
from exchange.models import Import
from games.models import OPEN_STATES, Claim, Match, Proposal, Revision
from games.results.api.examples import SOCCER_DEAL
from games.statistics.queries.games import counted_games, undated_rounds
from games.statistics.rules import in_order_of_play
from league.models import Fixture, Person, Phase, Policy, Season, Team, TrashItem, Withdrawal
from league.phases.formats import FORMATS
from league.seasons.queries.loading import kept_season, load_season, read_seasons
from league.state.advance import advance
from league.state.due import playable_games
from players.models import Player
from tests.database import everything
from tests.exchange.archives.moving import check_moves_whole
from tests.helpers import Api, score
from tests.nights import Night
from tests.web.pages import agreeing

TOP_FOUR = [{"group": f"Group {group}", "position": n} for n in (1, 2) for group in "AB"]
SHAPES = {
    "groups and two legs": [
        ("round_robin", {"group_count": 2, "legs": 1}),
        ("knockout", {"entrants": TOP_FOUR, "legs": 2, "away_goals": True, "third_place": True}),
    ],
    "swiss and a final": [
        ("swiss", {"rounds": 2}),
        ("knockout", {"entrants": [{"position": 1}, {"position": 2}]}),
    ],
    "league": [("round_robin", {"legs": 1})],
    "divisions": [("round_robin", {"group_count": 2, "promotion": 1, "draw": "as_listed"})],
    "a ladder and a series": [
        ("open", {"rank_by": "elo", "inactive_after": 30}),
        ("knockout", {"best_of": 3, "reseed": True, "round_dates": ["2027-01-15"]}),
    ],
    "a promotion playoff": [
        ("round_robin", {"group_count": 2, "legs": 1}),
        (
            "knockout",
            {"entrants": TOP_FOUR[1:3], "plays_for": "Group A", "level_tie": "better_seed"},
        ),
    ],
    "double elimination": [("double_elimination", {})],
    "cup": [("knockout", {"legs": 2, "final_legs": 2, "draw": "random", "seed": 1})],
}
ALSO_ON_POSTGRESQL = ("groups and two legs", "a ladder and a series", "divisions")


class Club:
    """A season with a manager for each team, and every request that its people might send."""

    def __init__(self, organizer, shape, seed):
        self.rng, self.api = Random(seed), organizer
        self.night = night = Night(
            organizer,
            "ABCDEF"[: 6 - seed % 2],
            generate=False,
            preset="none",
            confirmation="opponent",
            sign_up=True,
        )
        for format, fields in SHAPES[shape]:
            lots = {} if FORMATS[format].is_bracket else {"lots": list(night.ids.values())}
            night.add_phase(format, **fields, **lots)
        self.managers = {
            pk: Api(organizer.post(f"teams/{pk}/links/")["token"]) for pk in night.ids.values()
        }
        self.reader = Api(organizer.post(f"{night.url}links/", role="viewer")["token"])
        self.browser, self.undo_paths = Client(), []
        self.browser.force_login(User.objects.get(username="organizer"))

    def any_of(self, rows):
        return self.rng.choice(list(rows) or [0])

    def id_of(self, model, **filters):
        return self.any_of(model.objects.filter(**filters).values_list("pk", flat=True))

    def result(self):
        rng, when = self.rng, f"2027-{self.rng.randint(1, 12):02}-01T19:00"
        return rng.choice(
            [score(rng.randint(0, 3), rng.randint(0, 3)), SOCCER_DEAL] * 3
            + [score(1, 1, shootout={"home": 3, "away": 4}), score(0, 2, played_at=when)]
            + [{"kind": "walkover", "winner": rng.choice(["away", "neither"])}]
        )

    def playing(self):
        """Requests that move the season on."""
        url, due = self.night.url, playable_games(stored_seasons()[self.night.id])
        requests = [("POST", f"phases/{self.id_of(Phase, season=self.night.id)}/fixtures/", {})]
        if due:
            game = self.rng.choice(due)
            path, manager = f"fixtures/{game.id}/result/", self.managers.get(game.home, self.api)
            requests += [("POST", path, self.result()), ("POST", path, self.result(), manager)]
        home, away = self.rng.sample(list(self.night.ids.values()), 2)
        for pk in Phase.objects.filter(format="open").values_list("pk", flat=True):
            game = {"home": home, "away": away, "result": self.result()}
            requests += [
                (
                    "POST",
                    f"phases/{pk}/games/",
                    game,
                    self.rng.choice([self.api, self.managers[home]]),
                )
            ]
        return [
            *requests,
            ("POST", f"{url}simulate/", {"seed": 1, "through_round": self.rng.randint(1, 12)}),
            ("POST", f"claims/{self.id_of(Claim, state__in=OPEN_STATES)}/confirm/", {}),
        ]

    def meddling(self):
        """Requests that change what was planned or played."""
        rng, url, season = self.rng, self.night.url, self.night.id
        teams = Season.objects.get(pk=season).team_ids
        team, phase = rng.choice(teams), self.id_of(Phase, season=season)
        fixture, other = (self.id_of(Fixture, season=season) for _ in "ab")
        result, rows = (
            f"fixtures/{fixture}/result/",
            "\n".join(rng.sample(["A,B,2-0", "C,New,1-1", "D,A,0-3"], 2)),
        )
        offer = rng.choice([{"at": "2027-06-04T19:00"}, {"cancel": True}])
        wearer = rng.choice(["release", "swap"])
        transfer = {"team": team, "number": 9, "date": "2026-11-01T12:00", "wearer": wearer}
        return [
            ("PUT", result, self.result()),
            ("DELETE", result, None),
            ("PATCH", url, {"engine_teams": teams[rng.randint(1, 6) :]}),
            ("POST", f"{result}move/", {"fixture": other}),
            ("POST", f"claims/{self.id_of(Claim)}/{rng.choice(['dispute', 'reject'])}/", {}),
            (
                "POST",
                f"claims/{self.id_of(Claim)}/withdraw/",
                {},
                self.managers.get(team, self.api),
            ),
            ("POST", f"claims/{self.id_of(Claim)}/confirm/", {}, self.managers.get(team, self.api)),
            (
                "PATCH",
                f"people/{self.id_of(Person, user=None)}/",
                {"teams": rng.sample(teams, min(2, len(teams)))},
            ),
            ("POST", f"{url}keep-guests/", {}),
            ("PUT", f"fixtures/{fixture}/live/", {"home_score": 1, "away_score": 0}),
            ("POST", "matches/", {"fixture": fixture}),
            ("DELETE", f"matches/{self.id_of(Match, status='playing')}/", None),
            ("POST", f"{url}withdrawals/", {"team": team, "policy": rng.choice(Policy.values)}),
            ("DELETE", f"withdrawals/{self.id_of(Withdrawal)}/", None),
            ("PATCH", url, {"teams": [pk for pk in teams if pk != team or len(teams) < 5]}),
            ("PATCH", url, {"teams": list(Team.objects.values_list("pk", flat=True))}),
            ("POST", "teams/", {"league": self.night.league, "name": f"Late {rng.randrange(2)}"}),
            ("POST", f"{url}import/", f"Home,Away,Score\n{rows}".encode()),
            ("DELETE", f"imports/{self.id_of(Import)}/", None),
            ("DELETE", f"{url}simulated/", None),
            ("POST", f"{url}playoffs/", {"size": rng.randint(2, 4)}),
            ("POST", f"{url}fixtures/", {"legs": rng.randint(1, 2)}),
            ("DELETE", f"phases/{phase}/fixtures/", None),
            ("PATCH", f"fixtures/{fixture}/", {"home": team}),
            ("DELETE", f"fixtures/{fixture}/", None),
            (
                "POST",
                f"{url}schedule/",
                {"start": "2027-01-08T19:00", "pitches": 2, "minutes_per_game": 9},
            ),
            ("POST", f"{url}next/", {"name": "Next"}),
            ("PATCH", url, {"closed": False}),
            ("POST", f"fixtures/{fixture}/postpone/", rng.choice([{}, {"to": "2027-05-07T19:00"}])),
            ("POST", f"{url}sign-ups/", {"name": "Walk-in"}),
            ("PATCH", f"phases/{phase}/", {"groups": [{"name": "North"}, {"name": "South"}]}),
            ("PATCH", f"phases/{phase}/", {"lots": rng.sample(teams, len(teams))}),
            ("PAGE", f"/phases/{phase}/draw/again/", None),
            ("PAGE", f"/phases/{phase}/vacant-places/", None),
            ("PAGE", f"/phases/{phase}/draw/", None),
            *[("PAGE", undo, None) for undo in self.undo_paths[-3:]],
            ("DELETE", f"teams/{team}/" if len(teams) > 4 else "teams/0/", None),
            ("POST", f"trash/{self.id_of(TrashItem)}/restore/", {}),
            ("PAGE", f"/{url}teams/{team}/remove/", None),
            ("POST", f"players/{self.id_of(Player)}/transfer/", {"team": team, "number": 9}),
            ("POST", f"players/{self.id_of(Player, number=9)}/transfer/", transfer),
            ("PATCH", f"{url}schedule/", {"skip": rng.sample(["2027-01-08", "2027-01-15"], 1)}),
            ("POST", f"fixtures/{fixture}/proposals/", offer, self.managers.get(team, self.api)),
            ("POST", f"fixtures/{fixture}/proposals/", offer),
            ("POST", f"proposals/{self.id_of(Proposal)}/accept/", {}),
            ("POST", f"leagues/{self.night.league}/squads/", b"Team,No,Name\nA,9,Nine"),
            ("PATCH", f"phases/{self.id_of(Phase, format='open')}/", {"ended": rng.random() < 0.5}),
        ]

    def step(self):
        """Sends one request, and gives its method, its path and its status."""
        requests = self.playing() if self.rng.random() < 0.5 else self.meddling()
        if Season.objects.get(pk=self.night.id).closed and self.rng.random() < 0.3:
            requests = [("PATCH", self.night.url, {"closed": False})]
        method, path, body, *sender = self.rng.choice(requests)
        if method == "PAGE":
            return "POST", path, self.press(path)
        assert self.reader.request(method, path, body).status_code == 403
        api = sender[0] if sender else self.api
        return method, path, api.request(method, path, body).status_code

    def press(self, path):
        """A button of the organizer's desk, as the status that the API would give."""
        browser = self.browser
        status = agreeing(browser, browser.post(path)).status_code
        desk = browser.get(f"/{self.night.url}manage/")
        assert desk.context["step"].actions
        if status != 302:
            return status
        done = [told for told in desk.context["messages"] if told.level_tag == "success"]
        self.undo_paths += [told.extra_tags for told in done if told.extra_tags]
        return 200 if done else 409

    def read_the_reports(self):
        game = self.any_of(stored_seasons()[self.night.id].fixtures)
        self.api.get(f"{self.night.url}report/")
        if game:
            self.api.get(f"fixtures/{game.id}/report/")
            self.api.get(f"{self.night.url}report/?round={game.round}")

    def answers(self):
        parts = ("", "phases/", "problems/", "scorers/", "adjustments/", "withdrawals/", "claims/")
        paths = ["teams/", "players/", *(self.night.url + part for part in parts)]
        paths += [
            f"{url}{part}/" for url in self.night.phase_urls() for part in ("standings", "bracket")
        ]
        fixtures = [fixture | {"updated_at": None} for fixture in self.api.all("fixtures/")]
        return fixtures, [self.api.request("GET", path).json() for path in paths]

    def delete_and_restore(self):
        night, before = self.night, self.answers()
        paths = [
            f"teams/{self.id_of(Team)}/",
            f"{night.url}?confirm=Season",
            f"leagues/{night.league}/?confirm=League",
        ]
        if self.api.request("DELETE", path := self.rng.choice(paths)).status_code == 204:
            self.api.post(f"trash/{TrashItem.objects.latest('pk').pk}/restore/", expect=200)
        assert self.answers() == before, path


def stored_seasons():
    return read_seasons(list(Season.objects.select_related("league")))


def games_that_people_played():
    engines = Revision.objects.exclude(engine_version="").filter(number=F("fixture__revision"))
    games = [game for state in stored_seasons().values() for game in state.fixtures]
    played = {game.id for game in games if game.was_played and not game.has_open_match}
    return played - set(engines.values_list("fixture", flat=True))


def tables_that_have_fed(season):
    return {
        pk: [(row.team.id, row.position, row.points) for row in loaded.state.table()]
        for pk, loaded in load_season(Season.objects.get(pk=season)).phases.items()
        if loaded.has_fed and loaded.is_finished
    }


def check_champion(night):
    season = night.api.get(night.url)
    if night.honours()["champion"]:
        left = Fixture.objects.filter(phase=season["deciding_phase"], status="scheduled")
        assert not left.exclude(title="Third place").exists()


def check_records_ignore_the_order_of_entry(rng):
    games = counted_games(Season.objects.all())
    seasons = [season.pk for season in Season.objects.in_order_of_play()]
    spans = undated_rounds(Season.objects.all())
    ids = rng.sample(range(len(games)), len(games))
    entered_otherwise = sorted(
        game._replace(fixture=pk) for game, pk in zip(games, ids, strict=True)
    )
    assert [game[1:] for game in in_order_of_play(entered_otherwise, seasons, spans)] == [
        game[1:] for game in games
    ]


def check_tables(night, url, phase, fixtures):
    figures = Counter()
    for game in (f for f in fixtures if f["status"] == "played"):
        for us, them in (("home", "away"), ("away", "home")):
            figures[game[us], "played"] += 1
            figures[game[us], "goals_for"] += game[f"{us}_score"]
            figures[game[us], "goals_against"] += game[f"{them}_score"]
            figures[game[us], "points"] += {us: 3, "draw": 1}.get(game["outcome"], 0)
    for group in night.api.get(f"{url}standings/")["groups"]:
        figure = "rating" if phase["rank_by"] == "elo" else "points"
        ranked = [(not row["inactive"], row[figure]) for row in group["rows"]]
        assert ranked == sorted(ranked, reverse=True)
        for row in group["rows"]:
            figures[row["team"]["id"], "points"] += 3 * row["byes"] + row["adjustment"]
            for key in ("played", "goals_for", "goals_against", "points"):
                assert row[key] == figures[row["team"]["id"], key]


def naive_winner(night, legs, phase):
    away_goals = phase["away_goals"]
    if phase["best_of"] > 1:
        wins = Counter(leg.get(leg["outcome"]) for leg in legs if leg["outcome"])
        return next((team for team in wins if wins[team] > phase["best_of"] / 2), None)
    if (
        not legs
        or any(leg["outcome"] is None for leg in legs)
        or legs[-1]["outcome"] == "both_lost"
    ):
        return None
    last = night.api.get(f"fixtures/{legs[-1]['id']}/result/")

    def standing(side):
        team = legs[-1][side]
        goals = sum(leg[f"{s}_score"] for leg in legs for s in ("home", "away") if leg[s] == team)
        away = 0
        if away_goals and len(legs) > 1:
            away = sum(leg["away_score"] for leg in legs if leg["away"] == team)
        return (
            last["kind"] == "walkover" and last["outcome"] == side,
            goals,
            away,
            (last["shootout"] or {}).get(side, 0),
            phase["level_tie"] == "better_seed" and side == "home",
        )

    assert standing("home") != standing("away")
    return legs[-1][max(("home", "away"), key=standing)]


def check_bracket(night, url, phase, fixtures):
    by_id, bracket = {f["id"]: f for f in fixtures}, night.api.get(f"{url}bracket/")
    losses, lives = Counter(), 2 if phase["format"] == "double_elimination" else 1
    for tie in (
        tie for r in sorted(bracket["rounds"], key=lambda r: r["round"]) for tie in r["ties"]
    ):
        teams, legs = (
            {tie[s]["id"] for s in ("home", "away") if tie[s]},
            [by_id.pop(pk) for pk in tie["fixtures"]],
        )
        assert bool(legs) == (len(teams) == 2)
        assert all({leg["home"], leg["away"]} == teams for leg in legs)
        assert all(losses[team] < lives + tie["third_place"] for team in teams)
        winner = naive_winner(night, legs, phase)
        if len(teams) == 1 and tie["decided_by"]:  # Nobody came to the tie before it.
            (winner,) = teams
        assert (tie["winner"] or {}).get("id") == winner
        if tie["decided_by"]:
            for loser in teams - {winner}:
                losses[loser] += 1 if winner else lives
    alive = [seed for seed in bracket["seeds"] if losses[seed["id"]] < lives]
    assert by_id == {}
    assert bracket["champion"] == (alive[0] if len(alive) == 1 else None)


# The requests that are meant to take a played game away, or to change a table that is over.
REMOVES_A_GAME = re.compile(
    r"DELETE (fixtures/\d+/result|imports)/|POST .*/(move|reject|accept|withdraw)/"
)
CORRECTS = re.compile(
    r"\w+ (fixtures|imports|claims)/|\w+ seasons/\d+/(import|simulated|fixtures)/"
)


def check_the_kept_value_is_stored_and_settled():
    for pk, stored in stored_seasons().items():
        assert kept_season(pk, stored.version) in (None, stored)
        assert advance(stored) == stored


def check_phases(night):
    fixtures = night.fixtures()
    for phase in night.api.all(f"{night.url}phases/"):
        url = f"phases/{phase['id']}/"
        of_phase = [fixture for fixture in fixtures if fixture["phase"] == phase["id"]]
        if phase["groups"]:
            check_tables(night, url, phase, of_phase)
        else:
            check_bracket(night, url, phase, of_phase)


def runs():
    """A shape, a seed and a number of steps. An odd seed has an odd number of teams."""
    slow, stress, database = pytest.mark.slow, pytest.mark.stress, pytest.mark.database
    yield pytest.param("groups and two legs", 2, 30)
    for shape in SHAPES:
        yield pytest.param(shape, 0, 60, marks=stress)
        if shape in ALSO_ON_POSTGRESQL:
            yield pytest.param(shape, 1, 60, marks=[slow, database])
        else:
            yield pytest.param(shape, 1, 60, marks=slow)
        for seed in range(1, 1 + int(os.environ.get("STATEFUL_SEEDS", 2))):
            yield pytest.param(shape, seed, 120, marks=[stress, database])


@pytest.mark.parametrize(("shape", "seed", "steps"), list(runs()))
def test_whatever_is_done_the_season_stays_true(organizer, shape, seed, steps):
    club = Club(organizer, shape, seed)
    night, stored, changes = club.night, everything(), 0
    played, fed = games_that_people_played(), tables_that_have_fed(night.id)
    for _ in range(steps):
        if club.rng.random() < 0.08:
            club.delete_and_restore()
            stored = everything()
        had_a_champion = load_season(Season.objects.get(pk=night.id)).champion
        method, path, status = club.step()
        request = f"{method} {path}"
        print(request, status)  # So that a failure shows the way to it.
        assert status < 500, request
        stored_before, stored = stored, everything()
        if stored == stored_before:
            continue
        assert status < 400, f"{request} was refused, and changed something."
        assert not (had_a_champion and "sign-ups" in path), f"{request} came after the title."
        changes += 1
        check_the_kept_value_is_stored_and_settled()
        played_before, played = played, games_that_people_played()
        if not REMOVES_A_GAME.match(request):
            assert played_before <= played, f"{request} lost a game."
        fed_before, fed = fed, tables_that_have_fed(night.id)
        if not CORRECTS.match(request):
            for phase in fed.keys() & fed_before.keys():
                assert fed[phase] == fed_before[phase], f"{request} changed a finished table."
        check_champion(night)
        unplayed = {game["id"] for game in night.fixtures("status=scheduled")}
        assert {game["fixture"] for game in organizer.all(f"{night.url}live/")} <= unplayed
        check_records_ignore_the_order_of_entry(club.rng)
        check_phases(night)
        if changes % 3 == 0:
            club.read_the_reports()
    assert changes >= steps / 10
    for path in (
        "problems/",
        "schedule/",
        "workbook.xlsx",
        "calendar.ics",
        "scorers/",
        "standings/people/",
        "odds/?runs=3",
    ):
        assert organizer.request("GET", night.url + path).status_code == 200
    check_moves_whole(organizer, night.league, most=8)
