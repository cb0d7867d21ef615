"""This module draws the things that stand on a page of homework, which is A4 and in black and white."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.core.base.arrays import Array
from gdviz.marks.picture import Picture
from gdviz.marks.scales import LINEAR
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import CENTRE, RIGHT
from gdviz.render.paragraphs.layout import Paragraph, paragraph
from gdviz.render.picture import draw_picture
from gdviz.render.plots.axes import Axes
from gdviz.render.theme.colours import PAPER, faded
from gdviz.render.theme.style import Style
from gdviz.text.typesetting.markup import Text

EM = 24
WIDTH = 56 * EM
SIZE = WIDTH, round(WIDTH * 297 / 210)
MARGIN = 4 * EM
TEXT_WIDTH = WIDTH - 2 * MARGIN
TOP, BOTTOM = 7.6 * EM, SIZE[1] - 3 * EM  # The problems stand between these.
INDENT = 1.8 * EM  # It leaves room for a problem's numeral.
ROW_HEIGHT, LINE_HEIGHT, SUBHEADING_HEIGHT = 1.9 * EM, 2.9 * EM, 1.9 * EM
WIDEST_COLUMN, WIDEST_LINE = 7.5 * EM, 15 * EM
CODE_SIZE = 0.62  # ems


class Entry(NamedTuple):
    """An Entry is a cell of a table, or a line to write on."""

    text: str
    is_given: bool = False
    code: str = ""  # This is the name of its column in the table of answers.
    prompt: str = ""


def words(text: Text, bold: bool = False) -> Paragraph:
    return paragraph(text, TEXT_WIDTH - INDENT, EM, bold)


class SheetPage:
    """A SheetPage draws each thing in the area that it is given. Its canvas can then be painted."""

    def __init__(self) -> None:
        self.canvas = Canvas(Style(PAPER, EM, printed=True), QRectF(0, 0, *SIZE))

    def add_head(self, title: str, corner: str, name_prompt: str, name: str, advice: str) -> None:
        canvas, y = self.canvas, MARGIN + 1.6 * EM
        canvas.text(title, (MARGIN, MARGIN - 0.5 * EM), PAPER.ink, size=1.5, bold=True)
        canvas.text(corner, (WIDTH - MARGIN, MARGIN - 0.5 * EM), PAPER.ink, RIGHT, bold=True)
        right = canvas.text(advice, (WIDTH - MARGIN, y), PAPER.muted, RIGHT, size=0.85).left() - EM
        left = canvas.text(name_prompt, (MARGIN, y), PAPER.ink).right() + EM / 2
        if name:
            canvas.text(name, (left, y), PAPER.ink, bold=True, room=right - left)
        else:
            canvas.line([(left, y + 0.6 * EM), (right, y + 0.6 * EM)], PAPER.muted, 1.0)

    def add_numeral(self, numeral: int, top: float) -> None:
        self.canvas.text(f"{numeral}.", (MARGIN, top + 0.67 * EM), PAPER.ink, bold=True)

    def add_paragraph(self, text: Paragraph, top: float) -> None:
        text.paint(self.canvas, MARGIN + INDENT, top, PAPER.ink)

    def add_subheading(self, text: str, area: QRectF) -> None:
        self.canvas.text(text, (area.left(), area.center().y()), PAPER.ink, bold=True)

    def add_table(self, rows: Sequence[Sequence[Entry]], area: QRectF) -> None:
        """Add a table whose given cells are shaded, and whose others are large enough to write in."""
        canvas, width = self.canvas, min(area.width() / len(rows[0]), WIDEST_COLUMN)
        for down, row in enumerate(rows):
            for across, entry in enumerate(row):
                cell = QRectF(area.left() + across * width, area.top() + down * ROW_HEIGHT, width, ROW_HEIGHT)
                if entry.is_given:
                    canvas.rectangle(cell, PAPER.highlight)
                middle = cell.left() + (0.25 if entry.code else 0.5) * width, cell.center().y()
                if entry.text:
                    canvas.text(
                        entry.text, middle, PAPER.ink, CENTRE, bold=not entry.is_given, room=width - EM / 3
                    )
                if entry.code:
                    canvas.text(
                        entry.code,
                        (cell.right() - 3, cell.bottom() - 0.35 * EM),
                        PAPER.muted,
                        RIGHT,
                        size=0.5,
                    )
        xs = area.left() + width * np.arange(len(rows[0]) + 1)
        ys = area.top() + ROW_HEIGHT * np.arange(len(rows) + 1)
        canvas.segments(*_lattice(xs, ys, (xs[0], xs[-1]), (ys[0], ys[-1])), PAPER.muted, 1.0)

    def add_lines(self, entries: Sequence[Entry], area: QRectF) -> None:
        """Add a row of lines to write on, each after its prompt and above its code."""
        canvas, width, y = self.canvas, min(area.width() / len(entries), WIDEST_LINE), area.top() + 1.4 * EM
        for place, entry in enumerate(entries):
            right = area.left() + (place + 1) * width - 0.8 * EM
            left = canvas.text(entry.prompt, (area.left() + place * width, y), PAPER.ink).right() + EM / 3
            canvas.line([(left, y + 0.6 * EM), (right, y + 0.6 * EM)], PAPER.muted, 1.0)
            canvas.text(entry.text, (left + EM / 4, y), PAPER.ink, bold=True, room=right - left)
            canvas.text(entry.code, (right, y + 1.1 * EM), PAPER.muted, RIGHT, size=CODE_SIZE)

    def add_picture(self, picture: Picture, area: QRectF) -> None:
        """Add a plot. One that is drawn on gets squares, to find points by."""
        axes = draw_picture(self.canvas, area, picture).axes
        if picture.plot.across.scale == LINEAR:
            self._add_squares(axes)

    def _add_squares(self, axes: Axes) -> None:
        """Cover a plot with squares, at round values."""
        box = axes.box
        xs, ys = _round_places(box.left, box.right), _round_places(box.bottom, box.top)
        starts, ends = _lattice(xs, ys, (box.left, box.right), (box.bottom, box.top))
        self.canvas.segments(axes.to_pixels(starts), axes.to_pixels(ends), faded(PAPER.ink, 0.2), 1.0)


def _round_places(low: float, high: float) -> Array:
    """Return from 8 to 40 evenly spaced values, a power of ten apart or five times that."""
    decade = 10.0 ** math.floor(math.log10((high - low) / 8))
    side = 5 * decade if high - low >= 40 * decade else decade
    return np.asarray(side * np.arange(math.ceil(low / side), high / side))


def _lattice(
    xs: Array, ys: Array, across: tuple[float, float], up: tuple[float, float]
) -> tuple[Array, Array]:
    """Return the starts and the ends of upright lines at some x, and of level lines at some y."""
    starts, ends = (
        np.array([*((x, up[end]) for x in xs), *((across[end], y) for y in ys)]) for end in (0, 1)
    )
    return starts, ends
