"""An AnswerForm lays out a problem's table and boxes, and moves the cursor through them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QSizePolicy, QWidget

from gdviz.app.practice.answer_box import AnswerBox
from gdviz.app.widgets.basics import label
from gdviz.app.widgets.layout import Item, column, row
from gdviz.practice.attempt import FAULTS, Attempt
from gdviz.practice.marking import Outcome
from gdviz.practice.problem import Blank, Boxes, Grid, Part, Problem, Subheading

NARROWEST_BOX, WIDEST_BOX = 2.6, 6.0  # ems
BOX_STRETCH = 30  # A box grows so many times as fast as the gap after it.
NARROW_TABLE = 4  # A table that is only read is spaced as if it had at least so many columns.


class AnswerForm(QWidget):
    """An AnswerForm hands each answer to `take`, and calls `after_enter` once Enter has moved the cursor."""

    def __init__(
        self, problem: Problem, take: Callable[[Mapping[str, str]], object], after_enter: Callable[[], object]
    ) -> None:
        super().__init__()
        self._take, self._after_enter = take, after_enter
        self.boxes: dict[str, AnswerBox] = {}
        self.setLayout(column(*map(self._laid_out, problem.parts), None, gap=0.6, margin=0.15))

    def fit_to(self, em: int) -> None:
        for box in self.boxes.values():
            box.setMinimumWidth(round(NARROWEST_BOX * em))
            box.setMaximumWidth(round(WIDEST_BOX * em))

    def show_attempt(self, attempt: Attempt) -> None:
        for name, box in self.boxes.items():
            box.display(attempt.typed.get(name, ""), attempt.marked.verdicts[name].outcome)
            box.setReadOnly(attempt.has_given_up)

    def finish_typing(self) -> None:
        for box in self.boxes.values():
            box.finish()

    def focus_on_work(self) -> None:
        """Put the cursor in the first box that is not right, or else in the first of all."""
        boxes = list(self.boxes.values())
        _focus_on(next((box for box in boxes if box.outcome is not Outcome.RIGHT), boxes[0]))

    def _go_on_from(self, name: str) -> None:
        """Stay on a fault. Otherwise go to the next box that needs an answer, or back to the first fault."""
        boxes, here = list(self.boxes.values()), self.boxes[name]
        later = (box for box in boxes[boxes.index(here) + 1 :] if box.outcome is not Outcome.RIGHT)
        faults = (box for box in boxes if box.outcome in FAULTS)
        is_at_fault = here.outcome in (Outcome.WRONG, Outcome.UNREADABLE)
        _focus_on(here if is_at_fault else next(later, None) or next(faults, here))
        self._after_enter()

    def _laid_out(self, part: Part) -> Item:
        match part:
            case Subheading(text):
                return label(text, "heading")
            case Boxes(blanks):
                return self._line(blanks)
            case Grid():
                return self._table(part)

    def _line(self, blanks: Sequence[Blank]) -> QLayout:
        line = row(gap=0.4)
        for blank in blanks:
            line.addWidget(label(f"{blank.label} ="))
            line.addWidget(self._box(blank), stretch=BOX_STRETCH)
            line.addStretch(1)
        line.addStretch(BOX_STRETCH // 3)
        return line

    def _table(self, grid: Grid) -> QLayout:
        table = QGridLayout()
        table.setProperty("gap_in_ems", 0.25)
        table.setProperty("margin_in_ems", 0)
        for across, heading in enumerate(grid.headings):
            table.addWidget(_centred(label(heading, "muted")), 0, across)
        for down, cells in enumerate(grid.rows, 1):
            for across, cell in enumerate(cells):
                is_given = isinstance(cell, str)
                table.addWidget(
                    _centred(label(cell)) if isinstance(cell, str) else self._box(cell), down, across
                )
                table.setColumnStretch(across, 1 if is_given else 3)
        if not any(isinstance(cell, Blank) for cell in grid.rows[0]):
            table.setColumnStretch(table.columnCount(), max(NARROW_TABLE - table.columnCount(), 0))
        return table

    def _box(self, blank: Blank) -> AnswerBox:
        box = AnswerBox(
            blank.label, lambda text: self._take({blank.name: text}), partial(self._go_on_from, blank.name)
        )
        box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.boxes[blank.name] = box
        return box


def _centred(text: QLabel) -> QLabel:
    text.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return text


def _focus_on(box: AnswerBox) -> None:
    box.setFocus()
    box.selectAll()
