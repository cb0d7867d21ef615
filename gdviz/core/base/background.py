"""For work that cannot be cut into slices short enough to fit between two frames."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

T = TypeVar("T")
GLANCE = 0.005  # seconds

# Its work must change nothing that is in use.
in_background = ThreadPoolExecutor(max_workers=1).submit


def beside(work: Callable[[], T], meanwhile: Callable[[], object]) -> T:
    """Keep calling `meanwhile` until the work is done. If that raises, the work still finishes first."""
    result = in_background(work)
    try:
        while not wait([result], GLANCE).done:
            meanwhile()
    finally:
        wait([result])
    return result.result()
