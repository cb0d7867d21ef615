"""The preview of a table: its columns, the reader's questions, and overrides for how it is read."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtWidgets import QSpinBox, QWidget

from gdviz.app.dialogs.base import Dialog, form
from gdviz.app.dialogs.data_table import DataModel, DataView
from gdviz.app.dialogs.features import FeatureList
from gdviz.app.state.task import Task
from gdviz.app.widgets.basics import Choice, button, label
from gdviz.app.widgets.layout import column, row
from gdviz.errors import InputError
from gdviz.i18n import phrase, tr
from gdviz.scene.samples import PASTED
from gdviz.scene.scene import Scene
from gdviz.tables.doubts import Doubt, UnsureError
from gdviz.tables.grid import ReadOptions
from gdviz.tables.read import read_table
from gdviz.tables.table import Table
from gdviz.tables.text import ENCODINGS
from gdviz.text.numbers import count

# For each field of ReadOptions, its label and its values. Sheets and tables come from the file.
OVERRIDES: dict[str, tuple[str, dict[Any, str]]] = {
    "sheet": (phrase("Sheet"), {}),
    "table": (phrase("Table"), {}),
    "header": (phrase("Header"), {True: phrase("First row"), False: phrase("No header")}),
    "transpose": (phrase("Examples"), {False: phrase("In rows"), True: phrase("In columns (transpose)")}),
    "decimal": (phrase("Decimal mark"), {".": phrase("Point: 1,234.5"), ",": phrase("Comma: 1.234,5")}),
    "dates": (phrase("Dates"), {"dmy": phrase("Day first: 31/12"), "mdy": phrase("Month first: 12/31")}),
    "delimiter": (
        phrase("Delimiter"),
        {",": phrase("Comma"), ";": phrase("Semicolon"), "\t": phrase("Tab"), " ": phrase("Spaces")},
    ),
    "encoding": (phrase("Encoding"), ENCODINGS),
}


class Columns(NamedTuple):
    """The x and y that were asked for, if any, and whether y should hold classes."""

    x: Sequence[str] = ()
    y: str | None = None
    classifies: bool = False


ANY_COLUMNS = Columns()


class ImportDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        content: bytes,
        name: str,
        options: ReadOptions,
        table: Table | None,
        problem: str,
        columns: Columns,
    ) -> None:
        super().__init__(parent, tr("Import {name}", name=tr(name) if name == PASTED else name))
        self._content, self._name, self._options, self._table = content, name, options, table
        self._classifies = columns.classifies
        self._scene: Scene | None = None
        self._doubt: Doubt | None = None
        self.overrides = {option: self._override(option) for option in OVERRIDES}
        self.skip = QSpinBox(maximum=1_000_000, value=options.skip_rows)
        self.skip.setKeyboardTracking(False)
        self.skip.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.skip.valueChanged.connect(lambda rows: self._reread("skip_rows", rows))
        labelled: dict[str, QWidget] = {
            tr(OVERRIDES[option][0]): each for option, each in self.overrides.items()
        }
        self._form = form(labelled | {tr("Rows to skip"): self.skip})
        self.features = FeatureList()
        self.features.itemChanged.connect(self._check)
        self.target = Choice(tr("Target column y"), lambda _: self._offer_features(self.features.chosen))
        self._model, self._summary = DataModel(self), label(role="note", wrap=True)
        self._answers = [button("", partial(self._answer, place)) for place in range(2)]
        choices = column(form({tr("Target y"): self.target}), label(tr("Features")), self.features)
        self.lay_out(row(self._form, choices, gap=1.5), DataView(self._model), self._summary, size=(52, 46))
        for answer in self._answers:
            self.buttons.addButton(answer, self.buttons.ButtonRole.ResetRole)
        self._show_table(problem, columns.x, columns.y)

    def run(self) -> Scene | None:
        return self._scene if self.accepted_by_user() else None

    def _override(self, option: str) -> Choice:
        choice = Choice("", lambda value: self._reread(option, value))
        choice.offer(self._values_of(option), getattr(self._options, option))
        return choice

    def _values_of(self, option: str) -> dict[Any, str]:
        table, current = self._table, getattr(self._options, option)
        if option == "sheet":
            return {name: name for name in table.sheets} if table else {}
        values = {None: tr("Detected")} | {value: tr(text) for value, text in OVERRIDES[option][1].items()}
        if option == "table" and table:
            values |= {
                number: tr("From row {row}", row=at) for number, at in enumerate(table.table_starts, 1)
            }
        return values if current in values else values | {current: str(current)}

    def _reread(self, option: str, value: Any) -> None:
        self._options = replace(self._options, **{option: value})
        if option in ("sheet", "skip_rows"):  # the tables are other ones now
            self._options = replace(self._options, table=None)
        self._table = None  # so that OK cannot take a table that was read in another way
        self._ask(None, tr("Reading…"))
        self.own_jobs.overtake(self._read())

    async def _read(self) -> None:
        problem = ""
        try:
            self._table = await Task(partial(read_table, self._content, self._name, self._options))
        except InputError as error:
            problem = str(error)
        same_columns = self._table is not None and self._table.data.names == self._model.names
        self._show_table(
            problem, *((self.features.chosen, self.target.value) if same_columns else ((), None))
        )

    def _show_table(self, problem: str, x: Sequence[str], y: str | None) -> None:
        table = self._table
        self._model.row_numbers = table.row_numbers if table else None
        self._model.show(table.data if table else None)
        for option, choice in self.overrides.items():
            if table:
                current = table.sheet if option == "sheet" else getattr(self._options, option)
                choice.offer(self._values_of(option), current)
        has_dates = bool(self._options.dates or (table and any(each.day_zero for each in table.data.columns)))
        self._form.setRowVisible(self.overrides["sheet"], self.overrides["sheet"].count() > 1)
        self._form.setRowVisible(self.overrides["table"], self.overrides["table"].count() > 2)
        self._form.setRowVisible(self.overrides["dates"], has_dates)
        if table is None:
            self._summary.clear()
            self._ask(None, problem)
            return
        features, target = table.data.names[:1], table.data.names[-1]
        for wanted in (((), None), (x, y)):
            with suppress(InputError):
                features, target = table.columns(*wanted, self._classifies)
        self.target.offer({name: name for name in table.data.names}, target)
        self._offer_features(features)

    def _offer_features(self, chosen: Sequence[str]) -> None:
        if self._table:
            names = self._table.data.names
            self.features.offer({name: name for name in names if name != self.target.value}, chosen)
            self._check()

    def _check(self) -> None:
        if (table := self._table) is None:
            return
        self._summary.setText(" ".join([tr("Rows: {rows}.", rows=count(len(table.data))), *table.notes]))
        try:
            self._scene = table.scene(self.features.chosen, self.target.value)
            self._ask(None, "" if self.features.chosen else tr("Choose at least one feature."))
        except UnsureError as error:
            self._ask(error.doubt, error.doubt.question)
        except InputError as error:
            self._ask(None, str(error))

    def _ask(self, doubt: Doubt | None, problem: str) -> None:
        """A question's first two answers are buttons. The list above has them all."""
        self._doubt = doubt
        self.report(problem)
        for place, answer in enumerate(self._answers):
            answer.setVisible(doubt is not None)
            if doubt:
                answer.setText(self._answers_to(doubt)[place][1])
                answer.setAccessibleName(answer.text())

    def _answers_to(self, doubt: Doubt) -> list[tuple[Any, str]]:
        values = self._values_of(doubt.option)
        wanted = (",", " ") if doubt.option == "delimiter" else list(values)[1:3]
        return [(value, values[value]) for value in wanted]

    def _answer(self, place: int) -> None:
        if self._doubt:
            self._reread(self._doubt.option, self._answers_to(self._doubt)[place][0])
