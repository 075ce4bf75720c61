"""The steps of `games.settling.settle` that concern a table's fixtures and a phase's status."""

from dataclasses import replace

from config.text import counted
from league.editing import new_edition
from league.models import EventType, Fixture, Phase, PhaseStatus, Status
from league.phases.rules.state import PhaseState
from league.seasons.queries.loading import LoadedPhase, LoadedSeason
from league.writes import Write


def tell_of_a_new_leader(write: Write, season: LoadedSeason) -> None:
    """If a new result puts its winner top, adds "and go top" to its event."""
    if not write.events or (event := write.events[-1]).type != EventType.RESULT_RECORDED:
        return
    for loaded in (own for own in season.phases.values() if not own.is_bracket):
        state = loaded.state
        for game in (f for f in state.fixtures if [f.id] == event.data["fixtures"]):
            if game.outcome not in ("home", "away"):
                return
            winner = game.home if game.outcome == "home" else game.away
            group = loaded.group_of[winner]
            if _leaders(state, group.pk) != [winner]:
                return
            before = replace(state, fixtures=[f for f in state.fixtures if f is not game])
            if _leaders(before, group.pk) != [winner]:
                of_group = f" of {group.name}" if len(loaded.groups) > 1 else ""
                event.text = f"{event.text.removesuffix('.')}, and go top{of_group}."


def _leaders(state: PhaseState, group: int) -> list[int]:
    return [row.team.id for row in state.table(group) if row.position == 1]


def mark_void_fixtures(write: Write, season: LoadedSeason) -> bool:
    wrong: dict[Status, list[int]] = {status: [] for status in Status}
    for phase in season.phases.values():
        for f in () if phase.is_bracket else phase.state.fixtures:
            if f.is_void != (f.home in phase.annulled or f.away in phase.annulled):
                counting = Status.PLAYED if f.outcome else Status.SCHEDULED
                wrong[counting if f.is_void else Status.VOID].append(f.id)
    for status, ids in wrong.items():
        if ids:
            Fixture.objects.filter(pk__in=ids).update(status=status, **new_edition())
            text = (
                f"{counted(len(ids), 'game')} will "
                f"{'no longer' if status == Status.VOID else 'again'} count."
            )
            write.note(EventType.FIXTURES_CHANGED, text, season_id=season.season.pk, fixtures=ids)
    return any(wrong.values())


def drop_byes_of_deleted_rounds(loaded: LoadedPhase) -> bool:
    phase, rounds = loaded.phase, {fixture.round for fixture in loaded.state.fixtures}
    kept = [bye for bye in phase.byes if bye[0] in rounds]
    return kept != phase.byes and bool(Phase.objects.filter(pk=phase.pk).update(byes=kept))


def update_status(loaded: LoadedPhase) -> None:
    phase, state = loaded.phase, loaded.state
    begun = PhaseStatus.PLAYING if state.fixtures else PhaseStatus.WAITING
    status, rounds = PhaseStatus.FINISHED if loaded.is_finished else begun, None
    if phase.rules.is_paired_by_round and state.fixtures:
        playing = sum(not team.withdrawn for team in state.teams)
        rounds = phase.rules.length(phase.settings, [playing]).rounds
    if (status, rounds) != (phase.status, phase.rounds_begun_with):
        Phase.objects.filter(pk=phase.pk).update(status=status, rounds_begun_with=rounds)


def announce_winners(write: Write, season: LoadedSeason, loaded: LoadedPhase) -> None:
    """Once a phase is over, and again if a correction changes who won it."""
    phase = loaded.phase
    is_over = loaded.is_finished and not loaded.may_get_more_games
    winners = loaded.overall_winners() if is_over else []
    ids = [team.id for team in winners] if is_over else None
    if ids == phase.announced_winners:
        return
    Phase.objects.filter(pk=phase.pk).update(announced_winners=ids)
    names, title = " and ".join(team.name for team in winners), phase.season.name
    if not is_over:
        text = f"{phase.name} is open again."
    elif not winners:
        text = f"{phase.name} is over."
    elif len(winners) > 1:
        text = f"{names} share first place in {title}: {phase.name}."
    elif loaded is season.deciding:
        text = f"{names} win {title}: {phase.name}, and are the champions."
    else:
        text = f"{names} {'win' if loaded.is_bracket else 'finish top of'} {phase.name} in {title}."
    type = EventType.PHASE_FINISHED if is_over else EventType.PHASE_CHANGED
    write.note(type, text, season_id=phase.season_id, phase=phase.pk)
