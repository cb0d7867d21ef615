"""Runs and data put into words, for the window and the command line alike."""

from collections.abc import Sequence
from functools import cache

from gdviz.analysis.analysis import Analysis
from gdviz.core.base.symbols import numpy_text, symbol
from gdviz.core.data.dataset import Column, Dataset
from gdviz.core.data.scaling import Scaler, Scaling, offset_and_span
from gdviz.i18n import phrase, tr
from gdviz.scene.generators import RECIPES
from gdviz.scene.samples import DRAWN, FROM_PYTHON, PASTED, SAMPLES, sample_data
from gdviz.scene.scene import Scene
from gdviz.text.names import Names
from gdviz.text.numbers import count, exact, number, operand
from gdviz.text.traits import model_traits
from gdviz.text.traits import percentage as percentage

SCALING_TITLES = {
    Scaling.NONE: phrase("None"),
    Scaling.MINMAX: phrase("Min-max"),
    Scaling.MEAN: phrase("Mean"),
    Scaling.ZSCORE: phrase("Z-score"),
}


def scaling_rule(scene: Scene) -> str:
    """x′ in symbols."""
    offset, span = offset_and_span(scene.runs.current.scaling, *map(symbol, ("min", "max", "μ", "σ")))
    shifted = symbol("x") - offset if scene.last_fit.intercept else symbol("x")
    return f"x′ = {numpy_text(shifted / span)}".replace("-", "−")


def scaling_in_numbers(scaler: Scaler, feature: int) -> str:
    return _in_numbers("x", float(scaler.offset[feature]), float(scaler.span[feature]))


def y_scaling_in_numbers(scaler: Scaler) -> str:
    return _in_numbers("y", scaler.y_offset, scaler.y_span)


def scaling_formula(analysis: Analysis) -> str:
    """With its numbers, if there is one feature."""
    scene = analysis.scene
    if analysis.model is None or not scene.is_scaled:
        return "x′ = x"
    return scaling_in_numbers(analysis.model.scaler, 0) if scene.problem.size == 2 else scaling_rule(scene)


def cost_title(names: Names, shown: Sequence[int]) -> str:
    return tr("Cost J({thetas})", thetas=", ".join(map(names.parameter, names.ordered(shown))))


def landscape_notes(scene: Scene) -> list[str]:
    return [tr("Not linear regression")] if scene.problem.is_landscape else []


def sample_notes(analysis: Analysis) -> list[str]:
    model = analysis.objective.picture.model
    if model is None or model is analysis.model:
        return []
    return [tr("Drawn from {shown} of {m} rows", shown=count(model.examples.m), m=count(analysis.examples.m))]


def model_name(scene: Scene) -> str:
    if scene.fit is None:
        return tr("hills") if scene.problem.is_landscape else tr("a function")
    parts = model_traits(scene.fit)
    return ", ".join(parts if len(parts) < 3 else [*parts[:2], "…"]) or tr("linear")


def class_names(analysis: Analysis) -> list[str]:
    column = column_as_shown(analysis.scene.last_fit.data, analysis.scene.last_fit.target)
    return [column.meaning(value) or f"{column.name} = {number(value)}" for value in analysis.rows.classes]


def plane_notes(analysis: Analysis) -> list[str]:
    """What a picture of J over two θ must own up to."""
    scene = analysis.scene
    others = [j for j in range(scene.problem.size) if j not in scene.view.pair]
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
    """Translate the words that came with a built-in data set, and leave the user's as they are."""
    column = data.column(name)
    if data.name not in SAMPLES:
        return column
    built_in = _words_of_sample(data.name)

    def shown(word: str) -> str:
        return tr(word) if word in built_in else word

    classes = column.words and (shown(column.words[0]), shown(column.words[1]))
    return column.but(name=shown(name), unit=shown(column.unit), words=classes)


@cache
def _words_of_sample(name: str) -> set[str]:
    columns = sample_data(name).columns
    return {word for each in columns for word in (each.name, each.unit, *(each.words or ())) if word}


def column_title(data: Dataset, name: str) -> str:
    return column_as_shown(data, name).name


def with_unit(column: Column) -> str:
    return f"{column.name} ({column.unit})" if column.unit else column.name


def cell_text(column: Column, value: float) -> str:
    """As the table had it: a date, a word, or every digit of a number."""
    return column.meaning(value) or exact(value)


def _in_numbers(letter: str, offset: float, span: float) -> str:
    shifted = f"({letter} − {operand(offset, 5)})" if offset else letter
    return f"{letter}′ = {shifted} / {number(span, 5)}" if span else f"{letter}′ = 0"
