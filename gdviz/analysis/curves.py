"""The quantities that can be plotted against the step."""

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.core.base.arrays import Array, Indices, length, quietly
from gdviz.core.costs.objective import Objective
from gdviz.core.methods.rates import rows_of
from gdviz.core.methods.settings import MAX_STEP
from gdviz.core.runs.run import Run
from gdviz.i18n import phrase, tr
from gdviz.scene.scene import Scene
from gdviz.scene.view import Curve

LONG_RUN = 3_000  # steps, beyond which a linear axis hides the beginning
SEARCHED_DECIMALS = 20  # a minimum of 0 that was found by search comes out as 10⁻³¹ or so
CURVE_TITLES = {
    Curve.COST: phrase("Cost J"),
    Curve.EXCESS: phrase("Excess cost J − J*"),
    Curve.STEP_LENGTH: phrase("Step length"),
    Curve.THETA: phrase("Each parameter"),
}


def is_per_row(scene: Scene) -> bool:
    """Tell whether the curve is a summed J divided by its rows, to compare with the held-out J."""
    return scene.view.curve is Curve.COST and scene.problem.compares_per_row


def cost_as_plotted(run: Run, scene: Scene, costs: Array) -> Array:
    return costs / rows_of(run.objective) if is_per_row(scene) else costs


def lowest_cost(analysis: Analysis) -> float:
    """Return J as plotted, at the deepest minimum that is known. There must be one."""
    objective = analysis.objective
    lowest = objective.lowest
    if not objective.minima_are_all:
        lowest = round(float(objective.value(analysis.minima[0])), SEARCHED_DECIMALS)
    return float(cost_as_plotted(analysis.run, analysis.scene, np.asarray(lowest)))


def curve_values(run: Run, scene: Scene, steps: Indices) -> Array:
    """One row a step, one column a line."""
    curve = scene.view.curve
    if curve is Curve.THETA:
        return run.thetas(steps)
    if curve is Curve.STEP_LENGTH:
        with quietly():
            alphas = run.settings.alpha_at(run.alpha, steps.astype(float))
            return (alphas * length(run.directions(steps)))[:, None]
    values = cost_as_plotted(run, scene, run.costs(steps)) if curve is Curve.COST else run.excesses(steps)
    return values[:, None]


def across(run: Run, scene: Scene, steps: Indices) -> Array:
    """The step itself, or the rows or the epochs seen by then."""
    if scene.view.against_rows:
        return run.rows_seen(steps)
    return (
        run.rows_seen(steps) / max(rows_of(run.objective), 1) if scene.runs.in_epochs else steps.astype(float)
    )


def across_title(scene: Scene) -> str:
    return (
        tr("rows seen")
        if scene.view.against_rows
        else tr("epoch")
        if scene.runs.in_epochs
        else tr("step (iteration)")
    )


def step_at(run: Run, scene: Scene, position: float) -> int:
    """The reverse of across(), to the nearest step."""
    epoch = run.batches.per_epoch if run.batches else 1
    return round(min(max(position, 0.0) * epoch / (across(run, scene, np.array([epoch]))[0] or 1), MAX_STEP))


def runs_with_curve(analysis: Analysis) -> list[Run]:
    return analysis.runs if analysis.scene.view.curve in (Curve.COST, Curve.EXCESS) else analysis.paths


def curve_points(run: Run, scene: Scene, steps: Indices, column: int = 0) -> Array:
    return np.column_stack([across(run, scene, steps), curve_values(run, scene, steps)[:, column]])


def opening(run: Run, growth: float, least: int) -> int:
    """How much of a run to keep in view: all, unless J − J* grows by more than this factor on the way."""
    steps = run.steps_to_draw(run.end)
    excesses = run.excesses(steps)
    floor = 0.0 if run.diverging and run.zones else run.objective.scale
    with quietly():
        beyond = np.flatnonzero(excesses > growth * max(excesses[0], floor))
    return min(max(int(steps[beyond[0]]), least), run.end) if len(beyond) else run.end


def steps_in_view(analysis: Analysis) -> int:
    """The whole timeline or, if every run diverges, the first bounces."""
    if analysis.scene.runs.run_for is None and all(run.diverging for run in analysis.runs):
        growth = 1e4 if uses_log_values(analysis) else 30
        return max(opening(run, growth, least=6) for run in analysis.runs)
    return (
        analysis.end
        if analysis.ready
        else max(run.end if run.ready else run.last_step for run in analysis.runs)
    )


def path_end(analysis: Analysis, run: Run) -> int:
    """How far to draw a run's path. A diverging one must not bury the others."""
    if run.diverging:
        return opening(run, growth=12 if analysis.compares else 1e4, least=3)
    return min(max(run.end, analysis.end), run.last_computed)


def uses_log_steps(analysis: Analysis) -> bool:
    scene = analysis.scene
    if scene.view.log_steps is not None:
        return scene.view.log_steps
    return scene.view.against_rows or steps_in_view(analysis) > (
        LONG_RUN / 3 if analysis.compares else LONG_RUN
    )


def may_be_negative(analysis: Analysis) -> bool:
    curve = analysis.scene.view.curve
    return curve is Curve.THETA or (curve is Curve.COST and not analysis.objective.never_negative)


def uses_log_values(analysis: Analysis) -> bool:
    return analysis.scene.view.log_values and not may_be_negative(analysis)


def held_out_points(analysis: Analysis, steps: Indices) -> Array:
    """The current run's J on the held-out rows, if the curve is of J and there are any."""
    return _points_beside_cost(analysis, analysis.held_out, steps)


def unpenalised_points(analysis: Analysis, steps: Indices) -> Array:
    """Return the run's training J without the penalty, if there is both a penalty and a held-out J."""
    is_needed = analysis.held_out is not None and analysis.scene.problem.is_penalised
    return _points_beside_cost(analysis, analysis.objective.unpenalised_per_row if is_needed else None, steps)


def _points_beside_cost(analysis: Analysis, objective: Objective | None, steps: Indices) -> Array:
    if objective is None or analysis.scene.view.curve is not Curve.COST:
        return np.empty((0, 2))
    costs = objective.picture.value(analysis.run.thetas(steps))
    return np.column_stack([across(analysis.run, analysis.scene, steps), costs])


def value_range(analysis: Analysis, horizon: int, logarithmic: bool) -> tuple[float, float]:
    """What the curves span. Beside runs that converge, a diverging one soon leaves the picture."""
    curve, mixed = analysis.scene.view.curve, not all(run.diverging for run in analysis.runs)
    lowest = [lowest_cost(analysis)] if len(analysis.minima) else []
    parts = [np.array(lowest if curve is Curve.COST else [0.0])]
    for run in runs_with_curve(analysis):
        last = (
            opening(run, growth=10 if logarithmic else 1.5, least=1) if mixed and run.diverging else horizon
        )
        parts.append(
            curve_values(
                run, analysis.scene, run.steps_to_draw(min(last, horizon, run.last_computed))
            ).ravel()
        )
    if not analysis.run.diverging:
        steps = analysis.run.steps_to_draw(min(horizon, analysis.run.last_computed))
        parts += [held_out_points(analysis, steps)[:, 1], unpenalised_points(analysis, steps)[:, 1]]
    values = np.concatenate(parts)
    values = values[np.isfinite(values) & ((values > 0) | (not logarithmic))]
    if not len(values):
        return 0.1, 1.0
    low, high = float(values.min()), float(values.max())
    # Runs that finished early would otherwise dive through hundreds of decades.
    start = float(parts[1][0])
    return (max(low, min(start, high) * 1e-9) if logarithmic else low), high
