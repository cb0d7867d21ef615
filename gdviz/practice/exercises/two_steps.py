"""In this exercise a student takes two steps, and updates both parameters together."""

from collections.abc import Sequence

import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.i18n import phrase, tr
from gdviz.marks.picture import Picture
from gdviz.practice.conventions import HYPOTHESIS, SQUARED_COST, Conventions
from gdviz.practice.dice import Dice
from gdviz.practice.named_numbers import named_rows, named_theta, rows_in, theta_in
from gdviz.practice.pictures import CostMap
from gdviz.practice.predictions import Example, weighted_sum
from gdviz.practice.problem import Blank, Exercise, Numbers, Problem, Shown, Subheading
from gdviz.practice.slips import Slip
from gdviz.practice.steps import Step

STALE = Slip(
    "stale-gradient",
    phrase("The old θ is used again"),
    phrase("The second step begins where the first one landed."),
)


def numbers_of(rows: Array, start: Sequence[float], alpha: float, conventions: Conventions) -> Numbers:
    return {"alpha": alpha} | named_rows(rows) | named_theta(start, conventions.names(), "_step0")


def draw(dice: Dice) -> Numbers:
    rows = dice.rows(4)
    return numbers_of(rows, *dice.descent(rows), dice.conventions)


def pose(given: Numbers, conventions: Conventions) -> Problem:
    rows, names = rows_in(given), conventions.names()
    first, second = (Step(rows, given["alpha"], conventions, f"_step{k}", f"_step{k + 1}") for k in (0, 1))
    cost_map = CostMap(rows, conventions)

    def predict_again(example: Example) -> list[Blank]:
        return [
            example.prediction(
                {STALE: lambda values: weighted_sum(theta_in(values, names, first.now), example.x)}
            )
        ]

    def picture(shown: Shown) -> Picture:
        of_second_step = {
            name for name in shown.answered - first.landing_names if not name.endswith(first.now)
        }
        if not of_second_step:  # A slip in the first step is drawn alone, until the second is begun.
            shown = shown._replace(own=shown.own & first.landing_names)
        return cost_map.picture_of([first, second], problem.solution, shown)

    def key_columns() -> Numbers:
        """Return every θ, J and slope, and the minimum, against which a lecturer checks the drawing."""
        columns, solution = dict(given), problem.solution
        for k in range(3):
            theta = theta_in(solution, names, f"_step{k}")
            columns |= named_theta(theta, names, f"_step{k}")
            columns[f"cost_step{k}"] = float(cost_map.cost.value(np.array(theta)))
            columns |= {
                name: solution[name]
                for name in solution
                if name.startswith("slope") and name.endswith(str(k))
            }
        return columns | named_theta(cost_map.best.tolist(), names, "_best")

    problem: Problem = Problem(
        given=given,
        names=names,
        task=tr("Take two steps from {theta}, with α = {alpha}", **first.start_in_words(given)),
        formula=conventions.latex(rf"{HYPOTHESIS}, \qquad {SQUARED_COST}"),
        remark=tr("An error is h(x) − y. Update both parameters together."),
        on_paper=tr("Draw your two steps on the contours of J. The ring is the start."),
        parts=[
            Subheading(tr("Step {step} → {next}", step=0, next=1)),
            *first.parts(),
            Subheading(tr("Step {step} → {next}", step=1, next=2)),
            second.table(predict_again),
            *second.results(second.slope),
        ],
        hints=[
            tr("Find both slopes before you change either parameter. Then begin again from the new θ."),
            first.recipe(),
        ],
        moral=tr("Both slopes belong to one point, so both parameters move from that point."),
        picture=picture,
        key_columns=key_columns,
    )
    return problem


EXERCISE = Exercise(
    name="two-steps",
    title=phrase("Two steps, updated together"),
    week=2,
    lessons=("together",),
    prefix="",
    draw=draw,
    pose=pose,
    most_decimals=4,
    uses_data=True,
    uses_run=True,
    prints_picture=True,
)
