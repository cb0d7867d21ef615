"""The bar at the bottom: transport, scrubber, and the readout with the verdict."""

import numpy as np
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAccessible, QEnterEvent, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy

from gdviz.analysis.pacing import Pacing
from gdviz.app.playback.player import Player
from gdviz.app.state.jobs import job
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import CommandButton, button, label, with_key
from gdviz.app.widgets.commands import Commands
from gdviz.app.widgets.field import Field
from gdviz.app.widgets.layout import column, row, sized
from gdviz.app.widgets.painted import Painted
from gdviz.app.widgets.track import Track
from gdviz.core.runs.verdict import Status
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.panels.shared.readout import whole_readout
from gdviz.render.canvas.canvas import Canvas, painting
from gdviz.render.canvas.strokes import changed_region
from gdviz.render.readout_line import ReadoutLayout
from gdviz.render.theme.style import Style
from gdviz.tables.typed import parse_count
from gdviz.text import verdicts
from gdviz.text.numbers import count

_TRIANGLE = np.array([[-3, -4], [4, 0], [-3, 4]])
_BAR = np.array([[-1, -4], [1, -4], [1, 4], [-1, 4]])
_TO_END = [_TRIANGLE - np.array([1, 0]), _BAR + np.array([4, 0])]
_CHEVRON = np.array([[-3, -3], [-1.5, -4.5], [3, 0], [-1.5, 4.5], [-3, 3], [0, 0]])
_SHAPES = {
    "first": [-shape for shape in _TO_END],
    "back": [-_CHEVRON],
    "forward": [_CHEVRON],
    "last": _TO_END,
    "play": [_TRIANGLE],
    "pause": [_BAR * [1.3, 1] - [2.2, 0], _BAR * [1.3, 1] + [2.2, 0]],
}


class ReadoutLine(Painted):
    """The ReadoutLine shows the numbers of the step. At each step it repaints only those that change."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._layout, self.is_blank = workspace, ReadoutLayout(), False
        self._line: Canvas | None = None  # It is None after an edit, until Qt paints.
        sized(self, height=1.7).setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def enterEvent(self, event: QEnterEvent) -> None:
        with_every_theta = whole_readout(self._workspace.frame)
        self.setToolTip("<qt>" + "<br>".join(item for item in with_every_theta if item))

    def draw(self, canvas: Canvas) -> None:
        if self._line is None or (self._line.style, self._line.bounds) != (canvas.style, canvas.bounds):
            self._line = self._laid_out()
        canvas.strokes += self._line.strokes
        canvas.written += self._line.written

    def refresh(self) -> None:
        if not self._workspace.dragging:
            self._layout, self._line = ReadoutLayout(), None
            self.update()

    def advance(self) -> None:
        if before := self._line:
            self._line = self._laid_out()
            self.update(changed_region(before.strokes, self._line.strokes))

    def _laid_out(self) -> Canvas:
        canvas = Canvas(self.style_, QRectF(self.rect()))
        if not self.is_blank:
            self._layout.write(canvas, self._workspace.frame, canvas.bounds, with_step=self.style_.presenting)
        return canvas


class Timeline(QFrame):
    def __init__(self, workspace: Workspace, player: Player, commands: Commands) -> None:
        super().__init__()
        self.jobs = workspace.jobs
        self._workspace, self._player, self._style = workspace, player, Style()
        self._scrubbed: Pacing | None = None
        self.setProperty("role", "card")
        self.buttons = {
            name: sized(CommandButton(commands, name, text=""), 2.4)
            for name in ("first", "back", "forward", "last")
        }
        self.play = sized(button("", player.toggle, "primary", with_key(commands.actions["play"])), 6)
        self.scrubber = sized(Track(tr("Timeline"), self._scrub, self._end_scrub), height=1.7)
        self.step = sized(Field(tr("Go to a step (an iteration)"), self._take_step), 8.5)
        self.line = ReadoutLine(workspace)
        self.safe_alpha = button(tr("Use a safe α"), lambda: workspace.set_run(alpha=None), "link")
        self._what_if = CommandButton(commands, "what-if", "tab")
        first, back, forward, last = self.buttons.values()
        transport = row(first, back, self.play, forward, last, gap=0.25)
        self.lessons = lessons = CommandButton(commands, "start-course", "link")
        present = CommandButton(commands, "present", "link", tr("Present  F5"))
        step = label(tr("Step"), "heading")
        self._controls = Painted()  # which is opaque, so a step repaints nothing under it
        self._controls.setLayout(row(transport, self.scrubber, step, self.step, lessons, present))
        self._numbers = CommandButton(commands, "numbers", "link")
        readout = row(self._numbers, self.line, self.safe_alpha, self._what_if)
        self.setLayout(column(self._controls, readout, gap=0.3, margin=0.45))

    def restyle(self, style: Style) -> None:
        self._style = style
        if style.presenting and (layout := self.layout()):  # in line with the page above
            layout.setContentsMargins(round(1.75 * style.em), 0, style.em, style.gap)
        self._controls.setVisible(not style.presenting)
        self._numbers.setVisible(not style.presenting)
        self.lessons.setVisible(not style.slide)
        self._what_if.setVisible(style.presenting)
        for name, each in self.buttons.items():
            self._decorate(each, name, style.theme.ink)
        self.show_playing()

    def set_blank(self, blank: bool) -> None:
        """Under a page that has no plots. Nothing is hidden, or the page would jump."""
        if blank != self.line.is_blank:
            self.line.is_blank = blank
            self.line.advance()
            self._what_if.setText("" if blank else tr("What if?"))

    def show_playing(self) -> None:
        playing = self._player.playing
        self.play.setText(" " + (tr("Pause") if playing else tr("Play")))
        self._decorate(self.play, "pause" if playing else "play", self._style.theme.card)

    def refresh(self) -> None:
        run = self._workspace.analysis.run
        unsafe = run.ready and run.trend in (Status.DIVERGING, Status.OSCILLATING)
        self.safe_alpha.setVisible(unsafe and run.settings.alpha is not None and not self._style.presenting)
        self.line.refresh()
        self.advance()

    def advance(self) -> None:
        workspace = self._workspace
        pacing = self._scrubbed or self._pacing()
        self.scrubber.move_knob(pacing.time_of(workspace.playhead.step) / (pacing.duration or 1))
        self.step.display(count(workspace.playhead.step))
        self.line.advance()
        if QAccessible.isActive():
            verdict = verdicts.sentence_so_far(workspace.analysis.run, workspace.playhead.step)
            readout = whole_readout(workspace.frame)._replace(verdict=verdict)
            self.line.setAccessibleName(", ".join(item for item in readout if item))

    def ask_for_step(self) -> None:
        self.step.setFocus()
        self.step.selectAll()

    def _pacing(self) -> Pacing:
        return Pacing(max(self._workspace.analysis.end, self._workspace.playhead.step))

    def _scrub(self, share: float) -> None:
        self._scrubbed = self._scrubbed or self._pacing()
        self._player.go_to(round(self._scrubbed.step_at(share * self._scrubbed.duration)))

    def _end_scrub(self) -> None:
        self._scrubbed = None
        self.advance()

    @job
    async def _take_step(self, text: str) -> None:
        try:
            step = parse_count(text)
        except InputError as error:
            self._workspace.refused.emit(str(error))
            return
        self._player.pause()
        await self._workspace.compute_to(step)
        if step > self._workspace.analysis.last_step:
            self._workspace.refused.emit(
                tr("This run ends at step {last}.", last=count(self._workspace.analysis.last_step))
            )

    def _decorate(self, widget: QPushButton, shape: str, colour: str) -> None:
        pixmap = QPixmap(96, 96)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter, painting(painter, self._style, QRectF(pixmap.rect())) as canvas:
            canvas.region([48.0 + 9.0 * outline for outline in _SHAPES[shape]], colour, smooth=True)
        widget.setIcon(QIcon(pixmap))
        widget.setIconSize(QSize(self._style.em, self._style.em))
