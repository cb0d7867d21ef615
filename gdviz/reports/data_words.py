"""This module names a data set, its columns and its cells. Only gdviz's own words are translated."""

from functools import cache

from gdviz.analysis.analysis import Analysis
from gdviz.core.data.dataset import Column, Dataset
from gdviz.i18n import tr
from gdviz.scene.generators import RECIPES
from gdviz.scene.samples import DRAWN, FROM_PYTHON, PASTED, SAMPLES, sample_data
from gdviz.text.numbers import exact, number


def data_title(data: Dataset) -> str:
    """Return the title of a data set, which is translated if gdviz gave it its name."""
    if data.name in SAMPLES:
        return tr(SAMPLES[data.name].title)
    is_generated = any(data.name == recipe.name for recipe in RECIPES)
    if is_generated or data.name in (DRAWN, FROM_PYTHON, PASTED):
        return tr(data.name)
    return data.name


def column_as_shown(data: Dataset, name: str) -> Column:
    """Translate the words that came with a built-in data set, and leave the user's as they are."""
    column = data.column(name)
    if data.name not in SAMPLES:
        return column
    built_in = _words_of_sample(data.name)

    def shown(word: str) -> str:
        return tr(word) if word in built_in else word

    classes = (shown(column.words[0]), shown(column.words[1])) if column.words else None
    return column.but(name=shown(name), unit=shown(column.unit), words=classes)


def column_title(data: Dataset, name: str) -> str:
    return column_as_shown(data, name).name


def with_unit(column: Column) -> str:
    """Return a column's name, with its unit in brackets if it has one."""
    return f"{column.name} ({column.unit})" if column.unit else column.name


def cell_text(column: Column, value: float) -> str:
    """Write a value as the table had it: a date, a word, or every digit of a number."""
    return column.meaning(value) or exact(value)


def class_names(analysis: Analysis) -> list[str]:
    """Name class 0 and class 1, by the table's own words if it has any, and otherwise by the values of y."""
    fit = analysis.scene.last_fit
    column = column_as_shown(fit.data, fit.target)
    return [column.meaning(value) or f"{column.name} = {number(value)}" for value in analysis.rows.classes]


@cache
def _words_of_sample(name: str) -> set[str]:
    """Return every name, unit and class that a built-in data set comes with."""
    words: set[str] = set()
    for column in sample_data(name).columns:
        words.update([column.name, column.unit], column.words or ())
    return words - {""}
