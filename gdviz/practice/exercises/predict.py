"""In this exercise a student predicts y for some rows, and finds the errors."""

import numpy as np

from gdviz.i18n import phrase, tr
from gdviz.marks.looks import ERROR, MEDIUM
from gdviz.marks.mark import Mark
from gdviz.marks.picture import Picture
from gdviz.marks.room import Room
from gdviz.marks.shapes import Errors, Points
from gdviz.practice import pictures
from gdviz.practice.conventions import HYPOTHESIS, Conventions
from gdviz.practice.dice import Dice
from gdviz.practice.named_numbers import as_cells, named_rows, named_theta, rows_in, theta_in, theta_in_words
from gdviz.practice.predictions import Example, examples_of
from gdviz.practice.problem import Blank, Exercise, Grid, GridRow, Numbers, Problem, Shown
from gdviz.practice.slips import Slip

UNSIGNED = Slip(
    "unsigned", phrase("The sign is lost"), phrase("An error is negative where the prediction is too low.")
)


def draw(dice: Dice) -> Numbers:
    rows = dice.rows()
    return named_rows(rows) | named_theta(dice.line_among(rows), dice.conventions.names())


def pose(given: Numbers, conventions: Conventions) -> Problem:
    names, rows = conventions.names(), rows_in(given)
    theta, examples = theta_in(given, names), examples_of(rows.tolist(), names, is_working=False)

    def picture(shown: Shown) -> Picture:
        """Draw each prediction that has been given, and each error from its example to where it reaches."""
        predicted = [
            (*each.x, shown.values[name])
            for each in examples
            if (name := each.name_of("h")) in shown.answered
        ]
        erred = [each for each in examples if each.name_of("error") in shown.answered]
        points = np.reshape([(*each.x, each.y) for each in erred], (-1, 2))
        reached = np.reshape(
            [(*each.x, each.y + shown.values[each.name_of("error")]) for each in erred], (-1, 2)
        )

        def marks(room: Room) -> list[Mark]:
            colour, places = pictures.colour_of(shown), np.reshape(predicted, (-1, 2))
            line = [pictures.straight_line(theta, room)] if len(predicted) == len(rows) else []
            yours = [
                Points(places, 0.7, colour, symbol="s"),
                pictures.label(tr("your predictions"), places, colour),
            ]
            return [*line, Errors(points, reached, ERROR, MEDIUM), pictures.dots(rows), *yours]

        box = pictures.box_around(rows, [*predicted, *reached.tolist()])
        return pictures.data_picture(box, marks, tr("The examples, with your predictions and errors."))

    table: list[GridRow] = [
        [*as_cells([*each.x, each.y]), each.prediction(), _error(each)] for each in examples
    ]
    return Problem(
        given=given,
        names=names,
        task=tr("Predict each y with {theta}, and find the errors", theta=theta_in_words(theta, names)),
        formula=conventions.latex(HYPOTHESIS),
        remark=tr("An error is h(x) − y."),
        parts=[Grid(["x", "y", f"{names.h}(x)", tr("error")], table)],
        hints=[
            tr("The prediction needs only x. The y is what you then compare it with."),
            tr("Multiply x by θ₁, and add θ₀. Then take y away."),
        ],
        moral=tr("A positive error is a prediction that is too high, and a negative one is too low."),
        picture=picture,
    )


def _error(example: Example) -> Blank:
    return example.error({UNSIGNED: lambda values: abs(values[example.name_of("h")] - example.y)})


EXERCISE = Exercise(
    name="predict",
    title=phrase("Predict, and find the errors"),
    week=1,
    lessons=("examples",),
    prefix="predict_",
    draw=draw,
    pose=pose,
    uses_data=True,
)
