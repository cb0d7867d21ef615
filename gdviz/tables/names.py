"""From the rows of a header to a name and a unit for each column."""

import re
from dataclasses import dataclass, replace

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables.delimiters import GAPS, split_at_gaps
from gdviz.tables.grid import MOST_COLUMNS, Cells, Grid, Row
from gdviz.tables.numerals import Kind, kind_of

# The rows in which Orange and R give each column's type and role.
_TYPE = re.compile(
    r"continuous|discrete|string|time|class|meta|ignore|weight|[cdimst]|<(dbl|int|chr|fct|lgl)>"
)
_PROSE = re.compile(r"(\S+\s+){3}\S|:$|(^|\s)\d+(\s|$)")


@dataclass(frozen=True)
class Heading:
    name: str = ""
    unit: str = ""
    parts: tuple[str, ...] = ()  # of a header of several rows; any of them finds the column
    is_target: bool = False  # the file says so


def headings(header: list[Row], body: list[Row], width: int, grid: Grid, values: list[int]) -> list[Heading]:
    """`values` are the columns that hold any."""
    if header and grid.delimiter in (" ", GAPS) and grid.line(header[-1][0])[:1].isspace():
        header = [row for row in header if grid.line(row[0])[:1].isspace()]  # a title starts at the margin
    rows = [fitted for row in header if (fitted := _fitted(row, body, width, grid)) is not None]
    if not rows:
        longest = max((len(cells) for _, cells in header), default=width + 1)
        if header and not (longest > width and grid.delimiter in (" ", GAPS)):  # else a title in words
            raise InputError(
                tr(
                    "The header has {names} cells but the rows have {cells}. If numbers have a comma or "
                    "a space in them, put them in quotes. Or skip the header with --skip-rows.",
                    names=longest,
                    cells=width,
                )
            )
        return [Heading()] * width
    names_rows = rows[-1][0] is None
    width = max(map(len, rows))
    lines = [[(cell or "").strip() for cell in row] + [""] * (width - len(row)) for row in rows]
    while len(lines) > 1 and any(map(reads_as_title, lines[0])) and all(lines[1][names_rows:]):
        del lines[0]  # a title
    roles = next((line for line in lines[1:] if "class" in line), [])
    lines[1:] = [line for line in lines[1:] if not _gives_types(line, values)]
    upper, lower = lines[0], lines[-1]
    if len(lines) == 1:
        found = [Heading(name) for name in upper]
    elif all(upper[j] for j in values[names_rows:]) and len({upper[j] for j in values}) == len(values):
        found = [
            Heading(name, unit.strip("()[]（）"), (unit,)) for name, unit in zip(upper, lower, strict=True)
        ]
    else:
        found = _merged(upper, lines[1])
    if roles:
        found[roles.index("class")] = replace(found[roles.index("class")], is_target=True)
    return [Heading(), *found[1:]] if names_rows else found


def name_by_place(number: int) -> str:
    """Make up a name for a column that has none, from its number."""
    return f"column {number}"


def is_name_by_place(name: str) -> bool:
    return name in _NAMES_BY_PLACE


_NAMES_BY_PLACE = frozenset(map(name_by_place, range(1, MOST_COLUMNS + 1)))


def reads_as_title(text: str) -> bool:
    """Tell a title from a column's name by its four words, its closing colon or a number in it."""
    return bool(_PROSE.search(text))


def _fitted(row: Row, body: list[Row], width: int, grid: Grid) -> list[str | None] | None:
    """A cell for each column, or None if it cannot be this table's. Row names get None for a cell."""
    number, cells = row
    is_count = cells[0].startswith("# of ")
    if cells[0].startswith("#") and not is_count and (cells[0].strip() != "#" or len(cells) > width):
        cells = [*filter(None, [cells[0].lstrip("# ")]), *cells[1:]]
    if grid.delimiter == " " and len(cells) > width:  # names with spaces in them, or "Data:" before them
        if cells[0].endswith(":"):
            cells = cells[1:]
        elif line := grid.line(number):
            cells = split_at_gaps(line)
    while len(cells) > width and not cells[-1].strip():
        cells = cells[:-1]
    if len(cells) > width and grid.delimiter in (" ", GAPS):
        return None
    # Where every line ends in a delimiter, the header's empty last cell is not a column's name.
    named = len(cells) if cells[-1].strip() else len(cells) - 1
    if len(cells) == width - 1 and _has_cells(body, named, width) and _has_row_names(body, grid):
        return [None, *cells]
    return None if _has_cells(body, len(cells), width) else [*cells, *[""] * (width - len(cells))]


def _has_cells(body: list[Row], first: int, stop: int) -> bool:
    """Tell whether any row has something in the columns from `first` up to `stop`."""
    return any(cell.strip() for _, cells in body for cell in cells[first:stop])


def _has_row_names(body: list[Row], grid: Grid) -> bool:
    """R and pandas give them no header cell. But a spare cell may instead be half of a number: 45,500."""
    labels = [cells[0].strip() for _, cells in body]
    kinds = set(map(kind_of, labels))
    if grid.line(body[0][0]).startswith('"'):
        return True
    printed = grid.delimiter != "," and grid.line(body[0][0] - 1)[:1].isspace()
    if (len(set(labels)) < len(labels) and not printed) or not kinds <= {Kind.WHOLE, Kind.TEXT, Kind.DATE}:
        return False
    from_zero = labels == [str(number) for number in range(len(labels))]
    cut_number = grid.delimiter in (",", " ") and any(
        all(
            re.fullmatch(r"\d{1,3}", cells[j - 1]) and re.fullmatch(r"\d{3}(\.\d*)?", cells[j])
            for _, cells in body
        )
        for j in range(1, min(len(cells) for _, cells in body))
    )
    counted = labels == [str(number) for number in range(1, len(labels) + 1)]
    plausible = counted or kinds != {Kind.WHOLE} or grid.delimiter not in (",", " ")
    return from_zero or printed or (plausible and not cut_number)


def gives_roles(cells: Cells) -> bool:
    """Orange's third row, which may have a word only above a column of words."""
    return {cell.strip() for cell in cells} <= {"", "class", "meta", "ignore", "weight"}


def _gives_types(line: Cells, values: list[int]) -> bool:
    words = {line[j] for j in values if line[j]}
    are_units = len(words) > 1 and "c" not in words and all(len(word) == 1 for word in words)  # "s, m"
    return all(map(_TYPE.fullmatch, words)) and not are_units


def _merged(upper: Cells, lower: Cells) -> list[Heading]:
    """A name over several columns stands only over the first of them."""
    found, group = [], ""
    for above, below in zip(upper, lower, strict=True):
        group = above or (group if below else "")
        found.append(Heading(f"{group} {below}".strip(), parts=(below, group)))
    return found
