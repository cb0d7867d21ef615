"""In this exercise a student works out the cost J of a line."""

import numpy as np

from gdviz.i18n import phrase, tr
from gdviz.marks.labels import Footnotes
from gdviz.marks.mark import Mark
from gdviz.marks.picture import Picture
from gdviz.marks.room import Room
from gdviz.marks.shapes import Squares
from gdviz.practice import pictures, slips
from gdviz.practice.conventions import HYPOTHESIS, SQUARED_COST, Conventions
from gdviz.practice.exercises import predict
from gdviz.practice.named_numbers import as_cells, rows_in, theta_in, theta_in_words
from gdviz.practice.predictions import Example, examples_of
from gdviz.practice.problem import Blank, Boxes, Exercise, Formula, Grid, GridRow, Numbers, Problem, Shown
from gdviz.practice.slips import Slip
from gdviz.practice.steps import factor_slips, times
from gdviz.text.numbers import number

NOT_SQUARED = Slip("not-squared", phrase("The errors are not squared"))
LEFT_AS_IT_IS = NOT_SQUARED.because(phrase("A square is the error times itself."))
ONLY_ITS_SIZE = NOT_SQUARED.because(phrase("A square is the error times itself."))
NEGATIVE_SQUARE = Slip(
    "negative-square", phrase("A negative square"), phrase("A negative number times itself is positive.")
)
_MIND_THE_HALF = phrase("Does this J have a ½ in front, or not?")
# These take the place of the slips in the factor before a slope.
OF_THE_FACTOR = {
    slips.SUM_NOT_MEAN: slips.SUM_NOT_MEAN.because(phrase("This J divides by m, the number of rows.")),
    slips.MEAN_NOT_SUM: slips.MEAN_NOT_SUM,
    slips.DOUBLED_SLOPE: slips.FACTOR.because(_MIND_THE_HALF),
    slips.HALVED_SLOPE: slips.FACTOR.because(_MIND_THE_HALF),
}
BARE_SUM = slips.SUM_NOT_MEAN.because(phrase("That is only the sum. Look at what stands in front of it."))


def pose(given: Numbers, conventions: Conventions) -> Problem:
    names, rows = conventions.names(), rows_in(given)
    theta, examples = theta_in(given, names), examples_of(rows.tolist(), names)
    factor = conventions.cost_factor(len(rows))

    def picture(shown: Shown) -> Picture:
        """Draw a square on each example, whose area is the student's squared error."""
        squared = [each for each in examples if each.name_of("square") in shown.own]
        points = np.reshape([(*each.x, each.y) for each in squared], (-1, 2))
        areas = np.array([shown.values[each.name_of("square")] for each in squared])
        towards_line = np.where(theta[0] + theta[1] * points[:, 0] < points[:, 1], -1, 1)
        corners = points + np.outer(towards_line * np.sqrt(np.abs(areas)), [0, 1])

        def marks(room: Room) -> list[Mark]:
            colour = pictures.colour_of(shown)
            line = [pictures.straight_line(theta, room)] if shown.answered else []
            total = [tr("your J = {cost}", cost=number(shown.values["J"]))] if "J" in shown.answered else []
            squares = Squares(points, corners, colour.faded(0.15), colour)
            return [squares, *line, pictures.dots(rows), Footnotes(total, at_top=True)]

        box = pictures.box_around(rows, corners)
        return pictures.data_picture(
            box, marks, tr("The examples, with a square for each of your squared errors.")
        )

    def cost(values: Numbers) -> float:
        return factor * sum(values[each.name_of("square")] for each in examples)

    factors = {OF_THE_FACTOR[slip]: each for slip, each in factor_slips(conventions, len(rows)).items()}
    if factor != 1 and 1 / factor not in factors.values():
        factors[BARE_SUM] = 1 / factor
    wrong = {slip: times(each, cost) for slip, each in factors.items()}
    table: list[GridRow] = [
        [*as_cells([*each.x, each.y]), each.prediction(), each.error(), _square(each)] for each in examples
    ]
    return Problem(
        given=given,
        names=names,
        task=tr("Find the cost of the line with {theta}", theta=theta_in_words(theta, names)),
        formula=conventions.latex(rf"{HYPOTHESIS}, \qquad {SQUARED_COST}"),
        parts=[
            Grid(["x", "y", f"{names.h}(x)", tr("error"), tr("error²")], table),
            Boxes([Blank("J", "J", cost, wrong, tr("Add up the squares again."))]),
        ],
        hints=[
            tr("Go row by row: predict, take y away, and square."),
            tr("Add the squares up, and multiply by what stands in front. Here m is {rows}.", rows=len(rows)),
        ],
        moral=tr("The largest error counts for most, since the errors are squared."),
        picture=picture,
        harmless_slips=(slips.ERROR_BACKWARDS,),
    )


def _square(example: Example) -> Blank:
    error = example.name_of("error")
    wrong: dict[Slip, Formula] = {
        LEFT_AS_IT_IS: lambda values: values[error],
        ONLY_ITS_SIZE: lambda values: abs(values[error]),
        NEGATIVE_SQUARE: lambda values: values[error] * abs(values[error]),
    }
    advice = tr("A square is the error times itself.")
    return example.blank("square", tr("error²"), lambda values: values[error] * values[error], wrong, advice)


EXERCISE = Exercise(
    name="cost",
    title=phrase("The cost of a line"),
    week=1,
    lessons=("cost", "outliers"),
    prefix="cost_",
    draw=predict.draw,
    pose=pose,
    most_decimals=3,
    uses_data=True,
)
