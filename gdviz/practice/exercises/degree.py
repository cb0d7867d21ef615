"""In this exercise a student chooses the degree of a polynomial, from its training and held-out J."""

import numpy as np
from numpy.polynomial import polynomial

from gdviz.core.base.arrays import Array
from gdviz.i18n import phrase, tr
from gdviz.marks.labels import Footnotes
from gdviz.marks.looks import HELD_OUT, MEDIUM, THICK
from gdviz.marks.mark import Mark
from gdviz.marks.picture import Picture
from gdviz.marks.shapes import Errors, Line, Rings
from gdviz.practice import pictures
from gdviz.practice.conventions import Conventions
from gdviz.practice.dice import Dice
from gdviz.practice.problem import Blank, Boxes, Exercise, Grid, Judgement, Numbers, Problem, Shown, constant
from gdviz.practice.slips import Slip
from gdviz.text.numbers import number

DEGREES = range(1, 7)
POINTS, HELD_OUT_EVERY = 16, 3
CLEAR_LEAD = 1.2  # Every other degree's held-out J is at least so many times the best one's.
NOT_LISTED = Slip("not-a-degree", phrase("Not a degree in the table"))
TRAINING_COST = Slip("training-cost", phrase("Chosen by the training J"))
OVERFITS = Slip("overfits", phrase("The degree is too high"))
UNDERFITS = Slip("underfits", phrase("The degree is too low"))


class _Fits:
    """_Fits holds noisy points that a seed gives, and the best polynomial of each degree."""

    def __init__(self, seed: float) -> None:
        random = np.random.RandomState(int(seed))
        x = np.linspace(-1, 1, POINTS)
        self.true_degree = random.randint(1, 5)
        shape = polynomial.polyfromroots(random.uniform(-1, 1, self.true_degree))
        curve = polynomial.polyval(x, shape)
        points = np.column_stack(
            [x, 10 * (curve - curve.min()) / np.ptp(curve) + random.normal(2, 0.8, POINTS)]
        )
        is_held_out = np.arange(POINTS) % HELD_OUT_EVERY == 1
        self.training, self.held_out = points[~is_held_out], points[is_held_out]
        training_x, training_y = self.training.T
        self.weights = {degree: polynomial.polyfit(training_x, training_y, degree) for degree in DEGREES}
        self.held_out_squares = {degree: self.mean_square(degree, self.held_out) for degree in DEGREES}
        self.best, self.second_best, *_ = sorted(DEGREES, key=self.held_out_squares.__getitem__)

    def on_curve(self, degree: int, x: Array) -> Array:
        return np.column_stack([x, polynomial.polyval(x, self.weights[degree])])

    def mean_square(self, degree: int, points: Array) -> float:
        return float(np.mean((self.on_curve(degree, points[:, 0]) - points)[:, 1] ** 2))


def draw(dice: Dice) -> Numbers:
    """Draw points for which the held-out rows clearly pick the degree that made them."""
    while True:
        fits = _Fits(seed := dice.whole(0, 999_999))
        lead = fits.held_out_squares[fits.second_best] / fits.held_out_squares[fits.best]
        if fits.best == fits.true_degree and lead > CLEAR_LEAD:
            return {"points": seed}


def pose(given: Numbers, conventions: Conventions) -> Problem:
    fits, factor = _Fits(given["points"]), 0.5 if conventions.cost.halved else 1.0

    def judge(answers: Numbers) -> Judgement:
        degree = answers["best"]
        if degree == fits.best:
            return Judgement(None, "")
        if degree not in DEGREES:
            return Judgement(NOT_LISTED, tr("Choose a whole number from 1 to {most}.", most=DEGREES[-1]))
        if degree == DEGREES[-1]:
            return Judgement(
                TRAINING_COST, tr("The highest degree always fits its own rows best. New rows are the test.")
            )
        if degree > fits.best:
            return Judgement(
                OVERFITS, tr("It follows the noise, and a lower degree does better on new rows.")
            )
        return Judgement(UNDERFITS, tr("It cannot bend enough, and a higher degree does better on new rows."))

    def picture(shown: Shown) -> Picture:
        marks: list[Mark] = []
        if shown.answered and (chosen := shown.values["best"]) in DEGREES:
            curve, colour = fits.on_curve(int(chosen), np.linspace(-1, 1, 81)), pictures.colour_of(shown)
            errors = Errors(
                fits.held_out, fits.on_curve(int(chosen), fits.held_out[:, 0]), HELD_OUT, MEDIUM, 0.7
            )
            marks += [Line(curve, colour, THICK, is_graph=True), errors]
        marks += [
            pictures.dots(fits.training),
            Rings(fits.held_out, 0.7, HELD_OUT),
            Footnotes([tr("Rings are held out")]),
        ]
        box = pictures.box_around(np.vstack([fits.training, fits.held_out]))
        return pictures.data_picture(
            box, lambda room: marks, tr("The examples, with the curve of your degree.")
        )

    table = [
        [
            str(degree),
            *(number(factor * fits.mean_square(degree, rows), 3) for rows in (fits.training, fits.held_out)),
        ]
        for degree in DEGREES
    ]
    return Problem(
        given=given,
        names=conventions.names(),
        task=tr("Which degree would you use to predict for new rows?"),
        remark=tr("Each polynomial was fitted to the training rows alone. Both J are per row."),
        parts=[
            Grid([tr("degree"), tr("training J"), tr("held-out J")], table),
            Boxes([Blank("best", tr("degree"), constant(fits.best))]),
        ],
        hints=[
            tr("A higher degree can always do what a lower one does, so the training J never rises."),
            tr("The held-out rows stand in for new ones. Read only their column."),
        ],
        moral=tr("Choose by the rows that the fit has not seen."),
        picture=picture,
        judge=judge,
    )


EXERCISE = Exercise(
    name="degree",
    title=phrase("Choose the degree"),
    week=3,
    lessons=("polynomial", "overfitting"),
    prefix="degree_",
    draw=draw,
    pose=pose,
)
