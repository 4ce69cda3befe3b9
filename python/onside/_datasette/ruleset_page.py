"""The page of a ruleset: its rules, its census and its hottest positions."""

from fractions import Fraction
from typing import Any

from datasette.database import QueryInterrupted
from datasette.utils.asgi import NotFound

from .files import collections, served_dataset
from .site import RULESETS, Site

_EXAMPLES = {
    "domineering": "..../..../..../....",
    "clobber": "xoxo/oxox",
    "amazons": "x.../.#../...o",
    "toads_and_frogs": "tt..ff",
    "backsliding_toads_and_frogs": "tt..ff",
    "nogo": ".../.b./...",
}

_CENSUS = """SELECT size, positions, distinct_values, zero, highest_temperature, hottest
    FROM ruleset_sizes WHERE ruleset = :name ORDER BY size"""
_HOTTEST = """SELECT position, name, temperature FROM ruleset_smallest JOIN ruleset_values ON id = value_id
    WHERE ruleset = :name AND temperature IS NOT NULL ORDER BY temperature DESC, size, id LIMIT 10"""
_NOGO_CENSUS = """SELECT height || '×' || width AS size, sum(boards) AS positions,
    count(DISTINCT value_id) AS distinct_values FROM nogo_classes GROUP BY height, width ORDER BY height, width"""
_NOGO_HOTTEST = """SELECT name, temperature,
    (SELECT board FROM nogo_classes WHERE value_id = v.id ORDER BY height * width, stones, id) AS position
    FROM (SELECT id, name, temperature FROM nogo_values v
        WHERE EXISTS (SELECT 1 FROM nogo_classes WHERE value_id = v.id) ORDER BY temperature DESC, id LIMIT 10) v"""


async def view(datasette: Any, request: Any) -> Any:
    await datasette.ensure_permissions(request.actor, ["view-instance"])
    name, site = request.url_vars["name"], Site(datasette)
    if name not in RULESETS:
        raise NotFound(f"The rulesets are {', '.join(RULESETS)}")
    dataset = await served_dataset(datasette, request)
    held = await collections(dataset) if dataset else set()
    counted = census = hottest = None
    if dataset and name == "nogo" and "nogo_boards" in held:
        counted, census = (
            "Any legal board of that many rows and columns.",
            await _rows(dataset, _NOGO_CENSUS, name),
        )
        # A file from an earlier release has no temperatures.
        if "temperature" in await dataset.table_columns("nogo_values"):
            hottest = await _rows(dataset, _NOGO_HOTTEST, name)
    elif dataset and name != "nogo" and "rulesets" in held:
        counted = (
            await dataset.execute("SELECT position FROM rulesets WHERE name = ?", [name])
        ).single_value()
        census, hottest = await _rows(dataset, _CENSUS, name), await _rows(dataset, _HOTTEST, name)
    content = site.render(
        "ruleset.html",
        name=name,
        example=f"{name}({_EXAMPLES[name]})",
        dataset=dataset and dataset.name,
        counted=counted,
        census=census,
        hottest=hottest,
        fraction=Fraction,
    )
    return await site.respond(request, RULESETS[name][0], content)


async def _rows(dataset: Any, sql: str, name: str) -> list[dict[str, Any]] | None:
    """The rows of a statement, or `None` if it passes the time limit."""
    try:
        return [dict(row) for row in await dataset.execute(sql, {"name": name})]
    except QueryInterrupted:
        return None
