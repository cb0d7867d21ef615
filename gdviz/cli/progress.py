"""This module shows how far long work has come, in one line on the terminal."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

PATIENCE = 0.5  # The line shows after this many seconds,
PAUSE = 0.1  # and is written again no sooner than this.


@contextmanager
def progress_line(template: str = "Computing step {:,}") -> Iterator[Callable[[float], None]]:
    """Give a function that shows a number. Its line is wiped at the end, and never goes to a file."""
    due, shown = time.monotonic() + PATIENCE, ""

    def report(number: float) -> None:
        nonlocal due, shown
        if time.monotonic() >= due and sys.stderr.isatty():
            due = time.monotonic() + PAUSE
            # The padding covers the line before.
            shown = f"{template.format(number)}… Ctrl+C stops.".ljust(len(shown))
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    try:
        yield report
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
