"""The sweep panel's curves are the oracle's costs of the best fits, and a click chooses one of them."""

import numpy as np
import pytest

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.frame import Frame
from gdviz.core.geometry.box import Box
from gdviz.errors import InputError
from gdviz.marks.labels import Annotation, Footnotes, Label
from gdviz.marks.looks import CARD, HELD_OUT, POINTS
from gdviz.marks.shapes import Line, Points, Upright
from gdviz.scene.cameras import Camera
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import PanelName, Swept
from tests import oracle
from tests.panels.frames import Case, Shown, close_to, each_case, frame_of, spot

SQUARED = {"loss": "squared", "m": 14, "hold_out": 0.3, "n": 1}
BY_DEGREE = Case(1, **SQUARED, l2=0.0, degree=2)


def by_lambda(case, **fields):
    return case.shown("sweep", case.scene.with_view(swept=Swept.L2), **fields)


def best_costs(case, degree, l2):
    """Return the best fit's J per row on the training and on the held-out rows, without the penalty."""
    terms = oracle.terms(case.training_x, degree)
    rows = oracle.design(terms, case.scaling, case.sample_std)
    find = oracle.best_logistic_fit if case.loss == "logistic" else oracle.best_fit
    best = oracle.in_original_units(terms, rows, find(rows, case.training_y, l2))
    every_row = oracle.design(oracle.terms(case.x, degree), "none")
    per_row = case.cost.replace("sum", "mean")
    parts = ~case.is_held_out, case.is_held_out
    return [oracle.cost(every_row[part], case.y[part], best, per_row, case.loss) for part in parts]


def curves(shown):
    return shown.one(Line, colour=POINTS, dashed=False).points, shown.one(
        Line, colour=HELD_OUT, dashed=True
    ).points


@each_case(10, **SQUARED)
def test_each_degree_has_the_costs_of_its_best_fit(case):
    shown = case.shown("sweep")
    training, held_out = curves(shown)
    for degree in (1, 2, 3):
        expected = [(degree, cost) for cost in best_costs(case, degree, case.l2)]
        assert np.array([training[degree - 1], held_out[degree - 1]]) == close_to(expected, 1e-5)
    assert shown.one(Points, colour=POINTS).points == close_to(training)
    assert shown.one(Points, colour=CARD, edge=HELD_OUT).points == close_to(held_out)
    assert shown.one(Upright).across == case.degree
    best = held_out[held_out[:, 1].argmin()]
    assert shown.one(Annotation).at == close_to(best)
    assert shown.one(Annotation).words == (f"Lowest held-out J: degree = {best[0]:g}",)
    assert shown.description.endswith(f"against degree. Lowest held-out J: degree = {best[0]:g}")
    assert shown.plots[0].up.title == ("J" if case.cost.endswith("mean") else "J per row")
    assert list(shown.heading.notes) == (["without the penalty"] if case.l2 else [])


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("loss", ["squared", "logistic"])
def test_each_lambda_has_the_costs_of_its_best_fit(seed, loss):
    case = Case(seed, **SQUARED | {"loss": loss})
    shown = by_lambda(case)
    training, held_out = curves(shown)
    assert training[:, 0].tolist() == list(shown.frame.analysis.sweeps.lambdas[1:])
    for place in (12, 18, -1):
        expected = best_costs(case, case.degree, training[place, 0])
        assert [training[place, 1], held_out[place, 1]] == close_to(expected, 1e-5)
    assert not shown.all(Points) and list(shown.heading.notes) == ["without the penalty"]
    assert shown.plots[0].across.title == "λ"


def test_a_lambda_of_zero_is_marked_just_inside_the_left_edge():
    shown = by_lambda(BY_DEGREE)
    box = shown.room.box
    assert np.log10(shown.one(Upright).across) == pytest.approx(box.left + box.width / 40 / 15)
    assert by_lambda(Case(1, **SQUARED, l2=0.7)).one(Upright).across == 0.7


@each_case(6, **SQUARED)
def test_the_plot_holds_the_curves_unless_they_are_far_from_the_training_costs(case):
    shown = case.shown("sweep")
    training, held_out = curves(shown)
    highest = np.log10(training[:, 1].max())
    costs = np.append(training[:, 1], held_out[:, 1])
    heights = np.log10(costs[costs > 0]).clip(highest - 6, highest + 3)
    span, box = np.ptp(heights), shown.plots[0].box
    assert [box.left, box.right] == close_to([1 - 0.55, 12 + 0.55])
    assert [box.bottom, box.top] == close_to([heights.min() - 0.16 * span, heights.max() + 0.215 * span])
    assert shown.plots[0].lifts_low_points


def test_the_plot_keeps_no_room_for_a_lambda_of_zero_which_it_does_not_draw():
    scene = sample_scene("noisy-curve").with_changes(degree=12, hold_out=0.3, swept=Swept.L2)
    shown = Shown("sweep", frame_of(scene.with_view(panels=(PanelName.SWEEP,))))
    highest = max(line.points[:, 1].max() for line in shown.all(Line))
    assert (
        highest < 10 ** shown.plots[0].box.top < 3 * highest < shown.frame.analysis.sweeps.plotted.held_out[0]
    )


def test_a_zoomed_plot_names_each_curve_only_in_view_and_from_the_right():
    box = Box(1.5, 4.5, -9, 9)
    shown = BY_DEGREE.shown("sweep", cameras=(Camera(PanelName.SWEEP, box),))
    assert shown.plots[0].box == box and not shown.plots[0].lifts_low_points
    for name, curve in zip(("training", "held out"), curves(shown), strict=True):
        assert shown.one(Label, text=name).places == close_to(curve[[3, 2, 1]])


def test_an_exact_fit_is_named_where_it_rests_on_the_floor():
    shown = Case(1, **SQUARED | {"m": 5}, l2=0.0).shown("sweep")
    training, _ = curves(shown)
    assert training[-1, 1] < 10**shown.room.box.bottom
    assert shown.one(Label, text="training").places == close_to(training[::-1])


def test_a_drag_that_outdates_the_curves_fades_them_and_holds_the_axes():
    camera = Camera(PanelName.SWEEP, Box(1, 5, -3, 3))
    before = BY_DEGREE.shown("sweep", cameras=(camera,)).frame
    dragged = Analysis(before.scene.with_fit(l2=5.0), before.analysis, hurried=True)
    shown = Shown("sweep", Frame.of(dragged, before_drag=before))
    assert [line.colour.opacity for line in shown.all(Line)] == [0.35, 0.35]
    assert shown.plots[0].box == camera.box
    assert not shown.all(Label) and not shown.all(Annotation)


def test_a_drag_chooses_the_nearest_degree_or_lambda():
    shown = BY_DEGREE.shown("sweep")
    drag = shown.grab(4.4, 0)
    edits = *drag.at_once, *drag.on_move(spot(6.6, 0)), *drag.on_move(spot(-3, 0))
    assert [edit.change(shown.frame.analysis).fit.degree for edit in edits] == [4, 7, 1]
    shown = by_lambda(BY_DEGREE)
    (edit,) = shown.grab(np.log10(0.033), 0).at_once
    assert edit.change(shown.frame.analysis).fit.l2 == 0.05


def test_typed_limits_become_positions_and_must_suit_a_logarithm():
    degrees, lambdas = BY_DEGREE.shown("sweep"), by_lambda(BY_DEGREE)
    assert degrees.panel.box_for_limits(degrees.frame, Box(0, 6, 0.1, 100)) == Box(0, 6, -1, 2)
    assert lambdas.panel.box_for_limits(lambdas.frame, Box(0.01, 10, 1, 100)) == Box(-2, 1, 0, 2)
    for shown, limits in (degrees, Box(1, 6, 0, 100)), (lambdas, Box(0, 6, 1, 100)):
        with pytest.raises(InputError, match="above 0"):
            shown.panel.box_for_limits(shown.frame, limits)


def test_a_remark_says_why_a_curve_is_missing():
    def remarks(case):
        return list(case.shown("sweep").one(Footnotes).lines)

    assert remarks(BY_DEGREE) == []
    assert remarks(Case(1, **SQUARED | {"hold_out": 0.0})) == ["Hold some rows out, under Model"]
    classes = Case(1, **SQUARED | {"loss": "logistic", "m": 9}, l2=0.0, degree=1)
    assert remarks(classes) == ["Blank: no minimum"]
    classes.y = (classes.x[:, 0] > np.median(classes.training_x)).astype(float)
    assert remarks(classes) == ["J has no minimum that can be found"]


def test_nothing_is_said_of_a_sweep_until_it_has_been_computed():
    scene = BY_DEGREE.scene.with_view(panels=(PanelName.SWEEP,))
    shown = Shown("sweep", Frame.of(Analysis(scene)))
    assert not shown.one(Footnotes).lines and not shown.all(Annotation)
    assert shown.description == "J of the best fit, against degree."
