"""This module tells whether a run on unscaled data goes badly for want of scaling."""

from gdviz.analysis.analysis import Analysis
from gdviz.core.costs.squares import squared_errors
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import USUAL_STEPS
from gdviz.core.runs.verdict import Status, Verdict

WORTHWHILE_GAIN = 100  # Z-scores must make the valley of J so many times rounder.


def needs_scaling(analysis: Analysis, verdict: Verdict) -> bool:
    """Tell whether the run diverges or crawls in a narrow valley that z-scores would round out.

    Where the valley is round already, the fault is in α alone. Newton's method takes the same steps
    in any units. A user who chose not to scale is not advised.
    """
    scene = analysis.scene
    if scene.fit is None or scene.is_scaled or not scene.runs.default_scaling or analysis.is_empty:
        return False
    if scene.runs.current.rule.second_order or not _diverges_or_crawls(verdict):
        return False
    return _narrowness(analysis, Scaling.NONE) >= WORTHWHILE_GAIN * _narrowness(analysis, Scaling.ZSCORE)


def _diverges_or_crawls(verdict: Verdict) -> bool:
    if verdict.trend in (Status.DIVERGING, Status.OSCILLATING):
        return True
    steps_taken = verdict.steps if verdict.converges_at is None else verdict.converges_at
    return verdict.trend in (Status.CONVERGING, Status.UNSETTLED) and steps_taken >= USUAL_STEPS


def _narrowness(analysis: Analysis, scaling: Scaling) -> float:
    """Return J's largest curvature over its smallest. Squared error stands in for the other losses."""
    model = analysis.model_for(scaling)
    quadratic = analysis.objective_for(scaling).quadratic or squared_errors(model, model.penalties)
    curvatures = quadratic.curvatures.tolist()
    return float(max(curvatures, default=1.0) / min(curvatures, default=1.0))
