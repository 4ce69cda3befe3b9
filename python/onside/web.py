"""Serves the dataset on this computer, with a page for every game: `python -m onside.web`."""

import argparse
import importlib.util
import os
import socket
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

from . import _cache, connect

__all__: list[str] = []

_HOST, _PORT = "127.0.0.1", 8001


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m onside.web",
        description="Serve the dataset on this computer, with a page for every game.",
    )
    parser.add_argument(
        "tables", nargs="*", type=Path, metavar="FILE", help="a file of your own tables, to serve too"
    )
    parser.add_argument(
        "--db",
        action="append",
        default=[],
        type=Path,
        metavar="PATH",
        help="the dataset, which is built if it is not there (default: $ONSIDE_DB, else ./onside.sqlite if there "
        "is one, else the file in your cache folder)",
    )
    parser.add_argument("--port", type=_port, default=_PORT, help=f"0 takes any free port (default: {_PORT})")
    return parser.parse_intermixed_args()


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server((_HOST, port))
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else error
        raise OSError(f"cannot listen on port {port}: {reason}. Choose another with --port") from error
    # Otherwise the body of each page waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _files(named: list[Path], tables: list[Path]) -> tuple[Path, list[Path]]:
    """The dataset, which is built if need be, and the other files. Each is checked to be ours."""
    from ._datasette.files import Kind, identify

    def is_dataset(path: Path) -> bool:
        with closing(connect(path)) as connection:
            return identify(connection) is Kind.DATASET

    # Only the dataset can be built, so only the first `--db` may name a file that is not there.
    if missing := [path for path in [*named[1:], *tables] if not path.is_file()]:
        raise FileNotFoundError(f"there is no file at {missing[0]}")
    paths = list(dict.fromkeys(path.expanduser().absolute() for path in [*named, *tables]))
    datasets = [path for path in paths if not path.exists() or is_dataset(path)]
    dataset = datasets[0] if datasets else _default_dataset()
    if not dataset.exists():
        _cache.build(dataset)
    if not is_dataset(dataset):
        raise sqlite3.DatabaseError(f"{dataset} has saved tables, and is not the dataset")
    return dataset, [path for path in paths if path != dataset]


def _default_dataset() -> Path:
    if named := os.environ.get("ONSIDE_DB"):
        return Path(named).expanduser().absolute()
    if Path("onside.sqlite").exists():
        return Path("onside.sqlite").absolute()
    with closing(connect()) as connection:
        return Path(connection.execute("PRAGMA database_list").fetchone()[2])


def _main() -> None:
    arguments = _arguments()
    if importlib.util.find_spec("datasette") is None:
        sys.exit("error: the site needs this package's extra `web`. To add it: pip install 'datasette<1'")
    from ._datasette.server import serve

    with suppress(KeyboardInterrupt):
        try:
            listener = _listen(arguments.port)
            serve(listener, *_files(arguments.db, arguments.tables))
        except (OSError, sqlite3.Error) as error:
            sys.exit(f"error: {error}")


if __name__ == "__main__":
    _main()
