"""Gradient descent on linear regression, exact at any step."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from gdviz.analysis.analysis import Analysis
from gdviz.editing.from_arrays import scene_from_arrays
from gdviz.errors import InputError

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from gdviz.core.runs.run import Run
    from gdviz.ui.window import MainWindow

__all__ = ["InputError", "descend", "show"]


def descend(x: ArrayLike, y: ArrayLike, **settings: Any) -> Run:
    """Run descent on features x (m values, or m rows of n) and targets y. Imports no Qt.

    The settings are those of the command line, such as alpha, theta, scaling, method and batch_size.
    Bad input raises InputError, a ValueError.
    """
    scene = scene_from_arrays(x, y, **settings)
    if settings.get("max_steps") is None:  # no window waits, so the run may go as far as it is asked to
        scene = scene.with_run(max_steps=None)
    return Analysis(scene).run


def show(x: ArrayLike, y: ArrayLike, *, block: bool = True, **settings: Any) -> MainWindow:
    """Open the main window on this data, with the settings of descend().

    Waits until the window is closed, unless block is False. A running QApplication is reused.
    """
    from gdviz.ui.launch import show_scene

    return show_scene(scene_from_arrays(x, y, **settings), block)
