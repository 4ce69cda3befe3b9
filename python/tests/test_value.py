import copy
import numbers
import operator
import pickle
import random
from fractions import Fraction
from functools import cache
from pathlib import Path

import gmpy2
import numpy
import pandas
import pytest
import sympy
from onside import LimitError, Value, draw, with_budget

NO_STOPPER_FORM = (Path(__file__).parents[2] / "oracle/no-stopper-form.txt").read_text().split()


def random_tree(dice, depth):
    def options():
        return tuple(random_tree(dice, dice.randrange(depth)) for _ in range(dice.randrange(3) * bool(depth)))

    return (options(), options())


@cache
def at_most(g, h):
    return not any(at_most(h, left) for left in g[0]) and not any(at_most(right, g) for right in h[1])


@cache
def plus(g, h):
    return tuple(tuple([plus(x, h) for x in g[side]] + [plus(g, y) for y in h[side]]) for side in (0, 1))


@cache
def value_of(tree):
    return Value.of_options(map(value_of, tree[0]), map(value_of, tree[1]))


def test_order_and_sums_are_those_of_the_definitions():
    dice = random.Random(1)
    for _ in range(500):
        g, h = random_tree(dice, 4), random_tree(dice, 3)
        a, b, le, ge = value_of(g), value_of(h), at_most(g, h), at_most(h, g)
        assert (a <= b, a >= b, a < b, a > b) == (le, ge, le and not ge, ge and not le)
        assert (a == b, a != b) == (le and ge, not (le and ge))
        assert a.compare(b) == [["||", ">"], ["<", "="]][le][ge]
        assert a + b == value_of(plus(g, h)) == a - -b
        assert hash(a + b) == hash(Value(str(b + a)))


@pytest.mark.parametrize(
    "x", [0, 1, -1, -2, True, 10**18, -(10**18), Fraction(-3, 4), Fraction(11), Fraction(2**70 + 1, 2**60)]
)
def test_a_number_is_interchangeable_with_pythons(x):
    value = Value(x)
    assert value == x and x == value and hash(value) == hash(x) and {x: "found"}[value] == "found"
    assert value.number == x and bool(value) == bool(x)
    assert x - value == 0 == value - x and x + -value == 0 and x <= value <= x and not value < x
    assert value + Value("*") != x


def test_other_numbers_are_taken_exactly_or_refused():
    assert Value(numpy.int64(3)) == numpy.int8(3) and Value(0.75) == 0.75 == Value("3/4")
    assert sum([Value("^"), Value("^"), Fraction(1, 2)]) == Value("1/2^^")
    assert Value(numpy.float32(0.5)) == 0.5 and 0.1 < Value("1/4") < Fraction(1, 3) < Value(1) < 10**30
    for other in [Fraction(1, 3), 10**30, 0.1, float("nan"), "1", None]:
        assert Value(1) != other and Value("*") != other
    for inexact in [Fraction(1, 3), 0.1, 1 / 3, float("nan")]:
        with pytest.raises(ValueError):
            Value(inexact)
    for large in [10**18 + 1, -(2**63), 10**40, Fraction(1, 2**61)]:
        with pytest.raises(LimitError):
            Value(large)
    for wrong in [None, b"1", [1]]:
        with pytest.raises(TypeError, match="a game is text"):
            Value(wrong)
    for operation in [operator.add, operator.sub, operator.lt]:
        with pytest.raises(TypeError):
            operation(Value(1), "1")


@pytest.mark.parametrize(
    "kind", [numpy.float16, numpy.float32, numpy.longdouble, lambda x: gmpy2.mpfr(x, 24)]
)
def test_a_float_of_any_precision_is_exact_or_refused(kind):
    for exact in [0, 0.5, -0.375, 12.25, 1000, 3 / 128]:
        assert Value(kind(exact)) == exact
    for rounded in [1 / 3, 1e-6, float("nan"), *(n / 100 for n in range(1, 100) if n % 25)]:
        with pytest.raises(ValueError):
            Value(kind(rounded))


def test_numpy_does_not_widen_a_rounded_float_on_the_left():
    star = Value("*")
    assert numpy.float32(0.5) + star == Value("1/2*") and numpy.float32(0.5) > star
    assert list(numpy.float32([0.5, 1]) - star) == [Value("1/2*"), Value("1*")]
    assert list(numpy.array([star, Value(1)]) + star) == [0, Value("1*")]
    assert list(pandas.Series([star, Value(1)]) == star) == [True, False]
    assert list(pandas.Series([star, Value(1)]) + star) == [0, Value("1*")]
    for rounded in [numpy.float32(0.1), numpy.float16(0.1), numpy.float32([0.5, 0.1])]:
        with pytest.raises(ValueError):
            rounded + star


class Ratio:
    """A rational as Sage has it: registered, with methods for its parts."""

    def __init__(self, numerator, denominator):
        self.numerator, self.denominator = lambda: gmpy2.mpz(numerator), lambda: denominator


class Count:
    def __int__(self):
        return 3


numbers.Rational.register(Ratio)
numbers.Integral.register(Count)


def test_any_registered_integer_or_rational_is_a_number():
    star = Value("*")
    for three in [Count(), gmpy2.mpz(3), numpy.uint8(3), sympy.Integer(3)]:
        assert (
            Value(three) == 3 and Value(3) == three and three * star == star and three + star == Value("3*")
        )
    for half in [Ratio(1, 2), gmpy2.mpq(1, 2), sympy.Rational(1, 2)]:
        assert Value(half) == 0.5 and Value("1/2") == half and Value("1/4") < half and star < half
        assert half - star == Value("1/2*") and half == Value("1/2")


def test_a_number_converts_and_any_game_has_multiples():
    assert (float(Value("-7/4")), int(Value("-7/4")), int(Value(10**18 - 1))) == (-1.75, -1, 10**18 - 1)
    for convert in [float, int]:
        with pytest.raises(ValueError, match="not a number"):
            convert(Value("1*"))
    for g in map(Value, ["^*", "{2|-1/2}", "upon", "tis", "3/8"]):
        for n in range(7):
            assert n * g == g * n == sum([g] * n) and -n * g == sum([-g] * n)
    assert 10**15 * Value("1*") == 10**15
    with pytest.raises(LimitError):
        10**30 * Value(1)
    for other in [0.5, Fraction(1, 2), Value(2), "2"]:
        with pytest.raises(TypeError):
            Value("^") * other


def test_bad_text_shows_its_place():
    with pytest.raises(ValueError, match="at character 6") as raised:
        Value("{↑|0}}")
    assert str(raised.value).endswith("\n  {↑|0}}\n       ^")
    with pytest.raises(ValueError) as raised:
        Value("1\x1b[2J")
    assert "\x1b" not in str(raised.value)
    with pytest.raises(ValueError, match="5/8"):
        Value("5/2^3")


def test_a_limit_is_no_value_error_and_the_budget_comes_back():
    g, h = Value("{7|{5|3}}"), Value("upon*7")
    with with_budget(100), pytest.raises(LimitError, match="with_budget") as raised:
        g + h
    assert not isinstance(raised.value, ValueError)
    assert isinstance(pickle.loads(pickle.dumps(raised.value)), LimitError)
    assert g + h > 3


def test_stability_tells_why_there_is_no_variety():
    def facts(g):
        return g.stability(), g.variety(), g.upsum_variety(), g.downsum_variety()

    assert facts(Value("upon")) == ("stable", *[Value("v<on>")] * 3)
    assert facts(Value("{on|0}")) == (None,) * 4
    g = Value("{{0|^<on>}|0,upon*}")
    lower = Value.of_options([g], [0])
    assert facts(g) == (
        "unstable",
        None,
        Value.of_options(["^<on>", g], [Value.of_options([lower], [0])]),
        lower,
    )
    with pytest.raises(ValueError):
        Value("tis").stability()


def test_sides_winners_and_options():
    tis, over = Value("R2.66"), Value("over")
    assert (tis.onside, tis.offside, tis.draws()) == (1, 0, 932)
    assert (tis.winner("left"), tis.winner("right")) == ("draw", "left")
    assert (tis.is_stopper, over.is_stopper, over.is_finite, over.number) == (False, True, False, None)
    assert (over.options("left"), over.options("right"), over.outcome()) == ([0], [over], "L")
    assert (over.upsum("under"), over.downsum("under"), over.degree()) == (over, -over, over)
    assert Value("upon").variety() == Value("v<on>")
    assert [Value("{1over|-2}").stop(starter) for starter in ("left", "right")] == [1 + over, -2]
    assert over.witness(over) is None and over.witness("1/8") == Fraction(-1, 8)
    for refused in [lambda: tis.options("left"), tis.outcome, tis.mean, lambda: over.winner("me")]:
        with pytest.raises(ValueError):
            refused()


def test_measures_and_operators():
    g = Value("{3|1||-2}")
    assert (g.mean(), g.temperature(), g.birthday()) == (0, 2, 5) and type(g.mean()) is Fraction
    assert (Value("^^*").atomic_weight(), g.atomic_weight(), Value("1^").reduced()) == (2, None, 1)
    half = Value(Fraction(1, 2))
    found = [
        g.cool(1),
        Value("^").heat(2),
        half.overheat("1*", 1),
        half.norton("^"),
        Value(1).ordinal_sum(-1),
    ]
    assert [str(value) for value in found] == ["{1*|-1}", "{2|{0|-4}}", "{1|*}", "{^^*|v*}", "1/2"]
    for refused in [lambda: g.cool(-1), lambda: g.cool("*"), lambda: g.norton("*"), lambda: g.heat("on")]:
        with pytest.raises(ValueError):
            refused()


def test_values_print_and_pickle():
    value = Value("-1/2^*")
    assert f"{value}|{value:unicode}|{value:>7}" == "-1/2^*|−1/2↑∗| -1/2^*"
    assert value._repr_latex_() == f"${value:latex}$" and Value(value._repr_latex_()) == value
    for text in ["0", "3/4", "^[5]", "upon*", "dud", "R4.38404994", *NO_STOPPER_FORM]:
        value = Value(text)
        for each in (value, value.onside, -value.onside, value.offside):
            for again in (pickle.loads(pickle.dumps(each)), copy.deepcopy(each), eval(repr(each))):
                assert again == each and hash(again) == hash(each)


def test_a_side_with_no_stopper_form_is_only_a_side():
    sides = [Value(label).onside for label in NO_STOPPER_FORM]
    assert len(set(sides)) == len(sides) and not any(side.is_stopper for side in sides)
    for label, side in zip(NO_STOPPER_FORM, sides, strict=True):
        assert (
            -side == (-Value(label)).offside
            and Value("off") < side < Value("on")
            and side <= Value(label).onside
        )
        assert side.upsum(1) == (Value(label) + 1).onside
    assert "offside" in draw(-sides[0])
    for arguments in [([sides[0], 0],), (sides[0], "offside"), (sides[0], "game")]:
        with pytest.raises(ValueError, match="no stopper form"):
            draw(*arguments)
    for refused in [lambda: sides[0] + 1, lambda: sides[0].offside, lambda: sides[0].winner("left")]:
        with pytest.raises(ValueError, match="no stopper form"):
            refused()
