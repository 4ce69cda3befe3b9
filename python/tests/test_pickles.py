"""What was pickled can be unpickled, by this release and by every later one."""

import base64
import pickle
from pathlib import Path

import onside
import pytest
from onside import Value, with_budget

CAROUSEL = Value("a{0,{1|1,{*,{1*|1*,a}|*}}|0}")


def samples():
    names = ["0", "-3/4", "999999999999999999", "10 + ^15", "*7", "{3|1||-2}", "upon*", "dud", "R4.38404994"]
    return [*map(Value, names), CAROUSEL, CAROUSEL.onside, -CAROUSEL.onside]


def switches(count):
    with with_budget(10**11):
        return sum(Value(f"+-{2**n}") for n in range(count))


@pytest.mark.parametrize("path", sorted(Path(__file__).with_name("pickles").iterdir()), ids=lambda p: p.stem)
def test_stored_pickles_load(path):
    """Each file has `(samples(), onside.nogo(".bb.."))`, with the board's value and regions found."""
    values, board = pickle.loads(base64.b64decode(path.read_text()))
    assert values == samples()
    assert vars(board)["value"] == Value("{1|0}") and vars(board)["regions"] == onside.nogo(".bb..").regions


def test_a_value_whose_name_is_past_the_limit_on_text_comes_back():
    large = switches(18)
    name = str(large)
    assert len(name) > 4 << 20
    with with_budget(1000):
        assert pickle.loads(pickle.dumps(large)) == large

    class ByName:
        def __reduce__(self):
            return Value, (name,)

    assert pickle.loads(pickle.dumps(ByName())) == large


def test_a_damaged_pickle_is_never_another_value():
    restore, (version, graph) = switches(3).__reduce__()
    for at in range(len(graph)):
        with pytest.raises(pickle.UnpicklingError):
            restore(version, graph[:at] + bytes([graph[at] ^ 1]) + graph[at + 1 :])
    with pytest.raises(pickle.UnpicklingError, match="later release"):
        restore(version + 1, graph)
