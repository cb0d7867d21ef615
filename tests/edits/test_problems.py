"""An edit of the data, the model or the function keeps what still makes sense, and loses no table."""

import numpy as np
import pytest

from gdviz.core.costs.conventions import Cost
from gdviz.core.costs.landscapes import LANDSCAPES
from gdviz.core.data.dataset import Column
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import Settings
from gdviz.edits.data import with_columns, with_columns_renamed, with_data_of, with_query
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.edits.functions import with_data_again, with_function, with_landscape
from gdviz.edits.models import with_degree, with_intercept, with_loss
from gdviz.edits.opening import started_over, unscaled_if_alpha_or_start_given
from gdviz.errors import InputError
from gdviz.scene.course import STANDARD
from gdviz.scene.generators import RECIPES
from gdviz.scene.printout import Printout
from gdviz.scene.samples import SAMPLES, sample_scene
from gdviz.scene.view import Overlay

HOUSES, PENGUINS = sample_scene(), sample_scene("penguins")
MINE = scene_from_arrays([[1, 1, 5], [2, 1, 3], [4, 1, 4]], [2, 3, 7], intercept=False).with_fit(
    intercept=True
)


def test_a_degree_keeps_the_starts_and_the_axes_of_the_terms_that_stay():
    cubic = with_degree(HOUSES.with_runs(pinned=(Settings(), Settings(start=(1.0, 2.0)))), 3)
    assert [run.start for run in cubic.runs.all] == [(400, -100, 0, 0), None, (1, 2, 0, 0)]
    assert (cubic.view.pair, cubic.view.along) == ((1, 2), 1)
    turned = cubic.with_view(pair=(3, 0), along=3)
    views = [with_degree(turned, degree).view for degree in (4, 2, 1)]
    assert [(view.pair, view.along) for view in views] == [((3, 0), 3), ((1, 2), 2), ((0, 1), 1)]
    assert with_degree(turned, 1).runs.current.start == (400, -100)


def test_classes_take_away_the_start_the_residuals_and_the_scaling_of_y():
    numbers = with_loss(PENGUINS, "squared")
    assert numbers.runs.current.start is None and numbers.view.shows(Overlay.RESIDUALS)
    classes = with_loss(numbers.with_changes(scale_y=True, pinned=(Settings(),)), "logistic")
    assert not any([classes.problem.scale_y, classes.runs.pinned, classes.view.shows(Overlay.RESIDUALS)])


def test_absolute_error_takes_away_only_newtons_method():
    newton, adam = Settings(alpha=1.0, method="newton"), Settings(alpha=0.1, method="adam")

    def runs_after(current, pinned, loss="absolute"):
        return with_loss(HOUSES.with_runs(current=current, pinned=(pinned,)), loss).runs.all

    assert runs_after(adam, adam) == (adam, adam)
    assert runs_after(adam, newton) == (adam,)
    assert runs_after(newton, adam) == (Settings(),)
    assert runs_after(newton, adam, "squared") == (newton, adam)


def test_a_column_of_ones_is_a_feature_only_if_it_must_be():
    scene = with_columns(MINE, ["x1", "x2", "x3"], "y")
    assert (scene.problem.features, scene.problem.ones, scene.view.pair) == (("x1", "x3"), (1,), (1, 2))
    assert with_columns(MINE, ["x2"], "y").problem.features == ("x2",)
    held = with_columns(with_intercept(MINE, False), ["x1", "x2"], "y").problem
    assert (held.features, held.chosen) == (("x1", "x2"), ())
    for cells in ["6", "1", "8"], ["6", "8"]:
        assert with_query(scene, cells, float).problem.query == (6, 8)
    with pytest.raises(InputError, match="each feature: 2"):
        with_query(scene, ["6"], float)
    renamed = with_columns_renamed(scene, [*map(Column, "abcd")]).problem
    assert (renamed.columns, renamed.chosen) == (("a", "c", "d"), ("a", "b", "c"))


def test_a_y_without_two_classes_ends_the_classifying():
    bill, flipper, species = PENGUINS.problem.data.names
    assert with_columns(PENGUINS, [flipper], species).problem.loss == "logistic"
    assert with_columns(PENGUINS, [bill], flipper).problem.loss == "squared"


def test_other_data_keeps_what_the_user_chose():
    chosen = {"alpha": 0.3, "scaling": Scaling.MEAN, "loss": "absolute", "cost": Cost.SUM, "sample_std": True}
    scene = HOUSES.with_changes(**chosen, default_scaling=False, l2=1.0, intercept=False)
    taken = with_data_of(scene, MINE)
    assert {name: taken.value_of(name) for name in chosen} == chosen
    assert taken.problem == MINE.problem.but(loss="absolute", cost=Cost.SUM, sample_std=True)
    assert with_data_of(HOUSES, MINE).runs.current.scaling is Scaling.ZSCORE


def test_a_sample_brings_its_own_alpha_and_scaling_unless_a_student_has_stated_them():
    scene = HOUSES.with_changes(alpha=0.3, scaling=Scaling.MEAN, default_scaling=False)
    taken = with_data_of(scene, PENGUINS)
    assert (taken.problem, taken.runs) == (PENGUINS.problem, PENGUINS.runs)
    assert not taken.view.shows(Overlay.RESIDUALS) and with_data_of(taken, HOUSES) == HOUSES
    stated = with_data_of(scene.with_runs(printout=Printout("1")), PENGUINS).runs.current
    assert (stated.alpha, stated.scaling) == (0.3, Scaling.MEAN)


@pytest.mark.parametrize(
    ("text", "panels"), [("x^2 + y^2", "surface contour cost step"), ("x^4", "surface slice cost step")]
)
def test_a_function_sets_the_table_aside_and_gives_it_back(text, panels):
    mine = with_columns(MINE, ["x1", "x2", "x3"], "y").with_fit(cost=Cost.MEAN)
    function = with_function(mine.with_changes(l2=2.0, batch_size=2, pinned=(Settings(),)), text)
    assert function.fit is None and " ".join(function.view.panels) == panels
    assert with_data_again(function.with_run(alpha=0.2)) == mine


def test_a_function_starts_where_it_has_a_value_and_keeps_its_start_if_it_can():
    assert with_function(HOUSES, "x^2 + y^2").runs.current.start == (-2, 1.5)
    moved = with_function(HOUSES, "x^2 + y^2").with_run(start=(-3.0, 4.0))
    starts = [with_function(moved, text).runs.current.start for text in ("x*y", "log(x) + y", "x^2")]
    assert starts == [(-3, 4), (2, 1.5), (-2,)]
    with pytest.raises(InputError, match="no value anywhere"):
        with_function(HOUSES, "sqrt(-1 - x^2)")


def test_an_alpha_is_kept_only_where_it_means_something():
    saddle = with_function(HOUSES, "x^2 - y^2")
    assert saddle.runs.current.alpha == 0.1
    assert with_function(HOUSES.with_run(method="adam"), "x^2 - y^2").runs.current.alpha is None
    assert with_landscape(saddle, "valleys").runs.current.alpha is None
    hills = with_landscape(HOUSES.with_run(alpha=0.3), "valleys").runs.current
    assert (hills.alpha, hills.start) == (0.3, LANDSCAPES["valleys"].start)


@pytest.mark.parametrize(
    "opened",
    [
        *map(sample_scene, SAMPLES),
        *(recipe.scene().with_runs(default_scaling=True) for recipe in RECIPES),
        MINE,
        with_landscape(HOUSES, "saddle"),
        with_function(HOUSES, "x^2 - y^2"),
    ],
)
def test_starting_over_brings_back_the_first_run_and_model(opened):
    size = opened.problem.size
    changed = opened.with_changes(method="adam", alpha=0.123, start=tuple(np.ones(size)), run_for=4)
    if changed.fit:
        changed = with_degree(changed.with_changes(l2=1.0, scaling=Scaling.MEAN, default_scaling=False), 4)
    again = started_over(changed, STANDARD)
    assert (again.problem, again.runs) == (opened.problem, opened.runs)


@pytest.mark.parametrize(
    ("given", "scaling"),
    [
        ({}, "zscore"),
        ({"alpha": 0.1}, "none"),
        ({"theta": [1, 2]}, "none"),
        ({"alpha": 0.1, "scaling": "zscore"}, "zscore"),
    ],
)
def test_an_alpha_or_a_start_is_taken_to_be_for_the_data_as_it_is(given, scaling):
    scene = scene_from_arrays([1, 2, 3], [1, 2, 4], **given)
    assert unscaled_if_alpha_or_start_given(scene).runs.current.scaling == scaling


@pytest.mark.parametrize(("loss", "afterwards"), [("logistic", "logistic"), ("absolute", "squared")])
def test_starting_over_goes_on_classifying_the_users_own_data(loss, afterwards):
    assert (
        started_over(scene_from_arrays([1, 2, 3], [0, 1, 1], loss=loss), STANDARD).problem.loss == afterwards
    )
