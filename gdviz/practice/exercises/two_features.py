"""In this exercise a student takes one step with two features, and so with three parameters."""

import numpy as np

from gdviz.i18n import phrase, tr
from gdviz.marks.labels import Footnotes
from gdviz.marks.looks import THICK
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Axis, Plot
from gdviz.marks.picture import Picture
from gdviz.marks.scales import Labelled
from gdviz.marks.shapes import Arrow, Points, Rings
from gdviz.practice import pictures
from gdviz.practice.conventions import HYPOTHESIS, SQUARED_COST, Conventions
from gdviz.practice.dice import Dice
from gdviz.practice.named_numbers import named_rows, named_theta, rows_in, theta_in
from gdviz.practice.problem import Exercise, Numbers, Problem, Shown
from gdviz.practice.steps import Step
from gdviz.text.numbers import number

COLUMNS = "first", "second", "y"


def draw(dice: Dice) -> Numbers:
    first, second = dice.different(range(5), 3), dice.random.permutation(dice.different(range(-1, 4), 3))
    rows = np.column_stack([first, second, 2 * first + second + dice.random.randint(1, 6, 3)])
    start, alpha = dice.descent(rows)
    return {"alpha": alpha} | named_rows(rows, COLUMNS) | named_theta(start, dice.conventions.names(2))


def pose(given: Numbers, conventions: Conventions) -> Problem:
    step = Step(rows_in(given, COLUMNS), given["alpha"], conventions)
    names = step.names

    def picture(shown: Shown) -> Picture:
        """Draw each θ in a lane of its own, since no map has room for three."""
        start, moved, colour = theta_in(given, names), step.landing(shown), pictures.colour_of(shown)
        landing, lanes = [moved.get(j, old) for j, old in enumerate(start)], np.arange(names.size)
        tails, tips = (np.column_stack([lanes, names.arranged(theta)]) for theta in (start, landing))
        marks: list[Mark] = [Rings(tails, 0.8, pictures.RUN, THICK)]
        for lane in map(names.order.index, moved):
            marks += [Arrow(tails[lane], tips[lane], colour), Points(tips[lane], 0.5, colour)]
        if len(moved) == names.size:
            cost = pictures.squared_cost(step.rows, conventions)
            before, after = (number(float(cost.value(np.array(theta)))) for theta in (start, landing))
            change = tr("Your step takes J from {before} to {after}", before=before, after=after)
            marks.append(Footnotes([change], at_top=True))
        room_to_move = [(-0.3, min(start) - 1), (names.size - 0.7, max(start) + 1)]
        ticks = tuple((float(lane), names.parameter(j)) for lane, j in enumerate(names.order))
        box = pictures.box_around(np.array(room_to_move), tips)
        plot = Plot(Axis("", Labelled(ticks)), Axis(tr("value")), box)
        return Picture(
            plot, lambda room: marks, tr("Each parameter at the start, and where your step takes it.")
        )

    return Problem(
        given=given,
        names=names,
        task=tr("Take one step from {theta}, with α = {alpha}", **step.start_in_words(given)),
        formula=conventions.latex(rf"{HYPOTHESIS}, \qquad {SQUARED_COST}", features=2),
        remark=tr("An error is h(x) − y."),
        parts=step.parts(),
        hints=[tr("A row still has one error. Each weight multiplies it by its own feature."), step.recipe()],
        moral=tr("Another feature is only another column, and another slope."),
        picture=picture,
    )


EXERCISE = Exercise(
    name="two-features",
    title=phrase("A step with two features"),
    week=2,
    lessons=("features",),
    prefix="features_",
    draw=draw,
    pose=pose,
)
