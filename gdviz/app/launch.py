"""Starting Qt and opening a window. Qt is imported late, so that its absence gets a helpful message."""

from __future__ import annotations

import ctypes
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from gdviz.errors import InputError
from gdviz.lessons.page import Page
from gdviz.scene.scene import Scene

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from gdviz.app.window import MainWindow

NO_DISPLAY = (
    "There is no display to open the window on. Start gdviz from a desktop (or with ssh -X), "
    "or use `gdviz run` and `gdviz export`, which need none. In a notebook, a run shows its own figure."
)
OWN_ENVIRONMENT = (
    "If that does not help, another copy of Qt may be in the way: install gdviz in an environment of "
    "its own, as scripts/run does."
)
INSTALLATION_ADVICE = {
    "win32": "Qt needs Windows 10 or newer, and the Microsoft Visual C++ Redistributable. " + OWN_ENVIRONMENT,
    "darwin": 'On macOS 13, run: pip install "PySide6-Essentials<6.12". ' + OWN_ENVIRONMENT,
    "linux": (
        "On Debian or Ubuntu, scripts/run installs what Qt needs; or run: sudo apt-get install libegl1 "
        "libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 "
        "libxcb-keysyms1 libxcb-shape0"
    ),
}

PULSE_MS = 100
MOST_MESSAGE_LINES = 12
_open_windows: list[MainWindow] = []  # so that a window outlives the call that opened it


def application(headless: bool = False) -> QApplication:
    """The running QApplication, or a new one."""
    try:
        _load_system_icu()
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication

        from gdviz.app.system.application import Application
    except ImportError as error:
        raise InputError(f"Qt cannot be loaded: {error}. {installation_advice()}") from None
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
            advice = NO_DISPLAY if unreachable else f"Qt cannot start: {messages[0]}\n{installation_advice()}"
            print(f"gdviz: {advice}", file=sys.stderr, flush=True)
            os._exit(2)

    previous = qInstallMessageHandler(explain_failure)
    app = Application(arguments)
    qInstallMessageHandler(previous)
    app.setApplicationName("gdviz")
    app.setStyle("Fusion")
    return app


def show_message(text: str) -> None:
    """Show text in a box of its own, and wait until the user has closed it."""
    try:
        application()
    except InputError:
        if sys.platform == "win32":  # the text may well be about Qt's failure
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


def installation_advice() -> str:
    return INSTALLATION_ADVICE.get(sys.platform, "Reinstall PySide6-Essentials. " + OWN_ENVIRONMENT)


def _load_system_icu() -> None:
    """Qt needs Windows' own icuuc.dll. Anaconda's has the same name, lacks what Qt imports, and would win."""
    if sys.platform == "win32":
        with suppress(OSError):  # then Qt's own failure says more
            ctypes.CDLL(str(Path(os.environ.get("SYSTEMROOT", "C:/Windows"), "System32", "icuuc.dll")))


def new_window(
    theme: str | None = None, language: str | None = None, size: tuple[int, int] | None = None
) -> MainWindow:
    """A main window on the opening scene, not yet shown. The arguments override the preferences."""
    from gdviz.app.window import MainWindow

    window = MainWindow(theme, language)
    if size:
        window.resize(*size)
    _open_windows[:] = [*(each for each in _open_windows if not each.closed), window]
    return window


def show_scene(scene: Scene, block: bool) -> MainWindow:
    from gdviz.analysis.analysis import Analysis

    Analysis(scene)  # bad input should fail before any window exists
    application()
    window = new_window()
    window.editor.start_from(Page(scene))
    window.show()
    if block:
        _wait_until_closed(window)
    else:
        _keep_live()
    return window


def _wait_until_closed(window: MainWindow) -> None:
    """Ctrl+C, or a notebook's Interrupt, closes it too, unless that would lose work."""
    from PySide6.QtCore import QEventLoop, QTimer

    loop, pulse = QEventLoop(), QTimer(interval=PULSE_MS)
    window.finished.connect(loop.quit)
    pulse.timeout.connect(lambda: None)  # Python handles a signal only while its own code runs
    pulse.start()
    usual = signal.signal(signal.SIGINT, lambda *_: loop.quit())
    try:
        loop.exec()
    finally:
        pulse.stop()
        signal.signal(signal.SIGINT, usual)
    if window.closed:
        return
    if window.editor.unsaved:
        window.recovery.write()
        _keep_live()
    else:
        window.close()
    raise KeyboardInterrupt


def _keep_live() -> None:
    """IPython and Jupyter can run Qt's events between their cells."""
    from PySide6.QtCore import QTimer

    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell and not getattr(shell, "active_eventloop", None):
        shell.enable_gui("qt")
        # Jupyter can miss a cell that arrives just as it hands over to Qt, so Qt hands back now and then.
        if loop := getattr(application(), "qt_event_loop", None):
            pulse = QTimer(loop, interval=PULSE_MS)
            pulse.timeout.connect(loop.quit)
            pulse.start()
