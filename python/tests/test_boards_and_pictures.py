import json
import pickle
from xml.etree import ElementTree

import pytest
from onside import LimitError, Value, draw, nogo, with_budget


@pytest.mark.parametrize("board", [".bb..", ".b../...r", ".", "..b + ... + -1/2", ". + {1|0}"])
def test_a_board_is_solved_as_the_command_solves_it(board, command):
    solved, expected = nogo(board), json.loads(command("nogo", board, "--format", "json").stdout)
    assert [solved.board, solved.outcome, str(solved.value)] == [
        expected[k] for k in ("board", "outcome", "value")
    ]
    assert solved.regions == [(region["board"], Value(region["value"])) for region in expected["regions"]]
    assert solved.left_wins_by in (expected["left_wins_by"] or [None])
    assert solved.right_wins_by in (expected["right_wins_by"] or [None])
    assert pickle.loads(pickle.dumps(solved)).value == solved.value


def test_a_board_is_read_as_people_type_it():
    for board in [[".b.", "..r"], ".X.\n..O", "\n    . b .\r\n    . . r\n"]:
        assert nogo(board).board == ".b./..r"
    with pytest.raises(ValueError, match=r"\^"):
        nogo("..q")


def test_threads_and_memory_change_no_answer():
    rows = [".....", ".b...", "...r.", "....."]
    usual, strained = nogo(rows), nogo(rows, threads=5, memory=2e6)
    for name in ("outcome", "left_wins_by", "right_wins_by"):
        assert getattr(strained, name) == getattr(usual, name)
    with pytest.raises(LimitError, match="1 MiB of memory"):
        nogo(["....."] * 3, memory=2**20).value  # noqa: B018
    for bad in [{"threads": 0}, {"threads": -1}, {"memory": 4096}, {"memory": float("nan")}]:
        with pytest.raises(ValueError):
            nogo("..", **bad)


def test_the_winner_needs_no_value():
    solved = nogo(["...."] * 4)
    assert solved.outcome == "P"
    with with_budget(10**6), pytest.raises(LimitError):
        solved.value  # noqa: B018


@pytest.mark.parametrize(
    ("picture", "arguments"),
    [
        (lambda: draw("a={b|}; b={|a}"), ["game", "a={b|}; b={|a}"]),
        (lambda: draw(Value("-upon"), notation="latex"), ["side", "-upon", "--notation", "latex"]),
        (lambda: draw("tis", "offside", bare=True), ["side", "tis", "--offside", "--bare"]),
        (lambda: draw(Value("{5|2||-1}"), "thermograph"), ["thermograph", "{5|2||-1}"]),
        (lambda: draw([0, "*", Value("over")]), ["hasse", "0", "*", "over"]),
        (lambda: draw(nogo(".b./.r.")), ["nogo", ".b./.r."]),
    ],
)
def test_pictures_are_those_of_the_command(picture, arguments, command):
    assert picture() == picture()._repr_svg_() == command("draw", *arguments).stdout
    assert ElementTree.fromstring(picture()).tag.endswith("svg")


def test_what_cannot_be_drawn_is_refused():
    for arguments in [("{1|",), ("on", "thermograph"), ("1", "pie"), ([1],), ([1, 2], "game")]:
        with pytest.raises(ValueError):
            draw(*arguments)
    for arguments in [("*5000",), ("*100",), (list(range(500)),)]:
        with pytest.raises(LimitError):
            draw(*arguments)


def test_the_command_has_its_statuses(command):
    assert [command(*words).returncode for words in (["show", "-1"], ["show", "{"], ["shw"])] == [0, 1, 2]
    assert "Usage: onside " in command("--help").stdout


def test_a_board_of_any_ruleset_is_a_game(database):
    assert Value('Amazons("x..|..o")') == Value("amazons(x../..o)") == -Value("amazons(o../..x)")
    assert Value("domineering(2x3)") == Value("{2|-1/2}")
    assert database.execute("SELECT game_outcome('domineering(6x6)')").fetchone() == ("N",)
    assert "r1c1 takes r1c2" in draw("clobber(xo)")._repr_svg_()
    with pytest.raises(ValueError, match="ragged rows"):
        Value("clobber(xo/x)")
