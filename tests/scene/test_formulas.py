"""The formulas that are shown and exported are those that are computed."""

import runpy
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from gdviz.core.base.symbols import latex_text, numpy_text, symbol
from gdviz.core.methods.rules import RULES
from gdviz.text.formulas import all_formulas, written_rule

A, B, C = map(symbol, "abc")


@pytest.mark.parametrize(
    "formula",
    [
        lambda a, b, c: a - (b - c) / (a * b) - -c,
        lambda a, b, c: (a**b) ** c + (-a) ** 2 - (a + b) ** -1.5,
        lambda a, b, c: np.where(np.abs(a - b) <= c, a / b / c, -(a + c)) * np.sqrt(2 - a),
    ],
)
def test_printed_numpy_gives_what_the_formula_gives(formula):
    values = {"a": 1.5, "b": 0.7, "c": 0.3}
    assert eval(numpy_text(formula(A, B, C)), {"np": np}, values) == formula(**values)


def test_latex_has_the_brackets_that_it_needs():
    assert latex_text(A * (B + C) - (A - B) / C) == r"a \, \left( b + c \right) - \frac{a - b}{c}"
    assert latex_text(A - (B - C) ** 2) == r"a - {\left( b - c \right)}^{2}"


def test_a_formula_cannot_branch():
    with pytest.raises(TypeError, match=r"np\.where"):
        bool(A > 0)


def test_a_rule_may_use_its_memory_from_before_the_update():
    def step(g, t, v):
        new = 0.5 * v + g
        return new - v, (new,)

    written = written_rule(replace(RULES["momentum"], step=step), symbol("t"))
    assert [*written.numpy, numpy_text(written.direction)] == ["v_old = v", "v = 0.5 * v + g", "v - v_old"]


def test_the_formulas_say_what_the_notes_say():
    formulas = {name: latex.replace(" ", "").replace(r"\,", "") for name, latex in all_formulas().items()}
    assert formulas["momentum"] == r"v\coloneq0.9v+g\qquad\theta\coloneq\theta-\alphav"
    assert r"\theta-\alpha\hat{v}/\left(\sqrt{\hat{s}}+\epsilon\right)" in formulas["adam"]
    assert formulas["squared-batch"].endswith(r"^{m}\left(h_\theta(x^{(i)})-y^{(i)}\right)x_j^{(i)}")


def test_every_formula_has_been_typeset():
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "typeset.py"))
    typeset = {path.stem: path.read_text("utf-8") for path in script["FOLDER"].glob("*.svg")}
    assert typeset.keys() == all_formulas().keys(), "Run scripts/typeset.py"
    for name, latex in all_formulas().items():
        assert typeset[name].endswith(script["source_note"](latex)), "Run scripts/typeset.py"
