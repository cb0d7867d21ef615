"""A sheet of an xlsx, xls or ods workbook, as a grid."""

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables.grid import Grid, ReadOptions, Row, check_size
from gdviz.tables.numerals import UNCOMPUTED, as_cell, is_value

_FORMULA = re.compile(rb'<c r="([A-Z]+)(\d+)"([^>]*)><f(?:\s[^>]*)?(?:/>|>[^<]*</f>)(?:<v>([^<]*)</v>)?')


def workbook_grid(content: bytes, options: ReadOptions) -> Grid:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        listed = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        sheets = {each.name: book.get_sheet_by_name(each.name, load_merged_cells=False) for each in listed}
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # a panic in the library's Rust code is not an Exception
        raise _unreadable(content, error) from None
    visible = [sheet.name for sheet in listed if sheet.visible == SheetVisibleEnum.Visible]
    filled = tuple(name for name in visible if sheets[name].height)
    if options.sheet is not None:
        chosen = _sheet_named(options.sheet, visible, list(sheets))
    else:
        tables = (name for name in filled if _holds_a_table(sheets[name]))
        chosen = next(tables, filled[0] if filled else "")
    if chosen not in sheets or not sheets[chosen].height:
        return Grid(iter(()), 0, sheets=filled, sheet=chosen)
    sheet = sheets[chosen]
    check_size(sheet.height)
    rows = _rows(sheet, _uncomputed_cells(content, book.sheet_names.index(chosen)))
    return Grid(islice(rows, options.skip_rows, None), sheet.height, sheets=filled, sheet=chosen)


def _holds_a_table(sheet: CalamineSheet) -> bool:
    """A sheet that explains the others has hardly a number on it."""
    rows = islice(sheet.iter_rows(), 100)
    with_values = sum(any(is_value(as_cell(cell)) for cell in row) for row in rows)
    return sheet.width > 1 and sheet.height > 1 and 2 * with_values >= min(sheet.height, 6)


def _rows(sheet: CalamineSheet, uncomputed: dict[int, list[int]]) -> Iterator[Row]:
    # The library leaves out empty columns at either side, and formulas with no value look empty to it.
    left = sheet.start[1] if sheet.start else 0
    marked = {column for columns in uncomputed.values() for column in columns}
    before, after = left - min(marked | {left}), max(marked | {0}) + 1 - left - sheet.width
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells = [as_cell(cell) for cell in row]
        if marked:
            cells = [""] * before + cells + [""] * after
            for column in uncomputed.get(number, ()):
                cells[column - left + before] = UNCOMPUTED
        yield number, cells


def _uncomputed_cells(content: bytes, index: int) -> dict[int, list[int]]:
    """By row, the columns of the formulas that no spreadsheet has worked out. Only xlsx can have any."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            book = archive.read("xl/workbook.xml")
            link = re.findall(rb'<sheet [^>]*?\bid="([^"]+)"', book)[index]
            links = re.findall(rb"<Relationship [^>]*>", archive.read("xl/_rels/workbook.xml.rels"))
            (target,) = (
                re.findall(rb'Target="(?:/xl/)?([^"]+)"', tag)[0] for tag in links if b'"%s"' % link in tag
            )
            xml = archive.read(f"xl/{target.decode()}")
    except (zipfile.BadZipFile, LookupError, ValueError):
        return {}
    found = _FORMULA.findall(xml) if b"</f>" in xml else []
    # Some libraries store 0 for every formula, and leave the rest to the spreadsheet.
    placeholders = b"fullCalcOnLoad" in book and all(value in (b"", b"0") for *_, value in found)
    cells = defaultdict(list)
    for letters, row, attributes, value in found:
        if placeholders or not (value or b't="str"' in attributes):
            column = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))
            cells[int(row)].append(column - 1)
    return cells


def _sheet_named(wanted: str, visible: list[str], every: list[str]) -> str:
    """A hidden sheet has no number, but can be asked for by name."""
    known = {str(number): name for number, name in enumerate(visible, 1)}
    known |= {name.casefold(): name for name in every}
    if wanted.casefold() not in known:
        names = ", ".join(visible)
        raise InputError(tr("There is no sheet “{name}”. The sheets are: {names}.", name=wanted, names=names))
    return known[wanted.casefold()]


def _unreadable(content: bytes, error: BaseException) -> InputError:
    if b".npy" in content[:200]:
        return InputError(tr("It is an .npz archive. Save one table with numpy.save, as an .npy file."))
    advice = tr("If it is very old or has a password, open it in a spreadsheet and save it as xlsx or CSV.")
    return InputError(f"{tr('The workbook cannot be read: {reason}', reason=error)}. {advice}")
