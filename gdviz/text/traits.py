"""This module names, in a word or two each, the ways in which a model or a method is not the plain one."""

import math

from gdviz.core.costs.losses import LOSSES
from gdviz.core.runs.run import Run
from gdviz.i18n import phrase, tr
from gdviz.scene.fit import Fit
from gdviz.text.numbers import count, number

# A loss that has no short word here goes by its title.
LOSS_WORDS = {"absolute": phrase("absolute"), "logistic": phrase("logistic")}


def model_traits(fit: Fit) -> list[str]:
    """List how a fit differs from a line of least squares through all the rows."""
    traits = []
    if fit.loss != "squared":
        traits.append(tr(LOSS_WORDS.get(fit.loss, LOSSES[fit.loss].title)))
    if fit.degree > 1:
        traits.append(tr("degree {degree}", degree=fit.degree))
    if fit.is_penalised:
        traits.append(f"λ = {number(fit.l2)}")
    if fit.hold_out:
        traits.append(tr("{share} held out", share=percentage(fit.hold_out)))
    return traits


def method_traits(run: Run) -> list[str]:
    """List how a run differs from plain descent."""
    settings, traits = run.settings, []
    if not settings.follows_gradient:
        traits.append(tr(settings.rule.title))
    if settings.sequential:
        traits.append(tr("sequential"))
    if run.batches:
        size = run.batches.size
        traits.append(tr("stochastic") if size == 1 else tr("batch of {size}", size=count(size)))
    if settings.decay:
        traits.append(tr("decay {decay}", decay=number(settings.decay)))
    return traits


def percentage(share: float) -> str:
    """Write a share to a tenth of a per cent. Only the whole is ever written as 100%."""
    tenths = math.floor(1000 * share + 0.5)
    if share < 1:
        tenths = min(tenths, 999)
    return f"{tenths / 10:g}%"
