"""A short, plain NumPy script that reproduces the current run."""

from gdviz.analysis.analysis import Analysis
from gdviz.core.base.symbols import numpy_text, symbol
from gdviz.core.costs.losses import LOSSES
from gdviz.core.data.scaling import offset_and_span
from gdviz.core.data.terms import terms_of
from gdviz.core.runs.run import Run
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.scene import Scene
from gdviz.text.formulas import written_rule
from gdviz.text.names import Names
from gdviz.text.numbers import exact

MOST_VALUES = 300_000
LONGEST_LOOP = 1_000_000


def numpy_script(analysis: Analysis, step: int) -> str:
    """Runs to this step or, from step 0, to the end."""
    run, names = analysis.run, Names.of(analysis.scene)
    steps = min(step, run.last_computed) or run.end
    theta = "wb" if names.wb and analysis.model else "theta"  # then X has its ones last, and wb its b
    formulas = run.objective.formulas(symbol(theta))
    setup = [
        *(_data(analysis) if analysis.model else []),
        *(f"{name} = np.array({values.tolist()})" for name, values in formulas.constants.items()),
        "",
    ]
    if _is_newton_on_classes(run):
        setup += _newton_direction_on_classes(theta, is_penalised=analysis.scene.problem.is_penalised)
    else:
        rows = ", rows=slice(None)" if analysis.model else ""
        setup += [f"def gradient({theta}{rows}):", f"    return {numpy_text(formulas.gradient)}"]
        if run.settings.rule.second_order:
            setup += ["", f"def hessian({theta}):", f"    return {numpy_text(formulas.hessian)}"]
    values = run.start.tolist()
    start, result = [f"theta = np.array({values})"], ['print("theta =", theta.tolist())']
    if theta == "wb":
        start = [f"w, b = np.array({values[1:]}), {values[0]}", "wb = np.append(w, b)"]
        result = ["w, b = wb[:-1], wb[-1]", 'print("w =", w.tolist())', 'print("b =", b)']
    beta = [f"beta = {run.settings.beta!r}"] if run.settings.rule.has_beta else []
    start += [f"alpha = {run.alpha!r}", *beta, f"steps = {steps}", ""]
    descent = _loop(run, theta) if steps <= LONGEST_LOOP else _closed_form(run, theta)
    ending = ["", *result, f'print("J =", {numpy_text(formulas.value)})', ""]
    return "\n".join(["import numpy as np", "", *setup, "", *start, *descent, *ending])


def _data(analysis: Analysis) -> list[str]:
    scene, examples = analysis.scene, analysis.examples
    if not 0 < examples.x.size <= MOST_VALUES:
        raise InputError(tr("A script holds 1 to 300,000 values. Export larger data as CSV."))
    rows = [[*x, y] for x, y in zip(examples.x.tolist(), examples.y.tolist(), strict=True)]
    cells = ["[" + ", ".join(map(exact, row)) + "]," for row in rows]
    across = max(1, 90 // max(map(len, cells)))
    fit = scene.last_fit
    lines = [
        f"# Columns: {list(fit.columns)!r}",  # repr keeps a name on this line
        "data = np.array([",
        *("    " + " ".join(cells[at : at + across]) for at in range(0, len(cells), across)),
        "], dtype=float)",
        "x, y = data[:, :-1], data[:, -1]",
        "m = len(y)",
    ]
    if analysis.rows.held_out:
        lines.insert(1, "# Only the training rows are here.")
    if fit.degree > 1:
        lines += [f"terms = {list(map(list, terms_of(examples.n, fit.degree)))}  # the factors of each"]
        lines += ["x = np.column_stack([x[:, factors].prod(axis=1) for factors in terms])"]
    if scene.is_scaled:
        zero = "np.inf" if fit.intercept else "np.where(x[0], abs(x[0]), 1)"
        lines.append(
            _scaled(scene, "x", examples.m, zero if examples.terms(fit.degree).constant_features else "")
        )
    if scene.is_y_scaled:
        zero = "1" if fit.intercept else "abs(y[0]) or 1"
        lines.append(_scaled(scene, "y", examples.m, "" if examples.std[-1] else zero))
    columns = ["np.ones(m)" if fit.intercept else "np.zeros(m)", "x"]
    columns = columns[::-1] if Names.of(scene).wb else columns
    remark = "" if fit.intercept else "  # zeros hold the intercept at 0"
    lines.append(f"X = np.column_stack([{', '.join(columns)}]){remark}")
    if scene.problem.is_penalised:
        weights = Names.of(scene).arranged([0] + [1] * (scene.problem.size - 1))
        lines.append(f"penalties = {fit.l2!r} * np.array({weights})  # none on the intercept")
    return lines


def _scaled(scene: Scene, name: str, m: int, span_of_constant: str) -> str:
    ddof = ", ddof=1" if scene.last_fit.sample_std and m > 1 else ""
    statistics = "min(axis=0)", "max(axis=0)", "mean(axis=0)", f"std(axis=0{ddof})"
    offset, span = offset_and_span(
        scene.runs.current.scaling, *(symbol(f"{name}.{each}") for each in statistics)
    )
    if span_of_constant:
        span = symbol(f"np.where(np.ptp({name}, axis=0) > 0, {numpy_text(span)}, {span_of_constant})")
    return (
        f"{name} = {numpy_text((symbol(name) - offset if scene.last_fit.intercept else symbol(name)) / span)}"
    )


def _is_newton_on_classes(run: Run) -> bool:
    model = run.objective.model
    return run.settings.rule.second_order and model is not None and model.loss.classifies


def _newton_direction_on_classes(theta: str, is_penalised: bool) -> list[str]:
    """Write H⁻¹∇J by way of logarithms, since both underflow once the classes are far apart."""
    penalty = [f"    gradient, hessian = gradient + penalties * {theta}, hessian + np.diag(penalties)"]
    unit = ["    unit = log_curvatures.max()  # it cancels in the step, and keeps exp() from reaching 0"]
    unit += ["    log_errors, log_curvatures = log_errors - unit, log_curvatures - unit"]
    return [
        f"def newton_direction({theta}):",
        "    signs = 2 * y - 1",
        f"    margins = signs * (X @ {theta})",
        "    log_errors = -np.logaddexp(0, margins)  # the log of |h - y|",
        "    log_curvatures = 2 * log_errors + margins  # the log of h * (1 - h)",
        *([] if is_penalised else unit),
        "    gradient = X.T @ (-signs * np.exp(log_errors))",
        "    hessian = X.T * np.exp(log_curvatures) @ X",
        *(penalty if is_penalised else []),
        "    return np.linalg.lstsq(hessian, gradient, rcond=1e-15)[0]",
    ]


def _loop(run: Run, theta: str) -> list[str]:
    settings, body, rows = run.settings, [], ""
    if batches := run.batches:
        order = f"np.random.RandomState([{batches.seed}, epoch]).permutation(m)"
        body += [
            f"epoch, batch = divmod(k, {batches.per_epoch})",
            "if batch == 0:",
            f"    order = {order if batches.shuffle else 'np.arange(m)'}",
            f"rows = order[batch * {batches.size} : (batch + 1) * {batches.size}]",
        ]
        rows = ", rows"
    alpha = symbol("alpha")
    rate = numpy_text(alpha if settings.fixed_alpha else settings.alpha_at(alpha, symbol("k")))
    gradient = f"gradient({theta}{rows})"
    if settings.sequential:
        order = "range(-1, len(wb) - 1):  # b first" if theta == "wb" else "range(len(theta)):"
        body += [f"for j in {order}", f"    {theta}[j] -= {rate} * {gradient}[j]"]
    elif settings.follows_gradient:
        body += [f"{theta} = {theta} - {rate} * {gradient}"]
    elif _is_newton_on_classes(run):
        body += [f"{theta} = {theta} - {rate} * newton_direction({theta})"]
    elif settings.rule.second_order:
        body += [
            f"{theta} = {theta} - {rate} * np.linalg.lstsq(hessian({theta}), {gradient}, rcond=1e-15)[0]"
        ]
    else:
        rule = written_rule(settings.rule, t=symbol("k") + 1)
        body += [f"g = {gradient}", *rule.numpy, f"d = {numpy_text(rule.direction)}"]
        body += [f"{theta} = {theta} - {rate} * d"]
    state = [f"{name} = 0" for name in settings.rule.memory]
    return [*state, "for k in range(steps):", *(f"    {line}" for line in body)]


def _closed_form(run: Run, theta: str) -> list[str]:
    weight = run.objective.model.weight if run.objective.model else 1
    rows = "m" if weight == 1 else f"m / {weight}"
    penalised = run.objective.model and run.objective.model.definition.l2
    matrix = "np.vstack([X, np.diag(np.sqrt(penalties))])" if penalised else "X"
    return [
        "# Too many steps to loop over. Along each eigenvector, a step shrinks the gradient by 1 - rate.",
        f"_, roots, V = np.linalg.svd({matrix} / np.sqrt({rows}), full_matrices=False)",
        "for v, rate in zip(V[roots > 1e-15 * roots[0]], alpha * roots**2):",
        "    done = -np.expm1(steps * np.log1p(-rate)) if rate < 1 else 1 - (1 - rate) ** steps",
        f"    {theta} = {theta} - alpha * done / rate * (v @ gradient({theta})) * v",
    ]


def one_step(scene: Scene) -> list[str]:
    """Plain descent's update, as a student might write it."""
    fit = scene.last_fit
    loss, wb = LOSSES[fit.loss], Names.of(scene).wb
    score = symbol("X") @ symbol("theta")
    if wb:
        score = (
            symbol("w") * symbol("x") if scene.problem.size == 2 else symbol("X") @ symbol("w")
        ) + symbol("b")
    error = f"error = {numpy_text(loss.slope(score, symbol('y')))}"
    multiple = fit.cost.multiple(loss)
    times = "" if multiple == 1 else f"{multiple} * "
    over = " / m" if fit.cost.averaged else ""
    penalty = f"dw += {times}lam * w{over}" if wb else f"gradient[1:] += {times}lam * theta[1:]{over}"
    shrink = [penalty] if scene.problem.is_penalised else []
    if not wb:
        return [error, f"gradient = {times}X.T @ error{over}", *shrink, "theta = theta - alpha * gradient"]
    slopes = (
        f"dw, db = {times}error @ {'x' if scene.problem.size == 2 else 'X'}{over}, {times}sum(error){over}"
    )
    return [error, slopes, *shrink, "w, b = w - alpha*dw, b - alpha*db"]
