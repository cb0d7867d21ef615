"""The beats of the page on screen, and what the chosen one says and points at."""

from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QSpinBox, QWidget

from gdviz.app.lesson_editor.text_box import TextBox
from gdviz.app.state import lesson_edits
from gdviz.app.state.editor import Editor
from gdviz.app.state.jobs import job
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import Choice, button, check_box, label, named
from gdviz.app.widgets.layout import boxed, column, row, sized
from gdviz.i18n import phrase, tr
from gdviz.lessons.limits import LONGEST_CAPTION, LONGEST_LINE, LONGEST_TEXT
from gdviz.lessons.page import Beat, Layout, lines_of
from gdviz.scene.teaching import Callout, Quiz, Thing
from gdviz.scene.view import PanelName
from gdviz.text.numbers import count, number

THINGS = {
    None: phrase("Nothing"),
    Thing.EXAMPLE: phrase("An example"),
    Thing.ERROR: phrase("An example's error"),
    Thing.LINE: phrase("The line"),
    Thing.PREDICTION: phrase("The prediction"),
    Thing.THETA: phrase("Where the run is"),
    Thing.START: phrase("The start"),
    Thing.MINIMUM: phrase("The minimum"),
}


class BeatForm(QWidget):
    def __init__(self, workspace: Workspace, editor: Editor, insert: QWidget, faults: QWidget) -> None:
        super().__init__()
        self.jobs, self._workspace, self._editor = workspace.jobs, workspace, editor
        self.list = sized(named(QListWidget(), tr("Beats")), height=5.6)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(lambda beat: editor.turn_to(editor.place, beat))
        self.caption = self._box(
            "caption", tr("Caption"), tr("A quiet line under the headline"), 2, LONGEST_CAPTION
        )
        self.text = self._box(
            "text", tr("Points"), tr("One point to a line. A formula goes between $ signs."), 4, LONGEST_TEXT
        )
        self.label = TextBox(tr("Label"), tr("Label"), 1, LONGEST_LINE, lambda text: self._point(label=text))
        self.thing = Choice(tr("Point at"), lambda thing: self._point(at=thing))
        self.row = named(QSpinBox(minimum=1, prefix="i = "), tr("Row"))
        self.row.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.row.valueChanged.connect(lambda row: self._point(row=row))
        self._plays = check_box(tr("Play the run to get here"), lambda play: self._change(play=play))
        self._one_by_one = button(tr("Reveal one by one"), self._split, "link")
        self._take = button("", self._take_view, "link")
        tip = tr("The class guesses where the next step lands, on the contour or the slice")
        self._question = button(tr("Add a question"), self._add_question, tip=tip)
        self._delete = button(tr("Delete"), lambda: editor.change(lesson_edits.without_beat))
        self._delete.setAccessibleName(tr("Delete this beat"))
        self._up = button("↑", partial(self._move, -1), "link", tr("Move this beat earlier"))
        self._down = button("↓", partial(self._move, 1), "link", tr("Move this beat later"))
        self._other_step = label(role="warning", wrap=True)
        self._pointing = boxed(column(row(label(tr("Point at")), self.thing, self.row), self.label))
        self.setLayout(
            column(
                row(
                    label(tr("Beats"), "heading"),
                    label(tr("one for each press of the clicker"), "note"),
                    None,
                    self._up,
                    self._down,
                    gap=0.2,
                ),
                self.list,
                row(button(tr("Add a beat"), self._add_beat), self._question, self._delete, gap=0.25),
                row(self._plays, None, self._take),
                self._other_step,
                row(label(tr("Caption")), None, insert),
                self.caption,
                row(label(tr("Points")), None, self._one_by_one),
                self.text,
                faults,
                self._pointing,
            )
        )

    def refresh(self) -> None:
        work, scene = self._editor.work, self._workspace.scene
        beats = work.page.beats if work.what_if else work.shown.beats
        beat = self._beat
        has_plots = work.page.layout is Layout.PLOTS
        with QSignalBlocker(self.list), QSignalBlocker(self.row):
            summaries = [f"{place}.  {_summary(each, has_plots)}" for place, each in enumerate(beats, 1)]
            if summaries != [self.list.item(at).text() for at in range(self.list.count())]:
                self.list.clear()
                self.list.addItems(summaries)
            self.list.setCurrentRow(work.beat)
            callout = beat.callouts[0] if beat.callouts else None
            self.row.setMaximum(max(len(scene.last_fit.data), 1))
            self.row.setValue(min(callout.row, self.row.maximum()) if callout else 1)
        self.caption.display(beat.caption)
        self.text.display(beat.text)
        self.label.display(callout.label if callout else "")
        self.thing.offer({thing: tr(name) for thing, name in THINGS.items()}, callout and callout.at)
        self.label.setVisible(callout is not None)
        self.row.setVisible(callout is not None and callout.at in (Thing.EXAMPLE, Thing.ERROR))
        self._pointing.setVisible(has_plots)
        self._plays.setChecked(beat.play)
        self._plays.setEnabled(has_plots and work.beat > 0)
        self._one_by_one.setEnabled(len(lines_of(beat.text)) > 1)
        self._question.setEnabled(
            has_plots and bool({PanelName.CONTOUR, PanelName.SLICE} & {*scene.visible_panels})
        )
        self._delete.setEnabled(len(beats) > 1)
        self._up.setEnabled(work.beat > 0)
        self._down.setEnabled(work.beat + 1 < len(beats))
        stays = work.beat and work.page.caption_at(work.beat - 1)
        self.caption.setPlaceholderText(
            tr("If empty, the caption before stays") if stays else tr("A quiet line under the headline")
        )
        self.advance()

    def advance(self) -> None:
        self._take.setText(tr("Use step {step}", step=count(self._workspace.playhead.step)))
        self._take.setToolTip(tr("Give this beat the step, the zoom and the angle that are on screen"))
        has_plots, step = self._editor.work.page.layout is Layout.PLOTS, self._beat.step
        self._take.setEnabled(has_plots)
        self._other_step.setText(tr("The plots have moved on. This beat is still at step {step}.", step=step))
        self._other_step.setVisible(
            has_plots and step not in ("end", self._workspace.playhead.step) and not self._beat.play
        )

    @property
    def _beat(self) -> Beat:
        work = self._editor.work
        return work.page.beats[work.beat]

    def _box(self, field: str, name: str, hint: str, lines: int, limit: int) -> TextBox:
        return TextBox(name, hint, lines, limit, lambda text: self._change(typing_in=field, **{field: text}))

    def _change(self, typing_in: str | None = None, **changes: Any) -> None:
        self._editor.change(partial(lesson_edits.with_beat_changed, **changes), typing_in)

    def _point(self, **changes: Any) -> None:
        first, *others = self._beat.callouts or [Callout(Thing.LINE)]
        kept = [] if changes.get("at", first.at) is None else [first.but(**changes)]
        self._change("label" if "label" in changes else None, callouts=(*kept, *others))

    @job
    async def _add_beat(self) -> None:
        shown = self._workspace.page().beats[0]
        await self._editor.change(lambda work: lesson_edits.with_beat_added(work, shown))
        (self.caption if self._editor.work.page.layout is Layout.PLOTS else self.text).setFocus()

    @job
    async def _add_question(self) -> None:
        shown = self._workspace.page().beats[0]
        await self._editor.change(lambda work: lesson_edits.with_question_added(work, shown))
        self.caption.setFocus()

    def _move(self, way: int) -> None:
        self._editor.change(lambda work: lesson_edits.with_beat_moved(work, work.beat + way))

    def _take_view(self) -> None:
        self._editor.change(partial(lesson_edits.with_view_taken, view=self._workspace.page()))

    def _split(self) -> None:
        self._editor.change(lesson_edits.with_points_one_by_one)


def _summary(beat: Beat, has_plots: bool) -> str:
    parts = []
    if has_plots:
        parts.append(tr("Last step") if beat.step == "end" else tr("Step {step}", step=count(beat.step)))
    if beat.quiz:
        parts.append(tr("question") if beat.quiz is Quiz.ASK else tr("answer"))
    if beat.alpha:
        parts.append(tr("automatic α") if beat.alpha == "auto" else f"α = {number(beat.alpha)}")
    if beat.start is not None:
        parts.append(tr("new start"))
    if beat.overlays is not None or beat.hidden is not None:
        parts.append(tr("shows or hides"))
    if words := (beat.caption or beat.text).split():
        parts.append(" ".join(words)[:60])
    return "  ·  ".join(parts)
