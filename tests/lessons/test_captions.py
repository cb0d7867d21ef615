"""These tests hold the value of every placeholder against the oracle."""

import re

import numpy as np
import pytest

from gdviz.analysis.analysis import Analysis
from gdviz.core.costs.conventions import Cost
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import Settings
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.edits.functions import with_function, with_landscape
from gdviz.lessons.captions import fill, filled, mistakes, takes_numbers_from_data
from gdviz.lessons.placeholders import OF_A_RUN, OF_A_STEP, OF_AN_EXAMPLE, OF_THE_COURSE, OF_THE_DATA
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import Notation
from gdviz.text.typesetting.markup import Maths
from tests import oracle

X, Y = oracle.problem(5, 9, 2)
ROWS, START, STEP = oracle.design(X, "minmax"), [3, -2, 5], 4
BATCHES = {"batch_size": 4, "shuffle": False, "decay": 0.5}
PINNED = Settings(0.2, (1.0, 2.0, 3.0), Scaling.ZSCORE)


def numbers_of(placeholder, **how):
    scene = scene_from_arrays(X, Y, scaling="minmax", theta=START, alpha=0.7, **how)
    analysis = Analysis(scene.with_changes(query=(4.0, -3.0), pinned=(PINNED,)))
    analysis.compute_for(np.inf)
    text = fill(f"{{{placeholder}}}", analysis, STEP).replace("− ", "−").replace("−", "-").replace(", ", " ")
    return [float(each.replace(",", "")) for each in re.findall(r"-?\d[\d,]*\.?\d*", text)]


def expected_values():
    now, following = (oracle.descend(ROWS, Y, START, 0.7, step) for step in (STEP, STEP + 1))
    best, (low, *_, high) = oracle.best_fit(ROWS, Y), np.linalg.eigvalsh(ROWS.T @ ROWS / 9)
    original, move, steps = oracle.in_original_units(X, ROWS, now), following - now, np.arange(3000)
    path = [np.array(START, dtype=float)]
    for _ in steps:
        path.append(oracle.descend(ROWS, Y, path[-1], 0.7, 1))
    arrived = oracle.has_converged(
        X, Y, *(oracle.in_original_units(X, ROWS, each) for each in (np.array(path), best))
    )
    arrival = np.flatnonzero(~arrived)[-1] + 1
    return {
        **{
            "step": [STEP],
            "alpha": [0.7],
            "alpha_now": [0.7],
            "limit": [2 / high],
            "condition": [high / low],
        },
        **{"steps": [arrival], "verdict": [arrival], "rows_seen": [9 * STEP], "batch": []},
        **{"theta": now, "theta0": now[:1], "theta1": now[1:2], "hypothesis": original},
        **{
            "cost": [oracle.cost(ROWS, Y, now)],
            "training_cost": [oracle.cost(ROWS, Y, now)],
            "best_cost": [oracle.cost(ROWS, Y, best)],
            "best_theta": best,
        },
        **{
            "gradient": -move / 0.7,
            "slope": -move[1:2] / 0.7,
            "move": move,
            "step_length": [np.linalg.norm(move)],
        },
        **{"degree": [1], "lambda": [0], "held_out_cost": [], "accuracy": []},  # see test_models.py
        **{"next_theta": following, "next_theta1": following[1:2]},
        **{"momentum": [0.9], "example3.x": X[2, :1], "example3.y": Y[2:3], "example3.h": [ROWS[2] @ now]},
        **{"example3.error": [ROWS[2] @ now - Y[2]], "example3.miss": [abs(ROWS[2] @ now - Y[2])]},
        **{"m": [9], "n": [2], "first_x": X[0, :1], "first_y": Y[:1], "query": [4, -3]},
        **{
            "range_first": [np.ptp(X[:, 0])],
            "range_last": [np.ptp(X[:, 1])],
            "prediction": [original @ [1, 4, -3]],
        },
    }


EXPECTED = expected_values()


@pytest.mark.parametrize(
    "name", [*OF_A_RUN, *OF_A_STEP, *OF_THE_DATA, *(f"example3.{n}" for n in OF_AN_EXAMPLE)]
)
def test_each_placeholder_has_its_value(name):
    assert numbers_of(name) == pytest.approx(list(EXPECTED[name]), rel=5e-3)


def test_placeholders_follow_batches_and_decay():
    now, following = (oracle.descend(ROWS, Y, START, 0.7, step, **BATCHES) for step in (STEP, STEP + 1))
    expected = {"rows_seen": [9 + 4], "batch": [4], "alpha_now": [0.7 / 3], "move": following - now}
    for name, values in expected.items():
        assert numbers_of(name, **BATCHES) == pytest.approx(list(values), rel=5e-3)


def test_a_prefix_asks_another_run():
    theta = oracle.descend(oracle.design(X, "zscore"), Y, PINNED.start, 0.2, STEP)
    assert numbers_of("pinned1.theta") == pytest.approx(list(theta), rel=5e-3)
    low, *_, high = np.linalg.eigvalsh(np.corrcoef(X.T))
    assert numbers_of("zscore.condition") == pytest.approx([high / low], rel=5e-3)


@pytest.mark.parametrize(
    ("cost", "of_cost", "of_slope"),
    [
        ("half-mean", r"\frac{1}{2m}", r"\frac{1}{m}"),
        ("mean", r"\frac{1}{m}", r"\frac{2}{m}"),
        ("half-sum", r"\frac{1}{2}", ""),
        ("sum", "", "2"),
    ],
)
def test_formulas_follow_the_course(cost, of_cost, of_slope):
    analysis = Analysis(scene_from_arrays(X, Y, cost=cost, notation="wb"))
    assert fill("${J_of_θ} = {cost_factor} S$", analysis, 0) == f"$J(w, b) = {of_cost} S$"
    assert fill("${θⱼ} - {slope_factor} {h}$", analysis, 0) == f"$wⱼ - {of_slope} f$"


def test_latex_keeps_its_own_braces_and_gets_numbers_in_the_others():
    analysis = Analysis(scene_from_arrays(X, Y))
    typed = r"$\frac{1}{m} \sum_{i=1}^{m} x_{n} \text{step} \frac{{m}}{2} + {n} {what}$ \{m} {m}"
    assert (
        fill(typed, analysis, 0)
        == r"$\frac{1}{m} \sum_{i=1}^{m} x_{n} \text{step} \frac{9}{2} + 2 {what}$ {m} 9"
    )
    assert fill("{example99.y} {example0.y} {pinned4.cost}", analysis, 0) == "— — —"


@pytest.mark.parametrize(
    ("loss", "cost", "words"),
    [
        ("squared", Cost.HALF_MEAN, "half the mean, the mean"),
        ("squared", Cost.SUM, "the sum, twice the sum"),
        ("absolute", Cost.HALF_MEAN, "the mean, the mean"),
        ("absolute", Cost.SUM, "the sum, the sum"),
    ],
)
def test_the_words_for_j_follow_the_loss(loss, cost, words):
    analysis = Analysis(sample_scene("three-points").with_fit(loss=loss, cost=cost))
    assert fill("{cost_words}, {slope_words}", analysis, 0) == words


def test_a_brace_that_a_formula_shows_is_no_placeholder():
    analysis = Analysis(sample_scene("three-points"))
    assert fill(r"$\{m} \\{m}$", analysis, 0) == r"$\{m} \\3$"


def test_the_gradient_leaves_out_a_theta_that_is_held():
    analysis = Analysis(scene_from_arrays([1, 2], [3, 5], scaling="none", intercept=False))
    assert fill("{gradient}", analysis, 0) == "−6.5"


@pytest.mark.parametrize("notation", list(Notation))
@pytest.mark.parametrize("function", [None, "x^2", "w^2", "w^2 + b^2", "theta1^2", "x*y"])
def test_any_placeholder_can_be_filled_from_any_scene(function, notation):
    scene = sample_scene().with_view(notation=notation)
    analysis = Analysis(with_function(scene, function) if function else scene)
    names = [*OF_A_RUN, *OF_A_STEP, *OF_THE_DATA, *OF_THE_COURSE]
    names += [f"{which}.{name}" for which in ("pinned1", "zscore") for name in (*OF_A_RUN, *OF_A_STEP)]
    for name in (*names, *(f"example3.{name}" for name in OF_AN_EXAMPLE)):
        assert f"{{{name}}}" not in fill(f"{{{name}}} ${{{name}}}$", analysis, 0)
    is_wb = function == "w^2 + b^2" or (function is None and notation is Notation.WB)
    assert fill("{θ₂}", analysis, 0) == ("w₂" if is_wb else "θ₂")


@pytest.mark.parametrize(
    ("markup", "takes_numbers"),
    [("J is {cost}", True), ("$J = {cost}$", True), ("{θ} {what}", False), (r"$\frac{1}{m}$", False)],
)
def test_only_a_placeholder_of_the_data_or_the_run_takes_numbers_from_the_data(markup, takes_numbers):
    assert takes_numbers_from_data(markup) == takes_numbers


def test_a_mistake_is_a_name_of_nothing_or_a_formula_that_cannot_be_typeset():
    analysis, long = Analysis(sample_scene()), r"\bad " + "x" * 50
    assert not list(mistakes(r"{cost} \{what} $x_{what}$", analysis))
    name, short, cut = mistakes(rf"{{what}} $\bad x$ ${long}$", analysis)
    assert name.startswith("{what} names no") and short.startswith(r"$\bad x$:")
    assert cut.startswith(f"${long[:40]}…$:")


def test_a_formula_keeps_room_only_for_the_numbers_that_change_with_the_step():
    assert filled("${step} + {m}$", Analysis(sample_scene()), 7) == (Maths("7 + 50", "−0.000 + 50"),)


@pytest.mark.parametrize("name", [*OF_THE_DATA, "hypothesis", "example1.x"])
def test_nothing_is_said_of_a_table_that_is_set_aside(name):
    for scene in (with_function(sample_scene(), "x^2 + y^2"), with_landscape(sample_scene(), "valleys")):
        assert fill(f"{{{name}}}", Analysis(scene), 0) == "—"
