"""In this exercise a student scales a feature as their course does, and then predicts for a new x."""

import math

import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.core.data.scaling import Scaling, offset_and_span
from gdviz.i18n import phrase, tr
from gdviz.marks.looks import CURRENT, THICK
from gdviz.marks.mark import Mark
from gdviz.marks.picture import Picture
from gdviz.marks.room import Room
from gdviz.marks.shapes import Points, Upright
from gdviz.practice import pictures, slips
from gdviz.practice.conventions import Conventions
from gdviz.practice.dice import Dice
from gdviz.practice.named_numbers import (
    as_cells,
    in_full,
    named_rows,
    named_theta,
    rows_in,
    theta_in,
    theta_in_words,
)
from gdviz.practice.problem import Blank, Boxes, Exercise, Formula, Grid, Numbers, Problem, Shown, constant
from gdviz.practice.slips import Slip
from gdviz.text.numbers import number

# These distances from the mean have a whole σ: the first if it divides by m, and the second if by m − 1.
DEVIATIONS = {False: ((-7, -1, 1, 7), (-3, -1, 0, 1, 3)), True: ((-1, 0, 1), (-7, -1, 0, 1, 7))}
FORMULAS = {
    Scaling.ZSCORE: r"\frac{x - \mu}{\sigma}",
    Scaling.MEAN: r"\frac{x - \mu}{\max - \min}",
    Scaling.MINMAX: r"\frac{x - \min}{\max - \min}",
}
SCATTER = 0.06  # The examples lie this share of their range of y off the line.
UP_OR_DOWN = {True: "t1", False: "t"}  # These triangles point at a prediction that is off the plot.
UNSCALED_QUERY = Slip(
    "unscaled-query",
    phrase("The new x is not scaled"),
    phrase("θ was learned on x′, so a new x must be scaled first."),
)
NOT_SHIFTED = Slip("not-shifted", phrase("x is not shifted"), phrase("Subtract first, and then divide."))
VARIANCE = Slip("variance", phrase("σ² in place of σ"), phrase("That is the variance. σ is its square root."))
OTHER_SIGMA = Slip("other-sigma", phrase("The other σ"), phrase("Look again at what this σ divides by."))
MAXIMUM = Slip("maximum", phrase("The maximum in place of the range"), phrase("The range is max − min."))


def draw(dice: Dice) -> Numbers:
    deviations = np.array(dice.one_of(DEVIATIONS[dice.conventions.sample_std]))
    x = dice.one_of((2, 4, 10)) * (dice.whole(8, 20) + deviations)
    offset, span = _offset_and_span(x, dice.conventions)
    theta = 10 * dice.whole(3, 9), 4 * dice.whole(2, 7)
    query = offset + span * dice.one_of((-0.25, 0.25, 0.75, 1.25))
    return named_rows(x[:, None], "x") | named_theta(theta, dice.conventions.names()) | {"query": query}


def pose(given: Numbers, conventions: Conventions) -> Problem:
    names, x, query = conventions.names(), rows_in(given, "x")[:, 0], given["query"]
    (intercept, weight), (offset, span) = theta_in(given, names), _offset_and_span(x, conventions)
    is_zscore = conventions.scaling is Scaling.ZSCORE

    def picture(shown: Shown) -> Picture:
        return _picture(x, query, (intercept - weight * offset / span, weight / span), shown)

    wrong_spans: dict[Slip, Formula] = {MAXIMUM: constant(float(x.max()))}
    if is_zscore:
        other_sigma = float(x.std(ddof=0 if conventions.sample_std else 1))
        wrong_spans = {VARIANCE: constant(span * span), OTHER_SIGMA: constant(other_sigma)}
    again = tr("Work it out from the values of x in the table.")
    statistics = [
        Blank(
            "offset", "min" if conventions.scaling is Scaling.MINMAX else "μ", constant(offset), advice=again
        ),
        Blank("span", "σ" if is_zscore else "max − min", constant(span), wrong_spans, again),
    ]
    scaled = Blank(
        "scaled",
        "x′",
        lambda values: _divided(query - values["offset"], values["span"]),
        {NOT_SHIFTED: lambda values: _divided(query, values["span"]), UNSCALED_QUERY: constant(query)},
        tr("Put the new x into the formula for x′."),
    )
    prediction = Blank(
        "h",
        f"{names.h}(x)",
        lambda values: intercept + weight * values["scaled"],
        {
            UNSCALED_QUERY: constant(intercept + weight * query),
            slips.MISSING_INTERCEPT: lambda values: weight * values["scaled"],
        },
        tr("Put your x′ into the hypothesis."),
    )
    sigma = tr("σ divides by m − 1.") if conventions.sample_std else tr("σ divides by m.")
    learned = tr(
        "A model was trained on these x, scaled, and has {theta}.",
        theta=theta_in_words((intercept, weight), names),
    )
    hypothesis = "<θ1> x' + <θ0>" if names.wb else "<θ0> + <θ1> x'"
    return Problem(
        given=given,
        names=names,
        task=tr("Scale the feature, then predict for x = {query}", query=in_full(query)),
        formula=conventions.latex(rf"x' = {FORMULAS[conventions.scaling]}, \qquad <h>(x) = {hypothesis}"),
        remark=f"{learned} {sigma}" if is_zscore else learned,
        parts=[Grid([], [["x", *as_cells(x.tolist())]]), Boxes(statistics), Boxes([scaled, prediction])],
        hints=[
            tr("The first two numbers come from the table alone. The new x has no part in them."),
            tr("Scale the new x with those two numbers. Only then multiply by θ₁, and add θ₀."),
        ],
        moral=tr("A new x is scaled with the training rows' own numbers, or the prediction is nonsense."),
        picture=picture,
    )


def _picture(x: Array, query: float, line: tuple[float, float], shown: Shown) -> Picture:
    """Draw examples that lie around a line in the units of x, and the student's prediction for the new x."""
    intercept, weight = line
    scatter = SCATTER * np.ptp(weight * x) * (-1) ** np.arange(len(x))
    examples = np.column_stack([x, intercept + weight * x + scatter])
    is_drawn, yours = "h" in shown.own, np.array([query, shown.values["h"]])
    around = np.vstack([examples, [query, intercept + weight * query]])
    box, colour = pictures.box_around(around, yours if is_drawn else ()), pictures.colour_of(shown)
    inset = 0.05 * box.height

    def marks(room: Room) -> list[Mark]:
        found: list[Mark] = [Upright(query, pictures.RUN.paled(0.5), THICK), pictures.dots(examples)]
        if shown.is_solved:
            found.append(pictures.straight_line(line, room))
        if is_drawn:
            place = yours.clip((box.left, box.bottom + inset), (box.right, box.top - inset))
            symbol = "s" if place[1] == yours[1] else UP_OR_DOWN[bool(place[1] < yours[1])]
            text = tr("yours: {value}", value=number(yours[1]))
            found += [Points(place, 0.9, colour, symbol=symbol), pictures.label(text, place, colour)]
        return [*found, pictures.label(tr("the new x"), np.array([query, box.bottom + 3 * inset]), CURRENT)]

    return pictures.data_picture(box, marks, tr("The examples, with your prediction for the new x."))


def _offset_and_span(x: Array, conventions: Conventions) -> tuple[float, float]:
    std = x.std(ddof=int(conventions.sample_std))
    offset, span = offset_and_span(conventions.scaling, x.min(), x.max(), x.mean(), std)
    return float(offset), float(span)


def _divided(value: float, divisor: float) -> float:
    """Divide by a student's number, which may be 0."""
    return value / divisor if divisor else math.inf


EXERCISE = Exercise(
    name="scale",
    title=phrase("Scale a feature, then predict"),
    week=2,
    lessons=("scaling",),
    prefix="scale_",
    draw=draw,
    pose=pose,
)
