"""Two windows open, paste, edit, teach, save, crash and quit in random order, and nothing is lost.

Everything that the user makes has a number of its own in it. That number must stay in a window's document or
on disk, unless the user agreed to drop it. Undo alone would not do, since it ends with the window.
"""

import os
import random
import re
from collections import deque
from itertools import count

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QPushButton

from gdviz.files.document import open_document
from gdviz.ui.dialogs import prompts
from tests.documents import encode

Button = QMessageBox.StandardButton
ACTIONS = int(os.environ.get("GDVIZ_ACTIONS", 120))
SEEDS = os.environ.get("GDVIZ_SEEDS", "1,2,3").split(",")


def marks_in(content):
    return set(re.findall(rb"\b77\d{4}\b", content))


class User:
    def __init__(self, launch, seed, folder, monkeypatch):
        self.launch, self.random, self.folder = launch, random.Random(seed), folder
        self.apps = [launch(), launch()]
        self.app = self.apps[0]
        self.made, self.agreed, self.numbers = set(), False, count(770_000)
        self.next_answer = None
        monkeypatch.setattr(prompts, "ask", self.answer)
        monkeypatch.setattr(QFileDialog, "getSaveFileName", self.name_a_file)
        monkeypatch.setattr(QFileDialog, "getOpenFileName", self.pick_a_file)

    def act(self):
        weights = {self.paste: 4, self.add_point: 5, self.type_cell: 3, self.type_alpha: 3, self.pick_data: 3}
        weights |= {self.start_course: 2, self.show_lesson: 3, self.turn_page: 4, self.leave_lesson: 2}
        weights |= {self.add_page: 3, self.edit_lesson: 4, self.undo: 1.5, self.redo: 0.5, self.save: 5}
        weights |= {self.open: 3, self.switch_window: 2, self.crash: 1, self.quit: 1.5}
        (action,) = self.random.choices(list(weights), list(weights.values()))
        self.agreed = False
        action()
        self.app.activate()
        if self.agreed:
            self.made &= self.kept()
        return action.__name__

    def kept(self):
        file_actions = [encode(app.window.editor.work.document) for app in self.apps]
        return marks_in(b" ".join([*file_actions, *(path.read_bytes() for path in self.folder.iterdir())]))

    def mark(self):
        number = str(next(self.numbers))
        self.made.add(number.encode())
        return number

    # Answers

    def answer(self, _parent, _question, buttons, *_):
        offered = [
            button for button in (Button.Save, Button.Discard, Button.Cancel, Button.Yes) if buttons & button
        ]
        answer, self.next_answer = self.next_answer or self.random.choice(offered), None
        self.agreed |= answer in (Button.Discard, Button.Yes)
        return answer

    def name_a_file(self, *_):
        cancelled = self.random.random() < 0.15
        return "" if cancelled else str(self.folder / f"file{self.random.getrandbits(40):x}.gdviz"), ""

    def pick_a_file(self, *_):
        open_now = [app.window.editor.path for app in self.apps if app.window.editor.path]
        return str(self.random.choice([*open_now * 9, *sorted(self.folder.iterdir()), ""])), ""

    # Actions

    def paste(self):
        number = self.mark()
        QApplication.clipboard().setText(f"x,y\n1,2\n2,{number}\n3,5\n")
        self.app.press("Ctrl+V")
        if float(number) not in self.app.scene.data.values:  # cancelled
            self.made.remove(number.encode())

    def add_point(self):
        scene = self.app.scene
        cells = dict.fromkeys(scene.data.names, 2.0) | {scene.target: float(self.mark())}
        self.app.workspace.set(data=scene.data.with_cells(len(scene.data), cells))

    def type_cell(self):
        """And goes straight on, without Enter."""
        self.app.window.dialogs.edit_table()
        table = self.app.window.dialogs.table
        table.view.setCurrentIndex(table.model.index(len(self.app.scene.data), 0))
        table.view.edit(table.view.currentIndex())
        QTest.keyClicks(table.view.indexWidget(table.view.currentIndex()), self.mark())
        self.random.choice([self.save, self.quit, self.turn_page])()
        self.app.window.dialogs.close()

    def type_alpha(self):
        self.app.type(self.app.sidebar.alpha.field, f"0.0{self.random.randrange(1, 999)}")

    def pick_data(self):
        self.app.choose(self.app.sidebar.data.source, self.random.choice(["House", "Three", "Two"]))

    def start_course(self):
        self.trigger("start-course")

    def show_lesson(self):
        self.trigger("own-lesson")

    def turn_page(self):
        self.trigger(self.random.choice(["advance", "retreat"]))

    def leave_lesson(self):
        self.trigger("leave-lesson")

    def add_page(self):
        self.trigger("add-page")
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
            self.agreed = chosen.text().startswith("Delete")
            self.app.click(chosen)
        self.app.window.set_writing(False)

    def undo(self):
        self.take_back("undo")

    def redo(self):
        self.take_back("redo")

    def take_back(self, command):
        """What it removes may go from the file too, at the next save."""
        before = marks_in(encode(self.app.window.editor.work.document))
        self.trigger(command)
        self.made -= before - marks_in(encode(self.app.window.editor.work.document))

    def save(self):
        self.app.window.toast.clear()
        altered = self.app.window.lesson_player.altered or not self.app.window.lesson_player.active
        self.trigger(self.random.choice(["save", "save", "save", "save-as"]))
        if self.app.window.toast.text().startswith("Saved") and altered:
            saved = open_document(self.app.window.editor.path)
            shown = self.app.scene.but(default_scaling=False)
            assert shown in [
                scene for page in (saved.own_scene, *saved.pages) if page for scene in page.scenes
            ]

    def open(self):
        self.trigger("open")

    def switch_window(self):
        self.app = self.apps[self.app is self.apps[0]]

    def crash(self):
        window, recovery = self.app.window, self.app.window.file_actions.recovery
        if recovery._timer.isActive():  # as it would have within two seconds
            recovery.write()
        recovery._writer.submit(int).result()
        copy = recovery.path.read_bytes() if recovery.path.exists() else None
        self.next_answer = Button.Discard
        window.close()
        self.agreed, self.next_answer = False, Button.Open
        if copy:
            recovery.path.write_bytes(copy)
        self.replace_window()
        self.app.window.file_actions.offer_recovery()
        self.next_answer = None

    def quit(self):
        self.trigger("quit")
        if self.app.window.closed:
            self.replace_window()

    def trigger(self, command):
        self.app.window.commands.actions[command].trigger()
        self.app.settle()

    def replace_window(self):
        index = self.apps.index(self.app)
        self.app = self.apps[index] = self.launch()


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_lost_unless_the_user_agreed(launch, seed, tmp_path, monkeypatch):
    user, trail = User(launch, seed, tmp_path, monkeypatch), deque(maxlen=15)
    for _ in range(ACTIONS):
        trail.append(user.act())
        assert user.made <= user.kept(), " ".join(trail)
    assert len(user.made) > 5
