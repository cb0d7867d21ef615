"""The two strips of text beside the panels, on screen and in figures: the caption and the readout."""

import math

from PySide6.QtCore import QRectF, Qt

from gdviz.core.runs.run import Run
from gdviz.i18n import tr
from gdviz.scene.page import Quiz
from gdviz.scene.scene import Overlay, PanelName
from gdviz.state.workspace import Workspace
from gdviz.text import verdicts, words
from gdviz.text.numbers import count, number, vector
from gdviz.ui.canvas.canvas import RIGHT, Canvas
from gdviz.ui.theme.style import Style, metrics

CAPTION_SIZE = 1.13
LONGEST_CAPTION = 6  # lines


def caption_height(text: str, width: float, style: Style) -> int:
    """Enough for any caption of a usual length, so that the panels do not move from page to page."""
    pixels = round(style.em * CAPTION_SIZE)
    wrapped = metrics(pixels).boundingRect(
        QRectF(0, 0, width - 1.6 * style.em, 1e5), Qt.TextFlag.TextWordWrap, text
    )
    line = 1.45 * pixels  # Chinese needs more than Latin does
    lines = 2 if width > 54 * pixels else 3
    return math.ceil(min(max(lines * line, wrapped.height()), LONGEST_CAPTION * line) + 2.1 * style.em)


def paint_caption(canvas: Canvas, heading: str, text: str, buttons_width: float = 0.0) -> None:
    em, inner = canvas.em, canvas.bounds.adjusted(0.8 * canvas.em, 0, -0.8 * canvas.em, -0.2 * canvas.em)
    canvas.card()
    at = inner.left(), inner.top() + 1.05 * em
    canvas.text(heading, at, canvas.theme.accent, bold=True, room=inner.width() - buttons_width)
    canvas.paragraph(text, inner.adjusted(0, 1.85 * em, 0, 0), canvas.theme.ink, CAPTION_SIZE)


def readout_items(workspace: Workspace, most: int = 1_000) -> list[str]:
    """Step, θ, θ in original units where that differs, and J. A vector shows so many values at most."""
    now, scene, original = workspace.playhead.now[0], workspace.scene, ""
    if scene.scaled:
        original = tr(
            "original units {theta}", theta=vector(now.run.objective.to_original(now.theta), most=most)
        )
    model = f"h = θᵀx{words.prime(scene)},  " if scene.size > 2 else ""
    theta = f"{model}θ = {vector(now.theta, most=most)}"
    return [tr("Step {step}", step=count(now.step)), theta, original, f"J = {number(now.cost, 5)}"]


class Readout:
    """Its columns only widen between edits, so that the numbers stay in place while playing."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.reset()

    def reset(self) -> None:
        self._widths = [0.0] * 4

    def paint(self, canvas: Canvas, with_step: bool) -> None:
        workspace, rect, gap = self._workspace, canvas.bounds, 1.2 * canvas.em
        y, run, scene = rect.center().y(), workspace.analysis.run, workspace.scene
        if workspace.analysis.empty:
            canvas.text(tr("No points yet"), (rect.left(), y), canvas.theme.muted)
            return
        items = readout_items(workspace, most=4 if rect.width() > 85 * canvas.em else 3)
        measured = (canvas.measure(text, bold=not i) + gap if text else 0.0 for i, text in enumerate(items))
        self._widths = list(map(max, self._widths, measured))
        widths = [self._widths[0] * with_step, *self._widths[1:]]
        # A page that has not come to descent yet says nothing of it.
        descends = scene.shows(Overlay.PATH) or bool(
            {PanelName.COST, PanelName.RUNS} & {*scene.visible_panels}
        )
        if not (descends or scene.shows(Overlay.LINE)):
            return
        if scene.visible_panels == (PanelName.SCALINGS,):  # its three runs are not the current one
            descends, widths = False, [widths[0], 0.0, 0.0, 0.0]
        verdict = (
            verdicts.sentence_so_far(run, workspace.playhead.step)
            if descends and workspace.playhead.quiz is not Quiz.ASK
            else ""
        )
        needed = canvas.measure(verdict, bold=True)
        smallest = 1.0 if canvas.style.presenting else 0.85
        for dispensable in (2, 1):
            if (sum(widths) + needed) * smallest > rect.width():
                widths[dispensable] = 0.0
        size = (
            math.floor(canvas.em * max(min(rect.width() / (sum(widths) + needed + 1), 1.0), 0.7)) / canvas.em
        )
        x = rect.left()
        for index, (text, width) in enumerate(zip(items, widths, strict=True)):
            if width:
                colour = canvas.theme.muted if index == 2 else canvas.theme.ink
                canvas.text(text, (x, y), colour, size=size, bold=not index)
                x += width * size
        colour = _verdict_colour(canvas, run)
        canvas.text(
            verdict, (rect.right(), y), colour, RIGHT, size=size, bold=True, room=rect.right() - x + 1
        )


def _verdict_colour(canvas: Canvas, run: Run) -> str:
    if run.diverging:
        return canvas.theme.bad
    return canvas.theme.good if run.ready and run.converges_at is not None else canvas.theme.muted
