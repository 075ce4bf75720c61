"""The one thing that a season needs next from its organizer, and how to mend each problem."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.urls import reverse

from config.errors import Refusal
from config.text import counted, listed_in_words
from league.models import Season
from league.seasons.queries.consequences import new_byes
from league.seasons.queries.loading import load_season
from league.seasons.queries.problems import problems_of
from league.state.advance import advance
from league.state.difference import difference
from league.state.draws import make_fixtures, phases_ready
from league.state.due import games_to_play
from league.state.phase import LoadedPhase
from league.state.problems import Problem
from league.state.season import SeasonState
from league.state.settings import entrants_shown
from league.state.sizes import vacancies
from web.desk.changes import as_of


class Action(NamedTuple):
    label: str
    url: str
    is_button: bool = False
    # Whether its step says what it does, so that pressing it need not ask.
    is_explained: bool = False


class Step(NamedTuple):
    text: str
    # The first is the one to take.
    actions: Sequence[Action]
    # Whether play waits for it.
    is_urgent: bool = True


class ToDo(NamedTuple):
    next_step: Step
    to_put_right: Sequence[Step]


def link(label: str, name: str, *args: int | None, query: str = "") -> Action:
    return Action(label, reverse(name, args=args) + query)


def press(label: str, name: str, *args: int | None, query: str = "") -> Action:
    return Action(label, reverse(name, args=args) + query, is_button=True)


def to_do_in(season: Season) -> ToDo:
    loaded_season = load_season(season)
    if season.closed:
        return ToDo(_after_the_season(loaded_season), [])
    # The desk lists overdue games by themselves.
    problems = [problem for problem in problems_of(loaded_season) if problem.code != "overdue"]
    problems.sort(key=lambda problem: problem.code != "disputed_result")
    repairs = [_to_mend(loaded_season, problem) for problem in problems]
    urgent = [repair for repair in repairs if repair.is_urgent]
    next_step = urgent[0] if urgent else next(_steps(loaded_season))
    others = [repair for repair in repairs if repair is not next_step]
    event = season.league.last_event
    return ToDo(_as_of(next_step, event), [_as_of(step, event) for step in others])


def _without_asking(action: Action) -> Action:
    return action._replace(is_explained=True)


def _as_of(step: Step, event: int) -> Step:
    actions = [
        action._replace(url=as_of(action.url, event)) if action.is_explained else action
        for action in step.actions
    ]
    return step._replace(actions=actions)


def _to_mend(loaded_season: SeasonState, problem: Problem) -> Step:
    phase_id, fixtures = problem.phase, problem.fixtures
    loaded_phase = loaded_season.phases.get(phase_id or 0)
    is_urgent = True
    match problem.code:
        case "disputed_result":
            actions = [link("Settle the dispute", "game", fixtures[0])]
        case "shared_position" if loaded_phase and not loaded_phase.is_bracket:
            return _lots(loaded_season, loaded_phase, problem.teams)
        case "missing_fixtures":
            actions = [_without_asking(press("Make the missing fixtures", "draw-phase", phase_id))]
            if loaded_phase and "custom_schedule" in loaded_phase.phase.rules.options:
                actions.append(press("These are all the games", "accept-schedule", phase_id))
        case "outdated_phase" if fixtures:
            actions = [link("Open its last result", "game", fixtures[-1])]
            is_urgent = False
        case "outdated_phase":
            again = (
                "Pair it"
                if loaded_phase and loaded_phase.phase.rules.is_paired_by_round
                else "Draw it"
            )
            actions = [press(f"{again} again", "draw-phase", phase_id)]
        case "too_few_teams" if loaded_phase and vacancies(loaded_season, loaded_phase.phase):
            feeders = loaded_season.feeders(loaded_phase.phase)
            is_urgent = all(feeder.is_finished for feeder in feeders)
            actions = [press("Go on without that place", "drop-vacant-places", phase_id)]
            if not is_urgent and len(feeders[0].groups) > 1:
                actions.insert(0, link("Move teams", "edit-groups", feeders[0].phase.pk))
            actions.append(link(f"Change {loaded_phase.phase.name}", "edit-phase", phase_id))
        case "scorekeeper_link":
            actions = [press("Revoke the link", "revoke-link", problem.link)]
            is_urgent = False
        case "outdated_promotion":
            actions = [link("Move the teams", "edit-groups", phase_id)]
            is_urgent = False
        case "unplaced_team":
            has_groups = loaded_phase and len(loaded_phase.groups) > 1
            actions = [
                link("Give it a place", "edit-groups" if has_groups else "edit-phase", phase_id)
            ]
            is_urgent = False
        case "unused_group" if loaded_phase:
            fed = [row for row in loaded_season.phase_rows if phase_id in row.feeder_ids]
            actions = [link(f"Change {row.name}", "edit-phase", row.pk) for row in fed]
            is_urgent = False
        case "uneven_fixtures":
            actions = [press("That is as planned", "accept-schedule", phase_id)]
            is_urgent = False
        case "out_of_order" if len(fixtures) == 1:
            actions = [link("Change its dates", "edit-phase", phase_id)]
            is_urgent = False
        case "double_booked" | "on_a_holiday" | "out_of_order":
            actions = [link("Change the date", "reschedule", fixtures[-1])]
            is_urgent = False
        case "shared_position":
            later = [
                other
                for other in loaded_season.phases.values()
                if phase_id in other.phase.feeder_ids
            ]
            actions = [link(f"Change {p.phase.name}", "edit-phase", p.phase.pk) for p in later]
        case _:
            actions = [link("Change the phase", "edit-phase", phase_id)]
    return Step(problem.detail, actions, is_urgent)


def _lots(
    loaded_season: SeasonState, loaded_phase: LoadedPhase, teams: Sequence[int], why: str = ""
) -> Step:
    phase_id = loaded_phase.phase.pk
    names = listed_in_words([loaded_season.teams[team].name for team in teams])
    query = f"?teams={'-'.join(map(str, teams))}"
    label = f"Draw lots for {why or loaded_phase.where(teams)}"
    return Step(
        f"{names} are level on everything.",
        [
            _without_asking(press(label, "draw-lots", phase_id, query=query)),
            link("Order them by hand", "lots", phase_id),
        ],
    )


def _steps(loaded_season: SeasonState) -> Iterator[Step]:
    """Most pressing first. There is always one."""
    season_id = loaded_season.season.pk
    phases = loaded_season.phases.values()
    if len(loaded_season.playing_teams) < 2 and not loaded_season.is_finished:
        actions = [
            link("Add a team", "add-team", season_id),
            link("Import a season", "import", season_id),
        ]
        if loaded_season.season.sign_up:
            actions.insert(0, link("Show the QR code", "share", season_id))
        yield Step("A season needs at least two teams.", actions)
    if not phases:
        yield Step("Choose how it is played.", [link("Add a phase", "add-phase", season_id)])
    if not loaded_season.is_finished:
        yield from (
            _to_draw(loaded_season, loaded_phase) for loaded_phase in phases_ready(loaded_season)
        )
        yield from _to_play(loaded_season)
    for loaded_phase in phases:
        name, phase_id = loaded_phase.phase.name, loaded_phase.phase.pk
        if (
            loaded_season.may_get_more_games(loaded_phase)
            and loaded_phase.state.fixtures
            and not loaded_phase.state.remaining
        ):
            end = press("These are all the games", "accept-schedule", phase_id)
            yield Step(f"Every game of {name} so far is played.", [end], is_urgent=False)
        if loaded_phase.phase.rules.is_open and not loaded_phase.is_finished:
            yield _in_open_play(loaded_phase)
    deciding = loaded_season.deciding
    winners = deciding.overall_winners() if deciding else []
    if deciding and len(winners) > 1:
        step = _lots(loaded_season, deciding, [team.id for team in winners], "the title")
        yield step._replace(actions=[*step.actions, *_after_the_season(loaded_season).actions])
    yield _after_the_season(loaded_season)


def _to_draw(loaded_season: SeasonState, loaded_phase: LoadedPhase) -> Step:
    phase, state = loaded_phase.phase, loaded_phase.state
    try:
        drawn = advance(make_fixtures(loaded_season, phase.pk))
    except Refusal as refusal:
        change = link(f"Change {phase.name}", "edit-phase", phase.pk)
        return Step(refusal.on_page, [change, link("Add a team", "add-team", phase.season_id)])
    changes = difference(loaded_season, drawn)
    games = 0 if loaded_phase.is_bracket else len(changes.games_that_appear)
    if phase.rules.is_paired_by_round:
        label = f"Pair round {len({fixture.round for fixture in state.fixtures}) + 1}"
    elif not games:
        is_usual = phase.name in ("Cup", "Knockout", "Playoffs")
        label = f"Draw the {phase.name.lower()}" if is_usual else f"Draw {phase.name}"
    else:
        label = "Make the fixtures"
    teams = len(drawn.phases[phase.pk].state.teams)
    size = counted(games, "game") if games else counted(teams, "team")
    text = f"{phase.name} is ready, with {size}. {new_byes(changes)}"
    others = [] if state.fixtures else arranging(loaded_season, loaded_phase)
    return Step(
        text.strip(),
        [_without_asking(press(label, "draw-phase", phase.pk)), *others],
    )


def arranging(loaded_season: SeasonState, loaded_phase: LoadedPhase) -> list[Action]:
    if len(loaded_phase.groups) > 1:
        return [link("Arrange", "edit-groups", loaded_phase.phase.pk)]
    is_seeded = loaded_phase.is_bracket or loaded_phase.phase.rules.is_paired_by_round
    has_seeds = (
        is_seeded
        and len(entrants_shown(loaded_season, loaded_phase)) > 2
        and not loaded_phase.state.games
    )
    return [link("Seeds", "edit-seeds", loaded_phase.phase.pk)] if has_seeds else []


def _to_play(loaded_season: SeasonState) -> Iterator[Step]:
    season_id = loaded_season.season.pk
    phases = loaded_season.phases
    due = (g for g in games_to_play(loaded_season) if not phases[g.phase].phase.rules.is_open)
    if game := next(due, None):
        loaded_phase = phases[game.phase]
        left = sum(fixture.round == game.round for fixture in loaded_phase.state.remaining)
        query = f"?phase={game.phase}&round={game.round}"
        text = f"{loaded_phase.round_name(game.round)}: {counted(left, 'game')} to go."
        yield Step(
            text,
            [link("Enter the scores", "round-scores", season_id, query=query)],
            is_urgent=False,
        )
    if count := sum(game.has_open_claim for game in loaded_season.fixtures):
        text = f"{counted(count, 'result')} must be confirmed."
        yield Step(text, [link("Confirm the results", "claims", season_id)], is_urgent=False)


def _in_open_play(loaded_phase: LoadedPhase) -> Step:
    phase = loaded_phase.phase
    record = link("Record a game", "play", phase.season_id)
    end = press(f"End {phase.name}", "end-phase", phase.pk)
    playing = {team.id for team in loaded_phase.state.teams if not team.withdrawn}
    if playing - {team for game in loaded_phase.state.games for team in (game.home, game.away)}:
        text = "Whoever is there plays whoever is free."
        return Step(text, [record, end] if loaded_phase.state.games else [record], is_urgent=False)
    return Step(
        "Every team has played. It goes on until you end it.", [end, record], is_urgent=False
    )


def _after_the_season(loaded_season: SeasonState) -> Step:
    season, champion = loaded_season.season, loaded_season.champion
    text = f"{champion.name} is champion." if champion else "Nothing is left to play."
    if following := Season.objects.filter(previous=season.pk).first():
        actions = [link(f"Go to {following.name}", "manage", following.pk)]
    else:
        actions = [link("Start the next season", "next-season", season.pk)]
    if season.closed:
        closed = "This season is closed, and takes no change."
        text = f"{text} {closed}" if champion else closed
        actions.append(press("Open it again", "close-season", season.pk, query="?open"))
    elif may_seed_playoffs(loaded_season):
        actions.append(link("Start the playoffs", "start-playoffs", season.pk))
    return Step(text, actions, is_urgent=not (season.closed or following))


def may_seed_playoffs(loaded_season: SeasonState) -> bool:
    table = loaded_season.first_table
    return bool(
        table and table.is_finished and len(table.groups) == 1 and not loaded_season.playoffs
    )
