"""A Datasette with the settings and the limits that suit our files, for `python -m onside.web`."""

import json
import socket
import sqlite3
from pathlib import Path
from typing import Any

import uvicorn
from datasette.app import Datasette
from datasette.database import Database

from .files import Dataset, read_only
from .site import compile_templates

_SETTINGS = {
    # With these, Datasette gives up on any view that it cannot count in a second.
    "suggest_facets": False,
    # A stream would go on for as long as a view has rows, and one has 2^32.
    "allow_csv_stream": False,
    # A slow statement holds one of these for a second.
    "num_sql_threads": 32,
}
# Datasette lays a result out on the thread that serves everyone, and its time limit does not cover that.
_MOST_CELLS, _MOST_BYTES = 30_000, 16 << 20


class _File(Database):  # type: ignore[misc]
    """A file that may have any name, and gives no result that would hold the server up."""

    def connect(self, write: bool = False) -> sqlite3.Connection:
        connection = read_only(self.path, check_same_thread=False)
        # Python has this from 3.11 on.
        if hasattr(connection, "setlimit"):
            connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _MOST_BYTES)
        return connection

    async def execute(self, *arguments: Any, **options: Any) -> Any:
        results = await super().execute(*arguments, **options)
        cells = len(results.rows) * len(results.description or ())
        sizes = (len(cell) for row in results.rows for cell in row if isinstance(cell, str | bytes))
        if cells > _MOST_CELLS or sum(sizes) > _MOST_BYTES:
            limits = f"{_MOST_CELLS:,} cells or {_MOST_BYTES >> 20} MiB"
            raise sqlite3.OperationalError(f"the result has more than this site's limit of {limits}")
        return results


def site_of(dataset: Path, others: list[Path]) -> Any:
    with Dataset(dataset).opened() as (pages, connection):
        metadata = json.loads(pages.metadata(dataset.stem))
        parameters = connection.execute(
            "SELECT query, name, description FROM saved_query_parameters"
        ).fetchall()
    for name, query in metadata["databases"][dataset.stem]["queries"].items():
        # The statement would fill the screen, so the page starts with the meanings of its parameters.
        meanings = [f"{parameter}: {meaning}." for of, parameter, meaning in parameters if of == name]
        query.update(hide_sql=True, description=" ".join(meanings))
    datasette = Datasette(metadata=metadata, settings=_SETTINGS)
    # It adds this when it is given no file.
    datasette.remove_database("_memory")
    for path in [dataset, *others]:
        datasette.add_database(_File(datasette, str(path)))
    return datasette


def serve(listener: socket.socket, dataset: Path, others: list[Path]) -> None:
    """Serves until Ctrl-C."""
    configuration = uvicorn.Config(site_of(dataset, others).app(), log_level="warning", lifespan="on")
    compile_templates()
    host, port = listener.getsockname()
    print(f"Serving {dataset} at http://{host}:{port}/ (Ctrl-C stops it)", flush=True)
    uvicorn.Server(configuration).run([listener])
