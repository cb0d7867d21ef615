"""The update rule in symbols, printed from the code that computes it."""

from dataclasses import dataclass
from itertools import product
from typing import Any, cast

from gdviz.core.base.symbols import latex_text, numpy_text, symbol
from gdviz.core.costs.losses import LOSSES, Loss
from gdviz.core.methods.rules import RULES, Rule
from gdviz.core.runs.run import Run
from gdviz.scene.scene import Scene

UPDATE = r"\theta_j \coloneq \theta_j - \alpha \,"
MEANS = {"batch": r"\frac{1}{m} \sum_{i=1}^{m}", "mini-batch": r"\frac{1}{|B|} \sum_{i \in B}"}


@dataclass(frozen=True)
class WrittenRule:
    """The assignments to a rule's memory, in order, and then its direction."""

    numpy: list[str]
    latex: list[str]
    direction: Any


def written_rule(rule: Rule, t: Any) -> WrittenRule:
    before = [symbol(name) for name in rule.memory]
    direction, after = cast(Any, rule.step(symbol("g"), t, *before))  # symbols in, symbols out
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


def formula_name(scene: Scene, run: Run) -> str:
    """Which of all_formulas() states this run's update."""
    if not run.settings.follows_gradient:
        return run.settings.method
    if not scene.has_data:
        return "slope"
    return _name(scene.loss, "mini-batch" if run.batches else "batch", scene.scaled)


def all_formulas() -> dict[str, str]:
    """LaTeX, by name. scripts/typeset.py typesets it ahead of time."""
    formulas = {"slope": UPDATE + r"\frac{\partial}{\partial \theta_j} J(\theta)"}
    for (name, loss), rows, scaled in product(LOSSES.items(), MEANS, (False, True)):
        formulas[_name(name, rows, scaled)] = UPDATE + MEANS[rows] + _term(loss, scaled)
    return formulas | {name: _rule_latex(rule) for name, rule in RULES.items() if name != "gd"}


def _name(loss: str, rows: str, scaled: bool) -> str:
    return f"{loss}-{rows}-scaled" if scaled else f"{loss}-{rows}"


def _term(loss: Loss, scaled: bool) -> str:
    """One example's share of ∂J/∂θⱼ."""
    x = r"{x^{\prime}}" if scaled else "x"
    score = symbol("z", rf"\theta^T {x}^{{(i)}}")
    if loss.link(score) is score:
        score = symbol("z", r"h_\theta(x^{(i)})")
    return rf"{latex_text(loss.slope(score, symbol('y', 'y^{(i)}')), as_factor=True)} {x}_j^{{(i)}}"


def _rule_latex(rule: Rule) -> str:
    written = written_rule(rule, symbol("t"))
    memory = r" \qquad ".join(written.latex)
    two_lines = len(written.latex) > 1
    direction = latex_text(written.direction, as_factor=True, flat=two_lines)
    update = rf"\theta \coloneq \theta - \alpha\, {direction}"
    if two_lines:
        return rf"\begin{{matrix}} {memory} \\ {update} \end{{matrix}}"
    return rf"{memory} \qquad {update}" if memory else update
