"""Typeset the formulas into resources/formulas. Run it after adding or changing an update rule."""

from pathlib import Path

import ziamath

from gdviz.core.rules import RULES

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "formulas"
UPDATE = r"\theta_j \coloneq \theta_j - \alpha \,"
TERM = r"\left( h_\theta(x^{(i)}) - y^{(i)} \right) x_j^{(i)}"
SCALED_TERM = r"\left( h_\theta(x^{(i)}) - y^{(i)} \right) {x^{\prime}}_j^{(i)}"
ALL_ROWS, SOME_ROWS = r"\frac{1}{m} \sum_{i=1}^{m}", r"\frac{1}{|B|} \sum_{i \in B}"
FORMULAS = {
    "batch": UPDATE + ALL_ROWS + TERM,
    "batch-scaled": UPDATE + ALL_ROWS + SCALED_TERM,
    "mini-batch": UPDATE + SOME_ROWS + TERM,
    "mini-batch-scaled": UPDATE + SOME_ROWS + SCALED_TERM,
    "slope": UPDATE + r"\frac{\partial}{\partial \theta_j} J(\theta)",
} | {name: rule.latex for name, rule in RULES.items() if rule.latex}

if __name__ == "__main__":
    ziamath.config.svg2 = False  # Qt cannot draw <symbol>
    for name, latex in FORMULAS.items():
        svg = ziamath.Latex(latex, size=24, color="black").svg()
        # Without this, Qt's PDF writer outlines every glyph.
        (FOLDER / f"{name}.svg").write_text(svg.replace("<svg ", '<svg stroke-width="0" ', 1), "utf-8")
