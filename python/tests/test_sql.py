import asyncio
import json
import os
import shutil
import sqlite3
import subprocess
import sys
from collections import defaultdict, deque
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import numpy
import onside
import pandas
import pytest
from datasette.app import Datasette
from onside import Value

CALLS = """SELECT game_name('↑∗'), game_sum(1, 0.5, 'over'), game_sum(), game_negative('tis'),
    game_onside('tis'), game_offside('tis'), game_compare('*', 0), game_winner('tis', 'left'),
    game_degree('upon'), game_degree('tis'), game_mean('{1|0}'), game_temperature(3), game_cool('{2|0}', 1),
    game_heat('*', 1), game_overheat('1/2', '1*', 1), game_norton('1/2', '^'), game_ordinal_sum(1, -1),
    game_name(NULL), game_mean(999999999999999999)"""


def test_the_functions_are_those_of_the_command(database, command):
    expected = json.loads(command("sql", CALLS, "--format", "json").stdout).values()
    other = sqlite3.connect(":memory:")
    onside.register(other)
    for connection in (database, other):
        *found, large = connection.execute(CALLS).fetchone()
        assert [*found, str(large)] == list(expected)


# Datasette, once imported, has `sqlite3` report each such exception too.
reported_twice = pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")


@reported_twice
def test_a_function_that_fails_says_why(database):
    sql = "SELECT game_name(column1) FROM (VALUES ('1'), ('2'), ('3'), ('{1|'))"
    for read in [list, lambda rows: rows.fetchall(), lambda rows: rows.fetchmany(9)]:
        with pytest.raises(sqlite3.OperationalError, match=r"game_name: in `\{1\|`, at character"):
            read(database.execute(sql))
    with pytest.raises(sqlite3.OperationalError, match="no such table"):
        database.execute("SELECT * FROM nothing_here")


@reported_twice
def test_values_and_numpy_numbers_bind(database):
    assert database.execute("SELECT positions FROM sides WHERE name = ?", [Value("↑[on]+∗")]).fetchall() == [
        (2,)
    ]
    sql = "SELECT label FROM regions WHERE positions = :n AND code = :code"
    assert database.execute(sql, {"n": numpy.uint8(2), "code": numpy.int64(66)}).fetchall() == [("R2.66",)]
    codes = numpy.array([2, 66])
    for row in [codes, pandas.Series(codes), deque(codes), pandas.DataFrame([codes]).to_records(False)[0]]:
        assert database.execute("SELECT ?, ?", row).fetchall() == [(2, 66)]
    other = sqlite3.connect(":memory:")
    onside.register(other)
    assert other.execute("SELECT ?", [Value("{0|1}")]).fetchall() == [("1/2",)]
    with pytest.raises(sqlite3.OperationalError):
        other.execute("SELECT game_name(?)", [numpy.int64(ord("7"))])


@pytest.mark.filterwarnings("error")
def test_pandas_takes_the_connection(database):
    sql = "SELECT name, game_negative(name) = negative AS same FROM games WHERE birthday <= ?"
    frame = pandas.read_sql(sql, database, params=[pandas.Series([2]).max()])
    assert len(frame) == frame["same"].sum() == 22


def test_the_file_cannot_be_written(database):
    with pytest.raises(sqlite3.OperationalError, match="readonly"):
        database.execute("DELETE FROM games")


def test_datasette_has_the_functions(path):
    client = Datasette([str(path)]).client
    query = {"sql": "SELECT game_sum(name, '*') AS sum FROM games WHERE name = '1'", "_shape": "array"}
    assert asyncio.run(client.get("/onside.json", params=query)).json() == [{"sum": "1*"}]


def test_in_datasette_the_functions_keep_to_the_time_limit(path, monkeypatch):
    causes = []
    monkeypatch.setattr(sys, "unraisablehook", lambda raised: causes.append(str(raised.exc_value)))
    client = Datasette([str(path)], settings={"sql_time_limit_ms": 100, "num_sql_threads": 1}).client

    async def ask(sql):
        return await client.get("/onside.json", params={"sql": sql, "_shape": "array"})

    async def visit():
        slow = ["game_sum('*1000', 'tiny')", ", ".join(f"game_name('upon*{n}')" for n in range(300, 600))]
        for calls in slow:
            assert (await ask(f"SELECT {calls}")).status_code == 400
            assert "time limit" in causes.pop()
            assert (await ask("SELECT game_sum(1, '*') AS sum")).json() == [{"sum": "1*"}]

    asyncio.run(visit())


def test_a_named_file_must_be_there_and_be_ours(path, tmp_path, monkeypatch):
    named = tmp_path / "a b?#%41é.sqlite"
    monkeypatch.setenv("ONSIDE_DB", str(named))
    for arguments in [(), (named,), (str(named),)]:
        with pytest.raises(FileNotFoundError, match="onside build"):
            onside.connect(*arguments)
    assert not named.exists()
    for content in [b"", b"notes" * 100, path.read_bytes()[:100_000]]:
        named.write_bytes(content)
        with pytest.raises(sqlite3.DatabaseError, match="not an onside database"):
            onside.connect()
    shutil.copy(path, named)
    assert onside.connect().execute("SELECT count(*) FROM sides").fetchone() == (414,)
    sqlite3.connect(named).execute("PRAGMA user_version = 9")
    with pytest.raises(sqlite3.DatabaseError, match="version 9"):
        onside.connect()


DIGEST = """import onside
print(*onside.connect().execute("SELECT value FROM metadata WHERE key = 'digest'").fetchone())"""


def test_processes_that_start_at_once_mend_the_cache_with_one_build(path, tmp_path):
    damaged = tmp_path / path.relative_to(os.environ["HOME"])
    damaged.parent.mkdir(parents=True)
    damaged.write_bytes(path.read_bytes()[:100_000])
    home = {**os.environ, "HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "env": home}
    children = [subprocess.Popen([sys.executable, "-c", DIGEST], **pipes) for _ in range(3)]
    digests, progress = zip(*(child.communicate() for child in children), strict=True)
    assert {digest[:16] for digest in digests} == {path.parent.name}, progress
    assert sum("writing tables" in said for said in progress) == 1
    assert subprocess.run([sys.executable, "-c", DIGEST], check=True, **pipes).stderr == ""


def test_ctrl_c_stops_the_first_build_and_leaves_no_file(interrupted, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    _, output = interrupted("-c", DIGEST)
    assert output.endswith("KeyboardInterrupt\n") and not list(tmp_path.rglob("*.sqlite"))


def test_a_side_with_no_stopper_form_is_a_side_in_sql(database):
    game = Value("a{0,{1|1,{*,{1*|1*,a}|*}}|0}")
    sql = "SELECT game_onside(:game), game_compare(:side, 0), game_negative(:side)"
    onside_text, relation, negative = database.execute(sql, {"game": game, "side": game.onside}).fetchone()
    assert (Value(onside_text), relation, Value(negative)) == (
        game.onside,
        game.onside.compare(0),
        -game.onside,
    )


def count(connection, condition, *parameters):
    return connection.execute(f"SELECT count(*) FROM games WHERE {condition}", *parameters).fetchone()[0]


def test_a_number_binds_as_a_number_beside_one_and_as_a_name_beside_one(database):
    database.row_factory = sqlite3.Row
    for half in [Value("1/2"), Value("{1|0}").temperature(), "1/2"]:
        assert count(database, "temperature > ?", [half]) == 509
        assert count(database, "game_temperature(name) > :t", {"t": half}) == 509
        assert count(database, "name = ? AND mean = ?", [half, half]) == 1
    assert count(database, "game_mean(name) = ?", [Value(1)]) == count(database, "mean = 1") > 0
    for condition, wrong in [("mean > ?", Value("*")), ("mean = ?1 OR name = ?1", Value("1/2"))]:
        with pytest.raises(sqlite3.ProgrammingError, match="parameter 1: .* a number"):
            count(database, condition, [wrong])
    with pytest.raises(sqlite3.ProgrammingError, match="rounding"):
        count(database, "mean > ?", [Fraction(2**55 + 1, 2**55)])
    other = sqlite3.connect(":memory:")
    onside.register(other)
    assert other.execute("SELECT ?, ?", [Fraction(1, 2), Fraction(3)]).fetchone() == (0.5, 3)


def test_a_users_column_is_judged_by_what_it_holds_now(database):
    for half, stored in [(Value("1/2"), "1/2"), (Fraction(1, 2), 0.5)]:
        database.executescript("DROP TABLE IF EXISTS temp.mine; CREATE TEMP TABLE mine (x)")
        sql = "SELECT x FROM mine WHERE x = ?"
        assert database.execute(sql, [Value("1/2")]).fetchall() == []
        database.execute("INSERT INTO mine VALUES (?)", [half])
        assert database.execute(sql, [Value("1/2")]).fetchall() == [(stored,)]


@reported_twice
def test_what_is_no_number_beside_a_number_binds_as_sqlite3_has_it(database, monkeypatch):
    database.executescript("""ATTACH ':memory:' AS m; CREATE TABLE m.games (mean TEXT, untyped);
        INSERT INTO m.games VALUES ('1/2', 0);
        CREATE TEMP VIEW v AS SELECT is_finite, game_cool(name, 1) AS cooled FROM sides""")
    half = Value("1/2")
    database.execute("UPDATE m.games SET untyped = ? WHERE mean = ?", [half, half])
    assert database.execute("SELECT untyped FROM m.games").fetchall() == [("1/2",)]
    with pytest.raises(sqlite3.ProgrammingError, match="its own parameter"):
        database.execute("INSERT INTO m.games VALUES (?1, (SELECT 1 FROM main.games WHERE id > ?1))", [half])
    with pytest.raises(sqlite3.ProgrammingError, match="its own parameter"):
        database.execute("INSERT INTO m.games SELECT ?1, id FROM main.games WHERE id > ?1", [half])
    assert database.execute("SELECT 1 FROM v WHERE is_finite AND cooled = ?", [Value(0)]).fetchall()
    assert count(database, "strftime('%m/%d', '2024-01-31') >= ?", ["02/01"]) == 0
    assert count(database, "game_temperature(name) > :t", {"t": "0.5", (): half}) == 509
    monkeypatch.setitem(sqlite3.adapters, (Fraction, sqlite3.PrepareProtocol), str)
    sqlite3.register_adapter(Fraction, str)
    assert database.execute("SELECT ?", [Fraction(1, 3)]).fetchone() == ("1/3",)


def test_saved_queries_take_values(database):
    sql = "SELECT sql, p.name, kind FROM saved_queries q JOIN saved_query_parameters p ON query = q.name"
    for query, name, kind in database.execute(sql).fetchall():
        texts = ["1/2", "1", "*"] if kind in ("side", "sides", "game") else ["2"]
        for text in texts if kind != "region" and "|" not in kind else []:
            plain = sqlite3.Cursor(database).execute(query, defaultdict(str, {name: text})).fetchall()
            assert database.execute(query, defaultdict(str, {name: Value(text)})).fetchall() == plain, query


@reported_twice
def test_a_rounded_numpy_float_is_no_game_in_sql(database):
    assert database.execute("SELECT game_name(?)", [numpy.float32(2**-12)]).fetchone() == ("1/4096",)
    for rounded in [numpy.float32(0.1), numpy.float32(1 / 3), numpy.float16(0.1)]:
        with pytest.raises(sqlite3.OperationalError):
            database.execute("SELECT game_name(?)", [rounded])


@pytest.fixture
def own_copy(path, tmp_path):
    return shutil.copy(path, tmp_path / "onside.sqlite")


def test_a_temporary_table_leaves_no_lock_on_the_file(own_copy):
    database, writer = onside.connect(own_copy), sqlite3.connect(own_copy, timeout=0)
    database.execute("CREATE TEMP TABLE strips (value)")
    database.executemany("INSERT INTO strips VALUES (?)", [[Value("*")], [Value(1)]])
    database.execute("INSERT INTO strips SELECT name FROM games WHERE id = 1")
    with pytest.raises(sqlite3.ProgrammingError):
        database.executemany("INSERT INTO strips VALUES (?)", [["^"], []])
    assert len(database.execute("SELECT * FROM strips JOIN games ON name = value").fetchall()) == 3
    writer.execute("CREATE TABLE notes (text)")


def test_connect_passes_on_its_options(own_copy):
    for database in [
        onside.connect(file, check_same_thread=False, timeout=0.25) for file in (own_copy, None)
    ]:
        assert ThreadPoolExecutor().submit(count, database, "1").result() == 1474
        assert database.execute("PRAGMA busy_timeout").fetchone() == (250,)


def test_a_connection_reads_the_old_content_after_a_writer_died(own_copy):
    dying = """import os, sqlite3, sys
writer = sqlite3.connect(sys.argv[1])
writer.executescript("PRAGMA cache_size = 5; BEGIN; DELETE FROM games; DELETE FROM samples")
os._exit(0)"""
    earlier = onside.connect(own_copy)
    for connection in [lambda: earlier, lambda: onside.connect(own_copy)]:
        subprocess.run([sys.executable, "-c", dying, own_copy], check=True)
        assert os.path.exists(f"{own_copy}-journal") and count(connection(), "1") == 1474


def test_a_cache_that_cannot_be_written_names_the_variable(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    for variable in ["HOME", "XDG_CACHE_HOME"]:
        monkeypatch.setenv(variable, str(tmp_path / "file"))
    with pytest.raises(OSError, match=r"cache folder .* cannot be written.*\$ONSIDE_DB"):
        onside.connect()
