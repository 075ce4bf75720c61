"""Keeps a copy of a league's fixtures in a JSON file, from the feed.

python mirror.py http://127.0.0.1:8000 LEAGUE_ID fixtures.json, with any token in TOKEN.
"""

import json
import os
import sys
import time
from pathlib import Path
from urllib.request import Request, urlopen


class Mirror:
    def __init__(self, server, league, token=None):
        self.api = f"{server}/api/v1/"
        self.league = league
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.fixtures = {}
        self.last = None

    def get(self, path):
        with urlopen(Request(self.api + path, headers=self.headers), timeout=30) as answer:
            return json.load(answer)

    def catch_up(self):
        while True:
            feed = self.get(f"leagues/{self.league}/events/?after={self.last or 0}")
            if self.last is None or feed["missed"]:
                self.read_everything(feed["latest"])
                continue
            self.read_again({pk for event in feed["events"] for pk in event["data"]["fixtures"]})
            self.last = feed["last"]
            if not feed["more"]:
                return

    def read_everything(self, latest):
        """Pages can shift under a write, so it stands only if the fixtures' count held."""
        found = {}
        page = {"next": True}
        number = 0
        while page["next"]:
            number += 1
            page = self.get(f"fixtures/?league={self.league}&page_size=1000&page={number}")
            found |= {fixture["id"]: fixture for fixture in page["results"]}
        if len(found) == page["count"]:
            self.fixtures, self.last = found, latest

    def read_again(self, changed):
        changed = sorted(changed)
        for start in range(0, len(changed), 500):
            ids = changed[start : start + 500]
            page = self.get(f"fixtures/?page_size=500&ids={','.join(map(str, ids))}")
            for pk in ids:  # One that does not come back has been deleted.
                self.fixtures.pop(pk, None)
            self.fixtures |= {fixture["id"]: fixture for fixture in page["results"]}


if __name__ == "__main__":
    server, league, file = sys.argv[1:]
    mirror = Mirror(server, league, os.environ.get("TOKEN"))
    draft = Path(f"{file}.new")
    while True:
        try:
            mirror.catch_up()
            draft.write_text(json.dumps(list(mirror.fixtures.values())))
            draft.replace(file)
        except OSError as error:  # The server is away. Nothing is lost, because `last` stands.
            print(error, file=sys.stderr)
        time.sleep(1)
