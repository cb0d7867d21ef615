"""Runs can be moved, pinned and rescaled, and keep the lines that they start on."""

from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz.analysis.analysis import Analysis
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import Settings
from gdviz.edits.courses import with_course
from gdviz.edits.functions import with_landscape
from gdviz.edits.models import with_intercept
from gdviz.edits.runs import (
    with_alpha_family,
    with_alpha_times,
    with_run_pinned,
    with_start,
    with_start_at,
    without_pinned,
)
from gdviz.edits.scalings import with_scale_y, with_scaling
from gdviz.scene.course import Course
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import Curve, PanelName

HOUSES = sample_scene()


def starting_lines(scene):
    return [run.theta_original(0) for run in Analysis(scene).runs]


def test_a_start_can_be_moved_but_not_along_a_held_theta():
    assert with_start_at(Analysis(HOUSES), [1], [7.0]).runs.current.start == (400, 7)
    held = Analysis(with_intercept(HOUSES, False))
    assert held.scene.runs.current.start == (0, -100)
    assert with_start(held, np.array([3.0, 4.0])).runs.current.start == (0, 4)


def test_alpha_is_multiplied_without_a_trail_of_digits():
    assert with_alpha_times(Analysis(HOUSES.with_run(alpha=0.07)), 10).runs.current.alpha == 0.7


def test_the_table_of_runs_stands_in_for_the_step_while_any_is_pinned():
    analysis = Analysis(HOUSES)
    one = with_run_pinned(analysis)
    assert one.runs.pinned == (HOUSES.runs.current.but(alpha=analysis.run.alpha),)
    two = with_run_pinned(Analysis(one.with_run(alpha=0.01)))
    assert one.view.panels == two.view.panels == ("data", "contour", "cost", "runs")
    assert without_pinned(two, 1).with_run(alpha=None) == one
    assert without_pinned(one.with_view(maximised=PanelName.RUNS)) == HOUSES
    assert without_pinned(one.with_view(maximised=PanelName.COST)).view.maximised == "cost"


def test_a_choice_of_panels_stays_while_pinning_neither_begins_nor_ends():
    both = PanelName.STEP, PanelName.COST
    assert (
        with_run_pinned(Analysis(HOUSES.with_changes(pinned=(Settings(),), panels=both))).view.panels == both
    )
    assert without_pinned(HOUSES.with_view(panels=(PanelName.RUNS,))).view.panels == ("runs",)


def test_the_alpha_family_shows_four_fates_beside_the_latest_pinned_runs():
    earlier = tuple(Settings(seed=seed) for seed in range(3))
    scene = with_alpha_family(Analysis(HOUSES.with_changes(pinned=earlier, curve=Curve.THETA)))
    assert scene.runs.pinned[:2] == earlier[1:] and scene.view.curve is Curve.COST
    fates = [run.zone.name for run in Analysis(scene).runs[3:]]
    assert fates == ["SLOW", "STEADY", "OVERSHOOTING", "DIVERGING"]
    assert with_alpha_family(Analysis(scene)) == scene


@pytest.mark.parametrize("scaling", Scaling)
def test_changing_the_scaling_keeps_the_starting_line(scaling):
    before = Analysis(HOUSES)
    after = Analysis(with_scaling(before, scaling), before)
    assert_allclose(after.run.theta_original(0), before.run.theta_original(0))
    assert after.examples is before.examples and not after.scene.runs.default_scaling


def test_a_landscape_has_nothing_to_scale():
    hills = with_landscape(HOUSES, "valleys")
    assert with_scaling(Analysis(hills), Scaling.NONE) == hills
    assert with_course(hills, Course(scaling=Scaling.NONE)) == hills


@pytest.mark.parametrize(
    ("scaling", "sample_std", "scale_y"), [*product(Scaling, [False, True], [False, True])]
)
def test_a_course_keeps_the_starting_line_of_every_run(scaling, sample_std, scale_y):
    scene = HOUSES.with_runs(pinned=(Settings(start=(5.0, 6.0)),))
    changed = with_course(scene, Course(scaling=scaling, sample_std=sample_std, scale_y=scale_y))
    assert (changed.runs.current.scaling, changed.problem.scale_y) == (scaling, scale_y)
    assert_allclose(starting_lines(changed), starting_lines(scene))


def test_scaling_y_keeps_a_starting_line_and_leaves_zeros_as_zeros():
    changed = with_scale_y(HOUSES.with_runs(pinned=(Settings(),)), True)
    assert_allclose(starting_lines(changed)[0], starting_lines(HOUSES)[0])
    assert changed.runs.pinned == (Settings(),)


def test_a_course_does_not_scale_classes():
    assert not with_course(sample_scene("penguins"), Course(scale_y=True)).problem.scale_y
