"""Filters for drawing cards, chances and times."""

import secrets
from collections.abc import Mapping
from datetime import datetime

from django import template
from django.utils.html import format_html, format_html_join

from accounts.idempotency import FORM_KEY
from games.engine.cards import JOKER, RANK_CODES, SUIT_SYMBOLS, read_card
from games.statistics.queries.statistics import Split
from league.fixtures.queries import ListedFixture
from league.leagues.rules import SPORTS, Sport
from league.models import Fixture, League
from web.results.addresses import game_url

register = template.Library()

_RANK_WORDS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_SUIT_WORDS = {"S": " of spades", "H": " of hearts", "D": " of diamonds", "C": " of clubs", "": ""}
_CARD = '<span class="{style}" role="img" aria-label="{name}">{rank}<small>{suit}</small></span>'


@register.filter
def card(code: str) -> str:
    value = read_card(code)
    if value == JOKER:
        return format_html(_CARD, style="card joker", name="joker", rank="★", suit="Joker")
    rank = RANK_CODES[value.rank]
    return format_html(
        _CARD,
        style="card red" if value.is_red else "card",
        name=_RANK_WORDS.get(rank, rank) + _SUIT_WORDS[value.suit],
        rank=rank,
        suit=SUIT_SYMBOLS.get(value.suit, ""),
    )


@register.filter
def rank_key(code: str) -> str:
    """The key of a keyboard that types this card's rank."""
    rank = RANK_CODES[read_card(code).rank]
    return {"10": "0 T", "JK": "X", "A": "A 1"}.get(rank, rank)


@register.filter
def of_side(by_side: Mapping[str, object], side: str) -> object:
    return by_side.get(side) if by_side else None


@register.filter
def percent(chance: float) -> str:
    """A sample proves nothing, so it is never shown as 0% or 100%."""
    if chance < 0.005:
        return "<1%"
    if chance >= 0.995:
        return ">99%"
    return f"{chance:.0%}"


@register.filter
def item(mapping: Mapping[int, str], key: int) -> str:
    return mapping[key]


@register.filter
def won_drawn_lost(split: Split) -> str:
    return f"{split.won}–{split.drawn}–{split.lost}"


@register.filter
def signed(number: float) -> str:
    whole = round(number)
    if whole == 0:
        return "0"
    return f"{whole:+}".replace("-", "−")


@register.filter
def on_the_clock(time: datetime, league: League) -> str:
    local = league.local(time)
    clock = f", {local:%H:%M}" if local.hour or local.minute else ""
    return f"{local:%a} {local.day} {local:%b %Y}{clock}"


@register.filter
def when_and_where(fixture: Fixture | ListedFixture) -> str:
    time = fixture.time
    if time is None:
        return "Postponed" if fixture.postponed else ""
    clock = "" if fixture.is_all_day else f", {time:%H:%M}"
    table = f", table {fixture.pitch}" if fixture.pitch else ""
    return f"{time:%a} {time.day} {time:%b %Y}{clock}{table}"


@register.filter
def briefly_when(fixture: Fixture | ListedFixture) -> str:
    time = fixture.time
    if time is None:
        return "Postponed" if fixture.postponed else ""
    parts = [f"{time.day} {time:%b}"]
    if not fixture.is_all_day:
        parts.append(f"{time:%H:%M}")
    if fixture.pitch:
        parts.append(f"Table {fixture.pitch}")
    return " · ".join(parts)


@register.filter
def as_words(name: str) -> str:
    return name.replace("_", " ").replace(".", " ")


@register.simple_tag(takes_context=True)
def form_guard(context: template.Context) -> str:
    """For every POST form: the CSRF token, and a key that makes the form safe to send twice."""
    field = '<input type="hidden" name="{}" value="{}">'
    fields = [("csrfmiddlewaretoken", context["csrf_token"]), (FORM_KEY, secrets.token_urlsafe(16))]
    return format_html_join("", field, fields)


@register.simple_tag
def sports() -> dict[str, Sport]:
    return dict(SPORTS)


register.filter(game_url)
