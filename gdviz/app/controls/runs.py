"""The key to the pinned runs, while there are any."""

from functools import partial

import numpy as np

from gdviz.app.controls.section import Section
from gdviz.app.plots.trail import paint_run_marker
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import CommandButton, Note, button, label
from gdviz.app.widgets.commands import Commands
from gdviz.app.widgets.layout import boxed, column, row
from gdviz.edits.runs import without_pinned
from gdviz.i18n import tr
from gdviz.render.canvas.canvas import Canvas
from gdviz.reports.run_names import run_names
from gdviz.scene.runs import MOST_PINNED


class RunName(Note):
    def __init__(self, index: int) -> None:
        super().__init__()
        self._index = index

    def draw(self, canvas: Canvas) -> None:
        em, y = canvas.em, self.height() / 2
        paint_run_marker(canvas, self._index, np.array([0.6 * em, y]))
        canvas.text(
            self.text, (1.4 * em, y), canvas.theme.ink, size=canvas.style.small, room=self.width() - 1.4 * em
        )


class RunsSection(Section):
    def __init__(self, workspace: Workspace, commands: Commands) -> None:
        super().__init__(workspace)
        self._names = [RunName(index) for index in range(MOST_PINNED + 1)]
        self._rows = [boxed(row(self._names[0]))] + [
            boxed(row(name, button("×", partial(self._unpin, index), "link", tr("Unpin this run")), gap=0))
            for index, name in enumerate(self._names[1:])
        ]
        compare = button(tr("Compare ▾"), lambda: None, "link", tr("Ready-made comparisons"))
        compare.setMenu(
            commands.popup(lambda: ["alpha-family", "compare-scalings", "-", "unpin-all"], compare)
        )
        pin = CommandButton(commands, "pin", "link", tr("Pin"))
        heading = row(label(tr("Runs"), "heading"), None, pin, compare, gap=0.15)
        self.setLayout(column(heading, column(*self._rows, gap=0)))

    def refresh(self) -> None:
        scene = self.workspace.scene
        self.setVisible(bool(scene.runs.pinned))
        names = run_names(self.workspace.analysis)[: len(scene.runs.all)] if scene.runs.pinned else []
        for index, (line, name) in enumerate(zip(self._rows, self._names, strict=True)):
            line.setVisible(index < len(names))
            if index < len(names):
                name.say(names[index])
                name.setToolTip(names[index])

    def _unpin(self, index: int) -> None:
        self.workspace.edit(lambda shown: without_pinned(shown.scene, index))
