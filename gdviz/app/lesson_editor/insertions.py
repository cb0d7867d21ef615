"""This module lists what can be put into a lesson's text, each with its meaning and its value now."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.commands import SEPARATOR, Command, Entry, Submenu, literal
from gdviz.i18n import phrase, tr
from gdviz.lessons import placeholders
from gdviz.lessons.captions import fill
from gdviz.lessons.placeholders import NOTHING, Placeholder
from gdviz.text.names import Names

Insert = Callable[[str, bool], object]  # It is given the markup, and whether that is LaTeX.
LONGEST_VALUE = 36


class Template(NamedTuple):
    """A Template is a formula to insert. In its LaTeX, ▯ marks where the cursor goes."""

    latex: str
    preview: str  # The menu shows this plain text.


SYMBOLS = {
    "α": phrase("The learning rate α"),
    "λ": phrase("The penalty λ"),
    "∇J": phrase("The gradient"),
    "∂": phrase("A partial derivative"),
    "Σ": phrase("A sum"),
    "x⁽ⁱ⁾": phrase("An example's x"),
    "y⁽ⁱ⁾": phrase("An example's y"),
    "★": phrase("The minimum"),
    "−": phrase("Minus"),
    "×": phrase("Times"),
    "≈": phrase("About equal"),
}
_ERROR = r"\color{orange}{{h}(x^{(i)})} - \color{blue}{y^{(i)}}"
FORMULAS = {
    phrase("The hypothesis"): Template(r"{h}(x) = {θ₀} + {θ₁} x", "{h}(x) = {θ₀} + {θ₁}x"),
    phrase("The cost J"): Template(
        rf"{{J_of_θ}} = {{cost_factor}} \sum_{{i=1}}^{{m}} ({_ERROR})^2",
        "J = {cost_factor} Σ(…)²",
    ),
    phrase("The update"): Template(
        r"{θⱼ} := {θⱼ} - \alpha \frac{\partial J}{\partial {θⱼ}}",
        "{θⱼ} := {θⱼ} − α ∂J/∂{θⱼ}",
    ),
    phrase("A formula of your own"): Template("▯", "$…$"),
    phrase("A fraction"): Template(r"\frac{▯}{}", "a/b"),
    phrase("A power"): Template("(▯)^{2}", "x²"),
    phrase("A square root"): Template(r"\sqrt{▯}", "√x"),
    phrase("A sum"): Template(r"\sum_{i=1}^{m} ▯", "Σ"),
    phrase("A partial derivative"): Template(r"\frac{\partial J}{\partial ▯}", "∂J/∂x"),
    phrase("A matrix"): Template(r"\begin{bmatrix} ▯1 & 2 \\ 3 & 4 \end{bmatrix}", "[ ]"),
}
EMPHASES = {phrase("Bold"): "**▯**", phrase("Italics"): "*▯*", phrase("Code"): "`▯`"}
COLOURS = {
    "orange": phrase("Orange, as the line and the path"),
    "blue": phrase("Blue, as the examples"),
    "purple": phrase("Purple, as the errors"),
    "green": phrase("Green, as the held-out rows"),
    "red": phrase("Red"),
    "grey": phrase("Grey"),
}


def insertions(workspace: Workspace, insert: Insert) -> Iterator[Entry]:
    """Yield the entries of the Insert menu."""

    def command(meaning: str, markup: str, preview: str = "", is_latex: bool = False) -> Command:
        value = fill(preview or markup, workspace.analysis, workspace.playhead.step)
        if len(value) > LONGEST_VALUE:
            value = value[:LONGEST_VALUE] + "…"
        text = literal(f"{tr(meaning)}\t{value}")
        return Command(text, partial(insert, markup, is_latex), enabled=lambda: value != NOTHING)

    def placeholder_entries(by_name: dict[str, Placeholder], prefix: str = "") -> Iterator[Entry]:
        for name, placeholder in by_name.items():
            yield command(placeholder.meaning, "{" + prefix + name + "}")

    def data_entries() -> Iterator[Entry]:
        callouts = workspace.playhead.callouts
        row = callouts[0].row if callouts else 1
        yield from placeholder_entries(placeholders.OF_THE_DATA)
        yield SEPARATOR
        yield from placeholder_entries(placeholders.OF_AN_EXAMPLE, prefix=f"example{row}.")

    def symbol_entries() -> Iterator[Entry]:
        yield from placeholder_entries(placeholders.OF_THE_COURSE)
        yield SEPARATOR
        for symbol, meaning in SYMBOLS.items():
            yield command(meaning, symbol)

    def formula_entries() -> Iterator[Entry]:
        prime = Names.of(workspace.scene).x_prime
        for name, template in FORMULAS.items():
            yield command(
                name, _primed(template.latex, prime), _primed(template.preview, prime), is_latex=True
            )

    def colour_entries() -> Iterator[Entry]:
        for name, title in COLOURS.items():
            latex = r"\color{" + name + "}{▯}"
            yield Command(tr(title), partial(insert, latex, True))

    yield Submenu(tr("Numbers of this step"), partial(placeholder_entries, placeholders.OF_A_STEP))
    yield Submenu(tr("Numbers of the run"), partial(placeholder_entries, placeholders.OF_A_RUN))
    yield Submenu(tr("Numbers of the data"), data_entries)
    of_a_pinned_run = placeholders.OF_A_STEP | placeholders.OF_A_RUN
    for number in range(1, len(workspace.scene.runs.all)):
        entries = partial(placeholder_entries, of_a_pinned_run, prefix=f"pinned{number}.")
        yield Submenu(tr("Numbers of pinned run {number}", number=number), entries)
    yield SEPARATOR
    yield Submenu(tr("Symbols"), symbol_entries)
    yield Submenu(tr("Formulas"), formula_entries)
    yield Submenu(tr("Colour a term"), colour_entries)
    yield SEPARATOR
    for title, markup in EMPHASES.items():
        yield Command(tr(title), partial(insert, markup, False))


def _primed(formula: str, prime: str) -> str:
    """Put the prime on the x that θ₁ multiplies, so that a scaled x reads x′ as it does above the plot."""
    return re.sub(r"{θ₁} ?x", lambda match: match.group() + prime, formula)
