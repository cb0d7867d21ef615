"""This module keeps the screen on during a lecture. On every system, the request also ends if gdviz does."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress

# These are the flags of Windows' SetThreadExecutionState.
ES_CONTINUOUS = 0x8000_0000
ES_SYSTEM_REQUIRED = 0x1
ES_DISPLAY_REQUIRED = 0x2
SCREEN_SAVER = "org.freedesktop.ScreenSaver"

Release = Callable[[], object]  # Calling it lets the screen go off again.


def keep_awake() -> Release:
    """Ask the system to keep the screen on. Where it cannot, the lecture goes on without that."""
    with suppress(OSError):
        ask = WAYS.get(sys.platform, _ask_the_desktop)
        return ask()
    return lambda: None


def _ask_windows() -> Release:
    set_state = getattr(ctypes, "windll").kernel32.SetThreadExecutionState  # noqa: B009 (only Windows has it)
    set_state(ctypes.c_uint(ES_CONTINUOUS | ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED))
    return lambda: set_state(ctypes.c_uint(ES_CONTINUOUS))


def _ask_macos() -> Release:
    """Run caffeinate, which keeps the display (-d) and the system (-i) awake until gdviz ends (-w)."""
    process = subprocess.Popen(["caffeinate", "-d", "-i", "-w", str(os.getpid())])

    def release() -> None:
        process.terminate()
        process.wait()

    return release


def _ask_the_desktop() -> Release:
    """Ask a Linux desktop over a D-Bus connection of its own, since the request lasts until that closes."""
    address = os.environ.get("DBUS_SESSION_BUS_ADDRESS")
    if not address:
        return lambda: None
    from PySide6.QtDBus import QDBusConnection, QDBusMessage

    request = QDBusMessage.createMethodCall(
        SCREEN_SAVER, "/org/freedesktop/ScreenSaver", SCREEN_SAVER, "Inhibit"
    )
    request.setArguments(["gdviz", "Presenting"])
    QDBusConnection.connectToBus(address, SCREEN_SAVER).send(request)
    return lambda: QDBusConnection.disconnectFromBus(SCREEN_SAVER)


WAYS = {"win32": _ask_windows, "darwin": _ask_macos}
