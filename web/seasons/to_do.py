"""What a season waits for its organizer to do."""

from collections.abc import Sequence
from typing import NamedTuple

from league.models import Season
from league.phases.services.draws import phases_ready
from league.seasons.queries.loading import load_season
from league.seasons.queries.problems import Problem, problems_of


class ReadyPhase(NamedTuple):
    pk: int
    name: str
    has_fixtures: bool


class ToDo(NamedTuple):
    ready: Sequence[ReadyPhase]
    problems: Sequence[Problem]


def to_do_in(season: Season) -> ToDo:
    loaded = load_season(season)
    problems = problems_of(loaded)
    level = {problem.phase for problem in problems if problem.code == "shared_position"}
    ready = [
        ReadyPhase(own.phase.pk, own.phase.name, bool(own.state.fixtures))
        for own in phases_ready(loaded)
        if level.isdisjoint(own.phase.feeder_ids)
    ]
    return ToDo(ready, problems)
