"""Who a phase's entrants are, as the phases before it stand."""

import zlib
from collections.abc import Sequence
from functools import cache

from config.errors import Conflict
from config.text import counted, listed_in_words
from league.models import Fixture, Phase
from league.phases.rules.draws import bracket_lines, in_order_drawn
from league.phases.rules.state import Entrant, Place
from league.seasons.queries.loading import LoadedPhase, LoadedSeason


class SharedPosition(Conflict):
    default_code = "shared_position"

    def __init__(
        self,
        loaded_season: LoadedSeason,
        source: LoadedPhase,
        level: Sequence[int],
        advice: str = "",
    ) -> None:
        self.phase = source.phase
        self.teams = list(level)
        names = listed_in_words([loaded_season.teams[team].name for team in level])
        detail = f"{names} share a position in {source.where(level)} that must be settled."
        super().__init__(f"{detail} Add a tie-breaker or draw lots{advice}.")


def check_is_over(source: LoadedPhase) -> None:
    if source.is_finished:
        return
    left = len(source.state.remaining) + source.phase.rules.missing_games(source.state)
    state = f"has {counted(left, 'game')} left" if left else "is not over"
    raise Conflict(f"{source.phase.name} {state}. Play it out first.", code="phase_not_over")


def team_at(
    loaded_season: LoadedSeason, source: LoadedPhase, places: Sequence[Place], position: int
) -> int:
    if position > len(places):
        detail = f"{source.phase.name} has no team in place {position}. Change the entrants."
        raise Conflict(detail, code="too_few_teams")
    place = places[position - 1]
    level = [other.team for other in places if other.position == place.position]
    if len(level) > 1:
        raise SharedPosition(loaded_season, source, level)
    return place.team


def _team_ranked_across_groups(
    loaded_season: LoadedSeason, source: LoadedPhase, position: int, rank: int
) -> int:
    """Such as the second best (`rank`) of the third-placed (`position`) teams."""
    group_places_by_team = {}
    for group in source.groups:
        places = source.places(group.pk)
        if len(places) >= position:
            group_places_by_team[places[position - 1].team] = places
    rows = source.state.standings().table(group_places_by_team)
    chosen = team_at(
        loaded_season, source, [Place(row.team.id, row.position) for row in rows], rank
    )
    # A shared position is refused only in the group whose team goes on.
    return team_at(loaded_season, source, group_places_by_team[chosen], position)


def resolve_entrants(loaded_season: LoadedSeason, phase: Phase) -> list[int]:
    """Team ids, best seed first. A team that withdrew before the draw is passed over."""
    if phase.entrants is None:
        return loaded_season.playing_teams

    @cache
    def seeds(source: int, conference: str) -> list[Place]:
        loaded_phase = loaded_season.phases[source]
        rows = loaded_phase.state.standings().seeds(loaded_phase.conference_named(conference) or "")
        return [Place(row.team.id, row.position) for row in rows]

    def team_for(entrant: Entrant) -> int:
        if "team" in entrant:
            return entrant["team"]
        source = loaded_season.phases[entrant["phase"]]
        if "conference" in entrant:
            return team_at(
                loaded_season,
                source,
                seeds(entrant["phase"], entrant["conference"]),
                entrant["seed"],
            )
        position = entrant["position"]
        if "rank" not in entrant:
            group = source.group_named(entrant["group"]) if "group" in entrant else None
            return team_at(
                loaded_season, source, source.places(group.pk if group else None), position
            )
        return _team_ranked_across_groups(loaded_season, source, position, entrant["rank"])

    gone = loaded_season.left_before_the_draw(phase)
    teams = [team for team in map(team_for, phase.entrants) if team not in gone]
    if repeated := {team for team in teams if teams.count(team) > 1}:
        name = loaded_season.teams[repeated.pop()].name
        detail = f"{name} would enter {phase.name} twice. Change its entrants."
        raise Conflict(detail, code="entered_twice")
    return teams


def lines_for(
    loaded_season: LoadedSeason, phase: Phase, entrants: Sequence[int]
) -> list[int | None]:
    """A bracket's first round. One that is reseeded goes by seed alone, wherever teams are from."""
    group_of: dict[int, int] = {}
    if not phase.reseed:
        for feeder in loaded_season.feeders(phase):
            if len(feeder.groups) > 1:
                group_of |= {team: group.pk for team, group in feeder.group_of.items()}
    return bracket_lines(in_order_drawn(entrants, phase.draw, phase.seed), phase.draw, group_of)


def table_checksum(table: LoadedPhase) -> int:
    return zlib.crc32(repr(sorted(map(list, table.phase.rules.places(table.state)))).encode())


def _fits_table(seeds: Sequence[int], table: LoadedPhase) -> bool:
    """Whether these are its top teams in order. Level teams may come either way round."""
    places = table.phase.rules.places(table.state)
    position = dict(places)
    return [position.get(seed) for seed in seeds] == [
        place.position for place in places[: len(seeds)]
    ]


def is_outdated(loaded_season: LoadedSeason, loaded_phase: LoadedPhase) -> bool:
    """Whether it would have other teams, seeds or pairs if it were drawn now."""
    return has_outdated_entrants(loaded_season, loaded_phase) or has_outdated_round(loaded_phase)


def has_outdated_entrants(loaded_season: LoadedSeason, loaded_phase: LoadedPhase) -> bool:
    phase, drawn = loaded_phase.phase, loaded_phase.phase.drawn_from
    if drawn is None or (phase.entrants is None and loaded_phase.is_full):
        return False
    if table := loaded_season.phases.get(phase.seeded_from or 0):
        return table_checksum(table) != phase.drawn_on and not _fits_table(drawn, table)
    if not loaded_season.feeders(phase):
        drawn = [team for team in drawn if not loaded_season.teams[team].withdrawn]
    if loaded_phase.takes_newcomers:
        return set(loaded_season.playing_teams) != set(drawn)
    try:
        return bool(resolve_entrants(loaded_season, phase) != drawn)
    except Conflict:
        return True


def has_outdated_round(loaded_phase: LoadedPhase) -> bool:
    """Whether a correction would pair the latest round otherwise, while it has not begun."""
    phase, number = loaded_phase.phase, loaded_phase.state.latest_round
    if not phase.rules.is_paired_by_round or loaded_phase.is_finished:
        return False
    before = loaded_phase.state.before_round(number)
    if not before.fixtures or before.results_checksum == phase.drawn_on:
        return False
    if phase.fixtures.filter(Fixture.played(), round=number).exists():
        return False
    if before.remaining:
        return True
    paired = {
        frozenset((fixture.home, fixture.away))
        for fixture in loaded_phase.state.fixtures
        if fixture.round == number
    }
    pairings_now = phase.rules.games_to_add(before).pairings
    return paired != {frozenset((game.home, game.away)) for game in pairings_now}


def results_holding_the_draw(loaded_phase: LoadedPhase) -> list[int]:
    """The fixtures whose results must be deleted before the phase can be drawn again."""
    played = loaded_phase.phase.fixtures.filter(Fixture.played()).distinct()
    return list(played.values_list("pk", flat=True))
