"""Seeded stand-ins for the product's shuffles and seeds, so that no test passes by chance."""

from games.engine import dealing
from games.simulation import services as simulation

USERS_OF_LUCK = (dealing, simulation)


class SeededSecrets:
    """What those modules use of `secrets`. `new_random` gives the generator for each call."""

    def __init__(self, new_random):
        self.SystemRandom = new_random

    def token_hex(self, size):
        return self.SystemRandom().randbytes(size).hex()

    def randbelow(self, bound):
        return self.SystemRandom().randrange(bound)
