"""A season so far, or its review with its awards."""

from collections.abc import Iterator, Mapping, Sequence

from django.contrib.humanize.templatetags.humanize import ordinal
from django.db.models import F

from config.cache import cached
from config.text import counted, listed_in_words
from games.engine.report import OTHER, SIDES
from games.models import Revision
from games.reports.queries.phrases import (
    measure,
    name_in_a_table,
    scoreline,
    season_title,
    tables,
    with_the_most,
)
from games.reports.queries.rounds import round_report
from games.reports.rules import Article, Part
from games.statistics.queries.games import counted_games
from games.statistics.queries.scorers import scorers_of
from games.statistics.rules import TeamGame, games_of_each_team
from league.models import Season, Status
from league.seasons.queries.loading import load_season
from league.state.due import latest_results
from league.state.season import SeasonState

LATEST_SHOWN = 5
UPSETS_NAMED = 2
# Fewer games than this have no halves worth comparing.
FEWEST_GAMES_TO_IMPROVE = 4


def season_report(season: Season, number: int | None = None) -> Article:
    def write() -> Article:
        state = load_season(season)
        if number is not None:
            return round_report(state, number)
        if state.is_finished or season.closed:
            return _review(season, state)
        return _so_far(season, state)

    return cached(("season report", season.league.version, season.pk, number), write)


def _every_table(state: SeasonState) -> list[Part]:
    return [part for loaded in state.phases.values() for part in tables(state, loaded)]


def _so_far(season: Season, state: SeasonState) -> Article:
    played = latest_results(state)
    news = [f"{counted(len(played), 'game')} played." if played else "No game has been played yet."]
    if state.champion:
        news.append(f"{state.champion.name} took the title.")
    if (table := state.first_table) and table.state.games and len(table.groups) == 1:
        leaders = [row for row in table.state.table() if row.position == 1]
        names = listed_in_words([name_in_a_table(row) for row in leaders])
        where = table.phase.name if len(state.phases) > 1 else "the table"
        news.append(f"Top of {where}: {names} ({measure(table, leaders[0])}).")
    news += [f"{line}." for line in _top_scorer(season)]
    latest = Part([scoreline(state, game) for game in played[:LATEST_SHOWN]], "Latest results")
    return Article(f"{season_title(state)} so far", [Part(news), latest, *_every_table(state)])


def _review(season: Season, state: SeasonState) -> Article:
    games = counted_games(Season.objects.filter(pk=season.pk))
    contested = [game for game in games if not game.is_walkover]
    unit = season.league.sport.scoring_unit
    scored = sum(game.home_score + game.away_score for game in contested)
    opening = [f"{counted(len(contested), 'game')} brought {counted(scored, unit)}."]
    if walkovers := len(games) - len(contested):
        opening.append(f"That leaves out {counted(walkovers, 'walkover')}.")
    awards = [
        *_champion(state),
        *_top_scorer(season),
        *_best_defence(state, games_of_each_team(contested)),
        *_most_improved(state, games_of_each_team(games)),
        *_biggest_upset(state),
        *_luckiest_deal(season, state),
    ]
    parts = [Part(opening if contested else ()), Part(awards, "Awards"), *_every_table(state)]
    return Article(f"{season_title(state)} in review", parts)


def _names(state: SeasonState, teams: Sequence[int]) -> str:
    return listed_in_words(sorted(state.teams[team].name for team in teams))


def _champion(state: SeasonState) -> Iterator[str]:
    winners = state.deciding.overall_winners() if state.deciding else []
    if winners:
        title = "Champion" if len(winners) == 1 else "Joint winners"
        yield f"{title}: {_names(state, [team.id for team in winners])}"


def _top_scorer(season: Season) -> Iterator[str]:
    rows = scorers_of(season) if season.league.sport.has_squads else []
    if best := [row for row in rows if row.position == 1]:
        names = listed_in_words([f"{row.player.name} of {row.team.name}" for row in best])
        each = "each " if len(best) > 1 else ""
        yield f"Top scorer: {names}, {each}with {counted(best[0].goals, 'goal')}"


def _best_defence(state: SeasonState, by_team: Mapping[int, Sequence[TeamGame]]) -> Iterator[str]:
    """Among the teams that played over half as many games as the busiest."""
    most_games = max(map(len, by_team.values()), default=0)
    allowed = {
        team: -sum(game.goals_against for game in games) / len(games)
        for team, games in by_team.items()
        if 2 * len(games) > most_games
    }
    if best := with_the_most(allowed):
        unit = state.season.league.sport.scoring_unit
        told = f"with {abs(allowed[best[0]]):.2f} {unit}s allowed a game"
        yield f"Best defence: {_names(state, best)}, {told}"


def _most_improved(state: SeasonState, by_team: Mapping[int, Sequence[TeamGame]]) -> Iterator[str]:
    """By its wins in the second half of its games, against those in the first."""
    halves = {}
    for team, games in by_team.items():
        if len(games) >= FEWEST_GAMES_TO_IMPROVE:
            half, results = len(games) // 2, [game.result for game in games]
            halves[team] = half, results[:half].count("W"), results[-half:].count("W")
    gains = {team: late - early for team, (_, early, late) in halves.items() if late > early}
    best = with_the_most(gains)
    if len(best) == 1:
        half, early, late = halves[best[0]]
        told = f"from {counted(early, 'win')} in their first {half} games"
        yield f"Most improved: {_names(state, best)}, {told} to {late} in their last {half}"
    elif best:
        told = f"each with {counted(gains[best[0]], 'win')} more in the second half of their games"
        yield f"Most improved: {_names(state, best)}, {told}"


def _biggest_upset(state: SeasonState) -> Iterator[str]:
    """The win over a team that finished furthest above the winner, in the same table."""
    if (table := state.first_table) is None:
        return
    places = {
        row.team.id: (group.pk, row.position)
        for group in table.groups
        for row in table.state.table(group.pk)
        if not row.team.withdrawn
    }
    upsets = {}
    for game in latest_results(state):
        if game.outcome in SIDES and not game.is_walkover and places.keys() >= set(game.teams):
            winner, loser = game.teams if game.outcome == "home" else game.teams[::-1]
            (group, low), (other_group, high) = places[winner], places[loser]
            if group == other_group and low > high:
                margin = abs((game.home_score or 0) - (game.away_score or 0))
                upsets[game.id, low, high] = low - high, margin
    told = []
    for pk, low, high in with_the_most(upsets):
        where = ""
        if len(table.groups) > 1 or len(state.phases) > 1:
            where = f" in {table.where(state.games[pk].teams)}"
        told.append(
            f"{scoreline(state, state.games[pk])}, where the team that finished "
            f"{ordinal(low)}{where} beat the one in {ordinal(high)}"
        )
    if len(told) > UPSETS_NAMED:
        told[UPSETS_NAMED:] = [f"and {len(told) - UPSETS_NAMED} more as big"]
    if told:
        yield f"Biggest upset: {'; '.join(told)}"


def _luckiest_deal(season: Season, state: SeasonState) -> Iterator[str]:
    dealt = Revision.objects.filter(
        fixture__season=season,
        fixture__status=Status.PLAYED,
        number=F("fixture__revision"),
        figures__home__has_key="half_time",
    )
    goals = {}
    for fixture, figures in dealt.order_by("fixture").values_list("fixture", "figures").iterator():
        assert figures
        teams = dict(zip(SIDES, state.games[fixture].teams, strict=True))
        for side in SIDES:
            goals[fixture, teams[side], teams[OTHER[side]]] = figures[side]["half_time"]
    if best := with_the_most(goals):
        deals = (
            f"{state.teams[team].name} against {state.teams[other].name}" for _, team, other in best
        )
        told = listed_in_words(list(dict.fromkeys(deals)), 3)
        yield f"Luckiest deal: {told}, with {counted(goals[best[0]], 'goal')} in eleven cards"
