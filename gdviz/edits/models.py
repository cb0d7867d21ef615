"""Edits of what is descended: the degree, the loss, or a cost that needs no data."""

import numpy as np

from gdviz.core.costs.function import Function, map_size
from gdviz.core.costs.landscapes import LANDSCAPES
from gdviz.core.costs.losses import LOSSES, SQUARED
from gdviz.core.costs.parsing import parse
from gdviz.core.data.terms import highest_degree
from gdviz.core.methods.settings import Settings
from gdviz.edits import edits
from gdviz.edits.limits import within_size_limit
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.classics import CLASSICS
from gdviz.scene.scene import Scene

STARTS = (-2.0, 1.5), (2.0, 1.5), (1.5, 2.0), (0.6, 0.3), (0.3, 0.6), (-0.6, -0.3), (-2.0, -1.5), (9.0, 7.0)


def with_degree(scene: Scene, degree: int) -> Scene:
    """The terms that stay keep their start, and new ones start at 0."""
    plain = scene.but(degree=degree, pair=(0, 1), along=1)

    def resized(run: Settings) -> Settings:
        return run.but(start=run.start and (*run.start, *[0.0] * plain.size)[: plain.size])

    run, *pinned = map(resized, scene.runs)
    keeps_pair = min(scene.size, plain.size) > 2 and max(scene.pair) < plain.size
    pair = scene.pair if keeps_pair else plain.usual_pair
    along = min(scene.along, plain.size - 1)
    return plain.but(run=run, pinned=tuple(pinned), pair=pair, along=along)


def with_loss(scene: Scene, name: str) -> Scene:
    """What does not go with the new loss gives way: the start too, as scores are not values of y."""
    loss = LOSSES[name]
    if loss.classifies != scene.classifies:
        scene = edits.for_classes(edits.without_pinned(scene), loss.classifies).with_run(start=None)
    if loss.steepest is None and any(run.rule.second_order for run in scene.runs):
        scene = edits.without_pinned(scene)
        scene = scene.with_run(method="gd", alpha=None) if scene.run.rule.second_order else scene
    highest = highest_degree(len(scene.features), len(scene.data), loss is SQUARED)
    lowered = with_degree(scene, highest) if highest < scene.degree else scene
    return within_size_limit(lowered.but(loss=name), before=scene)


def with_landscape(scene: Scene, name: str) -> Scene:
    return _without_data(scene, 2).but(landscape=name).with_run(start=LANDSCAPES[name].start)


def with_function(scene: Scene, text: str) -> Scene:
    """A classic comes with its own start and α. Another function keeps the start if it can."""
    size, classic = len(parse(text).variables), CLASSICS.get(text)
    kept = [scene.run.start] if scene.function is not None and scene.size == size and scene.run.start else []
    start = classic.start if classic else _where_defined(text, [*kept, *(each[:size] for each in STARTS)])
    alpha = classic.alpha if classic and scene.run.follows_gradient else None
    return _without_data(scene, size).but(function=text).with_run(start=start, alpha=alpha)


def with_data_again(scene: Scene) -> Scene:
    """Back to the data that was there before."""
    bare = scene.but(landscape=None, function=None)
    return edits.with_data_of(scene, edits.with_columns(bare, scene.chosen or scene.features, scene.target))


def _without_data(scene: Scene, size: int) -> Scene:
    scene = edits.without_pinned(scene)
    panels = edits.panels_for(scene, False, size)
    model = {"loss": "squared", "degree": 1, "l2": 0.0, "hold_out": 0.0, "intercept": True}
    scene = edits.for_classes(scene, False) if scene.classifies else scene
    run = scene.run.but(batch_size=None, alpha=scene.run.alpha if scene.function is None else None)
    return scene.but(
        **model,
        landscape=None,
        function=None,
        run=run,
        pair=(0, 1),
        along=size - 1,
        against_rows=False,
        panels=panels,
    )


def _where_defined(text: str, starts: list[tuple[float, ...]]) -> tuple[float, ...]:
    function, points = Function(text, map_size(None)), np.array(starts)
    defined = np.isfinite(function.value(points)) & np.isfinite(function.gradient(points)).all(axis=1)
    if defined.any():
        return starts[int(defined.argmax())]
    if (somewhere := function.defined_point()) is None:
        raise InputError(tr("The function has no value anywhere that gdviz has looked."))
    return somewhere
