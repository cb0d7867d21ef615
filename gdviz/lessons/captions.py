"""Filling a lesson's text. A {placeholder} is looked up by name; nothing is evaluated."""

import re
from collections.abc import Iterator
from functools import cache, partial

from gdviz.analysis.analysis import Analysis
from gdviz.core.data.scaling import Scaling
from gdviz.core.runs.run import Run
from gdviz.i18n import tr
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
from gdviz.text.typesetting.markup import Maths, Text, parse, plain
from gdviz.text.typesetting.typeset import mistake_in

LONGEST_FILLED = 20_000  # characters. An older file may hold more, which no page has room for.
PLACEHOLDER = re.compile(r"\{(?:(\w+)\.)?(\w+)\}")
_IN_WORDS = re.compile(rf"\\\{{|{PLACEHOLDER.pattern}")  # a backslash keeps a brace as it is
# Braces straight after a command, ^, _ or other braces are LaTeX's own: \frac{1}{m} keeps its m.
_IN_MATHS = re.compile(r"\\[\\{]|(?:\\[a-zA-Z]+|[_^}])\{\w*(?=\})|" + PLACEHOLDER.pattern)
_EXAMPLE = re.compile(r"example([0-9]{1,9})")
_NUMBER = re.compile(r"−?[0-9][0-9.]*(?:,[0-9]{3})*")
_WORDS = re.compile(r"[A-Za-z]{3}|[\u2e80-\ud7ff]")


def filled(markup: str, analysis: Analysis, step: int, *, translate: bool = True) -> Text:
    """Fill in the numbers. Braces that name nothing stay. A user's own words need translate=False."""
    if len(markup) > LONGEST_FILLED:
        markup = f"{markup[:LONGEST_FILLED]}…"
    moment = cache(lambda which: _moment(which, analysis, step))

    def in_words(match: re.Match[str]) -> str:
        if (placeholder := placeholder_of(match)) is None:
            return match[0].removeprefix("\\")
        at = moment(match[1])
        return placeholder.value(at) if at else NOTHING

    def in_maths(match: re.Match[str], at_its_widest: bool = False) -> str:
        if (placeholder := placeholder_of(match)) is None:
            return match[0]
        if placeholder.latex:
            return placeholder.latex(Moment(analysis, analysis.run, step))
        value = in_words(match)
        if at_its_widest and match[2] in OF_A_STEP:
            value = _NUMBER.sub("−0.000", value)
        if _WORDS.search(value):
            return rf"\text{{{value}}}"
        return bracketed(value, before=match.string[: match.start()], after=match.string[match.end() :])

    def formula(latex: str) -> Maths:
        return Maths(
            _IN_MATHS.sub(in_maths, latex), _IN_MATHS.sub(partial(in_maths, at_its_widest=True), latex)
        )

    return tuple(
        _IN_WORDS.sub(in_words, part) if isinstance(part, str) else formula(part.latex)
        for part in parse(tr(markup) if translate and markup else markup)
    )


def fill(markup: str, analysis: Analysis, step: int) -> str:
    return plain(filled(markup, analysis, step))


def mistakes(markup: str, analysis: Analysis) -> Iterator[str]:
    """What keeps each formula from being typeset, and the braces that name nothing."""
    for words in (part for part in parse(markup) if isinstance(part, str)):
        for match in _IN_WORDS.finditer(words):
            if match[2] and placeholder_of(match) is None:
                yield tr("{name} names no number, so it stays as it is.", name=match[0])
    for part in filled(markup, analysis, 0, translate=False):
        if isinstance(part, Maths) and (reason := mistake_in(part.latex)):
            beginning = part.latex if len(part.latex) <= 40 else f"{part.latex[:40]}…"
            yield f"${beginning}$:  {reason}"


def takes_numbers_from_data(markup: str) -> bool:
    """Tell whether the text has a placeholder whose value depends on the page's data or its run."""
    matches = (
        match
        for part in parse(markup)
        for match in (_IN_WORDS.finditer(part) if isinstance(part, str) else _IN_MATHS.finditer(part.latex))
    )
    return any(placeholder_of(match) and match[2] not in OF_THE_COURSE for match in matches)


def placeholder_of(match: re.Match[str]) -> Placeholder | None:
    which, name = match.groups()
    if which and _EXAMPLE.fullmatch(which) and name in OF_AN_EXAMPLE:
        return OF_AN_EXAMPLE[name]
    tables = (OF_A_STEP, OF_A_RUN) if which else (OF_A_STEP, OF_A_RUN, OF_THE_DATA, OF_THE_COURSE)
    return next((table[name] for table in tables if name in table), None)


def _moment(which: str | None, analysis: Analysis, step: int) -> Moment | None:
    if which and (example := _EXAMPLE.fullmatch(which)):
        return Moment(analysis, analysis.run, step, analysis.rows.position_of(int(example[1]) - 1))
    run = _run_named(which, analysis)
    return Moment(analysis, run, step) if run else None


def _run_named(which: str | None, analysis: Analysis) -> Run | None:
    if which is None:
        return analysis.run
    if analysis.model and which in tuple(Scaling):
        return analysis.under_scaling(Scaling(which))
    return {f"pinned{index}": run for index, run in enumerate(analysis.runs) if index}.get(which)
