"""This module runs `gdviz practice`, which opens the window on an exercise."""

import argparse
import signal

from gdviz.app.launch import new_window
from gdviz.cli.window import course_as_asked
from gdviz.practice.exercises.catalogue import exercise_named
from gdviz.qt.start import application


def open_practice(options: argparse.Namespace) -> int:
    """Open the window, and return the exit status once it is closed."""
    name = exercise_named(options.exercise).name if options.exercise else None
    app = application()
    window = new_window(options.theme, options.lang, options.size)
    if (course := course_as_asked(window.keeper.course, options)) != window.keeper.course:
        window.jobs.start(window.habits.follow_for_now(course))
    window.practice.open(name)
    window.present_to_user(notes=())
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it at once.
    return app.exec()
