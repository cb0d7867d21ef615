"""This module arranges lists and arrays, as code or a print has them, into a grid."""

import re
from collections.abc import Iterator

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables.formats.literal_values import (
    LiteralValue,
    cells_of,
    check_lengths,
    is_flat,
    matrix_rows,
    not_a_table_error,
    parse_literal,
    transposed,
)
from gdviz.tables.formats.statements import statements_of
from gdviz.tables.grid import Cells, Grid, numbered_rows

LONGEST_CODE = 5_000_000  # This counts characters. Python's parser needs about 300 bytes for each number.

_SCATTER = re.compile(r"[\w.]*scatter\(")  # This matches "plt.scatter(".


def literal_grid(code: str) -> Grid:
    if len(code) > LONGEST_CODE:
        raise InputError(tr("Lists can be 5,000,000 characters long at most. Save the data as CSV or .npy."))
    return _grid_of_value(_data_in(code))


def _data_in(code: str) -> LiteralValue:
    """Collect the lists in some code: by their names if they have names, and otherwise in order."""
    named: dict[str, LiteralValue] = {}
    unnamed: list[LiteralValue] = []
    for statement in statements_of(code):
        if statement.name in named:
            raise InputError(tr("“{name}” is given a value twice. Paste it only once.", name=statement.name))
        # Once there is data, a scatter plot of other lists only marks some points among it.
        marks_some_points = (named or unnamed) and _SCATTER.match(statement.source)
        if marks_some_points or not statement.is_data:
            continue
        value = parse_literal(statement.source)
        if "," in statement.name:
            named |= _unpacked(statement.name, value)
        elif statement.name:
            named[statement.name] = value
        else:
            unnamed.append(value)
    if named and unnamed:
        raise InputError(
            tr("Some of these lists have a name and some have none. Name them all, as in x = [1, 2].")
        )
    return named or unnamed


def _unpacked(joined_names: str, values: LiteralValue) -> dict[str, LiteralValue]:
    """Give each name its own value, in a statement such as x, y = [1, 2], [3, 4]."""
    names = [name.strip() for name in joined_names.split(",")]
    if not isinstance(values, list) or len(values) != len(names):
        raise not_a_table_error()
    return dict(zip(names, values, strict=True))


def _grid_of_value(value: LiteralValue) -> Grid:
    while isinstance(value, list) and len(value) == 1 and not isinstance(value[0], str):
        value = value[0]  # Brackets around the whole add nothing.
    if isinstance(value, dict):
        if len(value) == 1:
            (only,) = value.values()
            if not is_flat(only):
                return _grid_of_value(only)  # A matrix by itself is the table, and may be on its side.
        return _grid_of_named_lists(value)
    records = [item for item in value if isinstance(item, dict)]
    if records and len(records) == len(value):  # The value is like [{"x": 1, "y": 5}, {"x": 2, "y": 7}].
        return _grid_of_named_lists({key: [record.get(key, "") for record in records] for key in records[0]})
    has_a_matrix = any(isinstance(item, list) and not is_flat(item) for item in value)
    if has_a_matrix:  # There are several arrays, such as X and y, without their names.
        return _grid_of_named_lists({f"{tr('array')} {number}": item for number, item in enumerate(value, 1)})
    return _grid_of_rows(value)


def _grid_of_named_lists(lists: dict[str, LiteralValue]) -> Grid:
    columns = dict(_named_columns(lists))
    check_lengths(columns)
    header = list(columns)
    body = [list(cells) for cells in zip(*columns.values(), strict=True)]
    # The header is row 0, so that each value's row number is its place in its list.
    return Grid(numbered_rows([header, *body], first=0), 1 + len(body), has_header=True, is_upright=True)


def _grid_of_rows(value: LiteralValue) -> Grid:
    """Make a grid of a list of rows, or of a flat list as a single column."""
    rows = [[cell] for cell in cells_of(value)] if is_flat(value) else matrix_rows(value)
    begins_with_a_word = len(rows) > 0 and rows[0][0].isalpha()
    return Grid(numbered_rows(rows), len(rows), has_header=None if begins_with_a_word else False)


def _named_columns(lists: dict[str, LiteralValue]) -> Iterator[tuple[str, Cells]]:
    """Yield each column with its name. The columns of a matrix X are called X1, X2 and so on."""
    for name, value in lists.items():
        while isinstance(value, list) and len(value) == 1 and isinstance(value[0], list):
            value = value[0]  # A row vector is a column too.
        if isinstance(value, dict):
            yield from _named_columns(value)
        elif is_flat(value):
            yield name, cells_of(value)
        else:
            columns = transposed(value)
            for number, column in enumerate(columns, 1):
                column_name = f"{name}{number}" if len(columns) > 1 else name
                yield column_name, cells_of(column)
