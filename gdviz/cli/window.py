"""This module is the plain `gdviz` command, which opens the window on its source."""

import argparse
import gc
import signal
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from gdviz.app.launch import new_window
from gdviz.app.state.origin import KnownFile, Origin
from gdviz.app.state.work import Place
from gdviz.cli.page_options import apply_options
from gdviz.cli.source import Source, UnreadableSourceError, load_source, page_of, read_options, wants_classes
from gdviz.cli.source_names import LESSON_PREFIX, is_file, is_table
from gdviz.core.costs.conventions import Cost
from gdviz.edits.checks import checked_again
from gdviz.edits.courses import with_course
from gdviz.files.decks import is_deck
from gdviz.lessons.conventions import lesson_in
from gdviz.lessons.page import Document, Page
from gdviz.qt.start import application
from gdviz.scene.course import STANDARD, Course, title_for
from gdviz.scene.view import Notation

if TYPE_CHECKING:
    from gdviz.app.window import MainWindow


def open_window(options: argparse.Namespace) -> int:
    """Open the window, and return the exit status once it is closed."""
    source: Source | None = None
    try:
        source = load_source(options, needs_a_run=False)
    except UnreadableSourceError as error:  # The window opens all the same, since there may be no terminal.
        print(f"gdviz: {error}", file=sys.stderr)
    gc.disable()  # Nothing made while starting up is garbage. present_to_user() turns it on again.
    app = application()
    window = new_window(options.theme, options.lang, options.size)
    if source:
        # A window that is not yet shown finishes a job before start() returns.
        window.jobs.start(_show_source(window, source, options))
    window.present_to_user(source.notes if source else ())
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it at once. Unsaved work is recovered.
    if options.source is None and options.history is None:
        window.hint_once()
    if source is None:
        window.jobs.start(_open_with_questions(window, options))
    return 0 if window.is_closed else app.exec()


async def _show_source(window: "MainWindow", source: Source, options: argparse.Namespace) -> None:
    """Open the source as the user could have opened it from the menus, and then apply the options."""
    keeper = window.keeper
    if not source.path:  # A saved file has conventions of its own.
        source = await _in_course(window, source, options)
        source = replace(source, page=_checked_in(window.keeper.course, source.page, options))
    if source.path:
        await keeper.open(source.document, Origin(source.document, KnownFile.at(source.path)), source.index)
    elif is_file(options.source) and is_deck(Path(options.source)):
        await keeper.open(source.document, Origin(source.document), source.index)
        window.set_writing(True)
    elif source.document.lesson.pages:
        await keeper.turn_to(Place(options.source.removeprefix(LESSON_PREFIX), source.index))
    else:
        page = source.page if options.panel else window.habits.with_usual_panels(source.page)
        await keeper.start_from(page)
    if source.beat:
        await keeper.turn_to(keeper.place, source.beat)
    if source.is_saved:  # The options are then changes to the page, which the user can undo.
        await window.workspace.edit(lambda _: source.page.scene)
        window.workspace.playhead.show_beat(source.page.beats[0])
    if is_file(options.source):
        window.preferences.add_recent(Path(options.source))


def course_as_asked(course: Course, options: argparse.Namespace) -> Course:
    """Return a course with any J and notation that the options give."""
    cost, notation = Cost(options.cost or course.cost), Notation(options.notation or course.notation)
    return course.but(title=title_for(cost, notation, course), cost=cost, notation=notation)


async def _in_course(window: "MainWindow", source: Source, options: argparse.Namespace) -> Source:
    """Return the source in the conventions of the user's remembered course, as the options change them."""
    course = course_as_asked(window.keeper.course, options)
    if course == STANDARD == window.keeper.course:
        return source
    if source.document.lesson.pages:
        document = Document(lesson=lesson_in(source.document.lesson, course.cost, course.notation))
    else:
        document = Document(Page(with_course(source.document.pages[0].scene, course)))
    await window.habits.follow_for_now(course)
    return replace(source, document=document, page=page_of(document, source.index, options))


def _checked_in(course: Course, page: Page, options: argparse.Namespace) -> Page:
    """Hold a --history to what the user's course states, as the dialog does. Typed options overrule it."""
    printout = page.scene.runs.printout
    if not (options.history and printout and course.statements):
        return page
    return page.but(scene=checked_again(page.scene, course.statements | printout.stated.given()))


async def _open_with_questions(window: "MainWindow", options: argparse.Namespace) -> None:
    """Open a file that could not be read. The window shows the fault, and can ask where a command cannot."""
    from gdviz.app.dialogs import prompts
    from gdviz.app.dialogs.import_table import Columns

    path, wanted = Path(options.source), Columns(options.x, options.y, wants_classes(options))
    if not is_table(options.source):
        await window.file_actions.open(path)
    elif await window.file_actions.open_table(path, read_options(options), wanted):
        with prompts.reporting(window):
            page = apply_options(window.workspace.page(), options)
            await window.keeper.start_from(_checked_in(window.keeper.course, page, options))
