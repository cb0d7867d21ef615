"""This module parses a lesson's text, which is words, perhaps emphasised, with LaTeX between dollar signs."""

import re
from dataclasses import dataclass
from itertools import groupby

from gdviz.text.typesetting.emphasis import Emphasised, Face, in_face, stretches_of, words_and_face
from gdviz.text.typesetting.money import ends_in_money, is_money

# As in Pandoc, single dollar signs must hug the formula and no digit may follow, so "$5 or $6" is two prices.
_DOLLAR_OR_FORMULA = re.compile(
    r"\\\$"  # matches \$, which stands for a dollar sign
    r"|\$\$(?P<between_doubles>.+?)\$\$"  # matches $$x + 1$$
    r"|\$(?![\s$])(?P<between_singles>(?:\\.|[^$\\])+?)(?<!\s)\$(?!\d)",  # matches $x + 1$
    re.DOTALL,
)
_DOLLAR_FORMULA_OR_CODE = re.compile(rf"{_DOLLAR_OR_FORMULA.pattern}|(?<!\\)`(?P<code>[^`\n]+)`", re.DOTALL)
_UNFINISHED_FORMULA = re.compile(r"\$(?![\s\d)\]）/,.])[^$\n]*$")  # is found in "so $x +", but not in "is $5"
_NEEDS_A_BACKSLASH = re.compile(r"[${*`]")  # matches what would begin $x$, a live {number}, *this* or `code`
_STAND_IN = "\N{OBJECT REPLACEMENT CHARACTER}"


@dataclass(frozen=True)
class Maths:
    """A Maths is one formula within a text."""

    latex: str
    widest: str = ""  # the same formula with long numbers, so that its size need not change as a run plays


Part = str | Emphasised | Maths
Text = tuple[Part, ...]  # stretches of words and the formulas between them, in order


def parse(markup: str) -> Text:
    """Cut what the author has typed into words, emphasised words and formulas."""
    return _with_emphasis(_cut(markup.replace(_STAND_IN, ""), _DOLLAR_FORMULA_OR_CODE))


def parse_without_emphasis(markup: str) -> Text:
    """Cut a text into words and formulas, taking its asterisks and backticks as they are."""
    return _cut(markup, _DOLLAR_OR_FORMULA)


def _cut(markup: str, pattern: re.Pattern[str]) -> Text:
    """Cut a text at each formula, and each piece of code, that the pattern finds."""
    parts: list[Part] = []
    words = ""  # those since the last formula
    position = 0
    while match := pattern.search(markup, position):
        words += markup[position : match.start()]
        position = match.end()
        latex = match["between_doubles"] or match["between_singles"]
        if match.lastgroup == "code":
            parts += [words, Emphasised(match["code"], Face.CODE)]
            words = ""
        elif latex is None:
            words += "$"
        elif match["between_singles"] and is_money(words, latex):
            words += "$"
            position = match.start() + 1  # the second dollar sign may yet begin a formula
        else:
            parts += [words, Maths(latex)]
            words = ""
    parts.append(words + markup[position:])
    return tuple(part for part in parts if part != "")


def _with_emphasis(text: Text) -> Text:
    """Give the words between asterisks their faces. Those asterisks may enclose formulas and code too."""
    others = (part for part in text if not isinstance(part, str))
    outline = "".join(part if isinstance(part, str) else _STAND_IN for part in text)
    parts: list[Part] = []
    for face, stretches in groupby(stretches_of(outline), key=lambda stretch: stretch[1]):
        for place, words in enumerate("".join(words for words, _ in stretches).split(_STAND_IN)):
            if place > 0:
                parts.append(next(others))
            if words:
                parts.append(in_face(words, face))
    return tuple(parts)


def words_in(text: Text) -> list[str]:
    """Return the stretches of a text that are not formulas."""
    return [words_and_face(part)[0] for part in text if not isinstance(part, Maths)]


def plain(text: Text) -> str:
    """Write a text as one string for a screen reader or a list. A formula stays as its source."""
    return "".join(f"${part.latex}$" if isinstance(part, Maths) else words_and_face(part)[0] for part in text)


def is_formula(text: Text) -> bool:
    """Tell whether a text is one formula and nothing else, which is then set large."""
    return len(text) == 1 and isinstance(text[0], Maths)


def as_typed(words: str) -> str:
    """Write the markup that shows just these words, with no formula, live number or emphasis."""
    return _NEEDS_A_BACKSLASH.sub(r"\\\g<0>", words)


def is_in_formula(markup: str, position: int) -> bool:
    """Tell whether a place in the markup is inside a formula, even one whose closing $ is yet to be typed."""
    before = parse(markup[:position])
    if not before or not isinstance(before[-1], str):
        return False
    words = before[-1]
    unfinished = _UNFINISHED_FORMULA.search(words)
    return unfinished is not None and not ends_in_money(words[: unfinished.start()])
