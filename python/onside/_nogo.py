"""NoGo boards."""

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

    def __init__(self, text: str) -> None:
        self.board, self.outcome, self.left_wins_by, self.right_wins_by = _native.nogo_outcome(text)

    @cached_property
    def value(self) -> Value:
        """The exact value."""
        return _native.nogo_value(self.board)

    @cached_property
    def regions(self) -> list[tuple[str, Value]]:
        """Each connected set of empty points, as a board with the groups that it touches, and its value."""
        return _native.nogo_regions(self.board)

    def __repr__(self) -> str:
        return f"<NogoSolution of {self.board}: outcome {self.outcome}>"


def nogo(board: str | Iterable[str]) -> NogoSolution:
    """Solves a board: rows of `.`, `b` and `r`, as a list or joined by `/`. Text may be a sum, with `+`."""
    return NogoSolution(board if isinstance(board, str) else "/".join(board))
