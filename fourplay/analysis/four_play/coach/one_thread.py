"""Keeping NumPy's matrix products to one thread while the coach thinks.

They are too small to gain from more, and on a busy machine the threads mostly wait for each other.
"""

import os
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any

# The limit holds for the whole process, so the first thread to come sets it and the last to leave lifts it.
_lock = threading.Lock()
_inside: list[int] = []
_limit = ExitStack()


@contextmanager
def one_thread() -> Iterator[None]:
    with _lock:
        # The command sets this variable before NumPy loads, which saves looking for the libraries.
        if not _inside and os.environ.get("OPENBLAS_NUM_THREADS") != "1":
            _limit.enter_context(_libraries().limit(limits=1, user_api="blas"))
        _inside.append(threading.get_ident())
    try:
        yield
    finally:
        with _lock:
            _inside.remove(threading.get_ident())
            if not _inside:
                _limit.close()


@cache
def _libraries() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()
