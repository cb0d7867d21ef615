"""These tests check the contours and the surface of a run's J against the oracle, at any zoom."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.path import Path
from numpy.testing import assert_allclose

from gdviz.core.costs.landscapes import LANDSCAPES
from gdviz.core.geometry.box import Box
from gdviz.core.geometry.contours import Plane
from tests import oracle
from tests.runs import descend


@given(
    st.integers(0, 10**6),
    st.sampled_from(["none", "minmax"]),
    st.floats(-4, 3),
    st.floats(-3, 3),
    st.booleans(),
)
def test_contours_are_exact_and_fill_the_view_at_any_zoom(seed, scaling, zoom, stretch, centred):
    x, y = oracle.problem(seed)
    x, random = x * [300, 1], np.random.default_rng(seed)
    run, rows = descend(x, y, scaling=scaling), oracle.design(x, scaling)
    plane = Plane(run.objective, (0, 1), run.optimum)
    box = Box.centred(
        run.optimum[:2] + random.normal(size=2) * (not centred), 10.0 ** np.array([zoom, zoom + stretch])
    )
    contours, probes = plane.contours(box), random.uniform(-0.5, 0.5, (60, 2))
    assert len(contours) >= 6

    def costs(unit):
        return np.array([oracle.cost(rows, y, theta) for theta in plane.thetas(box.centre + unit * box.size)])

    heights = costs(probes)
    for contour in contours:
        outline = (contour.outlines[0] - box.centre) / box.size
        assert_allclose(costs(outline[(np.abs(outline) < 0.5).all(axis=1)]), contour.level, rtol=1e-7)
        clear = np.abs(heights - contour.level) > 0.01 * np.ptp(heights)
        assert (Path(outline).contains_points(probes) == (heights < contour.level))[clear].all()


def test_the_contours_of_a_landscape_follow_its_height():
    plane = Plane(LANDSCAPES["valleys"], (0, 1), np.zeros(2))
    contours = plane.contours(Box(-4, 4, -4, 4))
    assert max(len(contour.outlines) for contour in contours) >= 3
    for contour in contours:
        points = np.vstack(contour.outlines)
        assert_allclose(plane.value(points[(np.abs(points) < 4).all(axis=1)]), contour.level, atol=0.01)
