"""What was worked out from a printout is told apart from what the student stated."""

import pytest

from gdviz.core.costs.conventions import Cost
from gdviz.core.data.scaling import Scaling
from gdviz.edits.checks import asked_about, checked_again, with_printout, without_inferences, without_printout
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.scene.printout import Inferred, Printout
from tests import oracle

X, Y = [1.0, 2.0, 4.0], [2.0, 3.0, 7.0]
INFERRED = {"alpha": 0.1, "scaling": Scaling.NONE, "cost": Cost.SUM, "start": (1.0, 2.0)}


def printout_of_alpha(alpha):
    rows, theta, lines = oracle.design([[x] for x in X], "none"), [0.0, 0.0], []
    for step in range(12):
        lines.append(f"step {step}: theta0 = {theta[0]:.8f}, theta1 = {theta[1]:.8f}")
        theta = theta - alpha * rows.T @ (rows @ theta - Y) / 3
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("settings", "stated"),
    [({}, (False, False)), ({"scaling": "none"}, (True, False)), ({"cost": "sum"}, (False, True))],
)
def test_only_what_was_chosen_counts_as_stated(settings, stated):
    question = asked_about(scene_from_arrays(X, Y, **settings), "1")
    assert (question.is_scaling_stated, question.is_cost_stated) == stated


def test_the_scene_takes_on_and_remembers_what_was_not_stated():
    text = printout_of_alpha(0.05)
    checked = with_printout(scene_from_arrays(X, Y), text)
    assert checked.runs.printout.inferred == Inferred(alpha=0.05, scaling=Scaling.NONE)
    assert (checked.runs.current.alpha, checked.view.panels[-1]) == (0.05, "check")
    assert checked_again(checked, lambda scene: scene) == checked
    assert without_printout(checked).view == scene_from_arrays(X, Y).view
    stated = with_printout(scene_from_arrays(X, Y, alpha=0.05, scaling="none"), text)
    assert stated.runs.printout.inferred == Inferred()


def test_an_inference_is_forgotten_unless_the_student_has_changed_it():
    printout = Printout("1", inferred=Inferred(**INFERRED))
    scene = scene_from_arrays(X, Y).with_changes(**INFERRED, printout=printout, default_scaling=False)
    forgotten = without_inferences(scene)
    values = [forgotten.value_of(name) for name in ("alpha", "start", "cost", "default_scaling")]
    assert values == [None, None, Cost.HALF_MEAN, True]
    changed = scene.with_changes(alpha=0.2, scaling=Scaling.MEAN, cost=Cost.MEAN, start=(3.0, 4.0))
    assert without_inferences(changed) == changed
