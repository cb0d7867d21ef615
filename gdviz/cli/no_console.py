"""Running with nowhere to print, as gdviz.exe and pythonw do on Windows."""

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
        except SystemExit as stop:  # argparse ends like this after a mistake, and after --help
            status = int(stop.code or 0)
    if message := (errors.getvalue() if status else "") + output.getvalue():
        show_message(message.strip())
    return status
