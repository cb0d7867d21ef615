"""The table of steps has each step's own J, θ and ∇J, under the right headings."""

import numpy as np
import pytest

from gdviz.text import step_table
from gdviz.text.names import Names
from tests.runs import descend


def test_every_step_is_listed_until_there_are_too_many():
    assert step_table.listed_steps(3).tolist() == [0, 1, 2, 3]
    steps = step_table.listed_steps(10**9)
    assert steps[:1001].tolist() == list(range(1001)) and steps[-1] == 10**9 and len(steps) <= 10_001


def test_a_number_is_written_in_full_and_zero_has_no_sign():
    assert [step_table.in_full(value) for value in (1 / 3, -0.0)] == ["0.333333333333333", "0"]


def test_a_row_has_the_cost_and_the_gradient_at_its_own_parameters():
    run = descend([-1, 1], [1, 5], alpha=0.5, scaling="none")
    names = Names(wb=True, size=2)
    assert step_table.headings(names) == ["iteration", "J", "w", "b", "∂J/∂w", "∂J/∂b"]
    rows = np.array(step_table.rows(run, names, np.arange(2)), dtype=float)
    assert rows == pytest.approx(np.array([[0, 6.5, 0, 0, -2, -3], [1, 1.625, 1, 1.5, -1, -1.5]]))


def test_a_scaled_run_has_its_parameters_in_original_units_too():
    run = descend([0, 4], [1, 5], alpha=1.0, scaling="zscore")
    names = Names(wb=False, size=2, x_prime="′")
    assert step_table.headings(names)[-2:] == ["θ₀, original units", "θ₁, original units"]
    (row,) = step_table.rows(run, names, np.array([1]))
    assert list(map(float, row)) == pytest.approx([1, 0, 3, 2, 0, 0, 1, 1])
