"""A season's phases as its page shows them: tables with their lines, and brackets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal

from config.text import fold
from league.fixtures.queries import ListedFixture, listed
from league.models import Group, Phase, Status
from league.phases.queries.brackets import BracketReport, RoundReport, TieReport, bracket_report
from league.phases.queries.settings import entrants_shown
from league.phases.rules.draws import bracket_lines
from league.phases.rules.state import Entrant
from league.seasons.queries.loading import LoadedPhase, LoadedSeason
from league.seasons.queries.promotion import divisions_of
from league.standings.tallies import TableRow, TableTeam


class Mark(NamedTuple):
    """What a place in a table leads to. `style` is up, maybe or down."""

    style: str
    text: str


UNDECIDED = Mark("maybe", "Level, and not yet decided")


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
    phase: Phase
    has_games: bool
    tables: Sequence[GroupTable] = ()
    bracket: BracketReport | None = None
    # For a bracket that will be drawn at random: where its teams will come from.
    sources: Sequence[str] = ()
    conferences: Sequence[GroupTable] = ()
    # A bracket's unplayed fixtures, by id.
    due: Mapping[int, ListedFixture] = field(default_factory=dict)
    # A row that is above the next for one of these needs no explaining.
    plain_reasons = ("points", "points_per_game", "elo", "record", "min_games", "division_winner")

    @property
    def key(self) -> list[Mark]:
        return list(
            dict.fromkeys(
                mark
                for table in (*self.tables, *self.conferences)
                for _, mark in table.rows
                if mark
            )
        )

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


def sections_of(season: LoadedSeason) -> list[Section]:
    """What is being played comes first, or else the last phase to have been."""
    sections = [_section(season, loaded) for loaded in season.phases.values()]
    begun = [section for section in reversed(sections) if section.phase.status != "waiting"]
    begun.sort(key=lambda section: section.phase.status == "finished")
    return begun + [section for section in sections if section.phase.status == "waiting"]


def _section(season: LoadedSeason, loaded: LoadedPhase) -> Section:
    phase = loaded.phase
    if loaded.is_bracket:
        return _bracket_section(season, loaded)
    tables, divisions = [], {}
    seeds = _seeds_that_go_on(season, loaded)
    conferences = [
        GroupTable(
            f"{phase.pk}-{n}",
            name,
            [
                (row, seeds.get((fold(name), place)))
                for place, row in enumerate(loaded.state.standings().seeds(name), 1)
            ],
        )
        for n, name in enumerate(loaded.conferences)
    ]
    seeded = {row.team.id: mark for table in conferences for row, mark in table.rows}
    if loaded.has_divisions:
        divisions = {
            g.pk: d for g, d in zip(loaded.groups, divisions_of(season, loaded), strict=True)
        }
    for group in loaded.groups:
        rows = loaded.state.table(group.pk)
        standing = [row for row in rows if not row.team.withdrawn]
        marks = _marks(season, loaded, group)
        by_team = {
            row.team.id: marks.get(place) or seeded.get(row.team.id)
            for place, row in enumerate(standing, start=1)
        }
        if division := divisions.get(group.pk):
            teams = [place.team for place in division.places]
            moving = dict.fromkeys(teams[: division.up], Mark("up", "Promotion"))
            moving |= dict.fromkeys(teams[len(teams) - division.down :], Mark("down", "Relegation"))
            by_team = {team: mark or moving.get(team) for team, mark in by_team.items()}
        if loaded.is_finished:
            by_team |= dict.fromkeys(_level_across_a_line(standing, by_team), UNDECIDED)
        tables.append(
            GroupTable(str(group.pk), group.name, [(row, by_team.get(row.team.id)) for row in rows])
        )
    return Section(phase, bool(loaded.state.games), tables, conferences=conferences)


def _bracket_section(season: LoadedSeason, loaded: LoadedPhase) -> Section:
    phase = loaded.phase
    if phase.lines:
        due = {f.pk: f for f in listed(phase.fixtures.filter(status=Status.SCHEDULED))}
        return Section(
            phase, bool(loaded.state.games), bracket=bracket_report(season, loaded), due=due
        )
    entrants = entrants_shown(season, loaded)
    names = [describe_entrant(season, entrant) for entrant in entrants]
    if phase.draw == "random" or len(names) < 2:
        return Section(phase, False, bracket=bracket_report(season, loaded), sources=names)
    # Each place stands in for the team that will take it.
    places = [TableTeam(number, name) for number, name in enumerate(names, 1)]
    groups = [entrant.get("group") for entrant in entrants if not phase.reseed]
    group_of = {n: groups.index(name) for n, name in enumerate(groups, 1) if name}
    is_whole = len(names) & (len(names) - 1) == 0
    lines = bracket_lines(
        [place.id for place in places], phase.draw if is_whole else "seeded", group_of
    )
    imagined = replace(loaded, state=replace(loaded.state, teams=places, lines=lines))
    return Section(phase, False, bracket=bracket_report(season, imagined))


def _seeds_that_go_on(season: LoadedSeason, loaded: LoadedPhase) -> dict[tuple[str, int], Mark]:
    return {
        (fold(entrant["conference"]), entrant["seed"]): Mark("up", "In the playoffs")
        for later in season.phases.values()
        for entrant in later.phase.entrants or ()
        if entrant.get("phase") == loaded.phase.pk and "conference" in entrant
    }


def _level_across_a_line(rows: Sequence[TableRow], marks: Mapping[int, Mark | None]) -> list[int]:
    return [
        row.team.id
        for row in rows
        if len({marks[other.team.id] for other in rows if other.position == row.position}) > 1
    ]


def _marks(season: LoadedSeason, loaded: LoadedPhase, group: Group) -> dict[int, Mark]:
    marks: dict[int, Mark] = {}
    for later in season.phases.values():
        for entrant in later.phase.entrants or ():
            if entrant.get("phase") != loaded.phase.pk or "conference" in entrant:
                continue
            if "rank" in entrant:
                marks.setdefault(
                    entrant["position"], Mark("maybe", f"The best go on to {later.phase.name}")
                )
            elif (
                (loaded.group(entrant["group"]) == group)
                if "group" in entrant
                else len(loaded.groups) == 1
            ):
                marks[entrant["position"]] = Mark(
                    "maybe" if later.phase.plays_for else "up", f"On to {later.phase.name}"
                )
    return marks


def describe_entrant(season: LoadedSeason, entrant: Entrant) -> str:
    if "team" in entrant:
        return season.teams[entrant["team"]].name
    if "conference" in entrant:
        return f"{entrant['conference']} seed {entrant['seed']}"
    place = ordinal(entrant["position"])
    if rank := entrant.get("rank"):
        return f"{'the' if rank == 1 else ordinal(rank)} best {place}"
    source = entrant.get("group") or season.phases[entrant["phase"]].phase.name
    return f"Winner of {source}" if entrant["position"] == 1 else f"{place} in {source}"


def titles_of(season: LoadedSeason) -> list[Title]:
    """The champion comes first. A phase that feeds another has no title of its own to show."""
    feeding = {pk for loaded in season.phases.values() for pk in loaded.phase.feeder_ids}
    champions = season.deciding.overall_winners() if season.deciding else []
    titles = [Title("Champion" if len(champions) == 1 else "Joint winner", champions)]
    for loaded in (
        own for pk, own in season.phases.items() if pk not in feeding or own.has_divisions
    ):
        shown_already = int(loaded is season.deciding and bool(champions))
        if len(loaded.groups) > 1:
            groups = loaded.groups[shown_already:]
            titles += [Title(f"{group.name} winner", loaded.winners(group.pk)) for group in groups]
        elif not shown_already:
            titles.append(Title(f"{loaded.phase.name} winner", loaded.winners()))
    return [title for title in titles if title.winners]
