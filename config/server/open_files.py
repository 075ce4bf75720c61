"""How many connections a worker can take, under the system's limit on open files."""

import sys
from contextlib import suppress

# Most are phones that follow a season, or uploads that have stalled.
MOST_CONNECTIONS = 4000
# A connection has its socket, and perhaps a file for its body.
FILES_A_CONNECTION = 2
# For the database, webhooks and a workbook's sheets.
OTHER_FILES = 500


def make_room_for_connections() -> int:
    """Raises the limit as far as it may, since macOS starts at 256. Workers inherit it."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    wanted = MOST_CONNECTIONS * FILES_A_CONNECTION + OTHER_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < wanted:
        with suppress(OSError, ValueError):
            raised = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
            soft = raised
    if 0 < soft < wanted:
        return MOST_CONNECTIONS * soft // wanted
    return MOST_CONNECTIONS
