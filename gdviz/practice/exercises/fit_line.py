"""In this exercise a student drags a line until its J is under a target."""

from collections.abc import Callable, Sequence

import numpy as np

from gdviz.core.base.arrays import Array, round_down
from gdviz.i18n import phrase, tr
from gdviz.marks.labels import Footnotes
from gdviz.marks.looks import ERROR, MEDIUM
from gdviz.marks.mark import Mark
from gdviz.marks.picture import Picture
from gdviz.marks.room import Room
from gdviz.marks.shapes import Errors
from gdviz.practice import pictures
from gdviz.practice.conventions import HYPOTHESIS, SQUARED_COST, Conventions
from gdviz.practice.dice import Dice
from gdviz.practice.named_numbers import as_cells, in_full, named_rows, named_theta, rows_in, theta_in
from gdviz.practice.problem import Blank, Boxes, Exercise, Grid, Judgement, Numbers, Problem, Shown, constant
from gdviz.practice.slips import SWAPPED, Slip
from gdviz.text.numbers import digits_to_tell_apart, number

TOO_HIGH = Slip("line-too-high", phrase("The line is too high"))
TOO_LOW = Slip("line-too-low", phrase("The line is too low"))
TOO_STEEP = Slip("line-too-steep", phrase("θ₁ is too large"))
TOO_FLAT = Slip("line-too-flat", phrase("θ₁ is too small"))
SLACK = 0.05, 0.11  # The target leaves room for between these shares of a level line's J.


def draw(dice: Dice) -> Numbers:
    rows = dice.rows(4)
    level_cost = _cost(rows, (rows[:, 1].mean(), 0), dice.conventions)
    reachable = _cost(rows, _good_line(rows), dice.conventions)
    wanted = 1.25 * reachable + dice.random.uniform(*SLACK) * (level_cost or 1.0)
    return named_rows(rows) | {"target": round_down(wanted, 2)}


def pose(given: Numbers, conventions: Conventions) -> Problem:
    names, rows, target = conventions.names(), rows_in(given), given["target"]
    (x, y), good = rows.T, _good_line(rows)
    first = [float(y.min()), 0.0]  # The line lies here until it is moved.

    def line_of(answers: Numbers) -> list[float]:
        return theta_in({**named_theta(first, names), **answers}, names)

    def judge(answers: Numbers) -> Judgement:
        theta = line_of(answers)
        cost = _cost(rows, theta, conventions)
        words = {"cost": number(cost, digits_to_tell_apart([cost, target])), "target": in_full(target)}
        if cost < target:
            return Judgement(None, tr("Your J is {cost}, which is under {target}.", **words))
        slip = SWAPPED if _cost(rows, theta[::-1], conventions) < target else _main_fault(rows, theta)
        return Judgement(slip, tr("Your J is {cost}, and must be under {target}.", **words))

    def grab(pressed: Array, answers: Numbers) -> Callable[[Array], Numbers]:
        """Let the line turn about its far end if it is held near one end, and slide if in the middle."""
        intercept, weight = line_of(answers)
        third = np.ptp(x) / 3
        pivot = x.min() if pressed[0] > x.max() - third else x.max() if pressed[0] < x.min() + third else None

        def through(point: Array) -> Numbers:
            new_weight = weight
            if pivot is not None:
                new_weight = round((point[1] - intercept - weight * pivot) / (pressed[0] - pivot), 2)
            return named_theta((round(point[1] - new_weight * pressed[0], 2), new_weight), names)

        return through

    def picture(shown: Shown) -> Picture:
        theta = line_of({name: shown.values[name] for name in shown.answered})

        def marks(room: Room) -> list[Mark]:
            if room.is_printed and not shown.answered:
                return [pictures.dots(rows)]
            errors = Errors(rows, np.column_stack([x, theta[0] + theta[1] * x]), ERROR, MEDIUM)
            colour = pictures.colour_of(shown) if shown.has_fault or shown.is_solved else pictures.RUN
            cost = Footnotes([f"J = {number(_cost(rows, theta, conventions))}"], at_top=True)
            return [errors, pictures.straight_line(theta, room, colour), pictures.dots(rows), cost]

        box = pictures.box_around(np.vstack([rows, [0, good[0]]]))
        return pictures.data_picture(box, marks, tr("The examples, and a line that can be dragged."))

    blanks = [Blank(names.identifier(j), names.parameter(j), constant(good[j])) for j in names.order]
    return Problem(
        given=given,
        names=names,
        task=tr("Find a line whose J is under {target}", target=in_full(target)),
        formula=conventions.latex(rf"{HYPOTHESIS}, \qquad {SQUARED_COST}"),
        parts=[Grid(["x", "y"], [as_cells(row) for row in rows.tolist()]), Boxes(blanks)],
        hints=[
            tr("A good line has some examples above it, and some below."),
            tr("θ₁ is how far y rises for each 1 in x. θ₀ is the height of the line at x = 0."),
        ],
        moral=tr("Many lines are good enough. Gradient descent finds the best one without looking."),
        picture=picture,
        judge=judge,
        grab=grab,
        prompt=tr("Drag the line by an end or by its middle, or type its numbers."),
    )


def _cost(rows: Array, theta: Sequence[float], conventions: Conventions) -> float:
    errors = theta[0] + theta[1] * rows[:, 0] - rows[:, 1]
    return conventions.cost_factor(len(rows)) * float(errors @ errors)


def _good_line(rows: Array) -> tuple[float, float]:
    """Return the best line, rounded to one decimal."""
    x, y = rows.T
    weight = round(float(np.polyfit(x, y, 1)[0]), 1)
    return round(float((y - weight * x).mean()), 1), weight


def _main_fault(rows: Array, theta: Sequence[float]) -> Slip:
    """Tell whether more of J comes from the height of a line, or from its tilt."""
    x, y = rows.T
    height = (theta[0] + theta[1] * x - y).mean()
    tilt = (theta[1] - np.polyfit(x, y, 1)[0]) * x.std()
    if abs(height) > abs(tilt):
        return TOO_HIGH if height > 0 else TOO_LOW
    return TOO_STEEP if tilt > 0 else TOO_FLAT


EXERCISE = Exercise(
    name="fit-line",
    title=phrase("Drag the line"),
    week=1,
    lessons=("bowl", "normal-equation"),
    prefix="line_",
    draw=draw,
    pose=pose,
    uses_data=True,
    prints_picture=True,
)
