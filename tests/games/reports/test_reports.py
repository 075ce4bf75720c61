"""Previews, reports and reviews."""

import json
import re
from io import BytesIO
from random import Random

import pytest
from django.test import Client
from markdown_it import MarkdownIt
from PIL import Image

from accounts.actor import OPERATOR
from exchange.webhooks import outbox
from exchange.webhooks.messages import message_for
from exchange.webhooks.models import Webhook
from games.reports.rules import Article, Part
from games.results.api.examples import SOCCER_DEAL
from games.results.services.results import save_or_dispute
from games.results.services.submissions import Submission
from league.models import Fixture
from league.phases.presets import PRESETS
from league.writes import league_write
from tests.games.results.test_claims import managers_of
from tests.helpers import Api, error, score, slow, slow_except
from tests.nights import Night

NAMES = [
    *("**Bold** _x_", "[b]Hawks[/b]", "<b>U</b> & Co", "1. FC", "- minus", "# One | `two`"),
    *("[x](http://a.test)", "@everyone", "~~no~~ \\", "www.a.test", "&amp;", "{0}"),
]


def of_game(night, fixture, api=None):
    return (api or night.api).get(f"fixtures/{fixture}/report/")["text"]


def play(night, *games):
    """Games written as "A 2-1 B", whichever team is at home."""
    for game in games:
        first, goals, second = game.split()
        ours, theirs = map(int, goals.split("-"))
        fixture = between(night, first, second)
        sent = score(ours, theirs) if fixture["home_name"] == first else score(theirs, ours)
        night.api.post(f"fixtures/{fixture['id']}/result/", sent)


def of_season(night, query=""):
    return night.api.get(f"{night.url}report/?{query}")["text"]


def cup(organizer, teams, *results, **options):
    """A knockout, with these results for its first games."""
    night = Night(organizer, teams, preset="none", generate=False)
    organizer.post(f"{night.add_phase('knockout', **options)}fixtures/")
    for result in results:
        organizer.post(f"fixtures/{night.fixtures('status=scheduled')[0]['id']}/result/", result)
    return night


def between(night, *names):
    due = night.fixtures("status=scheduled")
    return next(game for game in due if {game["home_name"], game["away_name"]} == set(names))


@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_text_in_every_format(name):
    article = Article(name, [Part([name]), Part([name], name)])
    html = MarkdownIt("commonmark").enable(["strikethrough", "table"]).render(article.markdown)
    assert set(re.findall(r"<(\w+)", html)) == {"p", "strong", "ul", "li"}
    assert html.count(name.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")) == 4
    assert re.findall(r"\[.*?\]", article.bbcode) == "[b] [/b] [b] [/b] [list] [*] [/list]".split()
    assert article.text.count(name) == 4


def test_a_first_preview_has_nothing_to_tell_but_the_round(night):
    game = night.fixtures()[0]
    assert of_game(night, game["id"]) == "Preview: A v D\n\nSeason, Round 1."


def test_a_preview_has_form_meetings_and_stakes(organizer):
    night = Night(organizer, "ABC")
    play(night, "A 2-0 B", "A 1-0 C", "B 1-1 C", "B 0-3 C")
    text = of_game(night, between(night, "A", "C")["id"])
    assert "A W W" in text
    assert "C D L W" in text
    assert re.search("Their only meeting ended (A 1–0 C|C 0–1 A)", text)
    assert "With a win, A will take the title." in text
    assert "With a win, C will go top." in text


def test_a_stake_that_depends_on_the_margin_is_not_told(organizer):
    night = Night(organizer, "ABC", legs=1)
    play(night, "A 9-0 B", "C 1-0 A")
    text = of_game(night, between(night, "B", "C")["id"])
    assert "C will take the title" in text
    assert "B will" not in text


def test_a_cup_tie_says_what_its_winner_gets(organizer):
    night = Night(organizer, preset="cup")
    assert "The winner will go through." in of_game(night, night.fixtures()[0]["id"])
    play(night, "A 1-0 D", "B 1-0 C")
    final = between(night, "A", "B")["id"]
    assert "The winner will take the title." in of_game(night, final)
    organizer.post(f"fixtures/{final}/result/", score(1, 1, shootout={"home": 3, "away": 4}))
    assert "drew 1–1, and B won the shoot-out 4–3. With it, B took the title." in of_game(
        night, final
    )


def test_a_guest_of_one_season_is_told_of_no_other(night):
    play(night, "A 7-0 B")
    following = night.api.post(f"{night.url}next/", name="Two")["id"]
    night.api.post(f"seasons/{following}/fixtures/")
    games = night.api.all(f"fixtures/?season={following}")
    game = next(g for g in games if {g["home_name"], g["away_name"]} == {"A", "B"})["id"]
    guest = Api(night.api.post(f"seasons/{following}/links/")["token"])
    assert "only meeting" in of_game(night, game)
    assert "meeting" not in of_game(night, game, guest)
    night.api.post(f"fixtures/{game}/result/", score(1, 1))
    second = next(g for g in games[::-1] if {g["home_name"], g["away_name"]} == {"A", "B"})["id"]
    assert "Their only meeting this season ended" in of_game(night, second, guest)


def test_a_report_tells_the_cards_only_if_it_has_them(night):
    first, second, third, *_ = (game["id"] for game in night.fixtures())
    night.api.post(f"fixtures/{first}/result/", score(2, 1))
    hands = {"home_hand": "3 4 5 5 5 7 9 J Q K JK", "away_hand": "A A 2 6 7 8 8 10 10 Q K"}
    night.api.post(f"fixtures/{second}/result/", {"kind": "soccer_table", **hands})
    dealt = night.api.post(f"fixtures/{third}/result/", SOCCER_DEAL)
    assert not re.search("deal|scored|goals of", of_game(night, first))
    assert "made 4 goals of 3 4 5 5 5." in of_game(night, second)
    assert "The deal" not in of_game(night, second)
    assert f"{dealt['home']['half_time']}–{dealt['away']['half_time']}" in of_game(night, third)


@pytest.mark.parametrize(
    ("winner", "told"), [("away", "D got a walkover against A."), ("neither", "so both lost.")]
)
def test_a_walkover_is_told_as_one(night, winner, told):
    night.api.post(night.result_url("A", "D"), kind="walkover", winner=winner)
    assert told in of_game(night, night.fixture("A", "D"))


@pytest.mark.parametrize(
    ("first", "second", "options", "told"),
    [
        (score(5, 0), {"kind": "walkover", "winner": "home"}, {}, "by a walkover."),
        (score(2, 1), score(1, 0), {"away_goals": True}, "on away goals, at 2–2 on aggregate."),
        (score(1, 0), score(1, 0), {"level_tie": "better_seed"}, "as the better seed, at 1–1"),
    ],
)
def test_a_tie_says_what_decided_it(organizer, first, second, options, told):
    night = cup(organizer, "AB", first, second, final_legs=2, **options)
    assert f"A won the tie against B {told}" in of_game(night, night.fixtures()[1]["id"])
    assert f"A won the tie against B {told}" in of_season(night, "round=2")


def test_a_preview_tells_all_of_an_earlier_result(organizer):
    night = cup(organizer, "AB", {"kind": "walkover", "winner": "home"}, final_legs=2)
    assert "first leg ended B 3–0 A (walkover)." in of_game(night, night.fixtures()[1]["id"])
    night = cup(organizer, "AB", score(1, 1, shootout={"home": 3, "away": 4}), best_of=3)
    assert "ended A 1–1 B (3–4 in the shoot-out)." in of_game(night, night.fixtures()[1]["id"])


def test_a_leader_is_not_said_to_go_top(night):
    play(night, "A 5-0 D", "B 1-0 C")
    assert "go top" not in of_game(night, between(night, "A", "C")["id"])


def test_a_safety_is_not_told_as_the_winners_drive(organizer):
    log = "go 9S KC go 2H 7C go KD 8C JC go 8D 3H go 5C go AC 7D go 3D 10S go 2D 10H go JK AD"
    rules = {"drives_per_quarter": 1}
    night = Night(organizer, "AB", game="gridiron", house_rules=rules)
    organizer.post(night.result_url("A", "B"), kind="gridiron_log", log=log, house_rules=rules)
    told = "B went ahead for good in quarter 4, on a drive by A."
    assert told in of_game(night, night.fixture("A", "B"))


def test_a_closed_season_promises_no_game(night):
    play(night, "A 5-0 D")
    night.api.patch(night.url, closed=True)
    assert "closed with no result" in of_game(night, between(night, "B", "C")["id"])
    assert "Not played" in of_season(night, "round=1")
    assert "in review" in of_season(night)


def test_a_claim_is_told_as_one(night):
    play(night, "A 1-0 D")
    played = Fixture.objects.get(pk=night.fixture("A", "D"))
    with league_write(OPERATOR, played.season) as write:
        save_or_dispute(write, played, sent=Submission(score(0, 1)), replacing=None)
    _, b, *_ = managers_of(night)
    b.post(f"fixtures/{between(night, 'B', 'C')['id']}/result/", score(1, 0), expect=202)
    assert "A 1–0 D (disputed)" in of_season(night)
    assert "Results that do not count yet" in of_season(night, "round=1")
    assert "To be played" not in of_season(night, "round=1")


def test_the_final_of_a_plate_does_not_bring_the_title(organizer):
    night = Night(organizer, legs=1)
    night.finish_in_order()
    plate = night.add_phase("knockout", name="Plate", entrants=[{"position": 3}, {"position": 4}])
    organizer.post(f"{plate}fixtures/")
    assert "A took the title. Top of League: A" in of_season(night)
    play(night, "D 1-0 C")
    assert of_season(night, "round=4") == "League, Season: Plate, Final\n\nResults\nC 0–1 D"
    assert "A took the title." in of_season(night, "round=3")
    assert "Season, Plate, Final." in of_game(night, night.fixtures()[-1]["id"])
    assert "finished 4th in League beat" in of_season(night)


def test_the_game_for_third_place_is_not_a_final(organizer):
    night = cup(organizer, "ABCD", *[score(2, 1)] * 4, third_place=True)
    assert "Results\nA 2–1 B\nThird place: C 2–1 D" in of_season(night, "round=2")


def test_level_games_share_the_award(organizer):
    night = Night(organizer, "ABCDEFGH", legs=1)
    for game, result in zip(
        night.fixtures(), [score(1, 0), score(1, 0), score(5, 0)], strict=False
    ):
        organizer.post(f"fixtures/{game['id']}/result/", result)
    told = "The games of the round so far were . 1–0 . and . 1–0 ."
    assert re.search(told, of_season(night, "round=1"))


def test_a_review_owns_up_to_walkovers_and_withdrawals(organizer):
    night = Night(organizer, "ABC")
    play(night, "A 1-0 B", "A 1-0 C", "B 1-0 C", "A 1-0 B")
    organizer.post(f"{night.url}withdrawals/", team=night.ids["A"], policy="walkover")
    play(night, "C 1-0 B")
    text = of_season(night)
    assert "5 games brought 5 goals. That leaves out 1 walkover." in text
    assert "1st A (withdrawn): 9 points" in text
    assert "Most improved: C, from 0 wins in their first 2 games to 2 in their last 2" in text


def test_a_round_is_told_as_it_stood_then(night):
    play(night, "A 1-0 D", "B 9-0 C", "A 5-4 C", "B 0-7 D")
    report = night.api.get(f"{night.url}report/?round=2")
    assert report["title"] == "League, Season: Round 2"
    assert re.search("game of the round was (A 5–4 C|C 4–5 A)", report["text"])
    assert "A climbed from 2nd to 1st." in report["text"]
    play(night, "A 0-1 B")
    assert night.api.get(f"{night.url}report/?round=2") == report
    assert error(night.api.get(f"{night.url}report/?round=99", expect=400))["attr"] == "round"


def test_a_review_has_the_awards_that_the_results_give(organizer):
    night = Night(organizer, "ABC")
    assert organizer.get(f"{night.url}report/")["title"].endswith("so far")
    play(night, "A 1-0 B", "A 1-0 C", "B 1-0 C", "A 1-0 B", "C 3-2 A", "B 1-0 C")
    text = organizer.get(f"{night.url}report/")["text"]
    assert "Champion: A\n" in text
    assert "Best defence: B, with 0.50 goals allowed a game" in text
    assert re.search("Biggest upset: (C 3–2 A|A 2–3 C), where the team that finished 3rd", text)
    assert "Most improved: C, from 0 wins in their first 2 games to 1 in their last 2" in text
    assert not re.search("Top scorer|Luckiest", text)


@pytest.mark.parametrize("game", ["soccer", slow("gridiron")])
@pytest.mark.parametrize("preset", slow_except(sorted(PRESETS.keys() - {"ladder", "none"}), "cup"))
def test_every_format_has_every_report_and_keeps_its_promises(organizer, game, preset):
    night, rng = Night(organizer, "ABCDEFG", game=game, preset=preset, legs=1), Random(preset)
    champions = set()
    for number in range(1, 20):
        for fixture in night.fixtures(f"status=scheduled&round={number}"):
            text = of_game(night, fixture["id"])
            result = organizer.post(f"fixtures/{fixture['id']}/simulate/", seed=rng.randrange(999))
            winner = fixture.get(f"{result['outcome']}_name")
            if winner and re.search(f"({winner}|The winner) will take the title", text):
                champions.add(winner)
            assert "None" not in text + of_game(night, fixture["id"])
        if number == 2:
            organizer.post(f"{night.url}withdrawals/", team=night.ids["G"], policy="walkover")
        organizer.request("POST", f"{night.url}fixtures/")
        for phase in night.phase_urls()[1:]:
            organizer.request("POST", f"{phase}fixtures/")
    for number in {fixture["round"] for fixture in night.fixtures()}:
        assert "Results" in organizer.get(f"{night.url}report/?round={number}")["text"]
    review = organizer.get(f"{night.url}report/")["text"]
    assert all(f"Champion: {name}" in review for name in champions)
    assert ("Luckiest deal" in review) == (game == "soccer")


def test_a_chat_that_asks_for_rounds_gets_each_ones_report(night):
    body = {
        "url": "https://chat.example.org/hook",
        "format": "discord",
        "types": ["round.finished"],
    }
    hook = night.api.post(f"leagues/{night.league}/webhooks/", body)["id"]
    play(night, "A 1-0 D", "B 9-0 C")
    assert outbox.take_next(hook).text == night.api.get(f"{night.url}report/?round=1")["text"]


def test_discord_makes_no_list_or_emoji_of_a_name():
    message = message_for(Webhook(format="discord"), None, "Results\n1. FC 1–0 :cat:\n+ 2–0 B")
    assert json.loads(message.body)["content"] == "Results\n1\\. FC 1–0 \\:cat:\n\\+ 2–0 B"


def test_only_a_public_season_unfurls_with_its_table(night, nobody):
    assert nobody.request("GET", f"{night.url}standings.png").status_code == 404
    night.api.patch(f"leagues/{night.league}/", visibility="public")

    def picture():
        page = Client().get(f"/{night.url}").text
        address = re.search(r'og:image"\s+content="\s*(.*?)\s*"', page, re.DOTALL)[1]
        return address, Client().get(address).content

    before = picture()
    assert Image.open(BytesIO(before[1])).size == (1200, 630)
    play(night, "D 1-0 A")
    assert all(old != new for old, new in zip(before, picture(), strict=True))
