"""A season's phases as its page shows them: tables with their lines, and brackets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal

from league.models import Group, Phase
from league.phases.queries.brackets import BracketReport, RoundReport, TieReport, bracket_report
from league.phases.queries.settings import entrants_shown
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
    group: Group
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
    # For a bracket that is not drawn yet: where each seed will come from.
    sources: Sequence[str] = ()

    @property
    def key(self) -> list[Mark]:
        return list(dict.fromkeys(mark for table in self.tables for _, mark in table.rows if mark))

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
        sources = (
            []
            if phase.lines
            else [describe_entrant(season, e) for e in entrants_shown(season, loaded)]
        )
        return Section(
            phase, bool(loaded.state.games), bracket=bracket_report(season, loaded), sources=sources
        )
    tables, divisions = [], {}
    if phase.promotion:
        divisions = {
            g.pk: d for g, d in zip(loaded.groups, divisions_of(season, loaded), strict=True)
        }
    for group in loaded.groups:
        rows = loaded.state.table(group.pk)
        standing = [row for row in rows if not row.team.withdrawn]
        marks = _marks(season, loaded, group)
        by_team = {row.team.id: marks.get(place) for place, row in enumerate(standing, start=1)}
        if division := divisions.get(group.pk):
            teams = [place.team for place in division.places]
            moving = dict.fromkeys(teams[: division.up], Mark("up", "Promotion"))
            moving |= dict.fromkeys(teams[len(teams) - division.down :], Mark("down", "Relegation"))
            by_team = {team: mark or moving.get(team) for team, mark in by_team.items()}
        if loaded.is_finished:
            by_team |= dict.fromkeys(_level_across_a_line(standing, by_team), UNDECIDED)
        tables.append(GroupTable(group, [(row, by_team.get(row.team.id)) for row in rows]))
    return Section(phase, bool(loaded.state.games), tables)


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
            if entrant.get("phase") != loaded.phase.pk:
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
                marks[entrant["position"]] = Mark("up", f"On to {later.phase.name}")
    return marks


def describe_entrant(season: LoadedSeason, entrant: Entrant) -> str:
    if "team" in entrant:
        return season.teams[entrant["team"]].name
    place = ordinal(entrant["position"])
    if rank := entrant.get("rank"):
        return f"{'the' if rank == 1 else ordinal(rank)} best {place}"
    return f"{place} in {entrant.get('group') or season.phases[entrant['phase']].phase.name}"


def titles_of(season: LoadedSeason) -> list[Title]:
    """The champion comes first. A phase that feeds another has no title of its own to show."""
    feeding = {pk for loaded in season.phases.values() for pk in loaded.phase.feeder_ids}
    champions = season.deciding.overall_winners() if season.deciding else []
    titles = [Title("Champion" if len(champions) == 1 else "Joint winner", champions)]
    for loaded in (own for pk, own in season.phases.items() if pk not in feeding):
        shown_already = int(loaded is season.deciding and bool(champions))
        if len(loaded.groups) > 1:
            groups = loaded.groups[shown_already:]
            titles += [Title(f"{group.name} winner", loaded.winners(group.pk)) for group in groups]
        elif not shown_already:
            titles.append(Title(f"{loaded.phase.name} winner", loaded.winners()))
    return [title for title in titles if title.winners]
