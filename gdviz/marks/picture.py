"""A Picture is one plot with its marks. Unlike a panel, it stands alone and needs no scene."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gdviz.marks.mark import Mark
from gdviz.marks.panel import Plot
from gdviz.marks.room import Room


class Picture(NamedTuple):
    plot: Plot
    marks: Callable[[Room], Sequence[Mark]]
    description: str  # It says in a sentence what is drawn, for a screen reader.
