"""The budget of work."""

from collections.abc import Iterator
from contextlib import contextmanager

from . import _native


@contextmanager
def with_budget(steps: int) -> Iterator[None]:
    """Gives each answer on this thread so many steps of work, inside a `with` block.

    The default is 400 million, or 1,000 million for NoGo, which is a few seconds.
    """
    if steps < 0:
        raise ValueError("a budget cannot be negative")
    earlier = _native.set_budget(int(min(steps, 2**63)))
    try:
        yield
    finally:
        _native.set_budget(earlier)
