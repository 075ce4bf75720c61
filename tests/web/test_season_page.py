import re

from tests.helpers import score
from tests.nights import Night
from tests.web.pages import markup_of
from web.standings.chart import short_names


def lines_in(browser, night):
    chart = markup_of(browser.get(f"/{night.url}"))
    found = re.findall(r'<g (data-team=.*?)><title>(.*?)</title><polyline points="(.*?)"', chart)
    return {
        name: (style, [point.split(",")[1] for point in points.split()[:-1]])
        for style, name, points in found
    }


def test_a_deduction_shows_in_the_chart_from_when_it_was_made(night, browser):
    for fixture in night.fixtures()[:6]:
        goals = (1, 0) if fixture["home"] < fixture["away"] else (0, 1)
        night.api.post(f"fixtures/{fixture['id']}/result/", score(*goals))
    before = lines_in(browser, night)["A"][1]
    night.api.post(f"{night.url}adjustments/", team=night.ids["A"], points=-50, reason="Peeked")
    night.finish_in_order()
    after = lines_in(browser, night)["A"][1]
    assert (after[:2], set(after[2:])) == (before[:2], {"80"})


def test_the_chart_follows_the_tables_and_picks_out_the_leader(organizer, browser):
    night = Night(
        organizer, [f"T{n}" for n in range(10)], legs=1, tiebreakers=["head_to_head_points"]
    )
    organizer.post(f"{night.url}simulate/", seed=1, expect=200)
    lines = lines_in(browser, night)
    assert [name for name, (style, _) in lines.items() if "leader" in style] == [*night.table()][:1]
    for number in range(1, 10):
        table = night.table(f"through_round={number}")
        assert {name: int(ys[number - 1]) for name, (_, ys) in lines.items()} == {
            name: 22 * row["position"] - 8 for name, row in table.items()
        }


def test_shortened_names_can_be_told_apart():
    assert short_names(["Manchester United", "Manchester City", "Rovers"]) == [
        "Manches. United",
        "Manchester City",
        "Rovers",
    ]
    assert (
        len(set(short_names(["Athletic Club North Reserves", "Athletic Club South Reserves"]))) == 2
    )


def test_top_scorers_do_not_stop_among_players_who_are_level(night, browser):
    scorers = [{"number": number, "goals": 1} for number in range(1, 7)]
    night.api.post(
        night.result_url("A", "B"), score(6, 6, home_scorers=scorers, away_scorers=scorers)
    )
    assert browser.get(f"/{night.url}scorers/").text.count('href="/players/') == 12


def test_a_team_that_is_out_is_given_no_chance(night, browser):
    for fixture in night.fixtures()[:10]:
        goals = (1, 0) if fixture["home"] < fixture["away"] else (0, 1)
        night.api.post(f"fixtures/{fixture['id']}/result/", score(*goals))
    odds = markup_of(browser.get(f"/{night.url}forecast/"))
    assert set(re.findall(r'</th><td class="h0" title="Position 1: (.*?)"', odds)) == {"Impossible"}


def test_after_the_final_the_next_season_is_the_main_button(night, browser):
    night.api.post(f"{night.url}playoffs/", size=2, order=[night.ids["A"], night.ids["B"]])

    def main_buttons():
        page = markup_of(browser.get(f"/{night.url}"))
        return re.findall(r'class="button primary"[^>]*>(.*?)<', page)

    assert main_buttons() == ["Record it"]
    night.play("A 1-0 B", stage="playoff")
    assert main_buttons() == ["Start the next season"]
