"""Crests, and the rows of games that show them. They are in Python, since a page has hundreds."""

from collections.abc import Iterable, Mapping
from html import escape

from django import template
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import mark_safe

from league.fixtures.queries import ListedFixture
from league.models import Fixture, League, Season, Team
from league.teams.crests import crest_shapes

register = template.Library()

MOST_CRESTS = 300


@register.filter
def crest(team_id: int | None) -> str:
    """The page must also hold `crests`."""
    drawing = f'<use href="#crest-{int(team_id)}"/>' if team_id else ""
    return mark_safe(f'<svg class="crest" aria-hidden="true">{drawing}</svg>')


@register.simple_tag
def crests(of: Season | League | Iterable[Team], with_logos: bool = True) -> str:
    """Draws each team's crest or logo once, for `crest` to point at."""
    if isinstance(of, Season):
        teams = [entry.team_then for entry in of.entries.select_related("team")]
    else:
        teams = list(of.teams.all()[:MOST_CRESTS] if isinstance(of, League) else of)

    def face(team: Team) -> str:
        if not (team.has_logo and with_logos):
            return crest_shapes(team.pk, team.name, team.colours)
        place = (
            ("api-sheet-logo", [of.pk, team.pk])
            if isinstance(of, Season)
            else ("api-logo", [team.pk])
        )
        return format_html(
            '<image href="{}" width="32" height="36"/>', reverse(place[0], args=place[1])
        )

    symbols = format_html_join(
        "",
        '<symbol id="crest-{}" viewBox="0 0 32 36">{}</symbol>',
        ((t.pk, face(t)) for t in teams),
    )
    return format_html('<svg class="unseen" aria-hidden="true">{}</svg>', symbols)


@register.simple_tag
def fixture_links(
    fixtures: Iterable[Fixture | ListedFixture],
    target: str = "game",
    with_day: bool = True,
    states: Mapping[int, tuple[str, str]] | None = None,
) -> str:
    """`states` has, by id, a score that does not count yet and the word for why."""
    before, _, after = reverse(target, args=[0]).partition("0")
    lines = ((f.pk, _line(f, bool(with_day), (states or {}).get(f.pk))) for f in fixtures)
    return mark_safe(
        "".join(f'<a class="match" href="{before}{pk}{after}">{line}</a>' for pk, line in lines)
    )


@register.simple_tag
def claim_note(states: Mapping[int, tuple[str, str]] | None, fixture: int | None) -> str:
    """For a list that has no room for `fixture_links`."""
    state = (states or {}).get(fixture or 0)
    return format_html('<small class="claimed">{}: {}</small>', state[1], state[0]) if state else ""


def _line(f: Fixture | ListedFixture, with_day: bool, state: tuple[str, str] | None) -> str:
    middle, under = state or _middle(f, with_day)
    won = {side: ' class="won"' * (f.outcome == side) for side in ("home", "away")}
    style = f' class="{under.lower()}"' if state else ""
    return (
        f"<span{won['home']}>{escape(f.home_name)}</span>{crest(f.home_id)} "
        f"<b{style}>{middle}{f'<small>{under}</small>' * bool(under)}</b> "
        f"{crest(f.away_id)}<span{won['away']}>{escape(f.away_name)}</span>"
        + f"<small>{escape(f.title)}</small>"
        * f.is_playoff
    )


def _middle(f: Fixture | ListedFixture, with_day: bool) -> tuple[str, str]:
    score, time = f"{f.home_score}–{f.away_score}", f.time
    if f.status == "void":
        return "Void", ""
    if f.is_walkover:
        return score, "Both lose" if f.outcome == "both_lost" else "Walkover"
    if f.outcome:
        return score, "" if f.home_shootout is None else f"Pens {f.home_shootout}–{f.away_shootout}"
    if time is None:
        return ("P–P", "Postponed") if f.postponed else ("v", "")
    details = [f"{time.day} {time:%b}"] * with_day + [f"Table {f.pitch}"] * bool(f.pitch)
    return "v" if f.is_all_day else f"{time:%H:%M}", " · ".join(details)
