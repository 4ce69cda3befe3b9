"""The front page, and the page of terms."""

from typing import Any

from markupsafe import Markup

from .files import Kind, collections, may_view, served, served_dataset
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
    return await content(datasette, request) if await served_dataset(datasette, request) else None


async def content(datasette: Any, request: Any) -> Markup:
    site, dataset = Site(datasette), await served_dataset(datasette, request)
    return site.render(
        "front.html",
        dataset=dataset and dataset.name,
        questions=await _questions(datasette, request, dataset) if dataset else [],
        queries=await _queries(datasette, request, dataset) if dataset else [],
        tables=[it.name for it in await served(datasette, request, Kind.TABLES, "ruleset_positions")],
    )


async def _questions(datasette: Any, request: Any, dataset: Any) -> list[Any]:
    if "start_here" in await collections(dataset) and await may_view(
        datasette, request, dataset, "start_here"
    ):
        return list(await dataset.execute("SELECT question, table_name, sql FROM start_here ORDER BY id"))
    return []


async def _queries(datasette: Any, request: Any, dataset: Any) -> list[tuple[str, str]]:
    """The question and the address of each. It has a page of its own if Datasette was given our metadata."""
    if not await may_view(datasette, request, dataset, "saved_queries"):
        return []
    held, canned = await collections(dataset), await datasette.get_canned_queries(dataset.name, request.actor)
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
