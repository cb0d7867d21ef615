"""Long tasks, during which the window keeps painting. They show their progress, and can be cancelled."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TypeVar

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from gdviz.core.base.background import beside, in_background, until_done
from gdviz.errors import CancelledError, InputError
from gdviz.files.disk import Progress
from gdviz.i18n import tr

T = TypeVar("T")
PATIENCE = 0.3  # seconds before a task shows its progress
BREATH = 0.01  # seconds between two turns of the window


class _Watch:
    def __init__(self, parent: QWidget, text: str, may_cancel: bool = True) -> None:
        self._parent, self._text, self._may_cancel = parent, text, may_cancel
        self._began = self._last_turn = time.monotonic()
        self._shown = False

    def report(self, share: float) -> None:
        """Until the dialog is there to take them, keys and clicks wait their turn."""
        now = time.monotonic()
        if now < self._last_turn + BREATH:
            return
        if self._may_cancel and not self._shown and now > self._began + PATIENCE:
            self._shown = True
            self._dialog.show()
        if self._shown:
            self._dialog.setValue(round(share * 1000))
            QApplication.processEvents()
        else:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        self._last_turn = time.monotonic()
        if self._shown and (not self._dialog.isVisible() or self._dialog.wasCanceled()):
            raise CancelledError

    def close(self) -> None:
        if self._shown:
            self._dialog.reset()  # or its own timer would show it again
            self._dialog.hide()
            self._dialog.deleteLater()

    @cached_property
    def _dialog(self) -> QProgressDialog:
        dialog = QProgressDialog(
            self._text, tr("Cancel"), 0, 1000, self._parent, autoClose=False, autoReset=False
        )
        dialog.setWindowTitle("gdviz")
        dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
        return dialog


@contextmanager
def progress(parent: QWidget, text: str) -> Iterator[Progress]:
    """For a task that paints, and so runs in the window's own thread. Events pass whenever it reports."""
    watch = _Watch(parent, text)
    try:
        yield watch.report
    finally:
        watch.close()


def in_thread(parent: QWidget, text: str, task: Callable[[Progress], T]) -> T:
    """Once cancelled, the task ends at its next report. If it has no more to make, it finishes."""
    done, cancelled = 0.0, False

    def note(share: float) -> None:
        nonlocal done
        done = share
        if cancelled:
            raise CancelledError

    def take_a_turn() -> None:
        nonlocal cancelled
        try:
            report(done)
        except CancelledError:
            cancelled = True

    with progress(parent, text) as report:
        return beside(lambda: task(note), take_a_turn)


def computed(parent: QWidget, compute: Callable[[], T], may_cancel: bool) -> T:
    """For a computation that cannot be interrupted. Once cancelled, it is left to finish unseen."""
    result, watch = in_background(compute), _Watch(parent, tr("Computing…"), may_cancel)
    try:
        until_done(result, lambda: watch.report(0))
    except CancelledError:
        raise InputError(tr("Cancelled. Nothing was changed.")) from None
    finally:
        watch.close()
    return result.result()
