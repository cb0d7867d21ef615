"""This module reads Weka's ARFF format, which has a line for each column's name and then rows with commas."""

import csv
import re
from collections.abc import Iterable, Iterator

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables.grid import Cells, Grid, Row

# This matches @attribute size and @attribute 'floor area'. One of its three groups holds the name.
_ATTRIBUTE = re.compile(r"""@attribute\s+(?:'([^']*)'|"([^"]*)"|(\S+))""", re.IGNORECASE)

NumberedLines = Iterator[tuple[int, str]]


def is_arff(first_lines: list[str]) -> bool:
    return any(line.lower().startswith("@relation") for line in first_lines)


def arff_grid(lines: Iterable[str], height: int) -> Grid:
    return Grid(_rows(enumerate(lines, 1)), height, delimiter=",", has_header=True, is_upright=True)


def _rows(lines: NumberedLines) -> Iterator[Row]:
    yield _read_header(lines)
    for number, line in lines:
        if line.lstrip().startswith("{"):
            raise InputError(tr("It is a sparse ARFF file. Open it in Weka, and save it as CSV."))
        is_comment = line.startswith("%")
        if not is_comment:
            yield Row(number, _cells_of(line))


def _read_header(lines: NumberedLines) -> Row:
    """Use up the lines as far as @data, and return the columns' names as a row in that line's place."""
    header = Row(0, [])
    for number, line in lines:
        header.number = number
        if attribute := _ATTRIBUTE.match(line.strip()):
            header.cells.append("".join(attribute.groups(default="")))
        elif line.strip().lower() == "@data":
            break
    return header


def _cells_of(line: str) -> Cells:
    has_only_single_quotes = "'" in line and '"' not in line
    quote = "'" if has_only_single_quotes else '"'
    reader = csv.reader([line.replace("\t", ",")], quotechar=quote, skipinitialspace=True)
    return next(reader, [])
