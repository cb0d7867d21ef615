"""The table of runs gives each run's name, marker, outcome and J."""

import pytest

from gdviz.marks.table import Table
from gdviz.scene.view import Hidden
from tests import oracle
from tests.panels.frames import Case, each_case
from tests.panels.tables import all_rows, columns_of, rounded, values_of

PLAIN = {"loss": "squared", "method": "gd", "batch_size": None, "l2": 0.0, "n": 1, "degree": 1}


def with_alphas(case, *alphas):
    return case.scene.with_runs(pinned=tuple(case.scene.runs.current.but(alpha=alpha) for alpha in alphas))


@each_case(20)
def test_each_run_has_its_marker_its_alpha_and_the_oracles_j(case):
    alphas = [case.alpha, case.alpha / 2, case.alpha / 5]
    shown = case.shown("runs", with_alphas(case, *alphas[1:]))
    table = shown.one(Table)
    columns = columns_of(table)
    assert values_of(name.removeprefix("α = ") for name in columns["run"]) == rounded(alphas, 4)
    assert values_of(columns["J now"]) == rounded([case.j(case.theta(alpha=each)) for each in alphas], 4)
    assert [row.look for row in all_rows(table)] == [0, 1, 2]
    assert table.rows(range(2, 3)) == all_rows(table)[2:]
    assert all(name in shown.description for name in columns["run"])


def test_the_outcome_is_the_step_of_convergence_unless_the_future_is_hidden():
    case = Case(0, **PLAIN, scaling="zscore", cost="half-mean", step=0)
    case.alpha = 0.6
    best = oracle.in_original_units(case.training_x, case.rows, oracle.best_fit(case.rows, case.training_y))
    thetas = [oracle.in_original_units(case.training_x, case.rows, case.theta(step)) for step in range(40)]
    arrived = [oracle.has_converged(case.training_x, case.training_y, theta, best) for theta in thetas]
    scene = with_alphas(case, 5.0)
    assert columns_of(case.shown("runs", scene).one(Table))["steps"] == [str(arrived.index(True)), "diverges"]
    hidden = scene.with_view(hidden=(Hidden.FUTURE,))
    assert columns_of(case.shown("runs", hidden).one(Table))["steps"] == ["?", "?"]


def test_runs_that_are_close_get_enough_digits_to_tell_them_apart():
    case = Case(0, **PLAIN, step=1)
    costs = columns_of(case.shown("runs", with_alphas(case, case.alpha * 1.00001)).one(Table))["J now"]
    assert costs[0] != costs[1]


@pytest.mark.parametrize("is_presenting", [False, True])
def test_for_a_class_a_name_has_only_what_tells_the_runs_apart(is_presenting):
    case = Case(0, **PLAIN)
    scene = case.scene.with_runs(pinned=(case.scene.runs.current.but(method="momentum"),))
    names = columns_of(case.shown("runs", scene, room={"is_presenting": is_presenting}).one(Table))["run"]
    assert ["α" in name for name in names] == [not is_presenting] * 2


@pytest.mark.parametrize(("room", "width"), [(12, 4), (24, 6.8), (31.5, 7), (60, 7.5)])
def test_the_names_get_at_least_a_third_of_the_width(room, width):
    _, *numbers = Case(0).shown("runs", room={"width": room}).one(Table).columns
    assert [column.width for column in numbers] == pytest.approx([width, width])
