"""gdviz export: a figure, an animation, a handout or a web page."""

import argparse

from gdviz.analysis.what_if import may_falsify
from gdviz.cli.source import in_lesson, load_source
from gdviz.core.costs.conventions import Cost
from gdviz.lessons.conventions import page_in
from gdviz.lessons.page import Layout, Page
from gdviz.lessons.slide import slide_at, with_what_if_words
from gdviz.qt.start import application


def export(options: argparse.Namespace) -> int:
    source = load_source(options)
    application(headless=True)

    from gdviz.app.export.figure import Figure
    from gdviz.app.export.formats import WEB_SUFFIXES, save_figure, save_handout
    from gdviz.app.export.web.document import as_lesson, save_web_page
    from gdviz.qt.language import set_language

    set_language(options.lang or "en")
    lesson, page, theme = source.document.lesson, source.page, options.theme or "light"
    suffix, is_whole = options.output.suffix.lower(), bool(lesson.pages) and options.page is None
    if is_whole and suffix in (".pdf", *WEB_SUFFIXES):
        lesson = lesson.but(pages=tuple(_true_under_options(each, options) for each in lesson.pages))
    elif lesson.pages:
        page = _true_under_options(lesson.pages[source.index], options)
        lesson = lesson.with_page(source.index, page)
    if suffix in WEB_SUFFIXES:
        one_page = lesson.but(pages=(page,)) if lesson.pages else as_lesson(page)
        save_web_page(lesson if is_whole else one_page, options.output, theme)
    elif suffix == ".pdf" and is_whole:
        save_handout(lesson, options.output, theme, options.size)
    else:
        slide = slide_at(lesson, source.index, 0) if lesson.pages else None
        framed = len(options.panel or ()) != 1 or "all" in options.panel
        figure = Figure(page, theme, slide, framed)
        save_figure(figure, options.output, options.size, last_step=options.steps)
    return 0


def _true_under_options(page: Page, options: argparse.Namespace) -> Page:
    """Apply the options to a lesson's page, and replace its words if that may have made them false."""
    changed = in_lesson(page, options)
    written = page_in(page, options.cost and Cost(options.cost), None)  # the words follow --cost
    is_what_if = page.layout is Layout.PLOTS and may_falsify(written.scene, changed.scene)
    return with_what_if_words(changed) if is_what_if else changed
