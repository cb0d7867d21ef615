"""A course of 300 pages, two thirds of them slides, is opened, sorted, saved and presented at 4K."""

import tempfile
import time
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gdviz.app.launch import new_window
from gdviz.app.state import lesson_edits
from gdviz.app.state.work import Place
from gdviz.files.built_in_lessons import all_lessons
from gdviz.files.document import open_document, save_document
from gdviz.qt.start import application
from tests.app.driver import Driver
from tests.benchmarks.row import row
from tests.decks import deck

Key, ALT = Qt.Key, Qt.KeyboardModifier.AltModifier


def milliseconds(act):
    began = time.perf_counter()
    act()
    QApplication.processEvents()
    QApplication.sync()
    return 1000 * (time.perf_counter() - began)


def median_and_slowest(app, act, times, rest=0.05):
    taken = [(app.rest(rest), milliseconds(act))[1] for _ in range(times)]
    return [np.median(taken), max(taken)]


def measure():
    application()
    app = Driver(new_window(size=(1920, 1080)))
    window = app.window
    window.present_to_user([])
    app.activate()

    def press(key, modifier=Qt.KeyboardModifier.NoModifier):
        return lambda: QTest.keyClick(window.windowHandle(), key, modifier)

    with tempfile.TemporaryDirectory() as folder:
        slides, saved = Path(folder, "deck.pdf"), Path(folder, "course.gdviz")
        slides.write_bytes(deck(200))
        opening = milliseconds(lambda: (window.material.add_deck(slides), app.settle()))
        live = [page for lesson in all_lessons() for page in lesson.pages][:100]
        window.keeper.change(lambda work: lesson_edits.with_lesson_appended(work, "Live", live))
        saving = milliseconds(lambda: save_document(window.keeper.work.document, saved))
        reopening = milliseconds(lambda: open_document(saved))
    yield row("Open 200 slides; save 300 pages, open them", [opening, saving, reopening], "ms")

    window.set_sorting(True)
    app.settle()
    bar = window.main_area.sorter.list.verticalScrollBar()
    window.main_area.sorter.list.select_pages(range(190, 196))
    moving = median_and_slowest(app, press(Key.Key_Right, ALT), 30)
    yield row("Sort 300 pages, moving six: median, slowest", moving, "ms")
    scrolling = median_and_slowest(app, lambda: bar.setValue(bar.value() - 120), 30)
    yield row("Sort 300 pages, scrolling: median, slowest", scrolling, "ms")

    window.keeper.turn_to(Place(None))
    app.present(3840, 2160)
    turning = median_and_slowest(app, press(Key.Key_Right), 20, rest=0.4)
    yield row("Turn to a slide at 4K: median, slowest", turning, "ms")
