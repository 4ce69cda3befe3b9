"""NoGo boards."""

import sys
from collections.abc import Iterable
from functools import cached_property

from . import _native
from ._native import Value


class NogoSolution:
    """Who wins a NoGo position. Its value and its regions cost far more, and are found when asked for."""

    board: str
    """The position, as the tables spell it."""
    outcome: str
    """'L', 'R', 'N' (the next player wins) or 'P' (the previous player does)."""
    left_wins_by: str | None
    """A move with which Left wins, moving first. 'r2c3' is row 2, column 3."""
    right_wins_by: str | None
    """The same for Right."""

    # A solution from an earlier release's pickle has no setting of its own.
    _memory: int | None = None

    def __init__(self, text: str, *, threads: int = 1, memory: float | None = None) -> None:
        if threads < 1:
            raise ValueError("a search needs at least one thread")
        if memory is not None:
            if not memory >= 2**20:
                raise ValueError("memory is in bytes, and must be at least 2**20")
            self._memory = int(min(memory, sys.maxsize))
        found = _native.nogo_outcome(text, self._memory, min(threads, sys.maxsize))
        self.board, self.outcome, self.left_wins_by, self.right_wins_by = found

    @cached_property
    def value(self) -> Value:
        """The exact value."""
        return _native.nogo_value(self.board, self._memory)

    @cached_property
    def regions(self) -> list[tuple[str, Value]]:
        """Each connected set of empty points, as a board with the groups that it touches, and its value."""
        return _native.nogo_regions(self.board, self._memory)

    def __repr__(self) -> str:
        return f"<NogoSolution of {self.board}: outcome {self.outcome}>"


def nogo(board: str | Iterable[str], *, threads: int = 1, memory: float | None = None) -> NogoSolution:
    """Solves a board: rows of `.`, `b` and `r`, as a list or joined by `/`. Text may be a sum, with `+`.

    A long search for the winner uses up to `threads` threads. `memory` is about the most bytes for the solver's
    tables, and is 512 MiB by default. The outcome and the moves do not depend on either.
    """
    text = board if isinstance(board, str) else "/".join(board)
    return NogoSolution(text, threads=threads, memory=memory)
