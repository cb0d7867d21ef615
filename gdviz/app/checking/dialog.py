"""This module is the dialog "Check my run", which takes a printout and the settings that a student knows."""

from enum import IntEnum
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from gdviz.app.checking.attempt import DialogEntries, attempt_check
from gdviz.app.checking.roles_table import RolesTable
from gdviz.app.dialogs import prompts
from gdviz.app.dialogs.base import Dialog
from gdviz.app.state.task import Task
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import Choice, button, label, named
from gdviz.app.widgets.layout import row
from gdviz.checking.example import example_printout
from gdviz.checking.reading.listing import read_listing
from gdviz.disk import naming, read_bytes
from gdviz.edits import checks
from gdviz.i18n import tr
from gdviz.reports.data_words import column_title, data_title
from gdviz.reports.scaling_words import SCALING_TITLES
from gdviz.scene.printout import Printout
from gdviz.scene.scene import Scene
from gdviz.tables.encodings import decoded
from gdviz.text.names import Names
from gdviz.text.numbers import count, exact

PAUSE_MS = 300  # The entries are checked once the typing has paused for this long.
MOST_FEATURES_NAMED = 6
SIZE_IN_EMS = 50, 42


class CheckDialogEnd(IntEnum):
    """A CheckDialogEnd is how the dialog was closed. The first two are Qt's own numbers for Cancel and OK."""

    CANCEL = 0
    CHECK = 1
    IT_IS_DATA = 2  # Pasted text was taken for a printout, and is not one.
    OTHER_DATA = 3


class CheckDialog(Dialog):
    """A CheckDialog checks a printout as it is entered, and shows what was read as what.

    It opens on the text that was pasted or, if that is empty, on the printout that the scene has already.
    """

    def __init__(self, parent: QWidget, workspace: Workspace, pasted: str) -> None:
        super().__init__(parent, tr("Check my run"))
        self._workspace = workspace
        self.checked: Scene | None = None  # This is the scene with the printout in it, once that is checked.
        printout = Printout(pasted) if pasted else workspace.scene.runs.printout or Printout("")
        self._given_roles = printout.roles
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._check)
        self._make_fields(printout.text)
        self._arrange(may_be_data=bool(pasted))
        is_editing_the_check_on_screen = bool(printout.text) and not pasted
        if is_editing_the_check_on_screen:
            self._show_settings_of(checks.without_inferences(workspace.scene))
            self.text.selectAll()  # The next run, once pasted, then takes its place.
        else:
            self._show_settings_of(checks.with_nothing_stated(workspace.scene))
        self.text.setFocus()

    def ask(self) -> CheckDialogEnd:
        """Show the dialog until the user answers. It can be shown again, as after a change of data."""
        self._about_data.setText(self._data_in_words())
        self._check()
        end = CheckDialogEnd(self.exec())
        self._pause.stop()
        return end

    def accept(self) -> None:
        """Close the dialog once the latest entries are checked, unless they are refused."""
        if self._pause.isActive():
            self._check()
        self.own_jobs.when_idle(self._accept_if_checked)

    def _accept_if_checked(self) -> None:
        if self.checked:
            super().accept()

    # Building the dialog

    def _make_fields(self, text: str) -> None:
        self._about_data = label(wrap=True)
        self._what_was_read = label(role="note", wrap=True)
        self.text = named(QPlainTextEdit(text), tr("What your program printed"))
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setTabChangesFocus(True)
        self.text.setPlaceholderText(
            tr("Paste what your program printed: J, the parameters or both, step by step.")
        )
        self.text.textChanged.connect(self._on_new_text)
        self.roles = RolesTable(self._take_roles)
        self.alpha = named(QLineEdit(), tr("Learning rate α"))
        self.alpha.setPlaceholderText(tr("Work it out"))
        self.alpha.textEdited.connect(lambda: self._pause.start())
        self.scaling = Choice(tr("Feature scaling"), lambda _: self._check())
        self._as_in_window = button(tr("As in the window"), self._take_settings_from_window, "link")

    def _arrange(self, may_be_data: bool) -> None:
        open_file = button(tr("Open a file…"), self._open_printout)
        try_example = button(tr("Try an example"), self._try_example)
        other_data = button(tr("Other data…"), lambda: self.done(CheckDialogEnd.OTHER_DATA))
        other_data.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.lay_out(
            row(self._about_data, other_data),
            self.text,
            row(open_file, try_example, None),
            self.roles,
            self._what_was_read,
            row(label(tr("Your α")), self.alpha, label(tr("Your scaling")), self.scaling, self._as_in_window),
            size=SIZE_IN_EMS,
        )
        self.roles.fit_height_to_font()
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setText(tr("Check"))
        if may_be_data:
            is_data = button(tr("No, it is data"), lambda: self.done(CheckDialogEnd.IT_IS_DATA))
            self.buttons.addButton(is_data, QDialogButtonBox.ButtonRole.ResetRole)

    def _data_in_words(self) -> str:
        fit = self._workspace.scene.last_fit
        features = [column_title(fit.data, name) for name in fit.features[:MOST_FEATURES_NAMED]]
        return tr(
            "Your program's data: {name}, with {y} from {x} (m = {m}).",
            name=data_title(fit.data),
            x=", ".join(features),
            y=column_title(fit.data, fit.target),
            m=count(self._workspace.analysis.examples.m),
        )

    def _show_settings_of(self, stated: Scene) -> None:
        """Fill in the α and the scaling that this scene states, and leave the rest to be worked out."""
        run = stated.runs.current
        self.alpha.setText("" if run.alpha is None else exact(run.alpha))
        titles = {scaling: tr(title) for scaling, title in SCALING_TITLES.items()}
        scaling = None if stated.runs.default_scaling else run.scaling
        self.scaling.offer({None: tr("Work it out"), **titles}, scaling)
        self._as_in_window.setEnabled(stated != checks.without_inferences(self._workspace.scene))

    # Checking the entries

    def _check(self) -> None:
        """Start a check of the present entries, in place of any check that is under way."""
        self._pause.stop()
        self.checked = None
        entries = DialogEntries(
            text=self.text.toPlainText(),
            roles=self._given_roles,
            alpha=self.alpha.text().strip(),
            scaling=self.scaling.value,
        )
        if entries.text.strip():
            self._what_was_read.setText(tr("Checking…"))
        self.own_jobs.overtake(self._check_and_show(entries, self._workspace.scene))

    async def _check_and_show(self, entries: DialogEntries, scene: Scene) -> None:
        attempt = await Task(lambda _: attempt_check(entries, scene))
        self.checked = attempt.checked
        self._what_was_read.setText(attempt.what_was_read)
        self.roles.show_listing(attempt.listing, attempt.roles, Names.of(scene))
        self.warning.setText(attempt.refusal)

    # What the student does

    def _on_new_text(self) -> None:
        self._given_roles = ()
        self._pause.start()

    def _take_roles(self, roles: tuple[str, ...]) -> None:
        self._given_roles = roles
        self._check()

    def _take_settings_from_window(self) -> None:
        self._show_settings_of(checks.without_inferences(self._workspace.scene))
        self._check()

    def _open_printout(self) -> None:
        path = prompts.path_to_open(self, [f"{tr('All files')} (*)"], Path.cwd())
        if not path:
            return
        with prompts.reporting(self), naming(path.name):
            text = decoded(read_bytes(path))
            # Reading refuses a huge file, which must not reach the text box.
            read_listing(text, self._workspace.scene.problem.size)
            self.text.setPlainText(text)
            self._check()

    def _try_example(self) -> None:
        scene = self._workspace.scene
        with prompts.reporting(self):
            example = example_printout(scene, self._workspace.analysis.examples)
            self.text.selectAll()
            self.text.insertPlainText(example)  # Unlike setting the text, this can be undone.
            self.text.moveCursor(QTextCursor.MoveOperation.Start)
            self._show_settings_of(checks.with_nothing_stated(scene))
            self._check()
