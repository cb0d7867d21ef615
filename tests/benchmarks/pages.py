"""Turning the pages of a lesson, at the pace of a fast speaker."""

import time

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gdviz.app.launch import new_window
from gdviz.qt.start import application
from tests.app.driver import Driver
from tests.benchmarks.row import row

PAUSE = 0.05  # seconds before each turn


def measure():
    """Each page is seen for the first time, in a process that has typeset nothing yet."""
    application()
    app = Driver(new_window(size=(1920, 1080)))
    app.window.present_to_user([])
    app.activate()
    app.present(1920, 1080)
    keeper, times = app.window.keeper, {True: [], False: []}
    app.window.lesson_player.start_course("examples")
    for _ in app.window.lesson_player.pages[1:]:
        keeper.set_beat(len(keeper.work.page.beats) - 1)
        lesson, page, _ = app.window.lesson_player.upcoming
        has_formulas = any("$" in text for text in lesson.pages[page].texts)
        app.rest(PAUSE)
        began = time.perf_counter()
        QTest.keyClick(app.window.windowHandle(), Qt.Key.Key_PageDown)
        QApplication.processEvents()
        QApplication.sync()
        times[has_formulas].append(1000 * (time.perf_counter() - began))
    for has_formulas, name in ((True, "with formulas"), (False, "without")):
        each = times[has_formulas]
        yield row(f"Turn to a page {name}: median, slowest", [np.median(each), max(each)], "ms")
