"""The two A4 pages of an exercise, in black and white: with blanks, or with its solutions."""

import math
from collections.abc import Callable
from string import ascii_uppercase

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gdviz.analysis.analysis import Analysis
from gdviz.app.panels import PANELS
from gdviz.app.state.workspace import Workspace
from gdviz.core.geometry.box import Box
from gdviz.i18n import phrase, tr
from gdviz.lessons.captions import filled
from gdviz.lessons.page import Beat, Page
from gdviz.practice import worked_exercise
from gdviz.practice.exercises import STEPS, Exercise
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import CENTRE, RIGHT
from gdviz.render.plots.axes import Axes
from gdviz.render.slides.paragraph import paragraph
from gdviz.render.theme.style import PAPER, Style, faded
from gdviz.scene.cameras import Camera
from gdviz.scene.view import Hidden, Notation, Overlay, PanelName
from gdviz.text.numbers import number

EM = 24
SIZE = 56 * EM, round(56 * EM * 297 / 210)
MARGIN = 4.5 * EM
ROW = 2.35 * EM
CURVE_STEPS = 10
COLUMNS = 0.09, 0.1, 0.1, 0.16, 0.17, 0.18, 0.2
COST = r"J = {cost_factor} \sum_{i=1}^{m} ({h}(x^{(i)}) - y^{(i)})^2"
UPDATE = r"{θ₁} := {θ₁} - \alpha \frac{\partial J}{\partial {θ₁}}"
HYPOTHESES = {Notation.THETA: r"h(x) = \theta_0 + \theta_1 x", Notation.WB: "f(x) = w x + b"}
TASKS = (
    phrase(
        "Take two steps of gradient descent from {θ₀} = {theta0} and {θ₁} = {theta1}, with α = {alpha}. "
        "An error is {h}(x) − y. Update both parameters together, and do not scale x."
    ),
    phrase(
        "These are the contours of J, and the ring is the start. "
        "Draw your two steps, and mark the minimum with a star."
    ),
    phrase("Four runs from the same start have these values of α. Write the letter of each run's curve."),
)


class Sheets:
    def __init__(self, exercise: Exercise, variant: int, meanings: str, solved: bool) -> None:
        self._exercise, self._variant, self._meanings, self._solved = exercise, variant, meanings, solved
        self._analysis = Analysis(exercise.scene)
        self._width, self._y = SIZE[0] - 2 * MARGIN, 0.0

    @property
    def pages(self) -> list[Callable[[QPainter], None]]:
        return [self._paint_first, self._paint_second]

    def _paint_first(self, painter: QPainter) -> None:
        canvas = self._begin(painter)
        self._write(canvas, rf"${HYPOTHESES[self._exercise.scene.view.notation]}, \qquad {COST}$")
        self._write(canvas, rf"${UPDATE.replace('θ₁', 'θ₀')}, \qquad {UPDATE}$")
        if self._meanings:
            canvas.text(self._meanings, (MARGIN, self._y + EM / 2), PAPER.muted, room=self._width)
            self._y += 2.2 * EM
        self._write(canvas, TASKS[0], "1")
        for step in range(STEPS):
            title = tr("Step {step} → {next}", step=step, next=step + 1)
            self._y = canvas.text(title, (MARGIN, self._y + EM), PAPER.ink, bold=True).bottom() + EM / 2
            self._paint_table(canvas, worked_exercise.worksheet(self._analysis, step))
            answers = worked_exercise.results(self._analysis, step)
            for line in (answers[:3], answers[3:]):
                self._paint_blanks(canvas, line, 3)
            self._y += EM

    def _paint_second(self, painter: QPainter) -> None:
        canvas, scene, alphas = self._begin(painter), self._exercise.scene, self._exercise.alphas
        self._write(canvas, TASKS[1], "2")
        hidden = tuple(each for each in Hidden if not (self._solved and each is Hidden.MINIMUM))
        contour = scene.with_view(
            panels=(PanelName.CONTOUR,), overlays=(Overlay.PATH,), hidden=hidden, equal_units=True
        )
        axes = self._paint_panel(
            canvas, Page(contour, (Beat(STEPS if self._solved else 0),)), 31 * EM, slide=False
        )
        if axes:
            _paint_grid(canvas, axes)
        if self._solved:
            self._write(
                canvas,
                phrase(
                    "The minimum is at {θ} = {best_theta}. Each step crosses its contour at a right angle."
                ),
            )
        self._write(canvas, TASKS[2], "3")
        letters = dict(zip(alphas, ascii_uppercase, strict=False))
        self._paint_blanks(canvas, [(f"α = {number(alpha)}:", letters[alpha]) for alpha in sorted(alphas)], 4)
        first, *others = (scene.runs.current.but(alpha=alpha) for alpha in alphas)
        curves = scene.with_changes(
            current=first,
            pinned=tuple(others),
            panels=(PanelName.COST,),
            hidden=tuple(Hidden),
            log_values=False,
            log_steps=False,
        )
        top = 1.8 * self._analysis.run.cost(0) or 1.0
        camera = Camera(PanelName.COST, Box(0, CURVE_STEPS + 0.2, -0.05 * top, top), zoomed=True)
        self._y += EM
        self._paint_panel(canvas, Page(curves, (Beat(CURVE_STEPS),), (camera,)), 20 * EM, slide=True)
        if self._solved:
            self._write(
                canvas, phrase("Up to a point, a larger α falls faster. Above the limit of {limit}, J rises.")
            )

    def _begin(self, painter: QPainter) -> Canvas:
        canvas, y = Canvas(painter, Style(PAPER, EM, printed=True), QRectF(0, 0, *SIZE)), MARGIN
        title = tr("Gradient descent: solutions") if self._solved else tr("Gradient descent: homework")
        canvas.text(title, (MARGIN, y), PAPER.ink, size=1.6, bold=True)
        canvas.text(
            tr("Variant {number}", number=self._variant), (SIZE[0] - MARGIN, y), PAPER.ink, RIGHT, bold=True
        )
        self._y = y + 1.2 * EM
        if not self._solved:
            self._paint_blanks(canvas, [(tr("Name:"), "")], 2)
        self._y += EM
        return canvas

    def _write(self, canvas: Canvas, markup: str, numeral: str = "") -> None:
        indent = 1.6 * EM if numeral else 0.0
        words = paragraph(filled(markup, self._analysis, 0), self._width - indent, EM)
        if numeral:
            canvas.text(f"{numeral}.", (MARGIN, self._y + 0.67 * EM), PAPER.ink, bold=True)
        words.paint(canvas, MARGIN + indent, self._y, PAPER.ink)
        self._y += words.height + 0.8 * EM

    def _paint_table(self, canvas: Canvas, lines: list[list[str]]) -> None:
        edges = MARGIN + self._width * np.cumsum([0, *COLUMNS])
        for place, cells in enumerate(lines):
            for column, cell in enumerate(cells):
                box = QRectF(edges[column], self._y, edges[column + 1] - edges[column], ROW)
                is_given = not place or column < 3
                canvas.rectangle(box, PAPER.highlight if is_given or not cell else PAPER.card, PAPER.muted)
                if is_given or self._solved:
                    canvas.text(
                        cell, box.center().toTuple(), PAPER.ink, CENTRE, bold=not place, room=box.width() - 4
                    )
            self._y += ROW

    def _paint_blanks(self, canvas: Canvas, answers: list[tuple[str, str]], across: int) -> None:
        width, y = self._width / across, self._y + 1.9 * EM
        for place, (name, answer) in enumerate(answers):
            left = canvas.text(name, (MARGIN + place * width, y), PAPER.ink).right() + EM / 2
            right = MARGIN + (place + 1) * width - EM
            canvas.line([(left, y + 0.6 * EM), (right, y + 0.6 * EM)], PAPER.muted, 1.0)
            if self._solved:
                canvas.text(answer, (left + EM / 4, y), PAPER.ink, bold=True, room=right - left)
        self._y = y + 0.7 * EM

    def _paint_panel(self, canvas: Canvas, page: Page, height: float, slide: bool) -> Axes | None:
        workspace = Workspace(page, is_of_a_lesson=True)
        area = QRectF(MARGIN, round(self._y), self._width, height)
        panel = PANELS[page.scene.view.panels[0]](workspace)
        style = Style(PAPER, EM, slide=slide, printed=True)
        panel.paint_still(Canvas(canvas.painter, style, area))
        panel.paint_moving(Canvas(canvas.painter, style, area))
        self._y += height
        return panel.axes


def _paint_grid(canvas: Canvas, axes: Axes) -> None:
    """Squares to draw a point by, with a line at every numbered tick."""
    box, colour = axes.box, faded(PAPER.ink, 0.16)
    (first, _), (second, _), *_ = axes.y_ticks
    side = (second - first) / (2 if f"{second - first:.0e}".startswith("2") else 5)
    across, up = (
        side * np.arange(math.ceil(low / side), high / side)
        for low, high in ((box.left, box.right), (box.bottom, box.top))
    )
    for ends in (
        *([[x, box.bottom], [x, box.top]] for x in across),
        *([[box.left, y], [box.right, y]] for y in up),
    ):
        canvas.line(axes.to_pixels(np.array(ends)), colour, 1.0)
