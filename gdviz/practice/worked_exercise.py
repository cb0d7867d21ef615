"""An exercise's numbers, for its solutions and for the key."""

from collections.abc import Iterator
from string import ascii_uppercase

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.worked_step import WorkedStep, Worksheet
from gdviz.core.data.dataset import Column
from gdviz.core.data.scaling import Scaling
from gdviz.i18n import tr
from gdviz.practice.exercises import STEPS, Exercise, Unit
from gdviz.practice.seeds import Seed
from gdviz.reports.words import with_unit
from gdviz.text.names import Names
from gdviz.text.numbers import number

DIGITS = 7


def worksheet(analysis: Analysis, step: int) -> list[list[str]]:
    """Its headings, a line for each row, and the sums."""
    names, model = Names.of(analysis.scene), analysis.model_for(Scaling.NONE)
    sheet = Worksheet(model, WorkedStep(analysis.run, step))
    rows, error = sheet.rows(0, sheet.count), tr("error")
    lines = [
        [
            str(i + 1),
            *(
                number(value, DIGITS)
                for value in (rows.x[i, 0], rows.y[i], rows.h[i], *rows.products[i], rows.errors[i, 0] ** 2)
            ),
        ]
        for i in range(sheet.count)
    ]
    sums = [number(value, DIGITS) for value in (*sheet.product_sums, 2 * sheet.loss_sum)]
    return [
        ["i", "x", "y", f"{names.h}(x)", error, f"{error}·x", f"{error}²"],
        *lines,
        [tr("sum"), "", "", "", *sums],
    ]


def results(analysis: Analysis, step: int) -> list[tuple[str, str]]:
    """What is asked for under a worksheet, and the answers."""
    names, now = Names.of(analysis.scene), WorkedStep(analysis.run, step)
    slopes = [(f"∂J/∂{names.parameter(j)} =", now.gradient[j]) for j in names.order]
    following = [(f"{names.parameter(j)} :=", now.next_theta[j]) for j in names.order]
    return [(name, number(value, DIGITS)) for name, value in (*slopes, ("J =", now.cost), *following)]


def meaning(letter: str, column: Column, unit: Unit | None) -> str:
    """How the sheet's x or y comes from the data's column."""
    name = with_unit(column)
    if unit is None:
        return "" if name == letter else f"{letter} = {name}"
    shifted = f"({name} {'−' if unit.zero > 0 else '+'} {number(abs(unit.zero), 15)})" if unit.zero else name
    return f"{letter} ≈ {shifted}" if unit.size == 1 else f"{letter} ≈ {shifted} / {number(unit.size)}"


def key(exercises: list[Exercise], seed: Seed) -> Iterator[list[object]]:
    """Yield a header, and a line for each variant. The seed is in the last column."""
    for variant, exercise in enumerate(exercises, 1):
        analysis = Analysis(exercise.scene)
        names = Names.of(exercise.scene)
        line = {"variant": float(variant), "alpha": analysis.run.alpha}
        for row, (x, y) in enumerate(exercise.scene.last_fit.data.values.tolist(), 1):
            line |= {f"x{row}": x, f"y{row}": y}
        for step in range(STEPS + 1):
            now = WorkedStep(analysis.run, step)
            line |= {f"{names.identifier(j)}_step{step}": now.theta[j] for j in names.order}
            line[f"cost_step{step}"] = now.cost
            line |= {
                f"slope_{names.identifier(j)}_step{step}": now.gradient[j]
                for j in names.order
                if step < STEPS
            }
        line |= {f"{names.identifier(j)}_best": analysis.minima[0][j] for j in names.order}
        line |= {
            f"alpha_{letter}": alpha for letter, alpha in zip(ascii_uppercase, exercise.alphas, strict=False)
        }
        if variant == 1:
            yield [*line, "seed"]
        yield [*(f"{value + 0.0:.12g}" for value in line.values()), seed]
