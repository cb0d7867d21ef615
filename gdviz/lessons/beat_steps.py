"""This module says which step of a run a beat shows."""

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.frame import Frame
from gdviz.lessons.page import Beat


def step_reached(beat: Beat, analysis: Analysis) -> int:
    """Return the beat's step, or the last one that has been computed on the way there."""
    wanted = analysis.end if beat.step == "end" else beat.step
    return min(wanted, max(run.last_computed for run in analysis.runs))


def bounded(beat: Beat, frame: Frame) -> Beat:
    """Return the beat, with an earlier step if the frame's what-if has made the run diverge before it."""
    last = frame.what_if.last_step if frame.what_if else None
    if last is not None and (beat.step == "end" or beat.step > last):
        return beat.but(step=last)
    return beat


def goal_of(beat: Beat, frame: Frame) -> int:
    """Return the step at which playing to this beat ends, once all has been computed."""
    step = bounded(beat, frame).step
    return frame.analysis.end if step == "end" else min(step, frame.analysis.last_step)
