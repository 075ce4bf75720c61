"""The committed schema. `tests/live/test_schema.py` holds it to the code."""

from functools import cache

import yaml

from tests.servers import ROOT


@cache
def schema():
    """Read once, because that takes a second. Do not change what it gives."""
    return yaml.load((ROOT / "docs" / "openapi.yaml").read_bytes(), yaml.CSafeLoader)
