"""A page can keep one earlier hypothesis in sight, to compare the current one with."""

from gdviz.analysis import cost_geometry
from gdviz.analysis.frame import Frame
from gdviz.core.base.arrays import Array
from gdviz.i18n import tr
from gdviz.panels.shared.tried import tried_costs
from gdviz.scene.view import Hidden, Overlay
from gdviz.text.numbers import number


def earlier_theta(frame: Frame) -> Array | None:
    """Return the θ that a page has tried, if it has tried only one.

    Straight lines under squared error are tried in order to build up the bowl, so they all stay faint.
    """
    if frame.scene.problem.draws_a_line and frame.scene.last_fit.squares_errors:
        return None
    thetas = cost_geometry.tried_thetas(frame.analysis)
    return thetas[0] if frame.is_on_a_page and len(thetas) == 1 else None


def earlier_key(frame: Frame) -> list[str]:
    """Give the J of the earlier hypothesis, if there is one and the page does not hide names."""
    view = frame.scene.view
    if earlier_theta(frame) is None or view.hides(Hidden.NAMES):
        return []
    cost = number(float(tried_costs(frame)[0]), 3)
    if view.shows(Overlay.BEST_FIT):  # That is dashed too, in grey.
        return [tr("Earlier fit: J = {cost}", cost=cost)]
    return [tr("Dashed: J = {cost}", cost=cost)]
