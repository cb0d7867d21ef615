"""This module draws how many students made each of the commonest slips. It names no student."""

import numpy as np

from gdviz.core.geometry.box import Box
from gdviz.i18n import tr
from gdviz.marks.labels import Label, Message
from gdviz.marks.looks import ERROR
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Axis, Plot
from gdviz.marks.picture import Picture
from gdviz.marks.scales import COUNT, Labelled
from gdviz.marks.shapes import Bars
from gdviz.practice.homework.class_marks import ClassMarks

MOST_BARS, FEWEST_PLACES = 8, 4


def slips_chart(marks: ClassMarks) -> Picture:
    slips = marks.commonest_slips[:MOST_BARS]
    ends = np.reshape([(count, -place) for place, (_, count) in enumerate(slips)], (-1, 2)).astype(float)
    longest = float(ends[:, 0].max(initial=1))
    drawn: list[Mark] = [Bars(ends, ERROR, are_horizontal=True)]
    drawn += [
        Label(f"{end[0]:.0f}", end + np.array([0.06 * longest, 0]), bold=True, gaps=(0,)) for end in ends
    ]
    if not slips:
        drawn = [Message(tr("No slip that gdviz can name was made."))]
    names = Labelled(tuple((float(-place), name) for place, (name, _) in enumerate(slips))[::-1])
    box = Box(0, 1.15 * longest, 0.4 - max(len(slips), FEWEST_PLACES), 0.6)
    plot = Plot(Axis(tr("students, of {count}", count=len(marks.students)), COUNT), Axis("", names), box)
    return Picture(plot, lambda room: drawn, "; ".join(f"{name}: {count}" for name, count in slips))
