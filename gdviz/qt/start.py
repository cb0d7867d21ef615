"""This module starts Qt. It imports Qt late, so that its absence gets a helpful message."""

from __future__ import annotations

import ctypes
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from gdviz.errors import InputError

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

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
DISPLAY_VARIABLES = "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"


def application(headless: bool = False) -> QApplication:
    """Return the running QApplication, or start one. A headless one needs no display."""
    try:
        _load_system_icu()
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication

        from gdviz.qt.application import Application
    except ImportError as error:
        raise InputError(f"Qt cannot be loaded: {error}. {_installation_advice()}") from None
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    arguments = ["gdviz", *_platform_arguments(headless)]
    messages: list[str] = []

    def explain_failure(kind: QtMsgType, _context: object, message: str) -> None:
        messages.append(message)
        if kind is QtMsgType.QtFatalMsg:  # Qt would abort next.
            print(f"gdviz: {_why_qt_failed(messages)}", file=sys.stderr, flush=True)
            os._exit(2)

    previous = qInstallMessageHandler(explain_failure)
    app = Application(arguments)
    qInstallMessageHandler(previous)
    app.setApplicationName("gdviz")
    app.setStyle("Fusion")
    return app


def _platform_arguments(headless: bool) -> list[str]:
    """Return the arguments that tell Qt where to draw. Windows and macOS always have a display."""
    if sys.platform in ("win32", "darwin"):
        return []
    if headless:
        return ["-platform", "offscreen"]
    if not any(os.environ.get(name) for name in DISPLAY_VARIABLES):
        raise InputError(NO_DISPLAY)
    return []


def _why_qt_failed(messages: list[str]) -> str:
    if any("could not connect" in message for message in messages):
        return NO_DISPLAY
    return f"Qt cannot start: {messages[0]}\n{_installation_advice()}"


def _installation_advice() -> str:
    return INSTALLATION_ADVICE.get(sys.platform, "Reinstall PySide6-Essentials. " + OWN_ENVIRONMENT)


def _load_system_icu() -> None:
    """Load Windows' own icuuc.dll. Anaconda's has the same name, lacks what Qt imports, and would win."""
    if sys.platform == "win32":
        with suppress(OSError):  # Qt's own failure then says more.
            ctypes.CDLL(str(Path(os.environ.get("SYSTEMROOT", "C:/Windows"), "System32", "icuuc.dll")))
