"""This module writes one right step of plain descent in NumPy, for a student to compare with their own."""

from gdviz.core.base.symbols import numpy_text, symbol
from gdviz.core.costs.losses import LOSSES
from gdviz.scene.fit import Fit
from gdviz.scene.scene import Scene
from gdviz.text.names import Names


def one_step(scene: Scene) -> list[str]:
    """Return the lines of one update, in the scene's notation and under its convention for J."""
    return _step_in_w_and_b(scene.last_fit) if Names.of(scene).wb else _step_in_theta(scene.last_fit)


def _step_in_theta(fit: Fit) -> list[str]:
    error = LOSSES[fit.loss].slope(symbol("X") @ symbol("theta"), symbol("y"))
    lines = [f"error = {numpy_text(error)}", f"gradient = {_under_convention('X.T @ error', fit)}"]
    if fit.is_penalised:
        lines.append(f"gradient[1:] += {_under_convention('lam * theta[1:]', fit)}")
    return [*lines, "theta = theta - alpha * gradient"]


def _step_in_w_and_b(fit: Fit) -> list[str]:
    if fit.size == 2:  # With one feature, x is a vector and w is a number.
        features, weighted = "x", symbol("w") * symbol("x")
    else:
        features, weighted = "X", symbol("X") @ symbol("w")
    error = LOSSES[fit.loss].slope(weighted + symbol("b"), symbol("y"))
    dw, db = _under_convention(f"error @ {features}", fit), _under_convention("sum(error)", fit)
    lines = [f"error = {numpy_text(error)}", f"dw, db = {dw}, {db}"]
    if fit.is_penalised:
        lines.append(f"dw += {_under_convention('lam * w', fit)}")
    return [*lines, "w, b = w - alpha*dw, b - alpha*db"]


def _under_convention(total: str, fit: Fit) -> str:
    """Write a sum with the constants of the course's J: a 2 if that has no ½, and "/ m" if it is a mean."""
    multiple = fit.cost.multiple(LOSSES[fit.loss])
    if multiple != 1:
        total = f"{multiple} * {total}"
    return f"{total} / m" if fit.cost.averaged else total
