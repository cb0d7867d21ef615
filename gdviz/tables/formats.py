"""Telling a file's format by its first bytes, whatever it is called."""

import io
from itertools import islice

import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.disk import Progress
from gdviz.errors import InputError
from gdviz.i18n import phrase, tr
from gdviz.tables.grid import Grid, ReadOptions, check_size
from gdviz.tables.numerals import as_cell
from gdviz.tables.text import text_grid

_OLD_EXCEL = phrase("It is a very old Excel file. Open it in a spreadsheet, and save it as xlsx or CSV.")
_NOT_READ = {
    b"MATLAB ": phrase(
        "It is a MATLAB .mat file. In MATLAB or Octave, load it and run csvwrite('data.csv', [X y])."
    ),
    b"\x09\x00\x04\x00": _OLD_EXCEL,
    b"\x09\x02\x06\x00": _OLD_EXCEL,
    b"\x09\x04\x06\x00": _OLD_EXCEL,
    b"\x09\x08": _OLD_EXCEL,
    b"PAR1": phrase("It is a Parquet file. Convert it with pandas: read_parquet(path).to_csv('data.csv')."),
    b"\x89HDF": phrase("It is an HDF5 file. Save the table in it as CSV or .npy."),
    b"\x1f\x8b": phrase("It is compressed with gzip. Unpack it first."),
    **dict.fromkeys(
        (b"\x80\x02", b"\x80\x03", b"\x80\x04", b"\x80\x05"),
        phrase("It is a Python pickle, which could run code when opened. Save the data as CSV or .npy."),
    ),
}


def grid_of(content: bytes, options: ReadOptions) -> Grid:
    for beginning, advice in _NOT_READ.items():
        if content.startswith(beginning):
            raise InputError(tr(advice))
    if content.startswith(b"\x93NUMPY"):
        return _array_grid(content, options)
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from gdviz.tables.workbook import workbook_grid

        return workbook_grid(content, options)
    return text_grid(content, options)


def _array_grid(content: bytes, options: ReadOptions) -> Grid:
    try:
        array = np.load(io.BytesIO(content), allow_pickle=False)
    except Exception as error:  # a damaged header fails in many ways
        if "allow_pickle" in str(error):
            raise InputError(
                tr("This .npy file holds Python objects, which could run code. Save an array of numbers.")
            ) from None
        raise InputError(tr("The .npy file cannot be read: {reason}", reason=error)) from None
    names = array.dtype.names or ()
    if array.ndim != (1 if names else 2):
        raise InputError(
            tr("Its array has the shape {shape}; a table needs rows and columns.", shape=array.shape)
        )
    check_size(len(array), 1 if names else min(array.shape))

    def numbers_from(number: int, _progress: Progress) -> Array | None:
        return np.array(array[number - 1 :], dtype=float, order="C") if array.dtype.kind in "fiub" else None

    rows = enumerate(([as_cell(value) for value in row.tolist()] for row in array), 1)
    body = islice(rows, options.skip_rows, None)
    if names:
        return Grid(iter([(0, list(names)), *body]), len(array), header=True, upright=True)
    return Grid(
        body, len(array), header=False if array.dtype.kind in "fiub" else None, numbers_from=numbers_from
    )
