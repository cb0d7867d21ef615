"""The gdviz command. Only the window, export and homework import Qt."""

import argparse
import errno
import io
import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext

from gdviz.cli.arguments import parse_arguments
from gdviz.cli.check import print_check
from gdviz.cli.report import print_run
from gdviz.cli.source import load_source
from gdviz.errors import InputError
from gdviz.files.built_in_lessons import lesson, lesson_names, lesson_week

CLOSED_PIPE = errno.EPIPE, errno.EINVAL  # the second on Windows


def main(argv: Sequence[str] | None = None) -> int:
    if sys.stderr is None:
        from gdviz.cli.no_console import with_messages_shown

        return with_messages_shown(lambda: _carry_out(argv))
    return _carry_out(argv)


def _carry_out(argv: Sequence[str] | None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    command, options = parse_arguments(sys.argv[1:] if argv is None else argv)
    try:
        commands = {
            "window": _window,
            "run": _run,
            "check": _check,
            "export": _export,
            "homework": _homework,
            "lessons": _lessons,
        }
        with _printing() if command in ("run", "check", "lessons") else nullcontext():
            return commands[command](options)
        return 0
    except InputError as error:
        print(f"gdviz: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


@contextmanager
def _printing() -> Iterator[None]:
    """A reader that has had enough, as in `gdviz run --csv | head`, ends the block quietly."""
    try:
        yield
        print(end="", flush=True)
    except OSError as error:
        # Or Python would try again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in CLOSED_PIPE:
            raise InputError(f"Cannot write the output: {error.strerror}.") from None


def _run(options: argparse.Namespace) -> int:
    print_run(load_source(options), options)
    return 0


def _check(options: argparse.Namespace) -> int:
    return print_check(load_source(options), options)


def _lessons(options: argparse.Namespace) -> int:
    listing = [
        {
            "name": name,
            "title": lesson(name).title,
            "pages": len(lesson(name).pages),
            "week": lesson_week(name),
        }
        for name in lesson_names()
    ]
    if options.json:
        print(json.dumps(listing))
    else:
        for entry in listing:
            print("lesson:{name:<17}week {week}   {pages} pages   {title}".format_map(entry))
    return 0


def _window(options: argparse.Namespace) -> int:
    from gdviz.cli.graphical import open_window

    return open_window(options)


def _export(options: argparse.Namespace) -> int:
    from gdviz.cli.export import export

    return export(options)


def _homework(options: argparse.Namespace) -> int:
    from gdviz.cli.homework import homework

    return homework(options)
