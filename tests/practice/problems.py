"""These helpers draw and pose problems for the tests."""

import numpy as np

from gdviz.core.costs.conventions import Cost
from gdviz.core.data.scaling import Scaling
from gdviz.marks.room import Room
from gdviz.practice.attempt import Attempt
from gdviz.practice.conventions import Conventions
from gdviz.practice.dice import Dice
from gdviz.practice.exercises.catalogue import EXERCISES
from gdviz.practice.fair_draws import fair_problem
from gdviz.practice.marking import marked
from gdviz.scene.view import Notation

SCALINGS = [(Scaling.ZSCORE, False), (Scaling.ZSCORE, True), (Scaling.MINMAX, False), (Scaling.MEAN, False)]
ALL_CONVENTIONS = [
    Conventions(cost, notation, *SCALINGS[(place + shift) % 4])
    for place, cost in enumerate(Cost)
    for shift, notation in enumerate(Notation)
]
# The slopes of this step are −2 and −5, and it lands on (0.2, 1.5).
ROWS = {"x1": 1, "y1": 2, "x2": 2, "y2": 3, "x3": 3, "y3": 7}
STEP = ROWS | {"alpha": 0.1, "theta0": 0, "theta1": 1}


def drawn(name, seed=0, conventions=ALL_CONVENTIONS[0], data=None):
    return fair_problem(EXERCISES[name], Dice(np.random.RandomState(seed), conventions, data))


def posed(name, given, **conventions):
    return EXERCISES[name].pose(given, Conventions(**conventions))


def as_typed(answers):
    return {name: str(value) for name, value in answers.items()}


def outcomes(problem, **answers):
    """Return the slip's id, or else the outcome, of each blank that is answered."""
    verdicts = marked(problem, as_typed(answers)).verdicts
    return [verdicts[name].slip.id if verdicts[name].slip else verdicts[name].outcome for name in answers]


def attempt(problem, **answers):
    return Attempt(problem, as_typed(answers))


def marks_of(problem, kind, is_printed=False, **answers):
    """Return the marks of one kind that the picture has after these answers."""
    picture = problem.picture(attempt(problem, **answers).shown)
    room = Room(30, 30, picture.plot.box, is_printed=is_printed)
    return [mark for mark in picture.marks(room) if isinstance(mark, kind)]
