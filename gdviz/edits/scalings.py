"""These edits change how the data is scaled, which changes the units of θ."""

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.rows import Rows, choice_of
from gdviz.core.costs.model import Model
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import Settings
from gdviz.scene.fit import Fit
from gdviz.scene.scene import Scene


def with_scaling(analysis: Analysis, scaling: Scaling) -> Scene:
    """Change the scaling, and keep the starting line. A function has nothing to scale."""
    if analysis.scene.fit is None:
        return analysis.scene
    start = analysis.same_line(scaling)
    return analysis.scene.with_changes(scaling=scaling, start=start, default_scaling=False)


def with_sample_std(scene: Scene, sample_std: bool) -> Scene:
    """Choose whether σ divides by m − 1. The scaling then counts as the user's own choice."""
    return scene.with_changes(sample_std=sample_std, default_scaling=False)


def with_scale_y(scene: Scene, scale_y: bool) -> Scene:
    """Choose whether y is scaled too, and keep the starting lines."""
    return with_starting_lines(scene.with_changes(scale_y=scale_y, default_scaling=False), of=scene)


def with_starting_lines(scene: Scene, of: Scene) -> Scene:
    """Start each run on the line that it has in the other scene, which scales the same data otherwise."""
    old_fit, new_fit = of.fit, scene.fit
    if old_fit is None or new_fit is None:
        return scene
    pairs = list(zip(of.runs.all, scene.runs.all, strict=True))
    if all(not old.start or _units(old_fit, old) == _units(new_fit, new) for old, new in pairs):
        return scene
    examples = Rows(choice_of(scene)).training

    def moved(old: Settings, new: Settings) -> Settings:
        if old.start is None:
            return new
        before = Model(examples, old_fit.definition(old.scaling))
        after = Model(examples, new_fit.definition(new.scaling))
        line = before.scaler.to_original(np.array(old.start))
        return new.but(start=after.theta_for(line))

    current, *pinned = (moved(old, new) for old, new in pairs)
    return scene.with_runs(current=current, pinned=tuple(pinned))


def _units(fit: Fit, run: Settings) -> object:
    """Return a value that is equal for two runs on the same data whose θ have the same units."""
    if run.scaling is Scaling.NONE:
        return run.scaling
    return run.scaling, fit.sample_std, fit.scale_y
