"""Threads, processes and Ctrl-C."""

import asyncio
import multiprocessing
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import onside
import pytest
from onside import LimitError, Solver, Value

ENDLESS = {
    "nogo": "onside.nogo(['.' * 7] * 7)",
    "threads": "onside.nogo(['.' * 7] * 7, threads=3)",
    "sum": "Value('*1000') + Value('tiny')",
    "solver": "Solver(lambda n, _: [n + 1 for _ in range(1000)]).value(0)",
    "statement": "connection.execute(\"SELECT * FROM four_position_regions WHERE onside = 'x'\")",
    "fetch": 'connection.execute("SELECT 1 FROM four_position_regions WHERE code * 2 = 0").fetchall()',
    "function": "connection.execute(\"SELECT game_sum('*1000', 'tiny')\")",
}


@pytest.mark.parametrize("work", ENDLESS.values(), ids=ENDLESS)
def test_ctrl_c_stops_it_and_later_answers_are_right(work, interrupted, path):
    program = f"""
import onside
from onside import Solver, Value
connection = onside.connect()
try:
    with onside.with_budget(10**18):
        print("working")
        {work}
except KeyboardInterrupt:
    print(Value("*5") + Value("*6"), *connection.execute("SELECT game_sum(1, 2)").fetchone())
"""
    assert interrupted("-c", program) == (0, "*3 3\n")


def test_a_solver_that_a_signal_stopped_gives_right_answers():
    class Alarm(Exception):
        pass

    def ring(_signal, frame):
        # Only while the solver itself is at work.
        if frame.f_code.co_name == "value":
            raise Alarm

    solver, earlier = Solver(lambda heap, _: range(heap)), signal.signal(signal.SIGALRM, ring)
    try:
        with pytest.raises(Alarm):
            signal.setitimer(signal.ITIMER_REAL, 0.01, 0.001)
            Solver.value(solver, 1000)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, earlier)
    assert [solver.value(heap) for heap in (40, 7)] == [Value("*40"), Value("*7")]


def test_ctrl_c_stops_the_command(interrupted, path):
    sql = "SELECT onside FROM four_position_regions"
    status, _ = interrupted(
        "-m", "onside", "sql", sql, "--timeout", "0", "--format", "csv", "--db", str(path)
    )
    assert status == -signal.SIGINT


def test_other_threads_run_during_long_work():
    go, ran, earlier = threading.Event(), [], sys.getswitchinterval()
    # Python itself will now never take the lock from this thread.
    sys.setswitchinterval(1000)
    try:
        threading.Thread(target=lambda: go.wait() and ran.append(True)).start()
        g, h = Value("*1000"), Value("tiny")
        go.set()
        assert Value(1) + Value("*") > 0 and not ran
        with onside.with_budget(100_000_000), pytest.raises(LimitError):
            g + h
        assert ran
    finally:
        sys.setswitchinterval(earlier)


@pytest.mark.parametrize("work", [ENDLESS["solver"], ENDLESS["nogo"]])
def test_a_program_may_end_while_a_daemon_thread_works(work):
    program = f"""
import threading, time, onside
from onside import Solver
threading.Thread(target=lambda: {work}, daemon=True).start()
time.sleep(0.3)
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, check=False, timeout=60)
    assert (ended.returncode, ended.stderr) == (0, b"")


def nim(heap, _player):
    return range(heap)


def look_up(value):
    sql = "SELECT negative FROM games WHERE name = ?"
    return onside.connect().execute(sql, [value]).fetchone()[0], value + onside.nogo(".bb..").value


def test_threads_share_a_solver():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(Solver(nim).value, range(150))) == [Value(f"*{heap}") for heap in range(150)]


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_processes_pass_values_solvers_and_errors(method, database):
    values = [Value("^"), Value("{1|0}")]
    expected = [look_up(value) for value in values]
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map_async(look_up, values).get(120) == expected
        assert pool.map_async(Solver(nim).value, [3, 4]).get(120) == [Value("*3"), Value("*4")]
        with pytest.raises(LimitError):
            pool.apply_async(Value, ["*5000"]).get(120)


def test_a_budget_belongs_to_its_task():
    async def limited(entered, answered):
        with onside.with_budget(100):
            entered.set()
            await answered.wait()
            with pytest.raises(LimitError):
                Value("{19|{5|3}}") + Value("upon*9")

    async def main():
        entered, answered = asyncio.Event(), asyncio.Event()
        task = asyncio.create_task(limited(entered, answered))
        await entered.wait()
        assert Value("{17|{5|3}}") + Value("upon*8") > 3
        answered.set()
        await task

    asyncio.run(main())
