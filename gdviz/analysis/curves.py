"""These functions give the quantities that can be plotted against the step, and how far to draw them."""

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.core.base.arrays import Array, Indices, length, quietly
from gdviz.core.costs.objective import Objective
from gdviz.core.methods.rates import row_count_of
from gdviz.core.methods.settings import MAX_STEP
from gdviz.core.runs.run import Run
from gdviz.i18n import phrase, tr
from gdviz.scene.scene import Scene
from gdviz.scene.view import Curve

LONG_RUN = 3_000  # Beyond so many steps, a linear axis hides the beginning.
SEARCHED_DECIMALS = 20  # A minimum of 0 that was found by search comes out as 10⁻³¹ or so.
MOST_DECADES = 9  # A logarithmic axis goes no further below the start, though a run may dive for hundreds.
# A diverging run is shown until J − J* has grown so many times. Beside other runs it is cut off sooner.
GROWTH_ON_LOG_AXIS, GROWTH_ON_LINEAR_AXIS, GROWTH_OF_PATH = 1e4, 30, 1e4
SHARED_GROWTH_ON_LOG_AXIS, SHARED_GROWTH_ON_LINEAR_AXIS, SHARED_GROWTH_OF_PATH = 10, 1.5, 12
LEAST_FALL = 0.01  # A curve of J looks level where it falls by no more than this share.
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
    return costs / row_count_of(run.objective) if is_per_row(scene) else costs


def lowest_cost(analysis: Analysis) -> float:
    """Return J as plotted, at the deepest minimum that is known. There must be one."""
    objective = analysis.objective
    lowest = objective.lowest
    if not objective.minima_are_all:
        lowest = round(float(objective.value(analysis.minima[0])), SEARCHED_DECIMALS)
    return float(cost_as_plotted(analysis.run, analysis.scene, np.asarray(lowest)))


def curve_values(run: Run, scene: Scene, steps: Indices) -> Array:
    """Return the plotted quantity, with a row for each step. Only θ has more than one column."""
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
    """Return how far across each step is plotted: as itself, or as the rows or epochs seen by then."""
    if scene.view.against_rows:
        return run.rows_seen(steps)
    if scene.counts_epochs:
        return run.rows_seen(steps) / max(row_count_of(run.objective), 1)
    return steps.astype(float)


def across_title(scene: Scene) -> str:
    if scene.view.against_rows:
        return tr("rows seen")
    return tr("epoch") if scene.counts_epochs else tr("step (iteration)")


def step_at(run: Run, scene: Scene, position: float) -> int:
    """Return the step that is plotted nearest to a place across. This is the reverse of across()."""
    steps_an_epoch = run.batches.per_epoch if run.batches else 1
    width_of_an_epoch = across(run, scene, np.array([steps_an_epoch]))[0] or 1  # An empty table has no rows.
    return round(min(max(position, 0.0) * steps_an_epoch / width_of_an_epoch, MAX_STEP))


def runs_with_curve(analysis: Analysis) -> list[Run]:
    """Return the runs that can be plotted. A student's printout may give J without θ."""
    return analysis.runs if analysis.scene.view.curve in (Curve.COST, Curve.EXCESS) else analysis.paths


def curve_points(run: Run, scene: Scene, steps: Indices, column: int = 0) -> Array:
    return np.column_stack([across(run, scene, steps), curve_values(run, scene, steps)[:, column]])


def has_stalled_by(run: Run, step: int) -> bool:
    """Tell whether the curve of J has lain level or risen anywhere up to this step."""
    costs = run.costs(run.steps_to_draw(step))
    return bool((-np.diff(costs) <= LEAST_FALL * np.abs(costs[:-1])).any())


def last_step_in_view(run: Run, growth: float, least: int) -> int:
    """Return the last step to keep in view: the end, unless J − J* grows by this factor before that.

    Even then, `least` steps stay in view.
    """
    steps = run.steps_to_draw(run.end)
    excesses = run.excesses(steps)
    # A run that is known to diverge counts from its start, however near to the minimum that is.
    floor = 0.0 if run.diverging and run.zones else run.objective.scale
    with quietly():
        beyond = np.flatnonzero(excesses > growth * max(excesses[0], floor))
    return min(max(int(steps[beyond[0]]), least), run.end) if len(beyond) else run.end


def steps_in_view(analysis: Analysis) -> int:
    """Return how many steps to plot: the whole timeline or, if every run diverges, the first bounces."""
    if analysis.scene.runs.run_for is None and all(run.diverging for run in analysis.runs_in_sight):
        growth = GROWTH_ON_LOG_AXIS if uses_log_values(analysis) else GROWTH_ON_LINEAR_AXIS
        return max(last_step_in_view(run, growth, least=6) for run in analysis.runs)
    if analysis.ready:
        return analysis.end
    return max(run.end if run.ready else run.last_step for run in analysis.runs_in_sight)


def path_end(analysis: Analysis, run: Run) -> int:
    """Return the step up to which a run's path is drawn. A diverging one must not bury the others."""
    if run.diverging:
        growth = SHARED_GROWTH_OF_PATH if analysis.has_several_runs else GROWTH_OF_PATH
        return last_step_in_view(run, growth, least=3)
    return min(max(run.end, analysis.end), run.last_computed)


def uses_log_steps(analysis: Analysis) -> bool:
    scene = analysis.scene
    if scene.view.log_steps is not None:
        return scene.view.log_steps
    long_run = (
        LONG_RUN / 3 if analysis.has_several_runs else LONG_RUN
    )  # The quicker runs would be squeezed sooner.
    return scene.view.against_rows or steps_in_view(analysis) > long_run


def may_be_negative(analysis: Analysis) -> bool:
    curve = analysis.scene.view.curve
    return curve is Curve.THETA or (curve is Curve.COST and not analysis.objective.never_negative)


def uses_log_values(analysis: Analysis) -> bool:
    return analysis.scene.view.log_values and not may_be_negative(analysis)


def held_out_points(analysis: Analysis, steps: Indices) -> Array:
    """Return the current run's J on the held-out rows, if the curve is of J and there are any."""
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
    """Return the lowest and the highest value that the plot needs room for, up to a step."""
    curves = [_values_in_view(analysis, run, horizon, logarithmic) for run in runs_with_curve(analysis)]
    beside = []
    if analysis.scene.view.curve is not Curve.COST:
        beside.append(np.zeros(1))
    elif len(analysis.minima):
        beside.append(np.array([lowest_cost(analysis)]))
    if not analysis.run.diverging:
        steps = analysis.run.steps_to_draw(min(horizon, analysis.run.last_computed))
        beside += [held_out_points(analysis, steps)[:, 1], unpenalised_points(analysis, steps)[:, 1]]
    values = np.concatenate(curves + beside)
    values = values[np.isfinite(values)]
    if logarithmic:
        values = values[values > 0]
    if not len(values):
        return 0.1, 1.0
    low, high = float(values.min()), float(values.max())
    if logarithmic:
        start = float(curves[0][0])
        low = max(low, min(start, high) * 10.0**-MOST_DECADES)
    return low, high


def _values_in_view(analysis: Analysis, run: Run, horizon: int, logarithmic: bool) -> Array:
    """Return a run's values up to a step. Beside runs that converge, a diverging one soon leaves the plot."""
    last = min(horizon, run.last_computed)
    if run.diverging and not all(each.diverging for each in analysis.runs):
        growth = SHARED_GROWTH_ON_LOG_AXIS if logarithmic else SHARED_GROWTH_ON_LINEAR_AXIS
        last = min(last, last_step_in_view(run, growth, least=1))
    return curve_values(run, analysis.scene, run.steps_to_draw(last)).ravel()
