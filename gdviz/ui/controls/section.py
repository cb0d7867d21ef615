"""A group of controls that shows part of the scene and edits it."""

from PySide6.QtWidgets import QWidget

from gdviz.state.workspace import Workspace


class Section(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace

    def refresh(self) -> None:
        """Show the scene as it is now."""
        raise NotImplementedError
