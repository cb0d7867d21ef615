"""A task is slow work that is done off the window's thread. It is the only thing that gdviz waits for."""

import threading
import time
from collections.abc import Callable, Generator
from concurrent.futures import Future, wait
from typing import Any, Generic, TypeVar

from gdviz.core.base.cancelling import cancellation_check
from gdviz.disk import Progress
from gdviz.errors import CancelledError

T = TypeVar("T")


class Task(Generic[T]):
    """A job gets the result with `await`, which raises CancelledError if the task was cancelled.

    The work is a pure function of values, which is told only where to report its progress. It changes nothing
    that the window shows. It may put a file in place once it has reported a share of 1. That report is the
    point of no return: before it a cancel always wins, and after it a cancel is too late.
    """

    def __init__(self, work: Callable[[Progress], T], title: str = "") -> None:
        self.title = title  # what the user reads while waiting
        self.share = 0.0  # of the work that is done
        self._work = work
        self._outcome: Future[T] = Future()
        self._is_cancelled = False
        self._deciding = threading.Lock()  # between a cancel and the point of no return

    def __await__(self) -> Generator["Task[Any]", None, T]:
        yield self
        self._stop_if_cancelled()
        return self._outcome.result()

    def run(self) -> None:
        """Do the work in the calling thread, and keep its result or its error for the job."""
        token = cancellation_check.set(lambda: self._report(self.share))
        try:
            self._outcome.set_result(self._work(self._report))
        except Exception as error:
            self._outcome.set_exception(error)
        finally:
            cancellation_check.reset(token)

    def cancel(self) -> bool:
        """Drop the result, and end the work at its next report. Returns False if it is too late for that."""
        with self._deciding:
            self._is_cancelled = self.share < 1
        return self._is_cancelled

    def join(self) -> None:
        """Block until the work is over. That takes only a moment once it is past its point of no return."""
        wait([self._outcome])

    def _report(self, share: float) -> None:
        with self._deciding:
            self._stop_if_cancelled()
            self.share = max(self.share, share)
        time.sleep(0)  # lets the window have Python now, if it is waiting, and not after another 5 ms

    def _stop_if_cancelled(self) -> None:
        if self._is_cancelled:
            raise CancelledError
