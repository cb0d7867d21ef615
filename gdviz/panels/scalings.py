"""The scalings panel shows the same line under three scalings side by side, in three different valleys."""

from gdviz.analysis import camera_boxes
from gdviz.analysis.frame import Frame
from gdviz.core.base.arrays import Array, Indices
from gdviz.core.data.scaling import Scaling
from gdviz.core.geometry.contours import Plane
from gdviz.core.runs.run import Run
from gdviz.i18n import phrase, tr
from gdviz.lessons.placeholders import condition_number
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Axis, Fact, Heading, Panel, Plot
from gdviz.marks.room import Room, holds_still
from gdviz.marks.runs import Head, PathAhead, Start
from gdviz.marks.shapes import Contours, stars
from gdviz.panels.shared.plane import contours_in_view
from gdviz.panels.shared.routes import Journey, steps_until
from gdviz.reports.scaling_words import SCALING_TITLES
from gdviz.scene.cameras import Camera
from gdviz.scene.view import PanelName
from gdviz.text import verdicts
from gdviz.text.columns import column_as_shown
from gdviz.text.numbers import number


def describe(frame: Frame) -> str:
    outcomes = (
        f"{tr(SCALING_TITLES[scaling])}: {verdicts.outcome(run)}"
        for scaling, run in frame.analysis.by_scaling.items()
    )
    return tr(
        "One line under three scalings, with the steps of each. {outcomes}.", outcomes="; ".join(outcomes)
    )


def heading(frame: Frame, room: Room) -> Heading:
    if any(camera.stretched for camera in frame.cameras if camera.panel is PanelName.SCALINGS):
        return Heading(tr("One line, three scalings"))
    return Heading(tr("One line, three scalings (equal units on each map)"))


def plots(frame: Frame, room: Room) -> list[Plot]:
    pair = frame.scene.view.pair
    across, up = (Axis(frame.names.parameter(j)) for j in pair)
    maps = []
    for part, (scaling, run) in enumerate(frame.analysis.by_scaling.items()):
        camera = frame.camera(PanelName.SCALINGS, part)
        if camera is None:
            camera = Camera(PanelName.SCALINGS, camera_boxes.run_box(run, pair))
        title = _title(frame, scaling)
        maps.append(Plot(across, up, camera.box, not camera.stretched, title=title, facts=_facts(run)))
    return maps


def still(frame: Frame, room: Room) -> list[Mark]:
    run = _run(frame, room)
    plane = Plane.through_minimum(run.objective, frame.scene.view.pair, run.start)
    is_slow = run.objective.quadratic is None  # Three maps traced on fine grids would hold up each edit.
    contours = Contours(contours_in_view(plane, room, roughly=is_slow))
    return [contours, PathAhead(_journey(frame, room).route)] if frame.shows_future else [contours]


def moving(frame: Frame, room: Room) -> list[Mark]:
    journey = _journey(frame, room)
    step = min(frame.step, journey.run.last_computed)
    head, look = journey.at(step), journey.route.look
    marks: list[Mark] = [journey.so_far(step, head)] if step > 0 else []
    marks += [Start(journey.start, look), Head(head, look)]
    best = journey.run.optimum_so_far
    if best is not None and len(frame.minima):
        marks.append(stars(best[..., frame.scene.view.pair]))
    return marks


def _title(frame: Frame, scaling: Scaling) -> str:
    """Name a scaling. Without one, the valley depends on the feature's unit, so that is named."""
    fit = frame.scene.last_fit
    unit = column_as_shown(fit.data, fit.features[0]).unit if len(fit.features) == 1 else ""
    if scaling is Scaling.NONE and unit:
        return tr("Unscaled, in {unit}", unit=unit)
    return tr(SCALING_TITLES[scaling])


def _facts(run: Run) -> tuple[Fact, ...]:
    return (
        Fact(tr("good α"), number(run.alpha)),
        Fact(tr("condition"), condition_number(run)),
        Fact(tr("steps needed"), verdicts.outcome(run), bold=True),
    )


def _run(frame: Frame, room: Room) -> Run:
    return list(frame.analysis.by_scaling.values())[room.part]


@holds_still
def _journey(frame: Frame, room: Room) -> Journey:
    run = _run(frame, room)

    def locate(steps: Indices) -> Array:
        return run.thetas(steps)[:, frame.scene.view.pair]

    return Journey.of(0, run, steps_until(run, run.end), locate)


PANEL = Panel(
    menu_title=phrase("Scalings side by side"),
    describe=describe,
    heading=heading,
    plots=plots,
    still=still,
    moving=moving,
    is_zoomable=True,
    is_tall=True,
    weight=3.0,
    options=("pair",),
)
