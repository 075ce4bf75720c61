from random import Random

from django.apps import AppConfig

# Its soccer deal gives the home side free cards, and no joker.
SEED = 1


class SeededLuck(AppConfig):
    name = "tests.browser"

    def ready(self):
        from tests.luck import USERS_OF_LUCK, SeededSecrets

        for module in USERS_OF_LUCK:
            module.secrets = SeededSecrets(lambda: Random(SEED))
