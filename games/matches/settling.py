"""Ending a match that cannot be finished."""

from typing import cast

from games.models import Action, Match, MatchStatus
from games.results.queries.conditions import stakes_of
from games.results.rules.refereeing import with_stakes_of
from games.results.services.revisions import add_deletion
from league.events.wording import sentence
from league.models import EventType, Fixture, Status
from league.seasons.news import News
from league.writes import Write


def settle_matches(write: Write, **signal: object) -> None:
    """As a write ends, abandons those whose fixture is not to be played, or has other stakes."""
    in_play = [
        game.id
        for pk in write.changed_seasons & write.seasons.keys()
        for game in write.seasons[pk].fixtures
        if game.has_open_match
    ]
    if not in_play:
        return
    playing = Match.objects.filter(fixture__in=in_play, status=MatchStatus.PLAYING)
    for match in playing.select_related("fixture__season__league").defer("moves", "reveal"):
        fixture = cast(Fixture, match.fixture)
        has_same_stakes = with_stakes_of(stakes_of(fixture), match.conditions) == match.conditions
        if fixture.status != Status.SCHEDULED or not has_same_stakes:
            abandon(write, match, fixture, ", because its fixture changed")


def abandon(write: Write, match: Match, fixture: Fixture, why: str) -> bool:
    playing = Match.objects.filter(pk=match.pk, status=MatchStatus.PLAYING)
    if not playing.update(status=MatchStatus.ABANDONED):
        return False
    text = sentence("{game} is abandoned as a match{why}.", game=fixture.mention, why=why)
    news = News(EventType.MATCH_ABANDONED, text, {"match": match.pk}, [fixture.pk])
    if fixture.has_result:  # A result is always the last step in a fixture's history.
        write.note(
            news.type, text, season_id=fixture.season_id, fixtures=[fixture.pk], match=match.pk
        )
    else:
        notes = f"Match {match.pk} was abandoned{why}."
        add_deletion(write, fixture, Action.ABANDONED, lambda changes: news, notes)
    return True


def note_match(write: Write, type: EventType, match: Match, fixture: Fixture, news: str) -> None:
    text = sentence("{game} {news}.", game=fixture.mention, news=news)
    write.note(type, text, season_id=fixture.season_id, fixtures=[fixture.pk], match=match.pk)
