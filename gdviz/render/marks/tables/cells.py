"""This module writes the text of a table's cells, and spares the work for those that have not changed."""

from gdviz.marks.table import Cell
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import Written, placed
from gdviz.render.canvas.strokes import Stroke
from gdviz.render.marks.tables.layout import ColumnPlace


class CellWriter:
    """A CellWriter uses a cell's stroke again if the last frame had the same cell in the same place.

    About half of the cells stay the same from step to step. It serves one style and one clip only.
    """

    def __init__(self) -> None:
        self._last_frame: dict[object, tuple[Written, Stroke]] = {}
        self._this_frame: dict[object, tuple[Written, Stroke]] = {}

    def begin_frame(self) -> None:
        self._last_frame, self._this_frame = self._this_frame, {}

    def write(self, canvas: Canvas, cell: Cell, place: ColumnPlace, y: float, size: float) -> None:
        key = cell, place, y, size
        if kept := self._last_frame.get(key):
            line, stroke = self._this_frame[key] = kept
            canvas.written.append(line)
            canvas.strokes.append(stroke)
        elif (line := placed_cell(canvas, cell, place, y, size)).text:  # It may be cut down to nothing.
            canvas.write(line)
            self._this_frame[key] = line, canvas.strokes[-1]


def placed_cell(canvas: Canvas, cell: Cell, place: ColumnPlace, y: float, size: float) -> Written:
    """Return a cell's text in its column, with its middle at a height."""
    at, colour = (place.text_x, y), canvas.theme.resolve(cell.colour)
    return placed(canvas.style, cell.text, at, colour, place.anchor, size, cell.bold, place.text_room)
