"""What is settled for each team, in a word, while its table is still being played."""

from games.odds.rules.settled import Settled
from league.state.phase import LoadedPhase
from league.state.season import SeasonState


def fates_in(state: SeasonState, loaded: LoadedPhase, settled: Settled) -> dict[int, str]:
    """By team. A finished table has its lines and its titles instead."""
    if loaded.is_finished or not loaded.state.games:
        return {}
    pk = loaded.phase.pk
    later = [row.pk for row in state.phase_rows if pk in row.feeder_ids and not row.plays_for]
    fates = {}
    for team in loaded.group_of:
        goes_on = {settled.enters[phase][team] for phase in later}
        if settled.champion[team] and loaded is state.deciding:
            fates[team] = "Champion"
        elif loaded.has_divisions and settled.promoted[team]:
            fates[team] = "Promoted"
        elif loaded.has_divisions and settled.relegated[team]:
            fates[team] = "Relegated"
        elif True in goes_on:
            fates[team] = "Through"
        elif settled.wins[pk][team]:
            fates[team] = "Winner"
        elif goes_on == {False} and not loaded.has_divisions:
            fates[team] = "Out"
    return fates
