"""The directions panel has a bar for each step, of its distance from the minimum along each axis of J.

A scene can ask for the parts of each step along those axes instead.
"""

import numpy as np

from gdviz.analysis import curves
from gdviz.analysis.directions import BowlAxis, extreme_axes
from gdviz.analysis.frame import Frame, Pointed
from gdviz.core.base.arrays import Array
from gdviz.core.geometry.box import Box
from gdviz.core.runs.run import Run
from gdviz.i18n import phrase, tr
from gdviz.marks.gestures import Action, Cursor, Drag, GoToStep, Hover, Spot
from gdviz.marks.labels import Caption, Tip
from gdviz.marks.looks import HAIRLINE, MUTED
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Axis, Heading, Panel, Plot, no_points_yet
from gdviz.marks.room import Room
from gdviz.marks.scales import COUNT
from gdviz.marks.shapes import Bars, Line
from gdviz.panels.shared.bowl_axes import MARK_COLOURS, TEXT_COLOURS, shown_axes
from gdviz.reports.direction_words import axis_names, axis_sentences, factor_text, factor_working
from gdviz.scene.view import Hidden
from gdviz.text.numbers import count, number

# The plots show a stretch of so many steps, and move on to the next stretch as the steps play.
MOST_STEPS, FEWEST_STEPS = 30, 4
GROWTH = 100  # The stretch of a diverging run ends where J − J* has grown so many times.
MARGIN = 0.06  # This share of the height is spare beyond the longest bars.
FUTURE_PALENESS = 0.72
LOWEST_STACK, LOWEST_WITH_WORKING = 15, 21  # ems


def why_empty(frame: Frame) -> str:
    if frame.analysis.is_empty:
        return no_points_yet(frame)
    if frame.scene.view.hides(Hidden.MINIMUM):
        return tr("These distances are measured from the minimum, which is hidden.")
    if not extreme_axes(frame.analysis.run):
        return tr("No lowest point is known, so there is no distance from it to measure.")
    return ""


def describe(frame: Frame) -> str:
    if reason := why_empty(frame):
        return reason
    now, axes = frame.now[0], extreme_axes(frame.analysis.run)
    if frame.scene.view.step_parts:
        captions = (_caption(frame, axes, part) for part in range(len(axes)))
        sums = "; ".join(f"{caption.forms[0]} {caption.value}".strip() for caption in captions)
        return f"{tr('The parts of each step')}: {sums}"
    parts = []
    for part, axis in enumerate(axes):
        caption = _caption(frame, axes, part)
        parts.append(
            f"{caption.forms[0]} {caption.value}".strip() + f" ({number(float(axis.distances(now.theta)))})"
        )
    return tr(
        "The distance from the minimum along each axis of the bowl, at step {step}. {axes}.",
        step=count(now.step),
        axes="; ".join(parts),
    )


def heading(frame: Frame, room: Room) -> Heading:
    if frame.scene.view.step_parts:
        return Heading(tr("The parts of each step"))
    axes, notes = shown_axes(frame, room), []
    if axes and axes[0].factor is None:
        notes = [tr("No fixed factor: that needs plain descent on a quadratic J"), tr("no fixed factor"), ""]
    elif frame.analysis.objective.free.sum() > 2:
        notes = [tr("along the steepest axis and the flattest"), ""]
    elif len(axes) == 2 and axes[1].curvature > 0:
        steep, flat = (axis.curvature for axis in axes)
        ratio = f"{number(steep)} ÷ {number(flat)} = {number(steep / flat, 3)}"
        notes = [tr("curvatures: {ratio}", ratio=ratio), ratio, ""]
    return Heading(tr("Distance from ★"), notes, MUTED)


def still_frame(frame: Frame) -> Frame:
    """Return the frame without its motion, but at a step that stands for the whole stretch in view."""
    first = _first_step(frame)  # This step itself is the last of the stretch before.
    return frame.without_motion.but(step=first + 1) if first else frame.without_motion


def plots(frame: Frame, room: Room) -> list[Plot]:
    axes, run, first = shown_axes(frame, room), frame.analysis.run, _first_step(frame)
    is_stacked = room.height >= LOWEST_STACK or room.width < 2 * room.height
    result = []
    for axis in axes:
        # The start stays in the range, so that bars which have shrunk look it.
        sharing = axes if frame.scene.view.step_parts else [axis]  # The parts of one step need one scale.
        ends = np.vstack([_bar_ends(frame, each, step) for each in sharing for step in (0, first)])
        distances = [0.0, *ends[:, 1]]
        heights = Box.around(np.column_stack([distances, distances]), MARGIN)
        box = Box(first - 0.8, first + _stretch(run) + 0.8, heights.bottom, heights.top)
        title = tr("step") if axis is axes[-1] or not is_stacked else ""
        has_working = axis.factor is not None and not frame.scene.view.step_parts
        lines = 2 if has_working and room.height >= LOWEST_WITH_WORKING else 1
        result.append(Plot(Axis(title, COUNT), Axis(""), box, is_stacked=is_stacked, caption_lines=lines))
    return result


def still(frame: Frame, room: Room) -> list[Mark]:
    zero = Line(np.array([[room.box.left, 0.0], [room.box.right, 0.0]]), MUTED, HAIRLINE)
    if not frame.shows_future:
        return [zero]
    return [Bars(_ends_in_view(frame, room), MARK_COLOURS[room.part].paled(FUTURE_PALENESS)), zero]


def moving(frame: Frame, room: Room) -> list[Mark]:
    ends = _ends_in_view(frame, room)
    so_far = ends[ends[:, 0] <= frame.step]
    marks: list[Mark] = [
        Bars(so_far, MARK_COLOURS[room.part]),
        _caption(frame, shown_axes(frame, room), room.part),
    ]
    visible = ends if frame.shows_future else so_far
    return marks + [Tip(number(end[1]), end) for end in visible[visible[:, 0] == frame.pointed.step]]


def hover(frame: Frame, room: Room, spot: Spot) -> Hover:
    return Hover(Cursor.POINTING_HAND, Pointed(step=_step_at(_ends_in_view(frame, room), spot)))


def grab(frame: Frame, room: Room, spot: Spot) -> Drag:
    ends = _ends_in_view(frame, room)

    def go_to(to: Spot) -> list[Action]:
        return [GoToStep(_step_at(ends, to))]

    return Drag(go_to(spot), go_to)


def _caption(frame: Frame, axes: list[BowlAxis], part: int) -> Caption:
    """Return the words above a plot. A hidden future keeps the factor back until a step has shown it."""
    axis, run, colour = axes[part], frame.analysis.run, TEXT_COLOURS[part]
    if frame.is_asking or not (frame.shows_future or frame.step > 0):
        return Caption([axis_names(axes, frame.names)[part]], colour)
    if frame.scene.view.step_parts:
        total = float(axis.distances(run.start) - axis.distances(frame.now[0].theta))
        return Caption([axis_names(axes, frame.names)[part]], colour, tr("sum {sum}", sum=number(total, 3)))
    sentences = axis_sentences(axes, part, frame.names, float(axis.distances(run.start)))
    if axis.share is None:
        return Caption(sentences, colour)
    return Caption(
        sentences, colour, f"× {factor_text(axis.share)}", factor_working(run.alpha, axis.curvature)
    )


def _first_step(frame: Frame) -> int:
    """Return the step at which the stretch in view begins. Each begins where the one before it ends."""
    run = frame.analysis.run
    step = run.shown_at(frame.step)
    if step <= FEWEST_STEPS:
        return 0
    stretch = _stretch(run)
    return (step - 1) // stretch * stretch


def _stretch(run: Run) -> int:
    """Count the steps from the first bar in view to the last."""
    steps = curves.last_step_in_view(run, GROWTH, FEWEST_STEPS) if run.diverging else MOST_STEPS
    return max(min(steps, run.length or MOST_STEPS, MOST_STEPS), FEWEST_STEPS)


def _bar_ends(frame: Frame, axis: BowlAxis, first: int) -> Array:
    """Return each step of the stretch that begins at `first`, with its distance or its move along an axis."""
    run = frame.analysis.run
    steps = np.arange(first, min(first + _stretch(run), run.last_computed) + 1)
    heights = axis.distances(run.thetas(steps))
    if frame.scene.view.step_parts:
        heights = axis.distances(run.thetas(np.maximum(steps - 1, 0))) - heights
    return np.column_stack([steps, heights])


def _ends_in_view(frame: Frame, room: Room) -> Array:
    axis = shown_axes(frame, room)[room.part]
    return room.memory.recall(
        Bars,
        (axis, room.box, frame.scene.view.step_parts),
        lambda: _bar_ends(frame, axis, _first_step(frame)),
    )


def _step_at(ends: Array, spot: Spot) -> int:
    return round(float(np.clip(spot.at[0], ends[0, 0], ends[-1, 0])))


PANEL = Panel(
    menu_title=phrase("Distance along each axis"),
    describe=describe,
    heading=heading,
    why_empty=why_empty,
    still_frame=still_frame,
    plots=plots,
    still=still,
    moving=moving,
    hover=hover,
    grab=grab,
    is_tall=True,
)
