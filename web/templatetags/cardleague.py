"""Filters for drawing cards, chances and times."""

import secrets
from collections.abc import Iterable, Mapping
from datetime import datetime
from html import escape

from django import template
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import mark_safe

from accounts.idempotency import FORM_KEY
from games.engine.cards import JOKER, RANK_CODES, SUIT_SYMBOLS, read_card
from games.statistics.queries.statistics import Split
from league.fixtures.queries import ListedFixture
from league.leagues.rules import SPORTS, Sport
from league.models import Fixture, League

register = template.Library()

_WON = ' class="won"'
_RANK_WORDS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king", "JK": "joker"}
_SUIT_WORDS = {"S": " of spades", "H": " of hearts", "D": " of diamonds", "C": " of clubs", "": ""}


@register.filter
def card(code: str) -> str:
    value = read_card(code)
    rank = RANK_CODES[value.rank]
    return format_html(
        '<span class="card{}" role="img" aria-label="{}">{}<small>{}</small></span>',
        " red" if value.is_red else " joker" if value == JOKER else "",
        _RANK_WORDS.get(rank, rank) + _SUIT_WORDS[value.suit],
        "★" if value == JOKER else rank,
        "Joker" if value == JOKER else SUIT_SYMBOLS.get(value.suit, ""),
    )


@register.filter
def of_side(by_side: Mapping[str, object], side: str) -> object:
    return by_side.get(side) if by_side else None


@register.filter
def percent(chance: float) -> str:
    """A sample proves nothing, so it is never shown as 0% or 100%."""
    return "<1%" if chance < 0.005 else ">99%" if chance >= 0.995 else f"{chance:.0%}"


@register.filter
def won_drawn_lost(split: Split) -> str:
    return f"{split.won}–{split.drawn}–{split.lost}"


@register.filter
def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


@register.filter
def on_the_clock(time: datetime, league: League) -> str:
    local = league.local(time)
    clock = f", {local:%H:%M}" if local.hour or local.minute else ""
    return f"{local:%a} {local.day} {local:%b %Y}{clock}"


@register.filter
def when_and_where(fixture: Fixture | ListedFixture) -> str:
    if (time := fixture.time) is None:
        return ""
    clock = "" if fixture.is_all_day else f", {time:%H:%M}"
    table = f", table {fixture.pitch}" if fixture.pitch else ""
    return f"{time:%a} {time.day} {time:%b %Y}{clock}{table}"


@register.simple_tag
def fixture_links(fixtures: Iterable[Fixture | ListedFixture], target: str = "game") -> str:
    """In Python, because a template would take most of a season page's time."""
    before, _, after = reverse(target, args=[0]).partition("0")
    return mark_safe(
        "".join(
            f'<a class="match" href="{before}{f.pk}{after}">{_fixture_line(f)}</a>'
            for f in fixtures
        )
    )


def _fixture_line(f: Fixture | ListedFixture) -> str:
    score, note = f"{f.home_score}–{f.away_score}", ""
    if f.outcome == "both_lost":
        note = "Nobody came: both lose"
    elif f.home_shootout is not None:
        note = f"Shoot-out: {f.home_shootout}–{f.away_shootout}"
    elif f.is_walkover:
        note = f"Walkover, counted as {score}"
    elif f.status == "scheduled":
        note = when_and_where(f)
    middle = (
        "void" if f.status == "void" else "w/o" if f.is_walkover else score if f.outcome else "v"
    )
    home, away = (
        f"<span{_WON * (f.outcome == side)}>{escape(name)}</span>"
        for side, name in (("home", f.home_name), ("away", f.away_name))
    )
    notes = "".join(f"<small>{escape(text)}</small>" for text in (note, f.title) if text)
    return f"{home} <b>{middle}</b> {away}{notes}"


@register.filter
def as_words(name: str) -> str:
    return name.replace("_", " ")


@register.simple_tag(takes_context=True)
def form_guard(context: template.Context) -> str:
    """For every POST form: the CSRF token, and a key that makes the form safe to send twice."""
    field = '<input type="hidden" name="{}" value="{}">'
    fields = [("csrfmiddlewaretoken", context["csrf_token"]), (FORM_KEY, secrets.token_urlsafe(16))]
    return format_html_join("", field, fields)


@register.simple_tag
def sports() -> dict[str, Sport]:
    return dict(SPORTS)
