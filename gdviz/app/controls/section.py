"""A group of controls that shows part of the scene and edits it."""

from PySide6.QtWidgets import QLayout, QWidget

from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import Note, button
from gdviz.app.widgets.layout import boxed, column, row


class Section(QWidget):
    follows_drags = True  # whether a drag can change what it shows

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace

    def refresh(self) -> None:
        """Show the scene as it is now."""
        raise NotImplementedError


class Fold(Section):
    """One line with a summary, until it is opened."""

    def __init__(self, workspace: Workspace, title: str, details: QLayout) -> None:
        super().__init__(workspace)
        self.fold = button("", self.refresh, "fold", title, checkable=True)
        self._title, self._summary, self._details = title, Note(), boxed(details)
        self.setLayout(column(row(self.fold, self._summary, gap=0.8), self._details))

    def summary(self) -> str:
        raise NotImplementedError

    def refresh_details(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        self.fold.setText(f"{'▾' if self.fold.isChecked() else '▸'} {self._title}")
        self._summary.say(self.summary())
        self._details.setVisible(self.fold.isChecked())
        if self.fold.isChecked():
            self.refresh_details()
