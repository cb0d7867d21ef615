"""This module shows the exercises, one at a time, over the whole window."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication, QFrame, QScrollArea, QSizePolicy, QWidget

from gdviz.app.appearance.stylesheet import stylesheet
from gdviz.app.playback.progress_keeper import ProgressKeeper
from gdviz.app.practice.answer_form import AnswerForm
from gdviz.app.practice.picture_view import PictureView
from gdviz.app.practice.reply_card import SILENT, ReplyCard
from gdviz.app.practice.task_view import TaskView
from gdviz.app.system.safety_net import contained
from gdviz.app.widgets.basics import Choice, button, label
from gdviz.app.widgets.keys import ENTER_KEYS
from gdviz.app.widgets.layout import column, keeping_its_place, rescale, row, sized
from gdviz.core.base.arrays import Array
from gdviz.i18n import tr
from gdviz.practice.attempt import Attempt, Mood, Reply, written
from gdviz.practice.conventions import Conventions
from gdviz.practice.dice import Dice
from gdviz.practice.exercises.catalogue import EXERCISES, exercise_named
from gdviz.practice.fair_draws import fair_problem
from gdviz.render.theme.style import Style

LARGER_TEXT = 1.35  # An exercise has fewer things on screen than the window's other views.
FEWEST_EMS_ACROSS, FEWEST_EMS_DOWN = 48, 34
CARD_HEIGHT = 5.9  # ems


class _Scroller(QScrollArea):
    """A _Scroller holds a form that may be too long. It leaves PageDown and PageUp to turn the exercises."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setProperty("role", "plain")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class PracticeView(QFrame):
    """The PracticeView is no dialog, so that full screen is never left. It keeps each attempt."""

    def __init__(self, window: QWidget, progress: ProgressKeeper, close: Callable[[], object]) -> None:
        super().__init__(window)
        self.exercise = next(iter(EXERCISES.values()))
        self.random = np.random.RandomState()
        self._progress, self._close = progress, close
        self._conventions, self._style = Conventions(), Style()
        self._attempts: dict[str, Attempt] = {}
        self.setProperty("role", "plain")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

        self.choice = sized(Choice(tr("Exercise"), self.turn_to), width=23.5)
        self.count = label(role="muted")
        top = row(
            label(tr("Practice"), "accent"),
            self.choice,
            None,
            self.count,
            button(tr("Close  Esc"), close, "link"),
        )
        self.task, self.picture = TaskView(), PictureView(on_release=self._note_if_solved)
        self._scroller = _Scroller()
        middle = row(self._scroller, self.picture, gap=1.2)
        self.reply, self.hint = (sized(ReplyCard(), height=CARD_HEIGHT) for _ in range(2))
        cards = row(self.reply, self.hint, gap=1.2)
        for layout in (middle, cards):
            layout.setStretch(0, 11)
            layout.setStretch(1, 10)
        self.help = keeping_its_place(button("", self.give_help, "link", tr("The ? key does this too")))
        self.another = button(tr("Another like it"), self.draw_another, "link")
        self.next = button(tr("Next exercise ›"), lambda: self.turn_by(1), "link")
        self.setLayout(
            column(
                top,
                self.task,
                middle,
                cards,
                row(None, self.help, self.another, self.next),
                gap=0.5,
                margin=1,
            )
        )
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._keep_in_sight)

    @property
    def attempt(self) -> Attempt:
        return self._attempts[self.exercise.name]

    def open(self, name: str | None, conventions: Conventions) -> None:
        """Show an exercise. Without a name, that is the one begun, or else the first still to solve."""
        if conventions != self._conventions:
            self._conventions, self._attempts = conventions, {}
        self.show()
        self.raise_()
        self.turn_to(name or self._next_to_do())

    def fit_to_window(self, style: Style) -> None:
        window = self.window()
        em = min(
            style.em * LARGER_TEXT, window.width() / FEWEST_EMS_ACROSS, window.height() / FEWEST_EMS_DOWN
        )
        if (style := replace(style, em=round(em), slide=True, presenting=False)) != self._style:
            self._style = style
            self.setStyleSheet(stylesheet(style))
            self._rescale()
        self.setGeometry(window.rect())

    def turn_to(self, name: str) -> None:
        self.setFocus()  # A box hands over what was typed, while its own exercise is still shown.
        self.exercise = exercise_named(name)
        if name in self._attempts:
            self._show_new_problem()
        else:
            self.draw_another()

    def turn_by(self, places: int) -> None:
        names = list(EXERCISES)
        self.turn_to(names[(names.index(self.exercise.name) + places) % len(names)])

    def draw_another(self) -> None:
        self.setFocus()
        problem = fair_problem(self.exercise, Dice(self.random, self._conventions))
        self._attempts[self.exercise.name] = Attempt(problem)
        self._show_new_problem()

    def give_help(self) -> None:
        self.form.finish_typing()
        if not self.attempt.is_solved:
            self._show(self.attempt.with_help())
            self._focus_on_way_on()

    def event(self, event: QEvent) -> bool:
        """Keep the window's keys from the scene underneath. Those for the window as a whole still work."""
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride:
            allowed = (action for action in self.window().actions() if action.property("in_practice"))
            pressed = QKeySequence(event.keyCombination())
            event.setAccepted(not any(pressed in action.shortcuts() for action in allowed))
            return True
        return super().event(event)

    @contained()
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, focused = event.key(), self.focusWidget()
        if key == Qt.Key.Key_Escape:
            self._close()
        elif event.text() in ("?", "？"):
            self.give_help()
        elif key in (Qt.Key.Key_PageDown, Qt.Key.Key_PageUp):
            self.turn_by(1 if key == Qt.Key.Key_PageDown else -1)
        elif key in ENTER_KEYS and isinstance(focused, QAbstractButton) and not event.isAutoRepeat():
            focused.click()

    def _next_to_do(self) -> str:
        attempt = self._attempts.get(self.exercise.name)
        if attempt and attempt.typed and not attempt.is_solved:
            return self.exercise.name
        return next((name for name in EXERCISES if name not in self._progress.solved), self.exercise.name)

    def _show_new_problem(self) -> None:
        self.form = AnswerForm(self.attempt.problem, self._take_typed, self._focus_on_way_on)
        self._scroller.setWidget(self.form)
        for before, after in pairwise(
            [self.choice, *self.form.boxes.values(), self.help, self.another, self.next]
        ):
            QWidget.setTabOrder(before, after)
        self._rescale()
        self._show(self.attempt)
        self.form.focus_on_work()

    def _rescale(self) -> None:
        rescale(self, self._style)
        if self.exercise.name in self._attempts:
            self.form.fit_to(self._style.em)
            self.task.show_problem(self.attempt.problem)

    def _show(self, attempt: Attempt) -> None:
        self._attempts[self.exercise.name] = attempt
        problem, solved = attempt.problem, self._progress.solved
        titles = {
            name: tr("Week {number}", number=each.week)
            + f"  ·  {tr(each.title)}{'  ✓' if name in solved else ''}"
            for name, each in EXERCISES.items()
        }
        self.choice.offer(titles, self.exercise.name)
        self.count.setText(
            tr("{done} of {count} done", done=len(solved & EXERCISES.keys()), count=len(EXERCISES))
        )
        self.form.show_attempt(attempt)
        can_point = problem.grab and not attempt.has_given_up
        self.picture.show_picture(
            problem.picture(attempt.shown) if problem.picture else None, self._press if can_point else None
        )
        self.reply.say(attempt.reply)
        self.hint.say(Reply(Mood.NEUTRAL, tr("Hint"), attempt.hint) if attempt.hint else SILENT)
        self.help.setText(attempt.next_help)
        self.help.setAccessibleName(attempt.next_help)
        if attempt.is_solved and self.help.hasFocus():
            self.another.setFocus()
        self.help.setVisible(not attempt.is_solved)

    def _take_typed(self, answers: Mapping[str, str]) -> None:
        self._show(self.attempt.with_answers(answers))
        self._note_if_solved()

    def _press(self, pressed: Array) -> Callable[[Array], None]:
        grab = self.attempt.problem.grab
        assert grab is not None
        self.form.finish_typing()
        answers_at = grab(pressed, self.attempt.marked.answers)

        def drag_to(point: Array) -> None:
            self._show(
                self.attempt.with_answers({name: written(value) for name, value in answers_at(point).items()})
            )

        return drag_to

    def _note_if_solved(self) -> None:
        if self.attempt.is_solved and not self.attempt.has_given_up:
            self._progress.note_solved(self.exercise.name)
            self._show(self.attempt)

    def _focus_on_way_on(self) -> None:
        """Once the problem is over, let Enter lead on. After the solution, it leads to another try."""
        if self.attempt.is_solved:
            (self.another if self.attempt.has_given_up else self.next).setFocus(Qt.FocusReason.TabFocusReason)

    def _keep_in_sight(self, _old: QWidget | None, focused: QWidget | None) -> None:
        if focused and self._scroller.isAncestorOf(focused):
            self._scroller.ensureWidgetVisible(focused, 0, 4 * self._style.em)
