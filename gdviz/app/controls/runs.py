"""This module shows the key to the runs, while any are pinned."""

from functools import partial

import numpy as np

from gdviz.app.controls.section import Section
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import CommandButton, Note, button, label, menu_button
from gdviz.app.widgets.commands import SEPARATOR, Commands
from gdviz.app.widgets.layout import boxed, column, row
from gdviz.edits.runs import without_pinned
from gdviz.i18n import tr
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.marks.runs import draw_run_marker
from gdviz.reports.run_names import run_names
from gdviz.scene.runs import MOST_PINNED


class RunName(Note):
    """A RunName shows the marker of a run, and its name. Run 0 is the current one."""

    def __init__(self, index: int) -> None:
        super().__init__()
        self._index = index

    def draw(self, canvas: Canvas) -> None:
        indent, y = 1.4 * canvas.em, self.height() / 2
        draw_run_marker(canvas, self._index, np.array([0.6 * canvas.em, y]))
        canvas.text(
            self.text, (indent, y), canvas.theme.ink, size=canvas.style.small, room=self.width() - indent
        )


class RunsSection(Section):
    """A RunsSection lists the current run and the pinned ones, each of which has a button to unpin it."""

    def __init__(self, workspace: Workspace, commands: Commands) -> None:
        super().__init__(workspace)
        self._names = [RunName(index) for index in range(MOST_PINNED + 1)]
        current_name, *pinned_names = self._names
        self._rows = [boxed(row(current_name))]
        for index, name in enumerate(pinned_names):
            unpin = button("×", partial(self._unpin, index), "link", tip=tr("Unpin this run"))
            self._rows.append(boxed(row(name, unpin, gap=0)))
        comparisons = ["alpha-family", "compare-scalings", SEPARATOR, "unpin-all"]
        compare = menu_button(
            tr("Compare ▾"), commands, lambda: comparisons, "link", tip=tr("Ready-made comparisons")
        )
        pin = CommandButton(commands, "pin", "link", tr("Pin"))
        heading = row(label(tr("Runs"), "heading"), None, pin, compare, gap=0.15)
        self.setLayout(column(heading, column(*self._rows, gap=0)))

    def refresh(self) -> None:
        runs = self.workspace.scene.runs
        self.setVisible(bool(runs.pinned))
        texts = run_names(self.workspace.analysis)[: len(runs.all)] if runs.pinned else []
        for index, run_row in enumerate(self._rows):
            run_row.setVisible(index < len(texts))
        for name, text in zip(self._names, texts, strict=False):
            name.say(text)
            name.setToolTip(text)

    def _unpin(self, index: int) -> None:
        self.workspace.edit(lambda shown: without_pinned(shown.scene, index))
