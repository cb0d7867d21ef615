"""A beat's answers are lines to choose from, or else the name of one live number that is to be typed.

A line to choose is "the answer | the reply to it". A star before it marks it as right.
"""

from collections.abc import Iterator
from typing import NamedTuple

from gdviz.analysis.frame import Frame
from gdviz.i18n import tr
from gdviz.lessons.captions import filled
from gdviz.lessons.own_words import in_language
from gdviz.lessons.page import Page, lines_of
from gdviz.text.typesetting.markup import Maths, parse, plain

GRADIENT, PREDICTION = "{gradient}", "{prediction}"
RIGHT, BEFORE_THE_REPLY = "*", " | "  # The spaces tell it from the bar of P(y|x).
MOST_OPTIONS = 4


class Option(NamedTuple):
    text: str
    reply: str
    is_right: bool


def options_at(page: Page, beat: int, frame: Frame) -> list[Option]:
    """Return what can be chosen at a beat, in the language on screen and with the frame's numbers."""
    options = []
    for line in lines_of(page.beats[beat].answers)[:MOST_OPTIONS]:
        typed = in_language(line, page).removeprefix(RIGHT)
        said = plain(filled(typed, frame.analysis, frame.step, translate=False))
        text, _, reply = said.partition(BEFORE_THE_REPLY)
        options.append(Option(text.strip(), reply.strip(), is_right=line.startswith(RIGHT)))
    return options


def mistakes_in(answers: str) -> Iterator[str]:
    """Yield a sentence for each thing that an author must mend."""
    lines = lines_of(answers)
    if lines in ([], [GRADIENT], [PREDICTION]):
        return
    if not any(line.startswith(RIGHT) for line in lines):
        yield tr("Put * before the right answer.")
    if any(isinstance(part, Maths) for line in lines for part in parse(line)):
        yield tr("An answer cannot have a formula. Type its symbols as they are, such as θ₁².")
    if len(lines) > MOST_OPTIONS:
        yield tr("Only the first {count} answers are shown.", count=MOST_OPTIONS)
