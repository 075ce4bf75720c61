"""What a phase's settings must be, for its format and for the phases around it."""

from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import replace

from config import limits
from config.errors import Conflict, Invalid
from league.phases.formats import options_of
from league.phases.rules.draws import check_lines
from league.phases.rules.options import OPTIONS
from league.phases.rules.state import Entrant
from league.state.phase import LoadedPhase
from league.state.rows import PhaseRow
from league.state.season import SeasonState
from league.state.settings import entrants_shown
from league.state.sizes import vacancies

_FORMS_OF_ENTRANT = (
    {"team"},
    {"phase", "position"},
    {"phase", "group", "position"},
    {"phase", "position", "rank"},
    {"phase", "conference", "seed"},
)


def with_its_formats_options(phase: PhaseRow, given: Collection[str]) -> PhaseRow:
    """Another format's option is refused if it is sent, and reset if it is left from before."""
    defaults = {}
    for name in sorted(OPTIONS.keys() - options_of(phase.rules)):
        option = OPTIONS[name]
        is_unset = option.is_column and getattr(phase, name) in (option.default, option.null_means)
        if name in given and not is_unset:
            detail = f"A {phase.rules.title.lower()} phase has no {name.replace('_', ' ')}."
            raise Invalid(detail, name, "wrong_format")
        if option.is_column:
            defaults[name] = copy(option.default)
    return replace(phase, **defaults)


def with_phases_named(
    state: SeasonState, phase: PhaseRow, entrants: Sequence[Entrant]
) -> list[Entrant]:
    """A place with no phase is in the phase before."""
    before = max((row.pk for row in state.phase_rows if row.pk < phase.pk), default=None)
    if before is None:
        return list(entrants)
    return [entrant if "team" in entrant else {"phase": before, **entrant} for entrant in entrants]


def check_named_teams(state: SeasonState, phase: PhaseRow) -> None:
    entered = set(state.teams)
    named = [entrant["team"] for entrant in phase.entrants or () if "team" in entrant]
    for attr, teams in (("entrants", named), ("lots", phase.lots)):
        if not entered.issuperset(teams) or len(set(teams)) < len(teams):
            raise Invalid("List only teams of this season, and each once.", attr)


def check_phase(state: SeasonState, pk: int) -> None:
    loaded = state.phases[pk]
    phase = loaded.phase
    if len(set(phase.tiebreakers or ())) < len(phase.tiebreakers or ()):
        raise Invalid("Each tie-breaker can be used once.", "tiebreakers")
    for index, entrant in enumerate(phase.entrants or ()):
        if fault := _fault_in(state, phase, entrant, index):
            raise Invalid(fault, f"entrants.{index}")
    later_phases = [row for row in state.phase_rows if row.pk > pk]
    for later in later_phases:
        for index, entrant in enumerate(later.entrants or ()):
            if fault := _fault_in(state, later, entrant, index):
                raise Conflict(
                    f"{later.name} takes its teams from here. {fault} Change its entrants first.",
                    code="feeds_a_phase",
                )
    _check_size(state, loaded)
    _check_ranking(state, loaded)
    _check_plays_for(state, phase)
    if phase.round_dates != sorted(phase.round_dates):
        raise Invalid("List the dates in the order of the rounds.", "round_dates")


def check_rounds_hold_its_games(loaded: LoadedPhase) -> None:
    """For a new number of rounds. Games that are added by hand may go beyond the stored one."""
    rounds_paired = len({fixture.round for fixture in loaded.state.fixtures})
    if loaded.phase.rounds and loaded.phase.rounds < rounds_paired:
        raise Conflict("More rounds than that have been paired already.", "rounds")


def check_places_exist(state: SeasonState, pk: int) -> None:
    """For entrants that have just been given, so that "the top 6 of 4" is refused at once."""
    for index, reason in vacancies(state, state.phases[pk].phase).items():
        raise Invalid(reason, f"entrants.{index}", "too_few_teams")


def _check_ranking(state: SeasonState, loaded: LoadedPhase) -> None:
    phase = loaded.phase
    if phase.rank_by in ("nfl", "elo") and loaded.state.adjustments:
        raise Conflict(
            "Points would play no part, so undo the adjustments first.", "rank_by", "wrong_ranking"
        )
    if phase.rank_by == "nfl" and phase.min_games:
        raise Invalid("A table that ranks by record has no provisional teams.", "min_games")
    if phase.rank_by == "nfl" and phase.inactive_after:
        raise Invalid("A table that ranks by record has no inactive teams.", "inactive_after")
    if phase.rank_by in ("nfl", "elo") and phase.rules.is_paired_by_round:
        raise Invalid("Swiss rounds are paired on points, so the table ranks by them.", "rank_by")


def _check_plays_for(state: SeasonState, changed: PhaseRow) -> None:
    for loaded in state.phases.values():
        phase = loaded.phase
        if phase.plays_for and state.division_played_for(phase) is None:
            detail = (
                f"{phase.name} plays for {phase.plays_for}, which must be a division of an earlier"
                " phase, with another below it."
            )
            if phase == changed:
                raise Invalid(detail, "plays_for")
            raise Conflict(detail, code="feeds_a_phase")


def _fault_in(state: SeasonState, phase: PhaseRow, entrant: Entrant, index: int) -> str | None:
    if entrant.keys() & {"position", "seed"} and not entrant.get("phase", phase.pk) < phase.pk:
        return "A place needs an earlier phase of this season to come from."
    if set(entrant) not in _FORMS_OF_ENTRANT:
        return (
            "An entrant is a team, or a position with a group, a rank or neither, or a conference's"
            " seed."
        )
    if entrant in (phase.entrants or [])[:index]:
        return "This entrant is listed twice."
    if "team" in entrant:
        return None
    if (source := state.phases.get(entrant["phase"])) is None:
        return "A place needs an earlier phase of this season to come from."
    if "group" in entrant and source.group_named(entrant["group"]) is None:
        return f"{source.phase.name} has no group named {entrant['group']}."
    if "conference" in entrant and source.conference_named(entrant["conference"]) is None:
        return f"{source.phase.name} has no conference named {entrant['conference']}."
    if entrant.get("rank", 0) > len(source.groups):
        return f"{source.phase.name} has too few groups for a rank of {entrant['rank']}."
    return None


def _check_size(state: SeasonState, loaded: LoadedPhase) -> None:
    phase = loaded.phase
    size = len(entrants_shown(state, loaded))
    if phase.promotion and len(loaded.groups) < 2:
        raise Invalid("Promotion needs at least two groups, as divisions.", "promotion")
    # A season may get its teams later. The draw checks these again.
    if phase.rounds_begun_with is None or loaded.state.settings.rounds != phase.rounds_begun_with:
        phase.rules.check(loaded.state.settings, size or limits.TEAMS_IN_SEASON)
    if phase.rules.is_bracket and not phase.lines:
        check_lines(size, phase.draw)
