"""Times the installed Python package. It needs pycgt, whose sums it times in the same run."""

import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

import onside
import pycgt

Position = TypeVar("Position", bound=Hashable)

IMPORT = "import time; start = time.perf_counter(); import onside; print(time.perf_counter() - start)"


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def medians(rounds: list[tuple[float, float]]) -> tuple[float, float]:
    return statistics.median(a for a, _ in rounds), statistics.median(b for _, b in rounds)


def time_import() -> None:
    times = [float(subprocess.check_output([sys.executable, "-c", IMPORT])) for _ in range(11)]
    print(f"import onside: {statistics.median(times) * 1e3:.1f} ms")


def time_values() -> None:
    dice = random.Random(1)
    braces = [text for (text,) in onside.connect().execute("SELECT braces FROM games ORDER BY id")]
    ours = [onside.Value(text) for text in braces]

    def translated(value: onside.Value) -> str:
        left, right = (",".join(map(translated, value.options(it))) for it in (onside.LEFT, onside.RIGHT))
        return f"{{{left}|{right}}}"

    theirs = [pycgt.parse(translated(value)) for value in ours]
    places = [(dice.randrange(len(ours)), dice.randrange(len(ours))) for _ in range(2000)]
    pairs = [(ours[a], ours[b]) for a, b in places] * 100
    each = statistics.median(seconds(lambda: [g <= h for g, h in pairs]) for _ in range(5)) / len(pairs)
    print(f"a remembered comparison: {each * 1e9:.0f} ns")

    def sums(values: list[Any]) -> list[Any]:
        return [values[a] + values[b] for a, b in places]

    rounds = [(seconds(lambda: sums(ours)), seconds(lambda: sums(theirs))) for _ in range(20)]
    for when, (own, other) in [("new", rounds[0]), ("remembered", medians(rounds[1:]))]:
        print(f"2,000 {when} sums: {own * 1e3:.1f} ms, pycgt {other * 1e3:.1f} ms, ratio {other / own:.1f}")
    for own_sum, other_sum in zip(sums(ours), sums(theirs), strict=True):
        assert pycgt.parse(translated(own_sum)) == other_sum


def toads_and_frogs(strip: str, player: onside.Player) -> list[str]:
    steps = [("t.", ".t"), ("tf.", ".ft")] if player == onside.LEFT else [(".f", "f."), (".tf", "ft.")]
    return [
        strip[:at] + after + strip[at + len(before) :]
        for before, after in steps
        for at in range(len(strip))
        if strip.startswith(before, at)
    ]


def domineering(empty: frozenset[tuple[int, int]], player: onside.Player) -> list[frozenset[tuple[int, int]]]:
    down, across = (1, 0) if player == onside.LEFT else (0, 1)
    return [empty - {(r, c), (r + down, c + across)} for r, c in empty if (r + down, c + across) in empty]


def subtraction(heap: int, _player: onside.Player) -> list[int]:
    return [heap - take for take in (1, 3, 4) if take <= heap]


def time_solver(
    name: str, moves: Callable[[Position, onside.Player], Iterable[Position]], start: Position
) -> None:
    calls = []

    def recorded(position: Position, player: onside.Player) -> Iterable[Position]:
        calls.append((position, player))
        return moves(position, player)

    def ask_each() -> None:
        for position, player in calls:
            moves(position, player)

    expected = onside.Solver(recorded).value(start)

    def solve() -> None:
        assert onside.Solver(moves).value(start) == expected

    solving, asking = medians([(seconds(solve), seconds(ask_each)) for _ in range(9)])
    print(
        f"{name}, {len(calls) // 2:,} positions: {solving * 1e3:.0f} ms, "
        f"the moves alone {asking * 1e3:.0f} ms, ratio {solving / asking:.2f}"
    )


if __name__ == "__main__":
    time_import()
    time_values()
    time_solver("Toads and Frogs", toads_and_frogs, "ttttt....fffff")
    time_solver("Domineering 4×5", domineering, frozenset((r, c) for r in range(4) for c in range(5)))
    time_solver("a subtraction game", subtraction, 200_000)
