"""The QuestionBar takes a student's answer to a lesson's question, or to where a step will land."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from gdviz.analysis.frame import Theta
from gdviz.app.playback.lesson_player import LessonPlayer
from gdviz.app.practice.answer_form import AnswerForm
from gdviz.app.practice.reply_card import SILENT, ReplyCard
from gdviz.app.state.work import Place
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.state.workspace import Workspace
from gdviz.app.system.safety_net import contained
from gdviz.app.widgets.basics import button, set_look
from gdviz.app.widgets.commands import literal
from gdviz.app.widgets.keys import ENTER_KEYS
from gdviz.app.widgets.layout import boxed, column, rescale, row, sized
from gdviz.app.widgets.painted import Painted
from gdviz.i18n import tr
from gdviz.lessons.answers import GRADIENT, PREDICTION, Option, options_at
from gdviz.lessons.captions import PLACEHOLDER
from gdviz.lessons.doubts import without_doubted
from gdviz.lessons.slide import is_on_the_way
from gdviz.practice import lesson_problems
from gdviz.practice.attempt import Attempt, Mood, Reply, written
from gdviz.practice.marking import Outcome
from gdviz.practice.problem import Problem
from gdviz.render.slides.headline import MARGIN
from gdviz.scene.scene import Scene
from gdviz.scene.teaching import Quiz

LANDING = "landing"
CONTROLS_HEIGHT, REPLY_HEIGHT, EMS_FOR_A_BOX = 2.3, 3.4, 11  # ems


class Question(NamedTuple):
    """A Question says what is asked, and all that its answer depends on."""

    asked: str  # It is LANDING, or a beat's answers.
    place: Place | None
    beat: int
    scene: Scene
    step: int | None


class QuestionBar(Painted):
    """The QuestionBar keeps its room on every beat of a page that asks something, so that no plot moves."""

    def __init__(self, workspace: Workspace, keeper: WorkKeeper, lesson_player: LessonPlayer) -> None:
        super().__init__()
        self._workspace, self._keeper, self._lesson_player = workspace, keeper, lesson_player
        self._question: Question | None = None
        self._shown_guess: Theta | None = None
        self._attempt: Attempt | None = None
        self.form: AnswerForm | None = None
        self.options: list[QPushButton] = []
        self._controls = sized(boxed(row()), height=CONTROLS_HEIGHT)
        self.reply = sized(ReplyCard(), height=REPLY_HEIGHT)
        self._column = column(self._controls, self.reply, gap=0.2)
        self.setLayout(
            row(sized(QWidget(), width=MARGIN - 0.45), self._column, sized(QWidget(), width=MARGIN - 0.45))
        )
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.hide()

    @property
    def is_asking(self) -> bool:
        """Tell whether the bar is waiting for an answer."""
        return self._asked_now() is not None

    def refresh(self) -> None:
        work, frame = self._keeper.work, self._workspace.frame
        has_room = frame.quiz is not None or (
            work.place is not None and any(beat.takes_an_answer for beat in work.page.beats)
        )
        self.setVisible(has_room and not self.style_.presenting)
        if asked := self._asked_now():
            follows_the_step = asked == LANDING or PLACEHOLDER.search(asked) is not None
            question = Question(
                asked, work.place, work.beat, frame.scene, frame.step if follows_the_step else None
            )
            if question != self._question or not self._controls.isEnabled():
                self._question = question
                self._ask(asked)
        elif self._question is not None and not self._shows_solution_to(self._question):
            self._question, self._attempt = None, None
            self._replace_controls([])
        self._controls.setEnabled(asked is not None)
        self._follow_guess()
        if not (asked or self.reply.reply.title):  # It only says how to answer.
            self.reply.say(SILENT)

    def take_the_keys(self) -> None:
        """Put the cursor in the first box, or on the first answer."""
        if self.form:
            self.form.focus_on_work()
        elif self.options:
            self.options[0].setFocus(Qt.FocusReason.TabFocusReason)

    @contained()
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and isinstance(focused := self.focusWidget(), QPushButton):
            focused.click()
        else:
            event.ignore()

    def _asked_now(self) -> str | None:
        """Return LANDING or the beat's answers, unless nothing is asked or a what-if may belie them."""
        work = self._keeper.work
        if self.isHidden():
            return None
        if self._workspace.playhead.quiz is Quiz.ASK:
            return LANDING
        if work.place is None or self._workspace.contradicts_page:
            return None
        if is_on_the_way(work.page, work.beat, self._workspace.frame):  # Its question is not yet on screen.
            return None
        return without_doubted(work.page).beats[work.beat].answers.strip() or None

    def _shows_solution_to(self, question: Question) -> bool:
        """Tell whether the question's solution is on screen, beside which the student's answer stays."""
        work, workspace = self._keeper.work, self._workspace
        if question.asked == LANDING:
            return workspace.playhead.quiz is Quiz.REVEAL and workspace.scene == question.scene
        return (work.place, work.beat) == (
            question.place,
            question.beat + 1,
        ) and not workspace.contradicts_page

    def _ask(self, asked: str) -> None:
        work, frame = self._keeper.work, self._workspace.frame
        self._attempt = None
        if asked == LANDING:
            self._ask_to_type(lesson_problems.landing_problem(frame))
        elif asked == GRADIENT:
            self._ask_to_type(lesson_problems.gradient_problem(frame))
        elif asked == PREDICTION and frame.analysis.model:
            self._ask_to_type(lesson_problems.prediction_problem(frame))
        else:
            options = options_at(work.page, work.beat, frame)
            buttons = [
                button(literal(each.text), partial(self._choose, place, each), "reply")
                for place, each in enumerate(options)
            ]
            self._replace_controls(buttons)
            self.options = buttons

    def _ask_to_type(self, problem: Problem) -> None:
        form = AnswerForm(problem, self._take_typed, after_enter=lambda: None)
        self.help = button("", self._give_help, "link")
        self._replace_controls([form, self.help])
        self.form = form
        form.fit_to(self.style_.em)
        form.setFixedWidth(round(EMS_FOR_A_BOX * self.style_.em * len(form.boxes)))
        self._show(Attempt(problem))

    def _replace_controls(self, controls: Sequence[QWidget]) -> None:
        old, self._controls = self._controls, sized(boxed(row(*controls, None)), height=CONTROLS_HEIGHT)
        self.form, self.options = None, []
        self._column.replaceWidget(old, self._controls)
        old.hide()
        old.deleteLater()
        rescale(self, self.style_)
        self.reply.say(SILENT)

    def _choose(self, place: int, option: Option) -> None:
        set_look(self.options[place], "outcome", str(Outcome.RIGHT if option.is_right else Outcome.WRONG))
        if option.is_right:
            self.reply.say(Reply(Mood.RIGHT, tr("Right"), option.reply))
            self._show_solution()
        else:
            self.reply.say(Reply(Mood.SLIP, tr("Not quite"), option.reply))

    def _show(self, attempt: Attempt) -> None:
        self._attempt = attempt
        if self.form:
            self.form.show_attempt(attempt)
        self.help.setText(attempt.next_help)
        self.help.setAccessibleName(attempt.next_help)
        self.reply.say(attempt.reply)

    def _take_typed(self, answers: Mapping[str, str]) -> None:
        if self._attempt is None or not self._controls.isEnabled():
            return
        attempt, playhead = self._attempt.with_answers(answers), self._workspace.playhead
        self._show(attempt)
        if playhead.quiz is Quiz.ASK and len(attempt.marked.answers) == len(attempt.problem.blanks):
            self._shown_guess = lesson_problems.guess_of(self._workspace.frame, attempt.marked.answers)
            playhead.set_guess(self._shown_guess)
        if attempt.is_solved:
            self._show_solution()

    def _follow_guess(self) -> None:
        """Put a guess that was made on the plot into the boxes."""
        guess = self._workspace.playhead.guess
        if guess is not None and guess != self._shown_guess and self._attempt:
            answers = {blank.name: written(guess[int(blank.name)]) for blank in self._attempt.problem.blanks}
            self._show(self._attempt.with_answers(answers))
        self._shown_guess = guess

    def _give_help(self) -> None:
        if self._attempt is None:
            return
        self._show(attempt := self._attempt.with_help())
        if attempt.has_given_up:
            self._show_solution()
        else:
            self.reply.say(Reply(Mood.NEUTRAL, tr("Hint"), attempt.hint))

    def _show_solution(self) -> None:
        work = self._keeper.work
        if self._workspace.playhead.quiz is Quiz.ASK:
            self._workspace.playhead.reveal()
        elif work.beat + 1 < len(work.page.beats):
            self._lesson_player.advance()
