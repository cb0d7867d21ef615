"""This module names a scene's model, and each of its runs by what tells it from the others."""

from string import ascii_uppercase

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.checking.slips.on_purpose import BREAKAGES
from gdviz.core.data.scaling import Scaling
from gdviz.core.runs.run import Run
from gdviz.i18n import tr
from gdviz.reports.scaling_words import SCALING_TITLES
from gdviz.scene.runs import SlipName
from gdviz.scene.scene import Scene
from gdviz.scene.view import Hidden
from gdviz.text.names import Names
from gdviz.text.numbers import number
from gdviz.text.traits import method_traits, model_traits

MOST_TRAITS = 2
SAME_START_WITHIN = 1e-4  # Starts that differ by no more than this share count as the same.


def model_name(scene: Scene) -> str:
    """Name what is descended in a few words, such as "linear" or "degree 2, λ = 3"."""
    if scene.fit is None:
        return tr("hills") if scene.problem.is_landscape else tr("a function")
    traits = model_traits(scene.fit)
    if len(traits) > MOST_TRAITS:
        traits = [*traits[:MOST_TRAITS], "…"]
    return ", ".join(traits) if traits else tr("linear")


def method_name(run: Run) -> str:
    """Name a run's method. Plain descent is "batch" on data, and "simultaneous" on a function."""
    return _method_name(run, plain=tr("batch") if run.objective.model else tr("simultaneous"))


def slip_title(slip: SlipName, scene: Scene) -> str:
    """Name a slip that can be made on purpose, as its button and its run are named."""
    names = Names.of(scene)
    if slip is SlipName.SEQUENTIAL and names.theta != "θ":  # "One (w, b) at a time" would say the opposite.
        return tr("One at a time")
    return names.reword(tr(BREAKAGES[slip].title))


def run_names(analysis: Analysis) -> list[str]:
    """Name each run by its α, and by whatever else tells the runs apart."""
    return _names(analysis, always_has_alpha=True)


def curve_names(analysis: Analysis) -> list[str]:
    """Name each run only by what tells the runs apart."""
    return _names(analysis, always_has_alpha=False)


def _names(analysis: Analysis, always_has_alpha: bool) -> list[str]:
    runs = [run for run in analysis.runs if not (run.recorded or run.is_broken)]
    others = [tr("your run") for run in analysis.runs if run.recorded]
    if analysis.scene.view.hides(Hidden.NAMES):
        return [*ascii_uppercase[: len(analysis.runs) - len(others)], *others]
    if analysis.broken_run:
        slip = analysis.broken_run.slip  # Beside a rising curve, "Flip the sign" would read as the cure.
        others.append(tr("wrong sign") if slip is SlipName.WRONG_SIGN else slip_title(slip, analysis.scene))
        if len(runs) == 1 and not always_has_alpha:
            return [tr("right code"), *others]
    differences = _differences(runs, Names.of(analysis.scene))
    are_told_apart = any(differences) and len(set(differences)) == len(runs)
    names = []
    for run, words in zip(runs, differences, strict=True):
        if always_has_alpha or not are_told_apart:
            words = (f"α = {number(run.alpha)}", *words)
        names.append(", ".join(word for word in words if word))
    return names + others


def _differences(runs: list[Run], names: Names) -> list[tuple[str, ...]]:
    """Return, for each run, its word for each aspect in which the runs differ. A word may be empty."""
    plain = _name_of_plain_descent(runs)
    methods = [_method_name(run, plain) for run in runs]
    if len(runs) == 2 and runs[0].settings.but(decay=0) == runs[1].settings.but(decay=0):
        by_decay = [tr("decaying α") if run.settings.decay else tr("fixed α") for run in runs]
        methods = by_decay if len(set(by_decay)) == 2 else methods
    scalings = [_scaling_name(run.settings.scaling) for run in runs]
    starts = [f"{names.theta} = {names.vector(run.start, 3, most=3)}" for run in runs]
    orders = [_order_of_rows(run) for run in runs]
    aspects = [methods, scalings, orders] if _start_on_one_line(runs) else [methods, scalings, starts, orders]
    differing = [words for words in aspects if len(set(words) - {""}) > 1]
    return [tuple(words[place] for words in differing) for place in range(len(runs))]


def _method_name(run: Run, plain: str) -> str:
    traits = method_traits(run)
    return ", ".join(traits) if traits else plain


def _name_of_plain_descent(runs: list[Run]) -> str:
    """Name plain descent by what it has that the other runs lack."""
    if any(run.batches for run in runs):
        return tr("batch")
    if any(run.settings.sequential for run in runs):
        return tr("simultaneous")
    return tr("plain")


def _scaling_name(scaling: Scaling) -> str:
    return tr("unscaled") if scaling is Scaling.NONE else tr(SCALING_TITLES[scaling])


def _order_of_rows(run: Run) -> str:
    if not run.batches:
        return ""
    return tr("seed {seed}", seed=run.settings.seed) if run.settings.shuffle else tr("in order")


def _start_on_one_line(runs: list[Run]) -> bool:
    """Tell whether all the runs start from the same line, which has another θ under each scaling."""
    if len(runs) == 1:
        return True
    first, *others = (run.objective.to_original(run.start) for run in runs)
    return all(np.allclose(other, first, rtol=SAME_START_WITHIN, atol=0) for other in others)
