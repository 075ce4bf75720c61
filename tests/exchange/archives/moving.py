"""Moves a league by its archive, and compares what the two leagues answer."""

import gzip
import json
import re

from league.models import Fixture, League, Phase, Season, Team
from players.models import Player

NAMES_AN_ID = re.compile(r"(id|league|season|phase|fixture|team|home|away|player|person|group)s?")
OF_A_LEAGUE = ("honours/", "records/", "elo/")
OF_A_SEASON = ("phases/", "scorers/", "stats/", "problems/", "schedule/", "claims/")


def lines_in(archive):
    return [json.loads(line) for line in gzip.decompress(archive).splitlines()]


def packed(lines):
    return gzip.compress("".join(json.dumps(line) + "\n" for line in lines).encode(), 1)


def archive_of(api, league):
    response = api.request("GET", f"leagues/{league}/archive/")
    assert response.status_code == 200, response.content
    return response.content


def load(api, archive, query="", expect=201):
    response = api.request("POST", f"archives/?{query}", archive, "application/octet-stream")
    assert response.status_code == expect, response.content
    return response.json()


def _ids_of(league):
    seasons = Season.objects.filter(league=league)
    rows = {
        "leagues": League.objects.filter(pk=league),
        "seasons": seasons,
        "teams": Team.objects.filter(league=league),
        "players": Player.objects.filter(team__league=league, team__is_deleted=False),
        "phases": Phase.objects.filter(season__in=seasons),
        "fixtures": Fixture.objects.filter(season__in=seasons),
    }
    return {name: sorted(own.values_list("pk", flat=True)) for name, own in rows.items()}


def _paths(ids, most):
    yield from (f"leagues/{ids['leagues'][0]}/{end}" for end in OF_A_LEAGUE)
    for season in ids["seasons"]:
        yield f"fixtures/?season={season}&page_size=1000"
        yield from (f"seasons/{season}/{end}" for end in ("", *OF_A_SEASON))
    for phase in ids["phases"]:
        yield from (f"phases/{phase}/{end}/" for end in ("standings", "bracket"))
    for team in ids["teams"][:most]:
        yield from (f"teams/{team}/{end}" for end in ("", "record/"))
    yield from (f"players/{player}/career/" for player in ids["players"][:most])
    for fixture in ids["fixtures"][:most]:
        yield from (f"fixtures/{fixture}/{end}/" for end in ("result", "history"))


def _assert_alike(old, new, where, pairs, key=""):
    """Numbers may differ only under an id's name, and then always in the same way."""
    if isinstance(old, dict):
        assert old.keys() == new.keys(), where
        for name in old.keys() - {"match"}:  # An unfinished one stays behind.
            _assert_alike(old[name], new[name], f"{where}.{name}", pairs, name)
    elif isinstance(old, list):
        assert len(old) == len(new), where
        for first, second in zip(old, new, strict=True):
            _assert_alike(first, second, where, pairs, key)
    elif isinstance(old, str) and "/api/" in old:
        assert re.sub(r"\d+", "", old) == re.sub(r"\d+", "", new), where
    elif old != new:
        is_an_id = isinstance(old, int) and isinstance(new, int) and new > old
        assert is_an_id, (where, old, new)
        assert (old, new) in pairs or not NAMES_AN_ID.fullmatch(key) or key in UNLISTED, where


# They also name rows whose ids are not compared: groups, claims and people.
UNLISTED = ("id", "group", "person")


def check_moves_whole(api, league, most=1000):
    """Gives the new league's id."""
    moved = load(api, archive_of(api, league))["id"]
    old, new = _ids_of(league), _ids_of(moved)
    pairs = {pair for name in old for pair in zip(old[name], new[name], strict=True)}
    for first, second in zip(_paths(old, most), _paths(new, most), strict=True):
        before, after = api.request("GET", first), api.request("GET", second)
        assert before.status_code == after.status_code < 500, first
        if first.endswith("problems/"):
            problems = [p for p in before.json()["results"] if p["code"] != "scorekeeper_link"]
            _assert_alike(problems, after.json()["results"], first, pairs)
        elif before.status_code == 200:
            _assert_alike(before.json(), after.json(), first, pairs)
    return moved
