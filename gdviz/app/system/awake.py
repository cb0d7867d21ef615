"""Keeping the screen on during a lecture. Each way also ends if gdviz does."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress

ES_CONTINUOUS, ES_SYSTEM_REQUIRED, ES_DISPLAY_REQUIRED = 0x8000_0000, 0x1, 0x2
SCREEN_SAVER = "org.freedesktop.ScreenSaver"

Release = Callable[[], object]


def keep_awake() -> Release:
    """Where the system cannot, the lecture goes on without it."""
    with suppress(OSError):
        return WAYS.get(sys.platform, _ask_the_desktop)()
    return lambda: None


def _ask_windows() -> Release:
    set_state = getattr(ctypes, "windll").kernel32.SetThreadExecutionState  # noqa: B009 (only Windows has it)
    set_state(ctypes.c_uint(ES_CONTINUOUS | ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED))
    return lambda: set_state(ctypes.c_uint(ES_CONTINUOUS))


def _ask_macos() -> Release:
    process = subprocess.Popen(["caffeinate", "-d", "-i", "-w", str(os.getpid())])

    def release() -> None:
        process.terminate()
        process.wait()

    return release


def _ask_the_desktop() -> Release:
    """On a connection of its own, since the request lasts until that closes."""
    if not (address := os.environ.get("DBUS_SESSION_BUS_ADDRESS")):
        return lambda: None
    from PySide6.QtDBus import QDBusConnection, QDBusMessage

    request = QDBusMessage.createMethodCall(
        SCREEN_SAVER, "/org/freedesktop/ScreenSaver", SCREEN_SAVER, "Inhibit"
    )
    request.setArguments(["gdviz", "Presenting"])
    QDBusConnection.connectToBus(address, SCREEN_SAVER).send(request)
    return lambda: QDBusConnection.disconnectFromBus(SCREEN_SAVER)


WAYS = {"win32": _ask_windows, "darwin": _ask_macos}
