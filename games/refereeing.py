"""Where the product meets the engine: finding a league's game, and passing on its refusals."""

from collections.abc import Iterator
from contextlib import contextmanager

from config.errors import Invalid
from games.engine import GAMES, Game, RuleError
from games.engine.report import Record
from league.models import Season


def game_of(season: Season) -> Game:
    return GAMES[season.league.game]


def house_rules_of(season: Season) -> Record:
    return game_of(season).house_rules(season.house_rules)


@contextmanager
def by_the_rules() -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise Invalid(error.detail, error.attr, error.code) from None
