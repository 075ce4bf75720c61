"""`cardleague demo`, which `serve --demo` runs."""

import secrets
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.actor import Actor
from accounts.models import User
from accounts.services import add_user
from config.commands import ServiceCommand
from games.services.simulation import simulate_season
from league.models import League, Team, Visibility
from league.services.fixtures import generate_fixtures
from league.services.leagues import create_league
from league.services.seasons import create_season
from league.services.teams import create_team
from players.services import set_squad

ROUNDS_PLAYED = 4
SHIRT_NAMES = "Ace Deuce Trey Four Five Six Seven Eight Nine Ten Keeper".split()
TEAMS: dict[str, dict[str, dict[str, float]]] = {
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


class Command(ServiceCommand):
    help = "Adds an admin if there is no user, and public demo leagues if there is no league."

    def handle(self, **options: Any) -> None:
        password = None
        with transaction.atomic():
            organizer = User.objects.order_by("-is_admin", "pk").first()
            if organizer is None:
                password = secrets.token_hex(8)
                organizer = add_user("admin", password, is_admin=True)
            if not League.objects.exists():
                for game in TEAMS:
                    _add_league(organizer, game)
        if password:
            self.stdout.write(f"Username: admin\nPassword: {password}")
            self.stdout.write("It is shown this once. To reset it: cardleague changepassword admin")


def _add_league(organizer: User, game: str) -> None:
    name = f"Demo {game} league"
    league = create_league(organizer.pk, name=name, game=game, visibility=Visibility.PUBLIC)
    teams = [create_team(league, name=name, **fields) for name, fields in TEAMS[game].items()]
    for team in teams if league.sport.has_squads else ():
        _name_squad(team)
    season = create_season(league, name="First season", team_ids=[team.pk for team in teams])
    this_evening = timezone.now().replace(hour=19, minute=0, second=0, microsecond=0)
    generate_fixtures(season, start=league.days_later(this_evening, -7 * ROUNDS_PLAYED))
    simulate_season(season, Actor(organizer.username), seed=1, through_round=ROUNDS_PLAYED)


def _name_squad(team: Team) -> None:
    prefix = team.name.split()[0]
    shirts = enumerate(SHIRT_NAMES, start=1)
    set_squad(team, [{"number": number, "name": f"{prefix} {name}"} for number, name in shirts])
