import pickle
import sqlite3
from fractions import Fraction

import pytest
from onside import LimitError, Value, draw, thermograph, with_budget

THIRD = "a={b|0}; b={1|a}"
APPROACH = "a={15|b}; b={a|c}; c={d|-12}; d={14|c}"


def test_a_ko_has_exact_fractions():
    ko, third = thermograph(THIRD), Fraction(1, 3)
    assert (ko.mast, ko.temperature) == (third, third) and type(ko.mast) is Fraction
    assert (ko.left_wall, ko.right_wall) == (((-1, 3), (third, third)), ((-1, -1), (third, third)))
    assert [ko.stop("left", t) for t in (-5, 0, "1/4", 0.25, 9)] == [3, 1, 0.5, 0.5, third]
    assert pickle.loads(pickle.dumps(ko)) == ko != thermograph(THIRD, "right")
    masts = [thermograph(APPROACH, komaster).mast for komaster in (None, "none", "left", "Right")]
    assert masts == [14, 14, 14, Fraction(33, 4)]


def test_a_short_game_or_a_number_has_one_too():
    assert (thermograph("{3|1}").mast, thermograph("{3|1}").temperature) == (2, 1)
    assert (thermograph(Fraction(1, 2)).temperature, thermograph(7).left_wall) == (-0.5, ((-1, 7),))


def test_what_has_no_thermograph_is_refused_with_the_reason():
    for arguments, words in [
        (["over"], "not simple"),
        (["a={b|}; b={|a}"], "unsettled: at a "),
        (["1 & 0"], "no moves"),
        ([THIRD, "black"], "'left' or 'right'"),
    ]:
        with pytest.raises(ValueError, match=words):
            thermograph(*arguments)
    with pytest.raises(LimitError), with_budget(10):
        thermograph(THIRD)


def test_a_value_cannot_stand_for_a_ko(database):
    with pytest.raises(TypeError, match="does not keep the moves"):
        thermograph(Value(THIRD))
    with pytest.raises(ValueError, match="does not keep the moves"):
        draw(Value(THIRD), "thermograph")
    # The name of this one would read as a game with no ko.
    for value in [Value(THIRD), Value("{1|0}")]:
        with pytest.raises(sqlite3.ProgrammingError, match="does not keep the moves"):
            database.execute("SELECT game_ko_mast(?, 'left')", [value])
    found = database.execute(
        "SELECT game_ko_mast(?1), game_ko_mast(?1, 'right') = ?2", [APPROACH, Fraction(33, 4)]
    )
    assert found.fetchone() == (14, 1)


def test_its_picture_is_that_of_the_command(command):
    assert draw(THIRD, "thermograph") == command("draw", "thermograph", THIRD).stdout
    one = command("draw", "thermograph", THIRD, "--komaster", "right").stdout
    assert draw(THIRD, "thermograph", komaster="right") == one


def test_games_that_are_nearly_short_or_not_all_small_have_measures():
    g = Value("{6over|5*}")
    assert (g.mean(), g.temperature(), g.reduced()) == (Fraction(11, 2), Fraction(1, 2), Value("{6|5}"))
    assert (Value("Tiny(3/2)").atomic_weight(), Value("{1|^^||^}").atomic_weight()) == (0, 2)
