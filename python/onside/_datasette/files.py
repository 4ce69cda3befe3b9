"""Which of the files that a Datasette serves are ours, and who may see them."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from enum import Enum, auto
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from .. import _native


class Kind(Enum):
    DATASET = auto()
    TABLES = auto()
    OTHER = auto()


def read_only(path: str | Path, is_immutable: bool = False, **options: Any) -> sqlite3.Connection:
    uri = Path(path).absolute().as_uri() + ("?immutable=1" if is_immutable else "?mode=ro")
    connection: sqlite3.Connection = sqlite3.connect(uri, uri=True, **options)
    return connection


def identify(connection: sqlite3.Connection) -> Kind:
    sql = "SELECT application_id, user_version FROM pragma_application_id, pragma_user_version"
    if tuple(connection.execute(sql).fetchone()) == (_native.APPLICATION_ID, _native.FORMAT_VERSION):
        return Kind.DATASET
    return Kind.TABLES if connection.execute(_native.HAS_TABLES).fetchall() else Kind.OTHER


class Dataset:
    """A dataset for the library to read, on connections of Python's. Several threads may use it at once."""

    def __init__(self, path: str | Path, is_immutable: bool = False) -> None:
        self._path, self._is_immutable = path, is_immutable
        self._thread = thread = threading.local()
        self._pages = _native.Pages((str(path), lambda: thread.connection))

    @contextmanager
    def opened(self) -> Iterator[tuple[_native.Pages, sqlite3.Connection]]:
        with closing(read_only(self._path, self._is_immutable, timeout=1)) as connection:
            self._thread.connection = connection
            yield self._pages, connection


# Each is by Datasette's object for a database.
_KINDS: WeakKeyDictionary[Any, Kind] = WeakKeyDictionary()
_DATASETS: WeakKeyDictionary[Any, Dataset] = WeakKeyDictionary()


async def kind_of(database: Any) -> Kind:
    if database not in _KINDS:
        _KINDS[database] = Kind.OTHER if database.is_memory else await database.execute_fn(identify)
    return _KINDS[database]


def dataset_of(database: Any) -> Dataset:
    if database not in _DATASETS:
        _DATASETS[database] = Dataset(database.path, not database.is_mutable)
    return _DATASETS[database]


async def may_view(datasette: Any, request: Any, database: Any, table: str | None = None) -> bool:
    """Whether the visitor could open the page of a database, or of a table in it."""
    permissions: list[object] = [("view-database", database.name), "view-instance"]
    if table is not None:
        permissions.insert(0, ("view-table", (database.name, table)))
    is_visible, _ = await datasette.check_visibility(request.actor, permissions=permissions)
    return bool(is_visible)


async def served(datasette: Any, request: Any, kind: Kind, table: str | None = None) -> list[Any]:
    """The databases of one kind that the visitor may see."""
    return [
        database
        for database in datasette.databases.values()
        if await kind_of(database) is kind and await may_view(datasette, request, database, table)
    ]


async def served_dataset(datasette: Any, request: Any) -> Any | None:
    """The first dataset that the visitor may see."""
    return next(iter(await served(datasette, request, Kind.DATASET)), None)


async def table_files(datasette: Any, request: Any) -> list[str]:
    """The names of the users' files whose positions the visitor may see."""
    return [it.name for it in await served(datasette, request, Kind.TABLES, "ruleset_positions")]


async def collections(dataset: Any) -> set[str]:
    return {row["name"] for row in await dataset.execute("SELECT name FROM collections WHERE in_build")}
