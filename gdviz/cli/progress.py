"""A line on the terminal that counts the steps of a long run."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

PATIENCE = 0.5  # seconds before it shows
PAUSE = 0.1


@contextmanager
def step_counter() -> Iterator[Callable[[int], None]]:
    """It is wiped at the end, and never written to a file or a pipe."""
    due, shown = time.monotonic() + PATIENCE, ""

    def report(step: int) -> None:
        nonlocal due, shown
        if time.monotonic() >= due and sys.stderr.isatty():
            due = time.monotonic() + PAUSE
            shown = f"Computing step {step:,}… Ctrl+C stops.".ljust(len(shown))
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    try:
        yield report
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
