"""Who a phase's entrants are, as the phases before it stand."""

import zlib
from collections.abc import Sequence
from functools import cache

from config.errors import Conflict
from config.text import counted, listed_in_words
from league.phases.rules.draws import bracket_lines, in_order_drawn
from league.phases.rules.state import Entrant, Place
from league.state.phase import LoadedPhase
from league.state.rows import PhaseRow
from league.state.season import SeasonState


class SharedPosition(Conflict):
    default_code = "shared_position"

    def __init__(
        self,
        state: SeasonState,
        source: LoadedPhase,
        level: Sequence[int],
        advice: str = "",
    ) -> None:
        self.phase = source.phase
        self.teams = list(level)
        names = listed_in_words([state.teams[team].name for team in level])
        detail = f"{names} share a position in {source.where(level)} that must be settled."
        super().__init__(f"{detail} Add a tie-breaker or draw lots{advice}.")


def check_is_over(source: LoadedPhase) -> None:
    if source.is_finished:
        return
    left = len(source.state.remaining) + source.phase.rules.missing_games(source.state)
    state = f"has {counted(left, 'game')} left" if left else "is not over"
    raise Conflict(f"{source.phase.name} {state}. Play it out first.", code="phase_not_over")


def team_at(state: SeasonState, source: LoadedPhase, places: Sequence[Place], position: int) -> int:
    if position > len(places):
        detail = f"{source.phase.name} has no team in place {position}. Change the entrants."
        raise Conflict(detail, code="too_few_teams")
    place = places[position - 1]
    level = [other.team for other in places if other.position == place.position]
    if len(level) > 1:
        raise SharedPosition(state, source, level)
    return place.team


def _team_ranked_across_groups(
    state: SeasonState, source: LoadedPhase, position: int, rank: int
) -> int:
    """Such as the second best (`rank`) of the third-placed (`position`) teams."""
    group_places_by_team = {}
    for group in source.groups:
        places = source.places(group.pk)
        if len(places) >= position:
            group_places_by_team[places[position - 1].team] = places
    rows = source.state.standings().table(group_places_by_team)
    chosen = team_at(state, source, [Place(row.team.id, row.position) for row in rows], rank)
    # A shared position is refused only in the group whose team goes on.
    return team_at(state, source, group_places_by_team[chosen], position)


def resolve_entrants(state: SeasonState, phase: PhaseRow) -> list[int]:
    """Team ids, best seed first. A team that withdrew before the draw is passed over."""
    if phase.entrants is None:
        return state.playing_teams

    @cache
    def seeds(source: int, conference: str) -> list[Place]:
        loaded = state.phases[source]
        rows = loaded.state.standings().seeds(loaded.conference_named(conference) or "")
        return [Place(row.team.id, row.position) for row in rows]

    def team_for(entrant: Entrant) -> int:
        if "team" in entrant:
            return entrant["team"]
        source = state.phases[entrant["phase"]]
        if "conference" in entrant:
            return team_at(
                state,
                source,
                seeds(entrant["phase"], entrant["conference"]),
                entrant["seed"],
            )
        position = entrant["position"]
        if "rank" not in entrant:
            group = source.group_named(entrant["group"]) if "group" in entrant else None
            return team_at(state, source, source.places(group.pk if group else None), position)
        return _team_ranked_across_groups(state, source, position, entrant["rank"])

    gone = state.left_before_the_draw(phase)
    teams = [team for team in map(team_for, phase.entrants) if team not in gone]
    if repeated := {team for team in teams if teams.count(team) > 1}:
        name = state.teams[repeated.pop()].name
        detail = f"{name} would enter {phase.name} twice. Change its entrants."
        raise Conflict(detail, code="entered_twice")
    return teams


def feeders_whose_groups_count(state: SeasonState, phase: PhaseRow) -> list[LoadedPhase]:
    """A bracket keeps their group mates apart. One that is reseeded goes by seed alone."""
    return [] if phase.reseed else [f for f in state.feeders(phase) if len(f.groups) > 1]


def lines_for(state: SeasonState, phase: PhaseRow, entrants: Sequence[int]) -> list[int | None]:
    """A bracket's first round."""
    group_of: dict[int, int] = {}
    for feeder in feeders_whose_groups_count(state, phase):
        group_of |= {team: group.pk for team, group in feeder.group_of.items()}
    return bracket_lines(in_order_drawn(entrants, phase.draw, phase.seed), phase.draw, group_of)


def table_checksum(table: LoadedPhase) -> int:
    return zlib.crc32(repr(sorted(map(list, table.phase.rules.places(table.state)))).encode())


def checksum_of_its_source(state: SeasonState, loaded: LoadedPhase) -> int:
    """What `drawn_on` is while nothing that its latest pairs came from has been corrected."""
    if table := state.phases.get(loaded.phase.seeded_from or 0):
        return table_checksum(table)
    return loaded.state.before_round(loaded.state.latest_round).results_checksum


def _fits_table(seeds: Sequence[int], table: LoadedPhase) -> bool:
    """Whether these are its top teams in order. Level teams may come either way round."""
    places = table.phase.rules.places(table.state)
    position = dict(places)
    return [position.get(seed) for seed in seeds] == [
        place.position for place in places[: len(seeds)]
    ]


def is_outdated(state: SeasonState, loaded: LoadedPhase) -> bool:
    """Whether it would have other teams, seeds or pairs if it were drawn now."""
    return has_outdated_entrants(state, loaded) or has_outdated_round(loaded)


def has_outdated_entrants(state: SeasonState, loaded: LoadedPhase) -> bool:
    phase, drawn = loaded.phase, loaded.phase.drawn_from
    if drawn is None or (phase.entrants is None and loaded.is_full):
        return False
    if table := state.phases.get(phase.seeded_from or 0):
        return table_checksum(table) != phase.drawn_on and not _fits_table(drawn, table)
    if not state.feeders(phase):
        drawn = [team for team in drawn if not state.teams[team].withdrawn]
    if loaded.takes_newcomers:
        return set(state.playing_teams) != set(drawn)
    try:
        return bool(resolve_entrants(state, phase) != drawn)
    except Conflict:
        return True


def has_outdated_round(loaded: LoadedPhase) -> bool:
    """Whether a correction would pair the latest round otherwise, while it has not begun."""
    phase, number = loaded.phase, loaded.state.latest_round
    if not phase.rules.is_paired_by_round or loaded.is_finished:
        return False
    before = loaded.state.before_round(number)
    if not before.fixtures or before.results_checksum == phase.drawn_on:
        return False
    if any(game.was_played for game in loaded.state.fixtures if game.round == number):
        return False
    if before.remaining:
        return True
    paired = {
        frozenset((fixture.home, fixture.away))
        for fixture in loaded.state.fixtures
        if fixture.round == number
    }
    pairings_now = phase.rules.games_to_add(before).pairings
    return paired != {frozenset((game.home, game.away)) for game in pairings_now}


def results_holding_the_draw(loaded: LoadedPhase) -> list[int]:
    """The fixtures whose results must be deleted before the phase can be drawn again."""
    return [game.id for game in loaded.state.fixtures if game.was_played]
