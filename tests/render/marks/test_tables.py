"""One layout fits, scrolls and prints every table, and computes only the rows that it shows."""

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from gdviz.marks.panel import Panel
from gdviz.marks.table import (
    Align,
    Band,
    Cell,
    CodeLine,
    Formula,
    FullestTable,
    Sentence,
    Sizing,
    Table,
    TableColumn,
    TableRow,
)
from gdviz.render.canvas.changes import changed_region
from gdviz.render.marks.tables.scrolling import Scrolling
from gdviz.render.renderer import Placement, Renderer
from gdviz.render.theme.style import Style
from gdviz.scene.view import PanelName
from tests.app.driver import pixels_of
from tests.panels.frames import Case, frame_of

pytestmark = pytest.mark.usefixtures("qapp")
FRAME = frame_of(Case(0).scene)
MILLION = 1_000_000


class Drawn:
    """Drawn is a panel whose moving marks are given by a function of the step, in a renderer."""

    def __init__(self, marks_at, size=(400, 250), neighbours=(PanelName.EXAMPLES,), **style):
        panel = Panel(menu_title="", describe=str, moving=lambda frame, room: marks_at(frame.step))
        self.renderer = Renderer(panel)
        self.placement = Placement(Style(**style), QRectF(0, 0, *size), neighbours)
        self.texts()
        self.body = self.renderer.panes[0].area
        self.scrolling = Scrolling.kept_in(self.renderer.panes[0].room.memory)

    def texts(self, step=0, frame=FRAME):
        """Return each text that is written, with its place and its look."""
        self.renderer.show(frame.but(step=step), self.placement)
        return {line.text: line for line in self.renderer.moving.written}


def numbered(row_count, columns=3, asked=None, **fields):
    """Return a list whose cell in row 5 and column 2 reads “5:2”, and note the rows that are asked for."""

    def rows(places):
        if asked is not None:
            asked.extend(places)
        return [TableRow.of(f"{row}:{column}" for column in range(columns)) for row in places]

    widths = [TableColumn(Align.LEFT, 5), *[TableColumn(width=5, stretch=1)] * (columns - 1)]
    return Table(widths, row_count, rows, [Cell(f"column {column}") for column in range(columns)], **fields)


def snug(*texts):
    columns = [TableColumn(gap=0.5)] * len(texts)
    return Table(columns, 1, lambda places: [TableRow.of(texts)], sizing=Sizing.SNUG)


def test_of_a_million_rows_only_those_in_view_are_computed_and_none_to_compare_tables():
    asked = []
    table = numbered(MILLION, asked=asked, footer=[TableRow.of(["sum", "", ""])])
    assert table != numbered(MILLION, asked=asked) and asked == []
    drawn = Drawn(lambda step: [table])
    assert asked == list(range(8))
    drawn.scrolling.move_by(0, 2 * MILLION)
    texts = drawn.texts()
    assert asked[8:] == list(range(MILLION - 8, MILLION))
    assert texts["column 0"].rect.bottom() < texts["999999:0"].rect.bottom() < texts["sum"].rect.bottom()
    assert texts["sum"].rect.bottom() <= drawn.body.bottom()


def test_the_first_column_stays_while_the_others_scroll():
    drawn = Drawn(lambda step: [numbered(1, columns=9)])
    drawn.scrolling.move_by(2, 0)
    texts = drawn.texts()
    assert [text for text in texts if ":" in text] == ["0:0", "0:3", "0:4", "0:5", "0:6"]
    assert texts["0:6"].rect.right() == pytest.approx(drawn.body.right())


def test_a_highlighted_row_is_brought_into_view_once_and_never_under_the_pointer():
    drawn = Drawn(lambda step: [numbered(1000, highlighted=step)])
    place = drawn.texts(500)["500:1"].rect.center()
    assert drawn.scrolling.row_at(np.array(place.toTuple())) == 500
    drawn.scrolling.move_by(0, 100)
    assert "500:1" not in drawn.texts(500)
    drawn.scrolling.is_under_pointer = True
    assert "900:1" not in drawn.texts(900)


def test_sentences_wrap_and_scroll_with_the_rows():
    sentences = [Sentence("Some words. " * 12 + "The end."), CodeLine("theta -= alpha * g")]
    drawn = Drawn(lambda step: [numbered(8, sentences=sentences, sizing=Sizing.FIXED)])
    assert "theta -= alpha * g" not in drawn.texts()
    drawn.scrolling.move_by(0, 100)
    texts = drawn.texts()
    assert "0:0" not in texts and list(texts)[-1] == "theta -= alpha * g" and list(texts)[-2].endswith("end.")
    assert all(line.rect.right() <= drawn.body.right() + 1 for line in texts.values())


@pytest.mark.parametrize(
    ("rows", "neighbours", "shown"), [(25, 1, 25), (25, 2, 7), (8, 2, 8), (MILLION, 1, 7)]
)
def test_in_print_every_column_is_shown_and_the_rows_left_out_are_counted(rows, neighbours, shown):
    in_sight = tuple(PanelName)[:neighbours]
    drawn = Drawn(lambda step: [numbered(rows, columns=9)], neighbours=in_sight, printed=True, bare=True)
    texts = drawn.texts()
    assert f"{shown - 1}:8" in texts and f"{shown}:0" not in texts
    assert (f"and {rows - shown:,} more rows" in texts) == (shown < rows)
    assert all(drawn.body.adjusted(-1, -1, 1, 1).contains(line.rect) for line in texts.values())


@pytest.mark.parametrize("rows", [8, 9, 50])
def test_dots_stand_for_the_rows_that_do_not_fit(rows):
    table = numbered(rows, dots=TableRow.of(["⋮", "", ""]), sizing=Sizing.FIXED)
    texts = Drawn(lambda step: [table]).texts()
    assert ("⋮" in texts, "7:0" in texts, "6:0" in texts) == (rows > 8, rows == 8, True)


def test_for_a_class_long_headings_take_two_lines():
    table = numbered(2)
    table = Table(table.columns, 2, table.rows, [Cell("i"), Cell("x: the size of the house"), Cell("y")])
    texts = Drawn(lambda step: [table], presenting=True).texts()
    assert texts["x: the size of the"].rect.center().y() < texts["house"].rect.center().y()


def test_columns_only_widen_during_play_and_begin_afresh_after_an_edit():
    def marks_at(step):
        return [FullestTable(range(1), lambda _: snug("θ", "123456" if step == 1 else "1"), 0.85)]

    drawn = Drawn(marks_at)
    narrow, wide, after = (drawn.texts(step)["θ"].rect.left() for step in range(3))
    assert after == wide < narrow
    assert drawn.texts(2, FRAME.but(revision=1))["θ"].rect.left() == narrow


@pytest.mark.parametrize(("width", "digits", "is_full_size"), [(400, 30, 1), (230, 20, 1), (115, 10, 0)])
def test_digits_are_dropped_before_size_is(width, digits, is_full_size):
    fullest = FullestTable(range(30, 0, -10), lambda digits: snug("8" * digits), smallest_size=1.0)
    (line,) = Drawn(lambda step: [fullest], size=(width, 100)).texts().values()
    assert (len(line.text), line.pixels == 15) == (digits, is_full_size)


def test_only_the_cell_that_changes_is_repainted():
    drawn = Drawn(lambda step: [FullestTable(range(1), lambda _: snug("θ :=", f"{8 - step}", "fixed"), 1)])
    before, texts = drawn.renderer.moving.strokes, drawn.texts(1)
    changed = changed_region(before, drawn.renderer.moving.strokes).boundingRect()
    assert changed.contains(texts["7"].rect.toRect()) and changed.width() < 2 * 15


def test_bands_stack_a_formula_above_a_table():
    table = numbered(1, band=Band(6, 5))
    drawn = Drawn(lambda step: [Formula(("x^2", "y^2"), 9.0, Band(1, 4)), table])
    image = QImage(400, 250, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        drawn.renderer.moving.paint(painter)
    inked = (np.flatnonzero((pixels_of(image) < 128).any(axis=(1, 2))) - drawn.body.top()) / 15
    of_formula, of_table = inked[inked < 5.5], inked[inked > 5.5]
    assert [of_formula[0], of_formula[-1], of_table[0]] == pytest.approx([1, 5, 6.2], abs=0.25)
