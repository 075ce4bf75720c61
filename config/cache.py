"""A cache in the worker's memory that is bounded in bytes. Django's own counts only entries."""

import hashlib
import pickle
import threading
from collections.abc import Callable
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

from cachetools import LRUCache
from django.core.cache import caches
from django.core.cache.backends.base import BaseCache

T = TypeVar("T")
# What an entry costs besides its value, so that tiny ones cannot be without number.
ENTRY_BYTES = 400
# Django makes a backend for each thread, and they share these.
_stores: dict[str, LRUCache[str, bytes]] = {}
_lock = threading.Lock()
_being_built: WeakValueDictionary[str, Any] = WeakValueDictionary()


class BoundedCache(BaseCache):
    """Nothing expires. The least recently used entries make room."""

    def __init__(self, name: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        size = params["OPTIONS"]["MAX_BYTES"]
        self._store = _stores.setdefault(
            name, LRUCache(size, lambda value: len(value) + ENTRY_BYTES)
        )

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        with _lock:
            kept = self._store.get(key)
        return default if kept is None else pickle.loads(kept)

    def set(
        self, key: Any, value: Any, timeout: float | None = None, version: int | None = None
    ) -> None:
        packed = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
        # One huge answer must not push out all the others.
        if len(packed) < self._store.maxsize / 4:
            with _lock:
                self._store[key] = packed

    def clear(self) -> None:
        with _lock:
            self._store.clear()


def cached(asked: object, build: Callable[[], T]) -> T:
    """`asked` must hold all that the answer depends on.

    A second request for the same answer waits for the first, and does not build it again.
    """
    key = hashlib.sha256(repr(asked).encode()).hexdigest()
    cache = caches["answers"]
    answer = cache.get(key)
    if answer is None:
        with _lock:
            building = _being_built.setdefault(key, threading.RLock())
        with building:
            answer = cache.get(key)  # Another request may have built it meanwhile.
            if answer is None:
                answer = build()
                cache.set(key, answer)
    return cast(T, answer)
