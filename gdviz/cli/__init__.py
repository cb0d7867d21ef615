"""This package is the gdviz command. Only the commands that draw import Qt."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Callable, Sequence

from gdviz.cli.arguments import parse_arguments
from gdviz.cli.check import print_check
from gdviz.cli.lessons import print_lessons
from gdviz.cli.run import print_run
from gdviz.cli.terminal import harmless_lines
from gdviz.errors import InputError

BAD_INPUT, INTERRUPTED = 2, 130  # These are exit statuses. Shells expect the second after Ctrl+C.
CLOSED_PIPE = errno.EPIPE, errno.EINVAL  # Windows gives the second.
PRINTING_COMMANDS = {"run": print_run, "check": print_check, "lessons": print_lessons}


def main(argv: Sequence[str] | None = None) -> int:
    """Carry out a command line, which is the process's own unless one is given. Return the exit status."""
    words = sys.argv[1:] if argv is None else argv
    if sys.stderr is None:
        from gdviz.cli.no_console import with_messages_shown

        return with_messages_shown(lambda: _carry_out(words))
    return _carry_out(words)


def _carry_out(words: Sequence[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    command, options = parse_arguments(words)
    try:
        if command in PRINTING_COMMANDS:
            return _print_safely(PRINTING_COMMANDS[command], options)
        if command == "mark":
            from gdviz.cli.mark import print_marks  # No other command needs to wait for the exercises.

            return _print_safely(print_marks, options)
        return _carry_out_with_qt(command, options)
    except InputError as error:
        print(harmless_lines(f"gdviz: {error}"), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED


def _print_safely(command: Callable[[argparse.Namespace], int], options: argparse.Namespace) -> int:
    """Run a command that prints. It is no fault if the reader stops early, as `head` does."""
    try:
        status = command(options)
        print(end="", flush=True)
    except OSError as error:
        # What is left of the output must go nowhere, or Python would try to write it again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in CLOSED_PIPE:
            return 0
        raise InputError(f"Cannot write the output: {error.strerror}.") from None
    return status


def _carry_out_with_qt(command: str, options: argparse.Namespace) -> int:
    """Import a command only when it is wanted, since Qt is slow to load and may be missing."""
    if command == "export":
        from gdviz.cli.export import export

        return export(options)
    if command == "homework":
        from gdviz.cli.homework import homework

        return homework(options)
    if command == "practice":
        from gdviz.cli.practice import open_practice

        return open_practice(options)
    from gdviz.cli.window import open_window

    return open_window(options)
