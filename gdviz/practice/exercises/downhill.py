"""In this exercise a student reads the steepest way down off a map of J."""

from collections.abc import Callable

import numpy as np

from gdviz.analysis.guess import Miss
from gdviz.core.base.arrays import Array, degrees_between
from gdviz.core.geometry.box import Box
from gdviz.i18n import phrase, tr
from gdviz.marks.looks import ACCENT, THICK
from gdviz.marks.mark import Mark
from gdviz.marks.picture import Picture
from gdviz.marks.shapes import Arrow, Line
from gdviz.practice import pictures, slips
from gdviz.practice.conventions import Conventions
from gdviz.practice.dice import Dice
from gdviz.practice.named_numbers import named_rows, named_theta, rows_in, theta_in
from gdviz.practice.problem import Blank, Boxes, Exercise, Judgement, Numbers, Problem, Shown, constant
from gdviz.practice.slips import Slip
from gdviz.reports.guess_words import MISS_WORDS

CLOSE_ENOUGH = 15  # degrees
ARROW_LENGTH = 0.25  # Every direction is drawn this long, as a share of the map.
UPHILL = slips.WRONG_SIGN
AT_THE_MINIMUM = Slip("aims-at-minimum", MISS_WORDS[Miss.AT_THE_MINIMUM].title)
NOT_STEEPEST = Slip("not-steepest", phrase("Not the steepest way"))


def draw(dice: Dice) -> Numbers:
    """Draw a bowl that is oval, and a start from which the steepest way clearly misses the minimum."""
    while True:
        x = dice.different(range(-4, 5), 3)
        best = np.array([dice.whole(-2, 2), dice.whole(-2, 2)])
        away = np.array([dice.whole(-5, 5), dice.whole(-5, 5)])
        rows = np.column_stack([x, best[0] + best[1] * x])
        is_oval = np.linalg.cond(_curvatures(x)) < 12
        if is_oval and degrees_between(_curvatures(x) @ away, away) > 2.4 * CLOSE_ENOUGH and away @ away > 8:
            return named_rows(rows) | named_theta((best + away).tolist(), dice.conventions.names(), "_start")


def pose(given: Numbers, conventions: Conventions) -> Problem:
    names, rows = conventions.names(), rows_in(given)
    cost_map, start = pictures.CostMap(rows, conventions), np.array(theta_in(given, names, "_start"))
    to_minimum = np.polyfit(rows[:, 0], rows[:, 1], 1)[::-1] - start
    steepest = _curvatures(rows[:, 0]) @ to_minimum

    def judge(answers: Numbers) -> Judgement:
        move = np.array(theta_in(answers, names, "_move"))
        if not move.any():
            return Judgement(NOT_STEEPEST, tr("A move of 0 has no direction."))
        angle = degrees_between(move, steepest)
        if angle <= CLOSE_ENOUGH:
            return Judgement(None, tr("Yours is {angle}° from the steepest way.", angle=round(angle)))
        if angle > 90 + CLOSE_ENOUGH:
            return Judgement(UPHILL, tr("That way is uphill: it leads out to the higher contours."))
        if degrees_between(move, to_minimum) <= CLOSE_ENOUGH:
            return Judgement(AT_THE_MINIMUM, tr(MISS_WORDS[Miss.AT_THE_MINIMUM].reason))
        if angle >= 90 - CLOSE_ENOUGH:
            return Judgement(NOT_STEEPEST, tr("That way runs along the contour, where J hardly changes."))
        return Judgement(NOT_STEEPEST, tr("J falls that way, but it falls faster another way."))

    def grab(pressed: Array, answers: Numbers) -> Callable[[Array], Numbers]:
        return lambda point: named_theta((cost_map.place(point) - start).round(1).tolist(), names, "_move")

    def picture(shown: Shown) -> Picture:
        ring = cost_map.place(_contour_through(start, start + to_minimum, rows[:, 0]))
        box = Box.centred(cost_map.place(start + to_minimum / 2), np.full(2, 2.2 * np.hypot(*to_minimum)))
        marks: list[Mark] = [Line(ring, ACCENT, THICK, is_avoided=True)]
        move = np.array(theta_in(shown.values, names, "_move"))
        if len(shown.answered) == names.size and move.any():
            tip = cost_map.place(start + move / np.hypot(*move) * ARROW_LENGTH * box.width)
            colour = pictures.colour_of(shown)
            text = tr("your way") if shown.has_fault else tr("downhill")
            marks += [
                Arrow(cost_map.place(start), tip, colour, is_avoided=True),
                pictures.label(text, tip, colour),
            ]
        return cost_map.picture(box, start.tolist(), marks)

    example = (2 * steepest / np.abs(steepest).max()).round(1).tolist()
    blanks = [
        Blank(
            f"{names.identifier(j)}_move",
            tr("move in {parameter}", parameter=names.parameter(j)),
            constant(example[j]),
        )
        for j in names.order
    ]
    return Problem(
        given=given,
        names=names,
        task=tr("Which way does J fall fastest from the ring?"),
        remark=tr("Give a move that points that way. Its length does not matter."),
        parts=[Boxes(blanks)],
        hints=[
            tr("Along a contour J does not change, so no part of the steepest way is spent there."),
            tr("Cross the thick contour at a right angle, towards its inside."),
        ],
        moral=tr("The steepest way down crosses the contour at a right angle, and need not aim at ★."),
        picture=picture,
        judge=judge,
        grab=grab,
        prompt=tr("Click on the map, or type the move."),
    )


def _curvatures(x: Array) -> Array:
    """Return the Hessian of J, but for a factor that changes no direction."""
    return np.array([[1, x.mean()], [x.mean(), (x * x).mean()]])


def _contour_through(point: Array, minimum: Array, x: Array) -> Array:
    to_circle = np.linalg.cholesky(_curvatures(x)).T
    angles = np.linspace(0, 2 * np.pi, 97)
    circle = np.hypot(*(to_circle @ (point - minimum))) * np.array([np.cos(angles), np.sin(angles)])
    return np.asarray(minimum + np.linalg.solve(to_circle, circle).T)


EXERCISE = Exercise(
    name="downhill",
    title=phrase("Which way is downhill?"),
    week=1,
    lessons=("slope", "hills", "momentum"),
    prefix="downhill_",
    draw=draw,
    pose=pose,
    prints_picture=True,
)
