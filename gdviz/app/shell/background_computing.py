"""This module goes on computing the runs and sweeps of the scene on screen, without stopping the window."""

from PySide6.QtCore import QObject, QTimer

from gdviz.app.state.task import Task
from gdviz.app.state.workspace import Workspace
from gdviz.app.system.threads import background_jobs
from gdviz.core.runs.sweep import BestFit, Sweep

SLICE_SECONDS = 0.015  # Runs are computed for this long between two frames.
REST_MS = 60  # After an edit, computing waits this long for the new picture, and for a drag to go on.


class BackgroundComputing(QObject):
    """BackgroundComputing computes runs in short slices between frames. A longer fit is done as a task."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._is_stopped = False
        self._fitting = background_jobs(self)
        self._being_fitted: Sweep | None = None
        self._next_slice = QTimer(self, singleShot=True)
        self._next_slice.timeout.connect(self._compute_a_slice)
        workspace.edited.connect(self._go_on)
        workspace.jobs.task_changed.connect(self._go_on)

    def stop(self) -> None:
        self._is_stopped = True
        self._next_slice.stop()
        self._fitting.drop_all()

    def _go_on(self, after_ms: int = REST_MS) -> None:
        self._schedule_a_slice(after_ms)
        self._follow_sweep()

    def _schedule_a_slice(self, after_ms: int) -> None:
        is_user_waiting = self._workspace.jobs.task is not None  # That task comes first.
        if self._is_stopped or is_user_waiting or not self._workspace.analysis.has_slices_left:
            self._next_slice.stop()
        else:
            self._next_slice.start(after_ms)

    def _follow_sweep(self) -> None:
        """Start to fit the slow sweep of the scene on screen, and give up on that of an earlier scene."""
        sweep = self._workspace.analysis.laborious_sweep
        if not (self._is_stopped or self._workspace.is_dragging) and sweep is not self._being_fitted:
            self._being_fitted = sweep
            self._fitting.overtake(self._fit(sweep))

    def _compute_a_slice(self) -> None:
        self._workspace.compute_for(SLICE_SECONDS)
        if not self._workspace.is_dragging:
            self._go_on(after_ms=0)

    async def _fit(self, sweep: Sweep | None) -> None:
        """Make the fits of a sweep one by one, and show each as it comes."""
        while sweep and not sweep.ready:
            index = len(sweep.minima)
            sweep.keep(index, await _fit_of(sweep, index))
            self._workspace.show_computed()


def _fit_of(sweep: Sweep, index: int) -> Task[BestFit]:
    return Task(lambda _: sweep.fit(index))
