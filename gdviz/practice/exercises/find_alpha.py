"""In this exercise a student finds an α that reaches the minimum of a parabola within a few steps."""

import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.core.geometry.box import Box
from gdviz.i18n import phrase, tr
from gdviz.marks.looks import POINTS, THICK
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Axis, Plot
from gdviz.marks.picture import Picture
from gdviz.marks.shapes import Line, Points, Rings, stars
from gdviz.practice import pictures
from gdviz.practice.conventions import SQUARED_COST, Conventions
from gdviz.practice.dice import Dice
from gdviz.practice.named_numbers import as_cells, in_full, named_rows, rows_in
from gdviz.practice.problem import Blank, Boxes, Exercise, Grid, Judgement, Numbers, Problem, Shown, constant
from gdviz.practice.slips import WRONG_SIGN, Slip
from gdviz.text.numbers import digits_to_tell_apart, number

ARRIVED = 0.01  # θ₁ has arrived once it is this near to its best value.
OBVIOUS_ALPHAS = 1, 0.5, 0.1, 0.01  # These are tried without thought, so none of them may do.
TOO_SMALL = Slip("alpha-too-small", phrase("α is too small"))
TOO_LARGE = Slip("alpha-too-large", phrase("α is too large"))


def draw(dice: Dice) -> Numbers:
    while True:
        x, best = dice.different(range(1, 8), 3), dice.whole(1, 4)
        given = named_rows(np.column_stack([x, best * x]))
        given |= {"start": best + dice.one_of((-4, -3, -2, 2, 3, 4)), "steps": dice.whole(3, 6)}
        parabola = _Parabola(given, dice.conventions)
        if all(parabola.distance_left(alpha) > ARRIVED for alpha in OBVIOUS_ALPHAS):
            return given


class _Parabola:
    """A _Parabola is the J of a line through the origin, which is ½ × curvature × (θ₁ − best)² here."""

    def __init__(self, given: Numbers, conventions: Conventions) -> None:
        x, y = rows_in(given).T
        self.start, self.steps = given["start"], int(given["steps"])
        self.best = float(x @ y / (x @ x))
        self.curvature = conventions.slope_factor(len(x)) * float(x @ x)

    def path(self, alpha: float) -> list[float]:
        shrinking = 1 - alpha * self.curvature
        return [self.best + (self.start - self.best) * shrinking**k for k in range(self.steps + 1)]

    def distance_left(self, alpha: float) -> float:
        return abs(self.path(alpha)[-1] - self.best)

    def points(self, thetas: Array) -> Array:
        return np.column_stack([thetas, self.curvature / 2 * (thetas - self.best) ** 2])


def pose(given: Numbers, conventions: Conventions) -> Problem:
    names, parabola = conventions.names(), _Parabola(given, conventions)

    def judge(answers: Numbers) -> Judgement:
        alpha = answers["alpha"]
        pace, left = alpha * parabola.curvature, parabola.distance_left(alpha)
        words = {"steps": parabola.steps, "left": number(left, digits_to_tell_apart([left, ARRIVED], 2))}
        if left <= ARRIVED:
            return Judgement(None, tr("It arrives in time."))
        if alpha < 0:
            return Judgement(WRONG_SIGN, tr("With a negative α, every step goes uphill."))
        if pace < 1:
            return Judgement(
                TOO_SMALL, tr("After {steps} steps, θ₁ is still {left} short of the minimum.", **words)
            )
        if pace < 2:
            return Judgement(
                TOO_LARGE, tr("It jumps to and fro, and is still {left} away after {steps} steps.", **words)
            )
        return Judgement(TOO_LARGE, tr("It jumps across the minimum, and never lands any lower."))

    def picture(shown: Shown) -> Picture:
        reach = 1.5 * abs(parabola.start - parabola.best)
        curve = parabola.points(np.linspace(-reach, reach, 61) + parabola.best)
        start, star = parabola.points(np.array([parabola.start, parabola.best]))
        marks: list[Mark] = [
            Line(curve, POINTS, THICK, is_avoided=True),
            stars(star),
        ]
        if shown.answered:
            path, colour = (
                parabola.points(np.array(parabola.path(shown.values["alpha"]))),
                pictures.colour_of(shown),
            )
            label = pictures.label(tr("step {step}", step=parabola.steps), path[-1], colour)
            marks += [Line(path, colour, is_avoided=True), Points(path, 0.55, colour), label]
        marks.append(Rings(start, 0.8, pictures.RUN, THICK))
        plot = Plot(Axis(names.parameter(1)), Axis("J"), Box.around(curve, 0.06))
        return Picture(plot, lambda room: marks, tr("The parabola of J, with the steps of your α."))

    return Problem(
        given=given,
        names=names,
        task=tr("Find an α that arrives within {steps} steps", steps=parabola.steps),
        formula=conventions.latex(rf"<h>(x) = <θ1> x, \qquad {SQUARED_COST}"),
        remark=tr(
            "Start at θ₁ = {start}. It has arrived once it is within {near} of the minimum.",
            start=in_full(parabola.start),
            near=ARRIVED,
        ),
        on_paper=tr("Give α to two significant digits, such as 0.00027."),
        parts=[
            Grid(["x", "y"], [as_cells(row) for row in rows_in(given).tolist()]),
            Boxes([Blank("alpha", "α", constant(float(f"{1 / parabola.curvature:.2g}")))]),
        ],
        hints=[
            tr("Too small an α creeps, and too large a one jumps across. Try one between."),
            tr("Work out the slope at the start. Which α would land on the minimum in a single step?"),
        ],
        moral=tr("Each step multiplies the distance by the same number, and a good α makes that nearly 0."),
        picture=picture,
        judge=judge,
    )


EXERCISE = Exercise(
    name="find-alpha",
    title=phrase("Find an α that arrives"),
    week=2,
    lessons=("fixed-alpha",),
    prefix="find_",
    draw=draw,
    pose=pose,
    most_decimals=None,
)
