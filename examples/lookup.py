"""Looks up a region with Python's standard library alone.

Usage: python3 examples/lookup.py onside.sqlite R2.66
"""

import sqlite3
import sys
from pathlib import Path


def run_saved(database: sqlite3.Connection, name: str, **parameters: object) -> list[sqlite3.Row]:
    """Runs one of the queries that the file carries."""
    (sql,) = database.execute("SELECT sql FROM saved_queries WHERE name = ?", [name]).fetchone()
    return database.execute(sql, parameters).fetchall()


def main(path: str, label: str) -> None:
    # A plain connect() would create a file that is missing.
    database = sqlite3.connect(f"{Path(path).resolve().as_uri()}?mode=ro", uri=True)
    database.row_factory = sqlite3.Row
    positions, code = (int(part) for part in label.lstrip("Rr").split("."))
    if positions == 4 and 0 <= code < 2**32:
        rows = run_saved(database, "four-position-sides", code=code)
    else:
        sql = "SELECT onside, offside FROM regions WHERE positions = ? AND code = ?"
        rows = database.execute(sql, [positions, code]).fetchall()
    if not rows:
        sys.exit(f"{label} is not a region of up to four positions")
    games = [row["game"] for row in run_saved(database, "drawn-games", region=label)]
    print(f"{label} has onside {rows[0]['onside']} and offside {rows[0]['offside']}")
    print(f"it draws against {len(games)} games, starting with {games[:4]}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
