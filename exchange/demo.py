"""An invented club, with two past seasons, one under way, a cup, a ladder and a gridiron replay."""

from datetime import datetime, timedelta
from random import Random

from django.utils import timezone

from accounts.actor import Actor
from exchange.replays.averages import RealTeam
from exchange.replays.plans import plan_replay
from exchange.replays.real_seasons import RealSeason
from exchange.replays.services import start_replay
from games.results.services.open_play import add_game
from games.simulation.services import simulate_fixture, simulate_season
from league.fixtures.services.schedules import schedule_season
from league.leagues.services import change_league, create_league
from league.models import Fixture, League, Season, Visibility
from league.people.services.managers import pick_team
from league.phases.services.draws import generate_fixtures
from league.phases.services.phases import create_phase
from league.seasons.services.nights import start_season
from league.seasons.services.seasons import edit_season
from league.writes import league_write, run_write
from players.services import SquadEntry, set_squad

TEAMS = (
    *("Ace Athletic", "Club Rovers", "Diamond City", "Heart United"),
    *("Joker Wanderers", "Spade Town", "Royal Flush", "Shuffle Albion"),
)
SHIRT_NAMES = "Ace Deuce Trey Four Five Six Seven Eight Nine Ten Keeper".split()
GRIDIRON_TEAMS = {
    "Red East": {
        "Red Queens": (27.4, 20.1),
        "Heart Breakers": (21.8, 23.5),
        "Ruby Kings": (18.2, 26.0),
    },
    "Red West": {
        "Diamond Dogs": (25.0, 21.3),
        "Wild Deuces": (29.6, 27.9),
        "Lucky Sevens": (19.4, 22.2),
    },
    "Black East": {
        "Black Jacks": (23.1, 17.8),
        "Spade Diggers": (20.5, 20.9),
        "Night Aces": (17.0, 25.4),
    },
    "Black West": {
        "Club Kings": (28.3, 19.6),
        "Coal Eights": (22.7, 24.8),
        "Dark Jokers": (21.2, 24.7),
    },
}
WEEKS_PLAYED, LADDER_GAMES = 4, 18


def add_demo(actor: Actor) -> None:
    league = run_write(
        actor,
        create_league,
        League(),
        name="Kitchen Table Club",
        game="soccer",
        visibility=Visibility.PUBLIC,
    )
    tonight = timezone.now().replace(hour=19, minute=0, second=0, microsecond=0)
    began = tonight - timedelta(weeks=WEEKS_PLAYED)
    current = _weekly_season(actor, league, f"League {tonight.year}", 2, began)
    with league_write(actor, league) as write:
        for team in league.teams.all():
            shirts = enumerate(SHIRT_NAMES, start=1)
            entries = [
                SquadEntry(number=n, name=f"{team.name.split()[0]} {name}") for n, name in shirts
            ]
            set_squad(write, team, entries=entries)
        pick_team(write, current, team=league.teams.all()[0])
        cup_nights = [(began + timedelta(weeks=n)).date().isoformat() for n in (2, 7, 12)]
        cup = create_phase(
            write,
            current,
            name="Cup",
            format="knockout",
            draw="random",
            seed=1,
            final_best_of=3,
            round_dates=cup_nights,
        )
        generate_fixtures(write, current, phase=cup.pk)
        schedule_season(
            write, current, start=began, pitches=2, minutes_per_game=30, slots_per_day=2
        )
    for seed, fixture in enumerate(current.fixtures.filter(scheduled_at__lt=tonight)):
        run_write(actor, simulate_fixture, fixture, seed=seed)
    _add_replay(actor)
    for years, title, preset in ((2, "League", "league"), (1, "World Cup", "groups_and_knockout")):
        name = f"{title} {tonight.year - years}"
        past = _weekly_season(actor, league, name, 1, began - timedelta(weeks=52 * years), preset)
        simulate_season(actor=actor, season=past, seed=years)
        run_write(actor, edit_season, past, closed=True)
    _add_ladder(actor, league)


def _weekly_season(
    actor: Actor, league: League, name: str, legs: int, start: datetime, preset: str = "league"
) -> Season:
    with league_write(actor, league) as write:
        season = start_season(write, league, name=name, team_names=TEAMS, legs=legs, preset=preset)
        schedule_season(write, season, start=start, pitches=2, minutes_per_game=30, slots_per_day=2)
    return season


def _add_ladder(actor: Actor, league: League) -> None:
    season = run_write(
        actor,
        start_season,
        league,
        name="Drop-in ladder",
        team_names=TEAMS,
        legs=1,
        preset="ladder",
    )
    rng = Random(1)
    teams = list(league.teams.all())
    with league_write(actor, season) as write:
        for seed in range(LADDER_GAMES):
            home, away = rng.sample(teams, 2)
            game = add_game(write, season.phases.get(), home=home, away=away)
            assert isinstance(game, Fixture)
            simulate_fixture(write, game, seed=100 + seed)


def _add_replay(actor: Actor) -> None:
    teams = [
        RealTeam(name, *averages, division)
        for division, averages_by_team in GRIDIRON_TEAMS.items()
        for name, averages in averages_by_team.items()
    ]
    season = run_write(
        actor,
        start_replay,
        League(),
        name="Gridiron replay",
        plan=plan_replay(RealSeason(teams), playoffs=3),
    ).season
    run_write(actor, change_league, season.league, visibility=Visibility.PUBLIC)
    simulate_season(actor=actor, season=season, seed=1, through_round=7)
