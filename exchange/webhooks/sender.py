"""The task that delivers webhooks, in every worker of `cardleague serve`.

It borrows a request thread for each short visit to the database, and waits for receivers on
threads of its own. So it needs no connection, and a slow receiver holds up nothing else.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from django.db import close_old_connections

from exchange.webhooks import outbox
from exchange.webhooks.messages import address_of, message_for
from exchange.webhooks.outbox import PendingDelivery
from exchange.webhooks.posting import ANSWER_SECONDS, CONNECT_SECONDS, NO_ANSWER, Reply, post

POLL_SECONDS = 0.5
SECONDS_AFTER_A_FAULT = 5
RECEIVERS_AT_ONCE = 200

T = TypeVar("T")
logger = logging.getLogger("django.cardleague")


class _Sender:
    def __init__(self, database_threads: Executor) -> None:
        self._database_threads = database_threads
        self._posting_threads = ThreadPoolExecutor(RECEIVERS_AT_ONCE, "webhook")
        self._running: dict[int, asyncio.Task[None]] = {}

    async def _in_database(self, step: Callable[[], T]) -> T | None:
        def run() -> T:
            close_old_connections()
            return step()

        try:
            return await asyncio.get_running_loop().run_in_executor(self._database_threads, run)
        except Exception as error:  # The database may be away. Its words may hold an address.
            logger.error("Webhooks wait for the database: %s.", type(error).__name__)
            await asyncio.sleep(SECONDS_AFTER_A_FAULT)
            return None

    async def _post(self, pending: PendingDelivery) -> Reply:
        def run() -> Reply:
            return post(address_of(pending.webhook), message_for(*pending), pending.webhook.format)

        try:
            # A receiver that answers a byte at a time would never reach its own timeout.
            async with asyncio.timeout(CONNECT_SECONDS + ANSWER_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(self._posting_threads, run)
        except TimeoutError:
            return Reply(error=NO_ANSWER)

    async def _drain(self, pk: int) -> None:
        try:
            pending = await self._in_database(partial(outbox.take_next, pk))
            while pending:
                reply = await self._post(pending)
                pending = await self._in_database(partial(outbox.finish, pending, reply))
        finally:
            del self._running[pk]

    async def run(self) -> None:
        while True:
            for pk in await self._in_database(outbox.due_webhooks) or ():
                if pk not in self._running and len(self._running) < RECEIVERS_AT_ONCE:
                    self._running[pk] = asyncio.create_task(self._drain(pk))
            await asyncio.sleep(POLL_SECONDS)


async def deliver_for_ever(database_threads: Executor) -> None:
    await _Sender(database_threads).run()
