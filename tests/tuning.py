"""A pytest plugin that takes about a third off the suite's processor time."""

import gc
import os

import pytest

# The workers already fill the cores, and an idle BLAS thread spins.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# The ORM makes short-lived objects by the million, and by default every 700 start the collector.
gc.set_threshold(50_000)


def pytest_collection_finish():
    # What is loaded by now stays for good, so the collector need not walk it again and again.
    gc.freeze()


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config):
    """Runs pytest under one huge frame.

    CPython keeps frames in chunks of 16 KB, and maps and unmaps a chunk each time a call crosses
    the end of one. A request's stack is many chunks deep, so that was a sixth of the suite's time.
    A frame just over 512 KB gets a chunk of 1 MB, and all the calls below it fit in the rest.
    """
    plugins = config.pluginmanager
    others = plugins.subset_hook_caller("pytest_cmdline_main", [plugins.get_plugin(__name__)])

    def run():
        return others(config=config)

    run.__code__ = run.__code__.replace(co_stacksize=2**16)
    return run()
