"""`cardleague demo`, which `serve --demo` runs."""

import secrets
from typing import Any

from django.utils import timezone

from accounts.actor import OPERATOR, Actor
from accounts.models import User
from accounts.services import add_user
from config.database.transactions import write_transaction
from config.server.commands import ServiceCommand
from games.simulation.services import simulate_season
from games.writes import run_write
from league.leagues.services import create_league
from league.models import League, Team, Visibility
from league.phases.presets import PRESETS
from league.phases.services.draws import generate_fixtures
from league.seasons.services.nights import start_season
from league.seasons.services.seasons import create_season
from league.teams.services import TeamFields, create_team
from players.services import SquadEntry, set_squad

ROUNDS_PLAYED = 4
SHIRT_NAMES = "Ace Deuce Trey Four Five Six Seven Eight Nine Ten Keeper".split()
TEAMS: dict[str, dict[str, TeamFields]] = {
    "soccer": {
        name: {}
        for name in (
            *("Ace Athletic", "Club Rovers", "Diamond City"),
            *("Heart United", "Joker Wanderers", "Spade Town"),
        )
    },
    "gridiron": {
        "Red Queens": {"average_scored": 41, "average_allowed": 36},
        "Black Jacks": {"average_scored": 28, "average_allowed": 22},
        "Wild Deuces": {"average_scored": 47, "average_allowed": 48},
        "Lucky Sevens": {"average_scored": 30, "average_allowed": 31},
    },
}


CLUB = "Alder Birch Cedar Damson Elm Fir Gorse Hazel".split()
# None plays it to the end.
ROUNDS_BY_FORMAT = {
    "divisions": None,
    "swiss": None,
    "double_elimination": 3,
    "groups_and_knockout": 2,
}


class Command(ServiceCommand):
    help = "Adds an admin if there is no user, and public demo leagues if there is no league."

    def handle(self, **options: Any) -> None:
        password = None
        with write_transaction():
            organizer = User.objects.order_by("-is_admin", "pk").first()
            if organizer is None:
                password = secrets.token_hex(8)
                organizer = add_user(
                    actor=OPERATOR, username="admin", password=password, is_admin=True
                )
            if not League.objects.exists():
                for game in TEAMS:
                    _add_league(organizer, game)
                _add_other_formats(Actor(organizer.username, organizer.pk))
        if password:
            self.stdout.write(f"Username: admin\nPassword: {password}")
            self.stdout.write("It is shown this once. To reset it: cardleague changepassword admin")


def _add_league(organizer: User, game: str) -> None:
    name = f"Demo {game} league"
    actor = Actor(organizer.username, organizer.pk)
    league = run_write(
        actor, create_league, League(), name=name, game=game, visibility=Visibility.PUBLIC
    )
    teams = [
        run_write(actor, create_team, league, **fields | {"name": name})
        for name, fields in TEAMS[game].items()
    ]
    for team in teams if league.sport.has_squads else ():
        _name_squad(actor, team)
    season = run_write(
        actor, create_season, league, name="First season", team_ids=[team.pk for team in teams]
    )
    this_evening = timezone.now().replace(hour=19, minute=0, second=0, microsecond=0)
    run_write(
        actor, generate_fixtures, season, start=league.days_later(this_evening, -7 * ROUNDS_PLAYED)
    )
    simulate_season(actor=actor, season=season, seed=1, through_round=ROUNDS_PLAYED)


def _add_other_formats(actor: Actor) -> None:
    """One league, with a season in each format that stops where there is most to see."""
    league = run_write(
        actor,
        create_league,
        League(),
        name="Demo club",
        game="soccer",
        visibility=Visibility.PUBLIC,
    )
    tonight = timezone.now().replace(hour=19, minute=0, second=0, microsecond=0)
    for seed, (preset, last_round) in enumerate(ROUNDS_BY_FORMAT.items()):
        is_last = seed == len(ROUNDS_BY_FORMAT) - 1
        season = run_write(
            actor,
            start_season,
            league,
            name=PRESETS[preset].title,
            team_names=CLUB,
            legs=1,
            preset=preset,
            start=tonight if is_last else None,
            pitches=2,
        )
        simulate_season(actor=actor, season=season, seed=seed, through_round=last_round)


def _name_squad(actor: Actor, team: Team) -> None:
    prefix, shirts = team.name.split()[0], enumerate(SHIRT_NAMES, start=1)
    entries = [SquadEntry(number=number, name=f"{prefix} {name}") for number, name in shirts]
    run_write(actor, set_squad, team, entries=entries)
