"""A lesson's text: plain words, with LaTeX between dollar signs."""

import re
from dataclasses import dataclass

from gdviz.text.typesetting.money import ends_in_money, is_money

# As in Pandoc, the dollar signs must hug the formula and no digit may follow, so "$5 or $6" is two prices.
_FORMULA = re.compile(r"\\\$|\$\$(.+?)\$\$|\$(?![\s$])((?:\\.|[^$\\])+?)(?<!\s)\$(?!\d)", re.DOTALL)
_UNFINISHED_FORMULA = re.compile(r"\$(?![\s\d)\]）/,.])[^$\n]*$")


@dataclass(frozen=True)
class Maths:
    latex: str
    widest: str = ""  # the same with long numbers, so that its size need not change as a run plays


Text = tuple[str | Maths, ...]


def parse(markup: str) -> Text:
    parts: list[str | Maths] = [""]
    done = 0
    while match := _FORMULA.search(markup, done):
        words, latex = f"{parts.pop()}{markup[done : match.start()]}", match[1] or match[2]
        if latex is None:
            parts.append(words + "$")
            done = match.end()
        elif match[2] and is_money(words, latex):
            parts.append(words + "$")
            done = match.start() + 1  # the second dollar sign may yet begin a formula
        else:
            parts += [words, Maths(latex), ""]
            done = match.end()
    parts.append(f"{parts.pop()}{markup[done:]}")
    return tuple(filter(None, parts))


def plain(text: Text) -> str:
    """For screen readers and lists: a formula stays as its source."""
    return "".join(part if isinstance(part, str) else f"${part.latex}$" for part in text)


def is_formula(text: Text) -> bool:
    """Whether it is one formula and nothing else, which is then set large."""
    return len(text) == 1 and isinstance(text[0], Maths)


def as_typed(text: Text) -> str:
    """Markup that says just this, with nothing left to fill."""
    return "".join(
        re.sub(r"[${]", r"\\\g<0>", part) if isinstance(part, str) else f"$${part.latex}$$" for part in text
    )


def is_in_formula(markup: str, position: int) -> bool:
    """Also in one that is still being typed, and has only its first dollar sign."""
    last = parse(markup[:position])[-1:]
    words = last[0] if last and isinstance(last[0], str) else ""
    unfinished = _UNFINISHED_FORMULA.search(words)
    return unfinished is not None and not ends_in_money(words[: unfinished.start()])
