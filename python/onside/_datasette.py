"""The plugin that gives Datasette the `game_*` functions."""

import sqlite3

from datasette import hookimpl

from ._database import register


@hookimpl  # type: ignore[untyped-decorator]
def prepare_connection(conn: sqlite3.Connection) -> None:
    register(conn)
