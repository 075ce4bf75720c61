"""The playoffs of a season with conferences."""

from collections import Counter

from config import limits
from config.errors import Conflict, Invalid
from config.text import counted
from league.models import Phase, Role, Season
from league.phases.services.phases import create_phase
from league.seasons.queries.loading import load_season
from league.writes import Write


def add_conference_playoffs(write: Write, season: Season, *, size: int) -> tuple[list[Phase], bool]:
    """Gives the phases, with the final last, and whether they are new."""
    write.check(Role.ORGANIZER, season)
    loaded_season = load_season(season)
    table = next((table for table in loaded_season.phases.values() if table.conferences), None)
    if table is None or len(table.conferences) < 2:
        raise Invalid(
            "This needs two conferences. Give each division its conference first.",
            code="no_conferences",
        )
    phases = [loaded_phase.phase for loaded_phase in loaded_season.phases.values()]
    if existing := [phase for phase in phases if _is_conference_playoff(phase)]:
        playoff_ids = {playoff.pk for playoff in existing}
        finals = [phase for phase in phases if phase.feeder_ids == playoff_ids]
        if finals and all(len(playoff.entrants) == size for playoff in existing):
            return [*existing, finals[0]], False
        raise Conflict(
            f"{existing[0].name} exists already. Remove it first.", code="playoffs_exist"
        )
    teams = Counter(team.conference for team in table.state.teams if not team.withdrawn)
    divisions = Counter(group.conference for group in table.groups)
    added = []
    for name in table.conferences:
        if teams[name] < size:
            raise Invalid(
                f"{name} has {counted(teams[name], 'team')}, too few for {size} seeds.",
                "size",
                "too_few_teams",
            )
        if divisions[name] > size:
            raise Invalid(
                f"{name} has {divisions[name]} division winners, and each needs a seed.", "size"
            )
        added.append(
            create_phase(
                write,
                season,
                name=f"{name} playoffs"[-limits.NAME_LENGTH :],
                format="knockout",
                reseed=True,
                entrants=[
                    {"phase": table.phase.pk, "conference": name, "seed": n + 1}
                    for n in range(size)
                ],
            )
        )
    final = create_phase(
        write,
        season,
        name="Championship",
        format="knockout",
        neutral=True,
        entrants=[{"phase": playoff.pk, "position": 1} for playoff in added],
    )
    return [*added, final], True


def _is_conference_playoff(phase: Phase) -> bool:
    return any("conference" in entrant for entrant in phase.entrants or ())
