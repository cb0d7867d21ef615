"""In this exercise a student takes one step of logistic regression."""

import numpy as np

from gdviz.core.base.arrays import quietly
from gdviz.core.costs.losses import LOGISTIC, sigmoid
from gdviz.core.geometry.box import Box
from gdviz.i18n import phrase, tr
from gdviz.marks.labels import LineLabel
from gdviz.marks.looks import CURRENT, THICK, Colour
from gdviz.marks.mark import Mark
from gdviz.marks.picture import Picture
from gdviz.marks.shapes import Line
from gdviz.practice import pictures
from gdviz.practice.conventions import Conventions
from gdviz.practice.dice import Dice
from gdviz.practice.named_numbers import named_rows, named_theta, rows_in, theta_in
from gdviz.practice.predictions import Example
from gdviz.practice.problem import Blank, Exercise, Formula, Numbers, Problem, Shown
from gdviz.practice.slips import Slip
from gdviz.practice.steps import Step

FORMULA = (
    r"z = <weighted sum>, \quad <h>(x) = g(z) = \frac{1}{1 + e^{-z}}, \quad "
    r"J = - <factor> \sum [y \ln <h> + (1 - y) \ln (1 - <h>)]"
)
LARGEST_SCORE = 4  # The sigmoid is given for the whole numbers up to this.
NO_SIGMOID = Slip("no-sigmoid", phrase("No sigmoid"), phrase("z is only a score. The prediction is g(z)."))
CLASS_FOR_PROBABILITY = Slip(
    "class-for-probability",
    phrase("A class, not a probability"),
    phrase("Descent needs g(z) itself, and not 0 or 1."),
)
SIGMOID_BACKWARDS = Slip(
    "sigmoid-backwards", phrase("The sigmoid is backwards"), phrase("g(z) is above ½ where z is positive.")
)


def draw(dice: Dice) -> Numbers:
    while True:
        rows = np.column_stack(
            [dice.different(range(-3, 4), 3), dice.random.permutation([0, 1, dice.whole(0, 1)])]
        )
        start = dice.one_of((-2, -1, 1, 2)), dice.one_of((-1, 1, 2))
        if np.abs(start[0] + start[1] * rows[:, 0]).max() <= LARGEST_SCORE:
            alpha = dice.one_of((0.5, 2)) if dice.conventions.cost.averaged else 0.5
            return {"alpha": alpha} | named_rows(rows) | named_theta(start, dice.conventions.names())


def pose(given: Numbers, conventions: Conventions) -> Problem:
    step = Step(rows_in(given), given["alpha"], conventions, loss=LOGISTIC)
    box = Box(-4, 4, -0.15, 1.15)

    def curve(theta: list[float], text: str, colour: Colour) -> tuple[Mark, Mark]:
        x = np.linspace(box.left, box.right, 121)
        with quietly():
            points = np.column_stack([x, sigmoid(theta[0] + theta[1] * x)])
        return Line(points, colour, THICK, is_avoided=True), LineLabel(text, points[:90], colour)

    def picture(shown: Shown) -> Picture:
        curves = []
        if landing := step.landing(shown):
            start, is_whole = theta_in(given, step.names), len(landing) == step.names.size
            text = tr("after your step") if is_whole else pictures.landing_label(landing, step.names, shown)
            curves.append(curve(start, tr("before"), CURRENT))
            curves.append(
                curve([landing.get(j, old) for j, old in enumerate(start)], text, pictures.colour_of(shown))
            )
        marks = [*(line for line, _ in curves), pictures.dots(step.rows), *(label for _, label in curves)]
        return pictures.data_picture(
            box, lambda room: marks, tr("The examples, with h(x) before and after your step.")
        )

    values = ",  ".join(f"g({z})\xa0=\xa0{_sigmoid(z):.3f}" for z in range(1, LARGEST_SCORE + 1))
    return Problem(
        given=given,
        names=step.names,
        task=tr("Take one step from {theta}, with α = {alpha}", **step.start_in_words(given)),
        formula=conventions.latex(FORMULA, LOGISTIC),
        remark=tr("An error is h(x) − y. Use g(−z) = 1 − g(z), and {values}.", values=values),
        parts=[step.table(_predict, headings=["z"]), *step.results(step.slope)],
        hints=[tr("Once you have h(x), the rest is just as for a line."), step.recipe()],
        moral=tr(
            "Only h(x) has changed. The slopes still come from the errors, and from the errors times x."
        ),
        picture=picture,
    )


def _predict(example: Example) -> list[Blank]:
    z = example.name_of("z")
    wrong: dict[Slip, Formula] = {
        NO_SIGMOID: lambda values: values[z],
        CLASS_FOR_PROBABILITY: lambda values: float(values[z] >= 0),
        SIGMOID_BACKWARDS: lambda values: _sigmoid(-values[z]),
    }
    heading, advice = f"{example.names.h}(x)", tr("Look up g for your z. It lies between 0 and 1.")
    return [
        example.weighted_sum("z", "z"),
        example.blank("h", heading, lambda values: _sigmoid(values[z]), wrong, advice),
    ]


def _sigmoid(z: float) -> float:
    with quietly():
        return float(sigmoid(np.asarray(z)))


EXERCISE = Exercise(
    name="logistic",
    title=phrase("A step of logistic regression"),
    week=3,
    lessons=("logistic",),
    prefix="logistic_",
    draw=draw,
    pose=pose,
    most_decimals=None,
)
