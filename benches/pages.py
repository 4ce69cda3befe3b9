"""Times the pages of `python -m onside.web`, from a request to the last byte of its answer."""

import random
import re
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import quote

import onside

# Each kind of stored game, as a statement that gives all of them.
STORED = {
    "values born by day three": "SELECT name FROM games",
    "sides": "SELECT name FROM sides",
    "regions": "SELECT label FROM regions",
    "boards of the five rulesets": "SELECT ruleset || '(' || position || ')' FROM ruleset_positions",
    "NoGo boards": "SELECT 'nogo(' || board || ')' FROM nogo_classes",
    "values of those boards": "SELECT name FROM ruleset_values UNION SELECT name FROM nogo_values",
}
TOO_HARD = "domineering(8x8)"


def milliseconds(port: int, game: str) -> float:
    start, connection = time.perf_counter(), HTTPConnection("127.0.0.1", port)
    connection.request("GET", f"/-/game?g={quote(game)}")
    response = connection.getresponse()
    assert response.status == 200 and (b"past-budget" in response.read()) == (game == TOO_HARD), game
    return (time.perf_counter() - start) * 1e3


def report(job: str, times: list[float]) -> None:
    print(f"{job}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms, of {len(times)}")


def time_pages(port: int) -> None:
    for kind, sql in STORED.items():
        games = random.Random(1).sample(sorted(onside.connect().execute(sql)), 300)
        report(kind, [milliseconds(port, game) for (game,) in games])
    with ThreadPoolExecutor(8) as visitors:
        slow = [visitors.submit(milliseconds, port, TOO_HARD) for _ in range(8)]
        beside = []
        while not any(request.done() for request in slow):
            beside.append(milliseconds(port, "^*"))
    report("eight pages at once that are past the budget", [request.result() for request in slow])
    report("a stored game meanwhile", beside)


if __name__ == "__main__":
    command = [sys.executable, "-m", "onside.web", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r":(\d+)/", server.stdout.readline() if server.stdout else "")
            assert address, "the server did not start"
            time_pages(int(address[1]))
        finally:
            server.terminate()
