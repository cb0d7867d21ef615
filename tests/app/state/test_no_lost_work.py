"""Two windows open, paste, edit, sort, teach, save, crash and quit in random order, and nothing is lost.

Everything that the user makes has a number of its own in it. That number must stay in a window's document or
on disk, unless the user agreed to drop it. Undo alone would not do, since it ends with the window.

With slow tasks, every change waits. Meanwhile timers fire, keys are pressed, the user cancels, and tasks that
were cancelled long ago come to their end. Nothing may have changed until the job announces it.
"""

import os
import random
import re
import time
from collections import deque
from contextlib import contextmanager
from itertools import count

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QPushButton

from gdviz.app.dialogs import prompts
from gdviz.app.dialogs.own_table import Where
from gdviz.files.document import open_document
from gdviz.lessons.course import lesson_around
from gdviz.lessons.page import Document, Lesson, Page
from tests.app.lecturer import Lecturer, with_slides_drawn
from tests.app.slow_tasks import SlowTasks
from tests.decks import deck
from tests.documents import encode

Button = QMessageBox.StandardButton
ACTIONS = int(os.environ.get("GDVIZ_ACTIONS", 120))
SEEDS = os.environ.get("GDVIZ_SEEDS", "1,2,3").split(",")

PRIVATE = b"5550177"  # in a column that nothing uses


def marks_in(content):
    """Return the numbers in some bytes that mark things which the user made."""
    return set(re.findall(rb"\b77\d{4}\b", content))


def as_used(scene):
    """Return the scene without what a file leaves out of it."""
    return scene.with_changes(
        data=scene.last_fit.data.with_only([*scene.last_fit.features, scene.last_fit.target]),
        default_scaling=False,
    )


def marks_on(pages):
    return marks_in(encode(Document(lesson=Lesson(pages=tuple(pages))))) if pages else set()


def as_seen(document):
    """Return the title and the pages of a document, as far as they must survive being saved."""
    pages = with_slides_drawn(document).pages
    return document.lesson.title, [page.but(scene=as_used(page.scene)) for page in pages]


def state_of(app):
    """Return all that must stay the same until a job announces its change. A slider's preview need not."""
    keeper = app.window.keeper
    work = keeper.work
    document = work.own_scene.scene, work.document.lesson
    return (
        document,
        work.on_own_table,
        work.place,
        work.beat,
        app.workspace.scene_at_rest,
        keeper.history.past,
        keeper.history.future,
        keeper.has_unsaved_work,
    )


class Interruptions:
    """Interruptions take the place of a driver's wait, and do to each task what may happen to it."""

    def __init__(self, user, app, monkeypatch):
        self.user, self.app, self.random = user, app, user.random
        self.tasks = SlowTasks(app, monkeypatch)
        self.note_state()
        app.window.keeper.changed.connect(self.note_state)
        app.window.lesson_player.changed.connect(self.note_state)
        app.settle = self.wait

    def note_state(self):
        self.announced = state_of(self.app)

    def wait(self):
        self.app.pass_events()
        while self.tasks.jobs.task:
            self.random.choice([self.end] * 6 + [self.cancel, self.fire_timers, self.press, self.end_old])()
            self.app.pass_events()

    def assert_unchanged(self, disk):
        assert state_of(self.app) == self.announced and self.user.disk() == disk

    def end(self):
        self.assert_unchanged(self.user.disk())
        self.tasks.end_one()

    def cancel(self):
        """Cancel a task before it has begun, or just before its point of no return."""
        disk, task, jobs = self.user.disk(), self.tasks.jobs.task, self.tasks.jobs
        self.user.cancels += 1
        with jobs.cancelled.heard_by(lambda: self.assert_unchanged(disk)):
            if self.random.random() < 0.5:
                jobs.cancel()
                return
            self.cancel_at_last_moment(task)
        assert self.user.disk() == disk

    def cancel_at_last_moment(self, task):
        report, (_, when_done) = task._report, self.tasks.launched.pop()

        def cancel_and_report(share):
            if share == 1:
                self.tasks.jobs.cancel()
            report(share)

        task._report = cancel_and_report
        task.run()
        if self.tasks.jobs.task is task:  # it wrote no file, so its result is now on its way
            self.tasks.jobs.cancel()
        when_done()

    def end_old(self):
        disk = self.user.disk()
        if len(self.tasks.launched) > 1:
            self.tasks.end_one(0)
        self.assert_unchanged(disk)

    def fire_timers(self):
        disk, window = self.user.disk(), self.app.window
        for timer in window.findChildren(QTimer):
            if timer.isActive():
                timer.timeout.emit()
        copy = recovery_copy(window)
        work = window.keeper.work
        for part in work.unsaved_parts:
            assert marks_in(encode(work.document_of(part))) <= marks_in(copy)
        self.assert_unchanged(disk)

    def press(self):
        disk, step = self.user.disk(), self.app.workspace.playhead.step
        QTest.keyClick(self.app.window.windowHandle(), Qt.Key.Key_End)
        assert self.app.workspace.playhead.step == step
        self.assert_unchanged(disk)


def recovery_copy(window):
    """Return what a crash would leave, once the copy that is due within two seconds has been written."""
    recovery = window.recovery
    while recovery.timer.isActive() or not recovery.jobs.is_idle:
        if recovery.jobs.is_idle:
            recovery.timer.stop()
            recovery.timer.timeout.emit()
        time.sleep(0.001)
        QApplication.processEvents()
    return recovery.path.read_bytes() if recovery.path.exists() else b""


class User:
    """A User acts at random in two windows, and keeps track of what must not be lost."""

    def __init__(self, launch, seed, folder, monkeypatch, is_slow):
        self.random, self.folder, self.monkeypatch = random.Random(seed), folder / "saved", monkeypatch
        self.folder.mkdir()
        self.lecturer = Lecturer(self, folder, monkeypatch, chooses_columns=False)
        self.open_window, self.is_slow, self.cancels, self.kept_private = launch, is_slow, 0, False
        self.apps = [self.launch(), self.launch()]
        self.app = self.apps[0]
        self.made, self.agreed, self.numbers = set(), False, count(770_000)
        self.standing_answer = None
        monkeypatch.setattr(prompts, "ask", self.answer)
        monkeypatch.setattr(QFileDialog, "getSaveFileName", self.name_a_file)
        monkeypatch.setattr(QFileDialog, "getOpenFileName", self.pick_a_file)

    def launch(self):
        app = self.open_window()
        if self.is_slow:
            Interruptions(self, app, self.monkeypatch)
        return app

    def disk(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}

    def act(self):
        weights = {self.paste: 4, self.add_point: 5, self.type_cell: 3, self.type_alpha: 3, self.pick_data: 3}
        weights |= {self.start_course: 2, self.show_lesson: 3, self.turn_page: 4, self.leave_lesson: 2}
        weights |= {self.add_page: 3, self.edit_lesson: 4, self.undo: 1.5, self.redo: 0.5, self.save: 5}
        weights |= {self.open: 3, self.switch_window: 2, self.crash: 1, self.quit: 1.5}
        weights |= {self.add_deck: 2, self.sort: 3, self.restore: 1.5, self.keep_words: 2, self.teach: 2}
        (action,) = self.random.choices(list(weights), list(weights.values()))
        self.agreed, made, cancels = False, set(self.made), self.cancels
        action()
        self.app.settle()
        self.app.activate()
        if self.cancels > cancels:  # what this action would have made may not have come about
            self.made &= made | self.kept()
        if self.agreed:
            self.made &= self.kept()
        return action.__name__

    def kept(self):
        documents = [encode(app.window.keeper.work.document) for app in self.apps]
        return marks_in(b" ".join([*documents, *self.disk().values()]))

    def mark(self):
        number = str(next(self.numbers))
        self.made.add(number.encode())
        return number

    # Answers

    def answer(self, _parent, question, buttons, *_):
        usual = Button.Save, Button.Discard, Button.Cancel, Button.Yes, Button.Yes, Button.Yes, Button.No
        offered = [button for button in usual if buttons & button]
        answer = self.standing_answer or self.random.choice(offered)
        self.agreed |= answer == Button.Discard
        self.kept_private |= answer == Button.No and "columns" in question
        return answer

    def name_a_file(self, *_):
        cancelled = self.random.random() < 0.15
        return "" if cancelled else str(self.folder / f"file{self.random.getrandbits(40):x}.gdviz"), ""

    def pick_a_file(self, *_):
        open_now = [app.window.keeper.path for app in self.apps if app.window.keeper.path]
        return str(self.random.choice([*open_now * 9, *sorted(self.folder.iterdir()), ""])), ""

    # Actions

    def paste(self):
        """Paste a table. On a built-in lesson it is only lent, and is no work until it is saved."""
        number = self.mark()
        with self.replacing_data():
            self.app.paste(f"x,phone,y\n1,5550101,2\n2,{PRIVATE.decode()},{number}\n3,5550142,5\n")
        work = self.app.window.keeper.work
        scenes = [self.app.scene, *(page.scene for page in work.own_lesson.pages)]
        has_arrived = any(float(number) in scene.last_fit.data.values for scene in scenes)
        if work.is_on_own_table or not has_arrived:
            self.made.remove(number.encode())

    @contextmanager
    def replacing_data(self):
        """Let go of the old data of just those of the user's pages on which they put other data."""
        work, self.lecturer.table_went = self.app.window.keeper.work, None
        with self.lecturer.one_edit():
            yield
        if work.is_in_own_lesson and self.lecturer.table_went in (Where.PAGE, Where.LESSON):
            course, index = work.document.lesson, work.place.page
            indices = (
                [index] if self.lecturer.table_went is Where.PAGE else lesson_around(course, index).pages
            )
            self.let_go(marks_on([Page(course.pages[each].scene) for each in indices]))

    def let_go(self, marks):
        """Stop looking for those of these marks that are no longer in the window's document."""
        self.made -= marks - marks_in(encode(self.app.window.keeper.work.document))

    def add_deck(self):
        """Add a deck whose slides each have a number for a footnote."""
        pdf, count = deck(slides := self.random.randrange(1, 4)), len(self.lecturer.pages)
        cancels = self.cancels
        for _ in range(slides):
            pdf = pdf.replace(b"Footnote", self.mark().encode().ljust(len(b"Footnote")), 1)
        self.app.window.set_writing(self.random.random() < 0.5)
        self.lecturer.add_deck(pdf)
        assert self.cancels > cancels or len(self.lecturer.pages) == count + slides
        self.app.window.set_writing(False)

    def sort(self):
        self.lecturer.sort()
        self.let_go(marks_on(self.lecturer.deleted))

    def restore(self):
        """Press R, which may drop only what was changed on the page that is on screen."""
        shown = self.app.workspace.page()
        self.lecturer.restore_page()
        self.let_go(marks_on([Page(shown.scene)]))

    def keep_words(self):
        self.lecturer.keep_doubted_words()
        self.app.window.set_writing(False)

    def teach(self):
        """Present for a while, with what-ifs, tables and saves in front of the class."""
        self.lecturer.press("F5")
        for action in self.random.choices([self.what_if, self.paste, self.turn_page, self.save], k=3):
            action()
            if self.agreed:
                break
        self.lecturer.press("Esc")
        assert not self.app.window.presenter.is_active

    def what_if(self):
        self.lecturer.use_a_hall_control(["0.01", "0.3", "2"])

    def add_point(self):
        scene = self.app.scene
        cells = dict.fromkeys(scene.last_fit.features, 2.0) | {scene.last_fit.target: float(self.mark())}
        self.app.workspace.set(data=scene.last_fit.data.with_cells(len(scene.last_fit.data), cells))

    def type_cell(self):
        """Type into a cell of the table, and go straight on without Enter."""
        self.app.window.dialogs.edit_table()
        table = self.app.window.dialogs.table
        table.view.setCurrentIndex(table.model.index(len(self.app.scene.last_fit.data), 0))
        table.view.edit(table.view.currentIndex())
        QTest.keyClicks(table.view.indexWidget(table.view.currentIndex()), self.mark())
        self.random.choice([self.save, self.quit, self.turn_page])()
        self.app.window.dialogs.close()

    def type_alpha(self):
        if self.has_sidebar():
            self.app.type(self.app.sidebar.alpha.field, f"0.0{self.random.randrange(1, 999)}")

    def pick_data(self):
        if self.has_sidebar():
            with self.replacing_data():
                self.app.choose(self.app.sidebar.data.source, self.random.choice(["House", "Three", "Two"]))

    def has_sidebar(self):
        """Bring out the sidebar, which every page with plots must have."""
        self.lecturer.show_controls()
        assert self.app.sidebar.isVisible() or not self.app.window.keeper.work.page.layout.has_plots
        return self.app.sidebar.isVisible()

    def start_course(self):
        self.trigger("start-course")

    def show_lesson(self):
        self.trigger("own-lesson")

    def turn_page(self):
        self.trigger(self.random.choice(["advance", "retreat"]))

    def leave_lesson(self):
        self.trigger("leave-lesson")

    def add_page(self):
        cancels = self.cancels
        self.trigger("add-page")
        if self.cancels == cancels:
            QTest.keyClicks(self.app.window.main_area.lesson_editor.beats.caption, f"Page {self.mark()}")
        self.app.window.set_writing(False)

    def edit_lesson(self):
        editor = self.app.window.set_writing(True)
        if editor.pages.count():
            editor.pages.setCurrentRow(self.random.randrange(editor.pages.count()))
        self.app.settle()
        texts = "Add a beat", "Add a question", "‹", "›", "Delete", "Delete page"
        buttons = [each for each in editor.findChildren(QPushButton) if each.text() in texts]
        if buttons := [each for each in buttons if each.isVisible() and each.isEnabled()]:
            chosen = self.random.choice(buttons)
            if chosen.text().startswith("Delete"):
                self.remove_by(lambda: self.app.click(chosen))
            else:
                self.app.click(chosen)
        self.app.window.set_writing(False)

    def undo(self):
        self.remove_by(lambda: self.trigger("undo"))

    def redo(self):
        self.remove_by(lambda: self.trigger("redo"))

    def remove_by(self, act):
        """Do something that removes work, which may then go from the file too at the next save."""
        before = marks_in(encode(self.app.window.keeper.work.document))
        act()
        self.let_go(before)

    def save(self):
        self.app.window.toast.clear()
        player, has_lesson = self.app.window.lesson_player, self.app.window.keeper.work.document.lesson.pages
        saves_what_is_shown = player.is_altered or not (player.is_active or has_lesson)
        saves_what_is_shown |= self.app.window.keeper.work.is_on_own_table
        self.trigger(self.random.choice(["save", "save", "save", "save-as"]))
        work, said = self.app.window.keeper.work, self.app.window.toast.text()
        if not said.startswith("Saved"):
            return
        (part,) = [part for part in work.parts if (path := work.origin_of(part).path) and path.name in said]
        assert as_seen(open_document(work.origin_of(part).path)) == as_seen(work.document_of(part))
        if saves_what_is_shown:
            saved, shown = open_document(self.app.window.keeper.path), self.app.scene
            assert not (saved.own_scene and saved.lesson.pages)
            assert as_used(shown) in [as_used(scene) for page in saved.pages for scene in page.scenes]

    def open(self):
        self.trigger("open")

    def switch_window(self):
        self.app = self.apps[self.app is self.apps[0]]

    def crash(self):
        window = self.app.window
        copy = recovery_copy(window)
        self.standing_answer, window.jobs.launch = Button.Discard, None
        window.close()
        self.agreed, self.standing_answer = False, Button.Open
        if copy:
            window.recovery.path.write_bytes(copy)
        self.replace_window()
        while window.recovery.path.exists():  # a cancelled recovery is offered again
            self.app.window.file_actions.offer_recovery()
            self.app.settle()
        self.standing_answer = None

    def quit(self):
        self.trigger("quit")
        if self.app.window.is_closed:
            self.replace_window()

    def trigger(self, command):
        self.app.window.commands.actions[command].trigger()
        self.app.settle()

    def replace_window(self):
        index = self.apps.index(self.app)
        self.app = self.apps[index] = self.launch()


@pytest.mark.parametrize("is_slow", [False, True], ids=["quick", "slow tasks"])
@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_lost_unless_the_user_agreed(launch, seed, is_slow, tmp_path, monkeypatch):
    user, trail = User(launch, seed, tmp_path, monkeypatch, is_slow), deque(maxlen=15)
    try:
        for _ in range(ACTIONS):
            trail.append(user.act())
            assert user.made <= user.kept(), " ".join(trail)
            assert user.kept_private or PRIVATE not in b" ".join(user.disk().values()), " ".join(trail)
    finally:
        for app in user.apps:
            app.window.jobs.launch = None
            app.window.jobs.drop_all()
    assert len(user.made) > 2 and (user.cancels > 5) == is_slow
