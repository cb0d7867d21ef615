"""The sweep panel plots the best fit's J, on the training and the held-out rows, against the degree or λ."""

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.frame import Frame
from gdviz.core.base.arrays import Array
from gdviz.core.geometry.box import Box
from gdviz.core.runs.sweep import Sweep
from gdviz.edits.models import with_degree
from gdviz.errors import InputError
from gdviz.i18n import phrase, tr
from gdviz.marks.gestures import Action, Cursor, Drag, Edit, Hover, Spot
from gdviz.marks.labels import Annotation, AvoidLine, Footnotes, Label
from gdviz.marks.looks import BAD, CARD, HELD_OUT, INK, POINTS, Colour, run_colour
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Axis, Heading, Panel, Plot
from gdviz.marks.room import Room
from gdviz.marks.scales import COUNT, LOG, Scales
from gdviz.marks.shapes import Line, Points, Upright
from gdviz.scene.scene import Scene
from gdviz.scene.view import PanelName, Swept
from gdviz.text.numbers import number

# The plot reaches at most so many powers of ten above and below the highest training J.
DECADES_ABOVE, DECADES_BELOW = 3, 6
STALE_OPACITY = 0.35  # The curves fade while a drag has made them out of date.
DOT_SIZE = 0.45  # ems
SIDE_SHARES = (0.12, 0.17, 0.22), (0.88, 0.82, 0.76, 0.7)  # The name of each side tries these places across.
ZERO_INSET = 1 / 15  # λ = 0 has no place on a logarithmic axis, so it stands so many ems from the left edge.


def describe(frame: Frame) -> str:
    sentence = tr("J of the best fit, against {name}.", name=_swept_name(frame))
    best = _best_held_out(frame)
    return sentence if best is None else f"{sentence} {_name_of_best(frame, best)}"


def heading(frame: Frame, room: Room) -> Heading:
    has_penalty = frame.scene.last_fit.l2 > 0 or not _is_by_degree(frame)
    return Heading(tr("J of the best fit"), [tr("without the penalty")] if has_penalty else [])


def plots(frame: Frame, room: Room) -> list[Plot]:
    across = Axis(_swept_name(frame), _scales(frame).x)
    up = Axis("J" if frame.scene.last_fit.cost.averaged else tr("J per row"), LOG)
    camera = (frame.before_drag or frame).camera(PanelName.SWEEP)  # The axes must not move under a drag.
    if camera:
        return [Plot(across, up, camera.box)]
    return [Plot(across, up, _fitted_box(frame), lifts_low_points=True)]  # An exact fit rests on the bottom.


def still(frame: Frame, room: Room) -> list[Mark]:
    sweep, scene = _sweep(frame), frame.scene
    opacity = STALE_OPACITY if frame.analysis.sweeps.is_stale else 1.0
    training = Line(_curve(sweep, sweep.training), POINTS.faded(opacity))
    held_out = Line(_curve(sweep, sweep.held_out), HELD_OUT.faded(opacity), dashed=True)
    marks: list[Mark] = [
        Upright(_across(scene.value_of(scene.view.swept), room), run_colour(0)),
        Footnotes(_remarks(frame), at_top=True, centred=True),
        training,
        *_dots(frame, training.points, fill=training.colour),
        held_out,
        *_dots(frame, held_out.points, fill=CARD.faded(opacity), edge=held_out.colour),
        # Even during a drag, the name of the best must keep off the curves.
        AvoidLine(training.points),
        AvoidLine(held_out.points),
    ]
    if (best := _best_held_out(frame)) is not None:
        point = np.array([_across(float(sweep.values[best]), room), sweep.held_out[best]])
        marks.append(Annotation((_name_of_best(frame, best),), point, INK))
    if not frame.is_dragging:  # Labels are placed only at rest.
        marks += [
            _label(frame, room, tr("training"), training),
            _label(frame, room, tr("held out"), held_out),
            *_names_of_the_sides(frame, room),
        ]
    return marks


def grab(frame: Frame, room: Room, spot: Spot) -> Drag:
    """Give the scene whichever of the sweep's values is nearest to the pointer."""
    values = _plotted_values(_sweep(frame))
    positions = _scales(frame).x.forward(values)

    def choose(to: Spot) -> list[Action]:
        value = float(values[np.abs(positions - to.at[0]).argmin()])

        def change(shown: Analysis) -> Scene:
            if _is_by_degree(frame):
                return with_degree(shown.scene, int(value))
            return shown.scene.with_fit(l2=value)

        return [Edit(change)]

    return Drag(choose(spot), choose)


def box_for_limits(frame: Frame, limits: Box) -> Box:
    scales = _scales(frame)
    if limits.bottom <= 0 or (scales.x is LOG and limits.left <= 0):
        raise InputError(tr("A logarithmic axis must begin above 0."))
    return Box.around(scales.forward([limits.left, limits.right], [limits.bottom, limits.top]))


def _sweep(frame: Frame) -> Sweep:
    return frame.analysis.sweeps.plotted


def _is_by_degree(frame: Frame) -> bool:
    return frame.scene.view.swept is Swept.DEGREE


def _is_settled(frame: Frame) -> bool:
    return _sweep(frame).ready and not frame.analysis.sweeps.is_stale


def _swept_name(frame: Frame) -> str:
    return tr("degree") if _is_by_degree(frame) else "λ"


def _scales(frame: Frame) -> Scales:
    return Scales(COUNT if _is_by_degree(frame) else LOG, LOG)


def _plotted_values(sweep: Sweep) -> Array:
    return np.asarray(sweep.values[sweep.values > 0])


def _across(value: float, room: Room) -> float:
    """Return the value at which a degree or a λ is marked. That is the value itself, unless it is 0."""
    if value != 0:
        return value
    return LOG.backward(room.box.left + room.box.width * ZERO_INSET / room.width)


def _fitted_box(frame: Frame) -> Box:
    """Return the positions of both curves, except for costs that are far from the training ones."""
    sweep = _sweep(frame)
    training, held_out = (_curve(sweep, costs)[:, 1] for costs in (sweep.training, sweep.held_out))
    training = training[training > 0]
    costs = np.append(training, held_out[held_out > 0])
    usual = training.max() if len(training) else 1.0
    heights = np.clip(costs if len(costs) else [1.0], usual / 10**DECADES_BELOW, usual * 10**DECADES_ABOVE)
    values = _plotted_values(sweep)
    box = Box.around(_scales(frame).forward([values[0], values[-1]], [heights.min(), heights.max()]), 0.05)
    # The labels need some room below the curves, and the remarks more above them.
    return Box(box.left, box.right, box.bottom - 0.1 * box.height, box.top + 0.15 * box.height)


def _curve(sweep: Sweep, costs: Array) -> Array:
    is_known = np.isfinite(costs) & (sweep.values > 0)
    return np.column_stack([sweep.values[is_known], costs[is_known]])


def _dots(frame: Frame, points: Array, fill: Colour, edge: Colour | None = None) -> list[Mark]:
    """Return a dot for each degree. λ gets none, since it can take any value in between."""
    return [Points(points, DOT_SIZE, fill, edge)] if _is_by_degree(frame) else []


def _label(frame: Frame, room: Room, name: str, curve: Line) -> Label:
    """Name a curve at one of its points in view, as far to the right as there is room."""
    (plot,) = plots(frame, room)
    positions = plot.scales.forward(*curve.points.T)
    if plot.lifts_low_points:
        positions[:, 1] = np.maximum(positions[:, 1], room.box.bottom)
    is_in_view = np.array([room.holds(position) for position in positions], dtype=bool)
    return Label(name, curve.points[is_in_view][::-1], curve.colour, bold=True)


def _names_of_the_sides(frame: Frame, room: Room) -> list[Mark]:
    """Say in a slide's top corners which side of the best overfits, and which underfits."""
    sweep, best = _sweep(frame), _best_held_out(frame)
    values = _plotted_values(sweep)
    if best is None or not room.is_slide or not values[0] < sweep.values[best] < values[-1]:
        return []
    names = [tr("underfits"), tr("overfits")]
    (plot,) = plots(frame, room)
    up = LOG.backward(room.box.top - float(room.from_ems(np.ones(2))[1]))
    marks: list[Mark] = []
    for name, shares in zip(names if _is_by_degree(frame) else names[::-1], SIDE_SHARES, strict=True):
        places = [[plot.scales.x.backward(room.box.left + share * room.box.width), up] for share in shares]
        marks.append(Label(name, np.array(places), BAD, bold=True, gaps=(0.0,)))
    return marks


def _best_held_out(frame: Frame) -> int | None:
    """Return the place among the sweep's values of the lowest held-out J, once that is known."""
    costs = _sweep(frame).held_out
    if _is_settled(frame) and np.isfinite(costs).any():
        return int(np.nanargmin(costs))
    return None


def _name_of_best(frame: Frame, best: int) -> str:
    value = float(_sweep(frame).values[best])
    return tr("Lowest held-out J: {name} = {value}", name=_swept_name(frame), value=number(value))


def _remarks(frame: Frame) -> list[str]:
    """Return why a curve, or a part of one, is missing."""
    sweep = _sweep(frame)
    if not _is_settled(frame):
        return []
    if frame.analysis.rows.held_out is None:
        return [tr("Hold some rows out, under Model")]
    if np.isnan(sweep.held_out).all():
        return [tr("J has no minimum that can be found")]
    if np.isnan(sweep.training[sweep.values > 0]).any():
        return [tr("Blank: no minimum")]
    return []


PANEL = Panel(
    menu_title=phrase("Overfitting"),
    describe=describe,
    heading=heading,
    plots=plots,
    still=still,
    hover=lambda frame, room, spot: Hover(Cursor.POINTING_HAND),
    grab=grab,
    box_for_limits=box_for_limits,
    is_zoomable=True,
    buttons=("sweep-degree", "sweep-l2"),
    options=("sweep-degree", "sweep-l2"),
)
