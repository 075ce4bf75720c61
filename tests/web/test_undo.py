"""Every change at the desk is previewed, stored and undone from one difference."""

import pytest

from league.models import Fixture, Season
from league.seasons.queries.loading import read_seasons
from league.state.difference import difference
from league.state.numbering import with_real_ids
from league.state.undo import edits_of
from tests.database import everything
from tests.helpers import PASSWORD, score, slow_except
from tests.nights import Night
from tests.web.pages import OpenForm, agreeing, press
from web.desk import changes as desk_changes

FRIDAYS = {"start": "2027-01-08T19:00", "pitches": 2, "minutes_per_game": 30, "slots_per_day": 1}


def stored_season(night):
    return read_seasons([Season.objects.get(pk=night.id)])[night.id]


def answers(night):
    """All but a game's counters, which only ever rise."""
    parts = ("", "phases/", "problems/", "scorers/", "adjustments/", "withdrawals/", "odds/?runs=3")
    paths = ["teams/", f"leagues/{night.league}/honours/", *(night.url + part for part in parts)]
    paths += [f"{url}{part}/" for url in night.phase_urls() for part in ("standings", "bracket")]
    counters = dict.fromkeys(("updated_at", "revision", "recorded_at"))
    games = [game | counters for game in night.fixtures()]
    results = [result | counters for result in night.api.all(f"{night.url}results/")]
    return games, results, [night.api.request("GET", path).json() for path in paths]


def told(browser, response):
    return list(browser.get(response.url).context["messages"])[-1]


def undo(browser, message):
    return told(browser, agreeing(browser, browser.post(message.extra_tags)))


def phase_page(night, index, page):
    return f"/{night.phase_urls()[index]}{page}/"


def league(organizer):
    night = Night(organizer, "ABCDE", legs=1)
    organizer.post(f"{night.url}schedule/", **FRIDAYS, expect=200)
    return night


def league_under_way(organizer):
    night = league(organizer)
    organizer.post(f"{night.url}simulate/", seed=1, through_round=1, expect=200)
    return night


def finished_league(organizer):
    night = league(organizer)
    night.finish_in_order()
    return night


def level_league(organizer):
    night = Night(organizer, "ABC", legs=1)
    for game in night.fixtures():
        organizer.post(f"fixtures/{game['id']}/result/", score(1, 1))
    return night


def world_cup(organizer):
    return Night(organizer, "ABCDEFGH", preset="groups_and_knockout", legs=1)


def groups_played(organizer):
    night = world_cup(organizer)
    night.finish_in_order()
    return night


def cup_under_way(organizer):
    night = Night(organizer, preset="cup")
    organizer.post(f"{night.url}simulate/", seed=1, through_round=1, expect=200)
    return night


def swiss(organizer):
    return Night(organizer, "ABCDE", preset="swiss")


def with_a_leaver(organizer):
    night = league_under_way(organizer)
    organizer.post(f"{night.url}withdrawals/", team=night.ids["A"], policy="walkover")
    return night


def first_result(night):
    return f"/fixtures/{night.fixtures('status=played')[0]['id']}/delete/"


def first_withdrawal(night):
    return f"/withdrawals/{night.api.all(f'{night.url}withdrawals/')[0]['id']}/undo/"


# A season, and for it a page with what is typed there. A button has None.
CHANGES = {
    "add a team": (league, lambda n: (f"/{n.url}teams/add/", {"name": "Late"})),
    "add one later": (league_under_way, lambda n: (f"/{n.url}teams/add/", {"name": "Late"})),
    "remove a team": (league, lambda n: (f"/{n.url}teams/{n.ids['A']}/remove/", None)),
    "remove from a Swiss": (swiss, lambda n: (f"/{n.url}teams/{n.ids['A']}/remove/", None)),
    "withdraw": (league_under_way, lambda n: (f"/{n.url}withdraw/", {"team": n.ids["A"]})),
    "annul": (
        league_under_way,
        lambda n: (f"/{n.url}withdraw/", {"team": n.ids["B"], "policy": "annul"}),
    ),
    "leave a cup": (
        cup_under_way,
        lambda n: (f"/{n.url}withdraw/", {"team": n.fixtures()[-1]["home"]}),
    ),
    "bring back": (with_a_leaver, lambda n: (first_withdrawal(n), None)),
    "adjust": (
        league_under_way,
        lambda n: (f"/{n.url}adjust/", {"team": n.ids["A"], "points": 9, "reason": "Gift"}),
    ),
    "rules": (league_under_way, lambda n: (f"/{n.url}rules/", {"name": "New", "points_win": 5})),
    "a leg": (league_under_way, lambda n: (f"/{n.url}schedule/", {"legs": 2})),
    "schedule": (league_under_way, lambda n: (f"/{n.url}timetable/edit/", {"pitches": 1})),
    "add a cup": (league, lambda n: (f"/{n.url}phases/add/", {"round_dates": "2027-01-15"})),
    "playoffs": (finished_league, lambda n: (f"/{n.url}playoffs/", {"size": 3})),
    "three groups": (world_cup, lambda n: (phase_page(n, 0, "edit"), {"group_count": 3})),
    "remove a phase": (league, lambda n: (phase_page(n, 0, "remove"), None)),
    "draw": (groups_played, lambda n: (phase_page(n, 1, "draw"), None)),
    "take back": (swiss, lambda n: (phase_page(n, 0, "draw/take-back"), None)),
    "draw again": (swiss, lambda n: (phase_page(n, 0, "draw/again"), None)),
    "lots": (level_league, lambda n: (phase_page(n, 0, "lots"), {})),
    "delete a result": (league_under_way, lambda n: (first_result(n), {})),
    "delete a semi-final": (cup_under_way, lambda n: (first_result(n), {})),
}


@pytest.fixture
def previews(monkeypatch):
    """Each difference that a page has put into words."""
    seen, consequences = [], desk_changes.consequences
    monkeypatch.setattr(desk_changes, "consequences", lambda c: consequences(seen.append(c) or c))
    return seen


def as_stored(preview, stored):
    """With the ids that its new rows were given."""
    made = difference(preview.before, stored)

    def ids_of(table, _):
        new = [pk for pk, (before, after) in made.rows[table].items() if before is None]
        return sorted(new)

    return with_real_ids(preview.after, ids_of)


@pytest.mark.parametrize("name", slow_except(CHANGES, "add a team", "withdraw", "draw"))
def test_the_preview_is_what_is_stored_and_undo_restores_every_answer(
    browser, organizer, previews, name
):
    set_up, page_for = CHANGES[name]
    night = set_up(organizer)
    page, typed = page_for(night)
    before = answers(night)
    sent = browser.post(page) if typed is None else OpenForm(browser, page).send(**typed)
    answer = agreeing(browser, sent)
    assert answer.status_code == 302, answer.context["form"].errors
    message, stored = told(browser, answer), stored_season(night)
    assert (message.level_tag, answers(night) == before) == ("success", False), message
    if "Late" not in str(typed):  # A team that is only previewed has no id yet.
        assert edits_of(difference(as_stored(previews[-1], stored), stored)) == []
    assert len(previews[-1].after.fixtures) == len(stored.fixtures)
    assert str(undo(browser, message)).startswith("That is undone.")
    assert answers(night) == before


def test_undo_says_what_has_happened_since(browser, organizer):
    night = Night(organizer, "ABC", legs=1)
    message = told(browser, OpenForm(browser, f"/{night.url}teams/add/").save(name="Late"))
    game = next(game for game in night.fixtures() if "Late" in game.values())
    organizer.post(f"fixtures/{game['id']}/result/", score(2, 0))
    before, refusal = answers(night), undo(browser, message)
    assert (refusal.level_tag, answers(night)) == ("error", before)
    assert str(refusal).startswith("This cannot be undone, because of what has happened since: ")
    assert "Late" in str(refusal)


def test_a_game_that_is_played_elsewhere_does_not_prevent_an_undo(browser, organizer):
    night = Night(organizer, legs=1)
    adjust = OpenForm(browser, f"/{night.url}adjust/")
    message = told(browser, adjust.save(team=night.ids["A"], points=9, reason="Gift"))
    organizer.post(f"fixtures/{night.fixtures()[0]['id']}/result/", score(1, 1))
    assert undo(browser, message).level_tag == "success"
    assert sum(row["points"] for row in night.table().values()) == 2


def test_a_second_tap_on_undo_changes_nothing(browser, organizer):
    night = Night(organizer, legs=1)
    message = told(browser, OpenForm(browser, f"/{night.url}schedule/").save(legs=2))
    undo(browser, message)
    before = answers(night)
    again = browser.post(message.extra_tags)
    assert (again.status_code, "undone already" in again.text) == (404, True)
    assert (answers(night), len(night.fixtures())) == (before, 6)


def test_undoing_a_removal_brings_back_the_history_of_its_games(browser, organizer):
    night = Night(organizer, legs=1)
    result = f"fixtures/{night.fixtures()[0]['id']}/result/"
    organizer.post(result, score(2, 0))
    organizer.delete(result)
    history = organizer.all(history_url := result.replace("result", "history"))
    page = press(browser, f"/{night.url}manage/", f"{night.phase_urls()[0]}remove/")
    assert night.fixtures() == []
    undo(browser, list(page.context["messages"])[-1])
    assert (len(history), organizer.all(history_url)) == (2, history)


def test_an_undo_does_not_bring_back_a_deleted_users_name(browser, night, member):
    keeper, result = member("scorekeeper"), night.result_url("A", "B")
    keeper.post(result, score(2, 0))
    keeper.delete(result)
    press(browser, f"/{night.url}manage/", f"{night.phase_urls()[0]}remove/")
    assert "scorekeeper-member" in str(everything())
    keeper.post("auth/me/delete/", password=PASSWORD, expect=204)
    assert "scorekeeper-member" not in str(everything())


def remove_the_league(browser, night):
    page = press(browser, f"/{night.url}manage/", f"{night.phase_urls()[0]}remove/")
    return list(page.context["messages"])[-1]


@pytest.mark.parametrize("page", ["teams/add", "timetable/edit"])
def test_a_game_that_was_played_as_the_change_left_it_prevents_an_undo(browser, organizer, page):
    """Or else its score would go to the other team, or it would have been played on another day."""
    if page == "teams/add":
        night, typed, column = Night(organizer, legs=1), {"name": "Late"}, "home"
    else:
        night, typed, column = league(organizer), {"pitches": 1}, "scheduled_at"
    was = {game["id"]: game for game in night.fixtures()}
    message = told(browser, OpenForm(browser, f"/{night.url}{page}/").save(**typed))
    game = next(g for g in night.fixtures() if g[column] != was.get(g["id"], g)[column])
    organizer.post(f"fixtures/{game['id']}/result/", score(2, 0))
    before, refusal = answers(night), undo(browser, message)
    assert (refusal.level_tag, answers(night)) == ("error", before)
    assert "2–0" in str(refusal)


def test_an_undo_books_no_table_twice(browser, organizer):
    night = league(organizer)
    removal = browser.post(f"/{night.url}teams/{night.ids['A']}/remove/")
    message = told(browser, agreeing(browser, removal))
    organizer.post(f"{night.url}schedule/", **FRIDAYS, expect=200)
    assert undo(browser, message).level_tag == "success"
    slots = {(game["scheduled_at"], game["pitch"]) for game in night.fixtures()}
    assert (len(slots), night.problems()) == (10, [])


def test_a_new_time_zone_prevents_an_undo_that_would_move_days(browser, organizer):
    night = Night(organizer, legs=1, generate=False, league={"time_zone": "Europe/Berlin"})
    organizer.post(f"{night.url}fixtures/", start="2027-01-08")
    message = remove_the_league(browser, night)
    organizer.patch(f"leagues/{night.league}/", time_zone="America/Chicago")
    assert str(undo(browser, message)).endswith("since: The settings of League have changed.")
    assert night.fixtures() == []


def test_an_undo_leaves_out_the_games_of_a_team_that_has_been_erased(browser, organizer):
    night = Night(organizer)
    night.play("A 1-0 B")
    organizer.delete(night.result_url("A", "B"))
    organizer.delete(f"teams/{night.ids['A']}/")
    before, message = answers(night), remove_the_league(browser, night)
    organizer.delete(f"trash/{organizer.all('trash/')[0]['id']}/")
    assert undo(browser, message).level_tag == "success"
    assert (answers(night), Fixture.with_dormant.count()) == (before, 6)
