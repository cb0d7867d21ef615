"""The hall offers the controls that a page is about."""

import pytest

from gdviz.core.data.scaling import Scaling
from gdviz.edits.functions import with_landscape
from gdviz.lessons.controls import controls_of
from gdviz.lessons.page import Control, Page
from gdviz.scene.comparison import Compared
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import PanelName, Swept

PLAIN = sample_scene().with_run(start=None)
STILL = PLAIN.with_view(panels=(PanelName.DATA,), overlays=())


@pytest.mark.parametrize(
    ("scene", "controls"),
    [
        (PLAIN, "alpha start"),
        (PLAIN.with_fit(degree=2), "degree alpha"),
        (STILL.with_fit(degree=2, l2=1.0), "l2 degree"),
        (STILL.with_view(panels=(PanelName.SWEEP,)), "degree"),
        (STILL.with_view(panels=(PanelName.SWEEP,), swept=Swept.L2), "l2"),
        (STILL.with_view(panels=(PanelName.SCALINGS,)), "scaling"),
        (PLAIN.with_runs(pinned=(PLAIN.runs.current.but(scaling=Scaling.NONE),)), "scaling alpha"),
        (STILL.with_fit(loss="absolute"), "loss"),
        (PLAIN.with_run(method="adam", batch_size=4).with_fit(l2=1.0), "l2 method batch"),
        (STILL.with_view(panels=(PanelName.COMPARE,), compared=Compared.DEGREE), "alpha start"),
        (with_landscape(PLAIN, "saddle").with_run(method="momentum"), "method alpha"),
    ],
)
def test_a_page_offers_what_is_special_about_its_scene(scene, controls):
    assert " ".join(controls_of(Page(scene))) == controls


def test_the_authors_choice_comes_first_as_far_as_the_scene_allows():
    chosen = Control.SCALING, Control.METHOD
    assert controls_of(Page(PLAIN.with_fit(degree=2), controls=chosen)) == chosen
    assert controls_of(Page(with_landscape(PLAIN, "saddle"), controls=chosen)) == (Control.METHOD,)
