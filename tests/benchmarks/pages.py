"""Turning the pages of a lesson, at the pace of a fast speaker."""

import time

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gdviz.ui.launch import application, new_window
from tests.ui.driver import Driver

PAUSE_MS = 500


def report():
    """Each page is seen for the first time, in a process that has typeset nothing yet."""
    application()
    app = Driver(new_window(size=(1920, 1080)))
    app.window.present_to_user([])
    app.activate()
    app.present(1920, 1080)
    editor, times = app.window.editor, {True: [], False: []}
    app.window.lesson_player.start_course()
    while app.window.lesson_player.upcoming:
        editor.set_beat(len(editor.work.page.beats) - 1)
        QTest.qWait(PAUSE_MS)
        began = time.perf_counter()
        QTest.keyClick(app.window.windowHandle(), Qt.Key.Key_PageDown)
        QApplication.processEvents()
        QApplication.sync()
        has_formulas = any("$" in text for text in editor.work.page.texts)
        times[has_formulas].append(1000 * (time.perf_counter() - began))
    print("| Turning to a page of the course | Pages | Median | Slowest |\n|---|---|---|---|")
    for has_formulas, name in ((True, "With formulas"), (False, "Without")):
        each = times[has_formulas] or [np.nan]
        print(f"| {name} | {len(times[has_formulas])} | {np.median(each):.0f} ms | {max(each):.0f} ms |")
    app.window.close()
