"""A Frame says what is revealed, and its still part is the same at every step."""

import numpy as np
import pytest

from gdviz.analysis.frame import Glide, Pointed
from gdviz.scene.teaching import Callout, Phase, Quiz, Thing
from gdviz.scene.view import Hidden
from tests.panels.frames import Case, frame_of

CASE = Case(0, loss="squared", method="gd", batch_size=None, n=1, degree=1, scaling="zscore")


def test_only_a_question_or_a_longer_axis_changes_the_still_part():
    frame = frame_of(CASE.scene)
    moved = frame.but(
        step=3,
        phase=Phase.MOVE,
        quiz=Quiz.REVEAL,
        glide=Glide([np.zeros(2)], 2),
        guess=(1.0, 2.0),
        callouts=(Callout(Thing.LINE),),
        pointed=Pointed(example=1),
    )
    assert moved.without_motion == frame
    assert frame.but(quiz=Quiz.ASK).without_motion.is_asking
    assert frame.but(step=frame.steps_in_view + 1).without_motion.horizon == 2 * frame.steps_in_view


@pytest.mark.parametrize(
    ("hidden", "moment", "last_revealed"),
    [
        ((), {}, Phase.MOVE),
        ((), {"phase": Phase.GRADIENT}, Phase.GRADIENT),
        ((), {"quiz": Quiz.ASK, "phase": Phase.MOVE}, Phase.GRADIENT),
        ((Hidden.GRADIENT,), {}, Phase.ERRORS),
        ((Hidden.GRADIENT,), {"phase": Phase.TIMES_ALPHA}, Phase.TIMES_ALPHA),
        ((Hidden.GRADIENT,), {"quiz": Quiz.REVEAL}, Phase.MOVE),
    ],
)
def test_the_next_step_is_revealed_up_to_a_phase(hidden, moment, last_revealed):
    frame = frame_of(CASE.scene.with_view(hidden=hidden), **moment)
    assert [phase for phase in Phase if frame.reveals(phase)] == list(Phase)[:last_revealed]


def test_a_hidden_outcome_is_shown_once_it_has_been_seen():
    scene = CASE.scene.with_view(hidden=(Hidden.FUTURE,)).with_runs(run_for=9_000)
    for frame in (frame_of(scene), frame_of(scene.with_run(alpha=9.0))):
        run = frame.analysis.run
        seen_at = 5 if run.diverging else run.converges_at
        assert [frame.but(step=step).shows_outcome_of(run) for step in (seen_at - 1, seen_at)] == [
            False,
            True,
        ]
        assert not frame.but(step=seen_at, quiz=Quiz.ASK).shows_outcome_of(run)


def test_a_drag_reshapes_j_only_if_it_changes_the_data_the_degree_or_the_penalty():
    scene = CASE.scene.with_run(start=None)
    before, fewer_rows = frame_of(scene), scene.problem.data.without_rows([0])
    changes = {"alpha": 1e-3}, {"query": (2.0,)}, {"l2": 5.0}, {"degree": 2}, {"data": fewer_rows}
    frames = [frame_of(scene.with_changes(**change), before_drag=before) for change in changes]
    assert [frame.reshapes_cost for frame in frames] == [False, False, True, True, True]
    assert [frame.moves_points for frame in frames] == [False, False, False, False, True]
    assert not before.reshapes_cost and not before.moves_points


def test_only_another_run_on_the_same_thetas_has_a_ghost():
    scene = CASE.scene.with_run(start=None)
    written = frame_of(scene).analysis
    scenes = scene, scene.with_run(alpha=1e-3), scene.with_fit(degree=2)
    frames = [frame_of(each, written=written) for each in scenes]
    assert [(bool(frame.what_if), bool(frame.ghost)) for frame in frames] == [
        (False, False),
        (True, True),
        (True, False),
    ]
