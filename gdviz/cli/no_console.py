"""This module runs a command that has nowhere to print, as under gdviz.exe and pythonw on Windows."""

import io
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout

from gdviz.app.launch import show_message


def with_messages_shown(command: Callable[[], int]) -> int:
    """Run the command, and then show its output in a box. If it failed, show its error too."""
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    output, errors = io.StringIO(), io.StringIO()
    with redirect_stdout(sys.stdout or output), redirect_stderr(errors):
        try:
            status = command()
        except SystemExit as stop:  # This is how argparse ends after a mistake, and after --help.
            status = int(stop.code or 0)
    message = output.getvalue()
    if status != 0:
        message = errors.getvalue() + message
    if message:
        show_message(message.strip())
    return status
