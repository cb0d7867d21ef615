"""Verdicts, runs and data put into words, for the window and the command line alike."""

from collections.abc import Sequence

import numpy as np

from gdviz.core.dataset import Dataset
from gdviz.core.hills import Hills
from gdviz.core.rates import Zone
from gdviz.core.run import Run, Status
from gdviz.core.scaling import Scaling
from gdviz.i18n import phrase, tr
from gdviz.scene.analysis import Analysis
from gdviz.scene.numbers import count, indexed, number
from gdviz.scene.samples import DRAWN, FROM_PYTHON, GENERATED, PASTED, SAMPLES
from gdviz.scene.scene import Scene

SCALING_TITLES = {
    Scaling.NONE: phrase("None"),
    Scaling.MINMAX: phrase("Min-max"),
    Scaling.ZSCORE: phrase("Z-score"),
}


def alpha_limit(run: Run) -> str:
    """To three digits, or as many more as it takes to show which side of it α is on."""
    limit = run.alpha_limit
    if limit is None:
        return "—"
    telling = (
        d for d in range(3, 13) if np.sign(float(f"{limit:.{d}g}") - run.alpha) == np.sign(limit - run.alpha)
    )
    return number(limit, next(telling, 4))


def verdict(run: Run, step: int) -> str:
    if not run.ready:
        return tr("Computing step {step}…", step=count(run.reach))
    if run.trend is Status.DIVERGING and run.zone is Zone.DIVERGING:
        return tr("Diverges: α is above {limit}", limit=alpha_limit(run))
    if run.trend is Status.DIVERGING:
        return tr("Diverges: J keeps growing")
    if run.trend is Status.OSCILLATING:
        return tr("Oscillates forever: α is at the limit")
    if run.status(min(step, run.reach)) is Status.NOISY:
        return tr("Noisy: hovers near the minimum")
    if run.converges_at is None:
        return tr("Not converged after {steps} steps", steps=count(run.reach))
    when = count(run.converges_at)
    if isinstance(run.objective, Hills):
        return _arrival(run, run.objective).format(step=when)
    if step >= run.converges_at:
        return tr("Converged at step {step}", step=when)
    if run.zone is Zone.OVERSHOOTING:
        return tr("Zigzags, then converges at step {step}", step=when)
    return tr("Converges at step {step}", step=when)


def _arrival(run: Run, hills: Hills) -> str:
    if np.abs(run.theta(run.reach) - run.optimum).max() > 0.1:
        return tr("Stalls at step {step}: flat, but no minimum")
    if hills.excess(run.optimum) > 1e-6:
        return tr("Reaches a local minimum at step {step}")
    return tr("Reaches a global minimum at step {step}")


def outcome(run: Run) -> str:
    """The verdict for a table: the steps to converge, or why there are none."""
    if not run.ready:
        return "…"
    if run.converges_at is not None:
        return count(run.converges_at)
    words = {
        Status.DIVERGING: tr("diverges"),
        Status.OSCILLATING: tr("oscillates"),
        Status.NOISY: tr("noisy"),
    }
    return words.get(run.trend, f"> {count(run.reach)}")


def method_name(run: Run) -> str:
    settings, parts = run.settings, []
    if settings.method != "gd":
        parts.append(tr(settings.rule.title))
    if settings.sequential:
        parts.append(tr("sequential"))
    if run.batches:
        size = run.batches.size
        parts.append(tr("stochastic") if size == 1 else tr("batch of {size}", size=count(size)))
    if settings.decay:
        parts.append(tr("decay {decay}", decay=number(settings.decay)))
    return ", ".join(parts) or (tr("simultaneous") if isinstance(run.objective, Hills) else tr("batch"))


def run_names(runs: list[Run]) -> list[str]:
    """Each run's α, and whatever else tells the runs apart."""

    def traits(run: Run) -> list[str]:
        start = ", ".join(number(value, 3) for value in run.start[:3])
        seed = tr("seed {seed}", seed=run.settings.seed) if run.settings.shuffle else tr("in order")
        return [method_name(run), tr(SCALING_TITLES[run.settings.scaling]), f"θ = ({start})", seed]

    table = [traits(run) for run in runs]
    differing = [len(set(column)) > 1 for column in zip(*table, strict=True)]
    lines = {tuple(map(number, run.objective.to_original(run.start))) for run in runs}
    differing[2] = len(lines) > 1  # one line under two scalings is one start
    return [
        ", ".join([f"α = {number(run.alpha)}", *(t for t, d in zip(row, differing, strict=True) if d)])
        for run, row in zip(runs, table, strict=True)
    ]


def cost_title(shown: Sequence[int]) -> str:
    return tr("Cost J({thetas})", thetas=", ".join(indexed("θ", j) for j in shown))


def landscape_notes(scene: Scene) -> list[str]:
    return [tr("Not linear regression")] if scene.landscape else []


def plane_notes(analysis: Analysis) -> list[str]:
    """What a picture of J over two θ must own up to."""
    scene = analysis.scene
    others = [j for j in range(scene.size) if j not in scene.pair]
    if len(others) == 1:
        value = number(analysis.plane.held[others[0]])
        return [tr("{name} held at {value}", name=indexed("θ", others[0]), value=value)]
    return [tr("Other θ held at their best")] if others else landscape_notes(scene)


def data_title(data: Dataset) -> str:
    if data.name in SAMPLES:
        return tr(SAMPLES[data.name].title)
    return tr(data.name) if data.name in (DRAWN, FROM_PYTHON, GENERATED, PASTED) else data.name


def column_title(data: Dataset, name: str, with_unit: bool = False) -> str:
    """Built-in columns are translated; the user's are left as they are."""
    unit = data.column(name).unit
    if data.name in SAMPLES:
        name, unit = tr(name), unit and tr(unit)
    return f"{name} ({unit})" if unit and with_unit else name


def data_notes(analysis: Analysis) -> list[str]:
    """What the user should know about this data."""
    if analysis.bowl is None:
        return []
    scene, examples, notes = analysis.scene, analysis.examples, []
    if analysis.dropped_rows:
        notes.append(tr("Rows left out for a missing value: {rows}.", rows=count(analysis.dropped_rows)))
    if examples.m == 1:
        notes.append(tr("One point: every line through it fits exactly."))
    elif constant := [column_title(scene.data, scene.features[j]) for j in examples.constant_features]:
        names = ", ".join(constant)
        if scene.run.scaling is Scaling.NONE:
            notes.append(tr("{names} is constant, so it says nothing about y.", names=names))
        else:
            notes.append(tr("{names} is constant, so it scales to 0.", names=names))
    if examples.m and not analysis.bowl.full_rank:
        notes.append(tr("Many θ fit equally well: the minimum is a line or plane. ★ is where descent ends."))
    return notes
