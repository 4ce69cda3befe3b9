"""NumPy's operators on values."""

import sys
from typing import Any

from ._native import Value


def apply(ufunc: Any, method: str, *inputs: Any, **options: Any) -> Any:
    """Does what NumPy would, except that it would widen a rounded `float32` into a float that looks exact."""
    numpy = sys.modules["numpy"]

    def as_objects(operand: Any) -> Any:
        if isinstance(operand, Value):
            return numpy.array(operand, dtype=object)
        is_float = isinstance(operand, (numpy.ndarray, numpy.floating)) and operand.dtype.kind == "f"
        if is_float and ufunc in (numpy.add, numpy.subtract):
            return numpy.array([Value(x) for x in operand.flat], dtype=object).reshape(operand.shape)
        return operand

    return getattr(ufunc, method)(*map(as_objects, inputs), **options)
