"""J and the factors before its sums are written as each convention has them."""

import pytest

from gdviz.core.costs.conventions import Cost
from gdviz.core.costs.losses import LOSSES
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.text.formulas import cost_factor, cost_formula, slope_factor, update_formula
from tests.runs import descend

X, Y = [1, 2, 3, 4], [0, 1, 0, 1]


@pytest.mark.parametrize(
    ("cost", "before_the_cost", "before_the_gradient", "penalty", "pull", "pull_of_a_batch"),
    [
        (
            Cost.HALF_MEAN,
            r"\frac{1}{2m}",
            r"\frac{1}{m}",
            " / (2m)",
            r"\frac{\lambda}{m}",
            r"\frac{\lambda}{m}",
        ),
        (Cost.MEAN, r"\frac{1}{m}", r"\frac{2}{m}", " / m", r"\frac{2\lambda}{m}", r"\frac{2\lambda}{m}"),
        (Cost.HALF_SUM, r"\frac{1}{2}", "", " / 2", r"\cdot\lambda", r"\frac{\lambda|B|}{m}"),
        (Cost.SUM, "", "2", "", r"\cdot2\lambda", r"\frac{2\lambda|B|}{m}"),
    ],
)
def test_every_factor_follows_the_convention(
    cost, before_the_cost, before_the_gradient, penalty, pull, pull_of_a_batch
):
    assert cost_factor(LOSSES["squared"], cost) == before_the_cost
    assert slope_factor(LOSSES["squared"], cost) == before_the_gradient
    scene = scene_from_arrays(X, Y, cost=cost.value, l2=1.0)
    assert cost_formula(scene).endswith(f" + λΣθⱼ²{penalty}")
    for batch_size, expected in ((None, pull), (2, pull_of_a_batch)):
        (line,) = update_formula(scene, descend(X, Y, batch_size=batch_size))
        assert rf"\theta_j\left(1-\alpha{expected}\right)" in line.replace(" ", "")


@pytest.mark.parametrize(
    ("loss", "in_full", "briefly"),
    [
        ("squared", "J = Σ(h(x) − y)² / (2m)", "J = Σ(h − y)² / (2m)"),
        ("logistic", "J = −Σ[y ln h + (1 − y) ln(1 − h)] / m", "J = Σ log loss / m"),
    ],
)
def test_j_can_be_written_briefly(loss, in_full, briefly):
    scene = scene_from_arrays(X, Y, loss=loss)
    assert (cost_formula(scene), cost_formula(scene, briefly=True)) == (in_full, briefly)
