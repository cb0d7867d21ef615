"""In this exercise a student matches four curves of J with the α that made them."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from gdviz.core.base.arrays import Array, round_down
from gdviz.core.geometry.box import Box
from gdviz.i18n import phrase, tr
from gdviz.marks.labels import CurveEnd, CurveNames
from gdviz.marks.looks import THICK, run_colour, run_name_colour
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Axis, Plot
from gdviz.marks.picture import Picture
from gdviz.marks.scales import COUNT
from gdviz.marks.shapes import Line
from gdviz.practice.conventions import Conventions
from gdviz.practice.dice import Dice, steepest
from gdviz.practice.named_numbers import in_full, named_rows, named_theta, rows_in, theta_in
from gdviz.practice.pictures import squared_cost
from gdviz.practice.problem import Blank, Boxes, Exercise, Judgement, Numbers, Problem, Shown, constant
from gdviz.practice.slips import Slip
from gdviz.text.numbers import number

LETTERS = "ABCD"
STEPS = 10
TOP = 1.8  # The plot reaches so many times the first J, to show one curve rising.
# A pace is α times the greatest curvature of J. Above a pace of 2, descent diverges.
FALLING_PACES, RISING_PACE = (0.02, 0.09, 0.8), 2.3
COLUMNS, START = ("curves_x", "curves_y"), "_curves"

NOT_ONE_EACH = Slip("not-one-each", phrase("Not one α for each curve"))
RISING_CURVE = Slip("rising-curve", phrase("The rising curve is mistaken"))
ORDER_OF_SPEED = Slip("order-of-speed", phrase("Slow and fast are mixed up"))


def numbers_of(rows: Array, start: Sequence[float], dice: Dice) -> Numbers:
    curvature = steepest(rows, dice.conventions)
    alphas = [
        *(round_down(pace / curvature) for pace in FALLING_PACES),
        round_down(RISING_PACE / curvature, 2),
    ]
    shuffled = zip(LETTERS, dice.random.permutation(alphas).tolist(), strict=True)
    by_letter = {f"alpha_{letter}": alpha for letter, alpha in shuffled}
    return by_letter | named_rows(rows, COLUMNS) | named_theta(start, dice.conventions.names(), START)


def draw(dice: Dice) -> Numbers:
    rows = dice.rows(4)
    below_the_rows = -np.abs(dice.start(rows))  # From there, most of J lies along the steep direction.
    return numbers_of(rows, below_the_rows.tolist(), dice)


def pose(given: Numbers, conventions: Conventions) -> Problem:
    names = conventions.names()
    alphas = {letter: given[f"alpha_{letter}"] for letter in LETTERS}
    *_, rising = slowest_first = sorted(LETTERS, key=alphas.__getitem__)

    def judge(answers: Numbers) -> Judgement:
        chosen = {letter: answers[f"alpha_{letter}"] for letter in LETTERS}
        if not np.allclose(sorted(chosen.values()), sorted(alphas.values()), atol=0):
            return Judgement(NOT_ONE_EACH, tr("Use each of the four values once."))
        if max(chosen, key=chosen.__getitem__) != rising:
            return Judgement(RISING_CURVE, tr("One curve rises. Can a small step downhill make J rise?"))
        if sorted(LETTERS, key=chosen.__getitem__) != slowest_first:
            return Judgement(
                ORDER_OF_SPEED, tr("You have the rising curve. Which of the others moves furthest in a step?")
            )
        return Judgement(None, "")

    @cache
    def costs_by_step() -> Array:
        cost = squared_cost(rows_in(given, COLUMNS), conventions)
        rates = np.array(list(alphas.values()))[:, None]
        thetas = [np.tile(theta_in(given, names, START), (len(LETTERS), 1))]
        for _ in range(STEPS):
            thetas.append(thetas[-1] - rates * cost.gradient(thetas[-1]))
        return cost.value(np.array(thetas))

    def picture(shown: Shown) -> Picture:
        costs = costs_by_step()
        lines: list[Mark] = []
        named_ends = []
        for look, letter in enumerate(LETTERS):
            curve, name = np.column_stack([np.arange(STEPS + 1), costs[:, look]]), f"alpha_{letter}"
            chosen = f"α = {number(shown.values[name])}" if name in shown.answered else ""
            lines.append(Line(curve, run_colour(look), THICK, is_graph=True, is_avoided=True))
            named_ends.append(CurveEnd(letter, chosen, run_name_colour(look), curve))
        top = TOP * float(costs[0, 0]) or 1.0
        plot = Plot(
            Axis(tr("step"), COUNT),
            Axis("J"),
            Box(0, STEPS + 0.2, -0.1 * top, top),
            margin_for=(("D", "α = 0.000"),),
        )
        ends = "; ".join(f"{letter}: {costs[-1, look]:.3g}" for look, letter in enumerate(LETTERS))
        description = tr(
            "Four curves of J begin at {first}, and end at {ends}.", first=f"{costs[0, 0]:.3g}", ends=ends
        )
        return Picture(plot, lambda room: [*lines, CurveNames(named_ends)], description)

    blanks = [
        Blank(f"alpha_{letter}", tr("α of {curve}", curve=letter), constant(alphas[letter]))
        for letter in LETTERS
    ]
    return Problem(
        given=given,
        names=names,
        task=tr("Which α made each curve?"),
        remark=tr(
            "The four runs have one start, and these values of α: {alphas}.",
            alphas=",  ".join(map(in_full, sorted(alphas.values()))),
        ),
        on_paper=tr("Copy each α with all its digits."),
        parts=[Boxes(blanks[:2]), Boxes(blanks[2:])],
        hints=[
            tr("Begin with the curve that rises."),
            tr("Only too large an α makes J rise. Of the others, the smallest α falls most slowly."),
        ],
        moral=tr("Up to a point, a larger α falls faster. Beyond its limit, J rises."),
        picture=picture,
        judge=judge,
    )


EXERCISE = Exercise(
    name="match-curves",
    title=phrase("Match curves with their α"),
    week=2,
    lessons=("learning-rate", "debugging"),
    prefix="",
    draw=draw,
    pose=pose,
    most_decimals=None,
    prints_picture=True,
)
