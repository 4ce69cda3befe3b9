"""Games and boards in the cells of Datasette's tables and query results."""

import re
from typing import Any

from datasette.utils import tilde_encode
from markupsafe import Markup

from .. import _native
from .files import Kind, kind_of
from .site import LONGEST_TEXT, RULESETS, Site

# Columns whose texts may read as games, and are not: the kind `tiny`, the chance `1/2`, or a user's key.
_NOT_GAMES = {
    Kind.DATASET: {"chance", "found", "kind", "pattern", "published"},
    Kind.TABLES: {"left_options", "position", "right_options", "ruleset"},
}
_TABLES_WITHOUT_GAMES = {"metadata", "onside_tables"}
_BOARD = re.compile(r"[.#/bfortx]+")
_BOARD_COLUMNS = {"board", "exchanged", "hottest", "lifted", "position", "turned"}


async def render(
    datasette: Any, database: str, table: str | None, column: str, row: Any, text: str
) -> Markup | None:
    """A link for a cell that is a game or a board, or `None` to leave the cell to Datasette."""
    kind, site = await kind_of(datasette.databases[database]), Site(datasette)
    if kind is Kind.OTHER:
        is_game = column.lower().startswith("game_") and column.endswith(")")
    elif kind is Kind.DATASET and column in _BOARD_COLUMNS and _BOARD.fullmatch(text):
        return _board(site, _ruleset(table, column, row, text), text)
    else:
        is_game = column not in _NOT_GAMES[kind] and table not in _TABLES_WITHOUT_GAMES
    if not (is_game and len(text) <= LONGEST_TEXT and _native.is_game(text)):
        return None
    return site.board(text) or site.link(text)


def _ruleset(table: str | None, column: str, row: Any, rows: str) -> str | None:
    """The ruleset of a board, if its table, its letters or its row leaves no doubt."""
    if (table or "").startswith("nogo_") or "b" in rows or "r" in rows:
        return "nogo"
    headings = list(row.keys())
    if headings.count("ruleset") != 1 or headings.count(column) != 1:
        return None
    name = row["ruleset"]
    name = name["value"] if isinstance(name, dict) else name
    return name if name in RULESETS else None


def _board(site: Site, ruleset: str | None, rows: str) -> Markup | None:
    if ruleset is not None:
        picture = site.board(f"{ruleset}({rows})")
    else:
        # Any ruleset with these letters draws it alike, but a link could lead to the wrong game.
        pictures = (_native.board_picture(f"{name}({rows})") for name in RULESETS)
        untitled = (re.sub("<title>.*</title>", f"<title>{rows}</title>", it) for it in pictures if it)
        picture = next(map(Markup, untitled), None)
    return picture and Markup('<span class="onside-cell">{}<code>{}</code></span>').format(picture, rows)


async def link_keys(datasette: Any, database: str, table: str, columns: list[Any], rows: list[Any]) -> str:
    """Does the same for a primary key, which Datasette does not offer to plugins. Its row keeps a link."""
    for row in rows if columns and columns[0]["type"] == "TEXT" else ():
        cell = next(iter(row))
        if cell["value_type"] != "pk":
            continue
        if game := await render(datasette, database, table, cell["column"], {}, cell["raw"]):
            address = f"{datasette.urls.table(database, table)}/{tilde_encode(cell['raw'])}"
            cell["value"] = Markup('{} <a class="onside-row" href="{}">row</a>').format(game, address)
    return ""
