"""This module runs `gdviz export`, which writes a figure, an animation, a handout or a web page."""

import argparse

from gdviz.analysis.what_if import may_falsify
from gdviz.cli.source import in_chosen_cost, in_lesson, load_source
from gdviz.cli.source_names import is_file
from gdviz.errors import InputError
from gdviz.lessons.frames import open_lesson_page, open_page
from gdviz.lessons.page import Page
from gdviz.lessons.page_edits import from_beat, with_scene_at
from gdviz.lessons.slide import slide_at, with_what_if_words
from gdviz.qt.start import application


def export(options: argparse.Namespace) -> int:
    source = load_source(options, needs_a_run=False)
    if is_file(options.source) and options.output.exists() and options.output.samefile(options.source):
        raise InputError(f"-o {options.output}: that would overwrite SOURCE. Choose another name.")
    application(headless=True)  # It explains a failure to load Qt, so whatever needs Qt is imported after it.

    from gdviz.export.figure import Figure
    from gdviz.export.formats import WEB_SUFFIXES, save_figure, save_handout
    from gdviz.export.web.document import as_lesson, save_web_page
    from gdviz.qt.language import set_language

    set_language(options.lang or "en")
    lesson, theme, suffix = source.document.lesson, options.theme or "light", options.output.suffix.lower()
    is_web_page = suffix in WEB_SUFFIXES
    if lesson.pages and options.page is None and options.beat is None and (is_web_page or suffix == ".pdf"):
        lesson = lesson.but(pages=tuple(_true_under_options(page, options) for page in lesson.pages))
        if is_web_page:
            save_web_page(lesson, options.output, theme)
        else:
            save_handout(lesson, options.output, theme, options.size)
        return 0

    page = (
        _true_under_options(lesson.pages[source.index], options, source.beat) if lesson.pages else source.page
    )
    if is_web_page:
        if options.beat is not None:
            raise InputError("--beat: a web page has every beat of its page. Export a figure for one beat.")
        save_web_page(lesson.but(pages=(page,)) if lesson.pages else as_lesson(page), options.output, theme)
        return 0

    if lesson.pages:
        frame = open_lesson_page(page, source.beat).frame
        slide = slide_at(lesson.with_page(source.index, page), source.index, source.beat)
    else:
        frame, slide = open_page(page).frame, None
    figure = Figure(frame, theme, slide, is_bare=_names_one_panel(options))
    save_figure(figure, options.output, options.size, last_step=options.steps)
    return 0


def _names_one_panel(options: argparse.Namespace) -> bool:
    panels = options.panel or []
    return len(panels) == 1 and "all" not in panels


def _true_under_options(page: Page, options: argparse.Namespace, beat: int = 0) -> Page:
    """Apply the options to a page from a beat on, and replace its words if that may have made them false."""
    changed = in_lesson(from_beat(page, beat), options)
    written = in_chosen_cost(page, options)  # The words follow --cost, so it does not make them false.
    is_what_if = page.layout.has_plots and may_falsify(written.scene_at(beat), changed.scene)
    if beat:  # The earlier beats have given the page its points, and a share in its axes.
        changed = with_scene_at(written, beat, changed.scene).with_beat(beat, step=changed.beats[0].step)
    return with_what_if_words(changed) if is_what_if else changed
