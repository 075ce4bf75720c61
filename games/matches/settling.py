"""Ending a match that cannot be finished."""

from typing import cast

from games.models import Action, Match, MatchStatus
from games.results.queries.conditions import stakes_of
from games.results.rules.refereeing import with_stakes_of
from games.results.services.revisions import add_deletion
from league.editing import game_would_be_lost
from league.models import EventType, Fixture, Season, Status
from league.writes import Write


def settle_matches(write: Write, season: Season) -> None:
    """Abandons those whose fixture was given away, has a result, or has other stakes now."""
    playing = Match.objects.filter(fixture__season=season, status=MatchStatus.PLAYING)
    for match in playing.prefetch_related("fixture").defer("moves", "reveal"):
        fixture = cast(Fixture, match.fixture)
        fixture.season = season
        is_same = match.teams == [fixture.home_id, fixture.away_id] and not fixture.is_dormant
        if not is_same or fixture.waits_for_first_leg:
            raise game_would_be_lost(fixture)
        has_same_stakes = with_stakes_of(stakes_of(fixture), match.conditions) == match.conditions
        if fixture.status != Status.SCHEDULED or not has_same_stakes:
            abandon(write, match, fixture, ", because its fixture changed")


def abandon(write: Write, match: Match, fixture: Fixture, why: str) -> bool:
    playing = Match.objects.filter(pk=match.pk, status=MatchStatus.PLAYING)
    if not playing.update(status=MatchStatus.ABANDONED):
        return False
    # A result is always the last step in a fixture's history.
    if not fixture.has_result:
        notes = f"Match {match.pk} was abandoned{why}."
        add_deletion(fixture, write.actor.name, Action.ABANDONED, notes)
    note_match(write, EventType.MATCH_ABANDONED, match, fixture, f"is abandoned as a match{why}")
    return True


def note_match(write: Write, type: EventType, match: Match, fixture: Fixture, news: str) -> None:
    text = f"{fixture.pairing} {news}."
    write.note(type, text, season_id=fixture.season_id, fixtures=[fixture.pk], match=match.pk)
