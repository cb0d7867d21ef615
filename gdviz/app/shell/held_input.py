"""Keys and clicks that come while a job waits are held back, and acted on after it.

They were meant for what the job is about to show. Acted on at once, a letter typed during the turn of a page
would land on the wrong page. If the job is cancelled or asks a question, they are dropped.
"""

from collections import deque
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from gdviz.app.state.jobs import Jobs

Kind = QEvent.Type
PRESSES = Kind.KeyPress, Kind.MouseButtonPress, Kind.MouseButtonDblClick, Kind.Wheel, Kind.ContextMenu
SEQUELS = Kind.MouseMove, Kind.MouseButtonRelease  # held only behind their press, so that a drag can end


class _Held(NamedTuple):
    receiver: QObject
    event: QEvent


class HeldInput(QObject):
    def __init__(self, window: QWidget, jobs: Jobs) -> None:
        super().__init__(window)
        self._window, self._jobs = window, jobs
        self._held: deque[_Held] = deque()
        self._filtered: list[QObject] = []
        self.window_in_use = window  # the main window, or the editor beside it that last had the keys
        jobs.task_changed.connect(self._begin_to_filter)
        jobs.cancelled.connect(self._held.clear)

    def hold_key(self, event: QKeyEvent) -> None:
        """Hold a key that went to the progress dialog, for the window that was in use before it."""
        self._held.append(_Held(self.window_in_use.windowHandle(), event.clone()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self._jobs.task is None:
            if event.type() is Kind.WindowBlocked:  # by a question
                self._held.clear()
            return False
        if event.type() is Kind.ShortcutOverride and isinstance(watched, QWindow):
            event.accept()  # so that the key comes as a key press, and runs no command yet
            return True
        if must_wait := self._must_wait(watched, event.type()):
            self._held.append(_Held(watched, event.clone()))
        return must_wait

    def _must_wait(self, receiver: QObject, kind: QEvent.Type) -> bool:
        if not isinstance(receiver, QWindow):  # an input method sends its text straight to the widget
            return kind is Kind.InputMethod
        return kind in PRESSES or (kind in SEQUELS and self._holds_a_click())

    def _holds_a_click(self) -> bool:
        return any(isinstance(held.event, QMouseEvent) for held in self._held)

    def _begin_to_filter(self) -> None:
        """Filter the events of the window and its companions until the jobs are over. It slows each event."""
        if self._filtered or self._jobs.task is None:
            return
        shown = [each for each in QApplication.topLevelWidgets() if each.isVisible() and not each.isModal()]
        own = [each for each in shown if self._window in (each, each.parentWidget())]
        focused = filter(None, (each.focusWidget() for each in own))
        self._filtered = [*(each.windowHandle() for each in own), *focused]
        # Between two waits no window may be active yet, and then the user is still in the same one.
        candidates = QApplication.activeWindow(), self.window_in_use
        self.window_in_use = next((each for each in candidates if each and each in own), self._window)
        for receiver in self._filtered:
            receiver.installEventFilter(self)
        self._jobs.when_idle(self._let_go)

    def _let_go(self) -> None:
        """Replay what was held. If that starts another wait, the rest is held until its end."""
        for receiver in filter(isValid, self._filtered):
            receiver.removeEventFilter(self)
        self._filtered = []
        while self._held and self._jobs.idle:
            receiver, event = self._held.popleft()
            if isValid(receiver):
                QCoreApplication.sendEvent(receiver, event)
