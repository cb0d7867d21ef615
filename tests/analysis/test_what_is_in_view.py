"""A plot shows as much of a run as suits it, and a dragged line goes where it is put."""

import numpy as np
import pytest

from gdviz.analysis import cost_geometry, curves, data_geometry
from gdviz.analysis.analysis import Analysis
from gdviz.core.data.scaling import Scaling
from gdviz.core.geometry.box import Box
from gdviz.edits.functions import with_function
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import Curve
from tests import oracle
from tests.panels.frames import Case, each_case, frame_of

LINE = {"loss": "squared", "method": "gd", "batch_size": None, "n": 1, "degree": 1, "hold_out": 0.0}


def diverging_case(seed):
    """Return a case whose α is a tenth above its limit."""
    case = Case(seed, **LINE | {"scaling": "zscore", "l2": 0.0, "cost": "half-mean"})
    case.alpha = 2.2
    return case


def first_step_beyond(case, growth):
    lowest = case.j(oracle.best_fit(case.rows, case.y))
    excesses = np.array([case.j(case.theta(step)) - lowest for step in range(40)])
    return int(np.argmax(excesses > growth * excesses[0]))


@pytest.mark.parametrize("seed", range(4))
def test_a_diverging_run_is_shown_until_it_has_grown_enough(seed):
    case = diverging_case(seed)
    alone, linear = Analysis(case.scene), Analysis(case.scene.with_view(log_values=False))
    assert curves.steps_in_view(alone) == curves.path_end(alone, alone.run) == first_step_beyond(case, 1e4)
    assert curves.steps_in_view(linear) == first_step_beyond(case, 30)
    assert curves.steps_in_view(Analysis(case.scene.with_runs(run_for=77))) == 77
    beside = Analysis(case.scene.with_runs(pinned=(case.scene.runs.current.but(alpha=0.01),)))
    assert curves.path_end(beside, beside.run) == first_step_beyond(case, 12)
    assert curves.steps_in_view(beside) == beside.runs[1].converges_at
    for is_logarithmic, growth in ((True, 10), (False, 1.5)):
        _, high = curves.value_range(beside, 500, is_logarithmic)
        assert high == pytest.approx(case.j(case.theta(first_step_beyond(case, growth))))
    assert curves.value_range(alone, 30, True)[1] == pytest.approx(case.j(case.theta(30)))


@each_case(6, **LINE)
def test_the_values_run_from_the_minimum_to_the_start(case):
    lowest, first = case.j(oracle.best_fit(case.rows, case.y, case.l2)), case.j(case.start)
    assert curves.value_range(Analysis(case.scene), 5, True) == pytest.approx((lowest, first))
    excess = Analysis(case.scene.with_view(curve=Curve.EXCESS))
    assert curves.value_range(excess, 5, False) == pytest.approx((0, first - lowest))
    assert curves.value_range(excess, 5, True)[0] == pytest.approx(case.j(case.theta(5)) - lowest)
    assert curves.value_range(excess, 10**9, True)[0] == pytest.approx(1e-9 * (first - lowest))


def test_steps_are_logarithmic_for_a_long_run_and_sooner_beside_others():
    scene = Case(0, **LINE).scene
    pinned = scene.with_runs(pinned=(scene.runs.current,))
    lengths = [(scene, 3_000), (scene, 3_001), (pinned, 1_000), (pinned, 1_001)]
    uses = [curves.uses_log_steps(Analysis(each.with_runs(run_for=steps))) for each, steps in lengths]
    assert uses == [False, True, False, True]


def test_a_function_that_may_be_negative_has_a_linear_axis_of_j():
    scene = with_function(Case(0, **LINE).scene, "x^2 - 3")
    assert not curves.uses_log_values(Analysis(scene))
    assert curves.uses_log_values(Analysis(scene.with_view(curve=Curve.EXCESS)))


@each_case(6, **LINE)
@pytest.mark.parametrize(("held_at", "fixed_at"), [(2.5, 11.0), (11.5, 3.0), (6.0, None)])
def test_a_line_tilts_about_its_far_end_or_is_lifted_by_its_middle(case, held_at, fixed_at):
    model = Analysis(case.scene).model
    dragged = data_geometry.dragged_line(model, case.start, Box(2, 12, 0, 1), held_at, rise=1.5)
    rises = case.h(dragged, [held_at, fixed_at or 99]) - case.h(case.start, [held_at, fixed_at or 99])
    assert rises == pytest.approx([1.5, 0 if fixed_at else 1.5], abs=1e-9)


def test_a_line_without_an_intercept_tilts_about_the_origin_and_scaled_y_is_allowed_for():
    case, box = Case(1, **LINE | {"scaling": "none"}), Box(-5, 5, 0, 1)
    model = Analysis(case.scene.with_changes(intercept=False, start=None)).model
    assert data_geometry.dragged_line(model, np.array([0.0, 1.0]), box, 0.5, 2.0).tolist() == [0, 5]
    assert data_geometry.dragged_line(model, np.array([0.0, 1.0]), box, 0.0, 2.0).tolist() == [0, 1]
    scaled = Analysis(case.scene.with_changes(scaling=Scaling.ZSCORE, scale_y=True, sample_std=False)).model
    assert data_geometry.dragged_line(scaled, np.zeros(2), box, 0.0, 2.0) == pytest.approx(
        [2 / case.y.std(), 0]
    )


def test_equal_rows_of_x_have_a_whole_line_of_minima():
    case = Case(2, **LINE | {"scaling": "none", "l2": 0.0})
    case.x[:] = 3.0
    line = cost_geometry.line_of_minima(Analysis(case.scene.with_view(pair=(0, 1))))
    for point in (line.point, line.point + 5 * line.direction):
        assert point @ [1, 3] == pytest.approx(case.y.mean())


def test_a_basin_has_the_look_of_the_first_pinned_run_that_ends_in_it():
    scene = with_function(Case(0, **LINE).scene, "(x^2 - 1)^2 + y^2").with_run(alpha=0.05, start=(2.0, 1.0))
    to_the_left = scene.runs.current.but(start=(-0.5, 1.0))
    analysis = frame_of(scene.with_runs(pinned=(to_the_left, to_the_left.but(alpha=0.04)))).analysis
    looks = dict(
        zip(analysis.minima[:, 0].round().tolist(), cost_geometry.basin_looks(analysis), strict=True)
    )
    assert looks == {-1: 1, 1: 4}


def test_a_function_is_plotted_against_steps_in_a_course_that_counts_epochs():
    on_data = sample_scene().with_runs(in_epochs=True)
    assert curves.across_title(on_data) == "epoch"
    assert curves.across_title(with_function(on_data, "x^2")) == "step (iteration)"
