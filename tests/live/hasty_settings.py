"""The product's settings, with its waits cut short."""

from config.settings import *  # noqa: F403

BODY_SILENCE_SECONDS = 5
STREAM_SENDING_SECONDS = 1
CHORE_INTERVAL_SECONDS = 0.2
