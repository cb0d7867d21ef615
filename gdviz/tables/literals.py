"""Lists and arrays as code or a print has them, as a grid. The text is parsed, and never run."""

import ast
import re
import warnings
from collections.abc import Iterator
from itertools import pairwise

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables.grid import Cells, Grid, refuse_cut_short
from gdviz.tables.numerals import as_cell

LONGEST = 5_000_000  # characters; Python's parser needs about 300 bytes for each number

Value = str | list["Value"] | dict[str, "Value"]  # a cell, or a container of them

# Calls that only wrap their first argument, and methods that leave the values as they are.
_WRAPPERS = re.compile(r"(as)?array|mat(rix)?|\w*[tT]ensor|constant|Series|DataFrame|list|(float|int)\d*")
_HARMLESS = {"astype", "float", "double", "tolist", "unsqueeze", "copy"}
_MISSING_NAMES = {"nan", "NaN", "NA", "None", "null"}

_PROMPT = re.compile(r"^[ \t]*(>>> |> |(In |Out)\[\d+\]: ?)", re.MULTILINE)
_LABEL = re.compile(r"\s*([^\W\d][\w .]{0,40}?(?:, ?[^\W\d]\w*)*)\s*(?:[-+*/]?=|:|<-)\s*")
_BRACKET, _KEY = r"(?:[\w.]*[\[({]\s*)", r"""(?:['"][^'"\n]*['"]\s*[:,]|[^\W\d][\w.]*\s*=|\d+:)\s*"""
_OPENS = re.compile(rf"{_BRACKET}+(?:{_KEY}{_BRACKET}*)*[-+]?\.?\d")
_NUMBER = re.compile(r"(?<![\w.])\d[\d.]*")
_TOKEN = re.compile(r"""'[^'\n]*'(?=\s*[:,\])}])|"[^"\n]*"|[#%][^\n]*|[\[\](){}\n;]|[^'"#%\[\](){}\n;]+|.""")
_GAP_BETWEEN_VALUES = re.compile(r"(?<=[\d.\])]|(?<=na)n)\s+(?=[-+]?\.?\d|[\[(]|nan)")


def holds_literals(sample: list[str]) -> bool:
    """Whether most of the numbers stand in brackets that begin a statement."""
    if not re.search(r"[\[({]", "".join(sample)):
        return False
    inside = outside = 0
    for label, text in _statements("".join(sample)[:100_000]):
        numbers = len(_NUMBER.findall(text))
        if _is_data(text):
            inside += numbers
        elif not label and not re.search(r"[=(]", text):  # other code may have numbers of its own
            outside += numbers
    return inside > 2 * outside


def literal_grid(text: str) -> Grid:
    if len(text) > LONGEST:
        raise InputError(tr("Lists can be 5,000,000 characters long at most. Save the data as CSV or .npy."))
    named: dict[str, Value] = {}
    unnamed: list[Value] = []
    for label, source in _statements(text):
        if label in named:
            raise InputError(tr("“{name}” is given a value twice. Paste it only once.", name=label))
        if (named or unnamed) and re.match(r"[\w.]*scatter\(", source):  # it marks something among the data
            continue
        if _is_data(source) and "," in label:  # x, y = [1, 2], [3, 4]
            named |= _unpacked(label, _parsed(source))
        elif _is_data(source) and label:
            named[label] = _parsed(source)
        elif _is_data(source):
            unnamed.append(_parsed(source))
    if named and unnamed:
        raise InputError(
            tr("Some of these lists have a name and some have none. Name them all, as in x = [1, 2].")
        )
    return _grid_of(named or unnamed)


def _unpacked(label: str, values: Value) -> dict[str, Value]:
    names = [name.strip() for name in label.split(",")]
    if not isinstance(values, list) or len(values) != len(names):
        raise InputError(tr("These lists do not make a table of rows and columns."))
    return dict(zip(names, values, strict=True))


def _statements(text: str) -> Iterator[tuple[str, str]]:
    """The name that each is given, if any, and the rest without comments. Brackets hold lines together."""
    depth, label = 0, ""
    source: list[str] = []
    for token in [*_TOKEN.findall(_PROMPT.sub("", text)), None]:
        if token is None or (token in ("\n", ";") and depth <= 0):
            statement = "".join(source).strip().rstrip(",")
            if match := _LABEL.match(statement):
                label, statement = match[1], statement[match.end() :]
            if statement:  # a name alone belongs to the next line
                yield label, statement
                label = ""
            depth, source = 0, []
        elif token[0] not in "#%":
            depth += (token in "[({") - (token in "])}")
            source.append(token)


def _is_data(source: str) -> bool:
    call = re.match(r"(?:\w+\.)*(\w+)[(\[]", source)
    several = len(_NUMBER.findall(source[:2_000])) > 1
    lists = len(re.findall(r"(?<![\w\])])(?:\[|c\()", source[:100_000]))
    in_a_list = not call or lists
    shown = call and (call[1] in ("print", "plot", "predict") or (call[1] == "scatter" and lists != 2))
    return bool(_OPENS.match(source) and several and in_a_list and not shown)


def _parsed(source: str) -> Value:
    source = re.sub(r", grad_fn=<\w+>", "", source)
    if re.search(r"\.\.\.|…", source):
        raise refuse_cut_short()
    python = source.replace("−", "-").replace("，", ",").replace("\xa0", " ")
    if ";" in python and python.count("[") == 1:  # Octave's rows
        python = re.sub(r"\[(.*?);?\s*\]", r"[[\1]]", python, flags=re.DOTALL).replace(";", "],[")
    python = _GAP_BETWEEN_VALUES.sub(",", re.sub(r"\]'$", "].T", python))
    try:
        with warnings.catch_warnings(action="ignore"):
            return _value(ast.parse(python, mode="eval").body)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        if isinstance(error, InputError):
            raise
        raise InputError(
            tr("“{text}” is not a whole list. Check its brackets and commas.", text=_brief(source))
        ) from None


def _value(node: ast.expr) -> Value:
    match node:
        case ast.Constant(value=int() | float() | str() as constant):
            return as_cell(constant)
        case ast.UnaryOp(
            op=ast.USub() | ast.UAdd() as sign, operand=ast.Constant(value=int() | float() as size)
        ):
            return as_cell(-size if isinstance(sign, ast.USub) else size)
        case ast.Constant(value=None):
            return ""
        case ast.Name(id=name) | ast.Attribute(attr=name) if name in _MISSING_NAMES:
            return ""
        case ast.Call(func=ast.Name(id="scatter") | ast.Attribute(attr="scatter"), args=[x, y]):
            return {"x": _value(x), "y": _value(y)}
        case ast.Call(func=ast.Name(id="dict" | "tibble") | ast.Attribute(attr="frame"), args=[]):
            return {str(word.arg): _value(word.value) for word in node.keywords}
        case ast.Dict(keys=[ast.Constant(value=int()), *_], values=values):  # a column, by its row numbers
            return [_value(value) for value in values]
        case (
            ast.List(elts=items)
            | ast.Tuple(elts=items)
            | ast.Set(elts=items)
            | ast.Call(func=ast.Name(id="c"), args=items)
        ):
            return [_value(item) for item in items]
        case ast.Dict(keys=keys, values=values) if all(isinstance(key, ast.Constant) for key in keys):
            return {str(_value(key)): _value(value) for key, value in zip(keys, values, strict=True) if key}
        case ast.Attribute(value=inner, attr="T"):
            return _transposed(_value(inner))
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[first, *_]) if (
            _WRAPPERS.fullmatch(name)
        ):
            names = [_value(word.value) for word in node.keywords if word.arg == "columns"]
            return _with_names(_value(first), names[0]) if names else _value(first)
        case ast.Call(func=ast.Attribute(value=inner, attr=name)) if name in _HARMLESS:
            return _value(inner)
        case ast.Call(func=ast.Attribute(value=inner, attr="reshape" | "view"), args=shape):
            value = _value(inner)
            if _is_flat(value) and re.fullmatch(
                r"\(*(-?\d+, 1|1, -?\d+)\)*", ", ".join(map(ast.unparse, shape))
            ):
                return value
    raise InputError(
        tr(
            "“{text}” is a calculation, and gdviz never runs code. Print the values, and paste those.",
            text=_brief(ast.unparse(node)),
        )
    )


def _grid_of(value: Value) -> Grid:
    while isinstance(value, list) and len(value) == 1 and not isinstance(value[0], str):
        value = value[0]
    if isinstance(value, dict) and len(value) == 1 and not _is_flat(only := next(iter(value.values()))):
        return _grid_of(only)  # one matrix, which may be on its side
    if isinstance(value, list) and value and all(isinstance(record, dict) for record in value):
        records = [record for record in value if isinstance(record, dict)]
        value = {key: [record.get(key, "") for record in records] for key in records[0]}
    if isinstance(value, list) and any(isinstance(item, list) and not _is_flat(item) for item in value):
        value = {f"{tr('array')} {number}": item for number, item in enumerate(value, 1)}
    if isinstance(value, dict):
        columns = dict(column for name, item in value.items() for column in _columns(name, item))
        _check_lengths(columns)
        rows = [list(columns), *map(list, zip(*columns.values(), strict=True))]
        return Grid(enumerate(rows), len(rows), header=True, upright=True)
    rows = [_cells(row) for row in value] if not _is_flat(value) else [[cell] for cell in _cells(value)]
    _check_lengths({str(number): row for number, row in enumerate(rows, 1)})
    return Grid(enumerate(rows, 1), len(rows), header=None if rows and rows[0][0].isalpha() else False)


def _columns(name: str, value: Value) -> Iterator[tuple[str, Cells]]:
    while isinstance(value, list) and len(value) == 1 and isinstance(value[0], list):  # a row vector
        value = value[0]
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _columns(key, item)
    elif _is_flat(value):
        yield name, _cells(value)
    else:
        columns = _transposed(value)
        for number, column in enumerate(columns, 1):
            yield (f"{name}{number}" if len(columns) > 1 else name), _cells(column)


def _with_names(rows: Value, names: Value) -> Value:
    columns = [rows] if _is_flat(rows) else _transposed(rows)
    return dict(zip(_cells(names), columns, strict=True)) if isinstance(rows, list) else rows


def _transposed(value: Value) -> list[Value]:
    if _is_flat(value):
        return [*_cells(value)]
    rows = [_cells(row) for row in value]
    _check_lengths({str(number): row for number, row in enumerate(rows, 1)})
    return [[*column] for column in zip(*rows, strict=True)]


def _is_flat(value: Value) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _cells(value: Value) -> Cells:
    if not _is_flat(value):
        raise InputError(tr("These lists do not make a table of rows and columns."))
    return [str(item) for item in value]


def _check_lengths(lists: dict[str, Cells]) -> None:
    for (first, a), (second, b) in pairwise(lists.items()):
        if len(a) != len(b):
            raise InputError(
                tr(
                    "List {first} has {a} values, but list {second} has {b}. Paste only lists of one length.",
                    first=first,
                    a=len(a),
                    second=second,
                    b=len(b),
                )
            )


def _brief(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 50 else f"{text[:28]} … {text[-19:]}"
