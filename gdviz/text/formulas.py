"""The update rule in symbols, printed from the code that computes it."""

from dataclasses import dataclass
from itertools import product
from typing import Any, cast

from gdviz.core.base.symbols import latex_text, numpy_text, symbol
from gdviz.core.costs.conventions import Cost
from gdviz.core.costs.losses import LOSSES, Loss
from gdviz.core.methods.rules import RULES, Rule
from gdviz.core.runs.run import Run
from gdviz.scene.scene import Scene
from gdviz.text.names import Names

Formula = tuple[tuple[str, ...], ...]  # lines, each of pieces of LaTeX that are typeset ahead of time


@dataclass(frozen=True)
class WrittenRule:
    """The assignments to a rule's memory, in order, and then its direction."""

    numpy: list[str]
    latex: list[str]
    direction: Any


def written_rule(rule: Rule, t: Any) -> WrittenRule:
    before = [symbol(name) for name in rule.memory]
    direction, after = cast(
        Any, rule.step(symbol("g"), t, symbol("beta", r"\beta"), *before)
    )  # symbols in, symbols out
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
    if not scene.has_data:
        return _slope_formula(names)
    lines = _sum_formula(LOSSES[scene.loss], scene.cost, run.batches is not None, names)
    return lines if scene.intercept else lines[:1]


def cost_formula(scene: Scene) -> str:
    """J in one line of plain text."""
    names, loss = Names.of(scene), LOSSES[scene.loss]
    term = loss.written.format(h=f"{names.h}{names.y_prime}(x)", y=f"y{names.y_prime}")
    halves = loss.divisor // scene.cost.multiple(loss)
    divisor = f"{halves if halves != 1 else ''}{'m' * scene.cost.averaged}"
    return f"J = Σ{term}" + (f" / ({divisor})" if len(divisor) > 1 else f" / {divisor}" if divisor else "")


def all_pieces() -> list[str]:
    """For scripts/typeset.py."""
    formulas = []
    for wb, size, primes in product((False, True), (2, 3), (("", ""), ("′", ""), ("′", "′"))):
        names = Names(wb, size, *primes)
        formulas += [_slope_formula(names)]
        formulas += [_rule_formula(rule, names) for name, rule in RULES.items() if name != "gd"]
        formulas += [_sum_formula(*how, names) for how in product(LOSSES.values(), Cost, (False, True))]
    return sorted({piece for formula in formulas for line in formula for piece in line})


def _update(parameter: str) -> str:
    return rf"{parameter} \coloneq {parameter} - \alpha"


def _parameters(names: Names) -> list[str]:
    return ["w" if names.size == 2 else "w_j", "b"] if names.wb else [r"\theta_j"]


def _slope_formula(names: Names) -> Formula:
    everything = "w, b" if names.wb else r"\theta"
    return tuple(
        (_update(each), rf"\frac{{\partial}}{{\partial {each}}} J({everything})")
        for each in _parameters(names)
    )


def _sum_formula(loss: Loss, cost: Cost, in_batches: bool, names: Names) -> Formula:
    rows, total = ("|B|", r"\sum_{i \in B}") if in_batches else ("m", r"\sum_{i=1}^{m}")
    multiple = cost.multiple(loss)
    factor = rf"\frac{{{multiple}}}{{{rows}}}" if cost.averaged else rf"\cdot {multiple}" * (multiple != 1)
    x, y = _primed("x", names.x_prime), _primed("y", names.y_prime)
    h = _primed(names.h, names.y_prime) + ("_{w,b}" if names.wb else r"_\theta")
    score = symbol("z", rf"{h}(x^{{(i)}})")
    slope = latex_text(loss.slope(score, symbol("y", f"{y}^{{(i)}}")), as_factor=True)
    features = {"w": f" {x}^{{(i)}}", "b": ""}
    return tuple(
        (_update(each), f"{factor} {total}", slope + features.get(each, f" {x}_j^{{(i)}}"))
        for each in _parameters(names)
    )


def _primed(letter: str, prime: str) -> str:
    return rf"{{{letter}^{{\prime}}}}" if prime else letter


def _rule_formula(rule: Rule, names: Names) -> Formula:
    written = written_rule(rule, symbol("t"))
    memory = r" \qquad ".join(written.latex)
    two_lines = len(written.latex) > 1 or names.wb
    direction = latex_text(written.direction, as_factor=True, flat=two_lines)
    update = _update("(w, b)" if names.wb else r"\theta") + rf"\, {direction}"
    if two_lines and memory:
        return ((rf"\begin{{matrix}} {memory} \\ {update} \end{{matrix}}",),)
    return ((rf"{memory} \qquad {update}" if memory else update,),)
