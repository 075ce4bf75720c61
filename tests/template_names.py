"""A name that a template cannot find fails the test, also inside `{% if %}` and `{% for %}`.

Django draws nothing for such a name, and only logs it.
"""

import logging

import pytest
from django.template import VariableDoesNotExist

# What a view, an `include` or a form gives only when it applies.
OPTIONAL = """
    box_score
    about action agreed arranges calendar_url changed choices claimed claims class
    crests_of drives drop_cards faults for_season for_teams home_kicks home_periods how intro
    invitations is_calendar_at_home is_embedded is_frame is_named is_own_turn
    lapsed leads link match may_see_league members messages more_actions new_teams
    next_game other_links other_way phases plan_after plan_url qr_code proposals quarters
    report request result rows season sending shows_chances sides story teams tie
    tips to_do tonight turn unusual url verdict who
    is_a_refresh needing_a_date question stream_url
    first_rows headings last_season may_be_whole reading roles warnings
""".split()


def fail_on_an_unknown_name(record: logging.LogRecord) -> bool:
    """A logging filter. It drops the record, because printing a context would run its queries."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, VariableDoesNotExist):
        assert isinstance(record.args, tuple)
        name, page = map(str, record.args)
        _, looked_in = error.params
        # `game.home.name` is spelt right, though a game may have no home team yet.
        is_in_nothing = looked_in is None or looked_in is False or looked_in == ""
        is_an_index = name.isdecimal()
        if not (name in OPTIONAL or is_in_nothing or is_an_index):
            # Unlike an assertion, this gets past the `except Exception` of `{% if %}`.
            pytest.fail(
                f"{page}, or a template that it uses, finds no “{name}” in a "
                f"{type(looked_in).__name__}. If it may be absent, add it to {__name__}.OPTIONAL."
            )
    return False
