"""Starting Qt and opening a window. Qt is imported late, so that its absence gets a helpful message."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING

from gdviz.errors import InputError
from gdviz.scene.page import Page
from gdviz.scene.scene import Scene

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from gdviz.ui.window import MainWindow

NO_DISPLAY = (
    "There is no display to open the window on. Start gdviz from a desktop (or with ssh -X), "
    "or use `gdviz run` and `gdviz export`, which need none."
)
INSTALL_LIBRARIES = (
    "On Debian or Ubuntu, scripts/run installs what Qt needs; or run: sudo apt-get install libegl1 libgl1 "
    "libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 "
    "libxcb-shape0"
)

_open_windows: list[MainWindow] = []  # so that a window outlives the call that opened it


def application(headless: bool = False) -> QApplication:
    """The running QApplication, or a new one."""
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise InputError(f"Qt cannot be loaded: {error}. {INSTALL_LIBRARIES}") from None
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    arguments = ["gdviz"]
    if sys.platform not in ("win32", "darwin"):
        if headless:
            arguments += ["-platform", "offscreen"]
        elif not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
            raise InputError(NO_DISPLAY)
    messages: list[str] = []

    def explain_failure(kind: QtMsgType, _context: object, message: str) -> None:
        messages.append(message)
        if kind is QtMsgType.QtFatalMsg:  # Qt would abort next
            unreachable = any("could not connect" in each for each in messages)
            advice = NO_DISPLAY if unreachable else f"Qt cannot start: {messages[0]}\n{INSTALL_LIBRARIES}"
            print(f"gdviz: {advice}", file=sys.stderr, flush=True)
            os._exit(2)

    previous = qInstallMessageHandler(explain_failure)
    app = QApplication(arguments)
    qInstallMessageHandler(previous)
    app.setApplicationName("gdviz")
    app.setStyle("Fusion")
    return app


def new_window(
    theme: str | None = None, language: str | None = None, size: tuple[int, int] | None = None
) -> MainWindow:
    """A main window on the opening scene, not yet shown. The arguments override the preferences."""
    from gdviz.ui.window import MainWindow

    window = MainWindow(theme, language)
    if size:
        window.resize(*size)
    _open_windows[:] = [*(each for each in _open_windows if not each.closed), window]
    return window


def show_scene(scene: Scene, block: bool) -> MainWindow:
    from gdviz.scene.analysis import Analysis

    Analysis(scene)  # bad input should fail before any window exists
    application()
    window = new_window()
    window.session.start_from(Page(scene))
    window.show()
    if block:
        window.wait_until_closed()
    return window
