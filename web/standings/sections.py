"""A season's phases as its page shows them: tables with their lines, and brackets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal

from config.errors import Conflict
from config.text import fold
from games.odds.rules.settled import Settled
from league.fixtures.queries import ListedFixture, listed_from
from league.phases.queries.brackets import BracketReport, RoundReport, TieReport, bracket_report
from league.phases.rules.draws import bracket_lines
from league.phases.rules.state import Entrant
from league.standings.tallies import TableRow, TableTeam
from league.state.phase import LoadedPhase
from league.state.promotion import divisions_of, making_room_for_playoffs, moves_in, playoffs_of
from league.state.rows import GroupRow, PhaseRow
from league.state.season import SeasonState
from league.state.settings import entrants_shown
from web.standings.fates import fates_in


class Mark(NamedTuple):
    """What a place in a table leads to. `style` is up, maybe or down."""

    style: str
    text: str


UNDECIDED = Mark("maybe", "Level, and not yet decided")
PROMOTION, RELEGATION = Mark("up", "Promotion"), Mark("down", "Relegation")


class GroupTable(NamedTuple):
    # It tells this table from the others on its page.
    key: str
    name: str
    rows: Sequence[tuple[TableRow, Mark | None]]


class Strip(NamedTuple):
    """Rounds that are drawn side by side."""

    title: str
    rounds: Sequence[RoundReport]


@dataclass(frozen=True)
class Section:
    phase: PhaseRow
    has_games: bool
    tables: Sequence[GroupTable] = ()
    bracket: BracketReport | None = None
    # For a bracket that will be drawn at random: where its teams will come from.
    sources: Sequence[str] = ()
    conferences: Sequence[GroupTable] = ()
    # By team, what is settled for it.
    fates: Mapping[int, str] = field(default_factory=dict)
    # A bracket's unplayed fixtures, by id.
    due: Mapping[int, ListedFixture] = field(default_factory=dict)
    # A row that is above the next for one of these needs no explaining.
    plain_reasons = (
        "points",
        "points_per_game",
        "elo",
        "record",
        "min_games",
        "inactive",
        "division_winner",
    )

    @property
    def key(self) -> list[Mark]:
        tables = (*self.tables, *self.conferences)
        marks = [mark for table in tables for _, mark in table.rows if mark]
        return list(dict.fromkeys(marks))

    @property
    def strips(self) -> list[Strip]:
        rounds = self.bracket.rounds if self.bracket else ()
        titles = {
            None: "",
            "winners": "Winners' bracket",
            "losers": "Losers' bracket",
            "final": "Grand final",
        }
        strips = (
            Strip(title, [r for r in rounds if r.side == side]) for side, title in titles.items()
        )
        return [strip for strip in strips if strip.rounds]

    @property
    def third_place(self) -> list[TieReport]:
        return [
            tie for strip in self.strips for tie in strip.rounds[-1].ties if tie.tie.third_place
        ]


class Title(NamedTuple):
    name: str
    winners: Sequence[TableTeam]


def sections_of(loaded_season: SeasonState) -> list[Section]:
    """What is being played comes first, or else the last phase to have been."""
    settled = Settled(loaded_season)
    sections = [_section(loaded_season, phase, settled) for phase in loaded_season.phases.values()]
    begun = [section for section in reversed(sections) if section.phase.status != "waiting"]
    begun.sort(key=lambda section: section.phase.status == "finished")
    return begun + [section for section in sections if section.phase.status == "waiting"]


def _section(loaded_season: SeasonState, loaded_phase: LoadedPhase, settled: Settled) -> Section:
    if loaded_phase.is_bracket:
        return _bracket_section(loaded_season, loaded_phase)
    conferences = _conference_tables(loaded_season, loaded_phase)
    seed_marks = {row.team.id: mark for table in conferences for row, mark in table.rows}
    moving_marks = _promotion_marks(loaded_season, loaded_phase)
    settled_marks = _marks_of_settled_moves(loaded_season, loaded_phase)
    tables = []
    for group in loaded_phase.groups:
        rows = loaded_phase.state.table(group.pk)
        placed = [row for row in rows if not row.team.withdrawn]
        place_marks = _marks(loaded_season, loaded_phase, group)
        marks = {}
        for place, row in enumerate(placed, start=1):
            team_id = row.team.id
            marks[team_id] = (
                settled_marks.get(team_id)
                or place_marks.get(place)
                or seed_marks.get(team_id)
                or moving_marks.get(team_id)
            )
        if loaded_phase.is_finished:
            marks |= dict.fromkeys(_level_across_a_line(placed, marks), UNDECIDED)
        tables.append(
            GroupTable(str(group.pk), group.name, [(row, marks.get(row.team.id)) for row in rows])
        )
    return Section(
        loaded_phase.phase,
        bool(loaded_phase.state.games),
        tables,
        conferences=conferences,
        fates=fates_in(loaded_season, loaded_phase, settled),
    )


def _conference_tables(loaded_season: SeasonState, loaded_phase: LoadedPhase) -> list[GroupTable]:
    marks = _seeds_that_go_on(loaded_season, loaded_phase)
    tables = []
    for index, name in enumerate(loaded_phase.conferences):
        rows = loaded_phase.state.standings().seeds(name)
        marked = [(row, marks.get((fold(name), seed))) for seed, row in enumerate(rows, 1)]
        tables.append(GroupTable(f"{loaded_phase.phase.pk}-{index}", name, marked))
    return tables


def _promotion_marks(loaded_season: SeasonState, loaded_phase: LoadedPhase) -> dict[int, Mark]:
    """By team id, as things stand."""
    if not loaded_phase.has_divisions:
        return {}
    marks: dict[int, Mark] = {}
    for division in divisions_of(loaded_season, loaded_phase):
        teams = [place.team for place in division.places]
        marks |= dict.fromkeys(teams[: division.up], PROMOTION)
        marks |= dict.fromkeys(teams[len(teams) - division.down :], RELEGATION)
    for team, playoff in making_room_for_playoffs(loaded_season, loaded_phase).items():
        marks[team] = Mark("down", f"Makes way for the winner of {playoff.name}")
    return marks


def _marks_of_settled_moves(
    loaded_season: SeasonState, loaded_phase: LoadedPhase
) -> dict[int, Mark]:
    """By team id. Once a playoff is won, its teams are marked by where they go."""
    playoffs = playoffs_of(loaded_season, loaded_phase)
    if not (loaded_phase.is_finished and any(p.bracket.champion for _, p in playoffs)):
        return {}
    try:
        promoted, relegated = moves_in(loaded_season, loaded_phase)
    except Conflict:
        return {}  # The season has a problem that says why.
    return {team.id: PROMOTION for team in promoted} | {team.id: RELEGATION for team in relegated}


def _bracket_section(loaded_season: SeasonState, loaded_phase: LoadedPhase) -> Section:
    phase = loaded_phase.phase
    if phase.lines:
        due = {game.pk: game for game in listed_from(loaded_season, loaded_phase.state.remaining)}
        return Section(
            phase,
            bool(loaded_phase.state.games),
            bracket=bracket_report(loaded_season, loaded_phase),
            due=due,
        )
    entrants = entrants_shown(loaded_season, loaded_phase)
    names = [describe_entrant(loaded_season, entrant) for entrant in entrants]
    if phase.draw == "random" or len(names) < 2:
        return Section(
            phase, False, bracket=bracket_report(loaded_season, loaded_phase), sources=names
        )
    # Each place stands in for the team that will take it.
    places = [TableTeam(number, name) for number, name in enumerate(names, 1)]
    groups = [entrant.get("group") for entrant in entrants if not phase.reseed]
    group_of = {n: groups.index(name) for n, name in enumerate(groups, 1) if name}
    fills_every_line = len(names).bit_count() == 1  # It is a power of two.
    lines = bracket_lines(
        [place.id for place in places], phase.draw if fills_every_line else "seeded", group_of
    )
    imagined = replace(loaded_phase, state=replace(loaded_phase.state, teams=places, lines=lines))
    return Section(phase, False, bracket=bracket_report(loaded_season, imagined))


def _seeds_that_go_on(
    loaded_season: SeasonState, loaded_phase: LoadedPhase
) -> dict[tuple[str, int], Mark]:
    return {
        (fold(entrant["conference"]), entrant["seed"]): Mark("up", "In the playoffs")
        for later in loaded_season.phases.values()
        for entrant in later.phase.entrants or ()
        if entrant.get("phase") == loaded_phase.phase.pk and "conference" in entrant
    }


def _level_across_a_line(rows: Sequence[TableRow], marks: Mapping[int, Mark | None]) -> list[int]:
    return [
        row.team.id
        for row in rows
        if len({marks[other.team.id] for other in rows if other.position == row.position}) > 1
    ]


def _is_a_place_in(entrant: Entrant, loaded_phase: LoadedPhase, group: GroupRow) -> bool:
    if "group" in entrant:
        return loaded_phase.group(entrant["group"]) == group
    return len(loaded_phase.groups) == 1


def _marks(
    loaded_season: SeasonState, loaded_phase: LoadedPhase, group: GroupRow
) -> dict[int, Mark]:
    """By position, for the places that lead to a later phase."""
    marks: dict[int, Mark] = {}
    for later in loaded_season.phases.values():
        for entrant in later.phase.entrants or ():
            if entrant.get("phase") != loaded_phase.phase.pk or "conference" in entrant:
                continue
            if "rank" in entrant:
                marks.setdefault(
                    entrant["position"], Mark("maybe", f"The best go on to {later.phase.name}")
                )
            elif _is_a_place_in(entrant, loaded_phase, group):
                marks[entrant["position"]] = Mark(
                    "maybe" if later.phase.plays_for else "up", f"On to {later.phase.name}"
                )
    return marks


def describe_entrant(loaded_season: SeasonState, entrant: Entrant) -> str:
    if "team" in entrant:
        return loaded_season.teams[entrant["team"]].name
    if "conference" in entrant:
        return f"{entrant['conference']} seed {entrant['seed']}"
    place = ordinal(entrant["position"])
    if rank := entrant.get("rank"):
        return f"{'the' if rank == 1 else ordinal(rank)} best {place}"
    source = entrant.get("group") or loaded_season.phases[entrant["phase"]].phase.name
    return f"Winner of {source}" if entrant["position"] == 1 else f"{place} in {source}"


def titles_of(loaded_season: SeasonState) -> list[Title]:
    """The champion comes first. A phase that feeds another has no title of its own to show."""
    feeding = {
        pk for loaded_phase in loaded_season.phases.values() for pk in loaded_phase.phase.feeder_ids
    }
    champions = loaded_season.deciding.overall_winners() if loaded_season.deciding else []
    titles = [Title("Champion" if len(champions) == 1 else "Joint winner", champions)]
    for pk, loaded_phase in loaded_season.phases.items():
        if pk in feeding and not loaded_phase.has_divisions:
            continue
        shown_already = loaded_phase is loaded_season.deciding and bool(champions)
        if len(loaded_phase.groups) > 1:
            groups = loaded_phase.groups[1:] if shown_already else loaded_phase.groups
            titles += [
                Title(f"{group.name} winner", loaded_phase.winners(group.pk)) for group in groups
            ]
        elif not shown_already:
            titles.append(Title(f"{loaded_phase.phase.name} winner", loaded_phase.winners()))
    return [title for title in titles if title.winners]
