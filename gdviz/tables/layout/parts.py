"""This module takes one table's rows apart, into its headings and a body without comments or totals."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables.cells.numerals import is_value
from gdviz.tables.doubts import Doubt
from gdviz.tables.formats.delimiters import BLANK_DELIMITERS
from gdviz.tables.grid import (
    MOST_COLUMNS,
    Cells,
    Grid,
    ReadOptions,
    Row,
    check_size,
    filled,
    no_numbers_error,
    padded,
)
from gdviz.tables.layout import sideways, wrapped
from gdviz.tables.layout.footer import without_footer
from gdviz.tables.layout.header import Header, find_header
from gdviz.tables.layout.headings import ColumnHeading, headings_of
from gdviz.tables.layout.listed_names import listed_names
from gdviz.tables.layout.survey import Survey

SAMPLE_ROWS = 500  # A table's layout is told from so many of its first rows.

# This is found in 1:5 and in 1 -5, but not in 1.5.
_TWO_NUMBERS = re.compile(r"\d\s*[^\w\s.]\s*-?\d|\d\s+-?\d")


@dataclass(frozen=True)
class TableParts:
    """TableParts hold a table's headings, and give the rows of its body one at a time."""

    headings: list[ColumnHeading]
    has_header: bool
    body: Iterator[Row]  # Each row has a cell for every heading.
    # These are the body's first rows. There are none if they were rearranged, and so are unlike the file's.
    first_rows: list[Row]
    notes: list[str]  # More are added while the body is being read.
    doubts: list[Doubt]


@dataclass(frozen=True)
class _ArrangedRows:
    """_ArrangedRows are a table's rows once they have one example to a row."""

    sample: list[Row]
    rest: Iterator[Row]
    was_turned: bool = False  # The table lay on its side.
    was_unwrapped: bool = False
    note: str | None = None
    doubt: Doubt | None = None


def find_parts(sample: list[Row], rest: Iterator[Row], grid: Grid, options: ReadOptions) -> TableParts:
    """Take a table apart. The sample is its first SAMPLE_ROWS rows, or all of them if there are fewer."""
    arranged = _one_example_to_a_row(sample, rest, grid, options)
    sample = arranged.sample
    height = 0 if arranged.was_turned else grid.height  # The grid's height is a turned table's width.
    check_size(height, width=min(len(row.cells) for row in sample[-3:]))
    _refuse_if_not_cut(sample, grid, options)

    survey = Survey([row.cells for row in sample])
    has_header = grid.has_header if options.header is None else options.header
    listed = None if arranged.was_turned else listed_names(sample, survey.width, grid)
    if listed:
        header = Header([], listed.body_start, listed.doubt if has_header is None else None)
    else:
        header = find_header(survey, has_header)
    first_rows = [row for row in sample[header.body_start :] if not survey.is_comment(row.cells)]
    if not first_rows:
        raise no_numbers_error()
    header_rows = [sample[index] for index in header.rows]
    if listed and has_header is not False:
        headings = [ColumnHeading(name) for name in listed.names]
    else:
        headings = headings_of(header_rows, first_rows, survey, grid)

    notes = [arranged.note] if arranged.note else []
    body = chain(first_rows, _without_comments(arranged.rest, survey))
    even_body = _evened(without_footer(body, first_rows, notes), header_rows, len(headings), grid, notes)
    was_rearranged = arranged.was_turned or arranged.was_unwrapped
    return TableParts(
        headings=headings,
        has_header=len(header_rows) > 0 or any(heading.name for heading in headings),
        body=even_body,
        first_rows=[] if was_rearranged else first_rows,
        notes=notes,
        doubts=[doubt for doubt in (arranged.doubt, header.doubt) if doubt],
    )


def _one_example_to_a_row(
    sample: list[Row], rest: Iterator[Row], grid: Grid, options: ReadOptions
) -> _ArrangedRows:
    """Join the lines of examples that are wrapped, and turn a table upright if it lies on its side."""
    is_short = len(sample) < SAMPLE_ROWS
    labelled = sideways.with_whole_labels(sample, grid.delimiter) if is_short else sample
    line_lengths = wrapped.wrapped_line_lengths(sample) if grid.delimiter in BLANK_DELIMITERS else []
    is_on_its_side, note, doubt = bool(options.transpose), None, None
    if line_lengths:
        rest = wrapped.unwrapped(chain(sample, rest), line_lengths)
        sample = list(islice(rest, SAMPLE_ROWS))
        note = tr("Each example is wrapped over {lines} lines, which were joined.", lines=len(line_lengths))
    elif options.transpose is None and is_short and not grid.is_upright:
        is_on_its_side, doubt = sideways.lies_on_its_side(labelled)
        if is_on_its_side and doubt is None:
            note = tr("The table was on its side, so each row was read as a column.")
    if is_on_its_side:
        # These rows become columns, so there is no use in reading further than just past the limit.
        rest = iter(sideways.turned_upright([*labelled, *islice(rest, MOST_COLUMNS + 1)]))
        sample = list(islice(rest, SAMPLE_ROWS))
    return _ArrangedRows(
        sample, rest, was_turned=is_on_its_side, was_unwrapped=bool(line_lengths), note=note, doubt=doubt
    )


def _refuse_if_not_cut(sample: list[Row], grid: Grid, options: ReadOptions) -> None:
    """Refuse lines that have several numbers in their only cell, since they were cut at the wrong mark."""
    if not grid.delimiter or any(len(row.cells) != 1 for row in sample):
        return
    (cell,) = sample[len(sample) // 2].cells
    is_one_value = is_value(cell) and not options.delimiter  # 1 500 and 2024-01-31 are single values.
    if _TWO_NUMBERS.search(cell) and not is_one_value:
        raise InputError(tr("“{line}” was not cut into cells. Name its --delimiter.", line=cell[:40]))


def _without_comments(rows: Iterator[Row], survey: Survey) -> Iterator[Row]:
    for row in rows:
        may_be_a_comment = "#" in row.cells[0]  # This quick test spares most rows the slower one.
        if not (may_be_a_comment and survey.is_comment(row.cells)):
            yield row


def _evened(
    rows: Iterator[Row], header: list[Row], width: int, grid: Grid, notes: list[str]
) -> Iterator[Row]:
    """Yield each row with just so many cells. Leave out a header that joined files repeat, with a note."""
    header_lines: list[Cells] = [row.cells for row in header if not all(map(is_value, row.cells))]
    has_met_the_header = False
    for row in rows:
        if row.cells in header_lines:
            if not has_met_the_header:
                notes.append(
                    tr("Row {row} repeats the header. The rows below it were read too.", row=row.number)
                )
            has_met_the_header = True
        elif len(row.cells) == width:
            yield row
        else:
            yield _with_width(row, width, grid.delimiter)


def _with_width(row: Row, width: int, delimiter: str | None) -> Row:
    """Add or drop empty cells at the end of a row, and refuse the row if that would lose or shift a value."""
    is_too_long = len(filled(row.cells[width:])) > 0
    # Among spaces there is no telling which cell a short row lacks.
    is_too_short = len(row.cells) < width and delimiter in BLANK_DELIMITERS
    if is_too_long or is_too_short:
        raise InputError(
            tr(
                "Row {row} has {cells} cells where the table has {width}: {text}",
                row=row.number,
                cells=len(row.cells),
                width=width,
                text=(delimiter or ", ").join(row.cells)[:60],
            )
        )
    return Row(row.number, padded(row.cells[:width], width))
