"""A run with its inner workings, made as descend() makes it."""

from gdviz.analysis.analysis import Analysis
from gdviz.edits.from_arrays import scene_from_arrays


def descend(x, y, **settings):
    return Analysis(scene_from_arrays(x, y, **settings).with_run(max_steps=settings.get("max_steps"))).run
