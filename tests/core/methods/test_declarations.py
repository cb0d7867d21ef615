"""These tests check that each rule declares all that it must, and truly."""

import numpy as np
import pytest

from gdviz.core.methods.rules import RULES, Rule


@pytest.mark.parametrize("left_out", vars(RULES["gd"]))
def test_a_rule_that_leaves_something_undeclared_fails_at_once(left_out):
    with pytest.raises(TypeError, match=left_out):
        Rule(**{name: value for name, value in vars(RULES["gd"]).items() if name != left_out})


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_a_rule_declares_truly_whether_the_size_of_the_gradient_cancels(rule):
    small, large = (rule.step(np.array([g]), 1, 0.9, *rule.start())[0] for g in (1.0, 1e3))
    assert rule.adaptive == np.allclose(small, large)
