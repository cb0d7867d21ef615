"""Check my run: the student's printout, what was read as what, and the settings that they know."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from pathlib import Path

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

from gdviz.app.dialogs import prompts
from gdviz.app.dialogs.base import Dialog
from gdviz.app.state.task import Task
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import Choice, button, label, named
from gdviz.app.widgets.layout import boxed, row
from gdviz.checking.diagnosis import diagnose
from gdviz.checking.listing import Listing, read_listing
from gdviz.checking.roles import OTHER
from gdviz.core.data.scaling import Scaling
from gdviz.disk import naming, read_bytes
from gdviz.edits import checks
from gdviz.edits.options import with_options
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.reports import explanation, words
from gdviz.reports.example_run import example_printout
from gdviz.scene.printout import Printout
from gdviz.scene.scene import Scene
from gdviz.tables.text import decoded
from gdviz.tables.typed import parse_number
from gdviz.text.names import Names
from gdviz.text.numbers import count, exact

PAUSE_MS = 300  # in typing, after which the text is read
MOST_COLUMNS = 40
ROWS_SHOWN = 2


class Answer(IntEnum):
    """How the dialog ended. The first two are Qt's own numbers for Cancel and OK."""

    CANCEL = 0
    CHECK = 1
    IT_IS_DATA = 2  # pasted text was taken for a printout, and is not one
    OTHER_DATA = 3


@dataclass(frozen=True)
class _Stated:
    """What the student has entered in the dialog."""

    text: str
    roles: tuple[str, ...]
    alpha: str
    scaling: Scaling | None


@dataclass
class _Outcome:
    """What a check has found, as far as it got."""

    roles: tuple[str, ...]
    listing: Listing | None = None
    what_was_read: str = ""
    checked: Scene | None = None
    problem: str = ""


def _outcome_of(stated: _Stated, scene: Scene) -> _Outcome:
    outcome = _Outcome(stated.roles)
    if not stated.text.strip():
        return outcome
    try:
        outcome.listing = read_listing(stated.text, scene.problem.size)
        width = len(outcome.listing.labels)
        outcome.roles = stated.roles if len(stated.roles) == width else (OTHER,) * width
        stated_scene = _with_stated_settings(scene, stated)
        question = checks.asked_about(stated_scene, stated.text, stated.roles)
        diagnosis = diagnose(question)
        outcome.roles = diagnosis.reading.printed.layout.roles(width)
        outcome.what_was_read = explanation.what_was_read(diagnosis, Names.of(scene))
        outcome.checked = checks.answered(stated_scene, question, diagnosis)
    except InputError as error:
        outcome.problem = str(error)
    return outcome


def _with_stated_settings(scene: Scene, stated: _Stated) -> Scene:
    alpha, scaling = parse_number(stated.alpha) if stated.alpha else None, stated.scaling
    scene = checks.without_inferences(scene).with_run(alpha=alpha).with_runs(default_scaling=scaling is None)
    return (
        scene if scaling in (None, scene.runs.current.scaling) else with_options(scene, {"scaling": scaling})
    )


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
    def __init__(self, parent: QWidget, workspace: Workspace, text: str) -> None:
        super().__init__(parent, tr("Check my run"))
        self._workspace = workspace
        self.checked: Scene | None = None  # the scene with the printout in it, once that has been checked
        printout = workspace.scene.runs.printout or Printout("")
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
        other_data = button(tr("Other data…"), lambda: self.done(Answer.OTHER_DATA))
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
            is_data = button(tr("No, it is data"), lambda: self.done(Answer.IT_IS_DATA))
            self.buttons.addButton(is_data, self.buttons.ButtonRole.ResetRole)
        if as_it_stands:
            self.text.selectAll()  # so that the next run, once pasted, takes its place
        self.text.setFocus()

    def ask(self) -> Answer:
        """Show the dialog until the user answers. It can be shown again, as after a change of data."""
        self._data.setText(self._about_data())
        self._check()
        answer = Answer(self.exec())
        self._pause.stop()
        return answer

    def accept(self) -> None:
        if self._pause.isActive():
            self._check()
        self.own_jobs.when_idle(self._accept_if_checked)

    def _accept_if_checked(self) -> None:
        if self.checked:
            super().accept()

    def _show_stated(self, stated_in: Callable[[Scene], Scene]) -> None:
        scene = stated_in(self._workspace.scene)
        self.alpha.setText("" if scene.runs.current.alpha is None else exact(scene.runs.current.alpha))
        titles = {scaling: tr(title) for scaling, title in words.SCALING_TITLES.items()}
        self.scaling.offer(
            {None: tr("Work it out"), **titles},
            None if scene.runs.default_scaling else scene.runs.current.scaling,
        )
        self._as_in_window.setEnabled(scene != checks.without_inferences(self._workspace.scene))

    def _take_from_window(self) -> None:
        self._show_stated(checks.without_inferences)
        self._check()

    def _check(self) -> None:
        self._pause.stop()
        self.checked = None
        stated = _Stated(self.text.toPlainText(), self._roles, self.alpha.text().strip(), self.scaling.value)
        if stated.text.strip():
            self._read.setText(tr("Checking…"))
        self.own_jobs.overtake(self._show_outcome(stated, self._workspace.scene))

    async def _show_outcome(self, stated: _Stated, scene: Scene) -> None:
        outcome = await Task(lambda _: _outcome_of(stated, scene))
        self.checked = outcome.checked
        self._read.setText(outcome.what_was_read)
        self.roles.show_listing(outcome.listing, outcome.roles, Names.of(scene))
        self.problem.setText(outcome.problem)

    def _about_data(self) -> str:
        scene = self._workspace.scene
        fit = scene.last_fit
        x, y = (
            ", ".join(words.column_title(fit.data, name) for name in names)
            for names in (fit.features[:6], [fit.target])
        )
        m = count(self._workspace.analysis.examples.m)
        return tr(
            "Your program's data: {name}, with {y} from {x} (m = {m}).",
            name=words.data_title(fit.data),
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

    def _open_history(self) -> None:
        if path := prompts.path_to_open(self, [f"{tr('All files')} (*)"], Path.cwd()):
            with prompts.reporting(self), naming(path.name):
                text = decoded(read_bytes(path))
                read_listing(
                    text, self._workspace.scene.problem.size
                )  # a huge file must not reach the text box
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
