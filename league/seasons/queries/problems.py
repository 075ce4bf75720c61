"""All of a season's problems: its own, and those with claims, links and other seasons."""

from collections.abc import Iterator
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from config import limits
from config.errors import Conflict
from config.text import listed_in_words
from league.fixtures.queries import timed_games
from league.models import Confirmation, Fixture, Link, Role, Season
from league.seasons.queries.loading import load_season
from league.state.problems import (
    Problem,
    problems_of_phases,
    unplaced_teams,
)
from league.state.promotion import divisions_due
from league.state.season import SeasonState, TimedGame
from league.state.time_problems import (
    dates_out_of_order,
    double_bookings,
    games_on_holidays,
    overdue_games,
)


def problems_of(state: SeasonState) -> list[Problem]:
    return [
        *problems_of_phases(state),
        *_disputes(state),
        *outdated_promotion(state),
        *_scorekeeper_links(state),
        *unplaced_teams(state),
        *double_bookings(state, _games_of_other_seasons(state)),
        *dates_out_of_order(state),
        *games_on_holidays(state),
        *overdue_games(state),
    ]


def _disputes(state: SeasonState) -> Iterator[Problem]:
    claimed = [game.id for game in state.fixtures if game.has_open_claim]
    for fixture in Fixture.objects.filter(pk__in=claimed, claims__state="disputed").distinct():
        detail = f"The result of {fixture.pairing} is disputed."
        teams = [fixture.home_id, fixture.away_id]
        yield Problem("disputed_result", detail, fixture.phase_id, [fixture.pk], teams)


def _scorekeeper_links(state: SeasonState) -> Iterator[Problem]:
    if state.season.confirmation == Confirmation.OPPONENT:
        for link in _links_that_keep_score(state.season.pk):
            detail = "A scorekeeper link is live. Whoever holds it needs no confirmation."
            yield Problem("scorekeeper_link", detail, link=link.pk)


def _links_that_keep_score(season_id: int) -> QuerySet[Link]:
    """A closed one counts while someone who came by it still keeps score."""
    is_in_use = Q(open=True) | Q(grants__role=Role.SCOREKEEPER)
    links = Link.objects.unexpired().filter(season=season_id, role=Role.SCOREKEEPER)
    return links.filter(is_in_use).distinct()


def outdated_promotion(state: SeasonState) -> Iterator[Problem]:
    """It shows in both seasons, until the later one has the teams where they now belong."""
    if not any(loaded.has_divisions for loaded in state.phases.values()):
        return
    pk = state.season.pk
    followers = Season.objects.filter(Q(pk=pk) | Q(previous=pk), previous__isnull=False)
    for later in followers.select_related("league", "previous__league"):
        if later.previous and later.divisions_given:
            old = state if later.previous_id == pk else load_season(later.previous)
            new = state if later.pk == pk else load_season(later)
            yield from _wrongly_placed(old, new, later.divisions_given)


def _wrongly_placed(old: SeasonState, new: SeasonState, given: dict[str, str]) -> Iterator[Problem]:
    try:
        due = divisions_due(old)
    except Conflict:
        return  # The earlier season has a problem of its own that says why.
    for loaded in new.phases.values():
        wrong = [
            team
            for team, group in loaded.group_of.items()
            if due.get(str(team)) not in (None, group.name, given.get(str(team)))
        ]
        if wrong and loaded.has_divisions:
            moves = listed_in_words(
                [f"{new.teams[team].name} in {due[str(team)]}" for team in wrong]
            )
            detail = f"After a correction, {new.season.name} should have {moves}."
            yield Problem("outdated_promotion", detail, loaded.phase.pk, teams=wrong)


def _games_of_other_seasons(state: SeasonState) -> list[TimedGame]:
    """Those that could clash with this one's."""
    if not any(game.time for game in state.fixtures):
        return []
    league = state.season.league
    due = [g.scheduled_at for g in state.fixtures if g.is_to_be_played and g.scheduled_at]
    since = min(due, default=timezone.now()) - timedelta(minutes=limits.MINUTES_PER_GAME)
    others = Season.objects.filter(league=league.pk, closed=False).exclude(pk=state.season.pk)
    return timed_games(others, league, since)
