"""The default database, built once into the user's cache folder."""

import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from . import _native

_BUILD = "import sys, onside._native as native; sys.exit(native.build_default(sys.argv[1]))"


_Opener = Callable[[Path], sqlite3.Connection]


def open_default(open_file: _Opener) -> sqlite3.Connection:
    with _explaining("there is no cache folder"):
        # Releases whose files differ have different folders, so none replaces another's.
        folder = _native.cache_folder().absolute() / "onside" / _native.DEFAULT_DIGEST[:16]
    path = folder / "onside.sqlite"
    with _explaining(f"the cache folder {folder} cannot be written"):
        if connection := _open_if_built(path, open_file):
            return connection
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    with _locked(folder / "build.lock"):
        if connection := _open_if_built(path, open_file):
            return connection
        with _explaining(f"could not build {path}"):
            build(path)
        return open_file(path)


@contextmanager
def _explaining(fault: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        remedy = "Run `onside build --db PATH` where you can write, and set $ONSIDE_DB to that path"
        raise type(error)(f"{fault}: {error}. {remedy}") from error


def _open_if_built(path: Path, open_file: _Opener) -> sqlite3.Connection | None:
    try:
        return open_file(path)
    except sqlite3.OperationalError:
        # It is locked or cannot be read, which a build would not mend.
        raise
    except (FileNotFoundError, sqlite3.DatabaseError):
        return None


def _say(news: str) -> None:
    print(f"onside: {news}", file=sys.stderr, flush=True)


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Keeps out other threads and processes, by SQLite's lock, which goes when its holder dies."""
    with closing(sqlite3.connect(path, timeout=0.2, isolation_level=None)) as lock:
        has_waited = False
        while not lock.in_transaction:
            try:
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if "locked" not in str(error):
                    raise
                if not has_waited:
                    _say("waiting for another process to build the database")
                has_waited = True
        yield


def build(path: Path) -> None:
    """Builds in another process, since the builder's SQLite would not see the locks of Python's."""
    _say(f"building {path}, which takes about ten seconds, once")
    lines = []
    with subprocess.Popen(
        [sys.executable, "-c", _BUILD, str(path)],
        # From there, it imports this very copy of the package.
        cwd=Path(__file__).parent.parent,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as child:
        try:
            for line in child.stdout or ():
                lines.append(line.strip())
                _say(lines[-1])
        except BaseException:
            child.kill()
            raise
    if child.returncode != 0:
        reason = lines[-1] if lines and child.returncode == 1 else f"it ended with status {child.returncode}"
        raise OSError(reason)
    _say("done")
