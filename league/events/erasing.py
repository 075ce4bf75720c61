"""Takes the names of erased teams and seasons out of the feed."""

from django.db.models import QuerySet

from config.database.transactions import write_transaction
from league.events.queries import is_about
from league.events.wording import ids_in, without_team
from league.models import Event, EventType, Season, Team

ERASED_SEASON_IS_DELETED = "A season is deleted."
EVENTS_AT_ONCE = 200


def forget_what_is_erased(events: QuerySet[Event]) -> None:
    """The event that tells of a deletion stays, since mirrors need it. It loses the name last, so
    this can find what a crash left undone.
    """
    named_seasons = (
        events.filter(type=EventType.SEASON_DELETED)
        .exclude(wording=ERASED_SEASON_IS_DELETED)
        .exclude(season_id__in=Season.with_deleted.values("pk"))
    )
    if named_seasons.exists():
        with write_transaction():
            named_seasons.update(wording=ERASED_SEASON_IS_DELETED)

    deletions = events.filter(type=EventType.TEAM_DELETED)
    still_named = {
        team: deletion.league_id
        for deletion in deletions
        for team in ids_in(deletion.wording, "team")
    }
    stored = set(Team.with_deleted.filter(pk__in=still_named).values_list("pk", flat=True))
    for team, league in still_named.items():
        if team not in stored:
            _forget_team(team, league)


def _forget_team(team_id: int, league_id: int) -> None:
    events = Event.objects.filter(league=league_id).iterator(EVENTS_AT_ONCE)
    mentions = [event for event in events if team_id in ids_in(event.wording, "team")]
    mentions.sort(key=lambda event: event.type == EventType.TEAM_DELETED)
    for first in range(0, len(mentions), EVENTS_AT_ONCE):
        with write_transaction():
            for event in mentions[first : first + EVENTS_AT_ONCE]:
                stored = Event.objects.filter(pk=event.pk)
                if is_about(event, {team_id}):
                    stored.delete()
                else:
                    stored.update(wording=without_team(event.wording, team_id))
