"""The product's settings, with waits so long that a test fails if the server sits through one."""

from config.settings import *  # noqa: F403

STREAM_SENDING_SECONDS = WORKER_KILL_SECONDS = 90
