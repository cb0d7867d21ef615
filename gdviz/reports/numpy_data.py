"""This module writes the part of a NumPy script that holds the data, scales it, and makes the matrix X."""

from gdviz.analysis.analysis import Analysis
from gdviz.core.base.symbols import numpy_text, symbol
from gdviz.core.data.examples import Examples
from gdviz.core.data.scaling import Scaling, offset_and_span
from gdviz.core.data.terms import terms_of
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.fit import Fit
from gdviz.scene.scene import Scene
from gdviz.text.names import Names
from gdviz.text.numbers import exact

MOST_VALUES = 300_000
LINE_WIDTH = 90  # A line of the script holds as many rows of data as fit in about this many characters.


def data_lines(fit: Fit, analysis: Analysis) -> list[str]:
    """Return the lines that define X, y and m, and the penalties if J has any."""
    scene, examples = analysis.scene, analysis.examples
    if not 0 < examples.x.size <= MOST_VALUES:
        raise InputError(tr("A script holds 1 to 300,000 values. Export larger data as CSV."))
    lines = [f"# Columns: {list(fit.columns)!r}"]  # With repr, no column's name can break out of the comment.
    if analysis.rows.held_out:
        lines.append("# Only the training rows are here.")
    lines += [*_table_lines(examples), "x, y = data[:, :-1], data[:, -1]", "m = len(y)"]
    if fit.degree > 1:
        terms = [list(factors) for factors in terms_of(examples.n, fit.degree)]
        lines.append(f"terms = {terms}  # the factors of each")
        lines.append("x = np.column_stack([x[:, factors].prod(axis=1) for factors in terms])")
    lines += _scaling_lines(fit, scene, examples)
    lines.append(_design_line(fit, Names.of(scene)))
    if fit.is_penalised:
        is_penalised = Names.of(scene).arranged([0] + [1] * (fit.size - 1))
        lines.append(f"penalties = {fit.l2!r} * np.array({is_penalised})  # none on the intercept")
    return lines


def _table_lines(examples: Examples) -> list[str]:
    rows = []
    for features, target in zip(examples.x.tolist(), examples.y.tolist(), strict=True):
        numbers = ", ".join(map(exact, [*features, target]))
        rows.append(f"[{numbers}],")
    rows_a_line = max(1, LINE_WIDTH // max(map(len, rows)))
    lines = [" ".join(rows[first : first + rows_a_line]) for first in range(0, len(rows), rows_a_line)]
    return ["data = np.array([", *(f"    {line}" for line in lines), "], dtype=float)"]


def _scaling_lines(fit: Fit, scene: Scene, examples: Examples) -> list[str]:
    """Return the lines that scale x and y. A constant column has no span, and is divided as in Scaler."""
    lines = []
    if scene.is_scaled:
        span_of_constant = None
        if examples.terms(fit.degree).constant_features:
            span_of_constant = "np.inf" if fit.intercept else "np.where(x[0], abs(x[0]), 1)"
        lines.append(_scaling_line("x", fit, scene.runs.current.scaling, examples.m, span_of_constant))
    if scene.is_y_scaled:
        span_of_constant = None
        if examples.std[-1] == 0:
            span_of_constant = "1" if fit.intercept else "abs(y[0]) or 1"
        lines.append(_scaling_line("y", fit, scene.runs.current.scaling, examples.m, span_of_constant))
    return lines


def _scaling_line(name: str, fit: Fit, scaling: Scaling, m: int, span_of_constant: str | None) -> str:
    std = "std(axis=0, ddof=1)" if fit.sample_std and m > 1 else "std(axis=0)"
    offset, span = offset_and_span(
        scaling,
        low=symbol(f"{name}.min(axis=0)"),
        high=symbol(f"{name}.max(axis=0)"),
        mean=symbol(f"{name}.mean(axis=0)"),
        std=symbol(f"{name}.{std}"),
    )
    if span_of_constant:
        span = symbol(f"np.where(np.ptp({name}, axis=0) > 0, {numpy_text(span)}, {span_of_constant})")
    shifted = symbol(name) - offset if fit.intercept else symbol(name)
    return f"{name} = {numpy_text(shifted / span)}"


def _design_line(fit: Fit, names: Names) -> str:
    if fit.intercept:
        x0, remark = "np.ones(m)", ""
    else:
        x0, remark = "np.zeros(m)", "  # zeros hold the intercept at 0"
    columns = f"x, {x0}" if names.wb else f"{x0}, x"
    return f"X = np.column_stack([{columns}]){remark}"
