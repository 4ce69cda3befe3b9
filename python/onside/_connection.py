"""What `connect` gives: a `sqlite3` connection, with three of that module's traps mended.

It binds a NumPy number as a blob, which silently equals nothing. It discards the exception of a function
that fails. And it does not stop a statement at Ctrl-C.
"""

from __future__ import annotations

import sqlite3
import sys
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from . import _native

# SQLite's instructions between looks for a signal: a few milliseconds.
_INSTRUCTIONS_PER_LOOK = 200_000


def _plain(parameters: Any) -> Any:
    """The parameters of a statement, with Python's own numbers in place of NumPy's."""
    numpy = sys.modules.get("numpy")
    if numpy is None:
        return parameters

    def plain(parameter: Any) -> Any:
        return parameter.item() if isinstance(parameter, (numpy.number, numpy.bool_)) else parameter

    if isinstance(parameters, Mapping):
        named = {name: plain(parameter) for name, parameter in parameters.items()}
        # A mapping that needs no change may have defaults of its own.
        return parameters if all(named[name] is parameters[name] for name in named) else named
    if hasattr(parameters, "__getitem__"):
        return [plain(parameter) for parameter in parameters]
    return parameters


def _explained(step: Callable[..., Any]) -> Any:
    """A method of a cursor, which raises what really stopped the statement."""

    def explained(cursor: Cursor, /, *arguments: Any, **options: Any) -> Any:
        try:
            return step(cursor, *arguments, **options)
        except sqlite3.OperationalError:
            failures = cursor.connection._failures  # type: ignore[attr-defined]
            if not failures:
                raise
            failure = failures.pop()
        if isinstance(failure, ValueError):
            raise sqlite3.OperationalError(str(failure))
        raise failure

    return explained


class Cursor(sqlite3.Cursor):
    @_explained
    def execute(self, sql: str, parameters: Any = (), /) -> Any:
        return super().execute(sql, _plain(parameters))

    @_explained
    def executemany(self, sql: str, rows: Iterable[Any], /) -> Any:
        return super().executemany(sql, map(_plain, rows))

    executescript = _explained(sqlite3.Cursor.executescript)
    fetchone = _explained(sqlite3.Cursor.fetchone)
    fetchmany = _explained(sqlite3.Cursor.fetchmany)
    fetchall = _explained(sqlite3.Cursor.fetchall)
    __next__ = _explained(sqlite3.Cursor.__next__)


class Connection(sqlite3.Connection):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._failures: list[BaseException] = []
        recorded = partial(partial, _native.recording, self._failures)
        for function in _native.sql_functions():
            self.create_function(function.name, function.arguments, recorded(function), deterministic=True)
        self.set_progress_handler(recorded(_native.check_signals), _INSTRUCTIONS_PER_LOOK)

    def cursor(self, factory: Any = Cursor) -> Any:
        return super().cursor(factory)

    def execute(self, sql: str, parameters: Any = (), /) -> Any:
        return self.cursor().execute(sql, parameters)

    def executemany(self, sql: str, rows: Iterable[Any], /) -> Any:
        return self.cursor().executemany(sql, rows)

    def executescript(self, script: str, /) -> Any:
        return self.cursor().executescript(script)
