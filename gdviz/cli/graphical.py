"""The commands that need Qt: the window, export and homework."""

import argparse
import gc
import signal
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from gdviz.cli.source import (
    LESSON_PREFIX,
    Source,
    UnreadableSourceError,
    apply_options,
    in_lesson,
    is_table,
    load_source,
    page_of,
    read_options,
)
from gdviz.core.costs.conventions import Cost
from gdviz.editing.courses import lesson_in, with_course
from gdviz.scene.course import STANDARD, title_for
from gdviz.scene.page import Document, Page
from gdviz.scene.scene import Notation
from gdviz.state.origin import Origin
from gdviz.state.work import Place
from gdviz.text.slide import slide_at
from gdviz.ui.launch import application, new_window

if TYPE_CHECKING:
    from gdviz.ui.window import MainWindow


def open_window(options: argparse.Namespace) -> int:
    source, problem = None, ""
    try:
        source = load_source(options)
    except UnreadableSourceError as error:  # after a double click there is no terminal to show it
        problem = str(error)
        print(f"gdviz: {problem}", file=sys.stderr)
    gc.disable()  # nothing made while starting up is garbage; present_to_user() turns it on again
    app = application()
    window = new_window(options.theme, options.lang, options.size)
    if source:
        _show_source(window, source, options)
    window.present_to_user(source.notes if source else ())
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C in the terminal; unsaved work is recovered
    if options.source is None and options.history is None:
        window.hint_once()
    if problem:
        _open_with_questions(window, options)
    return 0 if window.closed else app.exec()


def _show_source(window: "MainWindow", source: Source, options: argparse.Namespace) -> None:
    editor = window.editor
    if not source.path:  # a saved file has conventions of its own
        source = _in_course(window, source, options)
    if source.path:
        editor.open(source.document, Origin(source.document, source.path), source.index)
    elif source.document.lesson.pages:
        editor.turn_to(Place(options.source.removeprefix(LESSON_PREFIX), source.index))
    else:
        editor.start_from(source.page if options.panel else window.habits.with_usual_panels(source.page))
    if source.path or source.document.lesson.pages:  # the options are changes to what the page says
        window.workspace.edit(lambda: source.page.scene)
        window.workspace.playhead.show_beat(source.page.beats[0])
    if source.path or is_table(options.source):
        window.preferences.add_recent(Path(options.source))


def _in_course(window: "MainWindow", source: Source, options: argparse.Namespace) -> Source:
    """The remembered course comes first, and the options change it."""
    course = window.editor.course
    cost = Cost(options.cost or course.cost)
    notation = Notation(options.notation or course.notation)
    course = course.but(title=title_for(cost, notation, course), cost=cost, notation=notation)
    if course == STANDARD == window.editor.course:
        return source
    if source.document.lesson.pages:
        document = Document(lesson=lesson_in(source.document.lesson, cost, notation))
    else:
        document = Document(Page(with_course(source.document.pages[0].scene, course)))
    window.habits.follow_for_now(course)
    return replace(source, document=document, page=page_of(document, source.index, options))


def _open_with_questions(window: "MainWindow", options: argparse.Namespace) -> None:
    """The window shows the fault, and can ask what the command line must refuse."""
    from gdviz.ui.dialogs import prompts

    path = Path(options.source)
    if not is_table(options.source):
        window.file_actions.open(path)
    elif window.file_actions.open_table(path, read_options(options), (options.x, options.y)):
        with prompts.reporting(window):
            window.editor.start_from(apply_options(window.workspace.page(), options))


def export(options: argparse.Namespace) -> int:
    source = load_source(options)
    application(headless=True)

    from gdviz.ui.export.figure import Figure
    from gdviz.ui.export.formats import WEB_SUFFIXES, save_figure, save_handout
    from gdviz.ui.export.web.document import as_lesson, save_web_page
    from gdviz.ui.theme.language import set_language

    set_language(options.lang or "en")
    lesson, theme = source.document.lesson, options.theme or "light"
    suffix, is_whole = options.output.suffix.lower(), bool(lesson.pages) and options.page is None
    if is_whole and suffix in (".pdf", *WEB_SUFFIXES):
        lesson = lesson.but(pages=tuple(in_lesson(page, options) for page in lesson.pages))
    if suffix in WEB_SUFFIXES:
        one_page = lesson.but(pages=(source.page,)) if lesson.pages else as_lesson(source.page)
        save_web_page(lesson if is_whole else one_page, options.output, theme)
    elif suffix == ".pdf" and is_whole:
        save_handout(lesson, options.output, theme, options.size)
    else:
        slide = slide_at(lesson, source.index, 0) if lesson.pages else None
        framed = len(options.panel or ()) != 1 or "all" in options.panel
        figure = Figure(source.page, theme, slide, framed)
        save_figure(figure, options.output, options.size, last_step=options.steps)
    return 0


def homework(options: argparse.Namespace) -> int:
    scene = load_source(options).page.scene
    application(headless=True)

    from gdviz.ui.export.homework import save_homework
    from gdviz.ui.theme.language import set_language

    set_language(options.lang or "en")
    save_homework(scene, options.output, options.variants, options.seed or 0)
    return 0
