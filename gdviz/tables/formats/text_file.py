"""This module reads a text file or a paste into a grid: as ARFF, as lists in code, or as delimited lines."""

import csv
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables.encodings import decoded_lines, encoding_of
from gdviz.tables.formats import delimiters, plain_numbers
from gdviz.tables.formats.arff import arff_grid, is_arff
from gdviz.tables.formats.console import without_console
from gdviz.tables.formats.literals import LONGEST_CODE, literal_grid
from gdviz.tables.formats.statements import holds_literals
from gdviz.tables.grid import Cells, Grid, ReadOptions, Row, check_size, has_a_digit

_SAMPLE_LINES = 500  # The kind of text and its delimiter are told from so many lines.


def text_grid(content: bytes, options: ReadOptions) -> Grid:
    height = content.count(b"\n") or content.count(b"\r")  # Old Macs end a line with \r alone.
    check_size(height)
    encoding = options.encoding or encoding_of(content)
    skipped = options.skip_rows
    sample = list(islice(decoded_lines(content, encoding, skipped), _SAMPLE_LINES))
    lines: Iterable[str] = decoded_lines(content, encoding, skipped)
    is_from_a_console = without_console(sample) != sample and len(content) <= LONGEST_CODE
    if is_from_a_console:
        lines = without_console(list(lines))
        sample = lines[:_SAMPLE_LINES]
    if is_arff(sample):
        return arff_grid(decoded_lines(content, encoding), height)
    if options.delimiter is None and holds_literals(sample):
        return literal_grid("".join(lines))

    grid = _delimited_grid(lines, sample, height, options)
    if is_from_a_console:  # The fast reader takes the file's own bytes, which still have the prompts.
        return grid
    assert grid.delimiter is not None
    return replace(grid, numbers_from=partial(plain_numbers.read, content, encoding, grid.delimiter, height))


def _delimited_grid(lines: Iterable[str], sample: list[str], height: int, options: ReadOptions) -> Grid:
    if options.delimiter:
        delimiter, doubt = options.delimiter, None
    else:
        delimiter, doubt = delimiters.detect(sample)
    first_number = options.skip_rows + 1

    def line(number: int) -> str:
        index = number - first_number
        return sample[index] if 0 <= index < len(sample) else ""

    rows = _cut_into_rows(lines, delimiter, options.skip_rows)
    return Grid(rows, height, delimiter, doubts=(doubt,) if doubt else (), line=line)


def _cut_into_rows(lines: Iterable[str], delimiter: str, skipped: int) -> Iterator[Row]:
    """Yield each row with the number of the line that it begins on. A cell in quotes may span lines."""
    reader = csv.reader(delimiters.tidied(lines, delimiter), **delimiters.csv_dialect(delimiter))
    first_line = skipped + 1
    try:
        for cells in reader:
            last_line = skipped + reader.line_num
            if last_line > first_line and _has_swallowed_rows(cells, delimiter):
                raise InputError(tr("Row {row} opens a quotation mark that is never closed.", row=first_line))
            yield Row(first_line, cells)
            first_line = last_line + 1
    except csv.Error as error:
        raise InputError(tr("Row {row} cannot be read: {reason}.", row=first_line, reason=error)) from None


def _has_swallowed_rows(cells: Cells, delimiter: str) -> bool:
    """Tell whether a cell of several lines is no text, but rows that a stray quotation mark swallowed."""
    if not any(cell.count("\n") > 1 and delimiter in cell for cell in cells):
        return False
    for cell in cells:
        later_lines = cell.splitlines()[1:]
        if later_lines and all(delimiter in line and has_a_digit(line) for line in later_lines if line):
            return True
    return False
