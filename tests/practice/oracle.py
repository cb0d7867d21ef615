"""This module works out or checks each exercise's answers again, from its given numbers alone."""

import numpy as np
import pytest

from tests import oracle


def column(given, name):
    return np.array([given[f"{name}{i}"] for i in range(1, 9) if f"{name}{i}" in given], dtype=float)


def names_of(conventions, features=1):
    if conventions.notation == "theta":
        return ["theta0", "theta1", "theta2"][: features + 1]
    return ["b", "w"] if features == 1 else ["b", "w1", "w2"]


def theta_of(numbers, conventions, suffix="", features=1):
    return np.array([numbers[name + suffix] for name in names_of(conventions, features)], dtype=float)


def rows_of(given, x="x", y="y"):
    return oracle.design(column(given, x), "none"), column(given, y)


def check_step(given, answers, conventions, now="", new="_new", features=("x",), **how):
    rows = np.column_stack([np.ones(len(column(given, "y"))), *(column(given, name) for name in features)])
    theta, names = (
        theta_of({**given, **answers}, conventions, now, len(features)),
        names_of(conventions, len(features)),
    )
    landing = oracle.descend(rows, column(given, "y"), theta, given["alpha"], 1, cost=conventions.cost, **how)
    assert [answers[name + new] for name in names] == pytest.approx(landing)
    assert [answers[f"slope_{name}{now}"] for name in names] == pytest.approx(
        (theta - landing) / given["alpha"]
    )
    if "loss" not in how:
        assert oracle.cost(rows, column(given, "y"), landing, l2=how.get("l2", 0)) < oracle.cost(
            rows, column(given, "y"), theta, l2=how.get("l2", 0)
        )


def predict(given, answers, conventions):
    rows, y = rows_of(given)
    h = rows @ theta_of(given, conventions)
    assert column(answers, "h") == pytest.approx(h) and column(answers, "error") == pytest.approx(h - y)


def cost(given, answers, conventions):
    assert answers["J"] == pytest.approx(
        oracle.cost(*rows_of(given), theta_of(given, conventions), conventions.cost)
    )


def fit_line(given, answers, conventions):
    rows, y = rows_of(given)
    assert oracle.cost(rows, y, theta_of(answers, conventions), conventions.cost) < given["target"]
    assert (
        oracle.cost(rows, y, np.array([y.min(), 0]), conventions.cost) > given["target"]
    )  # It begins there.


def downhill(given, answers, conventions):
    (rows, y), start = rows_of(given), theta_of(given, conventions, "_start")
    step, move = oracle.descend(rows, y, start, 1.0, 1) - start, theta_of(answers, conventions, "_move")
    assert cosine(step, move) > 0.998 and cosine(step, oracle.best_fit(rows, y) - start) < np.cos(
        np.radians(35)
    )


def cosine(first, second):
    return first @ second / np.linalg.norm(first) / np.linalg.norm(second)


def two_steps(given, answers, conventions):
    for k in (0, 1):
        check_step(given, answers, conventions, f"_step{k}", f"_step{k + 1}")


def match_curves(given, answers, conventions):
    (rows, y), start = rows_of(given, "curves_x", "curves_y"), theta_of(given, conventions, "_curves")
    alphas = [answers[f"alpha_{letter}"] for letter in "ABCD"]
    assert alphas == [given[f"alpha_{letter}"] for letter in "ABCD"]
    landings = (oracle.descend(rows, y, start, alpha, 3, cost=conventions.cost) for alpha in sorted(alphas))
    slow, medium, quick, rising = (oracle.cost(rows, y, theta) for theta in landings)
    assert rising > oracle.cost(rows, y, start) > slow > 1.1 * medium > 1.3 * quick


def find_alpha(given, answers, conventions):
    rows, y = rows_of(given)

    def distance(alpha):
        how = {"intercept": False, "cost": conventions.cost}
        return abs(
            oracle.descend(rows, y, [0, given["start"]], alpha, given["steps"], **how)[1] - y[0] / rows[0, 1]
        )

    assert distance(answers["alpha"]) < 0.01 < min(map(distance, (1, 0.5, 0.1, 0.01)))


def scale(given, answers, conventions):
    x = column(given, "x")
    scaled = oracle.design(x, conventions.scaling, conventions.sample_std)[:, 1]
    assert (x - answers["offset"]) / answers["span"] == pytest.approx(scaled)
    scaled_query = np.polyval(np.polyfit(x, scaled, 1), given["query"])
    assert answers["scaled"] == pytest.approx(scaled_query) and given["query"] not in x
    assert answers["h"] == pytest.approx(theta_of(given, conventions) @ [1, scaled_query])


def degree(given, answers, conventions):
    assert answers["best"] in (1, 2, 3, 4)  # test_pictures.py holds it against the points and the table.


CHECKS = {
    "predict": predict,
    "cost": cost,
    "fit-line": fit_line,
    "downhill": downhill,
    "one-step": check_step,
    "two-steps": two_steps,
    "match-curves": match_curves,
    "find-alpha": find_alpha,
    "scale": scale,
    "two-features": lambda *all_three: check_step(*all_three, features=("first", "second")),
    "degree": degree,
    "penalty": lambda given, *others: check_step(given, *others, l2=given["lambda"]),
    "logistic": lambda *all_three: check_step(*all_three, loss="logistic"),
}
