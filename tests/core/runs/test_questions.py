"""These tests check what each kind of run answers about its steps, its end and its minima."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz import InputError
from gdviz.core.costs.function import Function
from gdviz.core.costs.landscapes import LANDSCAPES
from gdviz.core.methods.settings import MAX_STEP, Settings, Update
from gdviz.core.runs.basins import NOWHERE, Basins
from gdviz.core.runs.recorded import RecordedRun
from gdviz.core.runs.sweep import Sweep
from tests import oracle
from tests.core.problems import X, Y, definition_of, examples_of, objective_of, run_on

ROUND_BOWL = objective_of([1, 2, 4], [1, 3, 2])  # Both its curvatures are 1.


@pytest.mark.parametrize("alpha", [0.1, 1.2])
@pytest.mark.parametrize(
    "way", [{}, {"update": Update.SEQUENTIAL}, {"batch_size": 5, "decay": 0.1}, {"method": "adam"}]
)
def test_each_step_is_the_one_before_less_alpha_times_its_direction(way, alpha):
    rows, steps = oracle.design(X, "minmax"), np.arange(5)
    run = run_on(objective_of(scaling="minmax"), alpha=alpha, start=(1.0, 2.0, 3.0), **way)
    thetas = np.array([oracle.descend(rows, Y, run.start, alpha, step, **way) for step in range(6)])
    assert_allclose(run.thetas(steps), thetas[:-1])
    assert_allclose(
        [run.alpha_at(step) * run.directions([step])[0] for step in steps], -np.diff(thetas, axis=0)
    )
    assert_allclose(run.costs(steps), [oracle.cost(rows, Y, theta) for theta in thetas[:-1]])


@pytest.mark.parametrize(("batch_size", "seen"), [(None, [0, 14, 28, 42, 56]), (5, [0, 5, 10, 14, 19])])
def test_the_rows_seen_are_counted(batch_size, seen):
    assert run_on(objective_of(), batch_size=batch_size).rows_seen(np.arange(5)).tolist() == seen


@pytest.mark.parametrize(
    ("alpha", "zigzags", "is_above", "diverging", "end"),
    [
        (1, False, False, False, 1),
        (1.5, True, False, False, 12),
        (2, True, True, False, 100),
        (3, True, True, True, 511),
        (1e-20, False, False, False, MAX_STEP),
    ],
)
def test_a_closed_form_knows_its_manner_and_its_end(alpha, zigzags, is_above, diverging, end):
    run = run_on(ROUND_BOWL, alpha=alpha)
    assert (run.zigzags, run.above_limit, run.diverging, run.end) == (zigzags, is_above, diverging, end)


@pytest.mark.parametrize("way", [{}, {"method": "momentum", "max_steps": 3_000}])
def test_the_steps_to_draw_have_the_early_ones_the_last_and_both_sides_of_a_zigzag(way):
    steps = run_on(ROUND_BOWL, alpha=3.799 if way else 1.999, **way).steps_to_draw(3_000)
    assert steps[:300].tolist() == list(range(300)) and steps[-1] == 3_000 and len(steps) < 1_300
    assert np.diff(steps).max() < 60 and 0.4 < np.mean(steps[300:] % 2) < 0.6


def test_a_close_look_keeps_both_sides_of_a_zigzag():
    steps = run_on(ROUND_BOWL).steps_between(1_000, 1_000 + 299 * 10)
    assert steps[:4].tolist() == [1_000, 1_001, 1_010, 1_011] and steps[-1] == 3_990


def test_a_run_without_max_steps_goes_on_only_while_its_fate_is_unclear():
    slow = run_on(ROUND_BOWL, alpha=0.004, decay=1e-9, max_steps=None)
    assert slow.converges_at == slow.end == run_on(ROUND_BOWL, alpha=0.004).converges_at > 1_000
    for settings in (
        {"method": "momentum", "alpha": 3.81},
        {"alpha": 1e-30, "decay": 1e-9, "start": (1.0, 1.0)},
    ):
        decided = run_on(ROUND_BOWL, max_steps=None, **settings)
        assert decided.verdict().steps == decided.end == 1_000


@pytest.mark.parametrize(("length", "advice"), [(None, "step 20. Raise max_steps."), (7, "step 7.")])
def test_a_step_past_the_end_is_refused(length, advice):
    with pytest.raises(InputError, match=f"{advice}$"):
        run_on(ROUND_BOWL, length, method="adam", max_steps=20).theta(21)


@pytest.mark.parametrize(
    ("objective", "start", "cause"),
    [
        (Function("1/x", 2.5), (0.0,), "not defined"),
        (Function("x^9", 2.5), (1e40,), "overflows"),
        (ROUND_BOWL, (1e200, 0.0), "overflows"),
    ],
)
def test_a_start_without_a_cost_names_its_cause(objective, start, cause):
    with pytest.raises(InputError, match=cause):
        run_on(objective, start=start)


@pytest.mark.parametrize(
    "way", [{"method": "momentum"}, {"method": "adagrad"}, {"update": Update.SEQUENTIAL}]
)
def test_the_optimum_on_a_flat_bottom_is_where_the_run_ends(way):
    run = run_on(objective_of([[1, 2], [2, 4], [-3, -6]], [1, 3, 2], scaling="none"), **way)
    assert_allclose([run.optimum, *run.minima], [run.theta(1_000)] * 2, atol=1e-6)


def test_a_runs_own_minimum_is_listed_by_its_depth():
    run = run_on(Function("cos(3*x) + x/10", 2.5), alpha=0.1, start=(9.0,), max_steps=50)
    run.verdict()
    assert_allclose(run.minima[-1], run.theta(50))
    assert_allclose(run.minima[:-1], run.objective.minima)


def test_batches_move_off_a_minimum_whose_fit_is_not_perfect():
    best = tuple(ROUND_BOWL.minima[0])
    assert run_on(ROUND_BOWL, start=best, batch_size=1).excesses([1]) > 0
    assert run_on(ROUND_BOWL, start=best, alpha=50, decay=0.1).excesses([30]) == 0


def test_a_recorded_run_shows_its_printed_steps_and_joins_them_by_lines():
    thetas = np.array([[0.0, 0], [4, 8], [5, 8]])
    run = RecordedRun(ROUND_BOWL, 0.5, np.array([2, 6, 7]), thetas, costs=np.array([9.0, 5, 4]))
    assert [run.shown_at(step) for step in (0, 2, 5, 6, 99)] == [2, 2, 2, 6, 7]
    assert (run.theta(3).tolist(), run.cost(3)) == ([1, 2], 8)
    assert run.directions([3, 7]).tolist() == [[-2, -4], [-2, 0]]
    assert run.steps_between(3, 6).tolist() == [2, 6]
    assert run.excesses([6]) == ROUND_BOWL.excess(thetas[1])


@pytest.mark.parametrize(("last", "status"), [(250, "unsettled"), (350, "diverging")])
def test_a_recorded_j_diverges_once_its_excess_has_grown_a_hundredfold(last, status):
    costs = ROUND_BOWL.lowest + np.array([3, last])
    run = RecordedRun(ROUND_BOWL, 0.5, np.array([0, 9]), None, costs)
    assert run.trend == status and run.excesses([0, 9]) == pytest.approx([3, last])


def test_a_long_record_is_thinned_but_keeps_its_first_steps_and_its_last():
    steps = RecordedRun(ROUND_BOWL, 0.5, np.arange(9_000), None, np.ones(9_000)).steps_to_draw(9_000)
    assert steps[:300].tolist() == list(range(300)) and steps[-1] == 8_999 and len(steps) < 900


def test_a_sweep_has_the_costs_of_each_best_fit_without_the_penalty():
    training, held_out = examples_of(X[:9], Y[:9]), examples_of(X[9:], Y[9:])
    sweep = Sweep(training, held_out, definition_of(scaling="none", cost="half-sum"), "l2", [0, 50])
    assert not sweep.ready and not sweep.is_laborious
    sweep.compute_for(np.inf)
    rows = oracle.design(X, "none")
    for place, l2 in enumerate([0, 50]):
        best = oracle.best_fit(rows[:9], Y[:9], l2)
        assert_allclose(sweep.minima[place], best)
        assert sweep.training[place] == pytest.approx(oracle.cost(rows[:9], Y[:9], best))
        assert sweep.held_out[place] == pytest.approx(oracle.cost(rows[9:], Y[9:], best))


@pytest.mark.parametrize(("text", "alpha"), [("(x - 1)^2 + y^2", 0.1), ("(x + y)^2 + 3", 0.05)])
def test_a_start_has_a_destination_once_it_is_within_a_quarter_of_a_minimum(text, alpha):
    function = Function(text, 2.5)
    basins = Basins(function, Settings(alpha), steps=5, region=2.5)
    basins.compute_for(np.inf)
    x, y = np.meshgrid(basins.axis, basins.axis)
    distances = 0.8**5 * (np.hypot(x - 1, y) if text.endswith("y^2") else abs(x + y) / np.sqrt(2))
    assert (basins.destinations() == np.where(distances < 0.25, 0, NOWHERE)).all()


def test_the_starts_of_basins_are_dense_on_the_map_and_reach_far_beyond_it():
    axis = Basins(LANDSCAPES["saddle"], Settings(0.1), None, region=4).axis
    assert axis[-1] == pytest.approx(16.8) and np.diff(axis).min() == pytest.approx(4 * 1.2 * 2 / 109)


def test_a_start_far_away_keeps_the_digits_of_its_late_steps():
    rows = oracle.design(X, "minmax")
    run = run_on(objective_of(scaling="minmax"), alpha=1, start=(1e14, 3e13, -1e14))
    for step in (1, 300, 900):
        assert_allclose(run.theta(step), oracle.descend_far(rows, Y, run.start, 1, step), rtol=1e-9)


def test_a_run_that_converges_still_ends_at_its_length():
    run = run_on(ROUND_BOWL, length=900, method="momentum")
    assert run.converges_at < run.end == 900


def test_a_batch_of_all_the_rows_is_no_batch():
    assert run_on(objective_of(), batch_size=14, decay=0.1).batches is None


@pytest.mark.parametrize("way", [{"method": "momentum"}, {"method": "adam", "batch_size": 1}])
def test_the_only_minimum_is_known_before_any_step(way):
    run = run_on(ROUND_BOWL, **way)
    assert_allclose(run.optimum, ROUND_BOWL.minima[0])
    assert run.last_computed == 0


def test_the_optimum_on_hills_is_found_by_running():
    hills = LANDSCAPES["valleys"]
    run = run_on(hills, alpha=0.3, start=(-3.9, 0.45))
    assert_allclose(run.optimum, run.theta(1_000), atol=1e-6)


def test_a_short_run_is_drawn_whole_and_a_long_one_keeps_its_extremes():
    run = run_on(objective_of(), batch_size=1, max_steps=2_000)
    assert run.steps_to_draw(1_200).tolist() == list(range(1_201))
    late = np.arange(1_500, 2_000)
    costs = run.costs(late)
    assert {late[costs.argmin()], late[costs.argmax()]} <= set(run.steps_to_draw(2_000))


def test_an_arrival_must_last_a_quarter_as_long_again():
    arrival = run_on(ROUND_BOWL, alpha=0.004).converges_at
    run = run_on(ROUND_BOWL, alpha=0.004, decay=1e-9, max_steps=None)
    assert run.verdict(arrival).converges_at == arrival and run.last_computed == int(1.25 * arrival)
