"""This module makes random typed functions, and analyses a scene that descends one."""

from hypothesis import strategies as st

from gdviz.analysis.analysis import Analysis
from gdviz.edits.functions import with_function
from gdviz.scene.samples import sample_scene

FORMS = [
    "sin({})",
    "cos({})",
    "tanh({})",
    "atan({})",
    "exp(sin({}))",
    "sqrt(2 + ({})**2)",
    "log(2 + ({})**2)",
]
FORMS += [
    "-({})",
    "({})**3",
    "({}) + ({})",
    "({}) - ({})",
    "({}) * ({})",
    "({}) / (2 + cos({}))",
    "2**sin({})",
]
expressions = st.recursive(
    st.sampled_from(["x", "y", "2", "0.5", "pi"]),
    lambda inner: st.builds(str.format, st.sampled_from(FORMS), inner, inner),
    max_leaves=6,
)


def analyse(text, **how):
    return Analysis(with_function(sample_scene(), text).with_run(**how))
