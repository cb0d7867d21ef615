"""This module stacks the lines of a typeset formula, one below another. Its lengths are in ems."""

from functools import lru_cache
from typing import NamedTuple

from gdviz.text.typesetting.outline import EM, Outline
from gdviz.text.typesetting.typeset import outline

LINE_GAP = 0.25


class StackedLine(NamedTuple):
    outline: Outline
    top: float
    width: float
    height: float


class StackedLines(NamedTuple):
    lines: list[StackedLine]
    width: float
    height: float


@lru_cache(maxsize=32)
def stacked(sources: tuple[str, ...]) -> StackedLines:
    """Typeset some lines of LaTeX, and return each with its place, and the size of the whole."""
    lines, top = [], 0.0
    for line in map(outline, sources):
        _, _, width, height = line.box
        lines.append(StackedLine(line, top, width / EM, height / EM))
        top += height / EM + LINE_GAP
    return StackedLines(lines, width=max(line.width for line in lines), height=top - LINE_GAP)
