"""The `game_*` functions, on Datasette's connections.

Datasette's time limit is a progress handler, which SQLite does not call inside a function. So the functions
watch the clock themselves.
"""

import sqlite3
import sys
import time
from functools import partial
from types import FrameType
from typing import Any

from .. import _native


class _Clock:
    """Gives all the calls of one statement the time limit between them."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._deadline = seconds, 0.0
        self._caller: FrameType | None = None

    def call(self, function: _native.SqlFunction, *arguments: object) -> object:
        # Datasette runs each statement from a new frame. SQLite's trace would not do to tell them apart,
        # since a statement can start others, and so get more time.
        caller = sys._getframe(1)
        if caller is not self._caller:
            self._caller, self._deadline = caller, time.monotonic() + self._seconds
        return _native.within(self._deadline - time.monotonic(), function, *arguments)


def add_functions(connection: sqlite3.Connection, seconds: float) -> None:
    clock = _Clock(seconds)
    for function in _native.sql_functions():
        timed: Any = partial(clock.call, function)
        connection.create_function(function.name, function.arguments, timed, deterministic=True)
