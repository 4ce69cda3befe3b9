"""The page of a game, and the same address with `.json`.

Each request works on a new thread, without Python's lock, and until a deadline. So it waits for no other,
it takes none of the threads on which Datasette runs SQL, and what it has remembered goes with it.
"""

import asyncio
import json
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from typing import Any, TypeVar

from datasette.utils.asgi import Response
from markupsafe import Markup

from .. import _native
from . import front_page
from .files import Dataset, dataset_of, served_dataset, table_files
from .question import Question
from .site import LONGEST_TEXT, Site, abridged
from .words import verdict

# The steps that each stage of a page has, for each second of the limit. Few pages need all their stages.
_STEPS_PER_SECOND = 60_000_000

_T = TypeVar("_T")
# What the library has found, as `src/cli/page` describes it.
Found = dict[str, Any]


class _Work:
    """The work of one request, whose time has begun."""

    def __init__(self, datasette: Any, question: Question, dataset: Dataset | None) -> None:
        seconds = datasette.sql_time_limit_ms / 1000
        self._deadline, self._steps = time.monotonic() + seconds, int(seconds * _STEPS_PER_SECOND)
        self._question, self._dataset = question, dataset

    def page(self) -> Found:
        game, other = self._question.game, self._question.other
        with self._opened() as (pages, connection):
            found = self._in_time(pages.page, game, other, self._steps)
            names = found["names"]
            found["covers"] = _covers(connection, names[0]) if connection and names else None
        return found

    def description(self) -> Found:
        with self._opened() as (pages, _):
            return self._in_time(pages.description, self._question.game, 2 * self._steps)

    def _opened(self) -> Any:
        return self._dataset.opened() if self._dataset else nullcontext((_native.Pages(), None))

    def _in_time(self, find: Callable[..., str], *arguments: object) -> Found:
        seconds = max(self._deadline - time.monotonic(), 0)
        found: Found = json.loads(_native.within(seconds, find, *arguments))
        return found


def _covers(connection: sqlite3.Connection, name: str) -> list[list[str]] | None:
    """For a loopy side that `side_covers` has, the sides that cover it and those that it covers."""
    sql = """SELECT 1 FROM sides, collections c
        WHERE sides.name = ? AND NOT is_finite AND positions <= 4 AND c.name = 'side_algebra' AND in_build"""
    if not connection.execute(sql, [name]).fetchall():
        return None
    statements = [
        "SELECT upper FROM side_covers WHERE lower = ?",
        "SELECT lower FROM side_covers WHERE upper = ?",
    ]
    return [[side for (side,) in connection.execute(sql, [name]).fetchall()] for sql in statements]


async def _on_a_new_thread(work: Callable[[], _T]) -> _T:
    thread = ThreadPoolExecutor(1)
    try:
        return await asyncio.wrap_future(thread.submit(work))
    finally:
        thread.shutdown(wait=False)


async def as_json(datasette: Any, request: Any) -> Any:
    await datasette.ensure_permissions(request.actor, ["view-instance"])
    question, database = Question.of(request), await served_dataset(datasette, request)
    headers = {"Access-Control-Allow-Origin": "*"} if datasette.cors else {}
    if message := question.too_long():
        return Response.json({"input": abridged(question.game), "error": message}, 400, headers)
    work = _Work(datasette, question, database and dataset_of(database))
    shown = (await _on_a_new_thread(work.description))["shown"]
    if shown and "Ok" in shown:
        return Response(shown["Ok"], 200, headers, "application/json; charset=utf-8")
    fault = (
        shown["Err"] if shown else {"message": "this takes more than the time limit", "is_past_budget": True}
    )
    status = 200 if fault["is_past_budget"] else 400
    return Response.json({"input": question.game, "error": fault["message"]}, status, headers)


async def as_html(datasette: Any, request: Any) -> Any:
    await datasette.ensure_permissions(request.actor, ["view-instance"])
    question, site = Question.of(request), Site(datasette)
    database = await served_dataset(datasette, request)
    if not question.game:
        return await site.respond(
            request, "Ask about a game", await front_page.content(datasette, request, database)
        )
    if message := question.too_long() or question.run_together():
        content = site.render("refusal.html", question=question, fault={"message": message, "pointer": ""})
        return await site.respond(request, "That is not a game", content, 400)
    tables = await table_files(datasette, request)
    work = _Work(datasette, question, database and dataset_of(database))

    def answer() -> tuple[str, Markup, int, str | None]:
        """The title, the content, the status and the address to cite."""
        found = work.page()
        shown = found["shown"] or {}
        fault = shown.get("Err")
        if fault and not (fault["is_past_budget"] or (fault["is_limit"] and found["play"])):
            return (
                "That is not a game",
                site.render("refusal.html", question=question, fault=fault),
                400,
                None,
            )
        fields = json.loads(shown.get("Ok", "{}"))
        text = found["address"]["text"] if found["address"] else question.game
        address = site.address(text if len(text) <= LONGEST_TEXT else question.game)
        cited = datasette.absolute_url(request, address)
        content = site.render(
            "game.html",
            question=question,
            text=text,
            cited=cited,
            fields=fields,
            verdict=verdict(fields, found["play"]),
            dataset=database and database.name,
            tables=tables,
            **found,
        )
        other_fault = (found["comparison"] or {}).get("Err")
        return (
            abridged(text),
            content,
            400 if other_fault and not other_fault["is_past_budget"] else 200,
            cited,
        )

    return await site.respond(request, *await _on_a_new_thread(answer))
