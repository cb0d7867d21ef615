"""These words stand in for a page's own, once a change may have made those false."""

from gdviz.i18n import phrase
from gdviz.scene.scene import Scene

WHAT_IF_HEADING = phrase("What if?")
WHAT_IF_OF_A_RUN = phrase("Here α is {alpha}. {verdict}.")
WHAT_IF_OF_A_FIT = phrase("Here {θ} = {theta}, and J = {cost}.")
WHAT_IF_OF_HELD_OUT_ROWS = phrase(
    "At degree {degree} and λ = {lambda}, training J is {training_cost} and held-out J is {held_out_cost}."
)


def what_if_caption(scene: Scene) -> str:
    """Write a caption of live numbers about the page, which is true whatever is changed."""
    if scene.shows_descent:
        return WHAT_IF_OF_A_RUN
    holds_rows_out = scene.fit is not None and scene.fit.hold_out > 0
    return WHAT_IF_OF_HELD_OUT_ROWS if holds_rows_out else WHAT_IF_OF_A_FIT
