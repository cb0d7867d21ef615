"""This module reads the values out of a list in Python, R or Octave. The code is parsed, and never run."""

import ast
import re
import warnings
from itertools import pairwise

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables.cells.numerals import as_cell
from gdviz.tables.grid import Cells, cut_short_error

# This is a cell, or a container of cells.
LiteralValue = str | list["LiteralValue"] | dict[str, "LiteralValue"]

_METHODS_THAT_KEEP_THE_VALUES = {"astype", "float", "double", "tolist", "unsqueeze", "copy"}
_NAMES_OF_A_MISSING_VALUE = {"nan", "NaN", "NA", "None", "null"}
_LONGEST_QUOTATION = 50  # A message quotes so many characters of code at most.

# This matches a function that only wraps its first argument, such as array, FloatTensor and float32.
_WRAPPER = re.compile(r"(as)?array|mat(rix)?|\w*[tT]ensor|constant|Series|DataFrame|list|(float|int)\d*")
_SHAPE_OF_A_VECTOR = re.compile(r"\(*(-?\d+, 1|1, -?\d+)\)*")  # This matches -1, 1 and (1, 5).
_GRADIENT_NOTE = re.compile(r", grad_fn=<\w+>")  # This matches PyTorch's ", grad_fn=<AddBackward0>".
_OCTAVE_MATRIX = re.compile(r"\[(?P<rows>.*?);?\s*\]", re.DOTALL)  # This matches [1 2; 3 4].
_OCTAVE_TRANSPOSE = re.compile(r"\]'$")  # This matches the end of [1 2 3]'.
# This matches each space of [[1. nan] [2. -3.]], where a print has no comma.
_SPACE_BETWEEN_VALUES = re.compile(r"(?<=[\d.\])]|(?<=na)n)\s+(?=[-+]?\.?\d|[\[(]|nan)")


def parse_literal(source: str) -> LiteralValue:
    """Return the values in a piece of code such as np.array([[1, 2], [3, 4]])."""
    source = _GRADIENT_NOTE.sub("", source)
    if "..." in source or "…" in source:
        raise cut_short_error()
    try:
        with warnings.catch_warnings(action="ignore"):  # Python's warnings about the code are of no use here.
            return _value_of(ast.parse(_as_python(source), mode="eval").body)
    except InputError:
        raise
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise InputError(
            tr("“{text}” is not a whole list. Check its brackets and commas.", text=_shortened(source))
        ) from None


def is_flat(value: LiteralValue) -> bool:
    """Tell whether a value is a list of cells, with no container inside it."""
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def cells_of(value: LiteralValue) -> Cells:
    """Return the cells of a flat list, and refuse any other value."""
    if not is_flat(value):
        raise not_a_table_error()
    return [str(item) for item in value]


def matrix_rows(matrix: LiteralValue) -> list[Cells]:
    """Return the rows of a list of flat lists, and refuse it unless they are all of one length."""
    rows = [cells_of(row) for row in matrix]
    check_lengths({str(number): row for number, row in enumerate(rows, 1)})
    return rows


def transposed(value: LiteralValue) -> list[LiteralValue]:
    """Return the columns of a matrix. A flat list stays as it is, as it does in NumPy."""
    if is_flat(value):
        return list(cells_of(value))
    return [list(column) for column in zip(*matrix_rows(value), strict=True)]


def check_lengths(lists: dict[str, Cells]) -> None:
    """Refuse lists, which are given by their names, unless they are all of one length."""
    for first, second in pairwise(lists):
        if len(lists[first]) != len(lists[second]):
            raise InputError(
                tr(
                    "List {first} has {a} values, but list {second} has {b}. Paste only lists of one length.",
                    first=first,
                    a=len(lists[first]),
                    second=second,
                    b=len(lists[second]),
                )
            )


def not_a_table_error() -> InputError:
    return InputError(tr("These lists do not make a table of rows and columns."))


def _as_python(source: str) -> str:
    """Respell a print, or Octave's code, so that Python's parser takes it."""
    source = source.replace("−", "-").replace("，", ",").replace("\xa0", " ")
    has_octave_rows = ";" in source and source.count("[") == 1
    if has_octave_rows:
        source = _OCTAVE_MATRIX.sub(r"[[\g<rows>]]", source).replace(";", "],[")
    source = _OCTAVE_TRANSPOSE.sub("].T", source)
    return _SPACE_BETWEEN_VALUES.sub(",", source)


def _value_of(node: ast.expr) -> LiteralValue:
    """Return the value that a piece of syntax writes out, and refuse one that would have to be computed."""
    match node:
        case ast.Constant(value=int() | float() | str() as constant):
            return as_cell(constant)
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float() as number)):
            return as_cell(-number)
        case ast.UnaryOp(op=ast.UAdd(), operand=ast.Constant(value=int() | float() as number)):
            return as_cell(number)
        case ast.Constant(value=None):
            return ""
        case ast.Name(id=name) | ast.Attribute(attr=name) if name in _NAMES_OF_A_MISSING_VALUE:
            # This matches np.nan.
            return ""
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
            return [_value_of(item) for item in items]
        case ast.Dict(keys=[ast.Constant(value=int()), *_], values=items):
            # This is one column, such as {0: 1.5, 1: 2.5}.
            return [_value_of(item) for item in items]
        case ast.Dict(keys=keys, values=items) if all(isinstance(key, ast.Constant) for key in keys):
            return {
                str(_value_of(key)): _value_of(item) for key, item in zip(keys, items, strict=True) if key
            }
        case ast.Attribute(value=matrix, attr="T"):
            return transposed(_value_of(matrix))
        case ast.Call():
            return _value_of_call(node)
    raise _calculation_error(node)


def _value_of_call(call: ast.Call) -> LiteralValue:
    """Return the values that are passed to a function that only holds them, and refuse any other call."""
    match call.func, call.args:
        case ast.Name(id="scatter") | ast.Attribute(attr="scatter"), [x, y]:
            return {"x": _value_of(x), "y": _value_of(y)}
        case ast.Name(id="dict" | "tibble") | ast.Attribute(attr="frame"), []:
            # This matches data.frame(x = …, y = …).
            return {str(keyword.arg): _value_of(keyword.value) for keyword in call.keywords}
        case ast.Name(id="c"), items:  # This matches R's c(1, 2, 3).
            return [_value_of(item) for item in items]
        case ast.Name(id=name) | ast.Attribute(attr=name), [wrapped, *_] if _WRAPPER.fullmatch(name):
            for keyword in call.keywords:
                if keyword.arg == "columns":  # This matches DataFrame(rows, columns=["x", "y"]).
                    return _with_names(_value_of(keyword.value), _value_of(wrapped))
            return _value_of(wrapped)
        case ast.Attribute(value=array, attr=method), _ if method in _METHODS_THAT_KEEP_THE_VALUES:
            return _value_of(array)
        case ast.Attribute(value=array, attr="reshape" | "view"), sizes:
            value = _value_of(array)
            shape = ", ".join(ast.unparse(size) for size in sizes)
            if is_flat(value) and _SHAPE_OF_A_VECTOR.fullmatch(shape):
                return value
    raise _calculation_error(call)


def _with_names(names: LiteralValue, rows: LiteralValue) -> LiteralValue:
    """Return the columns of these rows by their names, and refuse rows that are not a list."""
    columns = [rows] if is_flat(rows) else transposed(rows)
    return dict(zip(cells_of(names), columns, strict=True))


def _calculation_error(node: ast.expr) -> InputError:
    return InputError(
        tr(
            "“{text}” is a calculation, and gdviz never runs code. Print the values, and paste those.",
            text=_shortened(ast.unparse(node)),
        )
    )


def _shortened(code: str) -> str:
    """Put code on one line for a message, and leave out its middle if it is long."""
    code = " ".join(code.split())
    if len(code) <= _LONGEST_QUOTATION:
        return code
    return f"{code[:28]} … {code[-19:]}"
