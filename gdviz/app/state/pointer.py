"""What the pointer is over, and what a click on the data plot does."""

from gdviz.app.state.signal import Signal
from gdviz.core.base.arrays import Array


class Pointer:
    def __init__(self) -> None:
        self.moved: Signal[[]] = Signal()
        self._example: int | None = None
        self._theta: Array | None = None
        self._adds_points = False
        self._new_class = 0

    @property
    def example(self) -> int | None:
        return self._example

    @property
    def theta(self) -> Array | None:
        return self._theta

    @property
    def adds_points(self) -> bool:
        return self._adds_points

    @property
    def new_class(self) -> int:
        """Of the points that are added to a map of classes."""
        return self._new_class

    def switch_class(self) -> None:
        self._new_class = 1 - self._new_class

    def point_at(self, example: int | None = None, theta: Array | None = None) -> None:
        if example != self._example or theta is not None or self._theta is not None:
            self._example, self._theta = example, theta
            self.moved.emit()

    def set_adds_points(self, adds_points: bool) -> None:
        self._adds_points = adds_points

    def forget(self, keep_example: bool = False) -> None:
        """For the workspace, when what was pointed at is gone."""
        self._example = self._example if keep_example else None
        self._theta = None
