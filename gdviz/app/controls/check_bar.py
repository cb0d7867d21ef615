"""What the check of a student's run has found, above the panels."""

from PySide6.QtGui import QResizeEvent

from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import CommandButton, button
from gdviz.app.widgets.commands import Commands
from gdviz.app.widgets.layout import boxed, row
from gdviz.app.widgets.painted import Painted
from gdviz.edits import checks
from gdviz.edits.options import with_options
from gdviz.i18n import tr
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.finding import finding_height, paint_finding
from gdviz.reports.explanation import Explanation, explain


class CheckBar(Painted):
    def __init__(self, workspace: Workspace, commands: Commands) -> None:
        super().__init__()
        self._workspace, self._words = workspace, Explanation("", [])
        self._offer = button(tr("Check it that way"), self._take_offer, "link")
        edit = CommandButton(commands, "check", "link", tr("Edit…"))
        close = CommandButton(commands, "end-check", "link")
        self._buttons = boxed(row(self._offer, edit, close, gap=0.3))
        self._buttons.setParent(self)

    def refresh(self) -> None:
        self.setVisible(self._workspace.scene.is_checked)
        if self.isHidden():
            return
        self._words = explain(self._workspace.analysis)
        self.setAccessibleName(" ".join([f"{self._words.headline}.", *self._words.remarks]))
        if not self._workspace.dragging:  # the panels must not move under the pointer
            self._offer.setVisible(bool(self._words.right_if))
            self._buttons.setVisible(not self.style_.presenting)
            self._fit()
        self.update()

    def draw(self, canvas: Canvas) -> None:
        canvas.rectangle(canvas.bounds, canvas.style.background)
        paint_finding(canvas, self._words, self._buttons_width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    @property
    def _buttons_width(self) -> int:
        return 0 if self._buttons.isHidden() else self._buttons.width()

    def _fit(self) -> None:
        em = self.style_.em
        self._buttons.layout().activate()  # type: ignore[union-attr]
        self._buttons.adjustSize()
        self.setFixedHeight(finding_height(self._words, self.width(), self._buttons_width, self.style_))
        self._buttons.move(self.width() - self._buttons.width() - em // 2, em // 2)

    def _take_offer(self) -> None:
        workspace, options = self._workspace, self._words.right_if
        workspace.edit(
            lambda shown: checks.checked_again(shown.scene, lambda scene: with_options(scene, options))
        )
