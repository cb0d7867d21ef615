"""These tests check which pattern is read from a run's steps, on made-up steps and on runs with a twist."""

import numpy as np
import pytest

from gdviz.core.costs.function import Function
from gdviz.core.costs.landscapes import LANDSCAPES
from gdviz.core.methods.settings import Update
from gdviz.core.runs.verdict import Evidence, has_fallen, is_at_rest, trend_of_steps
from tests.core.problems import objective_of, run_on

STEPS = np.arange(200.0)
ZIGZAG = (-1) ** STEPS
NOISE = np.random.default_rng(0).uniform(0.5, 1, 200)


def after_a_start(start, later):
    return np.concatenate([[start], later[1:]])


def trend(heights, offsets=None, scale=2.0, can_grow=True, can_cycle=True):
    """Judge a run in one θ whose minimum is at 5."""
    thetas = 5 + (np.sqrt(heights) if offsets is None else offsets)[:, None]
    return trend_of_steps(thetas, np.array([5.0]), heights, scale, can_grow, can_cycle)


@pytest.mark.parametrize("size", [1e-6, 1e6])
@pytest.mark.parametrize(
    ("heights", "status"),
    [
        (1.002**STEPS, "diverging"),
        (1.002**STEPS * (2 + ZIGZAG / 10), "diverging"),
        (1 + STEPS, "diverging"),  # It climbs at a steady pace.
        (1.2**STEPS * NOISE, "diverging"),
        (1.03**STEPS * NOISE, "unsettled"),  # It climbs unevenly, and not far enough.
        (np.where(STEPS > 40, 1e9, 1) * NOISE, "unsettled"),  # It bursts once.
        (after_a_start(9, 1.002**STEPS), "unsettled"),  # It climbs, but stays below its start.
        (2 - 0.99**STEPS, "unsettled"),  # It levels off.
        (0.99**STEPS, "converging"),
        (1 / (1 + STEPS), "converging"),
        (1 + 0.9**STEPS, "unsettled"),  # The fall dies out.
        (after_a_start(0.1, 0.99**STEPS), "unsettled"),  # It falls, but stays above its start.
        (after_a_start(1, NOISE / 1000), "noisy"),
        (0.5 ** STEPS[:8], "unsettled"),  # There are too few steps.
    ],
)
def test_each_pattern_is_recognised_at_any_size(heights, status, size):
    assert trend(size * heights, scale=2 * size) == status


def test_a_run_hovers_only_if_both_j_and_theta_are_near():
    near, far = after_a_start(10, NOISE / 10), after_a_start(10, 5 * NOISE)
    assert trend(near, offsets=near, scale=50) == "noisy"
    assert trend(near, offsets=far, scale=50) == trend(far, offsets=near, scale=50) == "unsettled"
    assert trend(near, offsets=near, scale=0.5) == "unsettled"


def test_a_fate_that_the_method_does_not_allow_is_not_claimed():
    assert trend(np.ones(200), offsets=ZIGZAG) == "oscillating"
    assert trend(np.ones(200), offsets=ZIGZAG, can_cycle=False) == "unsettled"
    assert trend(1.002**STEPS, can_grow=False) == "unsettled"


@pytest.mark.parametrize("offsets", [ZIGZAG + STEPS / 1e5, ZIGZAG * 1e-12], ids=["drifting", "rounding"])
def test_hops_that_drift_or_are_only_rounding_are_no_oscillation(offsets):
    assert trend(np.ones(200), offsets) == "unsettled"


@pytest.mark.parametrize(
    ("costs", "has"),
    [
        (np.maximum(1 - STEPS / 50, 0.1), True),
        (0.95**STEPS * NOISE, True),
        (after_a_start(2, NOISE), False),
        (np.ones(200), False),
        (np.concatenate([[3, 1], np.full(198, 2)]), False),
    ],
)
def test_j_has_fallen_if_it_ends_lowest_or_falls_clear_of_its_noise(costs, has):
    assert has_fallen(costs) == has


@pytest.mark.parametrize(
    ("start", "drift", "rests"), [(9, 1e-7, True), (9, 1e-5, False), (-1e6, 1e-5, True), (-1e6, 1e-3, False)]
)
def test_a_run_rests_if_it_drifts_little_for_the_way_that_it_has_come(start, drift, rests):
    assert is_at_rest(after_a_start(start, 10 + drift * NOISE)[:, None], within=1e-6) == rests


def test_progress_towards_a_local_minimum_is_measured_from_that_minimum():
    run = run_on(LANDSCAPES["valleys"], alpha=0.005, start=(2.6, 2.0), max_steps=150)
    assert run.objective.excess(run.optimum) > 0.5
    assert run.status(150) == "converging"


def test_a_run_can_hover_near_a_local_minimum():
    run = run_on(LANDSCAPES["valleys"], method="rmsprop", alpha=0.02, start=(2.6, 2.0), max_steps=300)
    assert run.objective.excess(run.optimum) > 0.5
    assert run.status(300) == "noisy"


def test_batches_that_take_turns_are_not_an_oscillation():
    objective = objective_of([1, 1], [0, 10], scaling="none", intercept=False)
    run = run_on(objective, alpha=1, batch_size=1, shuffle=False, max_steps=50)
    assert run.thetas([48, 49, 50])[:, 1].tolist() == [10, 0, 10] and run.trend == "unsettled"


@pytest.mark.parametrize(("decay", "status"), [(0, "oscillating"), (1e-12, "unsettled")])
def test_hops_under_a_decaying_alpha_are_not_an_oscillation(decay, status):
    assert run_on(Function("abs(x)", 2.5), alpha=2, start=(1.0,), decay=decay, max_steps=50).trend == status


@pytest.mark.parametrize(
    ("objective", "settings", "status"),
    [
        (Function("-x^2", 2.5), {"alpha": 0.001, "start": (0.1,)}, "unsettled"),  # It is still on the map.
        (objective_of(), {"alpha": 3, "batch_size": 13}, "diverging"),
        (objective_of(), {"alpha": 3, "decay": 1e-6}, "unsettled"),
        (objective_of(loss="logistic", l2=14), {"alpha": 2.5}, "diverging"),
        (objective_of(loss="logistic", l2=14, cost="sum"), {"alpha": 0.5, "batch_size": 7}, "diverging"),
        (objective_of(loss="logistic", l2=0.14), {"alpha": 250}, "diverging"),
    ],
)
def test_growth_is_divergence_only_where_it_can_go_on(objective, settings, status):
    assert run_on(objective, max_steps=60, **settings).trend == status


def test_a_fall_is_not_convergence_under_an_alpha_that_cannot_settle():
    objective = objective_of(loss="logistic", scaling="none")
    hopeless = run_on(objective).bounds.hopeless
    start = tuple(objective.minima[0] + [0, 300, -300])
    run = run_on(objective, alpha=1.1 * hopeless, start=start, max_steps=40)
    assert (np.diff(run.costs(np.arange(41))) < 0).all() and run.trend == "unsettled"


@pytest.mark.parametrize(
    ("objective", "settings", "status", "evidence"),
    [
        (objective_of(loss="logistic"), {"alpha": 0.01}, "converging", Evidence.THEORY),
        (objective_of(loss="logistic"), {"alpha": 0.01, "decay": 1e-6}, "converging", Evidence.STEPS),
        (objective_of([1, 2], [0, 1], loss="logistic"), {}, "no-minimum", Evidence.THEORY),
        (objective_of([1, 2], [0, 1], loss="logistic"), {"method": "adam"}, "no-minimum", Evidence.STEPS),
        (objective_of(), {"alpha": 0.001, "method": "momentum"}, "converging", Evidence.THEORY),
        (objective_of(), {"alpha": 9, "method": "momentum"}, "diverging", Evidence.THEORY),
        (
            objective_of(cost="sum"),
            {"alpha": 0.001, "update": Update.SEQUENTIAL},
            "converging",
            Evidence.THEORY,
        ),
        (objective_of(cost="sum"), {"alpha": 0.1, "update": Update.SEQUENTIAL}, "diverging", Evidence.STEPS),
        (objective_of(), {"alpha": 1e40, "batch_size": 1}, "diverging", Evidence.OVERFLOW),
        (Function("sqrt(x)", 2.5), {"alpha": 9, "start": (1.0,)}, "unsettled", Evidence.DOMAIN),
        (Function("sqrt(abs(x))", 2.5), {"alpha": 2, "start": (1.0,)}, "unsettled", Evidence.INCOMPUTABLE),
        (Function("1e10*x", 2.5), {"alpha": 1e300}, "diverging", Evidence.RUNAWAY),
        (Function("cos(x)", 2.5), {}, "unsettled", Evidence.STATIONARY),
        (Function("exp(-x^2)", 40), {"start": (35.0,)}, "unsettled", Evidence.UNDERFLOW),
        (Function("x^2", 2.5), {"alpha": 1e-30, "start": (1.0,)}, "unsettled", Evidence.STALL),
    ],
)
def test_a_verdict_names_its_evidence(objective, settings, status, evidence):
    verdict = run_on(objective, max_steps=40, **settings).verdict()
    assert (verdict.trend, verdict.evidence) == (status, evidence)


def test_a_run_that_makes_for_a_minimum_beyond_the_map_is_making_progress():
    run = run_on(Function("cos(x) + x/10", 2.5), alpha=0.04, start=(8.5,), max_steps=100)
    assert run.trend == "converging" and run.optimum == pytest.approx([3 * np.pi - np.arcsin(0.1)])


@pytest.mark.parametrize(
    ("steps", "status", "evidence"), [(7, "unsettled", Evidence.STEPS), (8, "converging", Evidence.STEPS)]
)
def test_a_pattern_is_read_from_the_eighth_step_on(steps, status, evidence):
    verdict = run_on(objective_of(), alpha=0.01, decay=1e-6, max_steps=steps).verdict()
    stalled = run_on(
        objective_of(), alpha=1e-30, decay=1e-6, start=(1.0, 1.0, 1.0), max_steps=steps
    ).verdict()
    assert (verdict.trend, verdict.evidence) == (status, evidence)
    assert (stalled.evidence is Evidence.STALL) == (steps == 8)


def test_a_breakdown_counts_only_in_a_verdict_that_reaches_it():
    run = run_on(objective_of(), alpha=1e10, batch_size=1, max_steps=None)
    assert run.verdict().evidence is Evidence.OVERFLOW and run.verdict(3).evidence is Evidence.STEPS
    assert np.isfinite(run.cost(run.end)) and run.cost(run.end) > 1e280


def test_growth_on_the_map_of_a_function_is_not_yet_divergence():
    assert run_on(Function("x^2", 2.5), alpha=1.01, start=(0.1,), max_steps=60).trend == "unsettled"
    assert run_on(Function("x^2", 2.5), alpha=1.01, start=(2.0,), max_steps=60).trend == "diverging"


def test_only_the_last_quarter_must_be_at_rest():
    assert is_at_rest(np.minimum(STEPS, 140)[:, None], within=0.0)
    assert not is_at_rest(np.minimum(STEPS, 160)[:, None], within=0.0)


@pytest.mark.parametrize("size", [1e-6, 1e6])
def test_a_fall_may_end_in_rounding_of_any_size(size):
    assert has_fallen(size * after_a_start(2, 1 + 1e-12 * NOISE))
    assert not has_fallen(size * after_a_start(2, 1 + 1e-4 * NOISE))


def test_one_late_burst_is_not_growth():
    assert trend(np.where(STEPS >= 150, 1e9, 1) * NOISE) == "unsettled"
