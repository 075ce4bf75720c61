"""Makes everything that follows from a season's rows agree with them. Safe to run twice."""

from dataclasses import replace

from django.dispatch import Signal

from config.text import counted
from league.models import EventType, Fixture, Phase, PhaseStatus, Season, Status
from league.reports.phases import LoadedPhase, LoadedSeason, load_season
from league.rules.phases import PhaseState
from league.services.brackets import fit_bracket
from league.services.closing import keep_teams, keep_teams_of_past_seasons
from league.services.editing import new_edition
from league.services.events import Write

# Sent with `write`, `fixtures` and `withdrawals`. `games` writes every result, and this app may
# not import it.
walkovers_due = Signal()
# Sent with `write` and `season`, for `games` to close the claims that no longer stand.
fixtures_settled = Signal()


def settle(write: Write, season_id: int) -> None:
    for season in Season.objects.select_related("league").filter(pk=season_id):
        _settle(write, season)
    write.unsettled.discard(season_id)


def _only_table_result(write: Write) -> Fixture | None:
    """The fixture, if all that the write has done is to give a table game its first result."""
    fixture, types = write.subject, [event.type for event in write.events]
    if types != [EventType.RESULT_RECORDED] or not isinstance(fixture, Fixture):
        return None
    return None if fixture.is_playoff else fixture


def _tell_of_a_new_leader(write: Write, season: LoadedSeason) -> None:
    fixture = _only_table_result(write)
    if fixture is None or fixture.winner_id is None:
        return
    loaded = season.phases[fixture.phase_id]
    group = loaded.group_of[fixture.winner_id]

    def leads(state: PhaseState) -> bool:
        first = [row.team.id for row in state.table(group.pk) if row.position == 1]
        return first == [fixture.winner_id]

    others = [row for row in loaded.state.fixtures if row.id != fixture.pk]
    if leads(loaded.state) and not leads(replace(loaded.state, fixtures=others)):
        of_group = f" of {group.name}" if len(loaded.groups) > 1 else ""
        write.events[0].text = f"{write.events[0].text.removesuffix('.')}, and go top{of_group}."


def _settle(write: Write, season: Season) -> None:
    """Each step may undo what another has done, so they take turns until none has work left."""
    loaded = load_season(season)
    _tell_of_a_new_leader(write, loaded)
    while (
        _mark_void_fixtures(write, loaded)
        or any(fit_bracket(write, loaded, phase) for phase in loaded.phases.values())
        or _give_walkovers(write, loaded)
        or any(_drop_byes_of_deleted_rounds(phase) for phase in loaded.phases.values())
    ):
        loaded = load_season(season)
    for phase in loaded.phases.values():
        _set_status(phase)
        _announce_winners(write, loaded, phase)
    fixtures_settled.send(Season, write=write, season=season)

    if season.keeps_teams:
        keep_teams(season)  # A team may have joined since.
    else:
        keep_teams_of_past_seasons(season.league_id)


def _mark_void_fixtures(write: Write, season: LoadedSeason) -> bool:
    wrong: dict[Status, list[int]] = {status: [] for status in Status}
    for phase in season.phases.values():
        for f in () if phase.is_bracket else phase.state.fixtures:
            if f.is_void != (f.home in phase.annulled or f.away in phase.annulled):
                wrong[
                    Status.VOID
                    if not f.is_void
                    else Status.PLAYED
                    if f.outcome
                    else Status.SCHEDULED
                ].append(f.id)
    for status, ids in wrong.items():
        if ids:
            Fixture.objects.filter(pk__in=ids).update(status=status, **new_edition())
            text = (
                f"{counted(len(ids), 'game')} will "
                f"{'no longer' if status == Status.VOID else 'again'} count."
            )
            write.note(EventType.FIXTURES_CHANGED, text, season_id=season.season.pk, fixtures=ids)
    return any(wrong.values())


def _give_walkovers(write: Write, season: LoadedSeason) -> bool:
    gone = [team.id for team in season.teams.values() if team.withdrawn]
    open_games = season.season.fixtures.filter(Fixture.involving(*gone), status=Status.SCHEDULED)
    if due := [fixture for fixture in open_games if not fixture.waits_for_first_leg]:
        withdrawals = list(season.season.withdrawals.all())
        walkovers_due.send(Fixture, write=write, fixtures=due, withdrawals=withdrawals)
    return bool(due)


def _drop_byes_of_deleted_rounds(loaded: LoadedPhase) -> bool:
    phase, rounds = loaded.phase, {fixture.round for fixture in loaded.state.fixtures}
    kept = [bye for bye in phase.byes if bye[0] in rounds]
    return kept != phase.byes and bool(Phase.objects.filter(pk=phase.pk).update(byes=kept))


def _set_status(loaded: LoadedPhase) -> None:
    phase, state = loaded.phase, loaded.state
    begun = PhaseStatus.PLAYING if state.fixtures else PhaseStatus.WAITING
    status, rounds = PhaseStatus.FINISHED if loaded.is_finished else begun, None
    if phase.rules.is_paired_by_round and state.fixtures:
        playing = sum(not team.withdrawn for team in state.teams)
        rounds = phase.rules.length(phase.settings, [playing]).rounds
    if (status, rounds) != (phase.status, phase.rounds_begun_with):
        Phase.objects.filter(pk=phase.pk).update(status=status, rounds_begun_with=rounds)


def _announce_winners(write: Write, season: LoadedSeason, loaded: LoadedPhase) -> None:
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
