"""What a run is called: by its method, and by what tells it from the others."""

from string import ascii_uppercase

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.core.data.scaling import Scaling
from gdviz.core.runs.run import Run
from gdviz.i18n import tr
from gdviz.reports.words import SCALING_TITLES
from gdviz.scene.view import Hidden
from gdviz.text.names import Names
from gdviz.text.numbers import count, number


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
    if analysis.scene.view.hides(Hidden.NAMES):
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
