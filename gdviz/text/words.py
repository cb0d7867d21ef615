"""Runs and data put into words, for the window and the command line alike."""

import math
from collections.abc import Sequence
from string import ascii_uppercase

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.core.base.symbols import numpy_text, symbol
from gdviz.core.data.dataset import Column, Dataset
from gdviz.core.data.scaling import Scaler, Scaling, offset_and_span
from gdviz.core.runs.run import Run
from gdviz.i18n import phrase, tr
from gdviz.scene.generators import RECIPES
from gdviz.scene.samples import DRAWN, FROM_PYTHON, PASTED, SAMPLES
from gdviz.scene.scene import Hidden, Scene
from gdviz.text.names import Names
from gdviz.text.numbers import count, exact, number, operand

LOSS_WORDS = {"absolute": phrase("absolute"), "logistic": phrase("logistic")}
SCALING_TITLES = {
    Scaling.NONE: phrase("None"),
    Scaling.MINMAX: phrase("Min-max"),
    Scaling.MEAN: phrase("Mean"),
    Scaling.ZSCORE: phrase("Z-score"),
}


def method_name(run: Run, usual: str = "") -> str:
    return (
        ", ".join(method_traits(run)) or usual or (tr("batch") if run.objective.model else tr("simultaneous"))
    )


def method_traits(run: Run) -> list[str]:
    """How it differs from plain descent."""
    settings, parts = run.settings, []
    if not settings.follows_gradient:
        parts.append(tr(settings.rule.title))
    if settings.sequential:
        parts.append(tr("sequential"))
    if run.batches:
        size = run.batches.size
        parts.append(tr("stochastic") if size == 1 else tr("batch of {size}", size=count(size)))
    if settings.decay:
        parts.append(tr("decay {decay}", decay=number(settings.decay)))
    return parts


def run_names(analysis: Analysis) -> list[str]:
    """Each run's α, and whatever else tells the runs apart."""
    return _run_names(analysis, always_alpha=True)


def curve_names(analysis: Analysis) -> list[str]:
    """Only what tells the runs apart."""
    return _run_names(analysis, always_alpha=False)


def _run_names(analysis: Analysis, always_alpha: bool) -> list[str]:
    runs, names = [run for run in analysis.runs if not run.recorded], Names.of(analysis.scene)
    yours = [tr("your run") for run in analysis.runs if run.recorded]
    if analysis.scene.hides(Hidden.NAMES):
        return [*ascii_uppercase[: len(runs)], *yours]

    usual = _usual_name(runs)
    methods = [method_name(run, usual) for run in runs]
    scalings = [_scaling_name(run.settings.scaling) for run in runs]
    orders = [_order_name(run) for run in runs]
    starts = [f"{names.theta} = {names.vector(run.start, 3, most=3)}" for run in runs]
    if len(runs) == 1 or _start_on_one_line(runs):
        starts = [""] * len(runs)
    telling = [each for each in (methods, scalings, starts, orders) if len({*each} - {""}) > 1]
    if always_alpha or len({*zip(*telling, strict=True)}) < len(runs):
        telling.insert(0, [f"α = {number(run.alpha)}" for run in runs])
    return [", ".join(filter(None, traits)) for traits in zip(*telling, strict=True)] + yours


def _scaling_name(scaling: Scaling) -> str:
    return tr("unscaled") if scaling is Scaling.NONE else tr(SCALING_TITLES[scaling])


def _order_name(run: Run) -> str:
    if not run.batches:
        return ""
    return tr("seed {seed}", seed=run.settings.seed) if run.settings.shuffle else tr("in order")


def _start_on_one_line(runs: list[Run]) -> bool:
    """Under two scalings, one line has two θ."""
    first, *others = (run.objective.to_original(run.start) for run in runs)
    return all(np.allclose(other, first, rtol=1e-4, atol=0) for other in others)


def _usual_name(runs: list[Run]) -> str:
    """Plain descent is named by what it has that the other runs lack."""
    if any(run.batches for run in runs):
        return tr("batch")
    if any(run.settings.sequential for run in runs):
        return tr("simultaneous")
    return tr("plain")


def scaling_rule(scene: Scene) -> str:
    """x′ in symbols."""
    offset, span = offset_and_span(scene.run.scaling, *map(symbol, ("min", "max", "μ", "σ")))
    shifted = symbol("x") - offset if scene.intercept else symbol("x")
    return f"x′ = {numpy_text(shifted / span)}".replace("-", "−")


def scaling_in_numbers(scaler: Scaler, feature: int) -> str:
    return _in_numbers("x", float(scaler.offset[feature]), float(scaler.span[feature]))


def y_scaling_in_numbers(scaler: Scaler) -> str:
    return _in_numbers("y", scaler.y_offset, scaler.y_span)


def scaling_formula(analysis: Analysis) -> str:
    """With its numbers, if there is one feature."""
    scene = analysis.scene
    if analysis.model is None or not scene.scaled:
        return "x′ = x"
    return scaling_in_numbers(analysis.model.scaler, 0) if scene.size == 2 else scaling_rule(scene)


def cost_title(names: Names, shown: Sequence[int]) -> str:
    return tr("Cost J({thetas})", thetas=", ".join(map(names.parameter, names.ordered(shown))))


def landscape_notes(scene: Scene) -> list[str]:
    return [tr("Not linear regression")] if scene.landscape else []


def sample_notes(analysis: Analysis) -> list[str]:
    model = analysis.objective.picture.model
    if model is None or model is analysis.model:
        return []
    return [tr("Drawn from {shown} of {m} rows", shown=count(model.examples.m), m=count(analysis.examples.m))]


def percentage(share: float) -> str:
    """Never 100% while any are wrong."""
    return f"{math.floor(1000 * share + 0.5 * (share < 0.999)) / 10:g}%"


def model_name(scene: Scene) -> str:
    if not scene.has_data:
        return tr("hills") if scene.landscape else tr("a function")
    parts = model_traits(scene)
    return ", ".join(parts if len(parts) < 3 else [*parts[:2], "…"]) or tr("linear")


def model_traits(scene: Scene) -> list[str]:
    """How it differs from a line of least squares through all the rows."""
    parts = [tr(LOSS_WORDS[scene.loss])] if scene.loss in LOSS_WORDS else []
    if scene.degree > 1:
        parts.append(tr("degree {degree}", degree=scene.degree))
    if scene.l2:
        parts.append(f"λ = {number(scene.l2)}")
    if scene.hold_out:
        parts.append(tr("{share} held out", share=percentage(scene.hold_out)))
    return parts


def class_names(analysis: Analysis) -> list[str]:
    column = column_as_shown(analysis.scene.data, analysis.scene.target)
    return [column.meaning(value) or f"{column.name} = {number(value)}" for value in analysis.rows.classes]


def plane_notes(analysis: Analysis) -> list[str]:
    """What a picture of J over two θ must own up to."""
    scene = analysis.scene
    others = [j for j in range(scene.size) if j not in scene.pair]
    notes = landscape_notes(scene) + sample_notes(analysis)
    if len(others) == 1:
        value = number(analysis.plane.held[others[0]])
        return [tr("{name} held at {value}", name=Names.of(scene).parameter(others[0]), value=value), *notes]
    where = (
        tr("Other parameters held at their best")
        if len(analysis.minima)
        else tr("Other parameters held at the start")
    )
    return [where, *notes] if others else notes


def data_title(data: Dataset) -> str:
    if data.name in SAMPLES:
        return tr(SAMPLES[data.name].title)
    return (
        tr(data.name)
        if data.name in (DRAWN, FROM_PYTHON, PASTED, *(recipe.name for recipe in RECIPES))
        else data.name
    )


def column_as_shown(data: Dataset, name: str) -> Column:
    """Built-in columns are translated; the user's are left as they are."""
    column = data.column(name)
    if data.name not in SAMPLES:
        return column
    classes = column.words and (tr(column.words[0]), tr(column.words[1]))
    return column.but(name=tr(name), unit=column.unit and tr(column.unit), words=classes)


def column_title(data: Dataset, name: str) -> str:
    return column_as_shown(data, name).name


def with_unit(column: Column) -> str:
    return f"{column.name} ({column.unit})" if column.unit else column.name


def cell_text(column: Column, value: float) -> str:
    """As the table had it: a date, a word, or every digit of a number."""
    return column.meaning(value) or exact(value)


def data_notes(analysis: Analysis) -> list[str]:
    """What the user should know about this data."""
    if analysis.model is None:
        return []
    scene, examples, notes = analysis.scene, analysis.examples, []
    if analysis.dropped_rows:
        notes.append(tr("Rows left out for a missing value: {rows}.", rows=count(analysis.dropped_rows)))
    for column in (column_as_shown(scene.data, name) for name in (*scene.features, scene.target)):
        if column.day_zero:
            notes.append(tr("{name} counts days from {date}.", name=column.name, date=column.meaning(0)))
        if column.words and not (scene.classifies and column.name == scene.target):
            zero, one = column.words
            notes.append(
                tr("In {name}, “{zero}” is 0 and “{one}” is 1.", name=column.name, zero=zero, one=one)
            )
    if analysis.objective.ill_conditioned:
        notes.append(
            tr(
                "At this degree the terms are too alike for 16 digits, so no minimum is shown. "
                "Lower the degree, centre x or add a penalty."
            )
        )
    if analysis.objective.separable:
        notes.append(
            tr(
                "A boundary can leave no point on the wrong side, so the weights grow for ever. "
                "A penalty gives it a minimum."
            )
            if 0 < analysis.model.y_mean < 1
            else tr("The training rows are all of one class.")
        )
    for position in scene.ones:
        name = column_title(scene.data, scene.chosen[position])
        notes.append(
            tr(
                "{name} is all ones, so it is x₀, and {intercept} is its weight.",
                name=name,
                intercept=_intercept(scene),
            )
        )
    if examples.m == 1 and scene.intercept and not (scene.l2 or scene.classifies):
        notes.append(tr("One point: every line through it fits exactly."))
    elif examples.m > 1:
        notes += [_constant_note(scene, scene.features[j]) for j in examples.constant_features]
    if examples.m and analysis.objective.flat_bottom:
        notes.append(
            tr("Many parameters fit equally well: the minimum is a line or plane. ★ is where descent ends.")
        )
    return notes


def _constant_note(scene: Scene, feature: str) -> str:
    name = column_title(scene.data, feature)
    if not scene.data.values[:, scene.data.index(feature)].any():
        return tr("{name} is always 0, so it says nothing about y.", name=name)
    if not scene.intercept:
        return tr(
            "{name} is constant, so its weight does the work of {intercept}.",
            name=name,
            intercept=_intercept(scene),
        )
    if scene.scaled:
        return tr("{name} is constant, so it scales to 0.", name=name)
    return tr(
        "{name} is constant, so its weight and {intercept} share the intercept.",
        name=name,
        intercept=_intercept(scene),
    )


def _intercept(scene: Scene) -> str:
    return Names.of(scene).parameter(0)


def _in_numbers(letter: str, offset: float, span: float) -> str:
    shifted = f"({letter} − {operand(offset, 5)})" if offset else letter
    return f"{letter}′ = {shifted} / {number(span, 5)}" if span else f"{letter}′ = 0"
