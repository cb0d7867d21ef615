"""This module is the bar above the panels that says what the check of a student's run has found."""

from PySide6.QtGui import QResizeEvent

from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import CommandButton, button
from gdviz.app.widgets.commands import Commands
from gdviz.app.widgets.layout import boxed, row
from gdviz.app.widgets.painted import Painted
from gdviz.checking.words.explanation import Explanation, explain
from gdviz.edits import checks
from gdviz.edits.options import with_options
from gdviz.i18n import tr
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.finding import finding_height, paint_finding
from gdviz.scene.scene import Scene


class CheckBar(Painted):
    """A CheckBar shows the headline and remarks of a check, with buttons to edit, redo or end it."""

    def __init__(self, workspace: Workspace, commands: Commands) -> None:
        super().__init__()
        self._workspace = workspace
        self._explanation = Explanation("", [])
        self._offer = button(tr("Check it that way"), self._take_offer, "link")
        edit = CommandButton(commands, "check", "link", tr("Edit…"))
        close = CommandButton(commands, "end-check", "link")
        self._buttons = boxed(row(self._offer, edit, close, gap=0.3))
        self._buttons.setParent(self)

    def refresh(self) -> None:
        """Show the present check, or hide the bar if there is none."""
        self.setVisible(self._workspace.scene.is_checked)
        if self.isHidden():
            return
        self._explanation = explain(self._workspace.analysis.checked_scene)
        self.setAccessibleName(" ".join([f"{self._explanation.headline}.", *self._explanation.remarks]))
        if not self._workspace.is_dragging:  # A change of height would move the panels under the pointer.
            self._offer.setVisible(bool(self._explanation.right_if))
            self._buttons.setVisible(not self.style_.presenting)
            self._fit_to_contents()
        self.update()

    def draw(self, canvas: Canvas) -> None:
        canvas.rectangle(canvas.bounds, canvas.style.background)
        paint_finding(canvas, self._explanation, self._buttons_width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_to_contents()

    @property
    def _buttons_width(self) -> int:
        return 0 if self._buttons.isHidden() else self._buttons.width()

    def _fit_to_contents(self) -> None:
        """Give the bar the height that its words need, and put the buttons in its top right corner."""
        margin = self.style_.em // 2
        self._buttons.layout().activate()  # type: ignore[union-attr]
        self._buttons.adjustSize()
        self.setFixedHeight(finding_height(self._explanation, self.width(), self._buttons_width, self.style_))
        self._buttons.move(self.width() - self._buttons.width() - margin, margin)

    def _take_offer(self) -> None:
        """Check the printout again, with the options under which its slip would be no slip."""
        options = self._explanation.right_if

        def with_offered_options(scene: Scene) -> Scene:
            return with_options(scene, options)

        self._workspace.edit(lambda shown: checks.checked_again(shown.scene, with_offered_options))
