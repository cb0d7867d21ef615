"""This module tells which settings a page is about, so that they can be offered in the hall."""

from gdviz.lessons.page import Control, Page
from gdviz.scene.scene import Scene
from gdviz.scene.view import PanelName, Swept

MOST_CONTROLS = 3  # No more fit side by side on a small projector.
NEED_NO_DATA = Control.ALPHA, Control.START, Control.METHOD


def controls_of(page: Page) -> tuple[Control, ...]:
    """Return the controls that the page's author chose, or else those of what is special about its scene."""
    scene = page.scene
    wanted = dict.fromkeys(page.controls or _special_in(scene))
    possible = [control for control in wanted if scene.fit is not None or control in NEED_NO_DATA]
    return tuple(possible[:MOST_CONTROLS]) or (Control.ALPHA, Control.START)


def _special_in(scene: Scene) -> list[Control]:
    fit, runs, view = scene.last_fit, scene.runs.all, scene.view
    sweeps = view.swept if scene.shows_panel(PanelName.SWEEP) else None
    is_special = {
        Control.PENALTY: fit.l2 > 0 or sweeps is Swept.L2,
        Control.DEGREE: fit.degree > 1 or sweeps is Swept.DEGREE,
        Control.SCALING: scene.shows_panel(PanelName.SCALINGS) or len({run.scaling for run in runs}) > 1,
        Control.LOSS: not (fit.squares_errors or fit.classifies),
        Control.METHOD: any(run.method != "gd" or run.sequential for run in runs),
        Control.BATCH: any(run.batch_size for run in runs),
    }
    special = [control for control in is_special if is_special[control]]
    return [*special, Control.ALPHA] if special and scene.shows_descent else special
