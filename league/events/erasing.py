"""Takes erased teams and seasons out of the feed, whose sentences hold their names as text."""

import re
from collections.abc import Collection, Iterable

from django.db.models import Q, QuerySet

from config.database.transactions import write_transaction
from league.events.queries import is_about
from league.models import Event, EventType, League, Phase, Season, Team

FORMER_TEAM = "A former team"
TEAM_LEAVES = " leave the league."
TEAM_IS_RENAMED = " are now "
TEAM_HAS_NEW_DETAILS = " have new details."
ERASED_SEASON_IS_DELETED = "A season is deleted."
EVENTS_AT_ONCE = 200


def forget_what_is_erased(events: QuerySet[Event]) -> None:
    """The event that tells of a deletion stays, since mirrors need it. It loses the name last, so
    this can find what a crash left undone.
    """
    named_seasons = (
        events.filter(type=EventType.SEASON_DELETED)
        .exclude(text=ERASED_SEASON_IS_DELETED)
        .exclude(season_id__in=Season.with_deleted.values("pk"))
    )
    if named_seasons.exists():
        with write_transaction():
            named_seasons.update(text=ERASED_SEASON_IS_DELETED)
    deletions = events.filter(type=EventType.TEAM_DELETED).exclude(text=FORMER_TEAM + TEAM_LEAVES)
    # A team that was restored has been deleted more than once, and its latest deletion counts.
    latest = {event.data["teams"][0]: event for event in deletions.order_by("sequence")}
    still_stored = set(Team.with_deleted.filter(pk__in=latest).values_list("pk", flat=True))
    for team, deletion in latest.items():
        if team not in still_stored:
            _forget_team(team, deletion)


def _forget_team(team_id: int, deletion: Event) -> None:
    """A team that takes the name later keeps it, in the events from then on."""
    earlier = Event.objects.filter(league=deletion.league_id, sequence__lte=deletion.sequence)
    names_in_use = _names_in_use(deletion.league_id)
    naming = earlier.filter(type__in=(EventType.TEAM_CHANGED, EventType.TEAM_DELETED))
    former_names = _names_told_in(event for event in naming if event.data["teams"] == [team_id])
    names = _names_told_in([deletion]) | (former_names - names_in_use)
    holds_a_name = Q()
    for name in names:
        holds_a_name |= Q(text__contains=name)
    pattern = _any_of(names | names_in_use)

    def without_the_team(found: re.Match[str]) -> str:
        return FORMER_TEAM if found[0] in names else found[0]

    # Mentions go before the events that tell the former names, and the deletion after both.
    mentions = list(earlier.filter(holds_a_name).exclude(pk=deletion.pk))
    mentions.sort(key=lambda event: is_about(event, {team_id}))
    for first in range(0, len(mentions), EVENTS_AT_ONCE):
        with write_transaction():
            for event in mentions[first : first + EVENTS_AT_ONCE]:
                stored = Event.objects.filter(pk=event.pk)
                if is_about(event, {team_id}):
                    stored.delete()
                else:
                    stored.update(text=pattern.sub(without_the_team, event.text))
    with write_transaction():
        Event.objects.filter(pk=deletion.pk).update(text=FORMER_TEAM + TEAM_LEAVES)


def _names_told_in(events: Iterable[Event]) -> set[str]:
    names = set()
    for event in events:
        if event.type == EventType.TEAM_DELETED:
            names.add(event.text.removesuffix(TEAM_LEAVES))
        elif not event.text.endswith(TEAM_HAS_NEW_DETAILS):
            names.update(event.text.removesuffix(".").split(TEAM_IS_RENAMED))
    return names


def _names_in_use(league_id: int) -> set[str]:
    holders: list[QuerySet[League] | QuerySet[Team] | QuerySet[Season] | QuerySet[Phase]] = [
        League.with_deleted.filter(pk=league_id),
        Team.with_deleted.filter(league=league_id),
        Season.with_deleted.filter(league=league_id),
        Phase.objects.filter(season__league=league_id),
    ]
    return {name for rows in holders for name in rows.values_list("name", flat=True)}


def _any_of(names: Collection[str]) -> re.Pattern[str]:
    """Whole names, the longest first: "Town" is not found in "Luton Town", nor "2" in "2–1"."""
    longest_first = sorted(names, key=len, reverse=True)
    return re.compile(rf"(?<![\w–])(?:{'|'.join(map(re.escape, longest_first))})(?![\w–])")
