"""This module reads one sheet of an xlsx, xls or ods workbook into a grid."""

import io
from collections.abc import Iterator
from itertools import islice

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables.cells.numerals import UNCOMPUTED, as_cell, has_a_value
from gdviz.tables.formats.uncomputed import uncomputed_cells
from gdviz.tables.grid import Grid, ReadOptions, Row, check_size

_ROWS_JUDGED = 100
_ENOUGH_ROWS_WITH_VALUES = 3
_ARCHIVE_HEADER = 200  # A zip archive names its first member within so many bytes.


def workbook_grid(content: bytes, options: ReadOptions) -> Grid:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        listed = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        sheets = {each.name: book.get_sheet_by_name(each.name, load_merged_cells=False) for each in listed}
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # A panic in the library's Rust code is not an Exception.
        raise _unreadable_error(content, error) from None
    visible = [sheet.name for sheet in listed if sheet.visible == SheetVisibleEnum.Visible]
    not_empty = tuple(name for name in visible if sheets[name].height > 0)
    if options.sheet is None:
        chosen = _likeliest_sheet({name: sheets[name] for name in not_empty})
    else:
        chosen = _sheet_named(options.sheet, visible, list(sheets))
    sheet = sheets.get(chosen)
    if sheet is None or sheet.height == 0:
        return Grid(iter(()), height=0, sheets=not_empty, sheet=chosen)
    check_size(sheet.height)
    rows = _rows(sheet, uncomputed_cells(content, book.sheet_names.index(chosen)))
    return Grid(islice(rows, options.skip_rows, None), sheet.height, sheets=not_empty, sheet=chosen)


def _likeliest_sheet(sheets: dict[str, CalamineSheet]) -> str:
    """Name the first sheet that holds a table, or else the first of all. Return "" if there is none."""
    for name, sheet in sheets.items():
        if _holds_a_table(sheet):
            return name
    return next(iter(sheets), "")


def _holds_a_table(sheet: CalamineSheet) -> bool:
    """Tell a sheet of data from one that explains the others, which has hardly a number on it."""
    if sheet.width < 2 or sheet.height < 2:
        return False
    rows_with_values = sum(has_a_value(map(as_cell, row)) for row in islice(sheet.iter_rows(), _ROWS_JUDGED))
    return rows_with_values >= min(sheet.height / 2, _ENOUGH_ROWS_WITH_VALUES)


def _sheet_named(wanted: str, visible: list[str], every: list[str]) -> str:
    """Find a sheet by its name or its number. A hidden sheet has no number, but can be asked for by name."""
    known = {str(number): name for number, name in enumerate(visible, 1)}
    known |= {name.casefold(): name for name in every}
    if wanted.casefold() not in known:
        names = ", ".join(visible)
        raise InputError(tr("There is no sheet “{name}”. The sheets are: {names}.", name=wanted, names=names))
    return known[wanted.casefold()]


def _rows(sheet: CalamineSheet, uncomputed: dict[int, list[int]]) -> Iterator[Row]:
    """Yield a sheet's rows, with a mark in each cell whose formula has no stored value.

    Such cells look empty to the library, which leaves out empty columns at either side. Those columns are
    put back here.
    """
    _, first_given = sheet.start or (0, 0)
    last_given = first_given + sheet.width - 1
    marked = {column for columns in uncomputed.values() for column in columns}
    first, last = min({first_given, *marked}), max({last_given, *marked})
    padding_left = [""] * (first_given - first)
    padding_right = [""] * (last - last_given)
    for number, values in enumerate(sheet.iter_rows(), 1):
        cells = [*padding_left, *map(as_cell, values), *padding_right]
        for column in uncomputed.get(number, ()):
            cells[column - first] = UNCOMPUTED
        yield Row(number, cells)


def _unreadable_error(content: bytes, error: BaseException) -> InputError:
    if b".npy" in content[:_ARCHIVE_HEADER]:
        return InputError(tr("It is an .npz archive. Save one table with numpy.save, as an .npy file."))
    problem = tr("The workbook cannot be read: {reason}", reason=error)
    advice = tr("If it is very old or has a password, open it in a spreadsheet and save it as xlsx or CSV.")
    return InputError(f"{problem}. {advice}")
