"""For work that cannot be cut into slices short enough to fit between two frames."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

T = TypeVar("T")
GLANCE = 0.005  # seconds

# Its work must change nothing that is in use.
in_background = ThreadPoolExecutor(max_workers=1).submit


def until_done(result: Future[T], meanwhile: Callable[[], object]) -> None:
    while not wait([result], GLANCE).done:
        meanwhile()


def beside(work: Callable[[], T], meanwhile: Callable[[], object]) -> T:
    """Keep calling `meanwhile` until the work is done. If that raises, the work still finishes first."""
    result = in_background(work)
    try:
        until_done(result, meanwhile)
    finally:
        wait([result])
    return result.result()
