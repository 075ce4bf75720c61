"""The product's settings, with the same deal in every match, whichever tests came before."""

from config.settings import *  # noqa: F403

INSTALLED_APPS += ["tests.browser.seeded_app.SeededLuck"]  # noqa: F405
