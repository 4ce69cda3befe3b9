"""The plugin for Datasette: the `game_*` functions, the pages of the site, and links from tables to those."""

import sqlite3
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

import datasette as _datasette
from markupsafe import Markup

from . import cells, front_page, game_page, ruleset_page
from .functions import add_functions

_Hook = TypeVar("_Hook", bound=Callable[..., Any])


def hook(function: _Hook) -> _Hook:
    _datasette.hookimpl(function)
    return function


@hook
def prepare_connection(conn: sqlite3.Connection, datasette: Any) -> None:
    add_functions(conn, datasette.sql_time_limit_ms / 1000)


@hook
def register_routes() -> list[tuple[str, Callable[..., Awaitable[Any]]]]:
    return [
        (r"^/-/game$", game_page.as_html),
        (r"^/-/game\.json$", game_page.as_json),
        (r"^/-/ruleset/(?P<name>[^/]+)$", ruleset_page.view),
        (r"^/-/terms$", front_page.terms),
    ]


@hook
def prepare_jinja2_environment(env: Any, datasette: Any) -> None:
    env.globals["onside_front_page"] = partial(front_page.in_index, datasette)
    env.globals["onside_link_keys"] = partial(cells.link_keys, datasette)


@hook
def extra_css_urls(datasette: Any) -> list[str]:
    return [datasette.urls.static_plugins("onside-cgt", "onside.css")]


@hook
def render_cell(
    datasette: Any, database: str, table: str | None, column: str, row: Any, value: object
) -> Awaitable[Markup | None] | None:
    # A foreign key comes with the label of its row.
    text = value.get("value") if isinstance(value, dict) else value
    return cells.render(datasette, database, table, column, row, text) if isinstance(text, str) else None
