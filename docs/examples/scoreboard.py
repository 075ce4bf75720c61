"""Prints a league's scores and results as they happen.

python scoreboard.py http://127.0.0.1:8000 LEAGUE_ID, with any token in TOKEN.
"""

import json
import os
import sys
import time
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

server, league = sys.argv[1:]
api = f"{server}/api/v1/"
headers = {"Authorization": f"Bearer {os.environ['TOKEN']}"} if "TOKEN" in os.environ else {}


def events():
    """Each event's name and data. It goes on from where it was if the connection breaks."""
    resume = {}
    while True:
        request = Request(f"{api}leagues/{league}/stream/", headers=headers | resume)
        fields = {}
        try:
            with urlopen(request, timeout=40) as stream:
                print("Listening.", flush=True)
                for line in stream:
                    name, _, value = line.decode().rstrip("\n").partition(": ")
                    if name:
                        fields[name] = value
                        continue
                    if "id" in fields:
                        resume = {"Last-Event-ID": fields["id"]}
                    if "data" in fields:
                        yield fields.get("event", "feed"), json.loads(fields["data"])
                    fields = {}
        except (OSError, HTTPException) as error:
            if isinstance(error, HTTPError) and error.code in (401, 403, 404):
                sys.exit(f"The stream is closed to us: {error}")
        time.sleep(2)


def read(path):
    with urlopen(Request(api + path, headers=headers), timeout=30) as answer:
        return json.load(answer)


def names_in(game):
    if game["fixture"] is None:  # A game of open play has none until it is saved.
        return [read(f"teams/{game[side]}/")["name"] for side in ("home", "away")]
    fixture = read(f"fixtures/{game['fixture']}/")
    return fixture["home_name"], fixture["away_name"]


for name, data in events():
    if name == "score":
        home, away = names_in(data)
        print(f"Live: {home} {data['home_score']}-{data['away_score']} {away}", flush=True)
    elif name == "feed" and data["type"].startswith("result."):
        print(data["text"], flush=True)
