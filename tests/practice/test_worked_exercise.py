"""These tests hold an exercise's solutions and its key against the oracle."""

import numpy as np
import pytest

from gdviz.analysis.analysis import Analysis
from gdviz.core.costs.conventions import Cost
from gdviz.core.data.dataset import Column
from gdviz.practice import worked_exercise
from gdviz.practice.exercises import exercises
from gdviz.practice.small_rows import Unit
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import Notation
from tests import oracle
from tests.panels.frames import close_to

CONVENTIONS = pytest.mark.parametrize(
    ("cost", "notation"), [("half-mean", "theta"), ("mean", "wb"), ("half-sum", "theta"), ("sum", "wb")]
)


def made(cost, notation):
    source = sample_scene("houses").with_changes(cost=Cost(cost), notation=Notation(notation))
    return list(exercises(source, 3, 0))


def value_of(text):
    return float(text.replace("−", "-").replace(",", ""))


@CONVENTIONS
def test_the_key_is_right_for_every_variant_and_convention(cost, notation):
    variants = made(cost, notation)
    header, *lines = worked_exercise.key(variants, 0)
    names = ("theta0", "theta1") if notation == "theta" else ("b", "w")
    for variant, cells in enumerate(lines, 1):
        line = dict(zip(header, map(float, cells), strict=True))
        x, y = (np.array([line[f"{letter}{i}"] for i in range(1, 5)]) for letter in "xy")
        rows, start = oracle.design(x, "none"), [line[f"{name}_step0"] for name in names]
        for step in (0, 1, 2):
            theta = oracle.descend(rows, y, start, line["alpha"], step, cost=cost)
            assert [line[f"{name}_step{step}"] for name in names] == close_to(theta)
            assert line[f"cost_step{step}"] == pytest.approx(oracle.cost(rows, y, theta, cost))
            if step < 2:
                slopes = theta - oracle.descend(rows, y, theta, 1.0, 1, cost=cost)
                assert [line[f"slope_{name}_step{step}"] for name in names] == close_to(slopes)
        assert [line[f"{name}_best"] for name in names] == close_to(oracle.best_fit(rows, y))
        assert all(round(line[f"{name}_step1"], 3) == line[f"{name}_step1"] for name in names)  # It is short.
        alphas = [line[f"alpha_{letter}"] for letter in "ABCD"]
        assert line["variant"] == variant and alphas == list(variants[variant - 1].alphas)
        slow, medium, quick, rising = (
            oracle.cost(rows, y, oracle.descend(rows, y, start, each, 3, cost=cost), cost)
            for each in sorted(alphas)
        )
        assert rising > line["cost_step0"] > slow > medium > quick


@CONVENTIONS
@pytest.mark.parametrize("step", [0, 1])
def test_every_cell_and_every_result_of_a_step_is_right(cost, notation, step):
    scene = made(cost, notation)[1].scene
    (x, y), run = scene.last_fit.data.values.T, scene.runs.current
    rows = oracle.design(x, "none")
    theta, following = (oracle.descend(rows, y, run.start, run.alpha, k, cost=cost) for k in (step, step + 1))
    errors = rows @ theta - y
    expected = np.column_stack([np.arange(1, 5), x, y, rows @ theta, errors, errors * x, errors**2])
    *cells, sums = worked_exercise.worksheet(Analysis(scene), step).rows
    assert np.array([[value_of(cell) for cell in row] for row in cells]) == close_to(expected, 1e-6)
    assert [value_of(cell) for cell in sums[4:]] == close_to(expected[:, 4:].sum(axis=0), 1e-6)
    names = ("θ₀", "θ₁") if notation == "theta" else ("b", "w")
    wanted = {"J =": oracle.cost(rows, y, theta, cost)}
    for j, name in enumerate(names):
        wanted |= {f"∂J/∂{name} =": (theta[j] - following[j]) / run.alpha, f"{name} :=": following[j]}
    results = worked_exercise.results(Analysis(scene), step)
    assert {prompt: value_of(answer) for prompt, answer in results} == pytest.approx(wanted, rel=1e-6)


@pytest.mark.parametrize(
    ("name", "unit", "meaning"),
    [
        ("x", None, ""),
        ("age", None, "x = age"),
        ("age", Unit(0, 1), "x ≈ age"),
        ("age", Unit(0, 5), "x ≈ age / 5"),
        ("age", Unit(20, 5), "x ≈ (age − 20) / 5"),
        ("age", Unit(-20, 1), "x ≈ (age + 20)"),
    ],
)
def test_the_sheet_says_how_its_x_comes_from_the_column(name, unit, meaning):
    assert worked_exercise.meaning("x", Column(name), unit) == meaning
