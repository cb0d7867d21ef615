"""Computing that must not stop the window: long runs between frames, and large scenes in another thread."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from gdviz.analysis.analysis import Analysis
from gdviz.state.workspace import Workspace
from gdviz.ui.dialogs import waiting

REST_MS = 60  # after an edit, computing waits this long for the new picture, and for a drag to go on
SWITCH_INTERVAL = 0.0002  # seconds. Each call to Qt may wait this long for a thread that is at work.


class Worker:
    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        self._window, self._workspace, self._stopped = window, workspace, False
        self._next_slice = QTimer(window, singleShot=True)
        self._next_slice.timeout.connect(self._work)
        self._usual_interval = sys.getswitchinterval()
        sys.setswitchinterval(SWITCH_INTERVAL)
        workspace.wait_for = self._wait_for
        workspace.edited.connect(self._go_on)

    def stop(self) -> None:
        self._stopped = True
        self._next_slice.stop()
        sys.setswitchinterval(self._usual_interval)

    def _go_on(self, after_ms: int = REST_MS) -> None:
        if not (self._stopped or self._workspace.analysis.ready):
            self._next_slice.start(after_ms)

    def _work(self) -> None:
        self._workspace.work()
        if not self._workspace.dragging:
            self._go_on(after_ms=0)

    def _wait_for(self, analyse: Callable[[], Analysis], may_cancel: bool) -> Analysis:
        """Meanwhile the old scene's runs can wait."""
        self._next_slice.stop()
        try:
            return waiting.computed(self._window, analyse, may_cancel)
        finally:
            self._go_on()
