"""This module lays a student's problems out on pages, either with blanks or with their solutions."""

from PySide6.QtCore import QRectF

from gdviz.i18n import tr
from gdviz.practice.attempt import written
from gdviz.practice.homework.plan import Sheet
from gdviz.practice.problem import Blank, Boxes, Exercise, Grid, Part, Problem, Shown, Subheading
from gdviz.render import sheet_page
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.paragraphs.layout import Paragraph
from gdviz.render.sheet_page import BOTTOM, EM, INDENT, MARGIN, TOP, WIDTH, Entry, SheetPage, words
from gdviz.text.typesetting.markup import Maths

BETWEEN_PARAGRAPHS, BETWEEN_PROBLEMS = 0.3 * EM, 1.2 * EM
FORM_BESIDE_A_PICTURE = 22 * EM
LOWEST_PICTURE, HIGHEST_PICTURE = 18 * EM, 30 * EM


def pages_of(sheet: Sheet, meanings: str, *, is_solved: bool) -> list[Canvas]:
    """Return the pages of a sheet. No problem is divided between two.

    `meanings` says how x and y come from the lecturer's data, and may be empty.
    """
    pages, top = [SheetPage()], TOP
    for numeral, (exercise, problem) in enumerate(sheet.problems.items(), 1):
        printed = _PrintedProblem(exercise, problem, meanings, is_solved)
        if top > TOP and top + printed.height > BOTTOM:
            pages.append(SheetPage())
            top = TOP
        pages[-1].add_numeral(numeral, top)
        printed.draw(pages[-1], top)
        top += printed.height + BETWEEN_PROBLEMS
    title = tr("Gradient descent: solutions") if is_solved else tr("Gradient descent: homework")
    advice = tr("Give fractions, or round to two decimals.")
    for number, page in enumerate(pages, 1):
        corner = tr("Variant {number}", number=sheet.variant)
        if len(pages) > 1:
            corner += "  ·  " + tr("page {number} of {count}", number=number, count=len(pages))
        page.add_head(title, corner, tr("Name:"), sheet.name, advice)
    return [page.canvas for page in pages]


class _PrintedProblem:
    """A _PrintedProblem has its words at the top, and under them its blanks, beside any picture."""

    def __init__(self, exercise: Exercise, problem: Problem, meanings: str, is_solved: bool) -> None:
        self._prefix, self._problem, self._is_solved = exercise.prefix, problem, is_solved
        self._picture = problem.picture if exercise.prints_picture else None
        self._paragraphs = _paragraphs_of(problem, meanings if exercise.uses_data else "")
        self._body_height: float = sum(map(_height_of, problem.parts))
        if self._picture:
            self._body_height = max(self._body_height, LOWEST_PICTURE)
        self.height = sum(each.height + BETWEEN_PARAGRAPHS for each in self._paragraphs) + self._body_height

    def draw(self, page: SheetPage, top: float) -> None:
        for paragraph in self._paragraphs:
            page.add_paragraph(paragraph, top)
            top += paragraph.height + BETWEEN_PARAGRAPHS
        left, right = MARGIN + INDENT, float(WIDTH - MARGIN)
        if self._picture:
            edge, height = left + FORM_BESIDE_A_PICTURE, min(self._body_height, HIGHEST_PICTURE)
            page.add_picture(self._picture(self._shown), QRectF(edge + EM, top, right - edge - EM, height))
            right = edge
        for part in self._problem.parts:
            self._draw_part(page, part, QRectF(left, top, right - left, _height_of(part)))
            top += _height_of(part)

    @property
    def _shown(self) -> Shown:
        answered = frozenset(blank.name for blank in self._problem.blanks if self._is_solved)
        return Shown(self._problem.solution, answered, own=answered, is_solved=self._is_solved)

    def _draw_part(self, page: SheetPage, part: Part, area: QRectF) -> None:
        match part:
            case Subheading(text):
                page.add_subheading(text, area)
            case Boxes(blanks):
                page.add_lines([self._entry(blank) for blank in blanks], area)
            case Grid(headings, rows):
                page.add_table(
                    [[self._entry(cell) for cell in row] for row in (headings, *rows) if row], area
                )

    def _entry(self, cell: str | Blank) -> Entry:
        if isinstance(cell, str):
            return Entry(cell, is_given=True)
        answer = written(self._problem.solution[cell.name]) if self._is_solved else ""
        return Entry(
            answer, code="" if cell.is_working else self._prefix + cell.name, prompt=f"{cell.label} ="
        )


def _paragraphs_of(problem: Problem, meanings: str) -> list[Paragraph]:
    reword = problem.names.reword
    paragraphs = [words((reword(problem.task),), bold=True)]
    if problem.formula:
        paragraphs.append(words((Maths(problem.formula), " ")))  # A formula alone would be set large.
    if remarks := " ".join([reword(problem.remark), reword(problem.on_paper), meanings]).strip():
        paragraphs.append(words((remarks,)))
    return paragraphs


def _height_of(part: Part) -> float:
    if isinstance(part, Grid):
        return (bool(part.headings) + len(part.rows)) * sheet_page.ROW_HEIGHT
    return sheet_page.LINE_HEIGHT if isinstance(part, Boxes) else sheet_page.SUBHEADING_HEIGHT
