"""`make stress`: faults and crowds against two real servers, on SQLite and then on PostgreSQL."""

import sys
import tempfile
import time
import traceback

from benchmarks.faults import crowds, floods, followers, limits, matches, outages, slow_clients
from benchmarks.faults.site import Site
from tests.live.fuzzing import fuzz
from tests.postgres import Postgres
from tests.servers import SENDING_WEBHOOKS


def fuzzing(site):
    site.servers[0].run("demo")
    requests = fuzz(site.servers[0], site.token, examples=15, phases="examples,coverage,fuzzing")
    return f"{requests:,} requests, with no 500 and no answer outside the schema"


SCENARIOS = (
    *(
        crowds.crowd,
        crowds.fresh_reads,
        crowds.races,
        crowds.rival_organizers,
        crowds.password_guessing,
    ),
    *(slow_clients.cut_off_uploads, slow_clients.stalled_uploads),
    *(slow_clients.rights_lost, slow_clients.long_import),
    *(followers.mirror, followers.webhooks),
    *(matches.racing_moves, matches.racing_undos),
    *(limits.every_limit, limits.slowest_requests),
    *(outages.kills, outages.database_trouble, floods.floods, fuzzing),
)
VARIABLES = {followers.webhooks: SENDING_WEBHOOKS, limits.slowest_requests: limits.NO_BUDGET}


def passes(scenario, postgres):
    name = f"{scenario.__name__} on {'PostgreSQL' if postgres else 'SQLite'}"
    variables = VARIABLES.get(scenario, {})
    with tempfile.TemporaryDirectory() as folder, Site(folder, postgres, **variables) as site:
        started = time.monotonic()
        try:
            summary = scenario(site)
            assert "database is locked" not in site.logs()
            assert site.token not in site.logs()
        except Exception:
            print(f"FAILED {name}\n{traceback.format_exc()}{site.logs()[-3000:]}", flush=True)
            return False
    print(f"ok     {name} ({time.monotonic() - started:.0f} s): {summary}", flush=True)
    return True


def main(names):
    chosen = [scenario for scenario in SCENARIOS if scenario.__name__ in names or not names]
    results = [passes(scenario, None) for scenario in chosen]
    with Postgres() as postgres:
        results += [passes(scenario, postgres) for scenario in chosen]
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    return not all(results)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
