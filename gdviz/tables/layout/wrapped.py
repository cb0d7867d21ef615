"""This module joins the lines of a printed table in which each example is wrapped over several lines."""

from collections.abc import Iterator
from itertools import cycle

from gdviz.tables.cells.numerals import has_text
from gdviz.tables.grid import Row

_MOST_LINES_TO_AN_EXAMPLE = 4


def wrapped_line_lengths(rows: list[Row]) -> list[int]:
    """Return how many cells each line of a wrapped example has, such as [11, 3], or [] if none is wrapped."""
    lengths = [len(row.cells) for row in rows if not has_text(row.cells)]
    for lines in range(2, _MOST_LINES_TO_AN_EXAMPLE + 1):
        has_two_examples = len(lengths) >= 2 * lines
        if not has_two_examples:
            break
        pattern = lengths[:lines]
        repeats = all(length == expected for length, expected in zip(lengths, cycle(pattern)))
        ends_in_a_short_line = pattern[-1] < pattern[0]
        if repeats and ends_in_a_short_line:
            return pattern
    return []


def unwrapped(rows: Iterator[Row], line_lengths: list[int]) -> Iterator[Row]:
    """Join each example's lines into one row. Lines that break the pattern stay apart, and get reported."""
    example: list[Row] = []
    for row in rows:
        expected_length = line_lengths[len(example)]
        example.append(row)
        if len(row.cells) != expected_length or has_text(row.cells):
            yield from example
            example = []
        elif len(example) == len(line_lengths):
            yield Row(example[0].number, [cell for line in example for cell in line.cells])
            example = []
    yield from example
