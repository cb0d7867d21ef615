"""The lesson's caption, above the panels."""

from PySide6.QtGui import QResizeEvent

from gdviz.i18n import tr
from gdviz.state.workspace import Workspace
from gdviz.text.captions import fill
from gdviz.ui.canvas.canvas import Canvas
from gdviz.ui.playback.lesson_player import LessonPlayer
from gdviz.ui.plots.strips import caption_height, paint_caption
from gdviz.ui.widgets.basics import CommandButton, Painted, boxed, row
from gdviz.ui.widgets.commands import Commands


class CaptionBar(Painted):
    def __init__(self, workspace: Workspace, lesson_player: LessonPlayer, commands: Commands) -> None:
        super().__init__()
        self._workspace, self._lesson_player = workspace, lesson_player
        self.text = self._heading = ""
        self._restore = CommandButton(commands, "restore-page", "link")
        back = CommandButton(commands, "retreat", "link", tr("‹ Back"))
        on = CommandButton(commands, "advance", "link", tr("Next ›"))
        self._buttons = boxed(
            row(self._restore, back, on, CommandButton(commands, "leave-lesson", "link"), gap=0.3)
        )
        self._buttons.setParent(self)

    def refresh(self) -> None:
        lesson_player, workspace = self._lesson_player, self._workspace
        self.setVisible(lesson_player.active or workspace.playhead.quiz is not None)
        if self.isHidden():
            return
        text = fill(lesson_player.caption, workspace.analysis, workspace.playhead.step)
        heading = lesson_player.heading
        if lesson_player.altered:
            heading += f"  ·  {tr('changed; R restores the page')}"
        self._restore.setVisible(lesson_player.altered)
        self._buttons.setVisible(lesson_player.active and not self.style_.presenting)
        if (text, heading) != (self.text, self._heading):
            self.text, self._heading = text, heading
            self.setAccessibleName(f"{heading}. {text}")
            self.update()
        self._fit()

    def draw(self, canvas: Canvas) -> None:
        canvas.rectangle(canvas.bounds, canvas.theme.window)
        paint_caption(canvas, self._heading, self.text, self._buttons.width() * self._buttons.isVisible())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        em = self.style_.em
        self.setFixedHeight(caption_height(self.text, self.width(), self.style_))
        self._buttons.adjustSize()
        self._buttons.move(
            self.width() - self._buttons.width() - em // 2, em - self._buttons.height() // 2 + 1
        )
