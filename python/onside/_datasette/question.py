"""What a visitor has asked, from the address of a game's page."""

import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote, unquote_plus

from .. import _native
from .site import LONGEST_TEXT, RULESETS

# A board with a space after each square, and nothing between its rows.
_RUN_TOGETHER = re.compile(
    r"(?:amazons|clobber|domineering|nogo) *\( *((?:[.#a-z] +)+[.#a-z]) *\)", re.IGNORECASE
)


@dataclass(frozen=True)
class Question:
    game: str
    # The game to compare it with.
    other: str | None
    # If the address may have been typed by hand, the two with a plus for each `+`, where that gives games.
    with_pluses: tuple[str, str | None] | None

    @classmethod
    def of(cls, request: Any) -> "Question":
        query = request.scope["query_string"].decode(errors="replace")
        # The `&` of `1 & 0` starts no parameter, since no `=` follows a name.
        given = {
            name: value for name, _, value in (it.partition("=") for it in re.split(r"&(?=\w+=)", query))
        }
        typed = [given.get(name, "") for name in "gh"]
        game, other = (unquote_plus(text).strip() for text in typed)
        literal, other_literal = map(unquote, typed)
        # A form writes `+` for a space, and says which page it was on.
        may_be_pluses = "referer" not in request.headers and "+" in "".join(typed)
        are_games = may_be_pluses and all(
            len(it) <= LONGEST_TEXT and _native.is_game(it) for it in (literal, other_literal) if it
        )
        return cls(game, other or None, (literal, other_literal or None) if are_games else None)

    def too_long(self) -> str | None:
        """The message for a text that is past the site's limit."""
        if max(len(self.game), len(self.other or "")) > LONGEST_TEXT:
            return f"the text is longer than this site's limit of {LONGEST_TEXT:,} characters"
        return None

    def run_together(self) -> str | None:
        """The message for a board that may have had several lines. A box turns a line break into a space."""
        if found := _RUN_TOGETHER.search(f"{self.game}\n{self.other}"):
            return (
                f"`{found[1]}` could be one row or several: write `/` between rows, or no spaces within one"
            )
        return None

    def as_boards(self) -> list[str]:
        """If the game is a board without its ruleset, the board in each ruleset that has its letters."""
        if not re.fullmatch(r"[.#/|bfortwx\s]+|\d+ *[x×] *\d+", self.game, re.IGNORECASE):
            return []
        boards = (f"{name}({self.game})" for name in RULESETS)
        return [board for board in boards if _native.board_picture(board)]
