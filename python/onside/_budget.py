"""The budget of work."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from . import _native

_STEPS: ContextVar[int | None] = ContextVar("onside.steps", default=None)


@contextmanager
def with_budget(steps: int) -> Iterator[None]:
    """Gives each answer so many steps of work, inside a `with` statement, in this thread or asyncio task.

    The default is 400 million, or 1,000 million for NoGo, which is a few seconds.
    """
    if steps < 0:
        raise ValueError("a budget cannot be negative")
    _native.read_budget_from(_STEPS)
    earlier = _STEPS.get()
    _STEPS.set(int(min(steps, 2**63)))
    try:
        yield
    finally:
        _STEPS.set(earlier)
