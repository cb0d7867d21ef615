"""The command that opens the window."""

import argparse
import gc
import signal
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from gdviz.app.launch import application, new_window
from gdviz.app.state.origin import KnownFile, Origin
from gdviz.app.state.work import Place
from gdviz.cli.source import (
    LESSON_PREFIX,
    Source,
    UnreadableSourceError,
    apply_options,
    is_table,
    load_source,
    page_of,
    read_options,
    wants_classes,
)
from gdviz.core.costs.conventions import Cost
from gdviz.edits.courses import with_course
from gdviz.lessons.conventions import lesson_in
from gdviz.lessons.page import Document, Page
from gdviz.scene.course import STANDARD, title_for
from gdviz.scene.view import Notation

if TYPE_CHECKING:
    from gdviz.app.window import MainWindow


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
        window.jobs.start(_show_source(window, source, options))  # not yet shown, it waits on the spot
    window.present_to_user(source.notes if source else ())
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C in the terminal; unsaved work is recovered
    if options.source is None and options.history is None:
        window.hint_once()
    if problem:
        window.jobs.start(_open_with_questions(window, options))
    return 0 if window.closed else app.exec()


async def _show_source(window: "MainWindow", source: Source, options: argparse.Namespace) -> None:
    editor = window.editor
    if not source.path:  # a saved file has conventions of its own
        source = await _in_course(window, source, options)
    if source.path:
        await editor.open(source.document, Origin(source.document, KnownFile.at(source.path)), source.index)
    elif source.document.lesson.pages:
        await editor.turn_to(Place(options.source.removeprefix(LESSON_PREFIX), source.index))
    else:
        page = source.page if options.panel else window.habits.with_usual_panels(source.page)
        await editor.start_from(page)
    if source.path or source.document.lesson.pages:  # the options are changes to what the page says
        await window.workspace.edit(lambda _: source.page.scene)
        window.workspace.playhead.show_beat(source.page.beats[0])
    if source.path or is_table(options.source):
        window.preferences.add_recent(Path(options.source))


async def _in_course(window: "MainWindow", source: Source, options: argparse.Namespace) -> Source:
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
    await window.habits.follow_for_now(course)
    return replace(source, document=document, page=page_of(document, source.index, options))


async def _open_with_questions(window: "MainWindow", options: argparse.Namespace) -> None:
    """The window shows the fault, and can ask what the command line must refuse."""
    from gdviz.app.dialogs import prompts
    from gdviz.app.dialogs.import_table import Columns

    path, wanted = Path(options.source), Columns(options.x, options.y, wants_classes(options))
    if not is_table(options.source):
        await window.file_actions.open(path)
    elif await window.file_actions.open_table(path, read_options(options), wanted):
        with prompts.reporting(window):
            await window.editor.start_from(apply_options(window.workspace.page(), options))
