"""This module builds the check's inner values from plain arrays and text, for tests of its single steps."""

from dataclasses import replace

import numpy as np

from gdviz.checking.case import case_of
from gdviz.checking.question import Question
from gdviz.checking.reading.layouts import layouts_of
from gdviz.checking.reading.listing import read_listing
from gdviz.checking.reading.printed_numbers import PrintedNumbers
from gdviz.core.costs.conventions import Cost
from gdviz.core.costs.losses import LOSSES
from gdviz.core.costs.model import Definition
from gdviz.core.data.examples import Examples
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import Settings
from tests import oracle

X, Y = oracle.problem(4, 9, 1)
X = (X - X.min()) / np.ptp(X) + 0.5
ROWS = oracle.design(X, "none")
ANY_PRINTOUT = "step 0: J = 5.5\nstep 1: J = 4.5"


def question(
    text=ANY_PRINTOUT, x=X, y=Y, *, cost="half-mean", loss="squared", l2=0.0, intercept=True, **settings
):
    """Return a question about unscaled data, in which everything is stated except perhaps α."""
    definition = Definition(
        scaling=Scaling.NONE,
        sample_std=False,
        scale_y=False,
        intercept=intercept,
        loss=LOSSES[loss],
        cost=Cost(cost),
        degree=1,
        l2=l2,
    )
    examples = Examples(np.asarray(x, dtype=float), np.asarray(y, dtype=float))
    return Question(examples, definition, Settings(scaling=Scaling.NONE, **settings), text)


def with_nothing_stated(asked):
    return replace(asked, is_scaling_stated=False, is_cost_stated=False)


def right_descent(**how):
    return case_of(question(**how)).set_ups.stated()


def numbers_in(text, size=2):
    """Return the printed θ and J, under the likeliest layout."""
    listing = read_listing(text, size)
    return PrintedNumbers(listing, layouts_of(listing, size)[0])


def first_reading(text, **how):
    return case_of(question(text, **how)).readings[0]


def thetas_of(descent, alpha, start, steps):
    """Return the θ of one run at each of these steps."""
    return descent.thetas(np.array([alpha]), np.array([start], dtype=float), np.array(steps))[0]


def printout(alpha, start, steps, form="step {k}: b = {b:.8f} w = {w:.8f} J = {cost:.8f}", **how):
    """Return what a right program prints at these steps."""
    lines = []
    for k in steps:
        theta = oracle.descend(ROWS, Y, start, alpha, k, **how)
        lines.append(form.format(k=k, b=theta[0], w=theta[1], cost=oracle.cost(ROWS, Y, theta)))
    return "\n".join(lines)
