"""Plays games on the keypads as friends on a poor wifi would, and compares what is stored."""

import re
from contextlib import suppress
from random import Random

from playwright.sync_api import Error

from games.engine import GAMES
from tests.browser.phone import HEIGHT, key_for, keys_of
from tests.live.leagues import Season, answer

LONG_NAME = "Llanfairpwllgwyngyllgogerychwyrndrobwll Wanderers and Athletic Reserves "
KEY_PLACES = """() => [...document.querySelectorAll("main :is(button, a):not(.actions *)")]
  .filter((key) => key.checkVisibility())
  .map((key) => key.getBoundingClientRect())
  .map((box) => [box.x, box.y, box.right, box.bottom])"""


class PoorConnection:
    """Delays, drops or hangs the keypad's requests, or loses their answers."""

    def __init__(self, page, rng):
        self.page, self.rng, self.delayed, self.faults = (
            page,
            rng,
            [],
            dict.fromkeys(("delayed", "dropped", "lost", "hung"), 0),
        )
        page.clock.install()
        page.route(re.compile("/cards/(check|save)/"), self._meddle)

    def _meddle(self, route):
        fate = self.rng.choice([*self.faults, "delayed", "sound", "sound", "sound"])
        if fate in self.faults:
            self.faults[fate] += 1
        with suppress(Error):
            if fate == "delayed":
                self.delayed.append(route)
            elif fate == "lost":
                route.fetch()
                route.abort()
            elif fate != "hung":
                route.continue_() if fate == "sound" else route.abort()

    def deliver_some(self):
        """In any order."""
        while self.delayed and self.rng.random() < 0.4:
            with suppress(Error):
                self.delayed.pop(self.rng.randrange(len(self.delayed))).continue_()

    def wait_until(self, is_done):
        for turn in range(3000):
            with suppress(Error):
                if is_done():
                    return
                self.deliver_some()
                if turn % 8 == 7:
                    self.page.clock.fast_forward(4000)
            self.page.wait_for_timeout(20)
        raise TimeoutError(self.page.locator("#status").inner_text())


class Table:
    """One phone at one game. It taps where each key stood when the page was opened."""

    def __init__(self, page, connection, rng, fixture):
        self.page, self.connection, self.rng, self.places = page, connection, rng, {}
        page.goto(f"/fixtures/{fixture}/cards/")
        self.address, self.layout = page.url, page.evaluate(KEY_PLACES)
        assert max(bottom for *_, bottom in self.layout) <= HEIGHT

    def tap(self, selector, twice=False):
        if selector not in self.places:
            box = self.page.locator(selector).bounding_box()
            self.places[selector] = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        for _ in range(1 + twice):
            self.page.mouse.click(*self.places[selector])
        self.connection.deliver_some()

    def shown(self, row):
        return self.page.eval_on_selector_all(
            f"[data-row={row}] [data-slot]", "s => s.map(b => b.value)"
        )

    def enter(self, row, key, may_fumble=True):
        """Now and then a card is tapped twice, and the spare one is taken out with a double tap."""
        is_fumbled = (
            may_fumble and self.rng.random() < 0.15 and (row == "log" or "" in self.shown(row)[:-1])
        )
        self.tap(key_for(key), twice=is_fumbled)
        if is_fumbled:
            shown = self.shown(row)
            spare = max(slot for slot, tap in enumerate(shown) if tap == key)
            self.page.clock.fast_forward(600)
            slot = f'[data-row={row}] [data-slot="{spare}"]'
            if key.endswith(":JK"):  # The first tap on a joker only selects it.
                self.tap(slot)
                self.page.clock.fast_forward(600)
            self.tap(slot, twice=True)
        if self.rng.random() < 0.02:
            self.page.reload()

    def whole_log(self):
        earlier, pages = '[data-page="-1"]', [self.shown("log")]
        while self.page.locator(earlier).is_enabled():
            self.tap(earlier)
            pages.insert(0, self.shown("log"))
        return [tap for page in pages for tap in page if tap]

    def save(self):
        assert self.page.evaluate(KEY_PLACES) == self.layout
        self.tap(key_for("save"), twice=True)
        self.connection.wait_until(lambda: self.page.url != self.address)


def _play_soccer(table, rng, seed):
    dealt, takers = GAMES["soccer"].simulate(seed), {"home": [], "away": []}
    hands = {side: [c if c == "JK" else c[:-1] for c in dealt[f"{side}_hand"]] for side in takers}
    for side, hand in hands.items():
        for card in hand:
            table.enter(side, f"{side}:{card}")
            if card == "JK":
                takers[side].append(rng.randint(1, 11))
                table.tap(key_for(f"taker:{takers[side][-1]}"), twice=True)
    wanted = {}
    for side, hand in hands.items():
        assert [tap.split(":")[1] for tap in table.shown(side)] == hand
        wanted |= {f"{side}_hand": hand, f"{side}_penalty_takers": takers[side]}
    return wanted


def _play_gridiron(table, rng, seed):
    conditions = {"house_rules": {"drives_per_quarter": 1, "favorite_extra_quarters": []}}
    log = GAMES["gridiron"].simulate(seed, conditions, "random", "random")["log"]
    for entry in log:
        rank, *suit = keys_of(entry)
        table.enter("log", rank, may_fumble=not suit)
        for key in suit:
            table.tap(key_for(key), twice=rng.random() < 0.15)
    assert table.whole_log() == log
    return {"log": log}


def play_games(phone, api, game, count, seed=0):
    """Gives how many requests met each fault."""
    rng = Random(seed)
    season = Season(api, 2 + int(count**0.5), game)
    for team in season.teams:
        answer(api.patch(f"teams/{team}/", json={"name": f"{LONG_NAME}{team}"}))
    if game == "gridiron":
        answer(
            api.patch(
                f"{season.url}house-rules/",
                json={"drives_per_quarter": 1, "favorite_extra_quarters": []},
            )
        )
    connection = PoorConnection(phone.page, Random(seed))
    for fixture in season.fixtures()[:count]:
        table = Table(phone.page, connection, rng, fixture["id"])
        on_the_screen = (_play_soccer if game == "soccer" else _play_gridiron)(
            table, rng, rng.randrange(10**6)
        )
        table.save()
        stored = answer(api.get(f"fixtures/{fixture['id']}/result/"))
        assert {field: stored["record"][field] for field in on_the_screen} == on_the_screen
        assert stored["revision"] == 1
    assert len(season.fixtures(status="played")) == count
    return connection.faults
