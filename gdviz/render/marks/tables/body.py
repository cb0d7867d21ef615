"""These functions draw the tables and the formulas that are stacked in a panel's body."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from gdviz.marks.table import Band, Formula, FullestTable, Table
from gdviz.render.canvas.geometry import grown
from gdviz.render.canvas.lettering import Written
from gdviz.render.marks.easel import Easel
from gdviz.render.marks.tables.cells import CellWriter
from gdviz.render.marks.tables.drawing import draw_layout
from gdviz.render.marks.tables.layout import TableLayout
from gdviz.render.marks.tables.scrolling import Scrolling
from gdviz.render.paragraphs.layout import draw_text_line, outlines_in
from gdviz.text.typesetting.lines import blank_above, formula_lines, inked_height

SMALLEST_ALONE = 0.28  # A table that is exported without a page shows every row, down to text of so many ems.


@dataclass
class _LastFit:
    """A _LastFit keeps the detail and the widths of a table, so that numbers do not jump about in play."""

    detail: int
    widths: Sequence[float] = ()


def draw_table(table: Table, easel: Easel) -> None:
    _draw(_laid_out(table, easel), easel)


def draw_fullest_table(fullest: FullestTable, easel: Easel) -> None:
    """Draw a table whose columns only widen between edits, for as long as it fits at its full size."""
    last = easel.in_play.recall(FullestTable, fullest.details, lambda: _LastFit(fullest.details[0]))
    layout = _laid_out(fullest.table_with(last.detail), easel, last.widths)
    if not layout.fits_at(1.0):
        # The widths begin afresh, since earlier steps must not squeeze this one.
        for detail in fullest.details:
            last.detail, layout = detail, _laid_out(fullest.table_with(detail), easel)
            if layout.fits_at(fullest.smallest_size):
                break
    last.widths = layout.text_widths
    _draw(layout, easel)


def draw_formula(formula: Formula, easel: Easel) -> None:
    canvas, area = easel.canvas, _area_of(formula.band, easel)
    at_size_one = formula_lines(formula.lines, 1.0)
    width, height = max(line.width for line in at_size_one), inked_height(at_size_one)
    size = min(formula.size * canvas.em, area.width() / width, area.height() / height)
    lines = formula_lines(formula.lines, size)
    left = area.center().x() - size * width / 2
    top = area.center().y() - size * height / 2 - blank_above(lines[0])
    with canvas.within(grown(easel.pane.area, canvas.em)):  # Letters may stick out of their boxes.
        for line in lines:
            place = QRectF(left, top, line.width, line.height)
            draw_text_line(canvas, line, Written(line.text, place, round(size), canvas.theme.ink))
            canvas.formulas += tuple(outlines_in(line, place))
            top += line.height


def _laid_out(table: Table, easel: Easel, least_widths: Sequence[float] = ()) -> TableLayout:
    is_alone = easel.canvas.style.bare and len(easel.pane.room.neighbours) == 1
    return TableLayout(
        easel.canvas,
        table,
        _area_of(table.band, easel),
        Scrolling.kept_in(easel.memory),
        least_widths=least_widths,
        smallest_printed=SMALLEST_ALONE if is_alone else easel.canvas.style.small,
    )


def _draw(layout: TableLayout, easel: Easel) -> None:
    writer = easel.in_play.recall("cells", (easel.canvas.style, easel.pane.area), CellWriter)
    with easel.canvas.within(grown(easel.pane.area, easel.canvas.em)):  # Scroll bars stand outside the body.
        draw_layout(easel.canvas, layout, Scrolling.kept_in(easel.memory), writer)


def _area_of(band: Band | None, easel: Easel) -> QRectF:
    body, em = easel.pane.area, easel.canvas.em
    if band is None:
        return body
    return QRectF(body.left(), body.top() + band.top * em, body.width(), band.height * em)
