"""These scenes cover the conventions and the methods, for tests that must hold under all of them."""

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.core.costs.conventions import Cost
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import Update
from gdviz.edits.data import with_columns
from gdviz.edits.models import with_intercept
from gdviz.edits.scalings import with_scaling
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import Notation

HOUSES = sample_scene()
THREE_FEATURES = with_columns(HOUSES, ["size", "bedrooms", "age"], "price")
SCENES = {
    "batch": HOUSES,
    "unscaled": with_scaling(Analysis(HOUSES), Scaling.NONE),
    "sample σ": THREE_FEATURES.with_fit(sample_std=True).with_run(scaling=Scaling.ZSCORE),
    "sum, in w and b": THREE_FEATURES.with_changes(cost=Cost.SUM, notation=Notation.WB),
    "sequential, in w and b": THREE_FEATURES.with_view(notation=Notation.WB).with_run(
        update=Update.SEQUENTIAL
    ),
    "scaled y": THREE_FEATURES.with_fit(cost=Cost.MEAN, scale_y=True).with_run(scaling=Scaling.MEAN),
    "scaled y, held": with_intercept(THREE_FEATURES.with_fit(cost=Cost.MEAN, scale_y=True), False),
    "summed batches": HOUSES.with_fit(cost=Cost.HALF_SUM).with_run(batch_size=7, method="momentum", beta=0.6),
    "unscaled sum": with_scaling(Analysis(HOUSES.with_fit(cost=Cost.SUM)), Scaling.NONE),
    "no intercept": with_intercept(HOUSES, False),
    "one row, no intercept": with_intercept(
        HOUSES.with_fit(data=HOUSES.last_fit.data.without_rows(range(1, 50))), False
    ),
    "sequential": THREE_FEATURES.with_run(update=Update.SEQUENTIAL),
    "stochastic": HOUSES.with_run(batch_size=1, seed=5, decay=0.01),
    "held batches": with_intercept(HOUSES.with_run(batch_size=7, shuffle=False), False),
    **{
        name: HOUSES.with_run(method=name, batch_size=16, max_steps=60)
        for name in ("momentum", "adagrad", "rmsprop", "adam")
    },
}


def finished(scene):
    analysis = Analysis(scene)
    analysis.compute_for(np.inf)
    return analysis
