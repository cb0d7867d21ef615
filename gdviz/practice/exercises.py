"""This module makes exercises that can be worked by hand. The same data and seed give the same ones."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.core.base.arrays import Array, round_down
from gdviz.core.costs.losses import SQUARED
from gdviz.core.data.dataset import Column, Dataset
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import Settings
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.practice.refusals import check_can_be_set
from gdviz.practice.seeds import Seed, random_numbers
from gdviz.practice.small_rows import Units, are_simple, few_rounded, points_of, units_for
from gdviz.scene.fit import Fit
from gdviz.scene.runs import Runs
from gdviz.scene.scene import Scene
from gdviz.scene.view import AXES_OF_A_LINE, View

MOST_VARIANTS = 500
STEPS = 2  # So many steps are worked by hand.
CURVE_LETTERS = "ABCD"

# A pace is α times the greatest curvature of J. Above a pace of 2, descent diverges.
FALLING_PACES, RISING_PACE = (0.02, 0.09, 0.8), 2.3  # The four curves have these.
FASTEST_PACE = 0.75  # The steps that are worked by hand are slower than this.
FALLBACK_PACE = 0.6  # They have this pace if no tidy α is small enough.
TIDY_ALPHAS = 0.5, 0.2, 0.1, 0.05, 0.02, 0.01, 0.005  # With J as a half-sum, these keep the decimals short.

CANDIDATE_STARTS = 6
START_REACH = 5  # Each θ of a start is a whole multiple of a round size, at first up to so many times it.


@dataclass(frozen=True)
class Exercise:
    """An Exercise is a scene to descend by hand, and four α whose curves must be told apart."""

    scene: Scene
    alphas: tuple[float, ...]  # They are in the order of their curves' letters.
    units: Units | None  # This is None if the rows are the data's own.

    @property
    def data(self) -> Dataset:
        """Return the rows of x and y that the sheet shows."""
        return self.scene.last_fit.data

    @property
    def alphas_by_letter(self) -> dict[str, float]:
        return dict(zip(CURVE_LETTERS, self.alphas, strict=True))


def exercises(source: Scene, variants: int, seed: Seed) -> Iterator[Exercise]:
    """Yield exercises of which no two are alike.

    A few simple rows are kept as they are, and then the first exercise keeps their α and their start too.
    """
    if not 1 <= variants <= MOST_VARIANTS:
        raise InputError(tr("There can be from 1 to {count} variants.", count=MOST_VARIANTS))
    check_can_be_set(source)
    points, random = points_of(source), random_numbers(seed)
    first = _with_own_run(_exercise(source, points, random, attempt=0), source)
    seen = {_rows_and_start(first)}
    yield first
    while len(seen) < variants:
        for attempt in count():
            exercise = _exercise(source, points, random, attempt)
            if _rows_and_start(exercise) not in seen:
                break
        seen.add(_rows_and_start(exercise))
        yield exercise


def has_simple_rows(source: Scene) -> bool:
    """Tell whether the sheets show the data's own rows, and so can keep its α and start."""
    return are_simple(points_of(source))


def _rows_and_start(exercise: Exercise) -> object:
    return exercise.data, exercise.scene.runs.current.start


def _exercise(source: Scene, points: Array, random: np.random.RandomState, attempt: int) -> Exercise:
    """Draw one exercise. The more attempts have given one that exists already, the more starts there are."""
    units = None if are_simple(points) else units_for(points)
    rows = points if units is None else few_rounded(points, units, random)
    scene = _unscaled_scene(rows, conventions_of=source)
    steepest = Analysis(scene).objective.steepest or 1.0
    start = _far_start(rows, random, reach=START_REACH + attempt // 3)
    falling = [round_down(pace / steepest) for pace in FALLING_PACES]
    alphas = random.permutation([*falling, round_down(RISING_PACE / steepest, 2)])
    scene = scene.with_run(alpha=_tidy_alpha(scene.last_fit, steepest), start=start)
    return Exercise(scene, tuple(alphas.tolist()), units)


def _with_own_run(exercise: Exercise, source: Scene) -> Exercise:
    """Give an exercise the α and the start that the user set, if they were meant for these very rows."""
    own = source.runs.current
    has_chosen_scaling = source.is_scaled and not source.runs.default_scaling
    has_unscaled_start = own.start is not None and not source.is_scaled
    if exercise.units is not None or has_chosen_scaling or not (own.alpha or has_unscaled_start):
        return exercise
    alpha = own.alpha or exercise.scene.runs.current.alpha
    return replace(exercise, scene=exercise.scene.with_run(alpha=alpha, start=own.start or (0.0, 0.0)))


def _unscaled_scene(rows: Array, conventions_of: Scene) -> Scene:
    data = Dataset("homework", (Column("x"), Column("y")), rows)
    notation = conventions_of.view.notation
    return Scene(
        Fit(data, ("x",), "y", cost=conventions_of.last_fit.cost),
        Runs(Settings(scaling=Scaling.NONE)),
        View(notation=notation, pair=AXES_OF_A_LINE[notation]),
    )


def _tidy_alpha(fit: Fit, steepest: float) -> float:
    """Return the largest α that keeps the decimals short and does not overshoot."""
    m = len(fit.data)
    for for_half_sum in TIDY_ALPHAS:
        alpha = float(f"{for_half_sum * m / fit.cost.weight(SQUARED, m):.3g}")
        if alpha * steepest < FASTEST_PACE:
            return alpha
    return round_down(FALLBACK_PACE / steepest)


def _far_start(rows: Array, random: np.random.RandomState, reach: int) -> tuple[float, ...]:
    """Pick the steepest of a few round starts, so that the steps are long enough to draw."""
    x, y = rows.T
    digits_of_y = math.floor(math.log10(np.abs(y).max() or 1.0))
    size = 10.0 ** max(digits_of_y - 1, 0)
    starts = random.randint(-reach, reach + 1, (CANDIDATE_STARTS, 2)) * size
    along_intercept = starts @ [1, x.mean()] - y.mean()  # These are the two slopes of J at each start.
    along_weight = starts @ [x.mean(), (x * x).mean()] - (x * y).mean()
    steepness = np.abs(along_intercept) + np.abs(along_weight)
    return tuple(starts[steepness.argmax()].tolist())
