"""These tests check which changes to a page take its words away, and what is said in their place."""

import pytest

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.what_if import may_falsify
from gdviz.core.costs.conventions import Cost
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import Settings, Update
from gdviz.files.built_in_lessons import lesson, lesson_names
from gdviz.lessons.captions import fill
from gdviz.lessons.page import Layout
from gdviz.lessons.slide import giving_way, slide_at
from gdviz.scene.comparison import Compared
from gdviz.scene.fit import Fit
from gdviz.scene.function import GivenFunction
from gdviz.scene.printout import Printout
from gdviz.scene.runs import Runs, SlipName
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import Curve, Hidden, Notation, PanelName, Swept, View

WRITTEN = sample_scene().with_run(alpha=0.5, scaling=Scaling.ZSCORE)
# Each of these makes some sentence of the course false, such as the one beside it.
OF_THE_RUN = {
    "alpha": 0.51,  # "After {step} steps it is still high up"
    "start": (1.0, 2.0),  # "This line is too flat"
    "scaling": Scaling.MINMAX,  # "Scaling makes the valley round"
    "method": "adam",
    "update": Update.SEQUENTIAL,
    "batch_size": 5,  # "The path is smooth"
    "shuffle": False,
    "seed": 1,  # "by far the worst on new points"
    "decay": 0.1,  # "α stays at {alpha} throughout"
    "beta": 0.0,  # "In this valley, momentum wins"
    "max_steps": 3,
}
OF_THE_SCENE = {
    "data": WRITTEN.last_fit.data.without_rows([0]),
    "features": ("age",),
    "target": "age",
    "intercept": False,
    "sample_std": True,
    "loss": "absolute",  # "the largest miss counts for most"
    "degree": 2,  # "Ours is a straight line"
    "l2": 1.0,  # "with no penalty"
    "hold_out": 0.3,
    "cost": Cost.SUM,
    "scale_y": True,
    "in_epochs": True,
    "run_for": 2,  # "All four arrive at ★"
    "printout": Printout("1 2"),
    "pinned": (Settings(),),  # "with four learning rates"
    "query": (1500.0,),  # "No house in the table has size {query}"
    "pair": (1, 0),
    "along": 0,
    "equal_units": False,  # "It crosses the contour at a right angle"
    "curve": Curve.THETA,  # "The plot shows how far J is above its minimum"
    "against_rows": True,
    "swept": Swept.L2,  # "Each degree is fitted"
    "against_actual": True,  # "The plane passes through the points"
    "step_parts": True,  # "Each step has a part across the valley"
    "compared": Compared.DEGREE,
    "compared_values": (0.1, 0.2),  # "The one on the right diverges"
    "slip": SlipName.WRONG_SIGN,  # "The code is right"
}
HARMLESS = {
    "panels": (PanelName.COST,),
    "maximised": PanelName.COST,
    "overlays": (),
    "hidden": (Hidden.READOUT,),
    "tried": ((1.0, 2.0),),
    "log_steps": True,
    "log_values": False,
    "notation": Notation.WB,
    "default_scaling": False,
    "chosen": ("size",),
}


def test_every_setting_has_been_considered():
    of_the_scene = {name for part in (Fit, Runs, View) for name in part.__struct_fields__}
    assert of_the_scene == {*OF_THE_SCENE, *HARMLESS, "current"}
    assert {*Settings.__struct_fields__} == {*OF_THE_RUN}


@pytest.mark.parametrize("name", HARMLESS)
def test_a_change_of_presentation_leaves_the_words_true(name):
    assert not may_falsify(WRITTEN, WRITTEN.with_changes(**{name: HARMLESS[name]}))


def test_a_function_in_the_place_of_the_data_may_falsify_the_words():
    assert may_falsify(WRITTEN, WRITTEN.but(problem=GivenFunction("x*y"), set_aside=WRITTEN.problem))


@pytest.mark.parametrize("name", [*OF_THE_RUN, *OF_THE_SCENE])
def test_a_change_of_what_is_computed_or_plotted_may_falsify_the_words(name):
    if name in OF_THE_RUN:
        assert may_falsify(WRITTEN, WRITTEN.with_run(**{name: OF_THE_RUN[name]}))
    else:
        assert may_falsify(WRITTEN, WRITTEN.with_changes(**{name: OF_THE_SCENE[name]}))


def test_a_closer_or_a_longer_look_does_not():
    closer = WRITTEN.with_view(
        maximised=PanelName.COST, log_values=False, hidden=(Hidden.READOUT,), overlays=()
    )
    assert not may_falsify(WRITTEN, closer.with_view(notation=Notation.WB).with_run(max_steps=5000))


@pytest.mark.parametrize("name", lesson_names())
def test_no_word_of_a_page_stays_and_what_replaces_them_has_its_numbers(name):
    for index, page in enumerate(lesson(name).pages):
        if page.layout is Layout.PLOTS:
            slide = giving_way(slide_at(lesson(name), index, len(page.beats) - 1))
            caption = fill(slide.caption, Analysis(page.scene), 0)
            assert slide.heading == "What if?" and not any(slide.points) and not {"{", "—"} & {*caption}
