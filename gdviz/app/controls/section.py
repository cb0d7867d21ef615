"""This module has the bases of the sidebar's groups of controls."""

from PySide6.QtWidgets import QLayout, QWidget

from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import Note, button
from gdviz.app.widgets.layout import boxed, column, row


class Section(QWidget):
    """A Section is a group of controls that shows part of the scene, and edits it."""

    follows_drags = True  # A section that no drag can change is not refreshed during one.

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace

    def refresh(self) -> None:
        """Show the scene as it is now."""
        raise NotImplementedError


class Fold(Section):
    """A Fold is a section that shows only one line with a summary, until it is opened."""

    def __init__(self, workspace: Workspace, title: str, details: QLayout) -> None:
        super().__init__(workspace)
        self.opener = button("", self.refresh, role="fold", tip=title, checkable=True)
        self._title = title
        self._summary = Note()
        self._details = boxed(details)
        self.setLayout(column(row(self.opener, self._summary, gap=0.8), self._details))

    def summary(self) -> str:
        """Return the few words that stand beside the title."""
        raise NotImplementedError

    def refresh_details(self) -> None:
        """Show the scene in the controls that the open fold reveals."""
        raise NotImplementedError

    def refresh(self) -> None:
        is_open = self.opener.isChecked()
        arrow = "▾" if is_open else "▸"
        self.opener.setText(f"{arrow} {self._title}")
        self._summary.say(self.summary())
        self._details.setVisible(is_open)
        if is_open:
            self.refresh_details()
