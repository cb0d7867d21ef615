"""The directions panel's bars and factors, and the axes that it puts on the contour, are the oracle's."""

import numpy as np
import pytest

from gdviz.analysis.directions import bowl_axes
from gdviz.marks.gestures import GoToStep
from gdviz.marks.labels import Caption, Footnotes
from gdviz.marks.looks import ERROR, HELD_OUT, THICK
from gdviz.marks.shapes import Bars, Line
from gdviz.reports.direction_words import factor_text
from gdviz.scene.teaching import Quiz
from gdviz.scene.view import Curve, Hidden, PanelName
from tests import oracle
from tests.core.runs.judges import value
from tests.panels.frames import Case, close_to, each_case

BOWL = {"loss": "squared", "m": 14, "degree": 1, "scaling": "minmax"}
PLAIN = BOWL | {"method": "gd", "batch_size": None}
BESIDE_THE_CONTOUR = {"neighbours": (PanelName.CONTOUR, PanelName.DIRECTIONS)}


def axis_of(case, part):
    """Return the minimum, and the curvature and the direction of the steepest axis or else the flattest."""
    hessian = np.array([case.gradient(axis) for axis in np.eye(case.size)]) - case.gradient(
        np.zeros(case.size)
    )
    curvatures, vectors = np.linalg.eigh(hessian)
    best, place = oracle.best_fit(case.rows, case.training_y, case.l2), part - 1
    return best, curvatures[place], vectors[:, place] * np.sign((case.start - best) @ vectors[:, place])


@pytest.mark.parametrize("part", [0, 1])
@each_case(12, **BOWL)
def test_each_bar_is_a_steps_distance_along_an_axis(case, part):
    shown, (best, _, vector) = case.shown("directions", room={"part": part}), axis_of(case, part)
    ends = [[step, (case.theta(step) - best) @ vector] for step in range(case.step + 1)]
    assert shown.one(Bars, colour=(ERROR, HELD_OUT)[part]).points == close_to(ends, 1e-6)
    is_plain = case.method == "gd" and case.batch_size is None
    assert bool(shown.one(Caption).value) == is_plain


@pytest.mark.parametrize("part", [0, 1])
@each_case(10, **PLAIN)
def test_the_factor_is_the_ratio_of_two_bars(case, part):
    shown, (_, curvature, _) = case.shown("directions", room={"part": part}), axis_of(case, part)
    first, second = shown.still[0].points[:2, 1]
    assert value(shown.one(Caption).value.removeprefix("× ")) == pytest.approx(second / first, abs=0.006)
    assert second / first == close_to(1 - case.alpha * curvature, 1e-6)


@pytest.mark.parametrize(
    ("share", "words"),
    [(2.4, "steep, so it overshoots and grows"), (1.7, "steep, so it overshoots"), (0.5, "it falls")],
)
def test_the_words_follow_the_factor(share, words):
    case = Case(0, **PLAIN, n=1, l2=0.0)
    case.alpha = share / axis_of(case, 0)[1]
    assert case.shown("directions").one(Caption).forms[0] == f"across the valley: {words}"


@pytest.mark.parametrize(
    ("share", "text"),
    [(1.86, "−0.86"), (0.05, "0.95"), (0.0004, "0.9996"), (2.001, "−1.001"), (3e-20, "(1 − 3×10⁻²⁰)")],
)
def test_a_factor_never_reads_as_one_unless_it_is(share, text):
    assert factor_text(share) == text


def test_later_steps_get_a_later_stretch_and_a_click_goes_to_a_bar():
    case = Case(1, **PLAIN, step=35)
    shown, (best, _, vector) = case.shown("directions"), axis_of(case, 0)
    assert shown.one(Bars, colour=ERROR).points[[0, -1]] == close_to(
        [[step, (case.theta(step) - best) @ vector] for step in (30, 35)], 1e-5
    )
    assert shown.grab(41.3, 0).at_once == [GoToStep(41)]


def test_a_question_keeps_the_factor_and_the_later_bars_back():
    case = Case(2, **PLAIN, step=2)
    shown = case.shown("directions", quiz=Quiz.ASK)
    assert len(shown.one(Bars).points) == 3 and shown.one(Caption).value == ""
    hiding = shown.frame.but(
        analysis=case.shown("cost", case.scene.with_view(hidden=(Hidden.MINIMUM,))).frame.analysis
    )
    assert "hidden" in shown.panel.why_empty(hiding)


@each_case(8, **PLAIN, n=1)
def test_on_the_contour_the_two_distances_lead_from_the_star_to_theta(case):
    shown, pair = case.shown("contour", room=BESIDE_THE_CONTOUR), list(case.pair)
    best, _, flat = axis_of(case, 1)
    corner = best + ((case.theta() - best) @ flat) * flat
    assert shown.one(Line, colour=HELD_OUT, width=THICK).points == close_to([best[pair], corner[pair]], 1e-6)
    assert shown.one(Line, colour=ERROR, width=THICK).points == close_to(
        [corner[pair], case.theta()[pair]], 1e-6
    )


def test_with_three_thetas_the_contour_draws_no_axes_and_says_so():
    shown = Case(0, **PLAIN, n=2).shown("contour", room=BESIDE_THE_CONTOUR)
    assert not shown.all(Line, colour=ERROR)
    assert "The bars' axes do not lie on this map" in shown.one(Footnotes).lines


def test_axes_that_change_only_the_contours_two_thetas_are_drawn_even_among_three():
    case = Case(0, **PLAIN | {"scaling": "zscore"}, n=2, l2=0.0)
    case.pair = 1, 2
    across = case.shown("contour", room=BESIDE_THE_CONTOUR).one(Line, colour=ERROR, width=THICK)
    assert across.points[1] == close_to(case.theta()[1:], 1e-6)


@pytest.mark.parametrize(
    ("width", "height", "is_stacked", "caption_lines"),
    [(40, 30, True, 2), (40, 16, True, 1), (20, 12, True, 1), (40, 12, False, 1)],
)
def test_a_low_panel_drops_the_working_and_a_wide_one_puts_its_plots_abreast(
    width, height, is_stacked, caption_lines
):
    plots = Case(0, **PLAIN).shown("directions", room={"width": width, "height": height}).plots
    assert [(plot.is_stacked, plot.caption_lines) for plot in plots] == [(is_stacked, caption_lines)] * 2


def test_a_corner_has_no_curvature_even_under_a_penalty_that_curves():
    case = Case(0, **PLAIN | {"loss": "absolute"}, n=1, l2=0.7)
    axes = bowl_axes(case.shown("directions").frame.analysis.run)
    assert [axis.curvature for axis in axes] == [0, 0]


@pytest.mark.parametrize("part", [0, 1])
@each_case(4, **PLAIN, step=5)
def test_the_bars_can_be_the_parts_of_each_step_on_one_scale(case, part):
    shown = case.shown("directions", case.scene.with_view(step_parts=True), room={"part": part})
    moves = -np.diff([case.theta(step) @ axis_of(case, part)[2] for step in range(6)])
    assert shown.one(Bars, colour=(ERROR, HELD_OUT)[part]).points[1:, 1] == close_to(moves, 1e-6)
    assert value(shown.one(Caption).value.removeprefix("sum ")) == pytest.approx(moves.sum(), rel=0.006)
    assert shown.plots[0].box == shown.plots[1].box


@each_case(4, **PLAIN, step=5)
def test_the_cost_panels_curve_does_not_change_the_bars(case):
    usual, shown = (
        case.shown("directions", case.scene.with_view(curve=curve))
        for curve in (Curve.COST, Curve.STEP_LENGTH)
    )
    assert shown.one(Bars, colour=ERROR).points == close_to(usual.one(Bars, colour=ERROR).points)


@each_case(4, **PLAIN, n=1)
def test_the_heading_divides_the_curvatures(case):
    ratio = case.shown("directions").heading.notes[0].split(" = ")[1]
    assert value(ratio) == pytest.approx(axis_of(case, 0)[1] / axis_of(case, 1)[1], rel=0.006)
