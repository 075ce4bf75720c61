"""The short way to a knockout: the top of the season's first table."""

from collections.abc import Sequence

from config.errors import Conflict, Invalid, NotFound
from config.text import counted
from league.editing import check_no_results
from league.models import EventType, Role, Season
from league.phases.queries.entrants import table_checksum, team_at
from league.phases.rules.state import Entrant
from league.phases.services.draws import draw_bracket
from league.phases.services.phases import add_phase, delete_phase, undo_draw
from league.seasons.queries.loading import LoadedPhase, LoadedSeason, load_season
from league.seasons.queries.problems import games_by_team
from league.writes import Write


def seed_playoff(
    write: Write,
    season: Season,
    *,
    size: int,
    order: Sequence[int] | None = None,
    third_place: bool = False,
) -> bool:
    """False if the playoff stood exactly so already."""
    write.check(Role.ORGANIZER, season)
    loaded_season = load_season(season)
    table, existing = loaded_season.first_table, loaded_season.playoffs
    if size > len(loaded_season.playing_teams):
        raise Invalid(
            f"Only {counted(len(loaded_season.playing_teams), 'team')} can be seeded.", "size"
        )
    if third_place and size < 4:
        raise Invalid("A third-place game needs two semi-finals, so four teams.", "third_place")
    seeds = _top_of(loaded_season, size) if order is None else _chosen(loaded_season, size, order)
    entrants: list[Entrant] = [{"team": team} for team in seeds]
    if existing is None or existing.phase.format != "knockout":
        phase = add_phase(season, {"name": "Playoffs", "format": "knockout"})
    else:
        phase = existing.phase
        check_no_results(phase.fixtures.all(), "The playoff", "Delete its results first.")
    if table and table.phase.pk > phase.pk:
        table = None  # A phase takes its teams only from an earlier one.
    if order is None and table:
        entrants = [{"phase": table.phase.pk, "position": n + 1} for n in range(size)]
    is_new = (phase.drawn_from, phase.third_place) != (seeds, third_place)
    dropped = undo_draw(phase) if is_new else []
    phase.entrants, phase.third_place, phase.draw = entrants, third_place, "seeded"
    phase.planned_entrants = None
    phase.seeded_from = table.phase.pk if table else None
    phase.drawn_on = table_checksum(table) if table else None
    draw_bracket(loaded_season, phase, seeds)
    write.note(
        EventType.PHASE_CHANGED,
        "The playoffs are seeded.",
        season_id=season.pk,
        phase=phase.pk,
        fixtures=dropped,
    )
    return is_new


def _top_of(loaded_season: LoadedSeason, size: int) -> list[int]:
    table = loaded_season.table()[0]
    if fault := _why_not_over(loaded_season, table):
        raise Conflict(
            f"{fault}, or give the seeds as order.",
            code="league_not_over",
            on_page=f"{fault}, or list the seeds yourself.",
        )
    places = table.phase.rules.places(table.state)
    places = [place for place in places if place.team in loaded_season.playing_teams]
    return [team_at(loaded_season, table, places, position) for position in range(1, size + 1)]


def _why_not_over(loaded_season: LoadedSeason, table: LoadedPhase) -> str | None:
    if left := len(table.state.remaining):
        return f"The league stage has {counted(left, 'game')} left. Play them"
    games = games_by_team(table)
    if idle := [team for team, count in games.items() if not count]:
        return f"{loaded_season.teams[idle[0]].name} has no fixture yet. Generate them"
    # A schedule that was made by hand need not be a round robin, so long as it is even.
    is_even_by_hand = (
        "custom_schedule" in table.phase.rules.options and len(set(games.values())) == 1
    )
    if not (table.is_finished or is_even_by_hand):
        return "The league stage has games with no fixture yet. Generate them"
    return None


def _chosen(loaded_season: LoadedSeason, size: int, order: Sequence[int]) -> list[int]:
    if len(order) < size or len(set(order)) < len(order):
        raise Invalid(f"List {size} different teams, best first.", "order")
    if strangers := set(order) - set(loaded_season.playing_teams):
        raise Invalid(f"Team {min(strangers)} is not in this season, or has withdrawn.", "order")
    return list(order[:size])


def delete_playoff(write: Write, season: Season) -> None:
    write.check(Role.ORGANIZER, season)
    if (existing := load_season(season).playoffs) is None:
        raise NotFound("This season has no playoffs yet.")
    delete_phase(write, existing.phase)
