"""This module removes what a console prints around values: prompts, margins, and R's and Octave's labels."""

import re

from gdviz.errors import InputError
from gdviz.i18n import tr

_BLANK_LINE = "\n"

# This matches the "#> " before each line of R's output in books and on forums.
_MARGIN = re.compile(r"(#>|##) ")
# This matches a prompt with nothing after it, such as >>>, and Octave's prompt with a name, such as >> X.
_PROMPT = re.compile(r">{1,3}\s*|(>>|octave:\d+>) ?\w*\s*")
_NUMBERS = re.compile(r"(\s*(-?[\d.]+(e[-+]?\d+)?|NaN|NA)(?=\s|$))+\s*")  # This matches 1.5  -2e3  NA.

# This matches "> price" and "> houses$price".
_R_PROMPT_WITH_NAME = re.compile(r"> *(?:\w+\$)?(?P<name>[\w.]+)\s*")
_R_ROW_LABEL = re.compile(r"\s*\[\d+,?\](?=\s)")  # This matches a vector's [12] and a matrix's [3,].
_R_COLUMN_LABELS = re.compile(r"(\s*\[,\d+\])+\s*")  # This matches [,1] [,2].

_OCTAVE_NAME = re.compile(r"\w+ =\s*")  # This matches "X =".
_OCTAVE_COMMON_FACTOR = re.compile(r"\s*1(\.0*)?e[-+]\d+\s+\*\s*")  # This matches "1.0e+05 *".
# This matches "Columns 1 through 8:".
_OCTAVE_SOME_COLUMNS = re.compile(r"\s*Columns \d+ (through|and) \d+:?\s*")


def without_console(lines: list[str]) -> list[str]:
    """Rewrite a console's print as a plain table or as lists in code, and return other text as it is.

    Each line stays in its place, so that messages give the right row numbers.
    """
    if all(_MARGIN.match(line) for line in lines if line.strip()):
        lines = [line[len("#> ") :] or _BLANK_LINE for line in lines]
    for line in lines:
        _refuse_if_not_as_stored(line)
    lines = [_BLANK_LINE if _PROMPT.fullmatch(line) else line for line in lines]
    return _from_octave(_from_r(lines))


def _refuse_if_not_as_stored(line: str) -> None:
    """Refuse a print in which Octave has rescaled the numbers, or has cut the rows into pieces."""
    if _OCTAVE_COMMON_FACTOR.fullmatch(line):
        problem = tr("This print has a common factor, “{factor}”, which costs digits.", factor=line.strip())
    elif _OCTAVE_SOME_COLUMNS.fullmatch(line):
        problem = tr("This print is broken into groups of columns.")
    else:
        return
    advice = tr("Save it with writematrix or csvwrite, and open that file.")
    raise InputError(f"{problem} {advice}")


def _from_r(lines: list[str]) -> list[str]:
    """Strip R's matrices of their [1,] and [,1], and make each vector a list named by the prompt above it."""
    result: list[str] = []
    for line in lines:
        label = _R_ROW_LABEL.match(line)
        values = line[label.end() :].strip() if label else ""
        previous = result[-1] if result else ""
        if label is None or not _NUMBERS.fullmatch(values):
            result.append(_BLANK_LINE if _R_COLUMN_LABELS.fullmatch(line) else line)
        elif "," in label[0]:  # It is a row of a matrix.
            result.append(f"{values}\n")
        elif label[0].strip() != "[1]" and previous.endswith("]\n"):  # The vector above goes on.
            result[-1] = previous.removesuffix("]\n") + "\n"
            result.append(f"{values}]\n")
        else:  # A vector begins.
            if prompt := _R_PROMPT_WITH_NAME.fullmatch(previous):
                result[-1] = f"{prompt['name']} =\n"
            result.append(f"[{values}]\n")
    return result


def _from_octave(lines: list[str]) -> list[str]:
    """Write the rows of numbers below each "X =" as a matrix in code, such as [1 2; 3 4]."""
    result = list(lines)
    for matrix in _octave_matrices(lines):
        for index in matrix:
            opening = "[" if index == matrix[0] else ""
            closing = "]" if index == matrix[-1] else ";"
            result[index] = f"{opening}{lines[index].strip()}{closing}\n"
    return result


def _octave_matrices(lines: list[str]) -> list[list[int]]:
    """For each line such as "X =", list the indices of the lines of numbers that follow it."""
    matrices: list[list[int]] = []
    is_below_a_name = False
    for index, line in enumerate(lines):
        if is_below_a_name and _NUMBERS.fullmatch(line):
            matrices[-1].append(index)
        elif _OCTAVE_NAME.fullmatch(line):
            matrices.append([])
            is_below_a_name = True
        elif line.strip():
            is_below_a_name = False
    return matrices
