"""The engines on their own, in this process."""

from random import Random

from games.engine import GAMES
from games.engine.gridiron import strategies as gridiron
from games.engine.gridiron.setup import Setup
from games.engine.soccer import play as soccer
from games.engine.soccer.strategies import STRATEGIES


def soccer_game(home, away=None):
    return lambda rng: soccer.play(rng, {"home": home, "away": away or home})


def gridiron_game(home, away=None):
    game = GAMES["gridiron"]
    setup = Setup.of(game.simulate(0) | {"house_rules": game.house_rules({})})
    return lambda rng: gridiron.play(setup, rng, {"home": home, "away": away or home})


def _home_margin(played):
    if isinstance(played, soccer.Played):
        return played.home_score - played.away_score
    return played.scores["home"] - played.scores["away"]


def share_of_decisive_games(game, ours, theirs, count=20_000):
    rng = Random(2)
    at_home, away = game(ours, theirs), game(theirs, ours)
    margins = [_home_margin(at_home(rng)) for _ in range(count // 2)]
    margins += [-_home_margin(away(rng)) for _ in range(count // 2)]
    return sum(margin > 0 for margin in margins) / sum(margin != 0 for margin in margins)


def strengths():
    """Each `standard` strategy against its rivals: a name, the share it wins, and the target."""
    standard, coach = STRATEGIES["standard"], gridiron.STRATEGIES["standard"]
    rivals = [
        ("soccer against random", soccer_game, standard, STRATEGIES["random"], 0.54),
        ("gridiron against random", gridiron_game, coach, gridiron.STRATEGIES["random"], 0.5),
        ("gridiron against never calling", gridiron_game, coach, lambda *_: False, 0.5),
    ]
    return [(name, share_of_decisive_games(*match), target) for name, *match, target in rivals]
