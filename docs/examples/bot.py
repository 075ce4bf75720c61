"""Records the results that people type into a chat, each as its writer's own claim.

python bot.py http://127.0.0.1:8000 LEAGUE_ID SEASON_ID, with an organizer bot's token in TOKEN.
It reads messages such as "U123 Rovers 2-1 City" from its input, where a real bot would take them
from its chat. U123 is the writer's id there, which is their `external_id` in the league.
"""

import json
import os
import re
import sys
from urllib.error import HTTPError
from urllib.request import Request, urlopen

server, league, season = sys.argv[1:]


def call(path, body=None, **headers):
    headers |= {
        "Authorization": f"Bearer {os.environ['TOKEN']}",
        "Content-Type": "application/json",
    }
    content = body and json.dumps(body).encode()
    with urlopen(Request(f"{server}/api/v1/{path}", content, headers), timeout=30) as answer:
        return answer.status, json.load(answer)


def reply_to(writer, home, home_score, away_score, away):
    _, people = call(f"leagues/{league}/people/?page_size=1000")
    _, fixtures = call(f"fixtures/?season={season}&status=scheduled&page_size=1000")
    person = next((one for one in people["results"] if one["external_id"] == writer), None)
    games = [f for f in fixtures["results"] if (f["home_name"], f["away_name"]) == (home, away)]
    if person is None or not games:
        return "I do not know you, or that game is not waiting for a result."
    result = {"kind": "score", "home_score": int(home_score), "away_score": int(away_score)}
    try:
        status, _ = call(
            f"fixtures/{games[0]['id']}/result/", result, **{"Acting-For": person["id"]}
        )
    except HTTPError as refusal:
        return json.load(refusal)["errors"][0]["detail"]
    return "Saved." if status == 201 else "Saved. It counts once your opponent agrees."


for line in sys.stdin:
    if message := re.fullmatch(r"(\S+) (.+) (\d+)-(\d+) (.+)", line.strip()):
        print(reply_to(*message.groups()), flush=True)
