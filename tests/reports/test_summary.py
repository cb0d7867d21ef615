"""The summary of a run has the oracle's numbers, each under a title that is true of it."""

import re

import numpy as np
import pytest

import gdviz
from gdviz.analysis.analysis import Analysis
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.edits.functions import with_function, with_landscape
from gdviz.reports.summary import facts
from gdviz.reports.summary_text import summary_text
from gdviz.text.traits import percentage
from tests import oracle

X, Y = oracle.problem(5, 10, 1)
CLASSES = np.array([0, 1, 1, 0, 1, 0, 0, 1, 1, 1])
SCENE = scene_from_arrays(X, Y)


def lines_of(text):
    return dict(re.findall(r"(?m)^(\S.*?)  +(.*)$", text))


def summary(y=Y, **settings):
    return lines_of(repr(gdviz.descend(X, y, steps=3, **settings)))


def summary_of_scene(scene, queries=()):
    analysis = Analysis(scene)
    found = facts(analysis, 3, analysis.run.verdict(3), list(queries))
    return found, lines_of(summary_text(analysis, found))


def numbers(text):
    return [float(each) for each in text.strip("()").split(", ")]


def test_an_unscaled_run_has_one_theta_and_the_limit_of_its_alpha():
    lines, rows = summary(alpha=0.001), oracle.design(X, "none")
    theta, curvatures = oracle.descend(rows, Y, [0, 0], 0.001, 3), np.linalg.eigvalsh(rows.T @ rows / 10)
    assert numbers(lines["θ"]) == pytest.approx(theta)
    assert numbers(lines["∇J"]) == pytest.approx(rows.T @ (rows @ theta - Y) / 10)
    assert numbers(lines["Best θ"]) == pytest.approx(oracle.best_fit(rows, Y))
    assert float(lines["Best J"]) == pytest.approx(oracle.cost(rows, Y, oracle.best_fit(rows, Y)))
    assert float(lines["α"].removeprefix("0.001; limit ")) == pytest.approx(2 / curvatures[-1])
    assert float(lines["Condition number"]) == pytest.approx(curvatures[-1] / curvatures[0])
    assert (lines["Scaling"], lines["Model"], lines["Method"]) == ("none", "linear", "batch")
    assert len(lines) == 14


def test_a_scaled_run_has_both_thetas_in_the_courses_order():
    lines, best = summary(notation="wb"), oracle.best_fit(oracle.design(X, "none"), Y)
    assert numbers(lines["Best (w, b), original"]) == pytest.approx(best[::-1])
    assert numbers(lines["Best (w, b), for x′"]) == pytest.approx([best[1] * X.std(), Y.mean()])
    assert "(w, b), original units" in lines and "(automatic)" in lines["α"]


@pytest.mark.parametrize(
    ("settings", "ending"),
    [
        ({"scaling": "zscore"}, "; σ divides by m"),
        ({"scaling": "zscore", "sample_std": True}, "; σ divides by m − 1"),
        ({"scaling": "minmax"}, f" / {np.ptp(X):.5g}"),
        ({"scaling": "minmax", "scale_y": True}, f" / {np.ptp(Y):.5g}"),
    ],
)
def test_the_scaling_is_written_out(settings, ending):
    assert summary(**settings)["Scaling"].endswith(ending)


def test_classes_have_an_accuracy_and_a_chance():
    scene = scene_from_arrays(X, CLASSES, loss="logistic", alpha=0.5, scaling="zscore")
    rows = oracle.design(X, "zscore")
    scores = rows @ oracle.descend(rows, CLASSES, [0, 0], 0.5, 3, loss="logistic")
    found, lines = summary_of_scene(scene, [tuple(X[0]), tuple(X[1])])
    assert lines["Accuracy"] == f"{100 * np.mean((scores >= 0) == CLASSES):g}%"
    assert numbers(lines["Chance of y = 1"]) == pytest.approx(oracle.sigmoid(scores[:2]))
    assert found["condition_number"] is None and found["alpha_safe"] > 0


def test_a_share_too_small_to_hold_out_a_row_gives_no_held_out_cost():
    run = gdviz.descend(X, Y, hold_out=0.01)
    assert (run.held_out_cost(), run.costs_per_row()) == (None, None) and "Held-out J" not in repr(run)


def test_a_function_has_a_formula_and_a_landscape_has_only_a_name():
    _, function = summary_of_scene(with_function(SCENE, "x^2 + y^2"))
    assert "Cost" in function and not {"Data", "Model", "Scaling"} & set(function)
    _, hills = summary_of_scene(with_landscape(SCENE, "valleys"))
    assert hills["Data"] == "valleys (a landscape, not linear regression)" and "Cost" not in hills


def test_the_best_j_of_two_valleys_is_that_of_the_one_that_is_reached():
    scene = with_function(SCENE, "x^4 - 2*x^2 + x/2")
    for start in (-1.0, 1.0):
        optimum = summary_of_scene(scene.with_run(start=(start,), alpha=0.01))[0]["optimum"]
        (x,) = optimum["theta"]
        assert x * start > 0 and optimum["cost"] == pytest.approx(x**4 - 2 * x**2 + x / 2)


@pytest.mark.parametrize(
    ("share", "text"),
    [(0, "0%"), (0.3, "30%"), (0.12345, "12.3%"), (0.6666, "66.7%"), (0.99999, "99.9%"), (1, "100%")],
)
def test_a_percentage_is_100_only_for_the_whole(share, text):
    assert percentage(share) == text


@pytest.mark.parametrize(
    ("settings", "training_words", "held_out_words"),
    [({}, None, ""), ({"cost": "half-sum"}, "per row", "per row"), ({"l2": 1}, "without the penalty", "")],
)
def test_the_held_out_j_stands_beside_a_training_j_that_it_can_be_compared_with(
    settings, training_words, held_out_words
):
    lines, is_held_out = summary(alpha=1e-5, hold_out=0.3, **settings), oracle.held_out(10, 0.3)
    rows, theta = oracle.design(X, "none"), np.array(numbers(lines["θ"]))
    for title, chosen, words in (
        ("Held-out J", is_held_out, held_out_words),
        ("Training J", ~is_held_out, training_words),
    ):
        if words is None:
            assert title not in lines
            continue
        number, _, rest = lines[title].partition(" ")
        assert (float(number.rstrip(",")), rest) == (
            pytest.approx(oracle.cost(rows[chosen], Y[chosen], theta)),
            words,
        )
