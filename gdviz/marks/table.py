"""These marks fill the body of a panel that has no plot: a table, its sentences, and a typeset formula."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from gdviz.marks.looks import INK, Colour
from gdviz.marks.mark import Mark

REMARK_LINE = 1.3  # A line of a table's remark is so many ems high, and so are a snug table's headings.


class Band(NamedTuple):
    """A Band is a strip across a panel's body. Marks are stacked by giving each a band of its own."""

    top: float  # It begins so many ems below the top of the body.
    height: float


class Align(Enum):
    """Each Align is the share of a text's width that lies to the left of its position."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Sizing(Enum):
    """A Sizing says how a table's columns get their widths."""

    # The columns keep their widths, and those after the first scroll. In print, all are made to fit.
    LIST = auto()
    # The columns keep their widths, and every one is shown.
    FIXED = auto()
    # Each column is as wide as its text. The table is centred, and grows or shrinks as a whole.
    SNUG = auto()


class Cell(NamedTuple):
    """A Cell is one text of a table, and says how that looks."""

    text: str
    colour: Colour = INK
    bold: bool = False


class TableRow(NamedTuple):
    """A TableRow has a cell for each column of its table."""

    cells: Sequence[Cell]
    look: int | None = None  # The marker of the run with this look stands at the row's left end.

    @classmethod
    def of(cls, texts: Iterable[str], colour: Colour = INK) -> "TableRow":
        """Return a row whose cells all look alike."""
        return cls([Cell(text, colour) for text in texts])

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells]


class TableColumn(NamedTuple):
    """A TableColumn says where the cells of one column stand. Its lengths are in ems."""

    align: Align = Align.RIGHT
    width: float = 0.0  # A snug table measures its text instead.
    stretch: float = 0.0  # The width that is left over is shared out in proportion to this.
    inset: float = 0.0  # The text stands so far in from the edge to which it is aligned.
    gap: float = 0.0  # So much more of the width is kept free of text.


class Sentence(NamedTuple):
    """A Sentence runs across the whole width of a table's band."""

    text: str
    colour: Colour = INK
    wraps: bool = True  # If not, it takes one line even when it is empty, so the table keeps its place.


class CodeLine(NamedTuple):
    """A CodeLine is one line of a program. It shrinks to fit, and is never cut short."""

    text: str


class Brackets(NamedTuple):
    """Brackets make a matrix of some of a table's columns."""

    columns: range
    title: str
    colour: Colour = INK
    sign: str = ""  # This stands in the middle of the column before them, which should be blank.


class Table(Mark, frozen=True):
    """A Table is rows of cells. Only the rows in view are asked for, so a million of them cost nothing.

    Two tables are equal only if `rows` is the very same function, so comparing them computes no row.
    A panel has one table at most. If that may have to scroll, it must be among the moving marks.
    """

    columns: Sequence[TableColumn]
    row_count: int
    rows: Callable[[range], Sequence[TableRow]]  # It returns the rows at these places, which count from 0.
    headings: Sequence[Cell] = ()  # There is one for each column, or none at all.
    footer: Sequence[TableRow] = ()  # These rows stay in view below the others.
    sentences: Sequence[Sentence | CodeLine] = ()  # These follow the last row, and scroll with the rows.
    remark: Sentence | None = None  # This is centred below all else, and stays in view.
    highlighted: int | None = None  # This row is lit, and is scrolled into view when it becomes so.
    dots: TableRow | None = None  # With this row to stand for the rows that do not fit, nothing scrolls.
    brackets: Sequence[Brackets] = ()

    sizing: Sizing = Sizing.LIST
    band: Band | None = None  # With None, the table has the whole body.
    line_height: float = 1.4  # It counts heights of the table's own text.
    most_spread: float = 1.0  # To fill the band, the lines may stand so many times further apart.
    largest_size: float = 1.0  # The text of a snug table may grow to so many ems.
    is_in_middle: bool = False  # If so, it is as far from the bottom of its band as from the top.


class FullestTable(Mark, frozen=True):
    """A FullestTable is a snug table that gives up detail, such as digits, before it gives up size."""

    details: range  # These levels of detail are tried in turn. The last is used if none fits.
    table_with: Callable[[int], Table]
    smallest_size: float  # A table fits if it is narrow enough with text of so many ems.


class Formula(Mark, frozen=True):
    """A Formula is lines of LaTeX, typeset in the middle of a band. It shrinks if it would not fit."""

    lines: tuple[str, ...]
    size: float
    band: Band | None = None
