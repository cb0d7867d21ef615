"""These tests read what the pages of a homework sheet ask, and what their solutions answer."""

import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter

from gdviz.export.sheets import HomeworkSheet
from gdviz.practice import worked_exercise
from gdviz.practice.exercises import exercises
from gdviz.render.canvas.shapes import Shapes
from gdviz.render.sheet_page import SIZE, SheetPage
from gdviz.reports.run_names import run_names
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import PanelName
from tests.app.driver import pixels_of
from tests.app.pictures import numbers_in

pytestmark = pytest.mark.usefixtures("qapp")


def texts_on(pages):
    return " ".join(line.text for page in pages for line in page.written)


@pytest.mark.parametrize("is_solved", [False, True])
def test_only_the_solutions_have_answers_and_a_star_and_both_are_black_and_white(monkeypatch, is_solved):
    (exercise,) = exercises(sample_scene("two-houses").with_run(alpha=0.1), 1, 0)
    markers, stars = Shapes.markers, []

    def note_stars(canvas, points, *how, **rest):
        if "star" in (*how, *rest.values()):
            stars.extend(points)
        markers(canvas, points, *how, **rest)

    monkeypatch.setattr(Shapes, "markers", note_stars)
    pages = HomeworkSheet(exercise, 7, "x is the size", is_solved=is_solved).pages()
    for page in pages:
        image = QImage(*SIZE, QImage.Format.Format_RGB32)
        image.fill("white")
        with QPainter(image) as painter:
            page.paint(painter)
        ink = pixels_of(image)
        assert np.ptp(ink, axis=2).max() < 3 and ink[-40:].min() == 255
    written = texts_on(pages)
    answers = {-300, -1000, 250_000, -1300, 340_000, -650, 85_000, 65, 66.25, 107.75}
    assert answers & {*numbers_in(written)} == (answers if is_solved else set())
    assert len(stars) == int(is_solved) and all(each in written for each in ("Variant 7", "x is the size"))
    assert " 1 1 300 " in written and ("Name:" in written) != is_solved
    assert ("solutions" in written) == ("minimum is" in written.replace("\xa0", " ")) == is_solved
    for letter, alpha in zip("ABCD", exercise.alphas, strict=True):
        assert (f"α = {alpha:g}: {letter}" in written) == is_solved


@pytest.mark.parametrize("seed", range(3))
def test_the_key_names_each_curve_by_the_letter_that_the_plot_gives_it(monkeypatch, seed):
    (exercise,) = exercises(sample_scene("houses"), 1, seed)
    frames = []
    monkeypatch.setattr(SheetPage, "add_panel", lambda page, frame, *_, **__: frames.append(frame))
    HomeworkSheet(exercise, 1, "", is_solved=True).pages()
    contour, curves = frames
    key = dict(zip(*worked_exercise.key([exercise], seed), strict=True))
    plotted = dict(zip(run_names(curves.analysis), curves.analysis.runs, strict=True))
    assert {letter: run.alpha for letter, run in plotted.items()} == {
        letter: float(key[f"alpha_{letter}"]) for letter in "ABCD"
    }
    box, first_cost = curves.own_camera(PanelName.COST).box, float(key["cost_step0"])
    assert (contour.step, curves.step) == (2, 10) and box.left == 0 and 10 < box.right < 11
    assert -0.1 * first_cost < box.bottom < 0 and box.top == pytest.approx(1.8 * first_cost)
