"""Crests, and the rows of games that show them. They are in Python, since a page has hundreds."""

from collections.abc import Iterable, Mapping

from django import template
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from league.fixtures.queries import ListedFixture
from league.models import Fixture, League, Season, Team
from league.teams.crests import crest_shapes

register = template.Library()

MOST_CRESTS = 300

# By a fixture's id, a score that does not count yet and the word for why, such as "Disputed".
ClaimStates = Mapping[int, tuple[str, str]]


@register.filter
def crest(team_id: int | None) -> str:
    """The page must also hold `crests`."""
    if not team_id:
        return SafeString('<svg class="crest" aria-hidden="true"></svg>')
    return format_html(
        '<svg class="crest" aria-hidden="true"><use href="#crest-{}"/></svg>', team_id
    )


@register.simple_tag
def crests(of: Season | League | Iterable[Team], with_logos: bool = True) -> str:
    """Draws each team's crest or logo once, for `crest` to point at."""
    season = None
    if isinstance(of, Season):
        season = of
        teams = [entry.team_then for entry in of.entries.select_related("team")]
    elif isinstance(of, League):
        teams = list(of.teams.all()[:MOST_CRESTS])
    else:
        teams = list(of)

    drawings = []
    for team in teams:
        if team.has_logo and with_logos:
            drawings.append((team.pk, _logo(team, season)))
        else:
            drawings.append((team.pk, crest_shapes(team.pk, team.name, team.colours)))
    symbols = format_html_join(
        "", '<symbol id="crest-{}" viewBox="0 0 32 36">{}</symbol>', drawings
    )
    return format_html('<svg class="unseen" aria-hidden="true">{}</svg>', symbols)


def _logo(team: Team, season: Season | None) -> SafeString:
    """A season shows the logo that the team had then."""
    if season:
        url = reverse("api-sheet-logo", args=[season.pk, team.pk])
    else:
        url = reverse("api-logo", args=[team.pk])
    return format_html('<image href="{}" width="32" height="36"/>', url)


@register.simple_tag
def fixture_links(
    fixtures: Iterable[Fixture | ListedFixture],
    target: str = "game",
    with_day: bool = True,
    states: ClaimStates | None = None,
) -> str:
    """A row for each game, which leads to the page named `target`."""
    # `reverse` is slow, so it is called once, and each id is put in place of the 0.
    url_start, _, url_end = reverse(target, args=[0]).partition("0")
    links = []
    for fixture in fixtures:
        url = f"{url_start}{fixture.pk}{url_end}"
        links.append((url, _row(fixture, with_day, states or {})))
    return format_html_join("", '<a class="match" href="{}">{}</a>', links)


@register.simple_tag
def byes_among(fixtures: Iterable[Fixture | ListedFixture], byes: Mapping[int, list[str]]) -> str:
    names = [name for fixture in fixtures for name in byes.get(fixture.pk, ())]
    return format_html('<p class="soft">Bye: {}</p>', ", ".join(names)) if names else ""


@register.simple_tag
def live_place(fixture: int) -> str:
    """Where the game's live score goes. While it has one, a `b` that follows is hidden."""
    return format_html('<b class="live" data-live="{}" hidden></b>', fixture)


@register.simple_tag
def claim_note(states: ClaimStates | None, fixture: int | None) -> str:
    """For a list that has no room for `fixture_links`."""
    if fixture is None:
        return ""
    if not states or fixture not in states:
        return live_place(fixture)
    score, reason = states[fixture]
    return format_html('<small class="claimed">{}: {}</small>', reason, score)


def _row(fixture: Fixture | ListedFixture, with_day: bool, states: ClaimStates) -> SafeString:
    if fixture.pk in states:
        score, reason = states[fixture.pk]
        middle = format_html('<b class="{}">{}{}</b>', reason.lower(), score, _small(reason))
    else:
        headline, details = _score_or_time(fixture, with_day)
        place = live_place(fixture.pk) if fixture.status == "scheduled" else ""
        middle = format_html("{}<b>{}{}</b>", place, headline, _small(details))
    return format_html(
        "{home}{home_crest} {middle} {away_crest}{away}{title}",
        home=_team_name(fixture.home_name, has_won=fixture.outcome == "home"),
        home_crest=crest(fixture.home_id),
        middle=middle,
        away_crest=crest(fixture.away_id),
        away=_team_name(fixture.away_name, has_won=fixture.outcome == "away"),
        title=_small(fixture.title) if fixture.is_playoff else "",
    )


def _team_name(name: str, has_won: bool) -> str:
    if has_won:
        return format_html('<span class="won">{}</span>', name)
    return format_html("<span>{}</span>", name)


def _small(text: str) -> str:
    return format_html("<small>{}</small>", text) if text else ""


def _score_or_time(fixture: Fixture | ListedFixture, with_day: bool) -> tuple[str, str]:
    """What stands between the two teams, and the small print under it."""
    score = f"{fixture.home_score}–{fixture.away_score}"
    if fixture.status == "void":
        return "Void", ""
    if fixture.is_walkover:
        return score, "Both lose" if fixture.outcome == "both_lost" else "Walkover"
    if fixture.outcome and fixture.home_shootout is not None:
        return score, f"Pens {fixture.home_shootout}–{fixture.away_shootout}"
    if fixture.outcome and fixture.real:
        return score, "Real: {home_score}–{away_score}".format(**fixture.real)
    if fixture.outcome:
        return score, ""

    time = fixture.time
    if time is None:
        return ("P–P", "Postponed") if fixture.postponed else ("v", "")
    if fixture.is_overdue:
        return f"{time.day} {time:%b}", "Overdue"
    details = []
    if with_day:
        details.append(f"{time.day} {time:%b}")
    if fixture.pitch:
        details.append(f"Table {fixture.pitch}")
    headline = "v" if fixture.is_all_day else f"{time:%H:%M}"
    return headline, " · ".join(details)
