"""A guess at the next step is told how it missed."""

import pytest

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.frame import Frame
from gdviz.analysis.guess import asked_parameters, miss_of
from gdviz.core.data.scaling import Scaling
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.scene.view import PanelName

# J = (θ₀² + 6θ₁²)/2. From (6, 1) the gradient is (6, 6), and the step lands on (5.4, 0.4).
BOWL = scene_from_arrays([-3, 0, 3], [0, 0, 0]).with_run(alpha=0.1, start=(6, 1), scaling=Scaling.NONE)


@pytest.mark.parametrize(
    ("guess", "miss"),
    [
        ((5.4, 0.4), "close"),
        ((5.52, 0.4), "close"),
        ((5.54, 0.4), "too-short"),
        ((6, 1), "too-short"),
        ((4.8, -0.2), "too-far"),
        ((6.6, 1.6), "uphill"),
        ((0, -5), "no-alpha"),
        ((0.3, 0.2), "aims-at-minimum"),
        ((5.2, 0.9), "aims-at-minimum"),
        ((6, 0.2), "aside"),
        ((1e300, -1e308), "aside"),
    ],
)
def test_each_kind_of_miss(guess, miss):
    assert miss_of(Frame.of(Analysis(BOWL)), guess) == miss


def test_on_a_slice_only_its_own_parameter_counts():
    scene = BOWL.with_view(panels=(PanelName.SLICE,))
    assert list(asked_parameters(scene)) == [1] and list(asked_parameters(BOWL)) == [0, 1]
    assert [miss_of(Frame.of(Analysis(scene)), (99, each)) for each in (0.4, 0, 2)] == [
        "close",
        "aims-at-minimum",
        "uphill",
    ]


def test_a_guess_is_not_called_uphill_where_momentum_itself_climbs():
    analysis = Analysis(BOWL.with_run(method="momentum", start=(0, 1)))
    analysis.finish()
    frames = (Frame.of(analysis, step=step) for step in range(20))
    frame = next(each for each in frames if each.now[0].move @ each.now[0].gradient > 0)
    assert miss_of(frame, tuple(frame.now[0].theta - frame.now[0].move)) == "backwards"


def test_at_the_minimum_any_move_is_too_far():
    frame = Frame.of(Analysis(BOWL.with_run(start=(0, 0))))
    assert [miss_of(frame, guess) for guess in ((0, 0), (1, 0))] == ["close", "too-far"]
