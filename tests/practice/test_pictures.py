"""An exercise's picture draws a wrong answer where it would land, and gives no answer away."""

import numpy as np
import pytest

from gdviz.core.costs.conventions import Cost
from gdviz.marks.labels import CurveNames, Footnotes, Label
from gdviz.marks.looks import GOOD, YOURS
from gdviz.marks.shapes import Arrow, Contours, Errors, Line, Points, Rings, Squares, Upright
from gdviz.practice.conventions import Conventions
from gdviz.practice.exercises.catalogue import EXERCISES
from gdviz.practice.pictures import RUN, box_around
from gdviz.scene.view import Notation
from tests import oracle
from tests.panels.frames import close_to
from tests.practice.oracle import rows_of, theta_of
from tests.practice.problems import ROWS, STEP, attempt, drawn, marks_of, posed
from tests.practice.test_marking import CLASSES, LINE, PENALISED, SCALE, TWO
from tests.practice.test_open_problems import BOWL, ON_A_LINE, PARABOLA


def box_of(problem, **answers):
    return problem.picture(attempt(problem, **answers).shown).plot.box


def holds(box, x, y):
    return box.left < x < box.right and box.bottom < y < box.top


def coefficients(line):
    return np.polyfit(*line.points.T, 1)[::-1]


@pytest.mark.parametrize("name", EXERCISES)
def test_nothing_of_the_answer_is_drawn_at_first_and_any_answer_can_be_drawn(name):
    problem = drawn(name)
    assert not marks_of(problem, Arrow)
    assert not [
        mark for mark in marks_of(problem, Line | Points) if mark.colour in (GOOD, YOURS) and len(mark.points)
    ]
    for value in (0, -9e14, 1e-300):
        assert marks_of(problem, object, **{blank.name: value for blank in problem.blanks})


def test_summed_slopes_are_drawn_where_they_would_land():
    problem = posed("one-step", STEP)
    (arrow,) = marks_of(problem, Arrow, slope_theta0=-6, slope_theta1=-15)
    assert [*arrow.tail, *arrow.tip] == close_to([0, 1, 0.6, 2.5]) and arrow.colour == YOURS
    assert holds(box_of(problem, slope_theta0=-6, slope_theta1=-15), 0.6, 2.5)
    assert box_of(problem, theta0_new=1e6) == box_of(problem)
    (label,) = marks_of(problem, Label, slope_theta0=-6, slope_theta1=-15)
    assert label.text == "where yours would land" and label.places[0] == close_to([0.6, 2.5])


def test_no_move_is_drawn_that_the_student_has_not_given():
    problem = posed("one-step", STEP)
    assert not marks_of(problem, Arrow, slope_theta0=-2, slope_theta1=-5)
    assert marks_of(problem, Arrow, slope_theta0=-6)[0].tip == close_to([0.6, 1])
    assert marks_of(problem, Label, slope_theta0=-6)[0].text == "your move in θ₀"
    assert marks_of(problem, Arrow, slope_theta0=-6, slope_theta1=-5)[0].tip == close_to([0.6, 1.5])
    assert marks_of(problem, Arrow, error2=2)[0].tip == close_to([0.1, 1.3])
    (arrow,) = marks_of(problem, Arrow, theta0_new=0.2, theta1_new=1.5)
    assert arrow.tip == close_to([0.2, 1.5]) and arrow.colour == GOOD


@pytest.mark.parametrize(("name", "given", "l2"), [("one-step", STEP, 0), ("penalty", PENALISED, 6)])
@pytest.mark.parametrize("notation", Notation)
def test_the_map_has_the_contours_the_minimum_and_the_start_of_its_own_cost(name, given, l2, notation):
    problem = posed(
        name, given | {"b": given["theta0"], "w": given["theta1"]}, cost=Cost.SUM, notation=notation
    )
    order, (rows, y) = [0, 1] if notation == "theta" else [1, 0], rows_of(given)
    (star,) = (each for each in marks_of(problem, Points) if each.symbol == "star")
    assert star.points[order] == close_to(oracle.best_fit(rows, y, l2))
    assert marks_of(problem, Rings)[0].points[order].tolist() == [given["theta0"], given["theta1"]]
    contour, box = marks_of(problem, Contours)[0].contours[-1], box_of(problem)
    in_view = [point for point in contour.outlines[0] if holds(box, *point)]
    assert oracle.cost(rows, y, in_view[0][order], "sum", l2=l2) == pytest.approx(contour.level)


def test_the_second_step_is_drawn_only_once_it_is_begun():
    problem = posed("two-steps", ROWS | {"alpha": 0.1, "theta0_step0": 0, "theta1_step0": 1})
    assert len(marks_of(problem, Arrow, theta0_step1=1, theta1_step1=3)) == 1
    assert holds(box_of(problem), problem.solution["theta0_step2"], problem.solution["theta1_step2"])
    first, second = marks_of(problem, Arrow, theta0_step1=1, theta1_step1=3, h1_step1=4)
    assert [*first.tip, *second.tail, *second.tip] == close_to([1, 3, 1, 3, 0.7, 3 - 1.9 / 3])


def test_predictions_and_errors_are_drawn_as_they_were_given():
    problem = posed("predict", LINE)
    assert not marks_of(problem, Line, h1=9, h2=1)
    answers = {"h1": 2, "h2": 5, "h3": 0, "error3": 7}
    (errors,), (line,) = marks_of(problem, Errors, **answers), marks_of(problem, Line, **answers)
    assert (errors.points.tolist(), errors.ideals.tolist()) == ([[3, 7]], [[3, 14]])
    assert marks_of(problem, Points, **answers)[-1].points.tolist() == [[1, 2], [2, 5], [3, 0]]
    assert coefficients(line) == close_to([3, -1]) and holds(box_of(problem, **answers), 3, 14)


def test_a_square_has_the_area_that_was_given_and_reaches_towards_the_line():
    problem = posed("cost", ROWS | {"theta0": 4, "theta1": 0})
    (squares,) = marks_of(problem, Squares, square1=4, square3=9)
    assert (squares.points.tolist(), squares.ideals.tolist()) == ([[1, 2], [3, 7]], [[1, 4], [3, 4]])
    assert marks_of(problem, Squares, square3=16)[0].ideals.tolist() == [[3, 3]]
    assert marks_of(problem, Footnotes, J=14)[0].lines == ["your J = 14"]


def test_the_line_that_is_dragged_shows_its_errors_and_its_cost_but_not_on_paper():
    problem = posed("fit-line", ON_A_LINE)
    assert coefficients(marks_of(problem, Line)[0]) == close_to([3, 0]) and not marks_of(
        problem, Line, is_printed=True
    )
    assert marks_of(problem, Errors, theta0=2, theta1=1)[0].ideals.tolist() == [
        [1, 3],
        [2, 4],
        [3, 5],
        [4, 6],
    ]
    assert marks_of(problem, Footnotes, theta0=2, theta1=1)[0].lines == ["J = 1.75"]
    assert box_of(problem, theta0=99, theta1=1) == box_of(problem) and holds(box_of(problem), 0, 1)


def test_a_direction_is_drawn_from_the_ring_whose_own_contour_is_thick():
    problem = posed("downhill", BOWL)
    (arrow,), (thick,) = marks_of(problem, Arrow, theta0_move=30, theta1_move=-40), marks_of(problem, Line)
    assert arrow.tail.tolist() == [6, 1] and arrow.tip - arrow.tail == close_to(
        np.array([0.6, -0.8]) * box_of(problem).width / 4
    )
    assert (thick.points**2 @ [1, 6]) == close_to(np.full(97, 42.0)) and thick.points[0] == close_to(
        thick.points[-1]
    )
    assert holds(box_of(problem), 0, 0) and holds(box_of(problem), 6, 1)


@pytest.mark.parametrize("cost", Cost)
def test_each_curve_is_that_of_the_alpha_with_its_letter(cost):
    problem = drawn("match-curves", conventions=Conventions(cost))
    (rows, y), start = (
        rows_of(problem.given, "curves_x", "curves_y"),
        theta_of(problem.given, Conventions(), "_curves"),
    )
    for label, line in zip(marks_of(problem, CurveNames)[0].ends, marks_of(problem, Line), strict=True):
        alpha = problem.solution[f"alpha_{label.name}"]
        costs = [
            oracle.cost(rows, y, oracle.descend(rows, y, start, alpha, k, cost=cost), cost) for k in range(11)
        ]
        assert line.points == close_to(np.column_stack([range(11), costs]))
        assert label.curve == close_to(line.points)
    assert [each.outcome for each in marks_of(problem, CurveNames, alpha_B=0.5)[0].ends] == [
        "",
        "α = 0.5",
        "",
        "",
    ]
    assert box_of(problem).top == pytest.approx(1.8 * costs[0]) and 10 < box_of(problem).right < 11


def test_an_alphas_steps_are_drawn_on_the_parabola():
    problem, (rows, y) = posed("find-alpha", PARABOLA), rows_of(PARABOLA)
    parabola, path = marks_of(problem, Line, alpha=0.09)
    thetas = [oracle.descend(rows, y, [0, 5], 0.09, k, intercept=False)[1] for k in range(4)]
    assert path.points[:, 0] == close_to(thetas) and parabola.points[[0, -1], 0] == close_to([-2.5, 6.5])
    for theta, cost in (*parabola.points, *path.points):
        assert cost == pytest.approx(oracle.cost(rows, y, np.array([0, theta])), abs=1e-9)
    assert marks_of(problem, Rings)[0].points[0] == 5 and marks_of(problem, Points)[0].points.tolist() == [
        2,
        0,
    ]


def test_a_prediction_from_an_unscaled_x_is_far_off_the_plot():
    problem = posed("scale", SCALE)
    yours = marks_of(problem, Points, scaled=39)[-1]
    assert yours.symbol == "t1" and holds(box_of(problem), *yours.points) and yours.points[0] == 39
    assert marks_of(problem, Label, scaled=39)[0].text == "yours: 362" and not marks_of(
        problem, Line, scaled=39
    )
    assert marks_of(problem, Points, h=-900)[-1].symbol == "t" and marks_of(problem, Upright)[0].across == 39
    right = {"offset": 24, "span": 10, "scaled": 1.5, "h": 62}
    assert coefficients(marks_of(problem, Line, **right)[0]) == close_to([30.8, 0.8])
    x, y = marks_of(problem, Points)[0].points.T
    assert y - 30.8 - 0.8 * x == close_to(np.array([1, -1, 1, -1]) * 0.06 * 22.4)


def test_three_parameters_move_in_three_lanes():
    problem = posed("two-features", TWO)
    assert len(marks_of(problem, Arrow, slope_theta2=7)) == 1 and not marks_of(
        problem, Footnotes, slope_theta2=7
    )
    slopes = {"slope_theta0": 3, "slope_theta1": 7, "slope_theta2": 7}
    arrows = marks_of(problem, Arrow, **slopes)
    assert np.array([[*each.tail, *each.tip] for each in arrows]) == close_to(
        [[0, 1, 0, 0.7], [1, 2, 1, 1.3], [2, 3, 2, 2.3]]
    )
    assert marks_of(problem, Footnotes, **slopes)[0].lines == ["Your step takes J from 7.5 to 2.387"]
    assert all(holds(box_of(problem), *each.tail) for each in arrows)
    assert box_of(problem).centre[0] == pytest.approx(1)


def test_the_sigmoid_is_drawn_before_and_after_the_students_step():
    before, after = marks_of(posed("logistic", CLASSES), Line, theta0_new=3, theta1_new=2)
    x = before.points[:, 0]
    assert before.points[:, 1] == close_to(oracle.sigmoid(1 - x)) and after.points[:, 1] == close_to(
        oracle.sigmoid(3 + 2 * x)
    )


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(("cost", "factor"), [(Cost.HALF_SUM, 0.5), (Cost.MEAN, 1)])
def test_the_table_of_degrees_is_true_of_the_points_that_are_drawn(seed, cost, factor):
    problem = drawn("degree", seed, Conventions(cost))
    training, held_out = marks_of(problem, Points)[0].points, marks_of(problem, Rings)[0].points
    table = np.array(problem.parts[0].rows, dtype=float)
    for degree, *costs in table:
        fit = np.polyfit(*training.T, int(degree))
        errors = (np.polyval(fit, points[:, 0]) - points[:, 1] for points in (training, held_out))
        assert costs == pytest.approx([factor * np.mean(each**2) for each in errors], rel=5e-3)
        (curve,), (misses,) = marks_of(problem, Line, best=degree), marks_of(problem, Errors, best=degree)
        assert curve.points[:, 1] == close_to(np.polyval(fit, curve.points[:, 0]), 1e-6)
        assert misses.ideals[:, 1] == close_to(np.polyval(fit, held_out[:, 0]), 1e-6)
    best, second = np.sort(table[:, 2])[:2]
    assert table[table[:, 2].argmin(), 0] == problem.solution["best"] and second > 1.19 * best


@pytest.mark.parametrize(("answer", "top"), [((105, 205), 211.5), ((105, 230), 234.5), ((105, 290), 211.5)])
def test_a_plot_widens_only_for_an_answer_that_is_just_outside_it(answer, top):
    assert box_around(np.array([[100, 200], [110, 210]]), [answer]).top == pytest.approx(top)


def test_the_line_that_is_dragged_takes_the_colour_of_its_verdict():
    problem = posed("fit-line", ON_A_LINE)
    answers = {}, {"theta0": 9, "theta1": 2}, {"theta0": 1, "theta1": 2}
    assert [marks_of(problem, Line, **each)[0].colour for each in answers] == [RUN, YOURS, GOOD]
