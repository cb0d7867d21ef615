"""Typing the limits of a plot's axes."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from gdviz.app.dialogs.base import Dialog
from gdviz.app.widgets.basics import label, named
from gdviz.app.widgets.layout import column, row
from gdviz.core.data.dataset import Column
from gdviz.core.geometry.box import Box
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.marks.panel import Plot
from gdviz.tables.typed import parse_number
from gdviz.text.numbers import typed

DIGITS = 6


class LimitsDialog(Dialog):
    def __init__(
        self, parent: QWidget, panel_title: str, plot: Plot, limits: Box, set_limits: Callable[[Box], None]
    ) -> None:
        super().__init__(parent, f"{tr('Axis limits')}: {tr(panel_title)}")
        across, up = (axis.column or Column(axis.title) for axis in (plot.across, plot.up))
        self._set_limits, self._columns = set_limits, (across, across, up, up)
        self._values = limits.left, limits.right, limits.bottom, limits.top
        self.fields = [QLineEdit(_text(*each)) for each in zip(self._columns, self._values, strict=True)]
        self._shown = [field.text() for field in self.fields]
        lines = []
        for axis, (low, high) in ((across, self.fields[:2]), (up, self.fields[2:])):
            named(low, tr("{axis} from", axis=axis.name))
            named(high, tr("{axis} to", axis=axis.name))
            lines.append(column(label(axis.name, "heading"), row(low, label("–"), high)))
        self.lay_out(*lines)

    def accept(self) -> None:
        try:
            left, right, bottom, top = map(self._value, range(4))
            if not (left < right and bottom < top):
                raise InputError(tr("Each axis must run from a lower number to a higher one."))
            self._set_limits(Box(left, right, bottom, top))
        except InputError as error:
            self.problem.setText(str(error))
        else:
            super().accept()

    def _value(self, place: int) -> float:
        """A field that was left alone keeps the digits that it does not show."""
        text = self.fields[place].text().strip()
        if text == self._shown[place]:
            return self._values[place]
        meant = self._columns[place].value_of(text)
        return parse_number(text) if meant is None else meant


def _text(axis: Column, value: float) -> str:
    return (axis.meaning(value) if axis.day_zero else None) or typed(value, DIGITS)
