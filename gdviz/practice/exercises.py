"""Exercises that can be worked by hand, made from a scene's data. The same seed gives the same ones."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.core.base.arrays import Array, round_down
from gdviz.core.costs.losses import LOSSES, SQUARED
from gdviz.core.data.dataset import Column, Dataset
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import Settings
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.practice.seeds import Seed, random_numbers
from gdviz.scene.fit import Fit
from gdviz.scene.runs import Runs
from gdviz.scene.scene import Scene
from gdviz.scene.view import Notation, View

ROWS, MOST_ROWS = 4, 5
MOST_VARIANTS = 500
STEPS = 2  # that are worked by hand
LARGEST = 6, 40  # x and y, once they are rounded
PACES = 0.02, 0.09, 0.8  # α times J's greatest curvature, for the curves that fall
RATES = 0.5, 0.2, 0.1, 0.05, 0.02, 0.01, 0.005  # α for a half-sum, which keeps the decimals short


@dataclass(frozen=True)
class Unit:
    """A value of the data is about zero + size × the whole number on the sheet."""

    zero: float = 0.0
    size: float = 1.0


@dataclass(frozen=True)
class Exercise:
    scene: Scene
    alphas: tuple[float, ...]  # of the curves A to D
    units: tuple[Unit, Unit] | None  # of x and y; None if the rows are the data's own

    @property
    def alphas_by_letter(self) -> dict[str, float]:
        return dict(zip("ABCD", self.alphas, strict=True))


def exercises(source: Scene, variants: int, seed: Seed) -> Iterator[Exercise]:
    """No two are alike. A few rows are kept as they are, and so are their α and start in the first."""
    if not 1 <= variants <= MOST_VARIANTS:
        raise InputError(tr("There can be from 1 to {count} variants.", count=MOST_VARIANTS))
    check_can_be_set(source)
    points, random, seen = _points(source), random_numbers(seed), set[object]()
    for variant in range(variants):
        exercise, attempt = _exercise(source, points, random, 0, as_given=not variant), 0
        while (key := (exercise.scene.last_fit.data, exercise.scene.runs.current.start)) in seen:
            attempt += 1
            exercise = _exercise(source, points, random, attempt, as_given=False)
        seen.add(key)
        yield exercise


def check_can_be_set(source: Scene) -> None:
    """Refuse a scene whose model or method is not the one that the sheets ask about."""
    fit = source.fit
    if fit is None:
        raise InputError(tr("Homework is about fitting a line, so it needs data whose y is a number."))
    if fit.classifies or _holds_classes(source):
        raise InputError(
            tr(
                "Homework is about fitting a line, so it needs data whose y is a number. "
                "“{name}” holds two classes.",
                name=fit.target,
            )
        )
    if settings := _settings_beyond_the_sheets(source):
        raise InputError(
            tr(
                "Homework fits a line to one feature, with squared error and plain gradient descent. "
                "Its sheets would ignore these settings: {settings}.",
                settings="; ".join(settings),
            )
        )


def has_simple_rows(source: Scene) -> bool:
    """Tell whether the sheets show the data's own rows, and so can keep its α and start."""
    return _are_simple(_points(source))


def _holds_classes(source: Scene) -> bool:
    """Tell whether y is two words, or two numbers over more rows than a made-up exercise has."""
    fit = source.last_fit
    if fit.data.column(fit.target).words:
        return True
    return len(fit.data) > MOST_ROWS and Analysis(source).rows.suggest_classes


def _settings_beyond_the_sheets(source: Scene) -> list[str]:
    fit = source.last_fit
    run, x = source.runs.current, fit.data.column(fit.features[0])
    is_set = {
        tr("{count} features", count=len(fit.features)): len(fit.features) > 1,
        tr("the words of “{name}” as x", name=x.name): x.words is not None,
        tr(LOSSES[fit.loss].title): not fit.squares_errors,
        tr("degree {degree}", degree=fit.degree): fit.degree > 1,
        tr("a penalty (λ = {value})", value=f"{fit.l2:g}"): fit.l2 > 0,
        tr("held-out rows"): fit.hold_out > 0,
        tr("no intercept"): not fit.intercept,
        tr(run.rule.title): not run.follows_gradient,
        tr("the sequential update"): run.sequential,
        tr("a batch size of {size}", size=run.batch_size): run.stochastic(len(fit.data)),
        tr("a decay of α"): not run.fixed_alpha,
    }
    return [setting for setting, applies in is_set.items() if applies]


def _points(source: Scene) -> Array:
    """Return a row of x and y for each example."""
    examples = Analysis(source).rows.all
    points = np.column_stack([examples.x[:, 0], examples.y])
    if not examples.m or not np.ptp(points[:, 0]):
        raise InputError(tr("Homework needs at least two different values of x."))
    return points


def _exercise(
    source: Scene, points: Array, random: np.random.RandomState, attempt: int, as_given: bool
) -> Exercise:
    units = (
        None if _are_simple(points) else (_unit(points[:, 0], LARGEST[0]), _unit(points[:, 1], LARGEST[1]))
    )
    rows = points if units is None else _few_rounded(points, units, random)
    data = Dataset("homework", (Column("x"), Column("y")), rows)
    notation = source.view.notation
    scene = Scene(
        Fit(data, ("x",), "y", cost=source.last_fit.cost),
        Runs(Settings(scaling=Scaling.NONE)),
        View(notation=notation, pair=(1, 0) if notation is Notation.WB else (0, 1)),
    )
    steepest = Analysis(scene).objective.steepest or 1.0
    tidy = (
        float(f"{rate * len(rows) / scene.last_fit.cost.weight(SQUARED, len(rows)):.3g}") for rate in RATES
    )
    alpha = next((each for each in tidy if each * steepest < 0.75), round_down(0.6 / steepest))
    start = _start(rows, random, attempt)
    is_this_problem = units is None and (source.runs.default_scaling or not source.is_scaled)
    was_set = source.runs.current.alpha or (source.runs.current.start and not source.is_scaled)
    if as_given and is_this_problem and was_set:
        alpha, start = source.runs.current.alpha or alpha, source.runs.current.start or (0.0, 0.0)
    alphas = [*(round_down(pace / steepest) for pace in PACES), round_down(2.3 / steepest, 2)]
    return Exercise(
        scene.with_run(alpha=alpha, start=start), tuple(random.permutation(alphas).tolist()), units
    )


def _are_simple(points: Array) -> bool:
    if len(points) > MOST_ROWS:
        return False
    short = all(float(f"{value:.3g}") == value for value in points.ravel().tolist())
    x, y = np.abs(points).max(axis=0).tolist()
    return short and x <= 10 and 1 <= y < 1000 and np.ptp(points[:, 0]).item() >= 0.5


def _unit(values: Array, largest: int) -> Unit:
    """A round one, in which the values are whole numbers that differ."""
    low, high = float(values.min()), float(values.max())
    reach, spread = max(-low, high), high - low
    is_far_from_zero = 0 < spread < reach / 2
    rough = (spread if is_far_from_zero else reach or 1.0) / (largest + 0.49)
    decade = 10.0 ** math.floor(math.log10(rough))
    size = next(decade * factor for factor in (1, 2, 5, 10) if decade * factor >= rough)
    return Unit(
        float(f"{math.floor(low / size) * size:.15g}") if is_far_from_zero else 0.0, float(f"{size:.1g}")
    )


def _few_rounded(points: Array, units: tuple[Unit, Unit], random: np.random.RandomState) -> Array:
    """Rows with different x, as far as there are any."""
    whole = np.round((points - [unit.zero for unit in units]) / [unit.size for unit in units]) + 0.0
    whole = whole[random.permutation(len(whole))]
    _, firsts = np.unique(whole[:, 0], return_index=True)
    others = np.setdiff1d(np.arange(min(len(whole), 2 * ROWS)), firsts)
    chosen = whole[np.concatenate([random.permutation(firsts), others])[:ROWS]]
    return np.asarray(chosen[np.argsort(chosen[:, 0], kind="stable")])


def _start(rows: Array, random: np.random.RandomState, attempt: int) -> tuple[float, ...]:
    """A round line far from the data, so that the steps are long enough to draw."""
    x, y = rows.T
    size = 10.0 ** max(math.floor(math.log10(np.abs(y).max() or 1.0)) - 1, 0)
    reach = 5 + attempt // 3
    lines = random.randint(-reach, reach + 1, (6, 2)) * size
    misses = np.abs(lines @ [1, x.mean()] - y.mean()) + np.abs(
        lines @ [x.mean(), (x * x).mean()] - (x * y).mean()
    )
    return tuple((lines[misses.argmax()] + 0.0).tolist())
