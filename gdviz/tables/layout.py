"""Where one table's parts are among its rows: its header and its body, without comments or totals."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables import shapes
from gdviz.tables.delimiters import GAPS
from gdviz.tables.doubts import Doubt
from gdviz.tables.footer import without_footer
from gdviz.tables.grid import Cells, Grid, ReadOptions, Row, check_size
from gdviz.tables.header import Header, Survey
from gdviz.tables.listed_names import listed_names
from gdviz.tables.names import Heading, headings
from gdviz.tables.numerals import is_value

SAMPLE_ROWS = 500


@dataclass
class Layout:
    headings: list[Heading]
    has_header: bool
    body: Iterator[Row]  # each with a cell for every heading
    opening: list[Row]  # the body's first rows, if they are as the file has them
    notes: list[str]  # complete once the body has been read
    doubts: list[Doubt]


def find_layout(sample: list[Row], rest: Iterator[Row], grid: Grid, options: ReadOptions) -> Layout:
    """The sample is the table's first rows, or all of them."""
    notes: list[str] = []
    sideways, doubt = options.transpose, None
    labelled = shapes.with_whole_labels(sample, grid.delimiter) if len(sample) < SAMPLE_ROWS else sample
    if pattern := shapes.wrapping(sample) if grid.delimiter in (" ", GAPS) else []:
        rest = shapes.unwrapped(chain(sample, rest), pattern)
        sample = list(islice(rest, SAMPLE_ROWS))
        notes.append(tr("Each example is wrapped over {lines} lines, which were joined.", lines=len(pattern)))
    elif sideways is None and not grid.upright and len(sample) < SAMPLE_ROWS:
        sideways, doubt = shapes.lies_on_its_side(labelled)
    if sideways:
        rest = iter(shapes.transposed([*labelled, *islice(rest, 1_001)]))
        sample = list(islice(rest, SAMPLE_ROWS))
        if options.transpose is None and doubt is None:
            notes.append(tr("The table was on its side, so each row was read as a column."))
    check_size(0 if sideways else grid.height, min(len(cells) for _, cells in sample[-3:]))
    _check_cut(sample, grid, options)
    survey = Survey([cells for _, cells in sample])
    has_header = grid.header if options.header is None else options.header
    listed = None if sideways else listed_names(sample, survey.width, grid)
    if listed:
        header = Header([], listed.body, listed.doubt if has_header is None else None)
    else:
        header = survey.find_header(has_header)
    opening = [row for row in sample[header.body :] if not survey.is_comment(row[1])]
    if not opening:
        raise InputError(tr("It has no rows of numbers."))
    header_rows = [sample[index] for index in header.rows]
    found = headings(header_rows, opening, survey.width, grid, survey.value_columns)
    if listed and has_header is not False:
        found = [Heading(name) for name in listed.names]
    later = (row for row in rest if not ("#" in row[1][0] and survey.is_comment(row[1])))
    rows = without_footer(chain(opening, later), opening, notes)
    body = _evened(rows, [cells for _, cells in header_rows], len(found), grid.delimiter, notes)
    doubts = [each for each in (doubt, header.doubt) if each]
    is_headed = bool(header.rows) or any(heading.name for heading in found)
    return Layout(found, is_headed, body, [] if sideways or pattern else opening, notes, doubts)


def _check_cut(sample: list[Row], grid: Grid, options: ReadOptions) -> None:
    """Lines with several numbers in a single cell were cut at the wrong mark."""
    cells = sample[len(sample) // 2][1]
    uncut = all(len(each) == 1 for _, each in sample) and (options.delimiter or not is_value(cells[0]))
    if grid.delimiter and uncut and re.search(r"\d\s*[^\w\s.]\s*-?\d|\d\s+-?\d", cells[0]):
        raise InputError(tr("“{line}” was not cut into cells. Name its --delimiter.", line=cells[0][:40]))


def _evened(
    rows: Iterator[Row], header: list[Cells], width: int, delimiter: str | None, notes: list[str]
) -> Iterator[Row]:
    joined = False
    for number, cells in rows:
        if cells in header and not all(map(is_value, cells)):
            if not joined:
                notes.append(tr("Row {row} repeats the header. The rows below it were read too.", row=number))
            joined = True
            continue
        if len(cells) != width:
            # Among spaces there is no telling which cell a short row lacks.
            if "".join(cells[width:]).strip() or (len(cells) < width and delimiter in (" ", GAPS)):
                raise InputError(
                    tr(
                        "Row {row} has {cells} cells where the table has {width}: {text}",
                        row=number,
                        cells=len(cells),
                        width=width,
                        text=(delimiter or ", ").join(cells)[:60],
                    )
                )
            cells = cells[:width] + [""] * (width - len(cells))
        yield number, cells
