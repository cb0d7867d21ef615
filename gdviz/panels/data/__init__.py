"""The data panel shows the examples and the hypothesis.

With one feature it plots y against x. With two it is in three dimensions or, for classes, a map. Otherwise it
plots each example's prediction against its actual value.
"""

from gdviz.analysis.frame import Frame
from gdviz.i18n import phrase, tr
from gdviz.marks.labels import KeepRoomFor
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Panel, no_points_yet
from gdviz.marks.room import Room
from gdviz.panels.data import examples, gestures, hypothesis, lit, plane, titles, two_answers
from gdviz.scene.view import Overlay
from gdviz.text.numbers import count


def describe(frame: Frame) -> str:
    across, up = titles.axis_columns(frame)
    if frame.scene.draws_a_plane:
        across = across.but(name=tr("{one} and {other}", one=across.name, other=up.name))
        up = titles.target_column(frame)
    plotted = {"up": up.name, "across": across.name, "m": count(frame.analysis.examples.m)}
    if frame.analysis.is_empty or not frame.scene.view.shows(Overlay.LINE):
        return tr("{up} against {across}, for m = {m}.", **plotted)
    return tr(
        "{up} against {across}, for m = {m}. The hypothesis is {hypothesis}.",
        **plotted,
        hypothesis=frame.names.hypothesis(frame.now[0].theta, scaled=True),
    )


def why_empty(frame: Frame) -> str:
    """Give no reason if a point can be added by a click, which needs the axes."""
    return "" if frame.scene.problem.plots_examples else no_points_yet(frame)


def still(frame: Frame, room: Room) -> list[Mark]:
    if frame.scene.draws_a_plane:
        return [KeepRoomFor(titles.footnotes(frame, room)), *plane.floor_and_guides(frame, room)]
    return [
        *two_answers.bands(frame, room),
        *examples.example_marks(frame, room),
        KeepRoomFor(titles.footnotes(frame, room)),
        *examples.class_labels(frame, room),
        *hypothesis.guide_lines(frame, room),
        *hypothesis.tried_lines(frame, room),
    ]


def moving(frame: Frame, room: Room) -> list[Mark]:
    footnotes = titles.footnotes(frame, room)  # They are written late, so that they lie over the line.
    if frame.analysis.is_empty:
        return [footnotes]
    fit_marks = plane.fit_marks if frame.scene.draws_a_plane else hypothesis.fit_marks
    return [
        *lit.lit_marks(frame, room),
        *fit_marks(frame, room),
        *examples.ringed_examples(frame),
        footnotes,
        *hypothesis.callouts(frame, room),
    ]


PANEL = Panel(
    menu_title=phrase("Data and hypothesis"),
    describe=describe,
    heading=titles.heading,
    why_empty=why_empty,
    plots=titles.plots,
    still=still,
    moving=moving,
    has_symbols=True,
    hover=gestures.hover,
    grab=gestures.grab,
    is_zoomable=True,
    is_tall=True,
    is_self_evident=True,
    options=(
        "overlay-line",
        "overlay-residuals",
        "overlay-squares",
        "overlay-best-fit",
        "overlay-prediction",
        "against-actual",
        "-",
        "edit-points",
        "other-class",
        "delete-point",
        "data-table",
        "name-columns",
    ),
)
