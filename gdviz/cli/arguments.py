"""The command line's options."""

import argparse
import math
import re
from collections.abc import Sequence
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import Any, NoReturn

from gdviz.core.costs.landscapes import LANDSCAPES
from gdviz.core.methods.settings import MAX_STEP
from gdviz.edits.options import OPTIONS, Option
from gdviz.scene.samples import SAMPLES
from gdviz.scene.view import PanelName

COMMANDS = {
    "run": "Print the result of a run, or its steps as CSV. Needs no display.",
    "check": "Say whether a printed history is gradient descent, and name its slip. Needs no display.",
    "export": "Write a figure, an animation or a web page: .png .svg .pdf .gif .mp4 .html. Needs no display.",
    "homework": "Write question sheets, their solutions and a key. Needs no display.",
    "lessons": "List the built-in lessons.",
}
BUILT_IN = ", ".join([*SAMPLES, *LANDSCAPES])
SOURCE_HELP = f"a table, a .gdviz file, lesson:NAME, function:EXPRESSION, or one of: {BUILT_IN}"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"gdviz: {message} (see {self.prog} --help)\n")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version  # slow to import, and seldom needed

        print(f"gdviz {version('gdviz')}")
        parser.exit()


def parse_arguments(argv: Sequence[str]) -> tuple[str, argparse.Namespace]:
    command, rest = (argv[0], argv[1:]) if argv and argv[0] in COMMANDS else ("window", argv)
    return command, _parser(command).parse_args(_with_negatives_joined(rest))


def _parser(command: str) -> argparse.ArgumentParser:
    if command == "window":
        others = "\n".join(f"  gdviz {name:<8} {purpose}" for name, purpose in COMMANDS.items())
        parser = _Parser(
            prog="gdviz",
            description=f"Watch gradient descent fit a line. Other commands:\n\n{others}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    else:
        parser = _Parser(prog=f"gdviz {command}", description=COMMANDS[command], allow_abbrev=False)
    if command == "lessons":
        parser.add_argument("--json", action="store_true", help="print a JSON list")
        return parser
    parser.add_argument(
        "source", metavar="SOURCE", nargs="?" if command == "window" else None, help=SOURCE_HELP
    )
    history = "what a program printed step by step: a file, or - for standard input"
    if command == "check":
        parser.add_argument("history", metavar="HISTORY", help=history)
    elif command in ("run", "homework"):
        parser.set_defaults(history=None)
    else:
        parser.add_argument("--history", metavar="HISTORY", help=f"check {history}")
    parser.add_argument("--page", type=_whole, metavar="N", help="page of a lesson or .gdviz file, from 1")
    _add_run_options(parser, with_seed=command != "homework")
    _add_table_options(parser)
    if command == "run":
        output = parser.add_mutually_exclusive_group()
        output.add_argument("--json", action="store_true", help="print one JSON object")
        output.add_argument("--csv", action="store_true", help="print the steps as CSV")
    elif command == "check":
        parser.add_argument("--json", action="store_true", help="print one JSON object")
    elif command == "homework":
        _add_homework_options(parser)
    else:
        _add_picture_options(parser)
    if command == "export":
        parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT", help="file to write")
    return parser


def _add_run_options(parser: argparse.ArgumentParser, with_seed: bool) -> None:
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
    length = group.add_mutually_exclusive_group().add_argument
    length("--steps", type=_whole, metavar="N", help="the step to report or show (run: until converged)")
    length("--epochs", type=_whole, metavar="N", help="run for N passes over the data")
    add("--w", type=_numbers, metavar="W1,W2", help="the start's weights, in place of --theta")
    add("--b", type=_numbers, metavar="B", help="the start's intercept")
    add(
        "--predict",
        action="append",
        default=[],
        type=_cells,
        metavar="X1,X2",
        help="features to predict for, as the table has them; repeatable",
    )
    for option in OPTIONS:
        if with_seed or option.flag != "--seed":
            add(option.flag, dest=option.field_name, help=option.help, **_how_to_read(option))


def _how_to_read(option: Option) -> dict[str, Any]:
    """An option that is not given is None."""
    if option.kind is bool:
        return {"action": "store_const", "const": not option.default}
    if option.choices:
        return {"choices": option.choices}
    return {"type": {float: float, int: _whole, tuple: _numbers}[option.kind], "metavar": option.metavar}


def _add_table_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("reading a table (default: detected)").add_argument
    add("--skip-rows", type=_whole, default=0, metavar="N", help="ignore the first N rows")
    add("--sheet", help="sheet of a workbook, by name or number")
    add("--table", type=_whole, metavar="N", help="which of several tables in one file, from 1")
    add("--encoding", help="such as utf-8, gbk, big5 or cp1252")
    add("--delimiter", type=_delimiter, help="one character, or: comma, semicolon, tab, space")
    add("--decimal", type=_decimal, help="the decimal mark: . or ,")
    add("--dates", choices=["dmy", "mdy"], help="whether 1/2/2024 has its day or its month first")
    add("--transpose", action=argparse.BooleanOptionalAction, help="whether the table is on its side")
    add("--header", action=argparse.BooleanOptionalAction, help="whether the first row names the columns")


def _add_picture_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the picture").add_argument
    panels = [*(name.value for name in PanelName), "all"]
    add("--panel", action="append", choices=panels, metavar="NAME", help=f"{', '.join(panels)}; repeatable")
    add("--size", type=_size, metavar="WxH", help="in pixels, such as 1920x1080")
    add("--theme", choices=["light", "dark"])
    add("--lang", choices=["en", "zh"])


def _add_homework_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the sheets").add_argument
    add("-o", "--output", type=Path, required=True, metavar="FOLDER", help="folder to write them in")
    add("--variants", type=_whole, default=1, metavar="N", help="how many, each with its own numbers")
    add(
        "--seed",
        dest="sheets_seed",
        metavar="S",
        help="from a key, to make its sheets again (default: fresh)",
    )
    add("--lang", choices=["en", "zh"])


def _with_negatives_joined(argv: Sequence[str]) -> list[str]:
    """argparse would take the -1,2 of --theta -1,2 for an option."""
    joined: list[str] = []
    for word in argv:
        if joined and re.fullmatch(r"--[a-z-]+", joined[-1]) and re.match(r"-(\.?\d|inf)", word):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def _whole(text: str) -> int:
    try:
        value = Decimal(text)
        if 0 <= value <= MAX_STEP and value == int(value):
            return int(value)
    except InvalidOperation:
        pass
    raise argparse.ArgumentTypeError(f"“{text}” is not a whole number from 0 to 10^15")


def _numbers(text: str) -> tuple[float, ...]:
    try:
        values = tuple(float(part) for part in text.replace("−", "-").split(","))
        if all(map(math.isfinite, values)):
            return values
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"“{text}” is not a list of numbers such as -1,2")


def _cells(text: str) -> list[str]:
    return [cell.strip() for cell in text.split(",")]


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+)[x×](\d+)", text.lower())
    if not match or not all(100 <= int(side) <= 16_000 for side in match.groups()):
        raise argparse.ArgumentTypeError(
            f"“{text}” is not a size such as 1920x1080, from 100 to 16000 a side"
        )
    return int(match[1]), int(match[2])


def _delimiter(text: str) -> str:
    mark = {"comma": ",", "semicolon": ";", "tab": "\t", "\\t": "\t", "space": " "}.get(text, text)
    if len(mark) != 1 or mark in '"\r\n':
        raise argparse.ArgumentTypeError(f"“{text}” is not one character, comma, semicolon, tab or space")
    return mark


def _decimal(text: str) -> str:
    mark = {"dot": ".", "point": ".", "comma": ","}.get(text, text)
    if mark not in (".", ","):
        raise argparse.ArgumentTypeError(f"“{text}” is neither . nor ,")
    return mark
