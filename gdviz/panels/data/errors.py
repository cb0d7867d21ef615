"""This module marks the errors of the examples, as lines and as squares."""

from gdviz.analysis.data_geometry import ErrorEnds
from gdviz.analysis.frame import Frame
from gdviz.marks.looks import ERROR, GUIDE, HELD_OUT, MEDIUM, THIN
from gdviz.marks.mark import Mark
from gdviz.marks.shapes import Errors, Squares
from gdviz.panels.shared.points import point_size
from gdviz.scene.teaching import Phase
from gdviz.scene.view import Overlay

FEW_ERRORS = 10  # Up to so many errors are drawn boldly.
FEW_HELD_OUT_ERRORS = 29  # So are up to so many held-out ones, which show whether the fit is good.


def shows_errors(frame: Frame) -> bool:
    return _has_lines(frame) or _has_squares(frame)


def error_marks(frame: Frame, training: ErrorEnds, held_out: ErrorEnds | None) -> list[Mark]:
    m, are_explained = frame.analysis.examples.m, frame.phase is Phase.ERRORS
    are_few = m <= FEW_ERRORS
    marks: list[Mark] = []
    if _has_squares(frame):
        fill = ERROR.faded(0.22 if are_few else 0.08)
        marks.append(Squares(training.points, training.ideals, fill, edge=ERROR.faded(0.55)))
    if _has_lines(frame):
        colour, width = (ERROR, MEDIUM) if are_explained or are_few else (ERROR.paled(0.55), THIN)
        if frame.scene.draws_a_plane:  # A pale line would be lost against the plane.
            colour = ERROR
        marks.append(Errors(training.points, training.ideals, colour, width, point_size(m)))
    # The held-out errors have no part in a step, so they give way while its errors are explained.
    if held_out and frame.scene.view.shows(Overlay.RESIDUALS) and not are_explained:
        marks.append(held_out_errors(frame, held_out))
    return marks


def can_be_followed(held_out: ErrorEnds) -> bool:
    """Tell whether the held-out errors are few enough to be followed one by one."""
    return len(held_out.points) <= FEW_HELD_OUT_ERRORS


def held_out_errors(frame: Frame, ends: ErrorEnds) -> Errors:
    colour, width = (HELD_OUT, GUIDE) if can_be_followed(ends) else (HELD_OUT.paled(0.4), THIN)
    return Errors(ends.points, ends.ideals, colour, width, point_size(frame.analysis.rows.all.m))


def _has_lines(frame: Frame) -> bool:
    return frame.phase is Phase.ERRORS or frame.scene.view.shows(Overlay.RESIDUALS)


def _has_squares(frame: Frame) -> bool:
    return frame.scene.view.shows(Overlay.SQUARES) and frame.scene.last_fit.squares_errors
