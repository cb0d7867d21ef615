"""The preview of a table: its sheet, its columns, and overrides for how it is read."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QSpinBox, QWidget

from gdviz.errors import CancelledError, InputError
from gdviz.files.grid import ReadOptions
from gdviz.files.table import AmbiguousError, Table, read_table
from gdviz.i18n import tr
from gdviz.scene.numbers import count
from gdviz.scene.scene import Scene
from gdviz.ui.controls.widgets import Choice, column, label, row
from gdviz.ui.dialogs import prompts
from gdviz.ui.dialogs.base import Dialog, form
from gdviz.ui.dialogs.data_table import DataModel, DataView
from gdviz.ui.dialogs.features import FeatureList


class ImportDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        content: bytes,
        name: str,
        options: ReadOptions,
        table: Table | None,
        problem: str,
        columns: tuple[Sequence[str], str | None],
    ) -> None:
        super().__init__(parent, tr("Import {name}", name=tr(name)))
        self._content, self._name, self._options, self._table = content, name, options, table
        self._scene: Scene | None = None
        detected = {None: tr("Detected")}
        delimiters = {",": tr("Comma"), ";": tr("Semicolon"), "\t": tr("Tab"), " ": tr("Spaces")}
        self.sheet = self._override("sheet", {})
        self.decimal = self._override(
            "decimal", {**detected, ".": tr("Point: 1,234.5"), ",": tr("Comma: 1.234,5")}
        )
        self.skip = QSpinBox(maximum=1_000_000, value=options.skip_rows)
        self.skip.setKeyboardTracking(False)
        self.skip.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.skip.valueChanged.connect(lambda rows: self._reread(skip_rows=rows))
        self._form = form(
            {
                tr("Sheet"): self.sheet,
                tr("Decimal mark"): self.decimal,
                tr("Delimiter"): self._override("delimiter", {**detected, **delimiters}),
                tr("Header"): self._override(
                    "header", {**detected, True: tr("First row"), False: tr("No header")}
                ),
                tr("Encoding"): self._override("encoding", {**detected, **_ENCODINGS}),
                tr("Rows to skip"): self.skip,
            }
        )
        self.features, self.target = (
            FeatureList(),
            Choice(tr("Target column y"), lambda _: self._choose_target()),
        )
        self.features.itemChanged.connect(self._check)
        self._model, self._summary = DataModel(self), label(role="note", wrap=True)
        choices = column(form({tr("Target y"): self.target}), label(tr("Features")), self.features)
        self.lay_out(row(self._form, choices, gap=1.5), DataView(self._model), self._summary, size=(50, 40))
        self._show_table(problem, *columns)

    def run(self) -> Scene | None:
        return self._scene if self.accepted_by_user() else None

    def _override(self, option: str, values: dict[Any, str]) -> Choice:
        choice = Choice("", lambda value: self._reread(**{option: value}))
        current = getattr(self._options, option)
        choice.offer(values if current in values else values | {current: str(current)}, current)
        return choice

    def _reread(self, **changes: Any) -> None:
        self._options, problem = replace(self._options, **changes), ""
        try:
            with prompts.progress(self, tr("Opening…")) as progress:
                self._table = read_table(self._content, self._name, self._options, progress)
        except InputError as error:
            self._table, problem = None, str(error)
        except CancelledError:
            self._table, problem = None, tr("Reading was cancelled.")
        self._show_table(problem, self.features.chosen, self.target.value)

    def _show_table(self, problem: str, x: Sequence[str], y: str | None) -> None:
        table = self._table
        self._model.row_numbers = table.row_numbers if table else None
        self._model.show(table.data if table else None)
        if table:
            self.sheet.offer({name: name for name in table.sheets}, table.sheet)
        self._form.setRowVisible(self.sheet, self.sheet.count() > 1)
        if table is None:
            self.report(problem)
            return
        features, target = table.data.names[:1], table.data.names[-1]
        for wanted in (((), None), (x, y)):
            with suppress(InputError):
                features, target = table.columns(*wanted)
        self.target.offer({name: name for name in table.data.names}, target)
        self._offer_features(features)

    def _choose_target(self) -> None:
        self._offer_features(self.features.chosen)

    def _offer_features(self, chosen: Sequence[str]) -> None:
        if self._table:
            self.features.offer(
                {name: name for name in self._table.data.names if name != self.target.value}, chosen
            )
            self._check()

    def _check(self) -> None:
        if (table := self._table) is None:
            return
        self._summary.setText(" ".join([tr("Rows: {rows}.", rows=count(len(table.data))), *table.notes]))
        try:
            if not self.features.chosen:
                raise InputError(tr("Choose at least one feature."))
            self._scene = table.scene(self.features.chosen, self.target.value)
            self.report("")
        except AmbiguousError:
            self.report(
                tr(
                    "Is the mark in “{cell}” a decimal or a thousands mark? Choose the decimal mark above.",
                    cell=next(iter(table.ambiguous.values())),
                )
            )
        except InputError as error:
            self.report(str(error))


_ENCODINGS = {"utf-8": "UTF-8", "utf-16": "UTF-16", "gb18030": "GBK", "cp1252": "Windows-1252"}
