"""This module cuts printed text into lines, and each line into its numbers and the text between them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gdviz.checking.reading.cleaning import cleaned
from gdviz.errors import InputError
from gdviz.i18n import tr

MOST_LINES = 100_000
MOST_CHARACTERS = 20_000_000
# A list that is called θ and has up to this many numbers too many is more likely the θ of other data.
_SPARE_THETAS = 8
_NUMBER = re.compile(
    r"((?<![a-z0-9_.θβ])[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|(?:nan|inf(?:inity)?)(?![a-z])))"
)
_BRACKET_OR_SEPARATOR = re.compile(r"[\[(\])]|[,\s]+")
_NAME_OF_THETA = re.compile(r"theta|θ|\bw\b")


class PrintedLine(NamedTuple):
    """A PrintedLine is one line of a printout, cut at its numbers."""

    text: str
    numbers: list[str]
    prefixes: tuple[str, ...]  # Each is the text between a number and the number before it.


def printed_lines(text: str, size: int) -> list[PrintedLine]:
    """Return the lines of a printout, for a model with `size` parameters.

    An array that runs over several lines counts as one line. A whole history in one list counts as many.
    """
    if len(text) > MOST_CHARACTERS or text.count("\n") > MOST_LINES:
        raise _too_long()
    texts = _with_arrays_joined(cleaned(text).splitlines())
    lines = [_cut_at_numbers(each) for each in texts if each.strip()]
    longest = _line_with_most_of_the_numbers(lines)
    if longest and (history := _history_in_list(longest.text, size)):
        lines = [_cut_at_numbers(each) for each in history]
    if len(lines) > MOST_LINES:
        raise _too_long()
    return lines


def _too_long() -> InputError:
    return InputError(tr("A history may have 100,000 lines, and 20 MB. Print every hundredth step."))


def _cut_at_numbers(text: str) -> PrintedLine:
    parts = _NUMBER.split(text)  # Text and numbers alternate, and the last part is text after all numbers.
    prefixes, numbers = parts[:-1:2], parts[1::2]
    return PrintedLine(text, numbers, tuple(prefix.strip() for prefix in prefixes))


def _with_arrays_joined(lines: list[str]) -> Iterator[str]:
    """Yield the lines, with those between a square bracket and its partner joined into one."""
    waiting: list[str] = []
    open_brackets = 0
    for line in lines:
        waiting.append(line)
        open_brackets += line.count("[") - line.count("]")
        if open_brackets <= 0:
            yield " ".join(waiting)
            waiting, open_brackets = [], 0
    yield from waiting  # A bracket that never closes joins nothing.


def _line_with_most_of_the_numbers(lines: list[PrintedLine]) -> PrintedLine | None:
    """Return the line that has more than half of all the numbers, if there is one."""
    half = sum(len(line.numbers) for line in lines) / 2
    return next((line for line in lines if len(line.numbers) > half), None)


def _history_in_list(text: str, size: int) -> list[str]:
    """Return a line for each item of a list that is a whole history, with the list's name before each.

    Any other text gives no lines, and that includes a list that is just one θ.
    """
    name, _, after_bracket = text.partition("[")
    items = _items_of_list(after_bracket)
    if "..." in items:
        raise InputError(tr("NumPy has left the middle of the history out. Print it line by line."))
    if len(items) < 2 or _NUMBER.search(name):
        return []
    holds_vectors = all(len(_NUMBER.findall(item)) > 1 for item in items)
    longest_theta = size + _SPARE_THETAS if _NAME_OF_THETA.search(name) else size
    if holds_vectors or len(items) > longest_theta:
        return [f"{name} {item}" for item in items]
    return []


def _items_of_list(after_bracket: str) -> list[str]:
    """Return the items of a list, given the text after its opening bracket. An inner list is one item."""
    items = []
    depth, start = 0, 0
    for mark in _BRACKET_OR_SEPARATOR.finditer(after_bracket):
        if mark[0] in ("[", "("):
            depth += 1
        elif mark[0] in ("]", ")"):
            depth -= 1
            if depth < 0:  # This bracket closes the list itself.
                items.append(after_bracket[start : mark.start()])
                break
        elif depth == 0:
            items.append(after_bracket[start : mark.start()])
            start = mark.end()
    return [item for item in items if item]
