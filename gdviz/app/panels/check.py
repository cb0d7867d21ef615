"""The student's numbers beside the right ones, and the fix."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from gdviz.app.plots.panel import Drag, Panel
from gdviz.app.plots.scroller import Scroller
from gdviz.app.state.workspace import Workspace
from gdviz.core.base.arrays import Array
from gdviz.i18n import phrase, tr
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import RIGHT
from gdviz.reports import explanation
from gdviz.reports.explanation import Compared
from gdviz.scene.view import PanelName
from gdviz.text.numbers import count

LINE = 1.32  # ems
Line = Callable[[Canvas, float], object]  # painted at a height


class CheckPanel(Panel):
    name = PanelName.CHECK
    menu_title = phrase("Check my run")
    options = ("check", "copy-numpy", "end-check")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._scroller = Scroller(vertical=True)
        self._lines: list[Line] = []

    def title(self) -> str:
        return tr("Your numbers")

    def draw_plan(self, canvas: Canvas) -> None:
        diagnosis, self._lines = self.analysis.check.diagnosis, []
        if diagnosis is None or self.analysis.check_is_stale:
            return
        words, step = explanation.explain(self.analysis), count(diagnosis.shown.step)
        heading = Compared(tr("Step {step}", step=step), tr("expected"), tr("yours"), False)
        self._lines.append(partial(self._write_row, heading, True))
        self._lines += [
            partial(self._write_row, row, False) for row in explanation.comparison(diagnosis, self.names)
        ]
        self._add_sentences(canvas, words.fix, canvas.theme.ink)
        self._lines += [partial(self._write_code, line) for line in words.code]
        self._add_sentences(canvas, explanation.what_was_read(diagnosis, self.names), canvas.theme.muted)

    def draw_moving(self, canvas: Canvas) -> None:
        height, body = LINE * canvas.em, self.body
        self._scroller.fit(len(self._lines), int(body.height() / height + 0.1))
        height = min(max(height, body.height() / max(len(self._lines), 1)), 1.3 * height)
        for place, line in enumerate(self._scroller.shown):
            self._lines[line](canvas, body.top() + (place + 0.5) * height)
        self._scroller.paint(canvas, QRectF(body))

    def grab(self, pixel: Array) -> Drag | None:
        return self._scroller.drag_to if self._scroller.is_at(pixel) else None

    def scroll(self, across: int, down: int) -> bool:
        self._scroller.move_to(self._scroller.first + down)
        return True

    def _add_sentences(self, canvas: Canvas, text: str, colour: str) -> None:
        def write(line: str, canvas: Canvas, y: float) -> None:
            canvas.text(line, (self.body.left(), y), colour, size=canvas.style.small)

        self._lines += [
            partial(write, line) for line in canvas.wrapped(text, self.body.width(), canvas.style.small)
        ]

    def _write_row(self, row: Compared, is_heading: bool, canvas: Canvas, y: float) -> None:
        theme, left = canvas.theme, self.body.left()
        width = min(self.body.width(), 30 * canvas.em)
        own = theme.yours if is_heading or row.differs else theme.ink
        canvas.text(row.name, (left, y), theme.ink, bold=is_heading, room=0.3 * width)
        for text, share, colour, bold in (
            (row.expected, 0.64, theme.current if is_heading else theme.ink, is_heading),
            (row.yours, 1.0, own, is_heading or row.differs),
        ):
            canvas.text(text, (left + share * width, y), colour, RIGHT, bold=bold, room=0.34 * width)

    def _write_code(self, line: str, canvas: Canvas, y: float) -> None:
        canvas.code(line, (self.body.left() + canvas.em / 2, y), self.body.width() - canvas.em / 2)
