"""Pictures."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal

from . import _native
from ._native import Value
from ._nogo import NogoSolution

Game = str | Value | int | Fraction
Kind = Literal["game", "onside", "offside", "thermograph", "hasse", "nogo"]
Notation = Literal["ascii", "unicode", "latex", "cgsuite"]


class Picture(str):
    """The text of an SVG file. A notebook shows it as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return f"<Picture: {len(self)} characters of SVG>"


def draw(
    subject: Game | NogoSolution | Iterable[Game],
    kind: Kind | None = None,
    *,
    notation: Notation = "unicode",
    bare: bool = False,
    komaster: Literal["left", "right", "none"] | None = None,
) -> Picture:
    """Draws a game, a NoGo board or the order of several games.

    By default text is drawn as a "game", with the moves as they are written, a value as the canonical
    form of its "onside", a solution as its "nogo" board, and a list as a "hasse" diagram. `bare` leaves
    out the title, the legend and the background. The "thermograph" of a game with a ko has a plot for
    each komaster that changes it, unless you name one.
    """
    if isinstance(subject, NogoSolution):
        kind, texts = kind or "nogo", [subject.board]
    elif isinstance(subject, str):
        kind, texts = kind or "game", [subject]
    elif isinstance(subject, Iterable):
        kind = kind or "hasse"
        texts = [_text(game, kind) for game in subject]
    else:
        kind = kind or Value(subject)._lone_side or "onside"
        texts = [_text(subject, kind)]
    return Picture(_native.picture(kind, texts, notation, bare, komaster))


def _text(game: Game, kind: Kind) -> str:
    if isinstance(game, str):
        return game
    value = Value(game)
    # The name of such a side reads back as a whole game, with another side of its own.
    if value._lone_side not in (None, kind):
        raise ValueError(f"an {value._lone_side} with no stopper form can be drawn only as that")
    return str(value)
