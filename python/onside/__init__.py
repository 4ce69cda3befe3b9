"""Exact values of combinatorial games, finite or loopy, and a database of the small ones.

>>> from onside import Value
>>> Value("{0|pass}") + Value("↑∗")
Value('over')
"""

from ._budget import with_budget
from ._database import connect, register
from ._draw import Picture, draw
from ._kos import Thermograph, thermograph
from ._native import VERSION as __version__
from ._native import LimitError, Value
from ._nogo import NogoSolution, nogo
from ._solver import LEFT, RIGHT, Play, Player, Solver
from ._table import Table

__all__ = [
    "LEFT",
    "RIGHT",
    "LimitError",
    "NogoSolution",
    "Picture",
    "Play",
    "Player",
    "Solver",
    "Table",
    "Thermograph",
    "Value",
    "__version__",
    "connect",
    "draw",
    "nogo",
    "register",
    "thermograph",
    "with_budget",
]
