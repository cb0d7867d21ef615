"""A sweep covers the degrees or the λ that matter, and is made only for a panel that shows it."""

import numpy as np
import pytest

from gdviz.analysis.analysis import Analysis
from gdviz.edits.models import with_degree
from gdviz.scene.view import PanelName
from tests import oracle
from tests.panels.frames import Case, close_to

SWEEP, CONTOUR = PanelName.SWEEP, PanelName.CONTOUR


@pytest.mark.parametrize("seed", range(16))
@pytest.mark.parametrize("unit", [1, 300])
def test_the_lambdas_surround_the_curvature_of_the_flattest_term(seed, unit):
    case = Case(seed, degree=1, n=2)
    case.x *= unit
    if case.loss != "logistic":
        case.y *= unit
    training = ~case.is_held_out
    terms = oracle.design(case.x[training], case.scaling, case.sample_std)[:, 1:]
    per_row = {"squared": 1, "logistic": 1 / 4, "absolute": 1 / np.std(case.y[training])}[case.loss]
    middle = 10 ** np.round(np.log10(len(terms) * terms.var(axis=0).min() * per_row))
    zero, *lambdas = Analysis(case.scene).sweeps.lambdas
    expected = [*np.outer(10.0 ** np.arange(-6, 2), [1, 2, 5]).ravel(), 100]
    assert zero == 0 and np.divide(lambdas, middle) == close_to(expected)


@pytest.mark.parametrize(("degree", "last"), [(1, 12), (12, 12), (13, 20)])
def test_the_degrees_go_beyond_twelve_only_with_the_scene(degree, last):
    scene = with_degree(Case(0, n=1, m=40, loss="squared").scene, degree)
    assert Analysis(scene).sweeps.plotted.values.tolist() == list(range(1, last + 1))


@pytest.mark.parametrize(
    ("panels", "l2", "settings"),
    [
        ((CONTOUR,), 0, []),
        ((CONTOUR,), 1, ["l2"]),
        ((SWEEP,), 1, ["degree"]),
        ((CONTOUR, SWEEP), 1, ["l2", "degree"]),
    ],
)
def test_only_the_sweeps_in_sight_are_wanted(panels, l2, settings):
    sweeps = Analysis(Case(0, l2=l2).scene.with_view(panels=panels)).sweeps
    assert [sweep.setting for sweep in sweeps.shown] == settings and not sweeps.is_stale


def test_a_drag_keeps_the_plotted_sweep_and_tells_when_it_is_out_of_date():
    scene = Case(0, n=1, degree=1, loss="squared", l2=0).scene.with_view(panels=(SWEEP,))
    before = Analysis(scene)
    before.finish()
    along_it = Analysis(with_degree(scene, 3), before, hurried=True).sweeps
    away_from_it = Analysis(scene.with_fit(l2=2.0), before, hurried=True).sweeps
    assert along_it.plotted is away_from_it.plotted is before.sweeps.plotted
    assert (along_it.is_stale, away_from_it.is_stale) == (False, True)
    assert not Analysis(scene.with_fit(l2=2.0), before).sweeps.is_stale
