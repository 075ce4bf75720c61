"""What a worker of `cardleague serve` loads."""

import gc
import multiprocessing
import os
import threading

from config.server.front import application

__all__ = ["application"]


def _exit_with_the_server() -> None:
    """If the server is killed outright, a worker left behind would hold the port."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)


# What is loaded by now stays for good, so the collector need not walk it again and again.
gc.freeze()
gc.set_threshold(10_000)
threading.Thread(target=_exit_with_the_server, daemon=True).start()
