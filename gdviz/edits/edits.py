"""Edits that change more than one field of a Scene."""

from collections.abc import Callable, Sequence

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.rows import Rows, choice_of
from gdviz.core.base.arrays import Array
from gdviz.core.costs.model import Model
from gdviz.core.data.dataset import Column
from gdviz.core.data.examples import features_in
from gdviz.core.data.scaling import Scaling
from gdviz.core.data.terms import highest_degree
from gdviz.core.methods.rates import alpha_family
from gdviz.core.methods.settings import Settings
from gdviz.edits.limits import within_size_limit
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.samples import is_sample
from gdviz.scene.scene import MOST_PINNED, Curve, Overlay, PanelName, Scene


def with_scaling(analysis: Analysis, scaling: Scaling) -> Scene:
    """Change the scaling, and keep the starting line. A landscape has nothing to scale."""
    if analysis.model is None:
        return analysis.scene
    start = analysis.same_line(scaling)
    return analysis.scene.with_run(scaling=scaling, start=start).but(default_scaling=False)


def with_sample_std(scene: Scene, sample_std: bool) -> Scene:
    return scene.but(sample_std=sample_std, default_scaling=False)


def with_scale_y(scene: Scene, scale_y: bool) -> Scene:
    return with_starting_lines(scene.but(scale_y=scale_y, default_scaling=False), of=scene)


def with_starting_lines(scene: Scene, of: Scene) -> Scene:
    """Each run starts on the line that it has in the other scene, which scales the same data otherwise."""

    def units(scene: Scene, run: Settings) -> object:
        return run.scaling is Scaling.NONE or (run.scaling, scene.sample_std, scene.scale_y)

    pairs = list(zip(of.runs, scene.runs, strict=True))
    if not scene.has_data or all(not old.start or units(of, old) == units(scene, new) for old, new in pairs):
        return scene
    examples = Rows(choice_of(scene)).training

    def moved(old: Settings, new: Settings) -> Settings:
        if old.start is None:
            return new
        before, after = (Model(examples, s.definition(run.scaling)) for s, run in ((of, old), (scene, new)))
        return new.but(start=after.theta_for(before.scaler.to_original(np.array(old.start))))

    run, *pinned = (moved(old, new) for old, new in pairs)
    return scene.but(run=run, pinned=tuple(pinned))


def with_query(scene: Scene, cells: Sequence[str], parse_number: Callable[[str], float]) -> Scene:
    """Each cell is a number, or a date or a word of its column."""
    names = scene.chosen if len(cells) == len(scene.chosen) else scene.features
    if len(cells) != len(names):
        raise InputError(tr("To predict, give one number for each feature: {count}.", count=len(names)))
    meanings = [scene.data.column(name).value_of(cell) for name, cell in zip(names, cells, strict=True)]
    values = [
        parse_number(cell) if meant is None else meant for cell, meant in zip(cells, meanings, strict=True)
    ]
    return scene.but(query=tuple(features_in(values, len(scene.features), scene.ones).tolist()))


def with_columns_renamed(scene: Scene, columns: Sequence[Column]) -> Scene:
    renamed = {old: new.name for old, new in zip(scene.data.names, columns, strict=True)}
    return scene.but(
        data=scene.data.with_columns(columns),
        features=tuple(renamed[name] for name in scene.features),
        chosen=tuple(renamed[name] for name in scene.chosen),
        target=renamed[scene.target],
    )


def with_start(analysis: Analysis, start: Array) -> Scene:
    return analysis.scene.with_run(start=tuple(np.where(analysis.objective.free, start, 0.0).tolist()))


def with_start_at(analysis: Analysis, which: Sequence[int], values: Sequence[float]) -> Scene:
    start = analysis.run.start.copy()
    start[list(which)] = values
    return with_start(analysis, start)


def with_intercept(scene: Scene, intercept: bool) -> Scene:
    run, *pinned = (r.but(start=r.start and (0.0, *r.start[1:])) for r in scene.runs)
    return scene.but(intercept=intercept, run=run, pinned=tuple(pinned))


def with_columns(scene: Scene, chosen: Sequence[str], target: str) -> Scene:
    """Other columns make another cost, in which the old start and pinned runs mean nothing.

    A column of ones is x₀, which is there already. While θ₀ is held it is a feature like any other.
    """
    features = tuple(name for name in chosen if not (scene.intercept and scene.data.is_all_ones(name)))
    features = features or tuple(chosen)
    if scene.classifies and not scene.data.has_two_values(target, features):
        scene = for_classes(scene, False).but(loss="squared")
    changed = without_pinned(scene).but(
        features=features,
        chosen=tuple(chosen) if len(features) < len(chosen) else (),
        target=target,
        degree=min(scene.degree, highest_degree(len(features), len(scene.data), scene.squares_errors)),
        run=scene.run.but(start=None),
        query=None,
        pair=(0, 1),
        along=min(1, scene.size - 1),
    )
    return within_size_limit(changed.but(pair=changed.usual_pair), before=scene)


def with_data_of(scene: Scene, other: Scene) -> Scene:
    """Take another scene's data, model and starting line. The panels, the method and absolute error stay.

    So do α and the scaling, if they were chosen. But a built-in data set comes with its own, unless they
    are what a student has stated of a run that is being checked.
    """
    if is_sample(other.data) and scene.printout is None:
        scene = scene.with_run(alpha=None, scaling=other.run.scaling)
        scene = scene.but(default_scaling=other.default_scaling)
    scene = without_pinned(
        scene if scene.classifies == other.classifies else for_classes(scene, other.classifies)
    )
    scaling = other.run.scaling if scene.default_scaling else scene.run.scaling
    rescaled = other.but(sample_std=scene.sample_std, scale_y=scene.scale_y).with_run(scaling=scaling)
    other = with_starting_lines(rescaled, of=other)
    run = scene.run.but(start=other.run.start, scaling=scaling)
    taken = "data", "features", "chosen", "target", "degree", "l2", "hold_out", "query", "pair", "along"
    changed = scene.but(
        **{name: getattr(other, name) for name in taken},
        landscape=None,
        function=None,
        intercept=True,
        loss=other.loss if scene.classifies or other.classifies else scene.loss,
        run=run if scene.function is None else run.but(alpha=None),
        panels=panels_for(scene, True, other.size),
    )
    return within_size_limit(changed, before=other)


def panels_for(scene: Scene, has_data: bool, size: int) -> tuple[PanelName, ...]:
    """Without data the surface stands in for its plot, and with one variable the slice for the contour."""
    panels, data, surface = scene.panels, PanelName.DATA, PanelName.SURFACE
    if has_data != scene.has_data:
        panels = _swapped(panels, *((surface, data) if has_data else (data, surface)))
    if (size == 1) != (scene.size == 1):
        panels = _swapped(panels, *((PanelName.CONTOUR, PanelName.SLICE)[:: 1 if size == 1 else -1]))
    return panels


def for_classes(scene: Scene, classifies: bool) -> Scene:
    """Classes are not scaled, and their residuals would only clutter the plot."""
    scene = with_overlay(scene, Overlay.RESIDUALS, not classifies)
    return scene.but(scale_y=False) if classifies else scene


def with_overlay(scene: Scene, overlay: Overlay, shown: bool) -> Scene:
    return scene.but(overlays=tuple(o for o in Overlay if (shown if o is overlay else scene.shows(o))))


def with_panel(scene: Scene, panel: PanelName, shown: bool) -> Scene:
    others = tuple(name for name in scene.panels if name is not panel)
    if not shown and not any(map(scene.offers, others)):
        return scene  # an empty window teaches nothing
    panels = (scene.panels if panel in scene.panels else (*others, panel)) if shown else others
    return scene.but(panels=panels, maximised=None)


def with_panel_swapped(scene: Scene, old: PanelName, new: PanelName) -> Scene:
    trade = {old: new, new: old}
    panels = tuple(trade.get(name, name) for name in scene.panels)
    return scene.but(panels=panels, maximised=scene.maximised and new)


def with_panel_for(scene: Scene, old: PanelName, new: PanelName) -> Scene:
    """The new one takes the place of the old or, if that is not shown, joins the others."""
    panels = [name for name in _swapped(scene.panels, old, new) if name is not old]
    return scene.but(panels=tuple(dict.fromkeys([*panels, new])), maximised=None)


def with_worksheet(scene: Scene, shown: bool) -> Scene:
    """The worksheet is wide, so it takes the place of the cost curve."""
    cost, worksheet = PanelName.COST, PanelName.WORKSHEET
    panels = _swapped(scene.panels, cost, worksheet) if shown else _swapped(scene.panels, worksheet, cost)
    return with_panel(scene.but(panels=panels), worksheet, shown)


def with_scalings_compared(scene: Scene, shown: bool) -> Scene:
    if shown:
        return scene.but(maximised=PanelName.SCALINGS)
    return with_panel(scene, PanelName.SCALINGS, False).but(maximised=None)


def with_run_pinned(analysis: Analysis) -> Scene:
    scene = analysis.scene
    return _with_pinned(scene, (*scene.pinned, scene.run.but(alpha=analysis.run.alpha)))


def with_alpha_times(analysis: Analysis, factor: float) -> Scene:
    """Rounded, so that 0.07 × 10 is 0.7."""
    return analysis.scene.with_run(alpha=float(f"{analysis.run.alpha * factor:.14g}"))


def with_alpha_family(analysis: Analysis) -> Scene:
    """Pin plain descent with a slow, a good, an overshooting and a diverging α, beside what fits."""
    scene, run = analysis.scene, analysis.scene.run
    alphas = alpha_family(analysis.objective)
    family = [Settings(alpha, run.start, run.scaling) for alpha in alphas]
    others = [pinned for pinned in scene.pinned if pinned not in family][len(family) - MOST_PINNED :]
    return _with_pinned(scene, (*others, *family)).but(curve=Curve.COST)


def without_pinned(scene: Scene, index: int | None = None) -> Scene:
    """Unpin one run, or all."""
    kept = () if index is None else scene.pinned[:index] + scene.pinned[index + 1 :]
    return _with_pinned(scene, kept)


def _with_pinned(scene: Scene, pinned: tuple[Settings, ...]) -> Scene:
    """The table of runs stands in for the worked step while there is something to compare."""
    step, runs = PanelName.STEP, PanelName.RUNS
    if bool(pinned) == bool(scene.pinned):
        return scene.but(pinned=pinned)
    if pinned:
        return scene.but(pinned=pinned, panels=_swapped(scene.panels, step, runs))
    panels = tuple(name for name in _swapped(scene.panels, runs, step) if name is not runs)
    return scene.but(pinned=(), panels=panels, maximised=None if scene.maximised is runs else scene.maximised)


def _swapped(panels: tuple[PanelName, ...], old: PanelName, new: PanelName) -> tuple[PanelName, ...]:
    return panels if new in panels else tuple(new if name is old else name for name in panels)
