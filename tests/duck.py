"""Lists and reads every table and view in DuckDB, and holds what it finds to what SQLite finds.

Usage: python duck.py DATABASE.
"""

import sqlite3
import sys
from collections import Counter
from pathlib import Path

import duckdb
import duckdb_extension_sqlite_scanner

# Some rows of each view that is too large to compare whole.
SHARES = {
    "four_position_regions": "left_moves IN (18, 898, 40000) AND right_moves IN (68, 586, 65535)",
    "game_joins": "a = '^*'",
    "game_meets": "a = '^*'",
    "region_moves": "code % 97 = 66",
    "region_outcomes": "label = 'R3.12345' OR label = 'R2.66'",
    "side_outcomes": "side = 'upon*'",
}


def main(path):
    ours = sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)
    duck = duckdb.connect(config={"autoinstall_known_extensions": False})
    (scanner,) = Path(duckdb_extension_sqlite_scanner.__file__).parent.rglob("*.duckdb_extension")
    duck.load_extension(str(scanner))
    duck.execute(f"ATTACH '{path}' AS onside (TYPE sqlite, READ_ONLY); USE onside")

    names = ours.execute("SELECT name FROM sqlite_schema WHERE type IN ('table', 'view')").fetchall()
    assert sorted(duck.execute("SHOW TABLES").fetchall()) == sorted(names)
    for (name,) in names:
        sql = f"SELECT * FROM {name} WHERE {SHARES.get(name, 'TRUE')}"
        expected, found = ours.execute(sql), duck.execute(sql)
        columns = [[column[0] for column in rows.description] for rows in (expected, found)]
        assert columns[0] == columns[1], f"{name} has the columns {columns[1]}"
        rows = Counter(expected)
        assert Counter(found.fetchall()) == rows, f"{name} has other rows"
        first = duck.execute(f"SELECT * FROM {name} LIMIT 1").fetchall()
        assert len(first) == min(len(rows), 1), name


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
