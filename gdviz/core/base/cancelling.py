"""This module lets long computations end early once the task that they serve has been cancelled."""

from collections.abc import Callable
from contextvars import ContextVar

# A task puts its own check here, for its own thread alone. Outside a task there is nothing to cancel.
cancellation_check: ContextVar[Callable[[], None]] = ContextVar("cancellation_check", default=lambda: None)


def stop_if_cancelled() -> None:
    """Raise CancelledError if nobody wants the result any more. Call it in each round of a slow loop."""
    cancellation_check.get()()
