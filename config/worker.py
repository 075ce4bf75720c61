"""What a worker of `cardleague serve` loads."""

import multiprocessing
import os
import threading

from config.wsgi import application

__all__ = ["application"]


def _exit_with_the_server() -> None:
    """If the server is killed outright, a worker left behind would hold the port."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)


threading.Thread(target=_exit_with_the_server, daemon=True).start()
