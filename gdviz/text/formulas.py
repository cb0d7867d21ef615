"""The update rule in symbols, printed from the code that computes it."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from gdviz.core.base.symbols import latex_text, numpy_text, symbol
from gdviz.core.costs.conventions import Cost
from gdviz.core.costs.losses import LOSSES, PREDICTION, Loss
from gdviz.core.methods.rules import Rule
from gdviz.core.runs.run import Run
from gdviz.i18n import tr
from gdviz.scene.scene import Scene
from gdviz.text.names import Names

Formula = tuple[str, ...]  # lines of LaTeX


@dataclass(frozen=True)
class WrittenRule:
    """The assignments to a rule's memory, in order, and then its direction."""

    numpy: list[str]
    latex: list[str]
    direction: Any


def written_rule(rule: Rule, t: Any) -> WrittenRule:
    before = [symbol(name) for name in rule.memory]
    step: Any = rule.step  # symbols in, symbols out
    direction, after = step(symbol("g"), t, symbol("beta", r"\beta"), *before)
    written = WrittenRule([], [], direction)
    for name, old, new in zip(rule.memory, before, after, strict=True):
        numpy, latex = f"{name} = {numpy_text(new)}", rf"{name} \coloneq {latex_text(new)}"
        # From here on the name means the new value.
        old.name, old.latex, new.name, new.latex = f"{name}_old", rf"{name}_{{old}}", name, name
        if any(old.name in numpy_text(later) for later in (*after, direction)):
            written.numpy.append(f"{old.name} = {name}")
        written.numpy.append(numpy)
        written.latex.append(latex)
    return written


def update_formula(scene: Scene, run: Run) -> Formula:
    """A later line may be left out where there is no room."""
    names = Names.of(scene)
    if not run.settings.follows_gradient:
        return _rule_formula(run.settings.rule, names)
    fit = scene.fit
    if fit is None:
        return _slope_formula(names)
    lines = _sum_formula(LOSSES[fit.loss], fit.cost, run.batches is not None, fit.is_penalised, names)
    return lines if fit.intercept else lines[:1]


def cost_formula(scene: Scene, briefly: bool = False) -> str:
    """J in one line of plain text."""
    if scene.problem.typed_formula is not None:
        return f"J = {scene.problem.typed_formula.split('=')[-1].strip()}"
    fit = scene.last_fit
    names, loss = Names.of(scene), LOSSES[fit.loss]
    h, y = f"{names.h}{names.y_prime}", f"y{names.y_prime}"
    total = loss.written.format(h=h if briefly or loss.classifies else f"{h}(x)", y=y)
    total = tr("Σ log loss") if briefly and loss.classifies else total
    multiple = fit.cost.multiple(loss)
    penalty = (
        f" + λΣ{'w' if names.wb else 'θ'}ⱼ²{_over(2 // multiple, fit.cost)}"
        if scene.problem.is_penalised
        else ""
    )
    return f"J = {total}{_over(loss.divisor // multiple, fit.cost)}{penalty}"


def cost_factor(loss: Loss, cost: Cost) -> str:
    """What stands before the sum in J, as LaTeX."""
    divisor = _divisor(loss.divisor // cost.multiple(loss), cost)
    return rf"\frac{{1}}{{{divisor}}}" if divisor else ""


def slope_factor(loss: Loss, cost: Cost) -> str:
    """And before the sum in its gradient."""
    multiple = cost.multiple(loss)
    return rf"\frac{{{multiple}}}{{m}}" if cost.averaged else _unless_one(multiple)


def _unless_one(factor: int) -> str:
    return "" if factor == 1 else str(factor)


def _divisor(constant: int, cost: Cost) -> str:
    """Such as 2m."""
    return _unless_one(constant) + ("m" if cost.averaged else "")


def _over(constant: int, cost: Cost) -> str:
    if not (divisor := _divisor(constant, cost)):
        return ""
    return f" / ({divisor})" if len(divisor) > 1 else f" / {divisor}"


def _update(parameter: str) -> str:
    return rf"{parameter} \coloneq {parameter} - \alpha"


def _latex_name(name: str) -> str:
    return unicodedata.normalize("NFKC", re.sub("(?=[₀-₉])", "_", name)).replace("θ", r"\theta")


def _parameters(names: Names) -> list[str]:
    if names.variables:
        return [_latex_name(names.parameter(j)) for j in names.order]
    return ["w" if names.size == 2 else "w_j", "b"] if names.wb else [r"\theta_j"]


def _slope_formula(names: Names) -> Formula:
    everything = ", ".join(_parameters(names)) if names.variables else "w, b" if names.wb else r"\theta"
    return tuple(
        rf"{_update(each)} \frac{{\partial}}{{\partial {each}}} J({everything})"
        for each in _parameters(names)
    )


def _sum_formula(loss: Loss, cost: Cost, in_batches: bool, penalised: bool, names: Names) -> Formula:
    rows, total = ("|B|", r"\sum_{i \in B}") if in_batches else ("m", r"\sum_{i=1}^{m}")
    multiple = cost.multiple(loss)
    times = "" if multiple == 1 else rf"\cdot {multiple}"
    factor = rf"\frac{{{multiple}}}{{{rows}}}" if cost.averaged else times
    x, y = _primed("x", names.x_prime), _primed("y", names.y_prime)
    h = _primed(names.h, names.y_prime) + ("_{w,b}" if names.wb else r"_\theta")
    slope = latex_text(loss.slope(symbol("z", PREDICTION), symbol("y", f"{y}^{{(i)}}")), as_factor=True)
    slope = slope.replace(PREDICTION, rf"{h}(x^{{(i)}})")
    pull = rf"{_unless_one(multiple)} \lambda" + (" |B|" if in_batches and not cost.averaged else "")
    pull = rf"\frac{{{pull}}}{{m}}" if cost.averaged or in_batches else rf"\cdot {pull}"

    def update(parameter: str) -> str:
        shrunk = rf"{parameter} \coloneq {parameter} \left( 1 - \alpha {pull} \right) - \alpha"
        return shrunk if penalised and parameter != "b" else _update(parameter)

    features = {"w": f" {x}^{{(i)}}", "b": ""}
    return tuple(
        f"{update(each)} {factor} {total} {slope}" + features.get(each, f" {x}_j^{{(i)}}")
        for each in _parameters(names)
    )


def _primed(letter: str, prime: str) -> str:
    return rf"{{{letter}^{{\prime}}}}" if prime else letter


def _rule_formula(rule: Rule, names: Names) -> Formula:
    if rule.second_order:
        return (_update("(w, b)" if names.wb else r"\theta") + r"\, H^{-1} \nabla J",)
    written = written_rule(rule, symbol("t"))
    memory = r" \qquad ".join(written.latex)
    two_lines = len(written.latex) > 1 or names.wb
    direction = latex_text(written.direction, as_factor=True, flat=two_lines)
    update = _update("(w, b)" if names.wb else r"\theta") + rf"\, {direction}"
    if two_lines and memory:
        return (rf"\begin{{matrix}} {memory} \\ {update} \end{{matrix}}",)
    return (rf"{memory} \qquad {update}" if memory else update,)
