"""This module has the form for the beats of the page on screen."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QWidget

from gdviz.app.lesson_editor.text_box import TextBox
from gdviz.app.state import lesson_edits
from gdviz.app.state.jobs import job
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import Choice, button, check_box, label, named, whole_number_box
from gdviz.app.widgets.layout import Item, boxed, column, row, sized
from gdviz.i18n import phrase, tr
from gdviz.lessons.limits import LONGEST_CAPTION, LONGEST_LINE, LONGEST_TEXT
from gdviz.lessons.page import Beat, lines_of
from gdviz.scene.teaching import Callout, Quiz, Thing
from gdviz.scene.view import PanelName
from gdviz.text.numbers import count, number

LONGEST_EXCERPT = 60  # The list shows this many characters of a beat's words.
THING_TITLES = {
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
    """A BeatForm lists the beats of the page, and edits what the chosen one says and points at.

    It also gives a place to two widgets of the whole editor: the Insert button and the list of faults.
    """

    def __init__(self, workspace: Workspace, keeper: WorkKeeper, insert: QWidget, faults: QWidget) -> None:
        super().__init__()
        self.jobs = workspace.jobs
        self._workspace = workspace
        self._keeper = keeper
        self.setLayout(
            column(
                *self._make_list(),
                *self._make_step_controls(),
                *self._make_text_boxes(insert),
                faults,
                self._make_callout_controls(),
            )
        )

    def _make_list(self) -> Sequence[Item]:
        """Make the list of beats, with the buttons that move, add and delete them."""
        keeper = self._keeper
        self._up = button("↑", partial(self._move_by, -1), "link", tip=tr("Move this beat earlier"))
        self._down = button("↓", partial(self._move_by, 1), "link", tip=tr("Move this beat later"))
        note = label(tr("one for each press of the clicker"), "note")
        heading = row(label(tr("Beats"), "heading"), note, None, self._up, self._down, gap=0.2)

        self.list = sized(named(QListWidget(), tr("Beats")), height=5.6)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(lambda beat: keeper.turn_to(keeper.place, beat))

        add = button(tr("Add a beat"), self._add_beat)
        tip = tr("The class guesses where the next step lands, on the contour or the slice")
        self._quiz = button(tr("Add a question"), self._add_question, tip=tip)
        self._delete = button(tr("Delete"), lambda: keeper.change(lesson_edits.without_beat))
        self._delete.setAccessibleName(tr("Delete this beat"))
        return [heading, self.list, row(add, self._quiz, self._delete, gap=0.25)]

    def _make_step_controls(self) -> Sequence[Item]:
        self._plays = check_box(tr("Play the run to get here"), lambda play: self._change(play=play))
        self._use_step = button("", self._take_view, "link")
        self._step_warning = label(role="warning", wrap=True)
        return [row(self._plays, None, self._use_step), self._step_warning]

    def _make_text_boxes(self, insert: QWidget) -> Sequence[Item]:
        self.question = TextBox(
            tr("Question"),
            lambda text: self._change(typing_in="question", question=text),
            hint=tr("The question, which this beat shows as its headline"),
            lines=1,
            limit=LONGEST_LINE,
        )
        self.caption = TextBox(
            tr("Caption"),
            lambda text: self._change(typing_in="caption", caption=text),
            hint=tr("A quiet line under the headline"),
            lines=2,
            limit=LONGEST_CAPTION,
        )
        self.text = TextBox(
            tr("Points"),
            lambda text: self._change(typing_in="text", text=text),
            hint=tr("One point to a line. A formula goes between $ signs."),
            lines=4,
            limit=LONGEST_TEXT,
        )
        self.answers = TextBox(
            tr("Answers"),
            lambda text: self._change(typing_in="answers", answers=text),
            hint=tr("* The right answer\nA wrong one | why it is wrong"),
            lines=2,
            limit=LONGEST_CAPTION,
        )
        self._ask = button(tr("Ask…"), self._open_question, "link")
        self._one_by_one = button(tr("Reveal one by one"), self._reveal_one_by_one, "link")
        caption_heading = row(label(tr("Caption")), None, self._ask, insert)
        points_heading = row(label(tr("Points")), None, self._one_by_one)
        return [caption_heading, self.caption, self.question, self.answers, points_heading, self.text]

    def _make_callout_controls(self) -> QWidget:
        self.thing = Choice(tr("Point at"), self._point_at)
        self.row = named(whole_number_box(minimum=1, prefix="i = "), tr("Row"))
        self.row.valueChanged.connect(lambda number: self._change_callout(row=number))
        self.label = TextBox(
            tr("Label"),
            lambda text: self._change_callout(typing_in="label", label=text),
            hint=tr("Label"),
            lines=1,
            limit=LONGEST_LINE,
        )
        self._callout_controls = boxed(column(row(label(tr("Point at")), self.thing, self.row), self.label))
        return self._callout_controls

    def refresh(self) -> None:
        self._show_list()
        self._plays.setChecked(self._beat.play)
        self._plays.setEnabled(self._has_plots and self._keeper.work.beat > 0)
        self._show_texts()
        self._show_callout()
        self.advance()

    def _show_list(self) -> None:
        work = self._keeper.work
        beats = work.page.beats if work.is_what_if else work.shown.beats
        summaries = [f"{number}.  {_summary(beat, self._has_plots)}" for number, beat in enumerate(beats, 1)]
        with QSignalBlocker(self.list):
            if summaries != [self.list.item(index).text() for index in range(self.list.count())]:
                self.list.clear()
                self.list.addItems(summaries)
            self.list.setCurrentRow(work.beat)
        has_place_to_guess = any(map(self._workspace.scene.shows_panel, (PanelName.CONTOUR, PanelName.SLICE)))
        self._quiz.setEnabled(self._has_plots and has_place_to_guess)
        self._delete.setEnabled(len(beats) > 1)
        self._up.setEnabled(work.beat > 0)
        self._down.setEnabled(work.beat + 1 < len(beats))

    def _show_texts(self) -> None:
        work, beat = self._keeper.work, self._beat
        self.caption.display(beat.caption)
        if work.beat > 0 and work.page.caption_at(work.beat - 1):
            self.caption.setPlaceholderText(tr("If empty, the caption before stays"))
        else:
            self.caption.setPlaceholderText(tr("A quiet line under the headline"))
        self.answers.display(beat.answers)
        self.question.display(beat.question)
        is_open = beat.asks or self.question.hasFocus() or self.answers.hasFocus()
        self.question.setVisible(is_open)
        self.answers.setVisible(is_open and (beat.quiz is None or bool(beat.answers)))
        self._ask.setEnabled(not beat.asks and beat.quiz is None)
        self.text.display(beat.text)
        self._one_by_one.setEnabled(len(lines_of(beat.text)) > 1)

    def _open_question(self) -> None:
        self.question.show()
        self.answers.show()
        self.question.setFocus()

    def _show_callout(self) -> None:
        """Show the beat's first callout, which is the only one that the form edits."""
        callout = self._beat.callouts[0] if self._beat.callouts else None
        thing = callout.at if callout else None
        self.thing.offer({each: tr(title) for each, title in THING_TITLES.items()}, thing)
        with QSignalBlocker(self.row):
            self.row.setMaximum(max(len(self._workspace.scene.last_fit.data), 1))
            self.row.setValue(min(callout.row, self.row.maximum()) if callout else 1)
        self.row.setVisible(thing in (Thing.EXAMPLE, Thing.ERROR))
        self.label.display(callout.label if callout else "")
        self.label.setVisible(callout is not None)
        self._callout_controls.setVisible(self._has_plots)

    def advance(self) -> None:
        """Offer the step on screen to the beat, and warn if the beat is at another."""
        beat, step_on_screen = self._beat, self._workspace.playhead.step
        self._use_step.setText(tr("Use step {step}", step=count(step_on_screen)))
        self._use_step.setToolTip(tr("Give this beat the step, the zoom and the angle that are on screen"))
        self._use_step.setEnabled(self._has_plots)
        warning = tr("The plots have moved on. This beat is still at step {step}.", step=beat.step)
        self._step_warning.setText(warning)
        is_left_behind = beat.step not in ("end", step_on_screen) and not beat.play
        self._step_warning.setVisible(self._has_plots and is_left_behind)

    @property
    def _beat(self) -> Beat:
        work = self._keeper.work
        return work.page.beats[work.beat]

    @property
    def _has_plots(self) -> bool:
        return self._keeper.work.page.layout.has_plots

    def _change(self, typing_in: str | None = None, **changes: Any) -> None:
        """Change fields of the beat. Keystrokes with the same `typing_in` are undone together."""
        self._keeper.change(partial(lesson_edits.with_beat_changed, **changes), typing_in)

    def _point_at(self, thing: Thing | None) -> None:
        if thing is None:
            self._change(callouts=self._beat.callouts[1:])
        else:
            self._change_callout(at=thing)

    def _change_callout(self, typing_in: str | None = None, **changes: Any) -> None:
        """Change fields of the beat's first callout, making one if there is none."""
        first, *others = self._beat.callouts or [Callout(Thing.LINE)]
        self._change(typing_in, callouts=(first.but(**changes), *others))

    @job
    async def _add_beat(self) -> None:
        shown = self._workspace.page().beats[0]
        await self._keeper.change(lambda work: lesson_edits.with_beat_added(work, shown))
        box = self.caption if self._has_plots else self.text
        box.setFocus()

    @job
    async def _add_question(self) -> None:
        shown = self._workspace.page().beats[0]
        await self._keeper.change(lambda work: lesson_edits.with_question_added(work, shown))
        self.caption.setFocus()

    def _move_by(self, places: int) -> None:
        self._keeper.change(lambda work: lesson_edits.with_beat_moved(work, work.beat + places))

    def _take_view(self) -> None:
        self._keeper.change(partial(lesson_edits.with_view_taken, view=self._workspace.page()))

    def _reveal_one_by_one(self) -> None:
        self._keeper.change(lesson_edits.with_points_one_by_one)


def _summary(beat: Beat, has_plots: bool) -> str:
    """Return the line that stands for the beat in the list."""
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
    if words := (beat.question or beat.caption or beat.text).split():
        parts.append(" ".join(words)[:LONGEST_EXCERPT])
    return "  ·  ".join(parts)
