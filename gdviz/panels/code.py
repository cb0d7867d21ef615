"""This panel shows the loop as a student would write it, with the value of each line at this step."""

import numpy as np

from gdviz.analysis.frame import Frame
from gdviz.analysis.worked_step import WorkedStep
from gdviz.i18n import phrase, tr
from gdviz.marks.listing import ListedLine, Listing
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Heading, Panel
from gdviz.marks.room import Room, holds_still
from gdviz.panels.shared.worked import WAYS_TO_WORK_A_STEP, step_heading
from gdviz.reports.loop_values import LoopValues, Value
from gdviz.reports.numpy_loop import LoopLine, Quantity, loop_lines, vector_name
from gdviz.reports.slip_words import slip_sentence
from gdviz.scene.teaching import Phase
from gdviz.text.numbers import array_literals, count, number

MOST_NUMBERS = 4  # Of a longer array, only the first few are shown.
# A line's value is revealed in this phase. The lines that are not listed here belong to the errors.
PHASES = {
    Quantity.DATA_GRADIENT: Phase.GRADIENT,
    Quantity.GRADIENT: Phase.GRADIENT,
    Quantity.RULE: Phase.TIMES_ALPHA,
    Quantity.DIRECTION: Phase.TIMES_ALPHA,
    Quantity.THETA: Phase.TIMES_ALPHA,  # It shows the move first, and its own value only in the last phase.
    Quantity.NOTHING: Phase.MOVE,
}


def describe(frame: Frame) -> str:
    listing = _listing(frame, _loop(frame))
    lines = [
        tr("{code} gives {value}", code=line.code, value=line.values[0]) if line.values else line.code
        for line in listing.lines
    ]
    words = tr("The loop in NumPy, with its values at step {step}: {lines}.")
    return f"{words.format(step=count(_now(frame).step), lines='; '.join(lines))} {listing.remark}".strip()


def heading(frame: Frame, room: Room) -> Heading:
    return step_heading(_now(frame).step)


def moving(frame: Frame, room: Room) -> list[Mark]:
    return [_listing(frame, _kept_loop(frame, room))]


def _now(frame: Frame) -> WorkedStep:
    """Return the step of the run whose code is shown. While there is a slip, that is the broken one."""
    return frame.now[-1 if frame.analysis.broken_run else 0]


def _loop(frame: Frame) -> list[tuple[LoopLine, bool]]:
    """Return each line of the loop, and whether a slip has changed it."""
    run, broken = frame.analysis.run, frame.analysis.broken_run
    vector = vector_name(run, frame.names.wb)
    right_code = {line.code for line in loop_lines(run, vector)}
    lines = loop_lines(run, vector, broken.slip if broken else None)
    return [(line, line.code not in right_code) for line in lines]


@holds_still
def _kept_loop(frame: Frame, room: Room) -> list[tuple[LoopLine, bool]]:
    return _loop(frame)


def _listing(frame: Frame, loop: list[tuple[LoopLine, bool]]) -> Listing:
    values = LoopValues(_now(frame), vector_name(frame.analysis.run, frame.names.wb))
    reached = [line for line, _ in loop if frame.reveals(PHASES.get(line.gives, Phase.ERRORS))]
    lines = [
        ListedLine(
            line.code,
            line.depth,
            _texts_of(line, values, frame) if line in reached else (),
            is_lit=frame.phase is not None and line is reached[-1],
            is_to_come=line not in reached,
            is_changed=is_changed,
        )
        for line, is_changed in loop
    ]
    return Listing(lines, _remark(frame))


def _texts_of(line: LoopLine, values: LoopValues, frame: Frame) -> list[str]:
    """Return the ways to write a line's value, from the longest to the shortest."""
    if line.gives is Quantity.THETA and not frame.reveals(Phase.MOVE):
        if _now(frame).alpha < 0:  # The code has the wrong sign.
            return [f"+ {text}" for text in _written(values.move)]
        return [f"− {text}" for text in _written(-values.move)]
    value = values.of(line)
    return [] if value is None else _written(value)


def _written(value: Value) -> list[str]:
    if isinstance(value, np.ndarray):
        return array_literals(value, MOST_NUMBERS)
    return [count(value) if isinstance(value, int) else number(value)]


def _remark(frame: Frame) -> str:
    broken = frame.analysis.broken_run
    if broken is None:
        return ""
    return slip_sentence(broken, frame.analysis.run, frame.names, frame.shows_outcome_of(broken))


PANEL = Panel(
    menu_title=phrase("Code"),
    describe=describe,
    heading=heading,
    moving=moving,
    has_symbols=True,
    weight=1.4,
    alternatives=WAYS_TO_WORK_A_STEP,
    options=("next-phase", "quiz", "break-it", "copy-numpy"),
)
