"""This module works out an exercise's numbers, for its solutions and for the key."""

from collections.abc import Iterator
from typing import NamedTuple

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.worked_step import WorkedStep, Worksheet
from gdviz.core.data.dataset import Column
from gdviz.core.data.scaling import Scaling
from gdviz.i18n import tr
from gdviz.practice.exercises import STEPS, Exercise
from gdviz.practice.seeds import Seed
from gdviz.practice.small_rows import Unit
from gdviz.reports.data_words import with_unit
from gdviz.text.names import Names
from gdviz.text.numbers import number

DIGITS = 7
GIVEN_COLUMNS = 3  # The student is given i, x and y, and fills in the other columns.


class StepCells(NamedTuple):
    """StepCells holds the text of the table in which one step is worked."""

    headings: list[str]
    rows: list[list[str]]  # There is one for each example, and then one for the sums.


def worksheet(analysis: Analysis, step: int) -> StepCells:
    """Fill in the table of one step."""
    sheet = Worksheet(analysis.model_for(Scaling.NONE), WorkedStep(analysis.run, step))
    worked, rows = sheet.rows(0, sheet.count), []
    for i in range(sheet.count):
        error, error_times_x = worked.products[i]
        values = worked.x[i, 0], worked.y[i], worked.h[i], error, error_times_x, error**2
        rows.append([str(i + 1), *(number(value, DIGITS) for value in values)])
    sum_of_squares = 2 * sheet.loss_sum  # The loss of a row is half its squared error.
    sums = [number(value, DIGITS) for value in (*sheet.product_sums, sum_of_squares)]
    h, word = Names.of(analysis.scene).h, tr("error")
    headings = ["i", "x", "y", f"{h}(x)", word, f"{word}·x", f"{word}²"]
    return StepCells(headings, [*rows, [tr("sum"), "", "", "", *sums]])


def results(analysis: Analysis, step: int) -> list[tuple[str, str]]:
    """Return each thing that is asked for under a step's table, with its answer."""
    names, now = Names.of(analysis.scene), WorkedStep(analysis.run, step)
    slopes = [(f"∂J/∂{names.parameter(j)} =", now.gradient[j]) for j in names.order]
    following = [(f"{names.parameter(j)} :=", now.next_theta[j]) for j in names.order]
    return [(prompt, number(value, DIGITS)) for prompt, value in (*slopes, ("J =", now.cost), *following)]


def meaning(letter: str, column: Column, unit: Unit | None) -> str:
    """Say how the sheet's x or y comes from the data's column. If it is that very column, say nothing."""
    name = with_unit(column)
    if unit is None:
        return "" if name == letter else f"{letter} = {name}"
    if unit.zero != 0:
        sign = "−" if unit.zero > 0 else "+"
        name = f"({name} {sign} {number(abs(unit.zero), 15)})"
    return f"{letter} ≈ {name}" if unit.size == 1 else f"{letter} ≈ {name} / {number(unit.size)}"


def key(exercises: list[Exercise], seed: Seed) -> Iterator[list[object]]:
    """Yield a header, and a line for each variant. The seed is in the last column."""
    for variant, exercise in enumerate(exercises, 1):
        answers = {"variant": variant} | _answers(exercise)
        if variant == 1:
            yield [*answers, "seed"]
        yield [*(f"{value:z.12g}" for value in answers.values()), seed]  # The z turns −0 into 0.


def _answers(exercise: Exercise) -> dict[str, float]:
    """Return every number of an exercise, under the name of its column in the key."""
    analysis, names = Analysis(exercise.scene), Names.of(exercise.scene)
    parameters = {names.identifier(j): j for j in names.order}
    answers = {"alpha": analysis.run.alpha}
    for row, (x, y) in enumerate(exercise.data.values.tolist(), 1):
        answers |= {f"x{row}": x, f"y{row}": y}
    for step in range(STEPS + 1):
        now = WorkedStep(analysis.run, step)
        answers |= {f"{name}_step{step}": now.theta[j] for name, j in parameters.items()}
        answers[f"cost_step{step}"] = now.cost
        if step < STEPS:
            answers |= {f"slope_{name}_step{step}": now.gradient[j] for name, j in parameters.items()}
    answers |= {f"{name}_best": analysis.minima[0][j] for name, j in parameters.items()}
    return answers | {f"alpha_{letter}": alpha for letter, alpha in exercise.alphas_by_letter.items()}
