"""This module has the two plots on which most exercises draw a student's answers: the data, and J's map."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.core.base.caching import cached_property
from gdviz.core.costs.losses import SQUARED
from gdviz.core.costs.model import Definition, Model
from gdviz.core.costs.objective import Objective
from gdviz.core.costs.regression import regression
from gdviz.core.data.examples import Examples
from gdviz.core.geometry.box import Box
from gdviz.core.geometry.contours import Plane
from gdviz.i18n import tr
from gdviz.marks.labels import KeepClear, Label
from gdviz.marks.looks import (
    CARD,
    GOOD,
    INK,
    POINTS,
    THICK,
    YOURS,
    Colour,
    run_colour,
)
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Axis, Plot
from gdviz.marks.picture import Picture
from gdviz.marks.room import Memory, Room
from gdviz.marks.shapes import Arrow, Contours, Line, Points, Rings, stars
from gdviz.practice.conventions import Conventions
from gdviz.practice.named_numbers import theta_in
from gdviz.practice.problem import Numbers, Shown
from gdviz.practice.steps import Step
from gdviz.scene.view import AXES_OF_A_LINE
from gdviz.text.names import Names

MARGIN = 0.15
# A plot widens to hold an answer that lies between so many times its size from its middle.
NEAR_THE_EDGE, FARTHEST = 0.48, 6
NEAR_STAR = 4  # A map reaches out to ★ only if it is within so many times the length of the steps.
RUN = run_colour(0)
LABEL_GAPS = 0.9, 1.8, 3.0


def colour_of(shown: Shown) -> Colour:
    """Return the colour of the student's answers."""
    return YOURS if shown.has_fault else GOOD


def box_around(points: Array, answers: Sequence[Sequence[float]] | Array = ()) -> Box:
    """Return a box around some points, which grows for an answer that is not too far outside it."""
    box = Box.around(points, MARGIN)
    places = np.reshape(answers, (-1, 2))
    distances = (np.abs(places - box.centre) / box.size).max(axis=1)
    is_just_outside = (distances > NEAR_THE_EDGE) & (distances < FARTHEST)
    return Box.around(np.vstack([points, places[is_just_outside]]), MARGIN)


def label(text: str, places: Array, colour: Colour = INK) -> Label:
    return Label(text, places, colour, bold=True, gaps=LABEL_GAPS)


def dots(rows: Array) -> Points:
    return Points(rows, 0.75, POINTS, CARD, is_avoided=True)


def straight_line(theta: Sequence[float], room: Room, colour: Colour = RUN) -> Line:
    x = np.array([room.box.left, room.box.right])
    points = np.column_stack([x, theta[0] + theta[1] * x])
    return Line(points, colour, THICK, is_graph=True, is_avoided=True)


def data_picture(box: Box, marks: Callable[[Room], Sequence[Mark]], description: str) -> Picture:
    return Picture(Plot(Axis("x"), Axis("y"), box), marks, description)


def squared_cost(rows: Array, conventions: Conventions, penalty: float = 0.0) -> Objective:
    """Return the J of a line through some rows."""
    definition = Definition.plain(SQUARED, conventions.cost, penalty)
    return regression(Model(Examples(rows[:, :-1], rows[:, -1]), definition))


@dataclass(frozen=True)
class CostMap:
    """A CostMap draws the contours of a line's J, with equal units so that angles are true."""

    rows: Array
    conventions: Conventions
    penalty: float = 0.0
    _memory: Memory = field(default_factory=Memory)  # Most answers leave the contours as they are.

    @cached_property
    def cost(self) -> Objective:
        return squared_cost(self.rows, self.conventions, self.penalty)

    @cached_property
    def best(self) -> Array:
        return np.asarray(self.cost.minima[0])

    def place(self, thetas: Sequence[float] | Sequence[Sequence[float]] | Array) -> Array:
        """Return where some θ lie on the map. The same swap gives the θ of a place."""
        return np.asarray(thetas, dtype=float)[..., AXES_OF_A_LINE[self.conventions.notation]]

    def picture(self, box: Box, start: Sequence[float], marks: Sequence[Mark]) -> Picture:
        pair, names = AXES_OF_A_LINE[self.conventions.notation], self.conventions.names()
        plane = Plane(self.cost, pair, self.best)
        ring, star = self.place(start), self.place(self.best)

        def all_marks(room: Room) -> list[Mark]:
            contours = self._memory.recall(
                Contours, room.box, lambda: plane.contours(room.box, room.is_printed)
            )
            ring_marks = [Points(ring, 0.8, CARD), Rings(ring, 0.8, RUN, THICK), KeepClear(ring, 1.0)]
            return [Contours(contours), stars(star), KeepClear(star, 1.6), *ring_marks, *marks]

        across, up = (Axis(names.parameter(j)) for j in pair)
        description = tr("The contours of J, with a ring at the start.")
        return Picture(Plot(across, up, box, equal_units=True), all_marks, description)

    def picture_of(self, steps: Sequence[Step], solution: Numbers, shown: Shown) -> Picture:
        """Draw some steps, as far as the student's answers lead."""
        names = steps[0].names
        start = theta_in(shown.values, names, steps[0].now)
        right = [theta_in(solution, names, step.next) for step in steps]
        path, text = [start], ""
        for landing in filter(None, (step.landing(shown) for step in steps)):
            path.append([landing.get(j, old) for j, old in enumerate(path[-1])])
            text = landing_label(landing, names, shown)
        # The box reaches as far on every side of the start, so that it does not give the way away.
        reach = math.dist(start, right[-1]) or 1.0
        around = [np.subtract(start, reach), np.add(start, reach)]
        if math.dist(start, self.best) < NEAR_STAR * reach:
            around.append(self.best)
        box = box_around(self.place(np.array(around)), self.place(path))
        return self.picture(box, start, _arrows(self.place(path), text, colour_of(shown)))


def landing_label(landing: Mapping[int, float], names: Names, shown: Shown) -> str:
    """Name where a step of a line lands. The student may have moved just one of its two θ so far."""
    if len(landing) < names.size:
        return tr("your move in {parameter}", parameter=names.parameter(min(landing)))
    return tr("where yours would land") if shown.has_fault else tr("where it lands")


def _arrows(path: Array, text: str, colour: Colour) -> list[Mark]:
    """Return an arrow for each step along a path, with a label as near to its end as is in view."""
    if len(path) < 2:
        return []
    marks: list[Mark] = [Arrow(tail, tip, colour, is_avoided=True) for tail, tip in pairwise(path)]
    return [*marks, Points(path[1:], 0.4, colour), label(text, np.linspace(path[-1], path[-2], 12), colour)]
