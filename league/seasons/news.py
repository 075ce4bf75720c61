"""The events that tell of a season's difference."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from config.text import counted
from league.events.wording import Wording, a_list, a_pairing, a_team, sentence
from league.models import EventType
from league.phases.rules.state import FixtureRow, PhaseState
from league.state.difference import Changes, has_another_result
from league.state.phase import LoadedPhase
from league.state.rows import PhaseRow
from league.state.season import SeasonState
from league.writes import EventValue, Write


class News(NamedTuple):
    """An event of a season. It also names each game that the change itself has touched."""

    type: EventType
    text: Wording
    data: Mapping[str, EventValue] = {}
    # Further games to name. No later event tells of these.
    fixtures: Collection[int] = ()


def note_events(
    write: Write, changes: Changes, news: News | None, touched: Collection[int]
) -> None:
    """`touched` has the games that the change altered before anything followed from it."""
    events, told = [], set()
    if news:
        is_renamed = changes.before.season.name != changes.after.season.name
        stored = changes.games.keys() & changes.before.games.keys()
        told = {*news.fixtures, *(stored if is_renamed else stored & set(touched))}
        events.append(news._replace(fixtures=told))
    events += _about_draws(changes, news)
    events += _about_games(changes, told)
    events += _about_rounds(changes)
    events += _about_winners(changes)
    season_id = changes.after.season.pk
    for type, text, data, fixtures in events:
        write.note(type, text, season_id=season_id, fixtures=fixtures, **data)


def _about_draws(changes: Changes, news: News | None) -> Iterator[News]:
    for pk, (before, after) in changes.phases.items():
        is_told = news is not None and news.data.get("phase") == pk
        if is_told or before is None or after is None or after.drawn_from is None:
            continue
        if _is_a_new_draw(before, after):
            yield News(EventType.PHASE_CHANGED, f"{after.name} is drawn.", {"phase": pk})


def _is_a_new_draw(before: PhaseRow, after: PhaseRow) -> bool:
    """A team that leaves a phase, or joins one of its groups, does not make one."""
    if before.drawn_from is None:
        return True
    old, new = set(before.drawn_from), set(after.drawn_from or ())
    if new < old or (new > old and not after.rules.is_bracket):
        return False
    return after.drawn_from != before.drawn_from


def _about_games(changes: Changes, told: Collection[int]) -> Iterator[News]:
    games_by_kind: defaultdict[tuple[str, int], list[int]] = defaultdict(list)
    for pk, (before, after) in changes.games.items():
        if pk not in told:
            for kind in _kinds_of_change(before, after):
                game = after or before
                assert game
                games_by_kind[kind, game.phase if kind in _TOLD_BY_PHASE else 0].append(pk)
    phases = {phase.pk: phase for phase in (*changes.before.phase_rows, *changes.after.phase_rows)}
    for kind, (type, words) in _SENTENCES.items():
        for (found, phase), ids in games_by_kind.items():
            if found == kind:
                text = words.format(
                    season=changes.after.season.name,
                    phase=phases[phase].name if phase else "",
                    games=counted(len(ids), "game"),
                    new_fixtures=counted(len(ids), "new fixture"),
                    walkovers=counted(len(ids), "walkover"),
                )
                yield News(type, text, fixtures=ids)


# In the order in which they are told.
_SENTENCES = {
    "removed": (EventType.FIXTURES_DELETED, "The draw of {phase} is undone."),
    "void": (EventType.FIXTURES_CHANGED, "{games} will no longer count."),
    "counting": (EventType.FIXTURES_CHANGED, "{games} will again count."),
    "lapsed": (EventType.FIXTURES_CHANGED, "{walkovers} no longer stand."),
    "added": (EventType.FIXTURES_CREATED, "{season} has {new_fixtures} in {phase}."),
    "bracket": (EventType.FIXTURES_CHANGED, "The bracket of {phase} moves on."),
    "given away": (EventType.WALKOVERS_GIVEN, "A withdrawal gives away {games}."),
    "moved": (EventType.FIXTURES_CHANGED, "New times for {games}."),
}
_TOLD_BY_PHASE = ("removed", "added", "bracket")


def _kinds_of_change(before: FixtureRow | None, after: FixtureRow | None) -> list[str]:
    if after is None:
        return ["removed"]
    if before and _has_another_real_result(before, after):
        return []  # Whoever entered or deleted it tells of it.
    kinds = []
    if before is None or before.is_dormant:
        kinds.append("bracket" if after.is_playoff else "added")
    elif before.is_void != after.is_void:
        kinds.append("void" if after.is_void else "counting")
    elif before.is_given_away and not after.is_given_away:
        kinds.append("lapsed")
    if after.is_given_away and (before is None or has_another_result(before, after)):
        kinds.append("given away")
    return kinds or ["bracket" if after.is_playoff else "moved"]


def _has_another_real_result(before: FixtureRow, after: FixtureRow) -> bool:
    is_real = before.has_a_real_result or after.has_a_real_result
    return is_real and has_another_result(before, after)


def _about_rounds(changes: Changes) -> Iterator[News]:
    """Each round whose last game has just been settled."""
    phases = {
        after.phase for _, after in changes.games.values() if after and not after.is_to_be_played
    }
    for pk in sorted(phases & changes.after.phases.keys()):
        loaded, before = changes.after.phases[pk], changes.before.phases.get(pk)
        were_finished = before.finished_rounds if before else {}
        for number, games in loaded.finished_rounds.items():
            if number not in were_finished:
                text = sentence(
                    "{season}, {round}: every game is played.",
                    round=loaded.round_name(number),
                    season=changes.after.season.name,
                )
                yield News(EventType.ROUND_FINISHED, text, {"phase": pk, "round": number}, games)


def _about_winners(changes: Changes) -> Iterator[News]:
    """Once a phase is over, and again if a correction changes who won it."""
    for pk, (before, after) in changes.phases.items():
        if after is None or after.announced_winners == (before and before.announced_winners):
            continue
        if after.announced_winners is None:
            yield News(EventType.PHASE_CHANGED, f"{after.name} is open again.", {"phase": pk})
        else:
            text = _who_has_won(changes.after, changes.after.phases[pk], after.announced_winners)
            yield News(EventType.PHASE_FINISHED, text, {"phase": pk})


def mention_of_game(state: SeasonState, game: FixtureRow) -> Wording:
    home, away = (a_team(team, state.teams[team].name) for team in game.teams)
    return a_pairing(home, away)


def _who_has_won(state: SeasonState, loaded: LoadedPhase, winners: Sequence[int]) -> Wording:
    if not winners:
        words = "{phase} is over."
    elif len(winners) > 1:
        words = "{teams} share first place in {season}: {phase}."
    elif loaded.phase.rules.is_open:
        words = "{teams} finishes top of {phase} in {season}."
        if loaded is state.deciding:
            words = "{teams} wins {season}: {phase}, and is the champion."
    elif loaded is state.deciding:
        words = "{teams} win {season}: {phase}, and are the champions."
    elif loaded.is_bracket:
        words = "{teams} win {phase} in {season}."
    else:
        words = "{teams} finish top of {phase} in {season}."
    teams = a_list([a_team(team, state.teams[team].name) for team in winners])
    return sentence(words, teams=teams, season=state.season.name, phase=loaded.phase.name)


def goes_top(changes: Changes, game_id: int) -> str:
    """Such as ", and go top", if the game's new result puts its winner there."""
    game = changes.after.games[game_id]
    loaded = changes.after.phases[game.phase]
    if loaded.is_bracket or game.outcome not in ("home", "away"):
        return ""
    winner = game.home if game.outcome == "home" else game.away
    group = loaded.group_of[winner]
    if _leaders(loaded.state, group.pk) != [winner]:
        return ""
    if _leaders(changes.before.phases[game.phase].state, group.pk) == [winner]:
        return ""
    verb = "goes" if loaded.phase.rules.is_open else "go"  # Open play is between people.
    return f", and {verb} top of {group.name}" if len(loaded.groups) > 1 else f", and {verb} top"


def _leaders(state: PhaseState, group: int) -> list[int]:
    return [row.team.id for row in state.table(group) if row.position == 1]
