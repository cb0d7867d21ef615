"""This module fills numbers into a lesson's text. A {placeholder} is looked up, and nothing is evaluated."""

import re
from collections.abc import Iterator
from functools import cache, partial

from gdviz.analysis.analysis import Analysis
from gdviz.core.data.scaling import Scaling
from gdviz.core.runs.run import Run
from gdviz.i18n import tr
from gdviz.lessons.page import Page
from gdviz.lessons.placeholders import (
    NOTHING,
    OF_A_RUN,
    OF_A_STEP,
    OF_AN_EXAMPLE,
    OF_THE_COURSE,
    OF_THE_DATA,
    Moment,
    Placeholder,
)
from gdviz.text.typesetting.brackets import bracketed
from gdviz.text.typesetting.emphasis import in_face, words_and_face
from gdviz.text.typesetting.markup import Maths, Part, Text, parse, plain, words_in
from gdviz.text.typesetting.typeset import mistake_in

LONGEST_FILLED = 20_000  # An older file may hold more characters, which no page has room for.
LONGEST_QUOTED = 40  # A message about a formula quotes so many of its characters.
# A placeholder is {name}, or {whose.name} to ask another run or an example.
PLACEHOLDER = re.compile(r"\{(?:(?P<whose>\w+)\.)?(?P<name>\w+)\}")
_IN_WORDS = re.compile(rf"\\\{{|{PLACEHOLDER.pattern}")  # A backslash keeps a brace as it is.
# Braces straight after a command, ^, _ or other braces are LaTeX's own: \frac{1}{m} keeps its m.
_IN_MATHS = re.compile(r"\\[\\{]|(?:\\[a-zA-Z]+|[_^}])\{\w*(?=\})|" + PLACEHOLDER.pattern)
_EXAMPLE = re.compile(r"example([0-9]{1,9})")
_NUMBER = re.compile(r"−?[0-9][0-9.]*(?:,[0-9]{3})*")
_WORDS = re.compile(r"[A-Za-z]{3}|[\u2e80-\ud7ff]")  # It finds a Latin word, or a Chinese character.
_TWO_LETTERS = re.compile(r"[^\W\d_]{2}")
WIDEST_NUMBER = "−0.000"


def filled(markup: str, analysis: Analysis, step: int, *, translate: bool = True) -> Text:
    """Fill in the numbers. Braces that name nothing stay. A user's own words need translate=False."""
    if len(markup) > LONGEST_FILLED:
        markup = f"{markup[:LONGEST_FILLED]}…"
    if translate and markup:
        markup = tr(markup)
    moment_of = cache(lambda whose: _moment(whose, analysis, step))

    def in_words(match: re.Match[str]) -> str:
        if (placeholder := placeholder_of(match)) is None:
            return match[0].removeprefix("\\")
        moment = moment_of(match["whose"])
        return placeholder.value(moment) if moment else NOTHING

    def in_maths(match: re.Match[str], at_its_widest: bool = False) -> str:
        if (placeholder := placeholder_of(match)) is None:
            return match[0]
        if placeholder.latex:
            return placeholder.latex(Moment(analysis, analysis.run, step))
        value = in_words(match)
        if at_its_widest and match["name"] in OF_A_STEP:
            value = _NUMBER.sub(WIDEST_NUMBER, value)
        if _WORDS.search(value):
            return rf"\text{{{value}}}"
        return bracketed(value, before=match.string[: match.start()], after=match.string[match.end() :])

    def formula(latex: str) -> Maths:
        # The widest form keeps room for the numbers of any step, so that the page does not shift in play.
        widest = _IN_MATHS.sub(partial(in_maths, at_its_widest=True), latex)
        return Maths(_IN_MATHS.sub(in_maths, latex), widest)

    def filled_part(part: Part) -> Part:
        if isinstance(part, Maths):
            return formula(part.latex)
        words, face = words_and_face(part)
        return in_face(_IN_WORDS.sub(in_words, words), face)

    return tuple(map(filled_part, parse(markup)))


def fill(markup: str, analysis: Analysis, step: int) -> str:
    """Fill in the numbers, and return plain text."""
    return plain(filled(markup, analysis, step))


def mistakes(markup: str, analysis: Analysis) -> Iterator[str]:
    """Yield a message for each placeholder that names nothing, and each formula that cannot be typeset."""
    for words in words_in(parse(markup)):
        for match in _IN_WORDS.finditer(words):
            if match["name"] and placeholder_of(match) is None:
                yield tr("{name} names no number, so it stays as it is.", name=match[0])
    for part in filled(markup, analysis, 0, translate=False):
        if isinstance(part, Maths) and (reason := mistake_in(part.latex)):
            beginning = part.latex if len(part.latex) <= LONGEST_QUOTED else f"{part.latex[:LONGEST_QUOTED]}…"
            yield f"${beginning}$:  {reason}"


def takes_numbers_from_data(markup: str) -> bool:
    """Tell whether the text has a placeholder whose value depends on the page's data or its run."""
    text = parse(markup)
    matches = [match for words in words_in(text) for match in _IN_WORDS.finditer(words)]
    matches += [match for part in text if isinstance(part, Maths) for match in _IN_MATHS.finditer(part.latex)]
    return any(placeholder_of(match) and match["name"] not in OF_THE_COURSE for match in matches)


def shows_data(page: Page) -> bool:
    """Tell whether a page shows its table. A page of words or of a function keeps one all the same."""
    shows_its_scene = page.layout.has_plots or any(map(takes_numbers_from_data, page.texts))
    return shows_its_scene and page.scene.fit is not None


def has_words(markup: str) -> bool:
    """Tell whether a text says anything in words. A formula or a live number alone does not."""
    text = parse(markup)
    if any(isinstance(part, Maths) and "text{" in part.latex for part in text):
        return True
    return bool(_TWO_LETTERS.search(PLACEHOLDER.sub("", "".join(words_in(text)))))


def placeholder_of(match: re.Match[str]) -> Placeholder | None:
    """Return the placeholder that a match names, if there is one of that name."""
    whose, name = match["whose"], match["name"]
    if whose and _EXAMPLE.fullmatch(whose) and name in OF_AN_EXAMPLE:
        return OF_AN_EXAMPLE[name]
    tables = (OF_A_STEP, OF_A_RUN) if whose else (OF_A_STEP, OF_A_RUN, OF_THE_DATA, OF_THE_COURSE)
    return next((table[name] for table in tables if name in table), None)


def _moment(whose: str | None, analysis: Analysis, step: int) -> Moment | None:
    """Return the moment of the run or the example that a placeholder asks, or None if there is none."""
    if whose and (example := _EXAMPLE.fullmatch(whose)):
        row = int(example[1]) - 1  # Users count rows from 1.
        return Moment(analysis, analysis.run, step, analysis.rows.position_of(row))
    run = _run_named(whose, analysis)
    return Moment(analysis, run, step) if run else None


def _run_named(name: str | None, analysis: Analysis) -> Run | None:
    """Return the current run, the run under a scaling such as "zscore", or one such as "pinned1"."""
    if name is None:
        return analysis.run
    if analysis.model and name in tuple(Scaling):
        return analysis.under_scaling(Scaling(name))
    pinned = {f"pinned{place}": run for place, run in enumerate(analysis.runs[1:], 1)}
    return pinned.get(name)
