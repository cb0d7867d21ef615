"""These tests read what the pages of a homework sheet ask, and what their solutions answer."""

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from gdviz.core.costs.conventions import Cost
from gdviz.export.sheets import pages_of
from gdviz.practice.attempt import written
from gdviz.practice.exercises.catalogue import exercises_of
from gdviz.practice.homework.key import answer_columns
from gdviz.practice.homework.plan import Plan, sheets_of
from gdviz.qt.language import set_language
from gdviz.render.sheet_page import SIZE, _round_places
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import Notation
from tests.app.driver import pixels_of
from tests.app.pictures import numbers_in

pytestmark = pytest.mark.usefixtures("qapp")
PRINTABLE = QRectF(0, 0, *SIZE).adjusted(60, 60, -60, -60)


def texts_on(pages):
    return " ".join(line.text for page in pages for line in page.written).replace("\xa0", " ")


@pytest.mark.parametrize("is_solved", [False, True])
def test_only_the_solutions_have_answers_and_both_are_black_and_white(is_solved):
    (sheet,) = sheets_of(sample_scene("two-houses").with_run(alpha=0.1), Plan(0))
    (page,) = pages_of(sheet._replace(variant=7, name="<b>Ada"), "x is the size", is_solved=is_solved)
    image = QImage(*SIZE, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        page.paint(painter)
    ink, said = pixels_of(image), texts_on([page])
    assert np.ptp(ink, axis=2).max() < 3 and ink[-40:].min() == 255
    answers = {-300, -1000, -650, 65, 66.25, 107.75}
    assert answers & {*numbers_in(said)} == (answers if is_solved else set())
    assert all(each in said for each in ("Variant 7", "<b>Ada", "θ₀ = 0, θ₁ = 0, with α = 0.1", " 1 300 "))
    assert (
        said.count("x is the size") == 1 and ("solutions" in said) == ("where it lands" in said) == is_solved
    )


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("course", [{}, {"cost": Cost.SUM, "notation": Notation.WB}])
@pytest.mark.parametrize(("week", "count"), [(1, 2), (2, 2), (3, 1)])
def test_a_weeks_sheet_fits_its_pages_and_names_every_answers_column(week, count, course, language):
    scene = sample_scene("houses").with_changes(**course)
    set_language(language)
    try:
        for sheet in sheets_of(scene, Plan(week, exercises_of(week), roster=("Ada", "Bo"))):
            pages = pages_of(sheet, "x ≈ size (ft²) / 500,   y ≈ price ($1000s) / 10", is_solved=True)
            said = [line.text for page in pages for line in page.written]
            assert len(pages) == count == said.count(sheet.name)
            assert [text for text in said if text in answer_columns(sheet)] == answer_columns(sheet)
            assert {
                written(each.solution[blank.name])
                for each in sheet.problems.values()
                for blank in each.blanks
            } <= {*said}
            for page in pages:
                for place, line in enumerate(page.written):
                    inner = line.rect.adjusted(1, 3, -1, -3)
                    assert PRINTABLE.contains(line.rect) and not line.text.endswith("…"), line.text
                    assert not [each.text for each in page.written[:place] if inner.intersects(each.rect)], (
                        line.text
                    )
    finally:
        set_language("en")


@pytest.mark.parametrize(
    ("low", "high", "side"), [(-0.5, 8.5, 1), (0.3, 45, 5), (-2, 2.2, 0.5), (100, 400, 10)]
)
def test_the_squares_to_draw_on_are_round_and_cover_the_plot(low, high, side):
    places = _round_places(low, high)
    assert np.diff(places) == pytest.approx(side) and places / side == pytest.approx((places / side).round())
    assert 0 <= places[0] - low < side and 0 < high - places[-1] <= side
