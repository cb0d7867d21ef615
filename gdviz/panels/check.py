"""This panel shows a student's numbers beside the right ones, and how to mend the program."""

from gdviz.analysis.frame import Frame
from gdviz.checking.diagnosis import Diagnosis
from gdviz.checking.words.explanation import explain
from gdviz.checking.words.numbers import comparison_heading, comparison_rows, what_was_read
from gdviz.i18n import phrase, tr
from gdviz.marks.looks import CURRENT, INK, MUTED, YOURS
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Heading, Panel
from gdviz.marks.room import Room, holds_still
from gdviz.marks.table import Align, Cell, CodeLine, Sentence, Sizing, Table, TableColumn, TableRow

LINE, LARGEST_ON_A_SLIDE = 1.32, 1.8  # ems
WIDEST = 30  # In a wider table than so many ems, the eye would lose its row.


def describe(frame: Frame) -> str:
    return tr("Your numbers beside the expected ones, and what to change.")


def heading(frame: Frame, room: Room) -> Heading:
    return Heading(tr("Your numbers"))


@holds_still
def moving(frame: Frame, room: Room) -> list[Mark]:
    """Return the table. It is the same at every step, but it moves when it is scrolled."""
    analysis, diagnosis = frame.analysis, frame.analysis.check.diagnosis
    if diagnosis is None or analysis.check_is_stale:
        return []
    checked = analysis.checked_scene
    advice = explain(checked)
    is_wrong = advice.agrees is False  # Otherwise a number that differs is no fault, and is not marked.
    how_it_was_read = what_was_read(diagnosis, checked.names)
    rows = [
        TableRow([Cell(row.name), Cell(row.expected), _your_cell(row.yours, row.differs and is_wrong)])
        for row in comparison_rows(diagnosis, checked.names)
    ]
    if room.is_slide and frame.is_on_a_page and rows:  # A class needs only the numbers, large, and the cure.
        return [_table_for_a_class(rows, _headings(diagnosis, checked.shows_right_run), advice.fix)]
    width = min(room.width, WIDEST)
    table = Table(
        columns=[
            TableColumn(Align.LEFT, width=0.3 * width),
            TableColumn(Align.RIGHT, width=0.34 * width),
            TableColumn(Align.RIGHT, width=0.36 * width, gap=0.02 * width),
        ],
        row_count=len(rows),
        rows=lambda places: [rows[place] for place in places],
        headings=_headings(diagnosis, checked.shows_right_run),
        sentences=[Sentence(advice.fix), *map(CodeLine, advice.code), Sentence(how_it_was_read, MUTED)],
        sizing=Sizing.FIXED,
        line_height=LINE,
        most_spread=1.3,
    )
    return [table]


def _table_for_a_class(rows: list[TableRow], headings: list[Cell], fix: str) -> Table:
    return Table(
        columns=[TableColumn(Align.LEFT), TableColumn(gap=1.0), TableColumn(gap=1.0)],
        row_count=len(rows),
        rows=lambda places: [rows[place] for place in places],
        headings=headings,
        remark=Sentence(fix),
        sizing=Sizing.SNUG,
        line_height=LINE,
        largest_size=LARGEST_ON_A_SLIDE,
        is_in_middle=True,
    )


def _headings(diagnosis: Diagnosis, shows_right_run: bool) -> list[Cell]:
    """Return the headings of the numbers, or none if there is no run to compare with."""
    if diagnosis.shown is None:
        return []
    titles = comparison_heading(diagnosis)
    return [
        Cell(titles.name, INK, bold=True),
        # The colour of the current run would claim that these are its numbers.
        Cell(titles.expected, CURRENT if shows_right_run else INK, bold=True),
        Cell(titles.yours, YOURS, bold=True),
    ]


def _your_cell(text: str, differs: bool) -> Cell:
    return Cell(text, YOURS, bold=True) if differs else Cell(text)


PANEL = Panel(
    menu_title=phrase("Check my run"),
    describe=describe,
    heading=heading,
    moving=moving,
    options=("check", "copy-numpy", "end-check"),
)
