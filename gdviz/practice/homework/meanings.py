"""This module says how the small x and y of a sheet come from the columns of the lecturer's data."""

from gdviz.core.data.dataset import Column
from gdviz.practice.small_rows import Unit, Units
from gdviz.reports.data_words import with_unit
from gdviz.scene.fit import Fit
from gdviz.text.columns import column_as_shown
from gdviz.text.numbers import number


def meanings(fit: Fit, units: Units | None) -> str:
    x_unit, y_unit = units or (None, None)
    of_x = meaning("x", column_as_shown(fit.data, fit.features[0]), x_unit)
    of_y = meaning("y", column_as_shown(fit.data, fit.target), y_unit)
    return ",   ".join(each for each in (of_x, of_y) if each)


def meaning(letter: str, column: Column, unit: Unit | None) -> str:
    """Say how the sheet's x or y comes from the data's column. If it is that very column, say nothing."""
    name = with_unit(column)
    if unit is None:
        return "" if name == letter else f"{letter} = {name}"
    if unit.zero != 0:
        sign = "−" if unit.zero > 0 else "+"
        name = f"({name} {sign} {number(abs(unit.zero), 15)})"
    return f"{letter} ≈ {name}" if unit.size == 1 else f"{letter} ≈ {name} / {number(unit.size)}"
