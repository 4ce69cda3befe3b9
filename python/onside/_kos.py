"""The thermographs of games with kos."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from . import _native
from ._solver import LEFT, RIGHT, Player

Corner = tuple[Fraction, Fraction]


@dataclass(frozen=True)
class Thermograph:
    """What a game is worth at each temperature from -1 up, with either player first."""

    mast: Fraction
    """What it is worth while there are hotter moves elsewhere. It is the mean of a short game."""
    temperature: Fraction
    """The temperature from which both walls stay at the mast."""
    left_wall: tuple[Corner, ...]
    """The corners of Left's wall as (temperature, value), from -1 up to the foot of the mast."""
    right_wall: tuple[Corner, ...]
    """The same for Right."""

    def stop(self, starter: Player, temperature: Fraction | float | str) -> Fraction:
        """The starter's wall at a temperature, or at -1 if that is lower."""
        wall = {LEFT: self.left_wall, RIGHT: self.right_wall}.get(starter.lower())
        if wall is None:
            raise ValueError(f"a player is 'left' or 'right', not {starter!r}")
        t = max(Fraction(temperature), Fraction(-1))
        for (low, start), (high, end) in pairwise(wall):
            if t <= high:
                return start + (end - start) * (t - low) / (high - low)
        return self.mast


def thermograph(game: str | int | Fraction, komaster: Player | None = None) -> Thermograph:
    """The thermograph of a game in which every cycle is a ko. The komaster may retake a ko at once.

    The game is text in any notation, such as equations or a region's label. A `Value` is refused, since it
    does not keep the moves. A game that is not simple, or is unsettled, raises a `ValueError` that says why.

    >>> thermograph("a={b|0}; b={1|a}").mast
    Fraction(1, 3)
    """
    mast, temperature, left_wall, right_wall = _native.ko_thermograph(game, komaster)
    return Thermograph(mast, temperature, tuple(left_wall), tuple(right_wall))
