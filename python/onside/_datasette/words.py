"""Who wins a game, in words."""

from typing import Any

_PLAYERS = ("left", "right")
_OUTCOMES = {
    ("left", "left"): "Left wins, whoever starts.",
    ("right", "right"): "Right wins, whoever starts.",
    ("left", "right"): "Whoever starts wins.",
    ("right", "left"): "Whoever starts loses.",
    ("draw", "draw"): "It is a draw, whoever starts.",
}
_RESULTS = {
    "left": "Left wins",
    "right": "Right wins",
    "draw": "it is a draw",
    None: "the winner was not found",
}


def verdict(fields: dict[str, Any], play: dict[str, Any] | None) -> str:
    """From the fields of `show`, or else from the results of the moves."""
    left_first, right_first = (fields.get(f"{it}_first") or _by_moves(play, it) for it in _PLAYERS)
    if left_first is None and right_first is None:
        return "Who wins was not found."
    if left_first and right_first and (words := _OUTCOMES.get((left_first, right_first))):
        return words
    return f"If Left starts, {_RESULTS[left_first]}. If Right starts, {_RESULTS[right_first]}."


def _by_moves(play: dict[str, Any] | None, starter: str) -> str | None:
    if play is None:
        return None
    place = _PLAYERS.index(starter)
    winners = {move["winner"] for move in play["moves"][place]}
    if starter in winners:
        return starter
    if None in winners or play["unlisted"][place]:
        return None
    return "draw" if "draw" in winners else _PLAYERS[1 - place]
