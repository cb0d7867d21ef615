"""A TaskView shows what a problem asks: its task, its formula and its remark."""

import math

from PySide6.QtGui import QResizeEvent

from gdviz.app.widgets.painted import Painted
from gdviz.practice.problem import Problem
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.paragraphs.layout import Paragraph, paragraph
from gdviz.text.typesetting.markup import Maths

TASK_SIZE, GAP = 1.45, 0.25  # ems


class TaskView(Painted):
    """A TaskView is as high as its words."""

    _problem: Problem | None = None

    def show_problem(self, problem: Problem) -> None:
        self._problem = problem
        self.setAccessibleName(problem.names.reword(f"{problem.task}. {problem.remark}"))
        self._fit()
        self.update()

    def draw(self, canvas: Canvas) -> None:
        top = 0.0
        for words in self._paragraphs():
            words.paint(canvas, 0, top, canvas.theme.ink)
            top += words.height + GAP * canvas.em

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self.setFixedHeight(
            math.ceil(sum(words.height + GAP * self.style_.em for words in self._paragraphs()))
        )

    def _paragraphs(self) -> list[Paragraph]:
        if (problem := self._problem) is None:
            return []
        em, reword = self.style_.em, problem.names.reword
        paragraphs = [paragraph((reword(problem.task),), self.width(), round(TASK_SIZE * em), bold=True)]
        if problem.formula:
            # Without the space, the formula would stand alone, and be set larger.
            paragraphs.append(paragraph((Maths(problem.formula), " "), self.width(), em))
        if problem.remark:
            paragraphs.append(paragraph((reword(problem.remark),), self.width(), em))
        return paragraphs
