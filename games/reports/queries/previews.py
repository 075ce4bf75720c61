"""Before a game: form, past meetings, and what is at stake."""

from collections import Counter
from collections.abc import Iterator, Sequence

from django.db.models import Q

from config.text import counted, listed_in_words
from games.odds.rules.settled import Settled
from games.reports.queries.phrases import occasion, places_now, scoreline, tie_of
from games.reports.rules import Article, Part
from games.statistics.queries.games import counted_games
from games.statistics.rules import CountedGame, games_of_each_team
from league.models import Fixture, Season
from league.phases.rules.state import FixtureRow
from league.seasons.queries.loading import load_season
from league.state.season import SeasonState

FORM_GAMES = 5
# The stakes take the season's tables seven times over, so a larger season goes without.
MOST_GAMES_FOR_STAKES = 1000
# A stake is told only if it holds for the narrowest win, a high-scoring one and a rout.
_WINS = ((1, 0), (99, 98), (99, 0))
_GO_TOP = "go top"


def preview(fixture: Fixture, with_other_seasons: bool) -> Article:
    state = load_season(fixture.season)
    game = state.game(fixture.pk)
    opening = [occasion(state, game)]
    if game.is_void:
        void = "The game is void, because a team has withdrawn."
        return Article(state.pairing(game), [Part([*opening, void])])
    if state.season.closed:
        closed = "The season was closed with no result for this game."
        return Article(state.pairing(game), [Part([*opening, closed])])
    if game.is_postponed:
        opening.append("The game is postponed.")
    if game.has_open_claim:
        opening.append("A result has been sent, and does not count yet.")

    this_season = Season.objects.filter(pk=fixture.season_id)
    seasons = fixture.season.league.seasons.all() if with_other_seasons else this_season
    meetings = counted_games(
        seasons, Q(home__in=game.teams, away__in=game.teams, is_walkover=False)
    )
    return Article(
        f"Preview: {state.pairing(game)}",
        [
            Part([*opening, *places_now(state, game)]),
            Part([*_tie_so_far(state, game), *_stakes(state, game)]),
            Part(_form(state, game, counted_games(this_season, Fixture.involving(*game.teams)))),
            Part(_past_meetings(state, game, meetings, with_other_seasons)),
        ],
    )


def _form(state: SeasonState, game: FixtureRow, games: Sequence[CountedGame]) -> list[str]:
    by_team = games_of_each_team(games)
    forms = []
    for team in game.teams:
        if results := [played.result for played in by_team.get(team, ())]:
            forms.append(f"{state.teams[team].name} {' '.join(results[-FORM_GAMES:])}")
    return [f"Form, latest last: {'; '.join(forms)}."] if forms else []


def _past_meetings(
    state: SeasonState, game: FixtureRow, meetings: Sequence[CountedGame], with_other_seasons: bool
) -> list[str]:
    if not meetings:
        return []
    ended = scoreline(state, _as_a_row(meetings[-1]))
    when = "" if with_other_seasons else " this season"
    if len(meetings) == 1:
        return [f"Their only meeting{when} ended {ended}."]
    winners = Counter({"home": met.home, "away": met.away}.get(met.outcome) for met in meetings)
    shares = [
        f"{counted(winners[team], 'win')} for {state.teams[team].name}"
        for team in game.teams
        if winners[team]
    ]
    if winners[None]:
        shares.append(counted(winners[None], "draw"))
    return [
        f"They have met {len(meetings)} times{when}, with {listed_in_words(shares)}.",
        f"The last ended {ended}.",
    ]


def _as_a_row(meeting: CountedGame) -> FixtureRow:
    """It may be of another season, where the teams had other names."""
    columns = "id round home away home_score away_score home_shootout away_shootout".split()
    return FixtureRow(**Fixture.objects.values(*columns).get(pk=meeting.fixture))


def _tie_so_far(state: SeasonState, game: FixtureRow) -> Iterator[str]:
    tie = tie_of(state, game)
    if not (tie and tie.home and tie.away and tie.played):
        return
    if tie.wins:
        first, second = state.teams[tie.home].name, state.teams[tie.away].name
        score = f"{first} {tie.wins[0]}–{tie.wins[1]} {second}"
        yield f"The series, the best of {tie.best_of}, stands at {score}."
    else:
        yield f"The first leg ended {scoreline(state, tie.played[0])}."


def _stakes(state: SeasonState, game: FixtureRow) -> Iterator[str]:
    if len(state.games) > MOST_GAMES_FOR_STAKES or not game.is_playable or state.is_open_play(game):
        return
    settled = Settled(state)
    no_news = {team: _prizes(state, settled, game, team) for team in game.teams}
    if _is_in_the_first_round_of_a_table(state, game):
        for prizes in no_news.values():
            prizes.append(_GO_TOP)
    wins = {}
    for team in game.teams:
        outcomes = [_after_a_win(state, game, team, *score) for score in _WINS]
        first, *others = (_prizes(after, Settled(after), game, team) for after in outcomes)
        for prize in first:
            if prize not in no_news[team] and all(prize in other for other in others):
                wins[team] = prize
                break
    if len(wins) == 2 and len(set(wins.values())) == 1:
        yield f"The winner will {wins[game.home]}."
        return
    for team, prize in wins.items():
        yield f"With a win, {state.teams[team].name} will {prize}."


def _is_in_the_first_round_of_a_table(state: SeasonState, game: FixtureRow) -> bool:
    """With this game, its teams will have played no more than one each on average."""
    loaded = state.phases[game.phase]
    group = loaded.group_of.get(game.home)
    table = loaded.state.table(group.pk) if group else []
    return sum(row.tally.played for row in table) + len(game.teams) <= len(table)


def _after_a_win(
    state: SeasonState, game: FixtureRow, team: int, scored: int, allowed: int
) -> SeasonState:
    if team == game.home:
        won = game._replace(home_score=scored, away_score=allowed, outcome="home")
    else:
        won = game._replace(home_score=allowed, away_score=scored, outcome="away")
    return state.with_games([won._replace(recorded_at=game.edited_at)])


def _prizes(state: SeasonState, settled: Settled, game: FixtureRow, team: int) -> list[str]:
    """What the team is sure of, the greatest first."""
    loaded, prizes = state.phases[game.phase], []
    if settled.champion[team]:
        prizes.append("take the title")
    if settled.promoted[team]:
        prizes.append("be promoted")
    for later in state.phase_rows:
        if game.phase in later.feeder_ids and settled.enters[later.pk][team]:
            prizes.append(f"go through to {later.name}")
    if (tie := tie_of(state, game)) and tie.winner == team:
        if loaded.bracket.champion == team:
            prizes.append(f"win {loaded.phase.name}")
        elif tie.third_place:
            prizes.append("take third place")
        elif not tie.is_final:
            prizes.append("go through")
    if (row := loaded.row_of(team)) and row.position == 1:
        table = loaded.state.table(loaded.group_of[team].pk)
        if sum(other.position == 1 for other in table) == 1:
            prizes.append(_GO_TOP)
    return prizes
