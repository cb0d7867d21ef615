"""This module parses a lesson's text, which is plain words with LaTeX between dollar signs."""

import re
from dataclasses import dataclass

from gdviz.text.typesetting.money import ends_in_money, is_money

# As in Pandoc, single dollar signs must hug the formula and no digit may follow, so "$5 or $6" is two prices.
_DOLLAR_OR_FORMULA = re.compile(
    r"\\\$"  # matches \$, which stands for a dollar sign
    r"|\$\$(?P<between_doubles>.+?)\$\$"  # matches $$x + 1$$
    r"|\$(?![\s$])(?P<between_singles>(?:\\.|[^$\\])+?)(?<!\s)\$(?!\d)",  # matches $x + 1$
    re.DOTALL,
)
_UNFINISHED_FORMULA = re.compile(r"\$(?![\s\d)\]）/,.])[^$\n]*$")  # is found in "so $x +", but not in "is $5"
_NEEDS_A_BACKSLASH = re.compile(r"[${]")  # matches what would begin a formula such as $x$, or a live {number}


@dataclass(frozen=True)
class Maths:
    """A Maths is one formula within a text."""

    latex: str
    widest: str = ""  # the same formula with long numbers, so that its size need not change as a run plays


Text = tuple[str | Maths, ...]  # stretches of words and the formulas between them, in order


def parse(markup: str) -> Text:
    """Cut what the author has typed into words and formulas."""
    parts: list[str | Maths] = []
    words = ""  # those since the last formula
    position = 0
    while match := _DOLLAR_OR_FORMULA.search(markup, position):
        words += markup[position : match.start()]
        position = match.end()
        latex = match["between_doubles"] or match["between_singles"]
        if latex is None:
            words += "$"
        elif match["between_singles"] and is_money(words, latex):
            words += "$"
            position = match.start() + 1  # the second dollar sign may yet begin a formula
        else:
            parts += [words, Maths(latex)]
            words = ""
    parts.append(words + markup[position:])
    return tuple(part for part in parts if part != "")


def plain(text: Text) -> str:
    """Write a text as one string for a screen reader or a list. A formula stays as its source."""
    return "".join(part if isinstance(part, str) else f"${part.latex}$" for part in text)


def is_formula(text: Text) -> bool:
    """Tell whether a text is one formula and nothing else, which is then set large."""
    return len(text) == 1 and isinstance(text[0], Maths)


def as_typed(text: Text) -> str:
    """Write the markup that gives just this text, with no live number left to fill in."""
    markup = ""
    for part in text:
        if isinstance(part, Maths):
            markup += f"$${part.latex}$$"
        else:
            markup += _NEEDS_A_BACKSLASH.sub(r"\\\g<0>", part)
    return markup


def is_in_formula(markup: str, position: int) -> bool:
    """Tell whether a place in the markup is inside a formula, even one whose closing $ is yet to be typed."""
    before = parse(markup[:position])
    if not before or isinstance(before[-1], Maths):
        return False
    words = before[-1]
    unfinished = _UNFINISHED_FORMULA.search(words)
    return unfinished is not None and not ends_in_money(words[: unfinished.start()])
