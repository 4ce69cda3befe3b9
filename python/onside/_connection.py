"""What `connect` gives: a `sqlite3` connection, with that module's traps mended.

It binds a parameter with no regard to its place, so that a number may silently equal nothing. It discards
the exception of a function that fails. It does not stop a statement at Ctrl-C. And it begins transactions
unasked, in which a later read locks the file until the user commits.
"""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from . import _native
from ._binding import bind

if TYPE_CHECKING:
    from pathlib import Path

# SQLite's instructions between looks for a signal: a few milliseconds.
_INSTRUCTIONS_PER_LOOK = 200_000
# The most statements whose parameters' roles a connection remembers.
_STATEMENTS_REMEMBERED = 128


def _explained(step: Callable[..., Any]) -> Any:
    """A method of a cursor, which raises what really stopped the statement."""

    def explained(cursor: Cursor, /, *arguments: Any, **options: Any) -> Any:
        try:
            return step(cursor, *arguments, **options)
        except sqlite3.OperationalError:
            failures = cursor.connection._failures
            if not failures:
                raise
            failure = failures.pop()
        if isinstance(failure, ValueError):
            raise sqlite3.OperationalError(str(failure))
        raise failure

    return explained


class Cursor(sqlite3.Cursor):
    connection: Connection

    @_explained
    def execute(self, sql: str, parameters: Any = (), /) -> Any:
        cells = bind(sql, parameters, partial(self.connection._roles, sql))
        try:
            super().execute(sql, cells)
        except sqlite3.OperationalError as error:
            if "readonly" not in str(error) or not self.connection._recover():
                raise
            super().execute(sql, cells)
        if self.description is None:
            # It may have changed what a column holds.
            self.connection._known_roles.clear()
        return self

    @_explained
    def executemany(self, sql: str, rows: Iterable[Any], /) -> Any:
        roles = partial(self.connection._roles, sql)
        try:
            with self.connection._one_transaction():
                return super().executemany(sql, (bind(sql, row, roles) for row in rows))
        finally:
            self.connection._known_roles.clear()

    @_explained
    def executescript(self, script: str, /) -> Any:
        self.connection._known_roles.clear()
        return super().executescript(script)

    fetchone = _explained(sqlite3.Cursor.fetchone)
    fetchmany = _explained(sqlite3.Cursor.fetchmany)
    fetchall = _explained(sqlite3.Cursor.fetchall)
    __next__ = _explained(sqlite3.Cursor.__next__)


class Connection(sqlite3.Connection):
    def __init__(self, path: Path, check_same_thread: bool, timeout: float) -> None:
        self._path, self._timeout = path.resolve(), timeout
        super().__init__(
            f"{self._path.as_uri()}?mode=ro",
            uri=True,
            isolation_level=None,
            check_same_thread=check_same_thread,
            timeout=timeout,
        )
        self._failures: list[BaseException] = []
        self._known_roles: dict[str, _native.Roles] = {}
        recorded = partial(partial, _native.recording, self._failures)
        for function in _native.sql_functions():
            self.create_function(function.name, function.arguments, recorded(function), deterministic=True)
        self.set_progress_handler(recorded(_native.check_signals), _INSTRUCTIONS_PER_LOOK)

    def _recover(self) -> bool:
        """Plays back the journal of a writer that died, if there is one. Only a writer can."""
        if not os.path.exists(f"{self._path}-journal"):
            return False
        with closing(
            sqlite3.connect(f"{self._path.as_uri()}?mode=rw", uri=True, timeout=self._timeout)
        ) as writer:
            writer.execute("PRAGMA schema_version")
        return True

    @contextmanager
    def _one_transaction(self) -> Iterator[None]:
        """Makes several statements one transaction, unless they are inside one of the user's."""
        if self.in_transaction or self.isolation_level is not None:
            yield
            return
        with self:
            sqlite3.Cursor(self).execute("BEGIN")
            yield

    def _roles(self, sql: str) -> _native.Roles:
        roles = self._known_roles.get(sql)
        if roles is None:
            if len(self._known_roles) >= _STATEMENTS_REMEMBERED:
                self._known_roles.clear()
            roles = self._known_roles[sql] = _native.Roles(sql, self._column)
        return roles

    def _column(self, sql: str) -> list[str]:
        try:
            return [os.fsdecode(cell) for (cell,) in Cursor(self).execute(sql)]
        except (sqlite3.Error, _native.LimitError):
            # A view may fail on rows that the user's own statement leaves out.
            return []

    def cursor(self, factory: Any = Cursor) -> Any:
        return super().cursor(factory)

    def execute(self, sql: str, parameters: Any = (), /) -> Any:
        return self.cursor().execute(sql, parameters)

    def executemany(self, sql: str, rows: Iterable[Any], /) -> Any:
        return self.cursor().executemany(sql, rows)

    def executescript(self, script: str, /) -> Any:
        return self.cursor().executescript(script)
