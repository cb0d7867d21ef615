"""Check my run: the student's printout, what was read as what, and the settings that they know."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QGridLayout,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from gdviz.checking.diagnosis import diagnose
from gdviz.checking.listing import Listing, read_listing
from gdviz.checking.roles import OTHER
from gdviz.editing import checks
from gdviz.editing.options import with_options
from gdviz.errors import InputError
from gdviz.files.disk import naming, read_bytes
from gdviz.files.tables.text import decoded
from gdviz.files.tables.typed import parse_number
from gdviz.i18n import tr
from gdviz.scene.printout import Printout
from gdviz.scene.scene import Scene
from gdviz.state.workspace import Workspace
from gdviz.text import explanation, words
from gdviz.text.example_run import example_printout
from gdviz.text.names import Names
from gdviz.text.numbers import count, exact
from gdviz.ui.dialogs import prompts, waiting
from gdviz.ui.dialogs.base import Dialog
from gdviz.ui.widgets.basics import Choice, button, label, named
from gdviz.ui.widgets.layout import boxed, row

T = TypeVar("T")
PAUSE_MS = 300  # in typing, after which the text is read
MOST_COLUMNS = 40
ROWS_SHOWN = 2


class RolesTable(QScrollArea):
    """The first lines in columns, each under a list that says what it is."""

    def __init__(self, changed: Callable[[tuple[str, ...]], object]) -> None:
        super().__init__(widgetResizable=True)
        self._changed = changed
        self.choices: list[Choice] = []
        self._roles: list[str] = []
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setProperty("role", "plain")

    def show_listing(self, listing: Listing | None, roles: tuple[str, ...], names: Names) -> None:
        grid, self._roles, self.choices = QGridLayout(), list(roles), []
        grid.setContentsMargins(0, 0, 0, 0)
        for place, role in enumerate(roles[:MOST_COLUMNS] if listing else ()):
            choice = Choice(
                tr("What number {place} of each line is", place=place + 1), partial(self._choose, place)
            )
            choice.offer(explanation.role_titles(names), role)
            choice.setMinimumWidth(6 * self.fontMetrics().height())
            self.choices.append(choice)
            grid.addWidget(choice, 0, place)
            for line, cells in enumerate(listing.cells[:ROWS_SHOWN] if listing else (), 1):
                grid.addWidget(label(cells[place], "note"), line, place)
        grid.setRowStretch(ROWS_SHOWN + 1, 1)
        if old := self.takeWidget():
            old.deleteLater()  # later, since one of its lists may have asked for this
        self.setWidget(boxed(grid))

    def _choose(self, place: int, role: str) -> None:
        """The column that had this role takes the other's."""
        roles, old = self._roles, self._roles[place]
        self._changed(
            tuple(
                role if at == place else old if each == role != OTHER else each
                for at, each in enumerate(roles)
            )
        )


class CheckDialog(Dialog):
    def __init__(
        self, parent: QWidget, workspace: Workspace, open_data: Callable[[], object], text: str
    ) -> None:
        super().__init__(parent, tr("Check my run"))
        self._workspace, self._open_data = workspace, open_data
        self._checked: Scene | None = None
        self.is_data = False  # the user's answer, if pasted text was taken for a history
        printout = workspace.scene.printout or Printout("")
        self._roles = () if text else printout.roles
        self._data, self._read = label(wrap=True), label(role="note", wrap=True)
        self.text = named(QPlainTextEdit(text or printout.text), tr("What your program printed"))
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setTabChangesFocus(True)
        self.text.setPlaceholderText(
            tr("Paste what your program printed: J, the parameters or both, step by step.")
        )
        self.roles = RolesTable(self._take_roles)
        self.alpha = named(QLineEdit(), tr("Learning rate α"))
        self.alpha.setPlaceholderText(tr("Work it out"))
        self.scaling = Choice(tr("Feature scaling"), lambda _: self._check())
        self._as_in_window = button(tr("As in the window"), self._take_from_window, "link")
        as_it_stands = bool(printout.text) and not text  # the check on screen is being edited
        self._show_stated(checks.without_inferences if as_it_stands else checks.with_nothing_stated)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._check)
        self.text.textChanged.connect(self._on_new_text)
        self.alpha.textEdited.connect(lambda: self._pause.start())
        sources = (
            button(tr("Open a file…"), self._open_history),
            button(tr("Try an example"), self._try_example),
        )
        other_data = button(tr("Other data…"), self._other_data)
        other_data.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.lay_out(
            row(self._data, other_data),
            self.text,
            row(*sources, None),
            self.roles,
            self._read,
            row(label(tr("Your α")), self.alpha, label(tr("Your scaling")), self.scaling, self._as_in_window),
            size=(50, 42),
        )
        self.roles.setFixedHeight(6 * self.fontMetrics().height())
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setText(tr("Check"))
        if text:
            self.buttons.addButton(
                button(tr("No, it is data"), self._as_data), self.buttons.ButtonRole.ResetRole
            )
        if as_it_stands:
            self.text.selectAll()  # so that the next run, once pasted, takes its place
        self.text.setFocus()
        self._check()

    def run(self) -> Scene | None:
        return self._checked if self.accepted_by_user() else None

    def accept(self) -> None:
        if self._pause.isActive():
            self._check()
        if self._checked:
            super().accept()

    def _show_stated(self, stated_in: Callable[[Scene], Scene]) -> None:
        scene = stated_in(self._workspace.scene)
        self.alpha.setText("" if scene.run.alpha is None else exact(scene.run.alpha))
        titles = {scaling: tr(title) for scaling, title in words.SCALING_TITLES.items()}
        self.scaling.offer(
            {None: tr("Work it out"), **titles}, None if scene.default_scaling else scene.run.scaling
        )
        self._as_in_window.setEnabled(scene != checks.without_inferences(self._workspace.scene))

    def _take_from_window(self) -> None:
        self._show_stated(checks.without_inferences)
        self._check()

    def _stated(self) -> Scene:
        alpha, scaling = self.alpha.text().strip(), self.scaling.value
        scene = checks.without_inferences(self._workspace.scene)
        scene = scene.with_run(alpha=parse_number(alpha) if alpha else None).but(
            default_scaling=scaling is None
        )
        return scene if scaling in (None, scene.run.scaling) else with_options(scene, {"scaling": scaling})

    def _check(self) -> None:
        self._pause.stop()
        scene, text = self._workspace.scene, self.text.toPlainText()
        self._checked, listing, roles, read, problem = None, None, self._roles, "", ""
        try:
            if text.strip():
                listing = self._computed(partial(read_listing, text, scene.size))
                roles = roles if len(roles) == len(listing.labels) else (OTHER,) * len(listing.labels)
                stated = self._stated()
                question = self._computed(partial(checks.asked_about, stated, text, self._roles))
                diagnosis = self._computed(partial(diagnose, question))
                roles = diagnosis.reading.printed.layout.roles(len(roles))
                read = explanation.what_was_read(diagnosis, Names.of(scene))
                self._checked = checks.answered(stated, question, diagnosis)
        except InputError as error:
            problem = str(error)
        self._data.setText(self._about_data())
        self._read.setText(read)
        self.roles.show_listing(listing, roles, Names.of(scene))
        self.problem.setText(problem)

    def _computed(self, compute: Callable[[], T]) -> T:
        return waiting.computed(self, compute, may_cancel=True)

    def _about_data(self) -> str:
        scene = self._workspace.scene
        x, y = (
            ", ".join(words.column_title(scene.data, name) for name in names)
            for names in (scene.features[:6], [scene.target])
        )
        m = count(self._workspace.analysis.examples.m)
        return tr(
            "Your program's data: {name}, with {y} from {x} (m = {m}).",
            name=words.data_title(scene.data),
            x=x,
            y=y,
            m=m,
        )

    def _on_new_text(self) -> None:
        self._roles = ()
        self._pause.start()

    def _take_roles(self, roles: tuple[str, ...]) -> None:
        self._roles = roles
        self._check()

    def _other_data(self) -> None:
        self._open_data()
        self._check()

    def _open_history(self) -> None:
        if path := prompts.path_to_open(self, [f"{tr('All files')} (*)"], Path.cwd()):
            with prompts.reporting(self), naming(path.name):
                text = decoded(read_bytes(path))
                read_listing(text, self._workspace.scene.size)  # a huge file must not reach the text box
                self.text.setPlainText(text)
                self._check()

    def _try_example(self) -> None:
        with prompts.reporting(self):
            example = example_printout(self._workspace.scene)
            self.text.selectAll()
            self.text.insertPlainText(example)  # which, unlike setting the text, can be undone
            self.text.moveCursor(self.text.textCursor().MoveOperation.Start)
            self._show_stated(checks.with_nothing_stated)
            self._check()

    def _as_data(self) -> None:
        self.is_data = True
        self.reject()
