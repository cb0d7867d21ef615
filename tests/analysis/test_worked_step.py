"""A worked step has the oracle's numbers, also where θ₀ is held and after the last step of a run."""

import numpy as np

from gdviz.analysis.worked_step import WorkedStep, Worksheet
from tests import oracle
from tests.panels.frames import close_to, each_case, frame_of
from tests.panels.tables import batch_of


@each_case(20, scaling="none")
def test_the_worksheet_has_the_slope_of_a_held_intercept_too(case):
    start = (0.0, *case.start[1:].tolist())
    pair = (1, 2) if case.size > 2 else (0, 1)
    scene = case.scene.with_changes(intercept=False, start=start, pair=pair, along=1)
    analysis, batch = frame_of(scene).analysis, batch_of(case)
    worked = WorkedStep(analysis.run, case.step)
    rows, y = case.rows[batch], case.training_y[batch]
    sums = rows.T @ oracle.SLOPES[case.loss](rows @ worked.theta, y)
    sheet = Worksheet(analysis.model, worked)
    assert sheet.product_sums == close_to(sums)
    assert sheet.gradient == close_to(sums * oracle.weight(case.cost, len(batch), case.loss))


@each_case(12)
def test_the_step_after_the_last_is_worked_out_too(case):
    run = frame_of(case.scene.with_run(max_steps=3)).analysis.run
    worked = WorkedStep(run, 3)
    assert worked.next_theta == close_to(case.theta(4))
    assert worked.move == close_to(case.theta(4) - case.theta(3))


@each_case(6, loss="squared", scaling="none", n=1, degree=1, l2=0.0, batch_size=None, method="gd")
def test_a_perfect_fit_has_errors_of_exactly_0(case):
    case.y = case.start[0] + case.start[1] * case.x[:, 0] / 3 * 3
    analysis = frame_of(case.scene).analysis
    rows = Worksheet(analysis.model, WorkedStep(analysis.run, 0)).rows(0, case.m)
    assert not np.any(rows.errors) and not np.any(rows.losses)
