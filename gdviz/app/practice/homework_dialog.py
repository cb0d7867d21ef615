"""This dialog asks what homework to set, and for whom."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from gdviz.app.dialogs import prompts
from gdviz.app.dialogs.base import Dialog, form
from gdviz.app.widgets.basics import Choice, ElidedLabel, button, label, named, whole_number_box
from gdviz.app.widgets.layout import boxed, row
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.practice.exercises.catalogue import EXERCISES, WEEKS, exercises_of
from gdviz.practice.homework import default_sheet
from gdviz.practice.homework.plan import MOST_VARIANTS, Plan
from gdviz.practice.homework.roster import open_roster
from gdviz.practice.homework.seeds import fresh_seed, parse_seed
from gdviz.scene.scene import Scene

DEFAULT, OWN_CHOICE = "default", "own choice"
TICKED, NOT_TICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class HomeworkDialog(Dialog):
    def __init__(self, parent: QWidget, source: Scene, folder: Path) -> None:
        super().__init__(parent, tr("Homework"))
        self._source, self._folder = source, folder
        self._roster: tuple[str, ...] = ()
        self.sheet = Choice(tr("Sheet"), self._tick_those_of)
        weeks = {week: tr("Week {number}", number=week) for week in WEEKS}
        self.sheet.offer(
            {DEFAULT: tr("Two steps and four curves"), **weeks, OWN_CHOICE: tr("Those ticked below")}, DEFAULT
        )
        self.exercises = named(QListWidget(), tr("Exercises"))
        for exercise in EXERCISES.values():
            QListWidgetItem(f"{weeks[exercise.week]}  ·  {tr(exercise.title)}", self.exercises)
        self.variants = whole_number_box(minimum=1, maximum=MOST_VARIANTS)
        self.seed = QLineEdit(placeholderText=tr("a fresh one"))
        self.roster_note, self.roster_button = ElidedLabel(), button("", self._toggle_roster)
        roster = row(self.roster_button, self.roster_note)
        roster.setStretch(1, 1)
        about = tr(
            "Each variant has its own numbers, and some exercises take a few rounded rows of this data. "
            "You get one PDF to print, the solutions, a key, and a table for the answers. "
            "To make an earlier set again, paste the seed from its key."
        )
        for_whom = {tr("Variants"): self.variants, tr("Roster"): boxed(roster), tr("Seed"): self.seed}
        self.lay_out(label(about, wrap=True), self.sheet, self.exercises, form(for_whom), size=(36, 43))
        self._tick_those_of(DEFAULT)
        self._show_roster(())
        self.seed.textChanged.connect(self._check)
        self.exercises.itemChanged.connect(self._follow_ticks)

    def plan(self) -> Plan:
        """Return what the dialog says, or raise InputError."""
        ticked = tuple(
            each
            for place, each in enumerate(EXERCISES.values())
            if self.exercises.item(place).checkState() is TICKED
        )
        if not ticked:
            raise InputError(tr("Tick at least one exercise."))
        seed = parse_seed(self.seed.text()) if self.seed.text().strip() else fresh_seed()
        return Plan(seed, () if self.sheet.value == DEFAULT else ticked, self.variants.value(), self._roster)

    def _tick_those_of(self, sheet: str | int) -> None:
        if sheet != OWN_CHOICE:
            wanted = exercises_of(sheet) if isinstance(sheet, int) else default_sheet.EXERCISES
            with QSignalBlocker(self.exercises):
                for place, exercise in enumerate(EXERCISES.values()):
                    self.exercises.item(place).setCheckState(TICKED if exercise in wanted else NOT_TICKED)
        self._check()

    def _follow_ticks(self) -> None:
        self.sheet.pick(OWN_CHOICE)
        self._check()

    def _toggle_roster(self) -> None:
        if self._roster:
            self._show_roster(())
        elif path := prompts.path_to_open(self, [f"{tr('All files')} (*)"], self._folder, tr("Roster")):
            with prompts.reporting(self):
                self._show_roster(open_roster(path))

    def _show_roster(self, names: tuple[str, ...]) -> None:
        self._roster = names
        self.variants.setEnabled(not names)
        self.roster_button.setText(tr("Remove") if names else tr("Open…"))
        self.roster_button.setAccessibleName(f"{tr('Roster')}: {self.roster_button.text()}")
        if names:
            self.variants.setValue(len(names))
            self.roster_note.say(tr("From “{first}” to “{last}”", first=names[0], last=names[-1]))
        else:
            self.roster_note.say(tr("For a named sheet each"))

    def _check(self) -> None:
        try:
            self.plan().check_suits(self._source)
        except InputError as error:
            self.report(str(error))
        else:
            self.report("")
