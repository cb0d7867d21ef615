"""A sheet of an xlsx, xls or ods workbook, as a grid."""

import io
from itertools import islice

from gdviz.errors import InputError
from gdviz.files.grid import Grid, ReadOptions, check_height
from gdviz.i18n import tr


def is_workbook(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def workbook_grid(content: bytes, options: ReadOptions) -> Grid:
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        sheets = {name: book.get_sheet_by_name(name, load_merged_cells=False) for name in names}
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # a panic in the library's Rust code is not an Exception
        raise InputError(tr("The workbook cannot be read: {reason}", reason=error)) from None
    filled = tuple(name for name in names if sheets[name].height)
    if options.sheet is not None:
        chosen = _sheet_named(options.sheet, names)
    else:
        tables = (name for name in filled if sheets[name].width > 1 and sheets[name].height > 1)
        chosen = next(tables, filled[0] if filled else "")
    if chosen not in filled:
        return Grid(iter(()), 0, None, filled, chosen)
    sheet = sheets[chosen]
    check_height(sheet.height)
    rows = ((number, [_cell_text(cell) for cell in row]) for number, row in enumerate(sheet.iter_rows(), 1))
    return Grid(islice(rows, options.skip_rows, None), sheet.height, None, filled, chosen)


def _sheet_named(wanted: str, names: list[str]) -> str:
    by_number = {str(number): name for number, name in enumerate(names, 1)}
    known = by_number | {name.casefold(): name for name in names}
    if wanted.casefold() not in known:
        raise InputError(
            tr("There is no sheet “{name}”. The sheets are: {names}.", name=wanted, names=", ".join(names))
        )
    return known[wanted.casefold()]


def _cell_text(cell: object) -> str:
    """A stored number is written without a decimal mark, so that it neither needs nor suggests one."""
    if not isinstance(cell, float):
        return str(cell)
    if cell.is_integer() and abs(cell) < 1e15:
        return str(int(cell))
    mantissa, _, exponent = repr(cell).partition("e")
    whole, _, fraction = mantissa.partition(".")
    return f"{whole}{fraction}e{int(exponent or 0) - len(fraction)}"
