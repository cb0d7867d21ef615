"""This module names a scene's model, and each of its runs by what tells it from the others."""

from string import ascii_uppercase

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.checking.slips.on_purpose import BREAKAGES
from gdviz.core.data.scaling import Scaling
from gdviz.core.runs.run import Run
from gdviz.i18n import phrase, tr
from gdviz.reports.scaling_words import SCALING_TITLES
from gdviz.scene.runs import SlipName
from gdviz.scene.scene import Scene
from gdviz.scene.view import Hidden
from gdviz.text.names import Names
from gdviz.text.numbers import number
from gdviz.text.traits import method_traits, model_traits

MOST_TRAITS = 2
SAME_START_WITHIN = 1e-4  # Starts that differ by no more than this share count as the same.
# Beside a rising curve, the title of these slips' buttons would read as the cure.
BROKEN_RUN_NAMES = {SlipName.WRONG_SIGN: phrase("wrong sign")}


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
    return ", ".join(method_traits(run)) or (tr("batch") if run.objective.model else tr("simultaneous"))


def slip_title(slip: SlipName, scene: Scene) -> str:
    """Name a slip that can be made on purpose, as its button is named."""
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
        others.append(_name_of_broken_run(analysis.broken_run.slip, analysis.scene))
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


def _name_of_broken_run(slip: SlipName, scene: Scene) -> str:
    return tr(BROKEN_RUN_NAMES[slip]) if slip in BROKEN_RUN_NAMES else slip_title(slip, scene)


def _differences(runs: list[Run], names: Names) -> list[tuple[str, ...]]:
    """Return, for each run, its word for each aspect in which the runs differ. A word may be empty."""
    methods = _methods(runs)
    scalings = [_scaling_name(run.settings.scaling) for run in runs]
    starts = [f"{names.theta} = {names.vector(run.start, 3, most=3)}" for run in runs]
    orders = [_order_of_rows(run) for run in runs]
    aspects = [methods, scalings, orders] if _start_on_one_line(runs) else [methods, scalings, starts, orders]
    differing = [words for words in aspects if len(set(words) - {""}) > 1]
    return [tuple(words[place] for words in differing) for place in range(len(runs))]


def _methods(runs: list[Run]) -> list[str]:
    """Name each run's method by those of its traits that not all the runs share."""
    traits = [method_traits(run) for run in runs]
    own = [[trait for trait in each if not all(trait in other for other in traits)] for each in traits]
    return [", ".join(each) or _name_of_plainest(runs) for each in own]


def _name_of_plainest(runs: list[Run]) -> str:
    """Name a method with no trait of its own by what it has that some of the other runs lack."""
    if len({bool(run.batches) for run in runs}) > 1:
        return tr("batch")
    if len({run.settings.sequential for run in runs}) > 1:
        return tr("simultaneous")
    if len({run.settings.method for run in runs}) > 1:
        return tr("plain")
    return tr("fixed α")  # Decay is the only trait that is left.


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
