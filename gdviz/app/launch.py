"""This module opens a window. It imports Qt late, so that its absence gets a helpful message."""

from __future__ import annotations

import ctypes
import signal
import sys
from typing import TYPE_CHECKING

from gdviz.errors import InputError
from gdviz.lessons.page import Page
from gdviz.qt.start import application
from gdviz.scene.scene import Scene

if TYPE_CHECKING:
    from gdviz.app.window import MainWindow

PULSE_MS = 100  # Qt's event loop lets Python run at least this often while gdviz waits in it.
MOST_MESSAGE_LINES = 12
_open_windows: list[MainWindow] = []  # This lets a window outlive the call that opened it.


def show_message(text: str) -> None:
    """Show text in a box of its own, and wait until the user has closed it."""
    try:
        application()
    except InputError:
        if sys.platform == "win32":  # Windows shows the box, since the text may be about Qt's failure.
            ctypes.windll.user32.MessageBoxW(None, text, "gdviz", 0)
        return
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QMessageBox

    lines = text.splitlines()
    box = QMessageBox(QMessageBox.Icon.Information, "gdviz", text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    if len(lines) > MOST_MESSAGE_LINES:
        box.setText("\n".join([*lines[:MOST_MESSAGE_LINES], "…"]))
        box.setDetailedText(text)
    box.exec()


def new_window(
    theme: str | None = None, language: str | None = None, size: tuple[int, int] | None = None
) -> MainWindow:
    """Return a main window on the opening scene, not yet shown. The arguments override the preferences."""
    from gdviz.app.window import MainWindow

    window = MainWindow(theme, language)
    if size:
        window.resize(*size)
    _open_windows[:] = [each for each in _open_windows if not each.is_closed]
    _open_windows.append(window)
    return window


def show_scene(scene: Scene, block: bool) -> MainWindow:
    """Open a window on a script's scene. If `block` is true, return only once it has been closed."""
    from gdviz.analysis.analysis import Analysis

    Analysis(scene)  # Bad input should fail before any window exists.
    application()
    window = new_window()
    window.keeper.start_from(Page(scene))
    window.show()
    if block:
        _wait_until_closed(window)
    else:
        _keep_live()
    return window


def _wait_until_closed(window: MainWindow) -> None:
    """Run Qt until the window is closed. Ctrl+C or a notebook's Interrupt closes it, if no work is lost."""
    from PySide6.QtCore import QEventLoop, QTimer

    loop = QEventLoop()
    pulse = QTimer(interval=PULSE_MS)
    window.finished.connect(loop.quit)
    pulse.timeout.connect(lambda: None)  # Python handles a signal only while its own code runs.
    pulse.start()
    usual_handler = signal.signal(signal.SIGINT, lambda *_: loop.quit())
    try:
        loop.exec()
    finally:
        pulse.stop()
        signal.signal(signal.SIGINT, usual_handler)
    if window.is_closed:
        return
    if window.keeper.has_unsaved_work:
        window.recovery.write()
        _keep_live()
    else:
        window.close()
    raise KeyboardInterrupt


def _keep_live() -> None:
    """Have IPython or Jupyter, if gdviz is running in one, handle Qt's events between their cells."""
    from PySide6.QtCore import QTimer

    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell and not getattr(shell, "active_eventloop", None):
        shell.enable_gui("qt")
        # Jupyter can miss a cell that arrives just as it hands over to Qt, so Qt hands back now and then.
        if loop := getattr(application(), "qt_event_loop", None):
            pulse = QTimer(loop, interval=PULSE_MS)
            pulse.timeout.connect(loop.quit)
            pulse.start()
