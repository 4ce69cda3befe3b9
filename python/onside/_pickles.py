"""How a `Value` is pickled: as its graph, since a name can be too long to read, or too much work.

Users store pickles, so `restore` keeps its module and its name, and reads every format that it ever has.
A pickle may also be a call of `Value` on a name, which is what release 57dc367 wrote.
"""

import pickle
import zlib
from collections.abc import Callable

from . import _native
from ._native import Value

_FORMAT = 1


def reduce(value: Value) -> tuple[Callable[..., Value], tuple[object, ...]]:
    # The graphs are trusted to be canonical, so they need zlib's checksum.
    return restore, (_FORMAT, *(zlib.compress(graph, 1) for graph in _native.graphs_of(value)))


def restore(version: int, *graphs: bytes) -> Value:
    if version != _FORMAT:
        raise pickle.UnpicklingError(f"a later release pickled this value, in format {version}")
    try:
        return _native.value_of_graphs([zlib.decompress(graph) for graph in graphs])
    except (zlib.error, ValueError) as error:
        raise pickle.UnpicklingError("the pickle of a value is damaged") from error
