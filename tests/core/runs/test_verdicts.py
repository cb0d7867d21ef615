"""A judge who knows only the definitions reads the steps of a run, and checks what gdviz says of it."""

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gdviz import InputError
from gdviz.analysis.analysis import Analysis
from gdviz.core.costs.landscapes import LANDSCAPES
from gdviz.core.methods.rules import RULES
from gdviz.core.methods.settings import Settings, Update
from gdviz.core.runs.start import start_run
from gdviz.core.runs.verdict import trend_of_steps
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.reports.numpy_script import numpy_script
from gdviz.scene.samples import sample_data, sample_scene
from gdviz.text import verdicts
from tests import oracle
from tests.core.runs.judges import FitJudge, FunctionJudge
from tests.core.typed_functions import analyse, expressions
from tests.runs import descend

HOUSES = sample_data("houses").values[:, [0, -1]].T
YEARS = 2000.0 + np.arange(14), np.arange(14) ** 1.5

# Functions of {x}, or of {x} and {y}. Each of the first has a minimum, and none of the others has.
WITH_A_MINIMUM = [
    *("{x}^2", "{x}^4", "{x}^3 - 3*{x}", "sin({x})", "abs({x})", "max(0, {x})^2", "max(0, 1 - {x})"),
    *("-exp(-{x}^2)", "sqrt(1 + {x}^2)", "{x}*log({x})", "{x} + 1/{x}", "{x}*sin({x})", "sin(exp({x}))"),
    *("({x}*{y} - 1)^2", "({x}^2 + {y}^2 - 1)^2", "({x} + {y})^2", "({x}*{y})^2", "abs({x} - {y})"),
    *("(1 - {x})^2 + 100*({y} - {x}^2)^2", "sin({x})*cos({y})", "({x}^2 - 1)^2 + {y}^2", "abs({x}) + {y}^2"),
]
WITHOUT_A_MINIMUM = [
    *("{x}", "{x}^3", "-{x}^2", "exp(-{x})", "exp(-{x}^2)", "tanh({x})", "atan({x})", "1/{x}", "log({x})"),
    *("sqrt({x})", "1/(1 + exp({x}))", "log(1 + exp(-{x}))", "exp({x}) - exp(2*{x}) + {x}", "-abs({x})"),
    *("{x}^2 - {y}^2", "{x}^2 - {y}^4", "{x}^2 + {y}^3", "{x}^2 + exp(-{y})", "{x}*{y}", "{x}^2 + {y}"),
    *("({y} - {x}^2)*({y} - 2*{x}^2)", "{x}^3 - 3*{x}*{y}^2", "({x}*{y} - 1)^2 + {x}^2"),
]

ways = st.sampled_from([*({"method": name} for name in RULES), {"method": "gd", "update": Update.SEQUENTIAL}])
decays = st.sampled_from([0, 0, 1e-4, 0.05])
lengths = st.sampled_from([3, 30, 200, 1000])


@pytest.mark.parametrize("loss", oracle.LOSSES)
@settings(max_examples=max(150, settings().max_examples))
@given(
    seed=st.integers(0, 10**6),
    way=ways,
    scaling=st.sampled_from(["none", "minmax", "zscore"]),
    batch_size=st.sampled_from([None, None, 1, 5]),
    decay=decays,
    l2=st.sampled_from([0, 0, 0, 0.01, 3]),
    cost=st.sampled_from(["half-mean", "sum"]),
    boldness=st.one_of(st.just(0), st.floats(-2.5, 3)),
    steps=lengths,
    start=st.sampled_from([0, 0, 3]),
)
def test_every_verdict_on_a_fit_is_true(
    loss, seed, way, scaling, batch_size, decay, l2, cost, boldness, steps, start
):
    assume((loss, way["method"]) != ("absolute", "newton"))
    x, y = oracle.problem(seed, 20 if loss == "squared" else 11, 1 + seed % 3)
    y = (y > np.median(y)).astype(float) if loss == "logistic" else y
    if loss == "squared" and way == {"method": "gd"} and not (batch_size or decay):
        way = {"method": "momentum"}  # the closed form has tests of its own
    how = way | {"loss": loss, "scaling": scaling, "decay": decay, "l2": l2, "cost": cost, "seed": seed}
    how |= {"batch_size": None if way["method"] == "newton" else batch_size, "max_steps": steps}
    how["theta"] = start * np.random.default_rng(seed).normal(size=x.shape[1] + 1)
    run = descend(x, y, alpha=descend(x, y, **how).alpha * 10**boldness, **how)
    assert FitJudge(x, y, run, how).status_of(verdicts.sentence(run, run.verdict(), steps)) == run.status(
        steps
    )


@st.composite
def typed_functions(draw):
    """A text, and whether it may have a minimum. Those that are known are moved, stretched and lifted."""
    form = draw(st.sampled_from([*WITH_A_MINIMUM, *WITHOUT_A_MINIMUM, *[None] * 10]))
    if form is None:
        return f"{draw(st.sampled_from(['x*y', 'x^2 + y^2', 'cos(x - y)']))} + {draw(expressions)}", True
    x, y = (draw(st.sampled_from([name, name, f"({name} - 0.7)", f"(3*{name})"])) for name in "xy")
    whole = draw(st.sampled_from(["{}", "{}", "{} + 5", "1000*({})", "({})/1000 - 1"]))
    return whole.format(form.format(x=x, y=y)), form in WITH_A_MINIMUM


coordinates = st.one_of(st.sampled_from([0.0, 1.0, -2.0]), st.integers(-400, 400).map(lambda k: k / 97))


@settings(max_examples=max(70, settings().max_examples))
@given(
    typed_functions(),
    st.tuples(coordinates, coordinates),
    ways,
    decays,
    st.one_of(st.just(0), st.floats(-2, 2.5)),
    lengths,
)
def test_every_verdict_on_a_typed_function_is_true(function, start, way, decay, boldness, steps):
    text, may_have_a_minimum = function
    how = way | {"start": start[: 1 + ("y" in text)], "decay": decay, "max_steps": steps}
    try:
        alpha = analyse(text, alpha=None, **how).run.alpha * 10**boldness
    except InputError as error:
        assume("not defined at that start" not in str(error))
        raise
    run = analyse(text, alpha=alpha, **how).run
    judge = FunctionJudge(text, run, may_have_a_minimum)
    assert judge.status_of(verdicts.sentence(run, run.verdict(), steps)) == run.status(steps)
    for marked in run.minima[:3]:
        judge.check_minimum(marked)


@pytest.mark.parametrize(
    ("data", "how", "status"),
    [
        (HOUSES, {"batch_size": 1, "alpha": 0.01, "max_steps": 5000}, "noisy"),
        (HOUSES, {"batch_size": 1, "alpha": 1}, "unsettled"),  # bursts
        (HOUSES, {"batch_size": 1, "alpha": 5, "max_steps": 100}, "diverging"),
        (HOUSES, {"method": "rmsprop", "alpha": 500}, "oscillating"),
        (HOUSES, {"method": "rmsprop", "alpha": 300}, "oscillating"),
        (HOUSES, {"alpha": 2.2, "decay": 1e-4}, "unsettled"),  # J is 10¹²² and α is on its way down
        (HOUSES, {"alpha": 0.001, "decay": 1e-4}, "converging"),
        (HOUSES, {"method": "momentum", "alpha": 1e-7}, "converging"),
        (HOUSES, {"update": "sequential", "alpha": 2.001}, "diverging"),
        (HOUSES, {"update": "sequential", "alpha": 2}, "oscillating"),  # J moves only by rounding
        (HOUSES, {"method": "adam"}, "converged"),
        (YEARS, {"scaling": "none", "batch_size": 1}, "unsettled"),  # stuck far along the valley
    ],
)
def test_each_fate_is_recognised(data, how, status):
    how = {"scaling": "zscore", "max_steps": 1000} | how
    run, last = descend(*data, **how), how["max_steps"]
    sentence = verdicts.sentence(run, run.verdict(), last)
    assert FitJudge(*data, run, how).status_of(sentence) == status == run.status(last)


@pytest.mark.parametrize("scaling", ["none", "zscore"])
@pytest.mark.parametrize("way", [*({"method": name} for name in RULES), {"batch_size": 1}, {"decay": 0.01}])
def test_a_run_that_sits_on_the_minimum_has_converged_whatever_alpha_is(way, scaling):
    best = descend([1, 2, 3], [1, 2, 3], scaling=scaling).optimum
    run = descend([1, 2, 3], [1, 2, 3], scaling=scaling, theta=best, alpha=50, **way)
    assert run.converges_at == 0 and (run.theta(1000) == best).all()


@pytest.mark.parametrize(("method", "alpha", "limit"), [("gd", 0.5, "0.4"), ("momentum", 0.9, "0.76")])
def test_a_start_with_no_error_along_the_steep_direction_converges_above_the_limit(method, alpha, limit):
    how = {"x": [-3, -1, 1, 3], "y": [9, 1, 1, 9], "scaling": "none", "alpha": alpha, "method": method}
    run = descend(**how)
    assert run.theta(run.converges_at) == pytest.approx([5, 0], abs=0.005)
    assert (
        f"limit of {limit}: almost any other start would diverge"
        in verdicts.lucky_start_note(run, run.verdict())[0]
    )
    assert descend(**how, theta=[0, 1e-6]).status(0) == "diverging"


def test_passing_through_the_minimum_is_not_convergence():
    run = descend([1, 2, 3], [2, 4, 7], method="momentum", alpha=1)
    assert run.cost(1) == pytest.approx(run.objective.lowest) and run.status(1) == "converging"
    assert run.cost(2) > 1 and run.converges_at > 50


@pytest.mark.parametrize("alpha", [1, 3])
def test_rounding_does_not_hold_rmsprop_on_a_minimum_that_the_plain_loop_leaves(alpha):
    run, rows = descend(*HOUSES, method="rmsprop", alpha=alpha), oracle.design(HOUSES[0], "zscore")
    theta = oracle.descend(rows, HOUSES[1], [0, 0], alpha, 1000, method="rmsprop")
    assert run.cost(1000) == pytest.approx(oracle.cost(rows, HOUSES[1], theta)) and run.trend == "noisy"


def test_a_run_that_is_thrown_out_again_has_not_converged():
    x, y = oracle.problem(0, 40)
    short, long = (descend(x, y, method="adam", max_steps=steps) for steps in (1000, 20_000))
    assert short.converges_at and long.excesses(np.arange(1000, 20_000)).max() > 1e-6 * y.var()
    assert long.status(20_000) == "noisy"


@pytest.mark.parametrize("steps", [5, 60, 400, 1500])
@pytest.mark.parametrize(
    "way", [{"method": "adam"}, {"method": "rmsprop"}, {"batch_size": 1}, {"decay": 0.1}]
)
def test_a_verdict_depends_on_the_number_of_steps_and_not_on_earlier_questions(way, steps):
    fixed, asked, used = (descend(*HOUSES, max_steps=limit, **way) for limit in (steps, None, None))
    used.theta(3000), used.converges_at
    assert fixed.verdict() == asked.verdict(steps) == used.verdict(steps)


@pytest.mark.parametrize(
    ("landscape", "start", "alpha", "status", "words"),
    [
        ("valleys", (0.6, 3.3), 0.2, "converged", "local minimum"),
        ("valleys", (-1.0, -1.0), 0.2, "converged", "global minimum"),
        ("saddle", (0.0, 3.0), 0.2, "unsettled", "no minimum"),
        ("saddle", (1.0, 1.0), 13, "diverging", "keeps growing"),
    ],
)
def test_verdicts_on_hills(landscape, start, alpha, status, words):
    run = start_run(LANDSCAPES[landscape], Settings(alpha, start))
    assert run.status(1000) == status and words in verdicts.sentence(run, run.verdict(), 1000)


@settings(max_examples=settings().max_examples // 4)
@given(st.integers(0, 10**6), st.sampled_from(["none", "zscore"]), st.booleans())
def test_rounding_does_not_throw_newton_out_on_separable_classes(seed, scaling, with_ties):
    x = np.random.default_rng(seed).integers(0, 10, (12, 2)).astype(float)
    x, y = np.vstack([x, [[4, 5], [4, 5]]]), np.append(x.sum(axis=1) > 9, [0, with_ties]).astype(float)
    assume(np.ptp(y))
    run = descend(x, y, loss="logistic", method="newton", scaling=scaling, max_steps=1000)
    costs = run.costs(np.arange(1001))
    assert run.status(1000) == "no-minimum" and (np.diff(costs[20:]) <= 1e-12).all()
    assert with_ties or (costs[-1] < 1e-300 and run.objective.model.accuracy(run.theta(1000)) == 1)


@pytest.mark.parametrize("steps", [10, 60, 800])
def test_newton_on_separable_classes_takes_the_steps_of_exact_arithmetic(steps):
    x, y = [1.0, 2.0, 4.0, 7.0, 8.0], [0, 0, 0, 1, 1]
    run = descend(x, y, loss="logistic", method="newton", scaling="none")
    assert run.theta(steps) == pytest.approx(oracle.logistic_newton(oracle.design(x, "none"), y, steps))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("steps", [3, 100, 800, 1_000])
@pytest.mark.parametrize("how", [{}, {"scaling": "none"}, {"l2": 0.01, "cost": "sum"}, {"l2": 2.0}])
def test_the_script_of_newton_on_separable_classes_takes_the_same_steps(steps, how):
    scene = scene_from_arrays([1, 2, 4, 7], [0, 0, 1, 1], loss="logistic", method="newton", **how)
    analysis, script = Analysis(scene), {}
    theta = analysis.run.theta(steps)
    exec(numpy_script(analysis, steps), script)
    assert script["theta"] == pytest.approx(theta)


def test_a_run_that_overshoots_is_not_excused_by_separable_classes():
    run = Analysis(sample_scene("rings").with_fit(degree=4).with_run(method="newton", alpha=None)).run
    assert run.objective.separable and run.cost(run.verdict().steps) > 1e6 * run.cost(0)
    assert run.trend in ("diverging", "unsettled")


@pytest.mark.parametrize("size", [1e-6, 1.0, 1e6])
def test_a_j_that_levels_off_is_not_diverging_at_any_size_and_one_that_speeds_up_is(size):
    steps = np.arange(200)

    def trend(heights):
        return trend_of_steps(
            steps[:, None] * 1.0, None, size * heights, size, can_grow=True, can_cycle=False
        )

    assert trend(2 - 0.99**steps) == "unsettled" and trend(1.002**steps) == "diverging"
