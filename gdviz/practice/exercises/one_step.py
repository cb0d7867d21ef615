"""In this exercise a student takes one step of gradient descent by hand."""

from gdviz.i18n import phrase, tr
from gdviz.practice.conventions import HYPOTHESIS, SQUARED_COST, Conventions
from gdviz.practice.dice import Dice
from gdviz.practice.named_numbers import named_rows, named_theta, rows_in
from gdviz.practice.pictures import CostMap
from gdviz.practice.problem import Exercise, Numbers, Problem
from gdviz.practice.steps import WHICH_COLUMN, Step


def draw(dice: Dice) -> Numbers:
    rows = dice.rows()
    start, alpha = dice.descent(rows)
    return {"alpha": alpha} | named_rows(rows) | named_theta(start, dice.conventions.names())


def pose(given: Numbers, conventions: Conventions) -> Problem:
    step = Step(rows_in(given), given["alpha"], conventions)
    cost_map = CostMap(step.rows, conventions)
    problem: Problem = Problem(
        given=given,
        names=step.names,
        task=tr("Take one step from {theta}, with α = {alpha}", **step.start_in_words(given)),
        formula=conventions.latex(rf"{HYPOTHESIS}, \qquad {SQUARED_COST}"),
        remark=tr("An error is h(x) − y."),
        parts=step.parts(),
        hints=[
            tr(WHICH_COLUMN),
            step.recipe(),
        ],
        moral=tr("That is all of gradient descent. It only repeats this step, with new slopes each time."),
        picture=lambda shown: cost_map.picture_of([step], problem.solution, shown),
    )
    return problem


EXERCISE = Exercise(
    name="one-step",
    title=phrase("One step by hand"),
    week=1,
    lessons=("by-hand", "stochastic"),
    prefix="step_",
    draw=draw,
    pose=pose,
    uses_data=True,
    uses_run=True,
)
