"""Drawing a phase, and taking a draw back."""

from datetime import datetime

from league.models import EventType, Phase, Role, Season
from league.seasons.changes import change_season
from league.seasons.news import News
from league.state import draws
from league.state.phases import change_pace
from league.state.rows import PhaseRow, SeasonRow
from league.writes import Write


def generate_fixtures(
    write: Write,
    season: Season | SeasonRow,
    *,
    phase: int | None = None,
    group: str | None = None,
    legs: int | None = None,
    start: datetime | None = None,
    days_between_rounds: int | None = None,
) -> int:
    """Creates what a phase can have now, and says how many. By default it is the first table."""
    state = write.check_season(Role.ORGANIZER, season.pk)
    chosen, only = state.phases.get(phase) if phase else draws.usual_phase(state), None
    if chosen is None or group is not None:
        chosen, only = state.table(phase, group)
    pk, only_group = chosen.phase.pk, only.pk if only else None
    has_new_pace = days_between_rounds not in (None, state.season.days_between_rounds)
    if has_new_pace or legs not in (None, chosen.state.settings.legs):
        news = News(EventType.SEASON_CHANGED, f"The plan of {state.season.name} has changed.")
        change_season(
            write, season.pk, lambda s: change_pace(s, pk, legs, days_between_rounds), news
        )
    changes = change_season(
        write, season.pk, lambda s: draws.make_fixtures(s, pk, only_group, start)
    )
    return sum(game.phase == pk for game in changes.games_that_appear)


def draw_again(write: Write, phase: Phase | PhaseRow) -> None:
    write.check_season(Role.ORGANIZER, phase.season_id)
    seed = write.random_seed
    change_season(write, phase.season_id, lambda state: draws.draw_again(state, phase.pk, seed))


def take_back_fixtures(write: Write, phase: Phase | PhaseRow) -> None:
    loaded = write.check_season(Role.ORGANIZER, phase.season_id).phase(phase.pk)
    what = f"Round {loaded.state.latest_round}" if draws.has_earlier_rounds(loaded) else "The draw"
    news = News(EventType.FIXTURES_DELETED, f"{what} of {loaded.phase.name} is taken back.")
    change_season(write, phase.season_id, lambda s: draws.take_back_fixtures(s, phase.pk), news)
