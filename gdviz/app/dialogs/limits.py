"""This module lets the user type the limits of a plot's axes."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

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


class _LimitField(QLineEdit):
    """A _LimitField holds one end of an axis, as a number or as a date."""

    def __init__(self, axis: Column, limit: float) -> None:
        date = axis.meaning(limit) if axis.day_zero else None
        text = date or typed(limit, DIGITS)
        super().__init__(text)
        self._axis = axis
        self._first_limit = limit
        self._first_text = text

    def limit(self) -> float:
        """Return the typed limit. A field that was left alone keeps the digits that it does not show."""
        text = self.text().strip()
        if text == self._first_text:
            return self._first_limit
        meant = self._axis.value_of(text)
        return parse_number(text) if meant is None else meant


class LimitsDialog(Dialog):
    """A LimitsDialog has a field for each end of each axis, and hands the four to `set_limits`."""

    def __init__(
        self, parent: QWidget, panel_title: str, plot: Plot, limits: Box, set_limits: Callable[[Box], None]
    ) -> None:
        super().__init__(parent, f"{tr('Axis limits')}: {tr(panel_title)}")
        self._set_limits = set_limits
        across = plot.across.column or Column(plot.across.title)
        up = plot.up.column or Column(plot.up.title)
        left, right = _LimitField(across, limits.left), _LimitField(across, limits.right)
        bottom, top = _LimitField(up, limits.bottom), _LimitField(up, limits.top)
        self.fields = [left, right, bottom, top]
        self.lay_out(_axis_layout(across.name, left, right), _axis_layout(up.name, bottom, top))

    def accept(self) -> None:
        try:
            left, right, bottom, top = (field.limit() for field in self.fields)
            if not (left < right and bottom < top):
                raise InputError(tr("Each axis must run from a lower number to a higher one."))
            self._set_limits(Box(left, right, bottom, top))
        except InputError as error:
            self.warning.setText(str(error))
        else:
            super().accept()


def _axis_layout(name: str, low: QLineEdit, high: QLineEdit) -> QLayout:
    named(low, tr("{axis} from", axis=name))
    named(high, tr("{axis} to", axis=name))
    return column(label(name, "heading"), row(low, label("–"), high))
