"""What a console adds to the values that it prints: prompts, margins, and R's and Octave's own labels."""

import re

from gdviz.errors import InputError
from gdviz.i18n import tr

_MARGIN = re.compile(r"(#>|##) ")  # before each line of R's output in books and on forums
_PROMPT = re.compile(r">{1,3}\s*|(>>|octave:\d+>) ?\w*\s*")  # with nothing after it, or Octave's with a name
_OCTAVE_NAME = re.compile(r"(\w+) =\s*")
_R_PLACE = re.compile(r"^\s*\[\d+,?\](?=\s)")
_R_COLUMNS = re.compile(r"(\s*\[,\d+\])+\s*")
_NUMBERS = re.compile(r"(\s*(-?[\d.]+(e[-+]?\d+)?|NaN|NA)(?=\s|$))+\s*")
_COMMON_FACTOR = re.compile(r"\s*1(\.0*)?e[-+]\d+\s+\*\s*")
_SOME_COLUMNS = re.compile(r"\s*Columns \d+ (through|and) \d+:?\s*")


def without_console(lines: list[str]) -> list[str]:
    """Line for line, as a plain table or as lists in code. Other text is returned as it is."""
    if all(_MARGIN.match(line) for line in lines if line.strip()):
        lines = [line[3:] or "\n" for line in lines]
    for line in lines:
        _refuse_if_not_as_stored(line)
    lines = ["\n" if _PROMPT.fullmatch(line) else line for line in lines]
    return _from_octave(_from_r(lines))


def _refuse_if_not_as_stored(line: str) -> None:
    advice = tr("Save it with writematrix or csvwrite, and open that file.")
    if _COMMON_FACTOR.fullmatch(line):
        problem = tr("This print has a common factor, “{factor}”, which costs digits.", factor=line.strip())
        raise InputError(f"{problem} {advice}")
    if _SOME_COLUMNS.fullmatch(line):
        raise InputError(f"{tr('This print is broken into groups of columns.')} {advice}")


def _from_r(lines: list[str]) -> list[str]:
    """A matrix loses its [1,] and [,1]. A vector becomes a list, named by the prompt above it."""
    result: list[str] = []
    for line in lines:
        place, values = _R_PLACE.match(line), _R_PLACE.sub("", line).strip()
        if not place or not _NUMBERS.fullmatch(values):
            result.append("\n" if _R_COLUMNS.fullmatch(line) else line)
        elif "," in place[0]:
            result.append(values + "\n")
        elif place[0].strip() != "[1]" and result and result[-1].endswith("]\n"):
            result[-1:] = [result[-1].removesuffix("]\n") + "\n", f"{values}]\n"]
        else:
            if result and (prompt := re.fullmatch(r"> *(?:\w+\$)?([\w.]+)\s*", result[-1])):
                result[-1] = f"{prompt[1]} =\n"
            result.append(f"[{values}]\n")
    return result


def _from_octave(lines: list[str]) -> list[str]:
    """The rows of numbers below "x =" become the matrix x."""
    result, opened, last = list(lines), False, None
    for index, line in enumerate([*lines, "end"]):
        if opened and _NUMBERS.fullmatch(line):
            result[index], last = f"{'[' if last is None else ''}{line.strip()};\n", index
        elif line.strip():
            if last is not None:
                result[last] = result[last].replace(";", "]")
            opened, last = bool(_OCTAVE_NAME.fullmatch(line)), None
    return result
