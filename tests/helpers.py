"""A client that checks each status."""

import json
from io import BytesIO

import pytest
from django.test import Client
from PIL import Image

from tests.error_codes import check_codes_are_listed

PASSWORD = "three-of-a-kind"
GRIDIRON_LOG = {
    "kind": "gridiron_log",
    "log": "go 9S 10D 3H two QC 5S 9H 4C 4D 6D KH 9C 2H 7S QD 3C 6S JH 4H",
    "house_rules": {"drives_per_quarter": 1},
}


class Api:
    """Each call asserts its status (`expect`) and gives the parsed body."""

    def __init__(self, token=None):
        self.token = token
        self.client = Client(headers={"Authorization": f"Bearer {token}"} if token else {})

    def request(self, method, path, body=None, content_type="application/json", headers=None):
        data = "" if body is None else body if isinstance(body, bytes) else json.dumps(body)
        answer = self.client.generic(method, f"/api/v1/{path}", data, content_type, headers=headers)
        if answer.status_code >= 400:
            check_codes_are_listed(method, answer)
        return answer

    def call(self, method, path, body, expect, headers=None):
        response = self.request(method, path, body, headers=headers)
        assert response.status_code == expect, response.content
        return response.json() if response.content else None

    def get(self, path, expect=200):
        return self.call("GET", path, None, expect)

    def post(self, path, body=None, /, expect=201, **fields):
        return self.call("POST", path, fields if body is None else body, expect)

    def put(self, path, body=None, /, expect=200, headers=None, **fields):
        return self.call("PUT", path, fields if body is None else body, expect, headers)

    def patch(self, path, body=None, /, expect=200, **fields):
        return self.call("PATCH", path, fields if body is None else body, expect)

    def delete(self, path, expect=204, headers=None):
        return self.call("DELETE", path, None, expect, headers)

    def all(self, path):
        return self.get(f"{path}{'&' if '?' in path else '?'}page_size=1000")["results"]


def slow(*values):
    """A case of `parametrize` that is left to CI."""
    return pytest.param(*values, marks=pytest.mark.slow)


def slow_except(cases, *quick):
    """Cases for `parametrize`, of which `make test` runs only those named."""
    assert all(case in cases for case in quick)
    return [case if case in quick else slow(case) for case in cases]


def error(body):
    """The only error in an answer."""
    (entry,) = body["errors"]
    return entry


def score(home, away, **more):
    return {"kind": "score", "home_score": home, "away_score": away, **more}


def image(size, format="PNG", mode="RGB"):
    file = BytesIO()
    Image.new(mode, size).save(file, format)
    return file.getvalue()
