"""This module is the one place where gdviz starts a thread."""

import threading
from collections.abc import Callable
from functools import cache
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from gdviz.app.state.jobs import Jobs
from gdviz.app.state.task import Task


class _Messenger(QObject):
    """The messenger carries a call from a task's thread to the window's."""

    sent = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.sent.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _deliver(self, call: Callable[[], None]) -> None:
        call()


@cache
def _messenger() -> _Messenger:
    return _Messenger()


def in_thread(task: Task[Any], when_done: Callable[[], None]) -> None:
    """Run a task in a thread of its own, so that it never waits behind one that was cancelled."""
    messenger = _messenger()

    def run() -> None:
        task.run()
        if isValid(messenger):  # Qt may be gone, if the program is ending.
            messenger.sent.emit(when_done)

    threading.Thread(target=run, name="gdviz task").start()


def background_jobs(owner: QObject) -> Jobs:
    """Return a queue for jobs that the user does not wait for. They are dropped with their owner."""
    jobs = Jobs(in_thread)
    owner.destroyed.connect(lambda: jobs.drop_all())
    return jobs
