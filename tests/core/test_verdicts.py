"""A judge who knows only the definitions reads the steps of a run, and checks what gdviz says of it."""

import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gdviz.core.costs.landscapes import LANDSCAPES
from gdviz.core.methods.rules import RULES
from gdviz.core.methods.settings import Settings
from gdviz.core.runs.start import start_run
from gdviz.scene.samples import sample_data
from gdviz.text import verdicts
from tests import oracle
from tests.runs import descend

HOUSES = sample_data("houses").values[:, [0, -1]].T
YEARS = 2000.0 + np.arange(14), np.arange(14) ** 1.5


class Judge:
    def __init__(self, x, y, run, how):
        self.x, self.y, self.how, self.alpha = x, y, how, run.alpha
        self.rows = oracle.design(x, how["scaling"])
        self.best = oracle.best_fit(self.rows, y)
        self.thetas = run.thetas(np.arange(run.clamp(how["max_steps"]) + 1))
        self.last = len(self.thetas) - 1
        with np.errstate(over="ignore"):
            self.heights = np.sum(
                ((self.thetas - self.best) @ self.rows.T / np.sqrt(2 * len(y))) ** 2, axis=1
            )
        self.costs = self.heights + oracle.cost(self.rows, y, self.best)
        self.late = slice(-max(len(self.thetas) // 4, 1), None)
        self.curvature = np.linalg.eigvalsh(self.rows.T @ self.rows / len(y)).max()

    def check(self, sentence):
        """Returns the status that the sentence implies."""
        claims = {
            r"(?:Converged|Converges|Zigzags, then converges) at step (.+)": self.converged,
            r"On the minimum from step (.+) to [\d,]+": self.converged,
            r"Converges, but not by step (.+)": self.will_converge,
            r"Making progress, but not there by step (.+)": self.falling,
            r"Diverges: α is above (.+)": self.above_limit,
            r"Diverges: J overflows after step (.+)": self.overflows,
            r"Diverges: J keeps growing": self.grows,
            r"Oscillates: it ends up hopping between two points": self.hops,
            r"Noisy: ends up hovering near the minimum": self.hovers,
            r"At step (.+) J is (.+), (where it began|above where it began|and has not settled)": self.stands,
        }
        ((match, claim),) = [
            (m, claim) for text, claim in claims.items() if (m := re.fullmatch(text, sentence))
        ]
        return claim(*match.groups())

    def arrived(self):
        thetas, best = (oracle.in_original_units(self.x, self.rows, t) for t in (self.thetas, self.best))
        return oracle.has_converged(self.x, self.y, thetas, best)

    def converged(self, step):
        step = int(value(step))
        assert self.arrived()[step:].all() and not (step and self.arrived()[step - 1])
        return "converged"

    def will_converge(self, step):
        assert value(step) == self.last and not (self.how["decay"] or self.how["batch_size"])
        if self.how.get("update"):
            assert (np.diff(self.costs) <= 1e-12 * self.costs[0]).all()
        else:
            assert self.how["method"] == "momentum" and self.alpha * self.curvature < 3.8
        return "converging"

    def falling(self, step):
        _, second, third, fourth = map(np.median, np.array_split(self.heights, 4))
        assert value(step) == self.last and fourth < third < second
        assert self.heights[-1] < min(self.heights[0], second)
        return "converging"

    def above_limit(self, limit):
        assert self.how["method"] == "momentum" and self.alpha * self.curvature > 3.8
        assert value(limit) == pytest.approx(3.8 / self.curvature, rel=0.01) and value(limit) < self.alpha
        return "diverging"

    def overflows(self, step):
        assert value(step) == self.last < self.how["max_steps"] and self.costs[-1] > 1e200
        return "diverging"

    def grows(self):
        _, second, third, fourth = map(np.median, np.array_split(self.heights, 4))
        assert not self.how["decay"] and second < third < fourth
        assert self.heights[self.late].min() > self.heights[0]
        return "diverging"

    def hops(self):
        late = self.thetas[-4:]
        hop = np.linalg.norm(late[-1] - late[-2])
        assert hop > 0 and np.linalg.norm(late[2:] - late[:2]) < 1e-5 * hop
        return "oscillating"

    def hovers(self):
        distances = np.linalg.norm(self.thetas - self.best, axis=1)
        assert np.median(distances[self.late]) < 0.11 * distances[0]
        assert np.median(self.heights[self.late]) < 0.11 * min(self.heights[0], self.y.var() / 2)
        return "noisy"

    def stands(self, step, cost, comparison):
        began, ended = self.costs[[0, -1]]
        assert value(step) == self.last and value(cost) == pytest.approx(ended, rel=1e-4)
        holds = {
            "where it began": ended == pytest.approx(began, rel=1e-4),
            "above where it began": ended > began,
        }
        assert holds.get(comparison, ended < began)
        return "unsettled"


def value(text):
    mantissa, power = re.fullmatch(r"(.*?)(?:×?10([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+))?", text.replace(",", "")).groups("⁰")
    return float(f"{mantissa or 1}e{power.translate(str.maketrans('⁻⁰¹²³⁴⁵⁶⁷⁸⁹', '-0123456789'))}")


ways = st.sampled_from([*({"method": name} for name in RULES), {"method": "gd", "update": "sequential"}])


@settings(max_examples=max(300, settings().max_examples))
@given(
    st.integers(0, 10**6),
    ways,
    st.sampled_from(["none", "minmax", "zscore"]),
    st.sampled_from([None, None, 1, 5]),
    st.sampled_from([0, 0, 1e-4, 0.05]),
    st.floats(-2.5, 3),
    st.sampled_from([3, 30, 200, 1000]),
)
def test_every_verdict_on_computed_steps_is_true(seed, way, scaling, batch_size, decay, boldness, steps):
    x, y = oracle.problem(seed, 20, 1 + seed % 3)
    way = {"method": "momentum"} if way == {"method": "gd"} and not (batch_size or decay) else way
    how = way | {
        "scaling": scaling,
        "batch_size": None if way["method"] == "newton" else batch_size,
        "decay": decay,
        "max_steps": steps,
        "seed": seed,
    }
    run = descend(x, y, alpha=descend(x, y, **how).alpha * 10**boldness, **how)
    sentence = verdicts.sentence(run, run.verdict(), steps)
    assert Judge(x, y, run, how).check(sentence) == run.status(steps)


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
    how = {"scaling": "zscore", "method": "gd", "decay": 0, "batch_size": None, "max_steps": 1000} | how
    run, last = descend(*data, **how), how["max_steps"]
    assert (
        Judge(*data, run, how).check(verdicts.sentence(run, run.verdict(), last))
        == status
        == run.status(last)
    )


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
