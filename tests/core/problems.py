"""This module makes small costs and runs straight from the mathematics, with no scene around them."""

import numpy as np

from gdviz.core.costs.conventions import Cost
from gdviz.core.costs.losses import LOSSES
from gdviz.core.costs.model import Definition, Model
from gdviz.core.costs.regression import regression
from gdviz.core.data.examples import Examples
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import Settings
from gdviz.core.runs.start import start_run
from tests import oracle
from tests.losses import OTHER_LOSSES

X, Y = oracle.problem(3, m=14, n=2)
CLASSES = np.array([0, 1, 1, 0, 1, 0, 0, 1, 1, 1, 0, 0, 1, 0.0])


def examples_of(x, y):
    return Examples(np.asarray(x, dtype=float).reshape(len(y), -1), np.asarray(y, dtype=float))


def definition_of(loss="squared", scaling="zscore", cost="half-mean", **others):
    usual = {"sample_std": False, "scale_y": False, "intercept": True, "degree": 1, "l2": 0.0}
    losses = LOSSES | OTHER_LOSSES
    return Definition(loss=losses[loss], scaling=Scaling(scaling), cost=Cost(cost), **usual | others)


def targets_for(loss):
    return CLASSES if loss == "logistic" else Y


def objective_of(x=X, y=None, loss="squared", **how):
    examples = examples_of(x, targets_for(loss) if y is None else y)
    return regression(Model(examples, definition_of(loss, **how)))


def run_on(objective, length=None, **settings):
    return start_run(objective, Settings(**settings), length)
