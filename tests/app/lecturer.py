"""A Lecturer brings decks and tables, sorts pages and tries the hall's controls, for the random tests.

Each edit is checked as it is made: it changes only what it should, and one Undo takes it back.
Any edit may also come to nothing, since it may be refused or cancelled.
"""

from collections import Counter
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFileDialog, QPushButton

from gdviz.app.dialogs.own_table import OwnTableDialog
from gdviz.app.sorter.lesson_name_dialog import LessonNameDialog
from gdviz.app.widgets.field import Field
from gdviz.app.widgets.track import Track
from gdviz.files.decks import slide_as_png
from gdviz.lessons.doubts import open_doubts
from gdviz.lessons.page import DeckSlide, LessonName
from tests.app.driver import LEFT, PLAIN
from tests.app.lesson_editor.hands import pick
from tests.app.sorter.hands import centre_of, drag_pages

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
LESSON_NAMES = ["A", "B", "B", "a&b <i>", "$x$ {m}", 'say "\\"', " "]


@lru_cache(maxsize=256)
def look_of(slide):
    return slide_as_png(slide, 320)


def with_slides_drawn(document):
    """Return a document with pictures in place of its slides, since saving may rewrite a deck's bytes."""
    pages = tuple(
        page.but(picture=look_of(page.picture)) if isinstance(page.picture, DeckSlide) else page
        for page in document.lesson.pages
    )
    return document.but(lesson=document.lesson.but(pages=pages))


def unnamed(pages):
    """Return some pages without the names of the lessons that they are in."""
    return [page.but(lesson=LessonName()) for page in pages]


class Lecturer:
    """A Lecturer works in a user's current window, and answers its dialogs for a table and for a name."""

    def __init__(self, user, folder, monkeypatch, chooses_columns):
        self.user, self.random, self.folder, self.monkeypatch = user, user.random, folder, monkeypatch
        self.chooses_columns = chooses_columns
        self.table_went = None  # This is where the last table was sent from its dialog.
        self.deleted = []  # These pages were deleted in the last visit to the sorter.
        self._answer_each(OwnTableDialog, self._place_the_table)
        self._answer_each(LessonNameDialog, self._name_the_lesson)

    @property
    def app(self):
        return self.user.app

    @property
    def window(self):
        return self.app.window

    @property
    def work(self):
        return self.window.keeper.work

    @property
    def pages(self):
        return self.work.document.lesson.pages

    def press(self, *keys):
        """Press keys that are meant for the window, and not for a box that has the focus."""
        self.app.activate()
        area = self.window.main_area
        (area.sorter if self.window.is_sorting else area.panel_grid).setFocus()
        self.app.press(*keys)

    def show_controls(self):
        """Press W if the controls are away and the page has any."""
        is_away = not (self.app.sidebar.isVisible() or self.window.presenter.shows_controls)
        if is_away and self.window.commands.actions["what-if"].isEnabled():
            self.press("W")

    # Undo

    @contextmanager
    def one_edit(self):
        """Check that one Undo takes back all that a with block changes, and that Redo brings it again."""
        before = self._state()
        yield
        self.app.settle()
        if (after := self._state()) != before:
            self._go_through_history("Ctrl+Z")
            self._assert_state_is(before)
            self._go_through_history("Ctrl+Y")
            self._assert_state_is(after)

    def _state(self):
        """Return what Undo must bring back. It leaves the step and the zoom on screen as they are."""
        work = self.work
        return {
            "own scene": work.own_scene.scene,
            "own lesson": work.own_lesson,
            "scenes to save": [page.scene for page in self.pages],
            "lesson on screen": work.lesson,
            "place": work.place,
            "scene on screen": self.app.scene,
        }

    def _assert_state_is(self, wanted):
        for name, value in self._state().items():
            assert value == wanted[name], f"Undo or Redo left another {name}."

    def _go_through_history(self, key):
        """Press Undo or Redo, and again if its task was cancelled."""
        history = self.window.keeper.history
        count = len(history.past)
        for _ in range(20):
            self.press(key)
            if len(history.past) != count:
                return
        raise AssertionError(f"{key} did nothing")

    # Dialogs

    def _answer_each(self, kind, fill_in):
        def answer(dialog):
            try:
                fill_in(dialog)
                if self.random.random() < 0.9:
                    QTest.mouseClick(dialog.buttons.button(QDialogButtonBox.StandardButton.Ok), LEFT)
                    assert not dialog.isVisible() or dialog.warning.text()
            finally:
                if dialog.isVisible():
                    self.table_went = None
                    QTest.keyClick(dialog, Qt.Key.Key_Escape)

        def run(dialog):
            QTimer.singleShot(0, dialog, lambda: answer(dialog))
            return QDialog.exec(dialog)

        self.monkeypatch.setattr(kind, "exec", run)

    def _place_the_table(self, dialog):
        self._choose_any(dialog.where)
        if self.chooses_columns and self.random.random() < 0.4:
            self._choose_any(self.random.choice([dialog.target, *dialog.features]))
        self.table_went = dialog.where.value

    def _name_the_lesson(self, dialog):
        QTest.keyClicks(dialog.name, self.random.choice(LESSON_NAMES))
        QTest.keyClick(dialog.week, self.random.choice([Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_End]))

    def _choose_any(self, choice):
        QTest.keyClick(choice, Qt.Key.Key_Home)
        for _ in range(self.random.randrange(choice.count())):
            QTest.keyClick(choice, Qt.Key.Key_Down)

    @contextmanager
    def _choosing_file(self, name, content):
        path = self.folder / name
        path.write_bytes(content)
        with self.monkeypatch.context() as patch:
            patch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
            yield
        path.unlink()  # Nothing may need it any longer.

    # Decks and tables

    def add_deck(self, pdf):
        """Add a deck as a lesson or between two pages, and check that the other pages stay as they were."""
        self.window.player.pause()  # A changed page is kept with the step on screen.
        before, ways = unnamed(self.pages), [lambda: self.press("Ctrl+O")]
        if self.window.is_sorting:
            ways.append(self.window.commands.actions["add-deck"].trigger)
        elif self.window.is_writing and not self.window.presenter.is_active:
            ways.append(lambda: pick(self.app, "Add a page", "Slides from a PDF"))
        is_english = self.window.appearance.language == "en"
        with self._choosing_file("slides.pdf", pdf), self.one_edit():
            (self.random.choice(ways) if is_english else ways[0])()
        assert Counter(before) <= Counter(unnamed(self.pages))

    def bring_table(self, text):
        """Paste a table, or open it from a file."""
        if self.random.random() < 0.7:
            self.press()
            self.app.paste(text)
        else:
            with self._choosing_file("table.csv", text.encode()):
                self.press("Ctrl+Shift+T" if self.work.place and not self.work.detour else "Ctrl+O")

    def restore_page(self):
        """Press R, after which the page must be as its lesson has it."""
        before = self._state()
        with self.one_edit():
            self.press("R")
        assert self._state() == before or self.app.scene == self.work.written

    def keep_doubted_words(self):
        """Go to a page that has doubted words, and say in the editor that they are still true."""
        if self.window.presenter.is_active or not any(map(open_doubts, self.pages)):
            return
        self.window.player.pause()
        editor = self.window.set_writing(True)
        if not self.work.is_in_own_lesson:
            self.window.commands.actions["own-lesson"].trigger()
        self.app.settle()
        keep, next_page = editor.doubts.findChildren(QPushButton)
        if next_page.isVisible() and not keep.isVisible():
            self._click_in(editor, next_page)
        if keep.isVisible():
            before = self.pages
            kept = self.work.document.lesson.with_page(
                self.work.place.page, before[self.work.place.page].but(doubted=())
            )
            with self.one_edit():
                self._click_in(editor, keep)
            assert self.pages in (before, kept.pages)

    def _click_in(self, editor, button):
        editor.ensureWidgetVisible(button)
        self.app.click(button)

    # The hall

    def use_a_hall_control(self, numbers):
        """Press W in the hall, and type one of these numbers, drag a slider or choose from a list."""
        self.show_controls()
        strip, before = self.window.main_area.what_if_strip, self.pages
        controls = [each for kind in (Field, Track, QComboBox) for each in strip.findChildren(kind)]
        usable = [each for each in controls if each.isEnabled() and not each.visibleRegion().isEmpty()]
        control = self.random.choice(usable or [None])
        with self.one_edit():
            if isinstance(control, Field):
                control.setFocus()
                control.selectAll()
                QTest.keyClicks(control, self.random.choice(numbers))
                self.app.press("Return")
            elif isinstance(control, Track):
                self.app.click(control, (control.x_of(self.random.random()), control.height() / 2))
            elif control:
                QTest.keyClick(control, self.random.choice([Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_End]))
        assert [page.scene.last_fit.data for page in before] == [
            page.scene.last_fit.data for page in self.pages
        ]
        return control and control.accessibleName()

    # The sorter

    def sort(self):
        """Open the sorter, make a few edits in it, and close it. Return their names."""
        self.deleted, done = [], []
        if not self.window.is_sorting:
            self.press("Ctrl+Shift+O")
        if not self.window.is_sorting:
            return done
        edits = [self._drag, self._drag, self._move, self._move, self._delete, self._cut_and_paste]
        for edit in self.random.choices([*edits, self._copy, self._rename, self._split], k=3):
            if self.pages:
                self._select()
                done.append((edit.__name__, self._list.chosen_pages))
                edit()
                assert self._list.count() > len(self.pages) or not self.pages
        self.press("Esc")
        assert not self.window.is_sorting
        return done

    @property
    def _list(self):
        return self.window.main_area.sorter.list

    def _any_row(self):
        """Return one of the rows that are in view."""
        view = self._list.viewport().rect()
        return self.random.choice(
            [row for row in range(self._list.count()) if view.contains(*centre_of(self.app, row))]
        )

    def _select(self):
        self.press(*self.random.choice([[], [], ["Home"], ["End"]]))
        for modifier in (PLAIN, *self.random.choice([[], [], [CTRL], [SHIFT]])):
            self.app.drag(self._list.viewport(), [centre_of(self.app, self._any_row())], modifier)
        self.app.press(*self.random.choice([[], [], ["Shift+Right"], ["Left"]]))

    @contextmanager
    def _changing_pages(self, added=(), removed=()):
        """Check that a with block adds and removes just these pages, or else changes nothing."""
        before = Counter(unnamed(self.pages))
        with self.one_edit():
            yield
        expected = before + Counter(unnamed(added)) - Counter(unnamed(removed))
        assert Counter(unnamed(self.pages)) in (before, expected)

    def _chosen(self):
        return [self.pages[index] for index in self._list.chosen_pages]

    def _drag(self):
        view, selected = self._list.viewport().rect(), self._list.selectedIndexes()
        rows = [index.row() for index in selected if view.contains(*centre_of(self.app, index.row()))]
        copies, to = self.random.random() < 0.25, self._any_row()
        if rows:
            with self._changing_pages(added=self._chosen() if copies else ()):
                drag_pages(self.app, rows[0], to, self.random.choice([-1, 1]), CTRL if copies else None)

    def _move(self):
        with self._changing_pages():
            self.press(self.random.choice(["Alt+Left", "Alt+Right"]))

    def _delete(self, key="Del"):
        self.deleted += (chosen := self._chosen())
        with self._changing_pages(removed=chosen):
            self.press(key)

    def _cut_and_paste(self):
        chosen = self._chosen()
        self._delete("Ctrl+X")
        if self.pages:
            self._select()
        if chosen:
            with self._changing_pages(added=chosen):
                self.press("Ctrl+V")

    def _copy(self):
        with self._changing_pages(added=self._chosen()):
            self.press("Ctrl+D")

    def _rename(self):
        with self._changing_pages():
            self.press("F2")

    def _split(self):
        if (button := self.window.main_area.sorter._split).isEnabled():
            with self._changing_pages():
                self.app.click(button)
