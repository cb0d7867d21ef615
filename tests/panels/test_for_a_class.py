"""On a lesson's page, the panels draw what a class needs to see."""

import numpy as np
import pytest

from gdviz.analysis.frame import Frame
from gdviz.core.costs.conventions import Cost
from gdviz.files.built_in_lessons import lesson_for
from gdviz.marks.labels import Caption, CurveNames, Footnotes, Label
from gdviz.marks.looks import BAD, INK
from gdviz.marks.shapes import Line, Points, Region, Rings
from gdviz.marks.table import FullestTable, Table
from gdviz.scene.view import Notation
from gdviz.text.numbers import number
from tests.panels.frames import Shown, close_to, frame_of
from tests.panels.tables import texts_of


@pytest.fixture(autouse=True)
def on_a_page(monkeypatch):
    monkeypatch.setattr(Frame, "is_on_a_page", True)


def slide(panel, name, page, beat=0, notation=Notation.THETA):
    page = lesson_for(name, Cost.HALF_MEAN, notation).pages[page - 1]
    scene, step = page.scene_at(beat), page.beats[beat].step
    frame = frame_of(scene, step=0 if step == "end" else step, callouts=page.beats[beat].callouts)
    return Shown(panel, frame, is_slide=True, neighbours=scene.visible_panels)


def test_a_lone_tried_line_is_dashed_and_has_its_cost():
    shown = slide("data", "polynomial", 3, 1)
    examples, line = shown.frame.analysis.examples, shown.one(Line, colour=INK, dashed=True).points
    best = np.polyfit(examples.x[:, 0], examples.y, 1)
    cost = np.mean((np.polyval(best, examples.x[:, 0]) - examples.y) ** 2) / 2
    assert line[:, 1] == pytest.approx(np.polyval(best, line[:, 0]), abs=1e-3)
    assert shown.all(Footnotes, lines=[f"Dashed: J = {number(cost, 3)}"])


def test_a_line_through_two_classes_has_bands_beyond_zero_and_one():
    shown = slide("data", "logistic", 2, 1)
    below, above = (region.outlines[0][:, 1] for region in shown.all(Region))
    assert (below.max(), above.min()) == (0, 1) and not slide("data", "logistic", 2, 0).all(Region)
    assert set(shown.one(Points, symbol="t1").points[:, 1]) == {1}
    assert shown.plots[0].up.scale.ticks == ((0, "Adélie  0"), (1, "Chinstrap  1"))


def test_a_map_of_classes_has_its_names_above_it():
    shown = slide("data", "logistic", 6)
    first, second = shown.all(Caption)
    assert (first.forms[0], second.value) == ("● Adélie", "▲ Chinstrap")
    assert shown.plots[0].caption_lines == 1 and not shown.all(Label)


def test_an_example_that_is_labelled_among_the_data_is_ringed_among_the_losses():
    h, loss = slide("loss", "logistic", 4, 1).one(Rings).points
    assert h < 0.05 and loss == close_to(-np.log(h))


def test_the_normal_equation_has_the_ones_first_in_any_notation():
    fullest = slide("normal", "normal-equation", 4, notation=Notation.WB).one(FullestTable)
    table = fullest.table_with(2)
    assert [text for text in texts_of(table)[0] if text] == ["2", "3", "100", "800"]
    assert table.brackets[1].title == "(b, w)"


@pytest.mark.parametrize(
    ("name", "page", "names"),
    [("overfitting", 4, ["underfits", "overfits"]), ("regularisation", 5, ["overfits", "underfits"])],
)
def test_each_side_of_a_sweep_is_named(name, page, names):
    labels = sorted(slide("sweep", name, page).all(Label, colour=BAD), key=lambda label: label.places[0, 0])
    assert [label.text for label in labels] == names


def test_an_adaptive_run_is_not_said_to_oscillate():
    assert [end.outcome for end in slide("cost", "momentum", 5).one(CurveNames).ends] == ["", ""]


def test_a_check_has_only_its_numbers_and_the_cure():
    table = slide("check", "debugging", 5).one(Table)
    assert [row[1:] for row in texts_of(table)] == [["40", "40"], ["65", "59"]]
    assert table.largest_size > 1 and not table.sentences and "before you change" in table.remark.text


def test_a_line_that_is_tried_for_the_bowl_stays_faint():
    shown = slide("data", "bowl", 2, 2)
    assert shown.all(Line, dashed=False, is_graph=True) and not shown.all(Line, colour=INK, dashed=True)
