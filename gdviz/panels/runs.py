"""This panel compares the current run with the pinned ones."""

from functools import partial

from gdviz.analysis.frame import Frame
from gdviz.i18n import phrase, tr
from gdviz.marks.looks import look_of
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Panel
from gdviz.marks.room import Room, holds_still
from gdviz.marks.table import Align, Cell, Table, TableColumn, TableRow
from gdviz.panels.shared.lists import NUMBER_COLUMN, heading_cells
from gdviz.reports.run_names import curve_names, run_names
from gdviz.text import verdicts
from gdviz.text.numbers import digits_to_tell_apart, number

NAME_COLUMN = TableColumn(Align.LEFT, stretch=1, inset=1.4)  # The inset leaves room for the run's marker.
NARROWEST_NUMBERS, WIDEST_NUMBERS = 6.8, 7.5  # ems


def describe(frame: Frame) -> str:
    return tr("A table that compares these runs: {names}.", names="; ".join(run_names(frame.analysis)))


def moving(frame: Frame, room: Room) -> list[Mark]:
    width = min(max(room.width / 4.5, NARROWEST_NUMBERS), WIDEST_NUMBERS)
    numbers = NUMBER_COLUMN._replace(width=min(width, room.width / 3), stretch=0)
    table = Table(
        [NAME_COLUMN, numbers, numbers],
        row_count=len(frame.now),
        rows=partial(_rows, frame, _names(frame, room)),
        headings=heading_cells([tr("run"), tr("steps"), tr("J now")]),
    )
    return [table]


@holds_still
def _names(frame: Frame, room: Room) -> list[str]:
    return curve_names(frame.analysis) if room.is_presenting else run_names(frame.analysis)


def _rows(frame: Frame, names: list[str], places: range) -> list[TableRow]:
    digits, rows = digits_to_tell_apart([now.cost for now in frame.now]), []
    for index in places:
        now = frame.now[index]
        outcome = verdicts.outcome(now.run) if frame.shows_outcome_of(now.run) else "?"
        cells = [Cell(names[index]), Cell(outcome), Cell(number(now.cost, digits))]
        rows.append(TableRow(cells, look_of(index, now.run)))
    return rows


PANEL = Panel(
    menu_title=phrase("Runs compared"),
    describe=describe,
    moving=moving,
    options=("pin", "alpha-family", "unpin-all"),
)
