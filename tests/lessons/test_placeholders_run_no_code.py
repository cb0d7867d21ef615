"""A caption's placeholders are looked up, and never evaluated."""

from gdviz.analysis.analysis import Analysis
from gdviz.lessons.captions import fill
from tests.scenes import HOUSES


def test_captions_look_names_up_and_evaluate_nothing():
    text = "m = {m}, {pinned1.alpha}, {m.__class__} {1+1} {0} {nothing} {"
    assert fill(text, Analysis(HOUSES), 0) == "m = 50, —, {m.__class__} {1+1} {0} {nothing} {"
