"""This module tells a file's format by its first bytes, whatever the file is called."""

from gdviz.errors import InputError
from gdviz.i18n import phrase, tr
from gdviz.tables.formats.npy import npy_grid
from gdviz.tables.formats.text_file import text_grid
from gdviz.tables.grid import Grid, ReadOptions

_NPY = b"\x93NUMPY"
_XLSX_OR_ODS = b"PK\x03\x04"  # Both are zip archives.
_XLS = b"\xd0\xcf\x11\xe0"

_OLD_EXCEL = phrase("It is a very old Excel file. Open it in a spreadsheet, and save it as xlsx or CSV.")
_PICKLE = phrase("It is a Python pickle, which could run code when opened. Save the data as CSV or .npy.")
# Files that begin with these bytes are not read, and the user is told what to do instead.
_ADVICE_BY_BEGINNING = {
    b"MATLAB ": phrase(
        "It is a MATLAB .mat file. In MATLAB or Octave, load it and run csvwrite('data.csv', [X y])."
    ),
    b"PAR1": phrase("It is a Parquet file. Convert it with pandas: read_parquet(path).to_csv('data.csv')."),
    b"\x89HDF": phrase("It is an HDF5 file. Save the table in it as CSV or .npy."),
    b"\x1f\x8b": phrase("It is compressed with gzip. Unpack it first."),
    b"\x09\x00\x04\x00": _OLD_EXCEL,
    b"\x09\x02\x06\x00": _OLD_EXCEL,
    b"\x09\x04\x06\x00": _OLD_EXCEL,
    b"\x09\x08": _OLD_EXCEL,
    b"\x80\x02": _PICKLE,
    b"\x80\x03": _PICKLE,
    b"\x80\x04": _PICKLE,
    b"\x80\x05": _PICKLE,
}


def grid_of(content: bytes, options: ReadOptions) -> Grid:
    """Read a file of any format into a grid."""
    for beginning, advice in _ADVICE_BY_BEGINNING.items():
        if content.startswith(beginning):
            raise InputError(tr(advice))
    if content.startswith(_NPY):
        return npy_grid(content, options)
    if content.startswith((_XLSX_OR_ODS, _XLS)):
        from gdviz.tables.formats.workbook import workbook_grid  # Its library need not be loaded at launch.

        return workbook_grid(content, options)
    return text_grid(content, options)
