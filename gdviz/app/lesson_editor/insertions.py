"""The list of what can be put into a lesson's text, each with its meaning and its value now."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.commands import Command, Entry, Submenu, literal
from gdviz.i18n import phrase, tr
from gdviz.lessons import placeholders
from gdviz.lessons.captions import fill
from gdviz.lessons.placeholders import NOTHING, Placeholder
from gdviz.text.names import Names

Insert = Callable[[str, bool], object]  # told the markup, and whether it is LaTeX
LONGEST_VALUE = 36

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
FORMULAS = {  # each with how it reads
    phrase("The hypothesis"): (r"{h}(x) = {θ₀} + {θ₁} x", "{h}(x) = {θ₀} + {θ₁}x"),
    phrase("The cost J"): (
        rf"{{J_of_θ}} = {{cost_factor}} \sum_{{i=1}}^{{m}} ({_ERROR})^2",
        "J = {cost_factor} Σ(…)²",
    ),
    phrase("The update"): (
        r"{θⱼ} := {θⱼ} - \alpha \frac{\partial J}{\partial {θⱼ}}",
        "{θⱼ} := {θⱼ} − α ∂J/∂{θⱼ}",
    ),
    phrase("A formula of your own"): ("▯", "$…$"),
    phrase("A fraction"): (r"\frac{▯}{}", "a/b"),
    phrase("A power"): ("(▯)^{2}", "x²"),
    phrase("A square root"): (r"\sqrt{▯}", "√x"),
    phrase("A sum"): (r"\sum_{i=1}^{m} ▯", "Σ"),
    phrase("A partial derivative"): (r"\frac{\partial J}{\partial ▯}", "∂J/∂x"),
    phrase("A matrix"): (r"\begin{bmatrix} ▯1 & 2 \\ 3 & 4 \end{bmatrix}", "[ ]"),
}
COLOURS = {
    "orange": phrase("Orange, as the line and the path"),
    "blue": phrase("Blue, as the examples"),
    "purple": phrase("Purple, as the errors"),
    "green": phrase("Green, as the held-out rows"),
    "red": phrase("Red"),
    "grey": phrase("Grey"),
}


def insertions(workspace: Workspace, insert: Insert) -> Iterator[Entry]:
    def entry(meaning: str, markup: str, reads: str = "", is_latex: bool = False) -> Command:
        value = fill(reads or markup, workspace.analysis, workspace.playhead.step)
        value = value if len(value) <= LONGEST_VALUE else value[:LONGEST_VALUE] + "…"
        text = literal(f"{tr(meaning)}\t{value}")
        return Command(text, partial(insert, markup, is_latex), enabled=lambda: value != NOTHING)

    def numbers(table: dict[str, Placeholder], prefix: str = "") -> list[Entry]:
        return [entry(each.meaning, f"{{{prefix}{name}}}") for name, each in table.items()]

    def formula(name: str) -> Command:
        """The hypothesis is of x′ while x is scaled, as it is above the plot."""
        prime = Names.of(workspace.scene).x_prime
        latex, reads = (re.sub(r"(?<={θ₁}) ?x", rf"\g<0>{prime}", each) for each in FORMULAS[name])
        return entry(name, latex, reads, is_latex=True)

    callouts = workspace.playhead.callouts
    example = f"example{callouts[0].row if callouts else 1}."
    yield Submenu(tr("Numbers of this step"), lambda: numbers(placeholders.OF_A_STEP))
    yield Submenu(tr("Numbers of the run"), lambda: numbers(placeholders.OF_A_RUN))
    yield Submenu(
        tr("Numbers of the data"),
        lambda: [*numbers(placeholders.OF_THE_DATA), "-", *numbers(placeholders.OF_AN_EXAMPLE, example)],
    )
    for place in range(1, len(workspace.scene.runs.all)):
        of_a_run = placeholders.OF_A_STEP | placeholders.OF_A_RUN
        yield Submenu(
            tr("Numbers of pinned run {number}", number=place), partial(numbers, of_a_run, f"pinned{place}.")
        )
    yield "-"
    yield Submenu(
        tr("Symbols"),
        lambda: [
            *numbers(placeholders.OF_THE_COURSE),
            "-",
            *(entry(SYMBOLS[sign], sign) for sign in SYMBOLS),
        ],
    )
    yield Submenu(tr("Formulas"), lambda: list(map(formula, FORMULAS)))
    yield Submenu(
        tr("Colour a term"),
        lambda: [
            Command(tr(COLOURS[name]), partial(insert, rf"\color{{{name}}}{{▯}}", True)) for name in COLOURS
        ],
    )
