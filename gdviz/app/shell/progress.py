"""This module shows how far a long task has come, and lets the user cancel it."""

import time

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from gdviz.app.shell.held_input import HeldInput
from gdviz.app.state.jobs import Jobs
from gdviz.app.widgets.basics import button, label
from gdviz.app.widgets.layout import column, row
from gdviz.i18n import tr

PATIENCE = 0.3  # A task may take this many seconds before the dialog comes up.
LOOK_MS = 50  # This long passes between two looks at the task.
BAR_STEPS = 1000


class ProgressDialog(QDialog):
    """The ProgressDialog has a bar and a Cancel button. Keys other than Esc are held for the window."""

    def __init__(self, jobs: Jobs, held_input: HeldInput, title: str) -> None:
        parent = held_input.window_in_use
        super().__init__(parent)
        self._jobs = jobs
        self._held_input = held_input
        self.setWindowTitle("gdviz")
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(title)
        self._bar.setMinimumWidth(16 * parent.fontMetrics().height())
        cancel = button(tr("Cancel"), self.reject)
        cancel.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Otherwise someone still typing would press it.
        self.setLayout(column(label(title), self._bar, row(None, cancel), gap=0.6, margin=1))

    def show_share(self, share: float) -> None:
        """Fill the bar. Until there is a share to tell, it only shows that work is going on."""
        self._bar.setMaximum(BAR_STEPS if share else 0)
        self._bar.setValue(round(share * BAR_STEPS))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.reject()
        else:
            self._held_input.hold_key(event)

    def reject(self) -> None:
        """Cancel the task. The dialog stays until the wait is really over."""
        self._jobs.cancel()


class ProgressWatch(QObject):
    """The ProgressWatch brings the dialog up once a task has taken a while, and puts it away afterwards."""

    def __init__(self, window: QWidget, jobs: Jobs, held_input: HeldInput) -> None:
        super().__init__(window)
        self._jobs = jobs
        self._held_input = held_input
        self._dialog: ProgressDialog | None = None
        self._began = 0.0
        self._timer = QTimer(self, interval=LOOK_MS)
        self._timer.timeout.connect(self._look)
        jobs.task_changed.connect(self._follow_jobs)

    def _follow_jobs(self) -> None:
        """Start timing a wait that has begun, or put away the dialog of one that has ended."""
        if self._jobs.task:
            self._began = time.monotonic()
            self._timer.start()
            return
        self._timer.stop()
        if self._dialog:
            had_the_keys = self._dialog.isActiveWindow()
            self._dialog.hide()
            if had_the_keys:  # Left to itself, the desktop may give them to the main window.
                self._held_input.window_in_use.activateWindow()
            self._dialog.deleteLater()
            self._dialog = None

    def _look(self) -> None:
        """Show the task's progress, if it has taken long enough."""
        task = self._jobs.task
        if task is None:
            return
        is_dragging = bool(QGuiApplication.mouseButtons())  # A dialog would take the pointer away.
        if self._dialog is None and time.monotonic() > self._began + PATIENCE and not is_dragging:
            self._dialog = ProgressDialog(self._jobs, self._held_input, task.title)
            self._dialog.show()
        if self._dialog:
            self._dialog.show_share(task.share)
