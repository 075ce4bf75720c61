"""Whether an archive's rows, each of which is well formed, make a league together."""

from collections import Counter
from collections.abc import Iterable
from io import BytesIO

from django.db.models import Count, Exists, F, OuterRef, Q
from PIL import Image

from config import limits
from exchange.archives.reading import Damaged, Row
from games.engine import ENGINE_VERSION, Game
from games.engine.report import Names
from games.matches.queries.matches import dealt_game
from games.models import Goals, Match, Revision
from games.results.queries.conditions import SeasonConditions
from games.results.rules.figures import figures_of
from league.models import Fixture, League, Status
from league.phases.rules.draws import seeded_lines
from league.state.advance import advance
from league.state.phase import LoadedPhase
from league.state.phase_checks import check_phase
from league.state.problems import problems_of_phases
from league.state.season import SeasonState
from league.teams.logos import encode_logo


def checked_logo(png: bytes) -> bytes:
    """A stored logo is small, so a large one is refused before it is decoded."""
    if max(Image.open(BytesIO(png), formats=["PNG"]).size) > limits.LOGO_SIDE:
        raise Damaged("a logo is too large.")
    return encode_logo(png)


def check_result(game: Game, row: Row) -> None:
    """For a revision or a claim. Its figures must be what the referee makes of its record."""
    record, figures = row["record"], row["figures"]
    if record is None and figures is None:
        return
    refereed = figures_of(game.referee(record, row["conditions"]))
    scores = figures["home"]["score"], figures["away"]["score"]
    # An earlier engine may have counted otherwise, and its figures stand.
    is_ours = row.get("referee_version") == ENGINE_VERSION
    stated = row.get("home_score", scores[0]), row.get("away_score", scores[1])
    if (is_ours and refereed != figures) or stated != scores:
        raise Damaged("a result's score is not that of its record.")


def check_match(league_game: str, row: Row) -> None:
    match = Match(**row)
    is_whole = match.fixture_id and match.teams and match.ply == len(match.moves)
    if not is_whole or match.game != league_game or dealt_game(match).turn(Names()):
        raise Damaged("a match is not finished.")


def check_league(league: League) -> None:
    fixtures = Fixture.with_dormant.filter(season__league=league)
    steps = Revision.objects.filter(fixture=OuterRef("pk"))
    current = steps.filter(
        number=OuterRef("revision"),
        home_score=OuterRef("home_score"),
        away_score=OuterRef("away_score"),
        record__isnull=False,
    )
    is_played, has_a_score = Q(outcome__isnull=False), Q(home_score__isnull=False)
    faults = {
        "a game's score is not that of its history": fixtures.filter(
            (is_played & ~Exists(current))
            | (has_a_score & ~is_played)
            | Exists(steps.filter(number__gt=OuterRef("revision")))
        ),
        "a game's outcome does not fit its score": fixtures.filter(
            (Q(home_score__gt=F("away_score")) & ~Q(outcome="home"))
            | (Q(home_score__lt=F("away_score")) & ~Q(outcome="away"))
            | (Q(status=Status.PLAYED) & ~is_played)
            | (Q(status=Status.SCHEDULED) & is_played)
        ),
        "a game is in another season's phase": fixtures.exclude(phase__season=F("season")),
        "a game is in another phase's group": fixtures.filter(group__isnull=False).exclude(
            group__phase=F("phase")
        ),
        "a goal is for no team": Goals.objects.filter(fixture__in=fixtures, team=None),
        "a team lacks its logo": league.teams.filter(has_logo=True, logo=None),
        "a team has too many players": league.teams.annotate(count=Count("players")).filter(
            count__gt=limits.PLAYERS_IN_TEAM
        ),
        "an event is from the future": league.events.filter(sequence__gt=league.last_event),
    }
    for fault, rows in faults.items():
        if rows.exists():
            raise Damaged(f"{fault}.")
    _check_has_no_circle(league.people.values_list("pk", "merged_into"), longest=20)
    _check_has_no_circle(league.seasons.values_list("pk", "previous"), limits.SEASONS_IN_LEAGUE)


def _check_has_no_circle(pairs: Iterable[tuple[int, int | None]], longest: int) -> None:
    following = dict(pairs)
    ends: set[int | None] = set(following)
    for _ in range(longest + 1):
        ends = {following[pk] for pk in ends if pk}
    if ends - {None}:
        raise Damaged("some of its rows follow each other in a circle.")


def check_season(state: SeasonState) -> None:
    """Works all of it out once. Whatever that raises is the archive's fault."""
    sizes = {
        limits.TEAMS_IN_SEASON: len(state.entries),
        limits.PHASES_IN_SEASON: len(state.phase_rows),
        limits.GROUPS_IN_PHASE: max((len(row.groups) for row in state.phase_rows), default=0),
        limits.GAMES_IN_SEASON: len(state.fixtures),
        limits.ADJUSTMENTS_IN_SEASON: len(state.adjustments),
    }
    named = {team for game in state.fixtures for team in game.teams}
    named |= {row.team_id for row in state.adjustments} | {w.team_id for w in state.withdrawals}
    if any(size > limit for limit, size in sizes.items()) or not named <= state.teams.keys():
        raise Damaged(f"{state.season.name} has too much in it, or games of other teams.")
    if state.season.chosen_deciding_phase_id not in (None, *state.phases):
        raise Damaged(f"{state.season.name} is decided by another season's phase.")
    SeasonConditions(state)
    for pk, loaded in state.phases.items():
        _check_its_teams(loaded)
        check_phase(state, pk)
        loaded.places()
    advance(state)
    list(problems_of_phases(state))


def _check_its_teams(loaded: LoadedPhase) -> None:
    phase = loaded.phase
    listed = [team for group in loaded.groups for team in loaded.members[group.pk]]
    for teams in (listed, phase.drawn_from or ()):
        if len(set(teams)) < len(teams):
            raise Damaged(f"{phase.name} has a team twice.")
    if phase.lines and Counter(phase.lines) != Counter(seeded_lines(len(phase.drawn_from or ()))):
        raise Damaged(f"the bracket of {phase.name} does not fit its teams.")
    if loaded.is_bracket == bool(loaded.groups):
        raise Damaged(f"{phase.name} has the wrong groups for its format.")
