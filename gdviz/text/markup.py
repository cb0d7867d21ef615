"""A lesson's text: plain words, with LaTeX between dollar signs."""

import re
from dataclasses import dataclass

# As in Pandoc, the dollar signs must hug the formula and no digit may follow, so "$5 or $6" is two prices.
_FORMULA = re.compile(r"\\\$|\$\$(.+?)\$\$|\$(?![\s$])((?:\\.|[^$\\])+?)(?<!\s)\$(?!\d)", re.DOTALL)


@dataclass(frozen=True)
class Maths:
    latex: str
    widest: str = ""  # the same with long numbers, so that its size need not change as a run plays


Text = tuple[str | Maths, ...]


def parse(markup: str) -> Text:
    parts: list[str | Maths] = []
    words, done = "", 0
    for match in _FORMULA.finditer(markup):
        words, done = words + markup[done : match.start()], match.end()
        if latex := match[1] or match[2]:
            parts, words = [*parts, words, Maths(latex)], ""
        else:
            words += "$"
    return tuple(part for part in (*parts, words + markup[done:]) if part)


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
    before = "".join(part for part in parse(markup[:position]) if isinstance(part, str))
    return bool(re.search(r"\$(?![\s\d])[^$\n]*$", before))
