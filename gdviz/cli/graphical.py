"""The commands that need Qt: the window and export."""

import argparse
import signal
from pathlib import Path

from gdviz.cli.source import LESSON_PREFIX, apply_options, is_table, load_source, read_options
from gdviz.files.lessons import lesson_names
from gdviz.files.table import AmbiguousError
from gdviz.ui.launch import application, new_window


def open_window(options: argparse.Namespace) -> int:
    try:
        source = load_source(options)
    except AmbiguousError:
        source = None
    app = application()
    window = new_window(options.theme, options.lang, options.size)
    if source is None:  # the window can ask what the command line must refuse
        window.show()
        window.documents.open_table(Path(options.source), read_options(options), (options.x, options.y))
        window.session.start_from(apply_options(window.workspace.page(), options))
    elif source.document.lesson.pages:
        built_in = options.source.removeprefix(LESSON_PREFIX)
        if source.path:
            window.session.adopt(source.document, source.path, source.index)
        else:
            window.session.enter_course(lesson_names().index(built_in), source.index)
        window.workspace.load(source.page)
    else:
        remember_layout = not (source.path or options.panel)
        window.session.start_from(
            window.with_remembered_layout(source.page) if remember_layout else source.page, source.path
        )
        if is_table(options.source):
            window.preferences.add_recent(Path(options.source))
    window.present_to_user(source.notes if source else ())
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C in the terminal; unsaved work is recovered
    return app.exec()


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
