"""Games with their right outcome, from a separate brute-force referee."""

import json
from pathlib import Path


def vectors(name):
    lines = (Path(__file__).parent / f"{name}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]
