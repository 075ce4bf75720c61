"""The product's settings, with the baseline views added."""

from config.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.baselines"
