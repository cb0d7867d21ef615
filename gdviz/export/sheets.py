"""This module says what the two pages of a homework sheet ask, and what their solutions answer."""

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.frame import Frame
from gdviz.core.geometry.box import Box
from gdviz.i18n import phrase, tr
from gdviz.lessons.captions import filled
from gdviz.lessons.frames import open_lesson_page
from gdviz.lessons.page import Beat, Page
from gdviz.marks.table import Cell, TableRow
from gdviz.practice import worked_exercise
from gdviz.practice.exercises import STEPS, Exercise
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.sheet_page import SheetPage
from gdviz.scene.cameras import Camera
from gdviz.scene.view import Hidden, Notation, Overlay, PanelName
from gdviz.text.numbers import number
from gdviz.text.typesetting.markup import Text

CONTOUR_HEIGHT, CURVES_HEIGHT = 31, 20  # ems
CURVE_STEPS = 10
CURVES_TOP = 1.8  # The plot of the curves reaches so many times the first J, to show one of them rising.
RESULTS_IN_A_ROW = 3

HYPOTHESES = {Notation.THETA: r"h(x) = \theta_0 + \theta_1 x", Notation.WB: "f(x) = w x + b"}
COST = r"J = {cost_factor} \sum_{i=1}^{m} ({h}(x^{(i)}) - y^{(i)})^2"
INTERCEPT_UPDATE = r"{θ₀} := {θ₀} - \alpha \frac{\partial J}{\partial {θ₀}}"
WEIGHT_UPDATE = r"{θ₁} := {θ₁} - \alpha \frac{\partial J}{\partial {θ₁}}"
STEPS_TASK = phrase(
    "Take two steps of gradient descent from {θ₀} = {theta0} and {θ₁} = {theta1}, with α = {alpha}. "
    "An error is {h}(x) − y. Update both parameters together, and do not scale x."
)
CONTOUR_TASK = phrase(
    "These are the contours of J, and the ring is the start. "
    "Draw your two steps, and mark the minimum with a star."
)
CONTOUR_SOLUTION = phrase(
    "The minimum is at {θ} = {best_theta}. Each step crosses its contour at a right angle."
)
CURVES_TASK = phrase(
    "Four runs from the same start have these values of α. Write the letter of each run's curve."
)
CURVES_SOLUTION = phrase("Up to a point, a larger α falls faster. Above the limit of {limit}, J rises.")


class HomeworkSheet:
    """A HomeworkSheet is one variant of the exercise, either with blanks or with its solutions.

    `meanings` is a line that says how its x and y come from the data. It may be empty.
    """

    def __init__(self, exercise: Exercise, variant: int, meanings: str, *, is_solved: bool) -> None:
        self._exercise, self._variant, self._meanings = exercise, variant, meanings
        self._is_solved = is_solved
        self._analysis = Analysis(exercise.scene)

    def pages(self) -> list[Canvas]:
        return [self._page_of_steps().canvas, self._page_of_plots().canvas]

    def _page_of_steps(self) -> SheetPage:
        page, notation = self._begin_page(), self._exercise.scene.view.notation
        page.add_paragraph(self._filled(rf"${HYPOTHESES[notation]}, \qquad {COST}$"))
        page.add_paragraph(self._filled(rf"${INTERCEPT_UPDATE}, \qquad {WEIGHT_UPDATE}$"))
        if self._meanings:
            page.add_remark(self._meanings)
        page.add_task(1, self._filled(STEPS_TASK))
        for step in range(STEPS):
            page.add_subheading(tr("Step {step} → {next}", step=step, next=step + 1))
            headings, rows = worked_exercise.worksheet(self._analysis, step)
            page.add_table(
                [Cell(text, bold=True, is_shaded=True) for text in headings], [self._row(row) for row in rows]
            )
            results = self._blanks(worked_exercise.results(self._analysis, step))
            page.add_blanks(results[:RESULTS_IN_A_ROW], columns=RESULTS_IN_A_ROW)
            page.add_blanks(results[RESULTS_IN_A_ROW:], columns=RESULTS_IN_A_ROW)
            page.skip_a_line()
        return page

    def _page_of_plots(self) -> SheetPage:
        page = self._begin_page()
        page.add_task(2, self._filled(CONTOUR_TASK))
        page.add_panel(self._contour_frame(), CONTOUR_HEIGHT, is_squared=True)
        if self._is_solved:
            page.add_paragraph(self._filled(CONTOUR_SOLUTION))
        page.add_task(3, self._filled(CURVES_TASK))
        letters = {alpha: letter for letter, alpha in self._exercise.alphas_by_letter.items()}
        answers = [(f"α = {number(alpha)}:", letters[alpha]) for alpha in sorted(letters)]
        page.add_blanks(self._blanks(answers), columns=len(answers))
        page.skip_a_line()
        page.add_panel(self._curves_frame(), CURVES_HEIGHT)
        if self._is_solved:
            page.add_paragraph(self._filled(CURVES_SOLUTION))
        return page

    def _contour_frame(self) -> Frame:
        """Return the contours with the start and, in the solutions, with the steps and the minimum."""
        hidden, step = tuple(Hidden), 0
        if self._is_solved:
            hidden, step = tuple(each for each in Hidden if each is not Hidden.MINIMUM), STEPS
        scene = self._exercise.scene.with_view(
            panels=(PanelName.CONTOUR,), overlays=(Overlay.PATH,), hidden=hidden, equal_units=True
        )
        return open_lesson_page(Page(scene, (Beat(step),)), 0).frame

    def _curves_frame(self) -> Frame:
        """Return the cost curves of the four α, which have letters in place of their names."""
        scene = self._exercise.scene
        first, *others = (scene.runs.current.but(alpha=alpha) for alpha in self._exercise.alphas)
        scene = scene.with_runs(current=first, pinned=tuple(others)).with_view(
            panels=(PanelName.COST,), hidden=tuple(Hidden), log_values=False, log_steps=False
        )
        top = CURVES_TOP * self._analysis.run.cost(0) or 1.0
        box = Box(left=0, right=CURVE_STEPS + 0.2, bottom=-0.05 * top, top=top)
        page = Page(scene, (Beat(CURVE_STEPS),), (Camera(PanelName.COST, box, zoomed=True),))
        return open_lesson_page(page, 0).frame

    def _begin_page(self) -> SheetPage:
        title = tr("Gradient descent: solutions") if self._is_solved else tr("Gradient descent: homework")
        page = SheetPage(title, corner=tr("Variant {number}", number=self._variant))
        if not self._is_solved:
            page.add_blanks([(tr("Name:"), "")], columns=2)
        page.skip_a_line()
        return page

    def _row(self, texts: list[str]) -> TableRow:
        """Shade the cells that need no answer. The others are blank, unless these are the solutions."""
        cells = []
        for column, text in enumerate(texts):
            if column < worked_exercise.GIVEN_COLUMNS or not text:
                cells.append(Cell(text, is_shaded=True))
            else:
                cells.append(Cell(text if self._is_solved else ""))
        return TableRow(cells)

    def _blanks(self, answers: list[tuple[str, str]]) -> list[tuple[str, str]]:
        """Return the prompts, with their answers only if these are the solutions."""
        return answers if self._is_solved else [(prompt, "") for prompt, _ in answers]

    def _filled(self, markup: str) -> Text:
        return filled(markup, self._analysis, step=0)
