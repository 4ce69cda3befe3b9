"""Values of a game that is given by its rules."""

import atexit
import threading
from collections.abc import Callable, Hashable, Iterable
from typing import Final, Generic, Literal, TypeVar

from ._native import Search, Value, begin_exit

Player = Literal["left", "right"]
LEFT: Final = "left"
RIGHT: Final = "right"

Position = TypeVar("Position", bound=Hashable)

atexit.register(begin_exit)


class Solver(Generic[Position]):
    """Finds the values of positions of one game, and keeps what it has learnt.

    `moves(position, player)` gives the options of "left" or "right". Play may come back to a position.
    `parts(position)` gives positions whose sum is the given one, or nothing if it does not split.
    """

    def __init__(
        self,
        moves: Callable[[Position, Player], Iterable[Position]],
        parts: Callable[[Position], Iterable[Position]] | None = None,
    ) -> None:
        if not callable(moves) or not (parts is None or callable(parts)):
            raise TypeError("`moves` and `parts` must be functions")
        self._rules = (moves, parts)
        self._start()

    def _start(self) -> None:
        self._search = Search(*self._rules)
        self._turn = threading.RLock()

    def value(self, position: Position) -> Value:
        """The value of a position. Only positions that are new to this solver are worked out."""
        with self._turn:
            return self._search.value(position)

    @property
    def positions(self) -> int:
        """The number of positions whose values are known."""
        with self._turn:
            return self._search.positions()

    def __getstate__(self) -> dict[str, object]:
        # Another process gets the rules, and learns for itself.
        return {name: part for name, part in vars(self).items() if name not in ("_search", "_turn")}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self._start()
