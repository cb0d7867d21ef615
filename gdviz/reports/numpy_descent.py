"""This module writes the part of a NumPy script that descends: its gradient, and its loop.

In each function, `vector` is the name that the script gives to all its parameters together.
"""

from gdviz.core.base.symbols import numpy_text, symbol
from gdviz.core.costs.objective import Formulas
from gdviz.core.methods.batches import Batches
from gdviz.core.runs.run import Run
from gdviz.text.formulas import written_rule

LONGEST_LOOP = 1_000_000  # Only plain descent can run for longer, and it has a closed form.


def function_lines(run: Run, formulas: Formulas, vector: str) -> list[str]:
    """Return the definitions of the functions that the descent calls."""
    if _is_newton_on_classes(run):
        return _newton_direction_on_classes(vector, _is_penalised(run))
    parameters = f"{vector}, rows=slice(None)" if run.objective.model else vector
    lines = [f"def gradient({parameters}):", f"    return {numpy_text(formulas.gradient)}"]
    if run.settings.rule.second_order:
        lines += ["", f"def hessian({vector}):", f"    return {numpy_text(formulas.hessian)}"]
    return lines


def descent_lines(run: Run, steps: int, vector: str, has_b_last: bool) -> list[str]:
    """Return the lines that take the vector from its start to its value after so many steps."""
    if steps > LONGEST_LOOP:
        return _closed_form(run, vector)
    memory = [f"{name} = 0" for name in run.settings.rule.memory]
    body = _choice_of_rows(run.batches) if run.batches else []
    body += _update(run, vector, has_b_last)
    return [*memory, "for k in range(steps):", *(f"    {line}" for line in body)]


def _is_newton_on_classes(run: Run) -> bool:
    model = run.objective.model
    return run.settings.rule.second_order and model is not None and model.loss.classifies


def _is_penalised(run: Run) -> bool:
    model = run.objective.model
    return model is not None and model.definition.l2 > 0


def _newton_direction_on_classes(vector: str, is_penalised: bool) -> list[str]:
    """Write H⁻¹∇J by way of logarithms, since both underflow once the classes are far apart."""
    body = [
        "signs = 2 * y - 1",
        f"margins = signs * (X @ {vector})",
        "log_errors = -np.logaddexp(0, margins)  # the log of |h - y|",
        "log_curvatures = 2 * log_errors + margins  # the log of h * (1 - h)",
    ]
    if not is_penalised:
        body.append("unit = log_curvatures.max()  # it cancels in the step, and keeps exp() from reaching 0")
        body.append("log_errors, log_curvatures = log_errors - unit, log_curvatures - unit")
    body.append("gradient = X.T @ (-signs * np.exp(log_errors))")
    body.append("hessian = X.T * np.exp(log_curvatures) @ X")
    if is_penalised:
        body.append(f"gradient, hessian = gradient + penalties * {vector}, hessian + np.diag(penalties)")
    body.append("return np.linalg.lstsq(hessian, gradient, rcond=1e-15)[0]")
    return [f"def newton_direction({vector}):", *(f"    {line}" for line in body)]


def _choice_of_rows(batches: Batches) -> list[str]:
    shuffled = f"np.random.RandomState([{batches.seed}, epoch]).permutation(m)"
    order = shuffled if batches.shuffle else "np.arange(m)"
    return [
        f"epoch, batch = divmod(k, {batches.per_epoch})",
        "if batch == 0:",
        f"    order = {order}",
        f"rows = order[batch * {batches.size} : (batch + 1) * {batches.size}]",
    ]


def _update(run: Run, vector: str, has_b_last: bool) -> list[str]:
    settings, alpha = run.settings, symbol("alpha")
    rate = numpy_text(alpha if settings.fixed_alpha else settings.alpha_at(alpha, symbol("k")))
    gradient = f"gradient({vector}, rows)" if run.batches else f"gradient({vector})"
    if settings.sequential:
        loop = "for j in range(-1, len(wb) - 1):  # b first" if has_b_last else "for j in range(len(theta)):"
        return [loop, f"    {vector}[j] -= {rate} * {gradient}[j]"]
    preparation = []
    if settings.follows_gradient:
        direction = gradient
    elif _is_newton_on_classes(run):
        direction = f"newton_direction({vector})"
    elif settings.rule.second_order:
        direction = f"np.linalg.lstsq(hessian({vector}), {gradient}, rcond=1e-15)[0]"
    else:
        rule = written_rule(settings.rule, t=symbol("k") + 1)
        preparation = [f"g = {gradient}", *rule.numpy, f"d = {numpy_text(rule.direction)}"]
        direction = "d"
    return [*preparation, f"{vector} = {vector} - {rate} * {direction}"]


def _closed_form(run: Run, vector: str) -> list[str]:
    weight = run.objective.model.weight if run.objective.model else 1
    divisor = "m" if weight == 1 else f"m / {weight}"
    matrix = "np.vstack([X, np.diag(np.sqrt(penalties))])" if _is_penalised(run) else "X"
    return [
        "# Too many steps to loop over. Along each eigenvector, a step shrinks the gradient by 1 - rate.",
        f"_, roots, V = np.linalg.svd({matrix} / np.sqrt({divisor}), full_matrices=False)",
        "for v, rate in zip(V[roots > 1e-15 * roots[0]], alpha * roots**2):",
        "    done = -np.expm1(steps * np.log1p(-rate)) if rate < 1 else 1 - (1 - rate) ** steps",
        f"    {vector} = {vector} - alpha * done / rate * (v @ gradient({vector})) * v",
    ]
