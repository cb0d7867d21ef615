"""Numbers and verdicts are written as a class would read them."""

import numpy as np
import pytest

from gdviz.analysis.analysis import Analysis
from gdviz.text import verdicts
from gdviz.text.numbers import number, vector
from tests.scenes import HOUSES


@pytest.mark.parametrize(
    ("alpha", "step", "verdict"),
    [
        (1.4, 0, "Zigzags, then converges at step 188"),
        (1.4, 188, "Converged at step 188"),
        (2.0, 0, "Diverges: α is above 1.84"),
        (1.8395, 0, "Diverges: α is above 1.839"),
    ],
)
def test_verdicts_in_words(alpha, step, verdict):
    assert verdicts.sentence_so_far(Analysis(HOUSES.with_run(alpha=alpha)).run, step) == verdict


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (4288.2, "4288"),
        (-0.03531, "−0.03531"),
        (23305.4, "23,305"),
        (9999.7, "10,000"),
        (1e-7, "10⁻⁷"),
        (-2.5e12, "−2.5×10¹²"),
        (np.inf, "too large"),
        (np.nan, "too large"),
    ],
)
def test_numbers_read_well(value, text):
    assert number(value) == text


def test_in_a_vector_commas_separate_only_the_values():
    assert vector([340302.4, -105730.2]).count(",") == 1
