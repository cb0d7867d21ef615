"""This module reads the array in one of NumPy's .npy files into a grid."""

import io
from itertools import chain, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gdviz.core.base.arrays import Array
from gdviz.disk import Progress
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables.cells.numerals import as_cell
from gdviz.tables.grid import Cells, Grid, ReadOptions, Row, check_size, numbered_rows

_NUMERIC_DTYPES = "fiub"  # These are NumPy's letters for floats, integers, unsigned integers and booleans.


def npy_grid(content: bytes, options: ReadOptions) -> Grid:
    array = _load(content)
    field_names = array.dtype.names  # A structured array is a list of records, whose fields are its columns.
    dimensions_of_a_table = 1 if field_names else 2
    if array.ndim != dimensions_of_a_table:
        raise InputError(
            tr("Its array has the shape {shape}; a table needs rows and columns.", shape=array.shape)
        )
    height = len(array)
    rows = islice(numbered_rows(map(_cells_of, array)), options.skip_rows, None)
    if field_names:
        check_size(height)
        header = Row(0, list(field_names))
        return Grid(chain([header], rows), height, has_header=True, is_upright=True)
    check_size(height, width=min(array.shape))  # A wide array may be a long table on its side.
    if array.dtype.kind not in _NUMERIC_DTYPES:
        return Grid(rows, height)

    def numbers_from(first_row: int, _progress: Progress) -> Array:
        return np.array(array[first_row - 1 :], dtype=float, order="C")

    return Grid(rows, height, has_header=False, numbers_from=numbers_from)


def _load(content: bytes) -> NDArray[Any]:
    try:
        array: NDArray[Any] = np.load(io.BytesIO(content), allow_pickle=False)
    except Exception as error:  # A damaged header fails in many ways.
        if "allow_pickle" in str(error):
            raise InputError(
                tr("This .npy file holds Python objects, which could run code. Save an array of numbers.")
            ) from None
        raise InputError(tr("The .npy file cannot be read: {reason}", reason=error)) from None
    return array


def _cells_of(row: NDArray[Any]) -> Cells:
    return [as_cell(value) for value in row.tolist()]
