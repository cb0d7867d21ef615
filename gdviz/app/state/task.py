"""A task is a slow function that is called off the window's thread. gdviz waits for nothing else."""

import threading
import time
from collections.abc import Callable, Generator
from concurrent.futures import Future, wait
from typing import Any, Generic, TypeVar

from gdviz.core.base.cancelling import cancellation_check
from gdviz.disk import Progress
from gdviz.errors import CancelledError
from gdviz.i18n import tr

T = TypeVar("T")


class Task(Generic[T]):
    """A Task calls a slow function. A job gets the result with `await`, or CancelledError after a cancel.

    The function is a pure one of values, which is told only where to report its progress. It changes nothing
    that the window shows. It may put a file in place once it has reported a share of 1. That report is the
    point of no return: before it a cancel always wins, and after it a cancel is too late.
    """

    def __init__(self, function: Callable[[Progress], T], title: str = "") -> None:
        self.title = title  # The user reads this while waiting.
        self.share = 0.0  # This goes from 0 to 1 as the function reports its progress.
        self._function = function
        self._outcome: Future[T] = Future()
        self._is_cancelled = False
        self._deciding = threading.Lock()  # It decides a race between a cancel and the point of no return.

    def __await__(self) -> Generator["Task[Any]", None, T]:
        yield self  # The queue of jobs receives the task here, and resumes the job once it is over.
        self._stop_if_cancelled()
        return self._outcome.result()

    def run(self) -> None:
        """Call the function in the current thread, and keep its result or its error for the job."""
        token = cancellation_check.set(lambda: self._report(self.share))
        try:
            self._outcome.set_result(self._function(self._report))
        except Exception as error:
            self._outcome.set_exception(error)
        finally:
            cancellation_check.reset(token)

    def cancel(self) -> bool:
        """Drop the result, and stop the function at its next report. Return False if it is too late."""
        with self._deciding:
            self._is_cancelled = self.share < 1
        return self._is_cancelled

    def join(self) -> None:
        """Block until the task is over. That takes only a moment once it is past its point of no return."""
        wait([self._outcome])

    def _report(self, share: float) -> None:
        with self._deciding:
            self._stop_if_cancelled()
            self.share = max(self.share, share)
        time.sleep(0)  # If the window's thread is waiting for Python, it gets it now and not in 5 ms.

    def _stop_if_cancelled(self) -> None:
        if self._is_cancelled:
            raise CancelledError


async def computed(compute: Callable[[], T], is_laborious: bool) -> T:
    """Call a pure function: as a task if it may take longer than a frame, and otherwise on the spot."""
    if is_laborious:
        return await Task(lambda _: compute(), tr("Computing…"))
    return compute()
