"""A run is named by its α and by just those settings that tell it from the other runs."""

import pytest

from gdviz.analysis.analysis import Analysis
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import Update
from gdviz.edits.checks import statements_of, with_printout
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.edits.functions import with_function
from gdviz.reports.run_names import curve_names, method_name, run_names
from gdviz.scene.view import Hidden

SCENE = scene_from_arrays([1, 2, 4, 5], [3, 5, 8, 9], alpha=0.01, scaling="none")


def comparing(first, second):
    run = SCENE.runs.current
    return Analysis(SCENE.with_runs(current=run.but(**first), pinned=(run.but(**second),)))


@pytest.mark.parametrize(
    ("first", "second", "names"),
    [
        ({}, {"alpha": 0.02}, ["α = 0.01", "α = 0.02"]),
        ({}, {"method": "adam", "decay": 0.5}, ["plain", "Adam, decay 0.5"]),
        ({}, {"update": Update.SEQUENTIAL}, ["simultaneous", "sequential"]),
        ({"batch_size": 1}, {"batch_size": 1, "decay": 0.1}, ["fixed α", "decay 0.1"]),
        ({"method": "adam"}, {"method": "adam", "batch_size": 1}, ["batch", "stochastic"]),
        ({}, {"batch_size": 1}, ["batch", "stochastic"]),
        ({}, {"batch_size": 2}, ["batch", "batch of 2"]),
        ({"batch_size": 1, "seed": 3}, {"batch_size": 1, "shuffle": False}, ["seed 3", "in order"]),
        ({}, {"start": (1.0, 2.0)}, ["θ = (0, 0)", "θ = (1, 2)"]),
        ({"start": (0.0, 1.0)}, {"start": (1.0, 4.0), "scaling": Scaling.MINMAX}, ["unscaled", "Min-max"]),
    ],
    ids=str,
)
def test_a_curve_is_named_only_by_what_differs(first, second, names):
    assert curve_names(comparing(first, second)) == names


def test_a_runs_full_name_always_has_its_alpha():
    assert run_names(comparing({}, {"method": "adam"})) == ["α = 0.01, plain", "α = 0.01, Adam"]
    assert run_names(Analysis(SCENE)) == curve_names(Analysis(SCENE)) == ["α = 0.01"]


def test_alpha_is_added_when_the_rest_does_not_tell_every_run_apart():
    run = SCENE.runs.current
    analysis = Analysis(SCENE.with_runs(pinned=(run.but(alpha=0.02), run.but(method="adam"))))
    assert curve_names(analysis) == ["α = 0.01, plain", "α = 0.02, plain", "α = 0.01, Adam"]


def test_plain_descent_is_batch_only_on_data():
    assert method_name(Analysis(SCENE).run) == "batch"
    assert method_name(Analysis(with_function(SCENE, "x^2 + y^2")).run) == "simultaneous"


def test_with_names_hidden_each_run_has_a_letter_but_the_students_own():
    scene = with_printout(
        SCENE, "0 22.375\n1 17.79\n2 14.15", statements_of(SCENE, given=("alpha",)), ("step", "cost")
    )
    assert run_names(Analysis(scene.with_view(hidden=(Hidden.NAMES,)))) == ["A", "your run"]
