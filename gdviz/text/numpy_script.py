"""A short, plain NumPy script that reproduces the current run."""

from gdviz.analysis.analysis import Analysis
from gdviz.core.base.symbols import numpy_text, symbol
from gdviz.core.data.scaling import offset_and_span
from gdviz.core.runs.run import Run
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.text.formulas import written_rule
from gdviz.text.numbers import exact

MOST_VALUES = 300_000
LONGEST_LOOP = 1_000_000


def numpy_script(analysis: Analysis, step: int) -> str:
    """Runs to this step or, from step 0, to the end."""
    run = analysis.run
    steps = min(step, run.last_computed) or run.end
    formulas = run.objective.formulas(symbol("theta"))
    setup = [
        *(_data(analysis) if analysis.model else []),
        *(f"{name} = np.array({values.tolist()})" for name, values in formulas.constants.items()),
        "",
        "def gradient(theta, rows=slice(None)):" if analysis.model else "def gradient(theta):",
        f"    return {numpy_text(formulas.gradient)}",
    ]
    start = [f"theta = np.array({run.start.tolist()})", f"alpha = {run.alpha!r}", f"steps = {steps}", ""]
    descent = _loop(run) if steps <= LONGEST_LOOP else _closed_form()
    ending = ["", 'print("theta =", theta.tolist())', f'print("J =", {numpy_text(formulas.value)})', ""]
    return "\n".join(["import numpy as np", "", *setup, "", *start, *descent, *ending])


def _data(analysis: Analysis) -> list[str]:
    scene, examples = analysis.scene, analysis.examples
    if not 0 < examples.x.size <= MOST_VALUES:
        raise InputError(tr("A script holds 1 to 300,000 values. Export larger data as CSV."))
    rows = [[*x, y] for x, y in zip(examples.x.tolist(), examples.y.tolist(), strict=True)]
    cells = ["[" + ", ".join(map(exact, row)) + "]," for row in rows]
    across = max(1, 90 // max(map(len, cells)))
    lines = [
        f"# Columns: {[*scene.features, scene.target]!r}",  # repr keeps a name on this line
        "data = np.array([",
        *("    " + " ".join(cells[at : at + across]) for at in range(0, len(cells), across)),
        "], dtype=float)",
        "x, y = data[:, :-1], data[:, -1]",
        "m = len(y)",
    ]
    if scene.scaled:
        ddof = ", ddof=1" if scene.sample_std and examples.m > 1 else ""
        statistics = "x.min(axis=0)", "x.max(axis=0)", "x.mean(axis=0)", f"x.std(axis=0{ddof})"
        x, (offset, span) = symbol("x"), offset_and_span(scene.run.scaling, *map(symbol, statistics))
        if examples.constant_features:
            constant = "np.inf" if scene.intercept else "np.where(x[0], abs(x[0]), 1)"
            span = symbol(f"np.where(np.ptp(x, axis=0) > 0, {numpy_text(span)}, {constant})")
        lines.append(f"x = {numpy_text((x - offset if scene.intercept else x) / span)}")
    ones = "np.ones(m), x])" if scene.intercept else "np.zeros(m), x])  # zeros hold theta[0] at 0"
    return [*lines, f"X = np.column_stack([{ones}"]


def _loop(run: Run) -> list[str]:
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
    if settings.sequential:
        body += ["for j in range(len(theta)):", f"    theta[j] -= {rate} * gradient(theta{rows})[j]"]
    elif settings.follows_gradient:
        body += [f"theta = theta - {rate} * gradient(theta{rows})"]
    else:
        rule = written_rule(settings.rule, t=symbol("k") + 1)
        body += [f"g = gradient(theta{rows})", *rule.numpy, f"d = {numpy_text(rule.direction)}"]
        body += [f"theta = theta - {rate} * d"]
    state = [f"{name} = 0" for name in settings.rule.memory]
    return [*state, "for k in range(steps):", *(f"    {line}" for line in body)]


def _closed_form() -> list[str]:
    return [
        "# Too many steps to loop over. Along each eigenvector, a step shrinks the gradient by 1 - rate.",
        "_, roots, V = np.linalg.svd(X / np.sqrt(m), full_matrices=False)",
        "for v, rate in zip(V[roots > 1e-15 * roots[0]], alpha * roots**2):",
        "    done = -np.expm1(steps * np.log1p(-rate)) if rate < 1 else 1 - (1 - rate) ** steps",
        "    theta = theta - alpha * done / rate * (v @ gradient(theta)) * v",
    ]
