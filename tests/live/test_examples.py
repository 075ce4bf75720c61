"""Every example of a body in the schema is taken by the demo."""

import json
import re
from collections import Counter

from tests.helpers import PASSWORD
from tests.live.leagues import Season, answer
from tests.schema import schema

# The id of that season in the demo.
LADDER = 5
# The schedule and the simulation change what the others need, and the next season closes this one.

LAST = ("transfer/", "withdrawals/", "schedule/", "playoffs/", "seasons/{id}/simulate/", "next/")


def examples():
    for path, methods in schema()["paths"].items():
        for method, operation in methods.items():
            body = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
            for example in body.get("examples", {}).values():
                yield method.upper(), path.removeprefix("/api/v1/"), example["value"]


def place_in_order(example):
    method, path, _ = example
    return next((n for n, end in enumerate(LAST) if path.endswith(end)), -1), method != "POST"


class Demo:
    """Fills in what a reader would: the id in the path, and each “…”."""

    def __init__(self, api):
        self.api = api

    def first(self, path):
        return answer(self.api.get(path))["results"][0]["id"]

    def id_for(self, method, path, body):
        season = 1
        if "gridiron" in str(body) and path.startswith("fixtures/"):
            # The demo's replay has house rules of its own.
            usual = Season(self.api, 2, "gridiron")
            usual.post("simulate/", seed=1, through_round=1)
            season = usual.id
        if path.endswith("transfer/"):
            wearer = answer(self.api.get(f"teams/{body['team']}/squad/"))[body["number"] - 1]
            self.api.patch(f"players/{wearer['id']}/", json={"number": None})
        if path.endswith("/playoffs/"):
            # The demo's season has a cup already, so this needs one of its own.
            season = Season(self.api, 4, legs=1)
            season.post("simulate/", seed=1)
            return season.id
        if path.endswith("conference-playoffs/"):
            for phase in answer(self.api.get("seasons/2/phases/"))["results"][:0:-1]:
                self.api.delete(f"phases/{phase['id']}/")
            return 2
        if path.endswith(("sign-ups/", "picks/")):
            return LADDER
        if path.endswith("{id}/games/"):
            return self.first(f"seasons/{LADDER}/phases/")
        if path.startswith("trash/"):
            self.api.delete(f"leagues/{Season(self.api, 2).league}/")
            return self.first("trash/")
        if path.endswith("move/"):
            self.api.delete(f"fixtures/{body['fixture']}/result/")
        if path.startswith("fixtures/{id}/"):
            is_played = path.endswith("move/") or (method == "PUT" and "result" in path)
            return self.first(
                f"fixtures/?season={season}&status={'played' if is_played else 'scheduled'}"
            )
        if path == "people/{id}/":
            return answer(self.api.post("leagues/1/people/", json={"name": "Una"}))["id"]
        if path == "teams/{id}/":
            return answer(self.api.get("teams/?league=1"))["results"][-1]["id"]
        return 1

    def send(self, method, path, body):
        if path == "auth/accept/":
            made = answer(self.api.post("leagues/1/invitations/", json={"role": "viewer"}))
            body = body | {"token": made["token"], "username": "newcomer"}
        body = json.loads(json.dumps(body, ensure_ascii=False).replace("…", PASSWORD))
        game = "gridiron" if "gridiron" in str(body) else "soccer"
        url = path.format(id=self.id_for(method, path, body), team=1, game=game)
        if path.endswith(("picks/", "auth/join/")):
            picker = {"role": "viewer", "picks_team": True}
            token = answer(self.api.post(f"seasons/{LADDER}/links/", json=picker))["token"]
            for person in answer(self.api.get("leagues/1/people/"))["results"]:
                self.api.patch(f"people/{person['id']}/", json={"teams": []})
        elif path.endswith(("/account/", "/guests/")):
            guest = answer(self.api.post("leagues/1/people/", json={"name": "Tom"}))
            token, url = guest["token"], path.format(id=guest["id"])
        if path == "auth/me/guests/":
            return self.api.post(url, json={"token": token})
        request = self.api.build_request(method, url, json=body)
        if path.endswith(("picks/", "auth/join/", "/account/")):
            request.headers["Authorization"] = f"Bearer {token}"
        elif path.startswith("auth/") and path != "auth/tokens/":
            del request.headers["Authorization"]
        return self.api.send(request)


def test_the_demo_takes_every_example(new_server):
    token = new_server.add_user("admin", "--admin")
    new_server.add_user("friend")
    with new_server.start("--demo"), new_server.client(token) as api:
        sent = [(e[:2], Demo(api).send(*e)) for e in sorted(examples(), key=place_in_order)]
    assert len(sent) > 50
    refused = [f"{route}: {got.text}" for route, got in sent if not got.is_success]
    assert not refused, "\n".join(refused)


def test_every_operation_has_a_summary_and_every_time_an_offset():
    operations = [op for methods in schema()["paths"].values() for op in methods.values()]
    assert [op["operationId"] for op in operations if not op.get("summary")] == []
    assert re.findall(r"\d{4}-\d\d-\d\dT\d\d:\d\d(?!:\d\d(?:Z|[+-]))", str(list(examples()))) == []


def test_no_base_class_describes_the_schemas_components():
    components = schema()["components"]["schemas"].values()
    described = Counter(filter(None, (each.get("description") for each in components)))
    assert [text for text, count in described.items() if count > 10] == []
