"""What gdviz's dialogs share."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QWidget

from gdviz.app.state.jobs import Jobs
from gdviz.app.system.threads import background_jobs
from gdviz.app.widgets.basics import label
from gdviz.app.widgets.layout import Item, column
from gdviz.core.base.caching import cached_property


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.problem = label(role="warning", wrap=True)

    @cached_property
    def own_jobs(self) -> Jobs:
        """A queue for slow work that only this dialog shows. Closing the dialog drops it."""
        jobs = background_jobs(self)
        self.finished.connect(lambda: jobs.drop_all())
        return jobs

    def lay_out(self, *items: Item, size: tuple[float, float] = (24, 0), ok: bool = True) -> None:
        """The items, a line for problems, and the buttons. The size is in ems."""
        kinds = QDialogButtonBox.StandardButton
        self.buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel if ok else kinds.Close)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.setLayout(column(*items, self.problem, self.buttons, gap=0.6, margin=1))
        self.ensurePolished()
        em, screen = self.font().pixelSize(), self.screen().availableSize()
        width = min(round(size[0] * em), screen.width())
        height = max(round(size[1] * em), self.heightForWidth(width))  # of any text that wraps
        self.resize(width, min(height, screen.height() - 40))

    def report(self, problem: str) -> None:
        """Say what is wrong, and allow OK only when nothing is."""
        self.problem.setText(problem)
        if ok := self.buttons.button(QDialogButtonBox.StandardButton.Ok):
            ok.setEnabled(not problem)

    def accepted_by_user(self) -> bool:
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted

    def refresh(self) -> None:
        """Show the current state. Only dialogs that stay open need it."""

    def bring_up(self) -> None:
        """Show it beside the window, whose paging and saving keys go on working."""
        if window := self.parentWidget():
            self.addActions([action for action in window.actions() if action.property("everywhere")])
        self.refresh()
        self.show()
        self.raise_()
        self.activateWindow()


def form(fields: dict[str, QWidget]) -> QFormLayout:
    layout = QFormLayout(labelAlignment=Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, field in fields.items():
        field.setAccessibleName(name)
        layout.addRow(name, field)
    return layout
