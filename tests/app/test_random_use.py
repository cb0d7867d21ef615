"""Every action is taken in random order, with the same checks after each.

GDVIZ_ACTIONS sets how many actions each seed takes, and GDVIZ_SEEDS which seeds run, as in "1,2,3".
"""

import os
import random
import re
from collections import deque
from contextlib import suppress

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QPushButton,
)

from gdviz.app.dialogs import prompts
from gdviz.app.dialogs.features import FeatureList
from gdviz.app.menus.menu_bar import command_table
from gdviz.app.practice.answer_box import AnswerBox
from gdviz.app.state import lesson_edits
from gdviz.app.state.work import Place
from gdviz.checking.example import example_printout
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.rules import RULES
from gdviz.edits import checks
from gdviz.edits.functions import with_function
from gdviz.errors import InputError
from gdviz.export.formats import save_handout
from gdviz.export.homework import save_homework
from gdviz.export.web.document import as_lesson, save_web_page
from gdviz.files.built_in_lessons import all_lessons, lesson_names
from gdviz.files.document import open_document
from gdviz.practice.exercises.catalogue import EXERCISES
from gdviz.practice.homework.plan import Plan
from gdviz.scene.classics import CLASSICS
from gdviz.scene.course import COURSES
from gdviz.text.numbers import number, vector
from tests import oracle
from tests.app.lecturer import Lecturer, with_slides_drawn
from tests.decks import deck
from tests.documents import encode

Button = QMessageBox.StandardButton
ACTIONS = int(os.environ.get("GDVIZ_ACTIONS", 250))
SEEDS = os.environ.get("GDVIZ_SEEDS", "1,2").split(",")
# These wait for an answer, or end the session; other tests use them.
MODAL = re.compile(
    "open|import|generate|save|export|quit|keys|about|paste|name-columns|undo|redo|limits|adjust|check"
    "|function|ask|mark|practice|add-deck|insert-deck|own-table"
)
MARKUP = [
    "$",
    "$x^2$",
    r"$\frac{1}{m} = {cost}$",
    "{theta} ",
    "{example2.error}",
    "${verdict}$",
    "\n",
    "长",
    "😀",
    "{",
    "\\",
]
NUMBERS = ["1e-300", "1e300", "1e-7", "0", "-1", "2", "0.3", "1e150", "-1e9", "nan", "x", ""]
TABLES = [
    "area,rooms,rent\n31,1,420\n45,2,560\n72,2,800\n88,4,1010\n60,3,640\n",
    "hours,sleep,passed\n1,8,0\n2,5,0\n3,7,1\n4,4,0\n5,8,1\n6,6,1\n",
    "year,price\n2001,0.003\n2002,0.001\n2004,0.007\n",
]
# These actions make several edits, or none, and so one Undo need not take them back.
NOT_ONE_EDIT = "undo", "sort", "put_table", "keep_words"
# The others need the page, and so they first close the sorter.
WORK_WHILE_SORTING = "command", "undo", "sort", "add_deck", "resize", "language", "course", "save_and_reopen"
FUNCTIONS = [
    "x",
    "-x^2",
    "log(x)",
    "1/x",
    "sqrt(x) + y",
    "abs(x) + abs(y)",
    "exp(x*y)",
    "0*x",
    "x^x",
    "tan(w)*b",
]


class User:
    """A User takes any action that the window offers, at random."""

    def __init__(self, app, seed, choose_file, monkeypatch):
        self.app, self.window, self.random = app, app.window, random.Random(seed)
        self.path = choose_file("random.gdviz")
        self.lecturer = Lecturer(self, self.path.parent, monkeypatch, chooses_columns=True)

    def act(self):
        weights = {self.command: 30, self.drag: 14, self.type_number: 12, self.choose: 12, self.step: 10}
        weights |= {self.point: 5, self.slide: 4, self.scale: 3, self.undo: 3, self.lesson: 2, self.paste: 2}
        weights |= {
            self.resize: 1.5,
            self.save_and_reopen: 1,
            self.language: 0.4,
            self.course: 3,
            self.check: 3,
            self.function: 2,
            self.write: 8,
            self.hall: 4,
            self.ask: 5,
            self.explain: 3,
            self.practise: 1,
            self.answer: 4,
            self.hand_out: 0.3,
        }
        weights |= {self.add_deck: 1.5, self.put_table: 3, self.restore: 2, self.keep_words: 2}
        weights |= {self.what_if: 3, self.sort: 2.5}
        (action,) = self.random.choices(list(weights), list(weights.values()))
        if self.window.is_sorting and action.__name__ not in WORK_WHILE_SORTING:
            self.lecturer.press("Esc")
        return action.__name__, action()

    def command(self):
        name = self.random.choice([name for name in self.window.commands.actions if not MODAL.match(name)])
        self.window.commands.actions[name].trigger()
        self.window.dialogs.close()
        return name

    def step(self):
        key = self.random.choice(
            ["Right", "Left", "Shift+Right", "End", "Home", "PgDown", "PgDown", "PgUp", "Space"]
        )
        self.app.press(key)
        QTest.qWait(20 * self.window.player.is_playing)
        return key

    def practise(self):
        self.window.practice.open(self.random.choice(list(EXERCISES)))
        view = self.window.practice.view
        view.random.seed(self.random.randrange(99))
        view.draw_another()
        self._answer_in(view)
        self.window.practice.close()
        return view.exercise.name

    def answer(self):
        """Answer the question on screen, or else where the next step lands."""
        bar = self.window.main_area.question_bar
        if not bar.is_asking:
            self.window.commands.actions["quiz"].trigger()
        self._answer_in(bar)

    def _answer_in(self, widget):
        for _ in range(5):
            self.app.settle()
            controls = (*widget.findChildren(AnswerBox), *widget.findChildren(QPushButton))
            chosen = self.random.choice(
                [each for each in controls if each.isVisible() and each.isEnabled()] or [None]
            )
            if isinstance(chosen, AnswerBox):
                chosen.selectAll()
                QTest.keyClicks(chosen, self.random.choice(NUMBERS).replace("nan", "7/3"))
                chosen.finish()
            elif chosen:
                chosen.click()

    def write(self):
        """Use a control of the lesson editor, if that can be opened."""
        editor = self.window.set_writing(True)
        if not self.window.keeper.work.is_in_own_lesson:
            editor.add_view()
        self.app.settle()
        buttons = [each for each in editor.findChildren(QAbstractButton) if not getattr(each, "menu", bool)()]
        usable = [*buttons, *editor.findChildren(QPlainTextEdit), *editor.findChildren(QComboBox)]
        chosen = self.random.choice(
            [each for each in usable if each.isVisible() and each.isEnabled()] or [None]
        )
        if isinstance(chosen, QPlainTextEdit):
            chosen.insertPlainText("".join(self.random.choices(MARKUP, k=self.random.randrange(1, 6))))
        elif isinstance(chosen, QComboBox):
            self.app.choose(chosen, chosen.itemText(self.random.randrange(chosen.count())))
        elif chosen:
            chosen.click()
        return chosen and chosen.accessibleName()

    def hall(self):
        """Use a lecturer's keys, the overview or the pen."""
        keys = self.random.choice(
            [
                ["F5"],
                ["2", "Return"],
                ["O", "Right", "Return"],
                ["O", "Esc"],
                ["]"],
                ["["],
                ["*"],
                ["/"],
                ["W"],
            ]
        )
        if self.window.presenter.is_active or keys == ["F5"]:
            self.app.press(*keys)
        self.window.overview.dismiss()
        if self.window.presenter.ink.tool:
            self.app.drag(self.window.main_area, [self._spot(self.window.main_area) for _ in range(3)])
        return keys

    def what_if(self):
        """Use one of the controls that W offers in the hall."""
        was_presenting = self.window.presenter.is_active
        self.lecturer.press("F5")
        name = self.lecturer.use_a_hall_control([*filter(None, NUMBERS), "0.01", "0.1", "3", "5"])
        if not was_presenting:
            self.window.presenter.stop()
        return name

    def add_deck(self):
        slides = self.random.randrange(1, 5)
        self.lecturer.add_deck(deck(slides, locked=self.random.random() < 0.1, veiled=2))
        return slides

    def put_table(self):
        """Bring a table to a built-in lesson or to the user's own, sometimes in front of a class."""
        if self.lecturer.pages and self.random.random() < 0.5:
            self.window.keeper.turn_to(Place(None, self.random.randrange(len(self.lecturer.pages))))
        elif self.window.keeper.place is None or self.random.random() < 0.3:
            self.lesson()
        self.app.settle()
        if starts_presenting := not self.window.presenter.is_active and self.random.random() < 0.3:
            self.lecturer.press("F5")
        place, text = self.window.keeper.place, self.random.choice(TABLES)
        with self.lecturer.one_edit():
            self.lecturer.bring_table(text)
        if starts_presenting:
            assert self.window.presenter.is_active
            self.window.presenter.stop()
        return place, text, self.lecturer.table_went

    def restore(self):
        self.lecturer.restore_page()

    def keep_words(self):
        self.lecturer.keep_doubted_words()

    def sort(self):
        self.window.presenter.stop()
        if not self.lecturer.pages:
            self.add_deck()
        return self.lecturer.sort()

    def hand_out(self):
        """Export what is on screen as a web page, a handout or homework."""
        lesson = as_lesson(self.app.workspace.page())
        if self.window.lesson_player.is_active:
            lesson = lesson.but(pages=(self.window.keeper.work.page,))
        export = self.random.choice(
            [
                lambda: save_web_page(lesson, self.path.with_suffix(".html"), "light"),
                lambda: save_handout(lesson, self.path.with_suffix(".pdf"), "light", None),
                lambda: save_homework(self.app.scene, self.path.with_name("homework"), Plan(0)),
            ]
        )
        if all(run.max_steps <= 10_000 for page in lesson.pages for run in page.scene.runs.all):
            with suppress(InputError):
                export()

    def drag(self):
        if not self.window.main_area.panel_grid.views:  # a page of text
            return self.window.lesson_player.advance()
        view, modifier = self._view(), self.random.choice([Qt.NoModifier] * 4 + [Qt.ShiftModifier])
        path = [self._spot(view), *(self._spot(view, 1.5) for _ in range(self.random.randrange(3)))]
        examples = self.app.workspace.analysis.examples
        if view.name == "data" and view.renderer.panes and examples.m and self.random.random() < 0.5:
            row = self.random.randrange(examples.m)
            point = self.app.pixel("data", examples.x[row, 0], examples.y[row])
            path[0] = np.clip(point, (9, view.height() / 4), (view.width() - 9, view.height() - 9))
        if isinstance(under := view.childAt(*map(round, path[0])), QPushButton) and under.menu():
            return None  # its items may wait for an answer
        self.app.drag(view, path, modifier)
        return view.name, path

    def point(self):
        if not self.window.main_area.panel_grid.views:
            return self.window.lesson_player.advance()
        view = self._view()
        self.app.hover(view, self._spot(view))
        self.app.wheel(view.name, self._spot(view), self.random.choice([0, 1, -1, 4, 90, -90]))
        return view.name

    def type_number(self):
        sidebar, method = self.app.sidebar, self._method()
        fields = [
            sidebar.alpha.field,
            *self.app.start_fields[:2],
            self.app.columns.query,
            self.app.timeline.step,
        ]
        field = self.random.choice(
            [
                *fields,
                sidebar.alpha.field,
                method.controls["batch_size"].widget,
                method.controls["decay"].widget,
                method.controls["seed"].widget,
                method.length,
                self._model().degree.field,
                self._model().l2.field,
            ]
        )
        text = self.random.choice(
            [*NUMBERS, *(f"{self.random.lognormvariate(0, 3):.3g}" for _ in range(12)), "5", "1"]
        )
        if field.isVisible() and field.isEnabled():
            field.setText(text)
            field.setModified(True)
            QTest.keyClick(field, Qt.Key.Key_Return)
        return field.accessibleName(), text

    def slide(self):
        model, sidebar = self._model(), self.app.sidebar
        tracks = [sidebar.alpha.slider, self.app.timeline.scrubber, model.degree.track, model.l2.track]
        track = self.random.choice(tracks)
        self.app.settle()  # A section may have only just opened.
        if sidebar.isAncestorOf(track):
            sidebar.ensureWidgetVisible(track)
        if track.visibleRegion().boundingRect() == track.rect():
            self.app.drag(track, [(track.x_of(self.random.random()), 8) for _ in range(2)])

    def choose(self):
        data, model = self.app.sidebar.data, self._model()
        choice = self.random.choice(
            [
                data.source,
                self.app.columns.feature,
                self.app.columns.target,
                self._method().rule,
                model.loss,
                model.hold_out,
            ]
        )
        texts = [choice.itemText(i) for i in range(choice.count())]
        if choice.isVisible():
            text = self.random.choice([t for t in texts if choice is not data.source or not t.endswith("…")])
            if choice is data.columns.feature and texts.index(text) >= len(
                self.app.scene.last_fit.data.names
            ):
                self.app.answer(lambda dialog: (dialog.findChild(FeatureList).choose_all(), dialog.accept()))
            self.app.choose(choice, text)
            return text
        return None

    def scale(self):
        self.lecturer.show_controls()
        if self.app.scene.fit and self.app.sidebar.isVisible():
            choice = self.app.sidebar.scaling.choice
            self.app.choose(choice, choice.itemText(self.random.randrange(choice.count())))

    def ask(self):
        """Open a proof, from the list or from a "Why?", or leave the one that is open."""
        if self.window.keeper.shows_proof and self.random.random() < 0.7:
            return self.app.press("Esc")
        self.window.commands.actions["ask"].trigger()
        self.app.settle()
        self.app.press(*["Down"] * self.random.randrange(7), "Return")
        self.window.question_list.dismiss()
        return self.window.keeper.work.lesson.title

    def explain(self):
        """Make a slip, or put a setting side by side."""
        menu = self.random.choice(["break-it", "side-by-side"])
        entries = list(command_table(self.window)[menu].entries())[:7]
        if entries and not self.app.workspace.analysis.is_empty:
            (chosen := self.random.choice(entries)).run()
            return chosen.text
        return None

    def course(self):
        pick = self.random.choice
        course = pick(COURSES).but(scaling=pick([None, None, *Scaling]), scale_y=pick([False, False, True]))
        self.window.keeper.choose_course(course.but(beta=pick([0.9, 0.0, 0.99])))
        return course

    def check(self):
        """Check the example, which is a printout of the data on screen. Later actions change that data."""
        with suppress(InputError):
            lines = example_printout(self.app.scene, self.app.workspace.analysis.examples).splitlines()[:12]
            lines = self.random.choice([lines, lines[3::4], [line.split("  ")[-1] for line in lines]])
            self.app.workspace.edit(lambda shown: checks.with_printout(shown.scene, "\n".join(lines)))
            return lines
        return None

    def function(self):
        text = self.random.choice([*CLASSICS, *FUNCTIONS])
        self.app.workspace.edit(lambda shown: with_function(shown.scene, text))
        return text

    def undo(self):
        self.window.commands.actions[self.random.choice(["undo", "undo", "redo"])].trigger()

    def lesson(self):
        index = self.random.randrange(len(all_lessons()))
        page = self.random.randrange(len(all_lessons()[index].pages))
        self.window.keeper.turn_to(Place(lesson_names()[index], page))
        return index

    def paste(self):
        m, n = self.random.choice([1, 2, 3, 9]), self.random.choice([2, 2, 3, 6])
        powers = [self.random.choice([0, 0, 0, 3, -150, 149]) for _ in range(n)]
        rows = [[f"{self.random.choice([1, 1, 2, -3, 7])}e{power}" for power in powers] for _ in range(m)]
        text = "\n".join(map("\t".join, [["<b>x", "=1+1", "a&b", "长", "a", "a"][:n], *rows]))
        QApplication.clipboard().setText(text)
        self.window.commands.actions["paste"].trigger()
        return text

    def resize(self):
        if not self.window.presenter.is_active:
            self.app.resize(
                *self.random.choice([(800, 560), (800, 700), (1024, 744), (1280, 700), (900, 1000)])
            )

    def language(self):
        self.window.appearance.set_language(self.random.choice(["en", "zh"]))

    def save_and_reopen(self):
        self.window.player.stop()
        keeper = self.window.keeper
        while len(keeper.work.own_lesson.pages) > 3:
            keeper.turn_to(Place(None, 3))
            keeper.change(lesson_edits.without_page)
            self.app.settle()
        with pytest.MonkeyPatch.context() as patch:  # No keeps every column, and picks the scene
            patch.setattr(prompts, "ask", lambda _, __, buttons, *___: buttons & Button.No or Button.Discard)
            self.window.commands.actions["save"].trigger()
            self.app.settle()
        part = next(part for part in keeper.work.parts if keeper.work.origin_of(part).is_at(self.path))
        document = keeper.work.document_of(part)
        assert encode(with_slides_drawn(open_document(self.path))) == encode(with_slides_drawn(document))
        self.window.commands.actions["open"].trigger()
        self.app.settle()
        assert self.app.scene == document.pages[0].scene.with_changes(default_scaling=False, chosen=())

    def _view(self):
        return self.random.choice(list(self.window.main_area.panel_grid.views.values()))

    def _spot(self, view, spread=1.0):
        """Return a random spot below the header's buttons or, with more spread, anywhere."""
        across, down = ((self.random.random() - 0.5) * spread + 0.5 for _ in range(2))
        return view.width() * across, view.height() * (0.3 + 0.68 * down)

    def _method(self):
        return self._unfolded(self.app.sidebar.method)

    def _model(self):
        return self._unfolded(self.app.sidebar.model)

    def _unfolded(self, section):
        self.lecturer.show_controls()
        if not section.opener.isChecked():
            section.opener.click()
        return section


def is_at_rest_on_screen(app):
    """Tell whether the whole window is on the screen, and nothing in it moves or blinks."""
    window = app.window
    if window.is_writing:
        app.wait_for(lambda: not window.main_area.lesson_editor.pages.is_drawing)
    moves = window.player.is_animating or app.workspace.playhead.glide or not app.workspace.analysis.ready
    blinks = window.toast.isVisible() or isinstance(window.focusWidget(), QLineEdit | QPlainTextEdit)
    return not (moves or blinks) and window.screen().geometry().contains(window.rect())


def check_the_readout(app):
    """Assert that the readout gives the numbers of the step on screen."""
    analysis, scene, now = app.workspace.analysis, app.scene, app.workspace.frame.now[0]
    shown = app.text(app.timeline.line) if not app.timeline.line.visibleRegion().isEmpty() else ""
    if "J =" in shown:
        assert f"J = {number(now.cost, 4 if app.window.lesson_player.is_active else 5)}" in shown
        name, values = ("(w, b)", np.roll(now.theta, -1)) if scene.view.notation == "wb" else ("θ", now.theta)
        assert f"{name} =" not in shown or any(f"{name} = {vector(values, most=n)}" in shown for n in (3, 4))
    examples, run, settings = analysis.examples, now.run, scene.runs.current
    # The plain loop has only plain floats, and adaptive rules amplify their rounding.
    if scene.fit is None or analysis.is_empty:
        return False
    terms, y, model = (
        oracle.terms(examples.x, scene.last_fit.degree),
        examples.y,
        {"loss": scene.last_fit.loss, "l2": scene.last_fit.l2},
    )
    sizes = np.abs(
        [*terms.std(axis=0), *terms.mean(axis=0), *run.start, *now.theta, run.alpha, scene.last_fit.l2]
    )
    if not ((sizes == 0) | ((sizes > 1e-12) & (sizes < 1e12))).all():
        return False
    rows = oracle.design(terms, settings.scaling, scene.last_fit.sample_std, scene.last_fit.intercept)
    if scene.is_y_scaled:
        y = oracle.design(y, settings.scaling, scene.last_fit.sample_std, scene.last_fit.intercept)[:, 1]
    weight = len(y) * oracle.weight(scene.last_fit.cost, len(y), scene.last_fit.loss)
    expected = oracle.cost(rows, y, now.theta, scene.last_fit.cost, **model)
    rounding = 1e-9 * weight * (np.abs(rows) @ np.abs(now.theta)).max() ** 2 + 1e-12
    assert now.cost == pytest.approx(expected, rel=1e-5, abs=rounding)
    # Beyond α = 1, Newton's method throws a sigmoid far out to where it is flat.
    is_flat = scene.last_fit.loss == "logistic" and run.alpha > 1
    if scene.last_fit.loss == "absolute" or (
        settings.rule.second_order and (is_flat or np.linalg.cond(rows) > 1e4)
    ):
        return False  # where rounding decides the next step
    if (
        settings.plain(examples.m)
        and scene.last_fit.loss == "squared"
        and now.step > 50
        and run.trend == "converging"
        and not run.objective.flat_bottom
    ):
        theta = oracle.descend_far(
            rows, y, run.start, run.alpha * weight, now.step, scene.last_fit.intercept, l2=scene.last_fit.l2
        )
    elif now.step <= (
        1000 if RULES[settings.method].stability and run.zone and run.zone.name != "DIVERGING" else 12
    ):
        how = {name: getattr(settings, name) for name in settings.__struct_fields__ if name != "alpha"}
        theta = oracle.descend(
            rows,
            y,
            run.start,
            run.alpha,
            now.step,
            cost=scene.last_fit.cost,
            intercept=scene.last_fit.intercept,
            **how,
            **model,
        )
    else:
        return False
    # Where a slope is 0 the plain loop has rounding, which an adaptive rule or a diverging run amplifies.
    rounding_fades = settings.rule.stability and not (run.zone and run.zone.name == "DIVERGING")
    if rounding_fades or now.step == 0 or np.abs(run.gradient(0)).min() > 1e-6:
        passed = [*run.start, *run.theta(max(now.step - 1, 0))]  # its rounding stays in a θ that is back at 0
        np.testing.assert_allclose(
            now.theta, theta, rtol=1e-5, atol=1e-6 * np.abs([*theta, *passed, 1]).max()
        )
    return True


@pytest.mark.parametrize("seed", SEEDS)
def test_random_use(app, seed, choose_file, monkeypatch, qtlog):
    errors, trail, compared = [], deque(maxlen=12), 0
    monkeypatch.setattr("sys.excepthook", lambda _, error, __: errors.append(error))
    monkeypatch.setattr(prompts, "ask", lambda *_: Button.Discard)
    monkeypatch.setattr(prompts, "tell", lambda *_: None)
    user, workspace, keeper = User(app, seed, choose_file, monkeypatch), app.workspace, app.window.keeper
    for count in range(ACTIONS):
        before, history, place = (
            app.scene,
            keeper.history,
            (keeper.place, keeper.work.beat, keeper.work.detour),
        )
        try:
            trail.append(user.act())
            if app.is_waiting:
                app.settle()
            busy = app.window.player.is_playing or not workspace.analysis.ready
            app.settle() if app.window.isActiveWindow() else app.activate()
            if busy:  # a timer may have fired since the last frame, even for the last time
                app.timeline.line.repaint()
            if errors:
                raise errors[0]
            assert not [record.message for record in qtlog.records if not record.ignored]
            assert not re.search(r"\b(nan|inf)\b", app.text())
            compared += check_the_readout(app)
            if trail[-1][0] in ("step", "point") and is_at_rest_on_screen(app):
                assert app.stale_pixels() == 0
            after = app.scene
            if (
                after != before
                and (keeper.history, (keeper.place, keeper.work.beat, keeper.work.detour)) == (history, place)
                and trail[-1][0] not in NOT_ONE_EDIT
            ):
                keeper.undo()
                app.settle()
                assert app.scene == before
                keeper.redo()
                app.settle()
                assert app.scene == after
        except BaseException as error:
            error.add_note(
                f"action {count}, after {list(trail)}\nstep {workspace.playhead.step} of {app.scene}"
            )
            raise
    assert compared > ACTIONS / 10
    app.window.close()
