"""Teams that join a season, leave it, or come back from the trash."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from config.errors import Conflict
from league.phases.rules.state import FixtureRow, NewGames, Pairing
from league.state.draws import add_table_games, make_fixtures
from league.state.groups import filed, fix_groups, place_newcomers
from league.state.guards import check_feeds_no_draw, check_no_results, check_room_for_teams
from league.state.phase import LoadedPhase
from league.state.rows import EntryRow, PhaseRow
from league.state.season import SeasonState, unsaved_id


def enter_teams(state: SeasonState, teams: Sequence[EntryRow]) -> SeasonState:
    """Those in the season already stay as they are. The others get no game yet."""
    newcomers = [entry for entry in teams if entry.team_id not in state.teams]
    if not newcomers:
        return state
    check_room_for_teams(len(state.entries) + len(newcomers))
    first_id = unsaved_id(entry.pk for entry in state.entries)
    entries = (replace(entry, pk=pk) for pk, entry in enumerate(newcomers, start=first_id))
    return replace(state, entries=(*state.entries, *entries))


def shut_full_phases(state: SeasonState) -> SeasonState:
    """A table of whoever is in the season would otherwise take a newcomer in, and open again."""
    for loaded in state.phases.values():
        if loaded.is_full and loaded.follows_the_season:
            members = loaded.members[loaded.groups[0].pk]
            state = fix_groups(state, loaded.phase, members, keep_order=True)
    return state


def admit_team(state: SeasonState, team: EntryRow, group: int | None = None) -> SeasonState:
    """Enters it, and gives it its games. `group` is one of the first table's."""
    return give_games(enter_teams(shut_full_phases(state), [team]), team.team_id, group)


def give_games(state: SeasonState, team: int, group: int | None = None) -> SeasonState:
    """To a late joiner, in each table that takes newcomers."""
    for pk in state.phases:
        table = state.phases[pk]
        if not table.takes_newcomers:
            continue
        is_under_way = table is state.first_table or table.state.fixtures
        if table.groups[0].teams is not None and team not in table.group_of:
            state = place_newcomers(state, table, [team], table.group(str(group)))
        has_enough = len(state.playing_teams) >= 2 * len(table.groups)
        if "legs" in table.phase.rules.options and is_under_way and has_enough:
            state = make_fixtures(state, pk)
    return state


def remove_team(state: SeasonState, team: int, keeps_its_games: bool = False) -> SeasonState:
    """Its unplayed games go with it. For a team in the trash they are kept, as dormant ones."""
    name = state.teams[team].name
    games = [game for game in state.fixtures if team in game.teams]
    check_no_results(state, games, f"{name} in {state.season.name}", "Withdraw the team instead.")
    left_alone = []
    for loaded in state.phases.values():
        counting = [game for game in games if game.phase == loaded.phase.pk and not game.is_void]
        if counting and loaded.is_finished:
            check_feeds_no_draw(state, loaded.phase, f"with {name} in it")
        if loaded.phase.lines and team in (loaded.phase.drawn_from or ()):
            raise Conflict(f"{name} is in the bracket of {loaded.phase.name}. Remove that first.")
        if loaded.phase.rules.is_paired_by_round:
            left_alone += counting
    if keeps_its_games:
        state = state.with_games(game.without_result()._replace(is_dormant=True) for game in games)
    else:
        state = state.without_games(game for game in state.games.values() if team in game.teams)
    state = replace(
        state,
        entries=tuple(entry for entry in state.entries if entry.team_id != team),
        withdrawals=tuple(gone for gone in state.withdrawals if gone.team_id != team),
        adjustments=tuple(made for made in state.adjustments if made.team_id != team),
        phase_rows=tuple(_without(team, phase) for phase in state.phase_rows),
    )
    for game in left_alone:
        state = _pair_again_or_rest(state, game, game.away if game.home == team else game.home)
    return state


def _without(team: int, phase: PhaseRow) -> PhaseRow:
    def others(ids: list[int] | None) -> list[int] | None:
        return ids and [pk for pk in ids if pk != team]

    return replace(
        phase,
        lots=others(phase.lots) or [],
        drawn_from=others(phase.drawn_from),
        byes=[bye for bye in phase.byes if bye[1] != team],
        entrants=phase.entrants and [e for e in phase.entrants if e.get("team") != team],
        groups=tuple(replace(group, teams=others(group.teams)) for group in phase.groups),
    )


def _pair_again_or_rest(state: SeasonState, lost: FixtureRow, team: int) -> SeasonState:
    """A team whose Swiss opponent is removed meets the team that had the bye, or else gets one."""
    loaded, playing = state.phases[lost.phase], state.playing_teams
    if team not in playing:
        return state
    byes = loaded.phase.byes
    resting = [bye for bye in byes if bye[0] == lost.round and bye[1] in playing]
    if not resting or lost.round < loaded.state.latest_round:
        return state.with_phase(lost.phase, byes=[*byes, [lost.round, team]])
    state = state.with_phase(lost.phase, byes=[bye for bye in byes if bye != resting[0]])
    return add_table_games(state, lost.phase, NewGames([Pairing(lost.round, team, resting[0][1])]))


def wake_games_that_fit(state: SeasonState, team: int) -> SeasonState:
    """For a team that is back from the trash. Its other dormant games are removed."""
    for loaded in state.phases.values():
        waiting = [
            game
            for game in state.games.values()
            if game.phase == loaded.phase.pk
            and game.is_dormant
            and not game.is_playoff
            and team in game.teams
            # A game against another team in the trash waits for that one too.
            and state.teams.keys() >= set(game.teams)
        ]
        fitting = _games_that_fit(loaded, sorted(waiting, key=lambda game: (game.round, game.id)))
        state = state.without_games(waiting).with_games(
            filed(loaded, game._replace(is_dormant=False)) for game in fitting
        )
    return state


def _games_that_fit(loaded: LoadedPhase, games: Sequence[FixtureRow]) -> list[FixtureRow]:
    phase, stored = loaded.phase, loaded.state.fixtures
    if loaded.is_bracket or loaded.has_fed or (phase.rules.is_open and phase.ended):
        return []
    games = [game for game in games if loaded.group_of.keys() >= set(game.teams)]
    if phase.rules.is_open or phase.custom_schedule:
        return games
    busy = {(game.round, team) for game in stored for team in game.teams}
    busy |= {(number, team) for number, team in phase.byes}
    meetings = Counter(frozenset(game.teams) for game in stored)
    fitting = []
    for game in games:
        pair, slots = frozenset(game.teams), {(game.round, team) for team in game.teams}
        if phase.rules.is_paired_by_round:
            is_due = game.round == loaded.state.latest_round
        else:
            is_in_one_group = loaded.group_of[game.home] is loaded.group_of[game.away]
            is_due = is_in_one_group and meetings[pair] < loaded.state.settings.legs
        if is_due and busy.isdisjoint(slots):
            fitting.append(game)
            meetings[pair] += 1
            busy |= slots
    return fitting
