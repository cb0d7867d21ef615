"""The worksheet adds up to the step, under every convention and method."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz.analysis.worked_step import WorkedStep, Worksheet
from tests import oracle
from tests.scenes import SCENES, finished


@pytest.mark.parametrize("name", SCENES)
def test_the_worksheet_adds_up_to_the_step(name):
    analysis = finished(SCENES[name])
    worked = WorkedStep(analysis.run, 7)
    sheet = Worksheet(analysis.model, worked)
    rows = sheet.rows(0, sheet.count)
    assert_allclose(rows.products.sum(axis=0), sheet.product_sums, rtol=1e-8, atol=1e-12)
    assert_allclose(sheet.gradient * analysis.model.free, worked.gradient, rtol=1e-8)
    assert_allclose(rows.h - rows.y, rows.errors[:, 0])
    assert rows.losses.sum() == pytest.approx(sheet.loss_sum)
    assert np.sum(rows.errors[:, 0] ** 2) / oracle.divisor(
        analysis.scene.last_fit.cost, sheet.count
    ) == pytest.approx(sheet.cost)
    assert_allclose(worked.theta - worked.alpha * worked.direction, analysis.run.theta(8))
