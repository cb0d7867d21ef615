"""This module lays out a page of homework, from the top down. It is A4, in black and white."""

import math
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.analysis.frame import Frame
from gdviz.marks.table import Align, Cell, Sizing, Table, TableColumn, TableRow
from gdviz.panels.catalogue import PANELS
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import RIGHT
from gdviz.render.marks.tables.drawing import draw_table_in
from gdviz.render.paragraphs.layout import paragraph
from gdviz.render.plots.axes import Axes
from gdviz.render.renderer import Placement, Renderer
from gdviz.render.theme.colours import PAPER, faded
from gdviz.render.theme.style import Style
from gdviz.text.typesetting.markup import Text

EM = 24
WIDTH = 56 * EM
SIZE = WIDTH, round(WIDTH * 297 / 210)
MARGIN = 4.5 * EM
TEXT_WIDTH = WIDTH - 2 * MARGIN
TASK_INDENT = 1.6 * EM  # It leaves room for the task's numeral.
ROW_HEIGHT, CELL_GAP = 2.35, 0.17  # ems
COLUMN_SHARES = 0.09, 0.1, 0.1, 0.16, 0.17, 0.18, 0.2  # The later columns hold the longer numbers.


class SheetPage:
    """A SheetPage puts each thing that it is given below the one before. Its canvas can then be painted."""

    def __init__(self, title: str, corner: str) -> None:
        """Begin a page with a title, and some words in the top right corner."""
        self.canvas = Canvas(Style(PAPER, EM, printed=True), QRectF(0, 0, *SIZE))
        self.canvas.text(title, (MARGIN, MARGIN), PAPER.ink, size=1.6, bold=True)
        self.canvas.text(corner, (WIDTH - MARGIN, MARGIN), PAPER.ink, RIGHT, bold=True)
        self._y = MARGIN + 1.2 * EM  # The page is free from here down.

    def skip_a_line(self) -> None:
        self._y += EM

    def add_paragraph(self, text: Text, indent: float = 0.0) -> None:
        words = paragraph(text, TEXT_WIDTH - indent, EM)
        words.paint(self.canvas, MARGIN + indent, self._y, PAPER.ink)
        self._y += words.height + 0.8 * EM

    def add_task(self, numeral: int, text: Text) -> None:
        self.canvas.text(f"{numeral}.", (MARGIN, self._y + 0.67 * EM), PAPER.ink, bold=True)
        self.add_paragraph(text, TASK_INDENT)

    def add_remark(self, text: str) -> None:
        """Add one line of plain text, in grey."""
        self.canvas.text(text, (MARGIN, self._y + EM / 2), PAPER.muted, room=TEXT_WIDTH)
        self._y += 2.2 * EM

    def add_subheading(self, text: str) -> None:
        self._y = self.canvas.text(text, (MARGIN, self._y + EM), PAPER.ink, bold=True).bottom() + EM / 2

    def add_table(self, headings: Sequence[Cell], rows: Sequence[TableRow]) -> None:
        """Add the table of one step, whose cells are large enough to write in."""
        table = Table(
            columns=[TableColumn(Align.CENTRE, stretch=share, gap=CELL_GAP) for share in COLUMN_SHARES],
            row_count=len(rows),
            rows=lambda places: [rows[place] for place in places],
            headings=headings,
            has_grid=True,
            sizing=Sizing.FIXED,
            line_height=ROW_HEIGHT,
        )
        height = (1 + len(rows)) * ROW_HEIGHT * EM
        draw_table_in(self.canvas, table, QRectF(MARGIN, self._y, TEXT_WIDTH, height))
        self._y += height

    def add_blanks(self, blanks: Sequence[tuple[str, str]], columns: int) -> None:
        """Add a row of lines to write on. Each has a prompt before it, and may have an answer on it."""
        width, y = TEXT_WIDTH / columns, self._y + 1.9 * EM
        for column, (prompt, answer) in enumerate(blanks):
            left = self.canvas.text(prompt, (MARGIN + column * width, y), PAPER.ink).right() + EM / 2
            right = MARGIN + (column + 1) * width - EM
            self.canvas.line([(left, y + 0.6 * EM), (right, y + 0.6 * EM)], PAPER.muted, 1.0)
            self.canvas.text(answer, (left + EM / 4, y), PAPER.ink, bold=True, room=right - left)
        self._y = y + 0.7 * EM

    def add_panel(self, frame: Frame, ems_high: float, *, is_squared: bool = False) -> None:
        """Add the one panel of a frame. A squared one has many ticks and a grid, to draw points by."""
        (name,) = frame.scene.visible_panels
        area = QRectF(MARGIN, round(self._y), TEXT_WIDTH, ems_high * EM)
        renderer = Renderer(PANELS[name])
        renderer.show(frame, Placement(Style(PAPER, EM, slide=not is_squared, printed=True), area))
        self.canvas.strokes += renderer.still.strokes + renderer.moving.strokes
        self.canvas.written += renderer.moving.written  # It includes what the still layer has.
        if is_squared:
            for pane in renderer.panes:
                _draw_squares(self.canvas, pane.axes)
        self._y += area.height()


def _draw_squares(canvas: Canvas, axes: Axes) -> None:
    """Cover a plot with squares, so that a line runs through every numbered tick."""
    box, colour = axes.box, faded(PAPER.ink, 0.16)
    (first, _), (second, _), *_ = axes.y_ticks
    spacing = second - first  # It is 1, 2 or 5 times a power of ten, and the squares' side must be as round.
    begins_with_two = f"{spacing:.0e}".startswith("2")
    side = spacing / 2 if begins_with_two else spacing / 5

    def draw_line(*ends: tuple[float, float]) -> None:
        canvas.line(axes.to_pixels(np.array(ends)), colour, 1.0)

    for x in side * np.arange(math.ceil(box.left / side), box.right / side):
        draw_line((x, box.bottom), (x, box.top))
    for y in side * np.arange(math.ceil(box.bottom / side), box.top / side):
        draw_line((box.left, y), (box.right, y))
