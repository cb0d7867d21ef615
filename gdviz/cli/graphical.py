"""The commands that need Qt: the window and export."""

import argparse
import gc
import signal
from pathlib import Path
from typing import TYPE_CHECKING

from gdviz.cli.source import LESSON_PREFIX, Source, apply_options, is_table, load_source, read_options
from gdviz.files.lessons import lesson_names
from gdviz.files.table import AmbiguousError
from gdviz.ui.launch import application, new_window

if TYPE_CHECKING:
    from gdviz.ui.window import MainWindow


def open_window(options: argparse.Namespace) -> int:
    try:
        source = load_source(options)
    except AmbiguousError:
        source = None
    gc.disable()  # nothing made while starting up is garbage; present_to_user() turns it on again
    app = application()
    window = new_window(options.theme, options.lang, options.size)
    if source is None:
        _ask_about_table(window, options)
    elif source.document.lesson.pages:
        _show_lesson(window, source, options)
    else:
        chosen_layout = source.path or options.panel
        page = source.page if chosen_layout else window.with_remembered_layout(source.page)
        window.session.start_from(page, source.path)
    if source and (source.path or is_table(options.source)):
        window.preferences.add_recent(Path(options.source))
    window.present_to_user(source.notes if source else ())
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C in the terminal; unsaved work is recovered
    return app.exec()


def _ask_about_table(window: "MainWindow", options: argparse.Namespace) -> None:
    """The window can ask what the command line must refuse."""
    window.show()
    before = window.workspace.scene
    window.documents.open_table(Path(options.source), read_options(options), (options.x, options.y))
    if window.workspace.scene is not before:
        window.session.start_from(apply_options(window.workspace.page(), options))


def _show_lesson(window: "MainWindow", source: Source, options: argparse.Namespace) -> None:
    if source.path:
        window.session.adopt(source.document, source.path, source.index)
    else:
        name = options.source.removeprefix(LESSON_PREFIX)
        window.session.enter_course(lesson_names().index(name), source.index)
    window.workspace.load(source.page)


def export(options: argparse.Namespace) -> int:
    source = load_source(options)
    application(headless=True)

    from gdviz.ui.export.figure import Figure
    from gdviz.ui.export.formats import save_figure, save_handout
    from gdviz.ui.language import set_language
    from gdviz.ui.lecture import page_heading

    set_language(options.lang or "en")
    lesson, theme = source.document.lesson, options.theme or "light"
    if lesson.pages and options.page is None and options.output.suffix.lower() == ".pdf":
        pages = tuple(apply_options(page, options) for page in lesson.pages)
        save_handout(lesson.but(pages=pages), options.output, theme, options.size)
    else:
        heading = page_heading(lesson, source.index) if lesson.pages else ""
        figure = Figure(
            source.page, theme, heading, framed=len(options.panel or ()) != 1 or "all" in options.panel
        )
        save_figure(figure, options.output, options.size, last_step=options.steps)
    return 0
