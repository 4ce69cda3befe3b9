"""What a visitor has asked, from the address of a game's page."""

import re
from dataclasses import dataclass
from urllib.parse import unquote, unquote_plus

from .. import _native
from .site import RULESETS


@dataclass(frozen=True)
class Question:
    game: str
    # The game to compare it with.
    other: str | None
    # The game if each `+` is a plus, where the address may have been typed by hand with a switch in it.
    with_pluses: str | None

    @classmethod
    def of(cls, query: bytes) -> "Question":
        # The `&` of `1 & 0` starts no parameter, since no `=` follows a name.
        pairs = (it.partition("=") for it in re.split(r"&(?=\w+=)", query.decode(errors="replace")))
        given = {name: value for name, _, value in pairs}
        game, other = (unquote_plus(given.get(name, "")).strip() for name in "gh")
        literal = unquote(given.get("g", ""))
        has_switch = re.search(r"\+-[^+]", given.get("g", "")) and _native.is_game(literal)
        return cls(game, other or None, literal if has_switch else None)

    def as_boards(self) -> list[str]:
        """If the game is a board without its ruleset, the board in each ruleset that has its letters."""
        if not re.fullmatch(r"[.#/|bfortwx\s]+|\d+ *[x×] *\d+", self.game, re.IGNORECASE):
            return []
        boards = (f"{name}({self.game})" for name in RULESETS)
        return [board for board in boards if _native.board_picture(board)]
