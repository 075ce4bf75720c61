"""What every game must do. A third game is tested here as soon as it is in `GAMES`."""

import hashlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine import ENGINE_VERSION, GAMES, STRATEGIES, IllegalGame, RuleError
from games.engine.gridiron.chart import CALLS
from tests.helpers import slow_except

# The field that holds a record's actions, and some actions to try in any position.
ACTIONS = {"soccer": ("moves", [{"type": "pass"}]), "gridiron": ("log", CALLS)}

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@every_game
@given(st.integers(0, 2**53 - 1), st.sampled_from(STRATEGIES), st.booleans())
def test_a_game_ends_and_its_record_replays_to_the_same_result(game, seed, strategy, needs_winner):
    record = game.simulate(seed, {"needs_winner": needs_winner}, strategy, "random")
    report = game.referee(record)
    assert report.outcome in ("home", "away", *([] if needs_winner else ["draw"]))
    assert game.referee(json.loads(json.dumps(report.record))) == report


@every_game
@pytest.mark.parametrize("seed", slow_except(range(12), 0, 1))
def test_each_prefix_is_a_partial_game_in_which_only_legal_actions_apply(game, seed):
    field, candidates = ACTIONS[game.name]
    record = game.referee(game.simulate(seed, {"needs_winner": True}, "random", "random")).record
    actions = record[field]
    for length in range(len(actions)):
        report = game.referee(record | {field: actions[:length]}, partial=True)
        assert report.next.prompt
        offered = [offer["type"] for offer in report.next.legal]
        for action in (actions[length], *candidates):
            longer = record | {field: [*actions[:length], action]}
            name = action["type"] if isinstance(action, dict) else action
            if name in offered or (report.next.turn_card and name[0] in "0123456789AJQK"):
                assert game.referee(longer, partial=True).record[field] == longer[field]
            else:
                assert action is not actions[length]
                with pytest.raises(IllegalGame):
                    game.referee(longer, partial=True)


@pytest.mark.parametrize(
    ("name", "digest"), [("soccer", "5b32b97862bb"), ("gridiron", "6ed20b6d87ef")]
)
def test_a_seed_gives_the_same_games_until_the_engine_version_is_raised(name, digest):
    records = [GAMES[name].simulate(seed, {"needs_winner": True}, "random") for seed in range(50)]
    got = hashlib.sha256(json.dumps(records, sort_keys=True).encode()).hexdigest()[:12]
    assert (ENGINE_VERSION, got) == ("1", digest)


entries = st.one_of(st.text(max_size=4), st.sampled_from(["5", "KH", "JK", "9s", "3H", *CALLS]))
card_lists = st.one_of(st.text(max_size=30), st.lists(entries, max_size=14))


@given(card_lists, card_lists)
def test_any_text_gives_a_report_or_a_clear_error(first, second):
    bodies = {
        "soccer": {"kind": "soccer_table", "home_hand": first, "away_hand": second},
        "gridiron": {"kind": "gridiron_log", "log": first},
    }
    for name, body in bodies.items():
        try:
            said = GAMES[name].referee(body, partial=True).record["kind"] == body["kind"]
        except RuleError as refused:
            said = bool(refused.attr) and refused.detail.endswith(".")
        assert said
