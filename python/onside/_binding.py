"""Turning the parameters of a statement into cells that SQLite compares as they were meant."""

from __future__ import annotations

import copy
import re
import sqlite3
import sys
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from . import _native
from ._native import LimitError, Roles, Value

if TYPE_CHECKING:
    from fractions import Fraction

_AS_THEY_ARE = frozenset([int, float, bytes, type(None)])
_NUMERAL = re.compile(r"[-+]?[0-9]+([./][0-9]+)?")


def bind(sql: str, parameters: Any, roles: Callable[[], Roles]) -> Any:
    """The same parameters, as cells. `roles` is called only if one of them could be a number or a name.

    What the user has told `sqlite3` how to adapt is left to that.
    """
    if isinstance(parameters, Mapping):
        # A dict may have defaults of its own.
        named = copy.copy(parameters) if isinstance(parameters, dict) else dict(parameters)
        for name, parameter in parameters.items():
            if isinstance(name, str) and name in sql:
                named[name] = _cell(name, parameter, roles)
        return named
    if hasattr(parameters, "__getitem__"):
        return [_cell(number, parameter, roles) for number, parameter in enumerate(parameters, 1)]
    return parameters


def _cell(key: int | str, parameter: Any, roles: Callable[[], Roles]) -> Any:
    if type(parameter) in _AS_THEY_ARE:
        return parameter
    if sqlite3.adapters.get((type(parameter), sqlite3.PrepareProtocol), as_number) is not as_number:
        return parameter
    if hasattr(parameter, "__conform__") and not isinstance(parameter, Value):
        return parameter
    try:
        if isinstance(parameter, str):
            is_number = _NUMERAL.fullmatch(parameter) and roles().is_number(key)
            return roles().bind_text(key, parameter) if is_number else parameter
        if isinstance(parameter, Value):
            return roles().bind_value(key, parameter)
        number = _native.rational(parameter)
        if number is None:
            return _without_numpy(parameter)
        if not isinstance(number, int) and roles().is_name(key):
            return str(number)
        return number if isinstance(number, int) else as_number(number)
    except ValueError as error:
        raise sqlite3.ProgrammingError(f"parameter {key!r}: {error}") from None


def as_number(fraction: Fraction) -> int | float:
    """A fraction as SQLite holds numbers. One that is a game is never rounded into another game."""
    if fraction.denominator == 1:
        return fraction.numerator
    if fraction.denominator.bit_count() == 1 and float(fraction) != fraction:
        raise ValueError(f"SQLite can hold {fraction} only by rounding it: bind a float or a Value")
    return float(fraction)


def _without_numpy(parameter: Any) -> Any:
    numpy = sys.modules.get("numpy")
    if numpy is None or not isinstance(parameter, (numpy.floating, numpy.bool_)):
        return parameter
    if isinstance(parameter, numpy.bool_):
        return bool(parameter)
    try:
        return float(Value(parameter))
    except (ValueError, LimitError):
        # Widening `float32(0.1)` would give a float that looks exact, so it goes by its digits.
        return float(str(parameter))
