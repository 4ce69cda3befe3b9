"""Opens every table, view, saved query and kind of link of a packed database in Datasette.

Usage: python browse.py FOLDER. The requests go to Datasette's application, with no socket.
"""

import asyncio
import html
import json
import re
import sqlite3
import sys
from pathlib import Path

from datasette.app import Datasette

# A cell that links to a row of another table: its column, the link and the text shown.
LINK = re.compile(r'<td class="col-([\w-]+)[^"]*"><a href="([^"]+)">([^<]*)</a>(?:&nbsp;<em>([^<]*)</em>)?')


async def main(folder: Path) -> None:
    path = folder / "onside.sqlite"
    metadata = json.loads((folder / "onside.metadata.json").read_text())
    # The manual's setting, and room for a busy machine. Counting a large view takes all of that time.
    settings = {"suggest_facets": False, "sql_time_limit_ms": 5000}
    client = Datasette(immutables=[str(path)], metadata=metadata, settings=settings).client
    database = sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)

    async def get(url: str) -> str:
        response = await client.get(url)
        assert response.status_code == 200, f"{url} gives {response.status_code}"
        return str(response.text)

    for url in ["/", "/onside"]:
        await get(url)
    for query, sql in database.execute("SELECT name, sql FROM saved_queries").fetchall():
        if "-- Needs " in sql:
            assert "which onside build" in (await client.get(f"/onside/{query}.json")).json()["error"]
        else:
            await get(f"/onside/{query}")

    followed = 0
    for (table,) in database.execute("SELECT DISTINCT table_name FROM descriptions").fetchall():
        links = LINK.findall(await get(f"/onside/{table}"))
        sql = 'SELECT "from", "to" FROM pragma_foreign_key_list(?)'
        targets = dict(database.execute(sql, [table]).fetchall())
        # For each column, the last link, and any to a name that could be taken for an id.
        chosen = {(link[0], link[2] if link[2] in ("0", "1") else ""): link for link in links}
        for column, url, label, key in chosen.values():
            await get(html.unescape(url))
            if column in targets:
                page = json.loads(await get(html.unescape(url) + ".json?_shape=array"))
                # A primary key links to its own row, even where it also refers to another table.
                found = str(page[0].get(targets[column], page[0].get(column)))
                assert found == html.unescape(key or label), f"{table}.{column}: {url} opens {found}"
                followed += 1
    assert followed > 20, f"only {followed} links were followed"

    for code in ["R4.38404994", "38404994"]:
        rows = json.loads(await get(f"/onside/four-position-sides.json?_shape=array&code={code}"))
        assert [row["onside"] for row in rows] == ["{1|0}"], code
    assert ":code must" in (await client.get("/onside/four-position-sides.json?code=R3.5")).json()["error"]


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]).resolve()))
