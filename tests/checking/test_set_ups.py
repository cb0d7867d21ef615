"""Only what a student has left unstated is searched, with the commonest choice first."""

from dataclasses import replace

import numpy as np

from gdviz.checking.case import case_of
from tests.checking.cases import Y, question, with_nothing_stated

HABITS = ["none", "zscore", "zscore by m − 1", "minmax", "mean"]
THETA_ALONE = "step 0: b = 0.5 w = 0.5\nstep 1: b = 0.6 w = 0.7"


def described(descents):
    words = []
    for descent in descents:
        definition = descent.model.definition
        word = definition.scaling.value + (" by m − 1" if definition.sample_std else "")
        word += " with y" if definition.scale_y else ""
        words.append(word if definition.cost == "half-mean" else f"{word}, {definition.cost.value}")
    return words


def set_ups(asked):
    return case_of(asked).set_ups


def test_what_is_stated_is_held():
    assert described(set_ups(question()).every()) == ["none"]
    assert described(set_ups(question()).common()) == ["none"]


def test_every_scaling_is_tried_and_y_is_scaled_only_in_a_thorough_search():
    unstated = set_ups(with_nothing_stated(question(alpha=0.1)))
    assert described(unstated.common()) == HABITS
    assert described(unstated.every()) == HABITS + [f"{habit} with y" for habit in HABITS[1:]]


def test_classes_are_never_scaled():
    asked = with_nothing_stated(question(y=np.median(Y) < Y, loss="logistic", alpha=0.1))
    assert described(set_ups(asked).every()) == HABITS


def test_the_convention_is_sought_only_if_j_can_tell_it_from_another_alpha():
    assert described(set_ups(with_nothing_stated(question())).common()) == [
        *HABITS,
        "none, mean",
        "zscore, mean",
    ]
    open_cost = replace(question(), is_cost_stated=False)
    assert described(set_ups(open_cost).every()) == ["none", "none, mean", "none, half-sum", "none, sum"]
    assert described(set_ups(replace(open_cost, text=THETA_ALONE)).every()) == ["none"]
    without_a_half = replace(question(loss="absolute"), is_cost_stated=False)
    assert described(set_ups(without_a_half).every()) == ["none", "none, half-sum"]


def test_batches_are_also_tried_in_order():
    assert [each.settings.shuffle for each in set_ups(question(batch_size=2)).common()] == [True, False]
    assert [each.settings.shuffle for each in set_ups(question(batch_size=2, shuffle=False)).common()] == [
        False
    ]


def test_the_j_of_batches_is_ignored_if_theta_is_printed():
    assert not case_of(question("step 0: b = 0.5 w = 0.5 J = 3.5", batch_size=2)).printed.has_cost
    assert case_of(question(batch_size=2)).printed.has_cost
