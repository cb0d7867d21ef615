"""These exercises have many right answers, or none that a formula gives, so each has a judge."""

import numpy as np
import pytest

from gdviz.scene.view import Notation
from tests.practice.problems import attempt, drawn, outcomes, posed

ON_A_LINE = {"x1": 1, "y1": 3, "x2": 2, "y2": 5, "x3": 3, "y3": 7, "x4": 4, "y4": 9, "target": 0.5}
# The minimum is (0, 0), and J = (θ₀² + 6θ₁²)/2. The steepest way down is (−6, −6).
BOWL = {"x1": -3, "y1": 0, "x2": 0, "y2": 0, "x3": 3, "y3": 0, "theta0_start": 6, "theta1_start": 1}
# The curvature is 14/3 × 4, and the minimum is at 2.
PARABOLA = {"x1": 2, "y1": 4, "x2": 4, "y2": 8, "x3": 6, "y3": 12, "start": 5, "steps": 3}


@pytest.mark.parametrize(
    ("theta0", "theta1", "verdict", "cost"),
    [
        (1.9, 2, "right", "0.405"),
        (2, 2, "line-too-high", "0.5"),
        (-1, 2, "line-too-low", "2"),
        (-1.5, 3, "line-too-steep", "0.625"),
        (3.5, 1, "line-too-flat", "0.625"),
        (2, 1, "swapped", "1.75"),
    ],
)
def test_a_line_is_told_its_cost_and_its_main_fault(theta0, theta1, verdict, cost):
    problem = posed("fit-line", ON_A_LINE)
    assert outcomes(problem, theta0=theta0, theta1=theta1) == [verdict] * 2
    assert attempt(problem, theta0=theta0, theta1=theta1).reply.text.startswith(f"Your J is {cost},")


def test_half_an_answer_waits_for_the_other_half():
    assert outcomes(posed("fit-line", ON_A_LINE), theta0=9) == ["waiting"]


@pytest.mark.parametrize(
    ("pressed", "height", "line"), [(4, 12, (0, 3)), (1, 6, (5, 1)), (2.5, 7, (2, 2)), (0, 5, (5, 1))]
)
def test_a_line_turns_about_its_far_end_or_slides(pressed, height, line):
    through = posed("fit-line", ON_A_LINE).grab(np.array([pressed, 0]), {"theta0": 1, "theta1": 2})
    assert through(np.array([pressed + 0.3, height])) == dict(zip(("theta0", "theta1"), line, strict=True))


@pytest.mark.parametrize(
    ("move", "verdict", "words"),
    [
        ((-1, -1), "right", "0° from"),
        ((-100, -60), "right", "14° from"),
        ((-100, -55), "not-steepest", "falls faster"),
        ((-6, -1), "aims-at-minimum", "cannot see"),
        ((1, -1), "not-steepest", "along the contour"),
        ((1, -0.5), "wrong-sign", "uphill"),
        ((0, 0), "not-steepest", "no direction"),
    ],
)
def test_a_direction_is_told_how_it_misses(move, verdict, words):
    problem, answers = posed("downhill", BOWL), {"theta0_move": move[0], "theta1_move": move[1]}
    assert outcomes(problem, **answers) == [verdict] * 2 and words in attempt(problem, **answers).reply.text


def test_a_click_on_the_map_is_a_move_from_the_start_whichever_way_round_its_axes_are():
    assert posed("downhill", BOWL).grab(None, {})(np.array([4.04, -2])) == {
        "theta0_move": -2,
        "theta1_move": -3,
    }
    swapped = posed("downhill", BOWL | {"b_start": 6, "w_start": 1}, notation=Notation.WB)
    assert swapped.grab(None, {})(np.array([-2, 4])) == {"b_move": -2, "w_move": -3}


@pytest.mark.parametrize(
    ("alpha", "verdict", "words"),
    [
        (0.05, "right", "in time"),
        (0.06, "right", "in time"),
        (0.045, "alpha-too-small", "0.012 short"),
        (0, "alpha-too-small", "3 short"),
        (0.07, "alpha-too-large", "0.087 away"),
        (0.11, "alpha-too-large", "never lands any lower"),
        (1e14, "alpha-too-large", "never lands any lower"),
        (-0.05, "wrong-sign", "uphill"),
    ],
)
def test_an_alpha_is_told_how_far_it_gets(alpha, verdict, words):
    problem = posed("find-alpha", PARABOLA)
    assert outcomes(problem, alpha=alpha) == [verdict] and words in attempt(problem, alpha=alpha).reply.text


@pytest.mark.parametrize(
    ("order", "verdict"),
    [("0123", "right"), ("1023", "order-of-speed"), ("0132", "rising-curve"), ("0023", "not-one-each")],
)
def test_curves_that_are_mixed_up_are_told_how(order, verdict):
    problem = drawn("match-curves")
    names = sorted((blank.name for blank in problem.blanks), key=problem.solution.get)
    answers = {name: problem.solution[names[int(place)]] for name, place in zip(names, order, strict=True)}
    assert outcomes(problem, **answers) == [verdict] * 4


def test_a_degree_is_too_low_too_high_or_chosen_by_the_wrong_column():
    problem = next(each for seed in range(99) if (each := drawn("degree", seed)).solution["best"] == 3)
    assert [outcomes(problem, best=degree)[0] for degree in (2, 3, 4, 6, 2.5, 7)] == [
        *("underfits", "right", "overfits", "training-cost", "not-a-degree", "not-a-degree")
    ]
