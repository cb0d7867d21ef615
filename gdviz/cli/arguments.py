"""This module defines the commands and their options, and parses a command line."""

import argparse
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from gdviz.cli.argument_types import (
    decimal_mark,
    delimiter,
    list_of_cells,
    list_of_numbers,
    whole_number,
    width_and_height,
)
from gdviz.core.costs.landscapes import LANDSCAPES
from gdviz.edits.options import OPTIONS, Option
from gdviz.scene.comparison import Compared
from gdviz.scene.samples import SAMPLES
from gdviz.scene.view import PanelName

COMMANDS = {
    "run": "Print the result of a run, or its steps as CSV. Needs no display.",
    "check": "Say whether a printed history is gradient descent, and name its slip. Needs no display.",
    "export": "Write a figure, an animation or a web page: .png .svg .pdf .gif .mp4 .html. Needs no display.",
    "practice": "Open the exercises, which answer back.",
    "homework": "Write question sheets, their solutions and a key. Needs no display.",
    "mark": "Mark a class's answers to its homework, and name the slips. Needs no display.",
    "lessons": "List the built-in lessons.",
}
BUILT_IN = ", ".join([*SAMPLES, *LANDSCAPES])
SOURCE_HELP = f"a table, a .gdviz file, lesson:NAME, function:EXPRESSION, or one of: {BUILT_IN}"
HISTORY_HELP = "what a program printed step by step: a file, or - for standard input"


class _ArgumentParser(argparse.ArgumentParser):
    """An _ArgumentParser reports a mistake in one line, without the long list of every option."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"gdviz: {message} (see {self.prog} --help)\n")


class _PrintVersion(argparse.Action):
    """A _PrintVersion looks the version up only when it is asked for, since that is slow."""

    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(f"gdviz {version('gdviz')}")
        parser.exit()


def parse_arguments(words: Sequence[str]) -> tuple[str, argparse.Namespace]:
    """Return the command and its options. A line that begins with no command's name opens the "window"."""
    if words and words[0] in COMMANDS:
        command, words = words[0], words[1:]
        parser = _ArgumentParser(prog=f"gdviz {command}", description=COMMANDS[command], allow_abbrev=False)
    else:
        command, parser = "window", _parser_that_lists_commands()
    add_arguments = {
        "window": _add_window_arguments,
        "run": _add_run_arguments,
        "check": _add_check_arguments,
        "export": _add_export_arguments,
        "practice": _add_practice_arguments,
        "homework": _add_homework_arguments,
        "mark": _add_mark_arguments,
        "lessons": _add_lessons_arguments,
    }
    add_arguments[command](parser)
    # The files of a check may stand on both sides of an option.
    parse = parser.parse_intermixed_args if command == "check" else parser.parse_args
    return command, parse(_with_negatives_joined(words))


def _parser_that_lists_commands() -> _ArgumentParser:
    others = "\n".join(f"  gdviz {name:<8} {purpose}" for name, purpose in COMMANDS.items())
    return _ArgumentParser(
        prog="gdviz",
        description=f"Watch gradient descent fit a line. Other commands:\n\n{others}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )


# The arguments of each command


def _add_window_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--version", action=_PrintVersion, nargs=0, help="print the version")
    parser.add_argument("source", metavar="SOURCE", nargs="?", help=SOURCE_HELP)
    parser.add_argument("--history", metavar="HISTORY", help=f"check {HISTORY_HELP}")
    _add_page_options(parser)
    _add_picture_options(parser)


def _add_run_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help=SOURCE_HELP)
    parser.set_defaults(history=None)
    _add_page_options(parser)
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print one JSON object")
    output.add_argument("--csv", action="store_true", help="print the steps as CSV")


def _add_check_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help=SOURCE_HELP)
    parser.add_argument(
        "histories",
        metavar="HISTORY",
        nargs="+",
        help=f"{HISTORY_HELP}. Several files, a folder or notebooks give a row for each file",
    )
    parser.set_defaults(history=None)
    _add_page_options(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object, or a list for many files")


def _add_export_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help=SOURCE_HELP)
    parser.add_argument("--history", metavar="HISTORY", help=f"check {HISTORY_HELP}")
    _add_page_options(parser)
    _add_picture_options(parser)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT", help="file to write")


def _add_homework_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help=SOURCE_HELP)
    parser.set_defaults(history=None)
    _add_page_options(parser, has_seed=False)  # Here --seed is that of the sheets.
    _add_sheet_options(parser)


def _add_practice_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("exercise", metavar="EXERCISE", nargs="?", help=f"one of: {_exercise_names()}")
    for option in OPTIONS:
        if option.flag in ("--cost", "--notation"):
            parser.add_argument(option.flag, help=option.help, **_how_to_read(option))
    _add_look_options(parser.add_argument)


def _add_mark_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="FOLDER", help="the homework's folder, with its key.csv")
    add("answers", type=Path, metavar="ANSWERS", help="a table like answers.csv, filled in")
    add("-o", "--output", type=Path, metavar="MARKS.csv", help="write the marks to this file too")
    add("--chart", type=Path, metavar="SLIPS.png", help="write a chart of the commonest slips")
    add("--json", action="store_true", help="print a JSON list")


def _exercise_names() -> str:
    from gdviz.practice.exercises.catalogue import EXERCISES  # Most commands need not wait for these.

    return ", ".join(EXERCISES)


def _add_lessons_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a JSON list")


# The groups of options


def _add_page_options(parser: argparse.ArgumentParser, has_seed: bool = True) -> None:
    """Add the options that make a page out of the source."""
    parser.add_argument(
        "--page", type=whole_number, metavar="N", help="page of a lesson or .gdviz file, from 1"
    )
    parser.add_argument("--beat", type=whole_number, metavar="N", help="beat of that page, from 1")
    _add_run_options(parser, has_seed)
    _add_table_options(parser)


def _add_run_options(parser: argparse.ArgumentParser, has_seed: bool) -> None:
    group = parser.add_argument_group("the run")
    add = group.add_argument
    add(
        "--x",
        action="append",
        default=[],
        metavar="COL",
        help="feature, by name or number, or all; repeatable",
    )
    add("--y", metavar="COL", help="target (default: the last column of numbers)")
    add_length = group.add_mutually_exclusive_group().add_argument
    add_length(
        "--steps", type=whole_number, metavar="N", help="the step to report or show (run: until converged)"
    )
    add_length("--epochs", type=whole_number, metavar="N", help="run for N passes over the data")
    add("--w", type=list_of_numbers, metavar="W1,W2", help="the start's weights, in place of --theta")
    add("--b", type=list_of_numbers, metavar="B", help="the start's intercept")
    add(
        "--predict",
        action="append",
        default=[],
        type=list_of_cells,
        metavar="X1,X2",
        help="features to predict for, as the table has them; repeatable",
    )
    for option in OPTIONS:
        if has_seed or option.flag != "--seed":
            add(option.flag, dest=option.field_name, help=option.help, **_how_to_read(option))


def _how_to_read(option: Option) -> dict[str, Any]:
    """Return the keywords that make argparse read this option. One that is not given is then None."""
    if option.kind is bool:
        return {"action": "store_const", "const": not option.default}
    if option.choices:
        return {"choices": option.choices}
    readers = {float: float, int: whole_number, tuple: list_of_numbers}
    return {"type": readers[option.kind], "metavar": option.metavar}


def _add_table_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("reading a table (default: detected)").add_argument
    add("--skip-rows", type=whole_number, default=0, metavar="N", help="ignore the first N rows")
    add("--sheet", help="sheet of a workbook, by name or number")
    add("--table", type=whole_number, metavar="N", help="which of several tables in one file, from 1")
    add("--encoding", help="such as utf-8, gbk, big5 or cp1252")
    add("--delimiter", type=delimiter, help="one character, or: comma, semicolon, tab, space")
    add("--decimal", type=decimal_mark, help="the decimal mark: . or ,")
    add("--dates", choices=["dmy", "mdy"], help="whether 1/2/2024 has its day or its month first")
    add("--transpose", action=argparse.BooleanOptionalAction, help="whether the table is on its side")
    add("--header", action=argparse.BooleanOptionalAction, help="whether the first row names the columns")


def _add_picture_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the picture").add_argument
    panels = [*(name.value for name in PanelName), "all"]
    add("--panel", action="append", choices=panels, metavar="NAME", help=f"{', '.join(panels)}; repeatable")
    add(
        "--compare",
        metavar="SETTING[=A,B,C]",
        help=f"show one setting at 2 to 4 values, such as alpha=0.01,0.1,1: {', '.join(Compared)}",
    )
    _add_look_options(add)


def _add_look_options(add: Callable[..., object]) -> None:
    add("--size", type=width_and_height, metavar="WxH", help="in pixels, such as 1920x1080")
    add("--theme", choices=["light", "dark"])
    add("--lang", choices=["en", "zh"])


def _add_sheet_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the sheets")
    add, add_count = group.add_argument, group.add_mutually_exclusive_group().add_argument
    add("-o", "--output", type=Path, required=True, metavar="FOLDER", help="folder to write them in")
    add("--week", action="append", default=[], type=int, choices=[1, 2, 3], help="set that week's exercises")
    add("--exercise", action="append", default=[], metavar="NAME", help=f"{_exercise_names()}; repeatable")
    add_count("--variants", type=whole_number, metavar="N", help="how many, each with its own numbers")
    add_count("--roster", type=Path, metavar="FILE", help="a list of names, for a named sheet each")
    add(
        "--seed",
        dest="sheets_seed",
        metavar="S",
        help="from a key, to make its sheets again (default: fresh)",
    )
    add("--lang", choices=["en", "zh"])


def _with_negatives_joined(words: Sequence[str]) -> list[str]:
    """Write "--theta -1,2" as "--theta=-1,2", or argparse would take the -1,2 for an option."""
    joined: list[str] = []
    for word in words:
        follows_an_option = bool(joined and re.fullmatch(r"--[a-z-]+", joined[-1]))
        is_negative_number = re.match(r"-(\.?\d|inf)", word)
        if follows_an_option and is_negative_number:
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined
