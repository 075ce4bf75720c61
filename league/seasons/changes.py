"""The one way to change a season."""

from collections.abc import Callable

from django.utils import timezone

from league import signals
from league.seasons.news import News, note_events
from league.seasons.saving import save, take_ids_for
from league.state.advance import Change, follow_through
from league.state.difference import Changes, changed_rows, difference
from league.state.numbering import with_counters, with_real_ids
from league.writes import Write


def change_season(
    write: Write,
    season_id: int,
    change: Change,
    news: News | Callable[[Changes], News | None] | None = None,
) -> Changes:
    """Applies the change and all that follows from it, and stores the difference.

    `news` is the event that tells of the change itself. The events for what follows are made from
    the difference. A preview does all the same, and stores nothing.
    """
    before = write.to_be_changed(season_id)
    after = change(before)
    touched = changed_rows(before.games, after.games).keys() & before.games.keys()
    after = follow_through(before, after)
    after = with_counters(before, after, timezone.now())
    if not write.is_preview:
        after = with_real_ids(after, take_ids_for)
    changes = difference(before, after)
    write.seasons[season_id] = after.as_of(before.version)
    if changes and not write.is_preview:
        save(changes)
        write.changed_seasons.add(season_id)
        signals.season_saved.send(Write, write=write, changes=changes)
    told = news(changes) if callable(news) else news
    note_events(write, changes, told, touched)
    return changes
