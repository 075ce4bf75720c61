"""For every preset, an edit form changes what was edited and nothing else."""

import pytest

from games.results.api.examples import SOCCER_TABLE
from league.phases.presets import PRESETS
from tests.database import everything
from tests.nights import Night
from tests.web.pages import OpenForm, OpenPad

BOOKKEEPING = {
    "version",
    "last_event",
    "public_since",
    "names_changed_at",
    "edition",
    "edited_at",
}


def cells():
    return {
        (table, row["id"], column): value
        for table, rows in everything().items()
        for row in rows
        for column, value in row.items()
        if table != "league.event" and column not in BOOKKEEPING
    }


def changed_by(form, **typed):
    before = cells()
    form.save(**typed)
    after = cells()
    return {
        f"{key[0]}.{key[2]}"
        for key in before | after
        if before.get(key, ...) != after.get(key, ...)
    }


def edits(night):
    """Each page, a field on it with a new value, and the columns that this changes."""
    fixture, team = night.fixtures()[0], night.ids["F"]
    yield f"/leagues/{night.league}/settings/", {"name": "New"}, {"league.league.name"}
    if night.api.get(night.phase_urls()[0])["groups"]:
        yield f"/{night.url}rules/", {"points_win": 5}, {"league.season.points"}
        yield f"/{night.url}rules/", {"tiebreaker_1": "wins"}, {"league.season.tiebreakers"}
    yield f"/{night.url}rules/", {"may_pass": "on"}, {"league.season.house_rules"}
    yield f"/{night.url}sheets/{team}/edit/", {"owner": "New"}, {"league.team.owner"}
    yield f"/fixtures/{fixture['id']}/date/", {"pitch": 9}, {"league.fixture.pitch"}
    yield f"/fixtures/{fixture['id']}/score/?correct", None, None
    yield f"/{night.url}schedule/", None, None
    for url in night.phase_urls():
        yield f"/{url}edit/", {"name": "New"}, {"league.phase.name"}
        yield (
            f"/{url}edit/",
            {"neutral": [] if night.api.get(url)["neutral"] else "on"},
            {"league.phase.neutral"},
        )
        if night.api.get(url)["groups"]:
            yield f"/{url}edit/", {"points_draw": 2}, {"league.phase.points"}
            yield f"/{url}groups/", None, None

        else:
            yield f"/{url}seeds/", None, None


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
def test_a_form_changes_only_what_was_edited(browser, organizer, preset):
    night = Night(organizer, "ABCDEF", preset=preset, generate=False)
    if preset == "none":
        OpenForm(browser, f"/{night.url}phases/add/?format=round_robin").save()
    if preset == "ladder":
        organizer.post(f"{night.phase_urls()[0]}games/", home=night.ids["A"], away=night.ids["B"])
    else:
        organizer.post(f"{night.url}fixtures/", start="2027-01-08T19:00:30")
    organizer.post(f"fixtures/{night.fixtures()[0]['id']}/result/", SOCCER_TABLE)
    for page, typed, columns in edits(night):
        if preset == "swiss" and page.endswith("/schedule/"):
            continue  # Its next round waits for this one, and the form says so.
        assert changed_by(OpenForm(browser, page)) == set(), page
        if typed:
            assert changed_by(OpenForm(browser, page), **typed) == columns, (page, typed)


def test_how_many_go_on_is_shown_and_saved(browser, organizer):
    night = Night(organizer, "ABCDEFGH", preset="groups_and_knockout")
    form = OpenForm(browser, f"/{(cup := night.phase_urls()[1])}edit/")
    assert form.fields["top"] == ["2"]
    form.save(top=1)
    assert [entrant["position"] for entrant in organizer.get(cup)["entrants"]] == [1, 1]


def test_the_rules_page_changes_a_table_that_has_its_own(browser, night):
    night.api.patch(phase := night.phase_urls()[0], tiebreakers=["wins"])
    OpenForm(browser, f"/{night.url}rules/").save(tiebreaker_1="goals_for")
    assert night.api.get(phase)["tiebreakers"] == ["goals_for"]


def test_seeding_playoffs_asks_before_it_replaces_a_planned_knockout(browser, organizer):
    night = Night(organizer, "ABCDEF", preset="groups_and_knockout")
    before = cells()
    assert "Tick this" in OpenForm(browser, f"/{night.url}playoffs/").send(order="A\nB\nC\nD").text
    assert cells() == before


def test_a_typed_correction_asks_before_it_drops_the_cards(browser, night):
    night.api.post(url := night.result_url("A", "B"), SOCCER_TABLE)
    form = OpenForm(browser, f"/fixtures/{night.fixture('A', 'B')}/score/?correct")
    assert "Tick this" in form.send(home_score=1).text
    form.save(home_score=1, drop_cards="on")
    assert night.api.get(url)["kind"] == "score"


@pytest.mark.parametrize(
    ("home", "away", "doubt"),
    [
        ("A 2 3 4 5 6 7 8 9 10 J", "A 2 3 4 5 6 7 8 9 10 K", ""),
        ("A 2 3 4 5 6 7 8 9", "A 2 3 4 5 6 7 8 9 10", ""),
        ("A 2 3 4 5 6 7 8 J J J", "A 2 3 4 5 6 7 8 9 10 K", "A has 3 jacks"),
        ("A 2 3 4 5 6 K K", "A 2 3 4 5 6 Q Q Q K J", "A has 8 of 11"),
    ],
)
def test_the_keypad_asks_about_hands_that_the_rules_cannot_explain(
    browser, night, home, away, doubt
):

    taps = [
        f"{side}:{card}" for side, hand in (("home", home), ("away", away)) for card in hand.split()
    ]
    question = OpenPad(browser, night.fixture("A", "B")).check(" ".join(taps))["question"]
    assert (question.startswith(doubt), bool(question)) == (True, bool(doubt))


def test_the_lots_and_a_rounds_scores_change_nothing_if_nothing_is_typed(browser, night):
    phase, before = night.phase_urls()[0], cells()
    scores = browser.get(f"/{night.url}scores/", follow=True)
    assert "at least one game" in OpenForm(browser, scores).send().text
    assert "No teams share" in OpenForm(browser, f"/{phase}lots/").send().text
    assert cells() == before
