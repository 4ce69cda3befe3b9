"""The front page, and the page of terms."""

from typing import Any

from markupsafe import Markup

from .files import collections, may_view, served_dataset, table_files
from .site import Site

# Some saved queries to start from, each with the collection that it reads.
_QUERIES = {
    "smallest-positions": "rulesets",
    "hottest-positions": "rulesets",
    "ruleset-nimbers": "rulesets",
    "addition-table": "side_algebra",
    "side-growth": "sides",
    "nogo-sizes": "nogo_boards",
}


async def in_index(datasette: Any, request: Any) -> Markup | None:
    """The front page, if this Datasette serves the dataset. Otherwise it keeps its own."""
    dataset = await served_dataset(datasette, request)
    return await content(datasette, request, dataset) if dataset else None


async def content(datasette: Any, request: Any, dataset: Any | None) -> Markup:
    held = await collections(dataset) if dataset else set()
    return Site(datasette).render(
        "front.html",
        dataset=dataset and dataset.name,
        questions=await _questions(datasette, request, dataset) if "start_here" in held else [],
        queries=await _queries(datasette, request, dataset, held) if dataset else [],
        tables=await table_files(datasette, request),
    )


async def _questions(datasette: Any, request: Any, dataset: Any) -> list[Any]:
    if not await may_view(datasette, request, dataset, "start_here"):
        return []
    return list(await dataset.execute("SELECT question, table_name, sql FROM start_here ORDER BY id"))


async def _queries(datasette: Any, request: Any, dataset: Any, held: set[str]) -> list[tuple[str, str]]:
    """The question and the address of each. It has a page of its own if Datasette was given our metadata."""
    if not await may_view(datasette, request, dataset, "saved_queries"):
        return []
    canned = await datasette.get_canned_queries(dataset.name, request.actor)
    saved = {row["name"]: row for row in await dataset.execute("SELECT * FROM saved_queries")}
    site = Site(datasette)
    return [
        (
            saved[name]["description"],
            site.urls.query(dataset.name, name)
            if name in canned
            else site.statement(dataset.name, saved[name]["sql"]),
        )
        for name, collection in _QUERIES.items()
        if collection in held and name in saved
    ]


async def terms(datasette: Any, request: Any) -> Any:
    await datasette.ensure_permissions(request.actor, ["view-instance"])
    site = Site(datasette)
    return await site.respond(request, "Terms", site.render("terms.html"))
