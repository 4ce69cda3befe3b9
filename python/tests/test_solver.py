import gc
import itertools
import pickle
import random
import weakref

import numpy
import pytest
from onside import LEFT, LimitError, Solver, Value


def nim(heap, _player):
    return range(heap)


def test_a_graph_has_the_value_of_its_equations():
    dice = random.Random(2)
    for _ in range(200):
        names = [f"p{index}" for index in range(dice.randrange(1, 8))]
        graph = {
            (name, player): dice.sample(names, dice.randrange(min(3, len(names) + 1)))
            for name in names
            for player in ("left", "right")
        }
        solver = Solver(lambda *key, graph=graph: graph[key])
        equations = [f"{n}={{{','.join(graph[n, 'left'])}|{','.join(graph[n, 'right'])}}}" for n in names]
        for start, name in enumerate(names):
            assert solver.value(name) == Value(";".join(equations[start:] + equations[:start]))
        assert solver.positions == len(names)


def test_parts_are_added_and_each_position_is_asked_once():
    asked = []

    def moves(heaps, player):
        asked.append((heaps, player))
        (heap,) = heaps
        return [(smaller,) for smaller in range(heap)]

    solver = Solver(moves, parts=lambda heaps: [(heap,) for heap in heaps])
    assert solver.value((9, 12, 30)) == Value(f"*{9 ^ 12 ^ 30}") == solver.value((27,))
    assert len(asked) == len(set(asked)) == 2 * 31


def test_a_long_chain_needs_no_deep_recursion():
    assert Solver(lambda n, player: [n - 1] * (n > 0 and player == LEFT)).value(100_000) == 100_000


@pytest.mark.parametrize("error", [KeyError(3), StopIteration(), KeyboardInterrupt(), SystemExit(4)])
def test_an_exception_comes_through_and_what_was_known_stays(error, capfd):
    failing = {25}

    def checked(heap):
        if heap in failing:
            raise error
        return ()

    def moves(heap, _player):
        return checked(heap) or range(heap)

    for solver in [Solver(moves), Solver(nim, checked)]:
        failing.add(25)
        solver.value(10)
        with pytest.raises(type(error)) as raised:
            solver.value(30)
        assert raised.value is error and raised.traceback[-1].name == "checked" and solver.positions == 11
        failing.clear()
        assert [solver.value(heap) for heap in (28, 30, 5)] == [Value("*28"), Value("*30"), Value("*5")]
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("options", [None, "abc", 3, [[1]]])
def test_what_is_no_list_of_positions_is_refused(options):
    with pytest.raises(TypeError):
        Solver(lambda *_: options).value(0)


def test_rules_may_compute_with_values_but_not_ask_their_own_solver():
    assert Solver(lambda value, player: value.options(player)).value(Value("upon*")) == Value("upon*")
    solver = Solver(lambda n, _: [solver.value(n + 1)])
    with pytest.raises(RuntimeError, match="its own"):
        solver.value(0)


def test_an_endless_game_meets_a_limit():
    for moves in [lambda p, _: [p + b"x" * 100], lambda p, _: (bytes(n) for n in itertools.count())]:
        solver = Solver(moves)
        with pytest.raises(LimitError, match="memory"):
            solver.value(b"")
        assert solver.positions == 0


class Page:
    def __init__(self, size, make=bytes):
        self.lines = [make(size)]


@pytest.mark.parametrize(
    "follow",
    [
        lambda n, _: (n + 1, bytes(10**7)),
        lambda n, _: (n + 1, Page(10**7)),
        lambda n, _: (n + 1, Page(2**n)),
        lambda n, _: (n + 1, Page(10**7, lambda size: numpy.zeros(size, "b").reshape(10, -1))),
    ],
)
def test_what_positions_refer_to_counts(follow):
    def moves(position, player):
        assert position[0] < 200, "that is 2 GB"
        return [follow(*position)] * (player == LEFT)

    with pytest.raises(LimitError, match="memory"):
        Solver(moves).value((0, None))


def test_what_positions_share_counts_once():
    page = Page(10**8)
    assert Solver(lambda p, player: [(p[0] - 1, page)] * (p[0] > 0 and player == LEFT)).value((500, 0)) == 500


class Subtraction(Solver):
    def __init__(self, most):
        super().__init__(self.moves)
        self.most = most

    def moves(self, heap, _player):
        return range(max(0, heap - self.most), heap)


def test_a_subclass_pickles_as_itself():
    again = pickle.loads(pickle.dumps(Subtraction(3)))
    assert (type(again), again.value(10)) == (Subtraction, Value("*2"))


def test_a_game_that_holds_its_solver_is_collected():
    class Game:
        def moves(self, heap, _player):
            return range(heap)

    game = Game()
    game.solver = Solver(game.moves)
    game.solver.value(3)
    game = weakref.ref(game)
    gc.collect()
    assert game() is None
