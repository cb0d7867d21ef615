"""Goes on computing the runs and the sweeps of the scene on screen, without stopping the window."""

from PySide6.QtCore import QObject, QTimer

from gdviz.app.state.task import Task
from gdviz.app.state.workspace import Workspace
from gdviz.app.system.threads import background_jobs
from gdviz.core.runs.sweep import BestFit, Sweep

REST_MS = 60  # after an edit, computing waits this long for the new picture, and for a drag to go on


class Worker(QObject):
    """Runs are computed in short slices between frames. A fit that is too long for a slice is a task."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace, self._stopped = workspace, False
        self._fitting = background_jobs(self)
        self._being_fitted: Sweep | None = None
        self._next_slice = QTimer(self, singleShot=True)
        self._next_slice.timeout.connect(self._work)
        workspace.edited.connect(self._go_on)
        workspace.jobs.task_changed.connect(self._go_on)

    def stop(self) -> None:
        self._stopped = True
        self._next_slice.stop()
        self._fitting.drop_all()

    def _go_on(self, after_ms: int = REST_MS) -> None:
        analysis = self._workspace.analysis
        # A task that the user is waiting for comes first.
        if self._stopped or self._workspace.jobs.task or not analysis.has_slices_left:
            self._next_slice.stop()
        else:
            self._next_slice.start(after_ms)
        sweep = analysis.laborious_sweep
        if not (self._stopped or self._workspace.dragging) and sweep is not self._being_fitted:
            self._being_fitted = sweep
            self._fitting.overtake(self._fit(sweep))

    def _work(self) -> None:
        self._workspace.work()
        if not self._workspace.dragging:
            self._go_on(after_ms=0)

    async def _fit(self, sweep: Sweep | None) -> None:
        while sweep and not sweep.ready:
            place = len(sweep.minima)
            sweep.keep(place, await _fit_of(sweep, place))
            self._workspace.show_computed()


def _fit_of(sweep: Sweep, place: int) -> Task[BestFit]:
    return Task(lambda _: sweep.fit(place))
