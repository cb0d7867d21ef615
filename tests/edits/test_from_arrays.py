"""The arguments of descend() become a scene, whatever types a caller has them in."""

import numpy as np
import pytest

from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.errors import InputError

X, Y = [[1, 5], [2, 3], [4, 4]], [2, 3, 7]


class Labelled(list):
    """This stands in for a DataFrame, which has columns, or a Series, which has a name."""

    def __init__(self, values, **labels):
        super().__init__(values)
        vars(self).update(labels)


@pytest.mark.parametrize(
    ("columns", "name", "used"),
    [
        (["area", "age"], "rent", ("area", "age", "rent")),
        (["area", "age"], None, ("area", "age", "y")),
        ([1, 2], "rent", ("x1", "x2", "rent")),
        (["area", ""], "rent", ("x1", "x2", "rent")),
        (["area", "age"], "age", ("x1", "x2", "y")),
    ],
)
def test_columns_keep_their_names_if_those_tell_them_apart(columns, name, used):
    assert scene_from_arrays(Labelled(X, columns=columns), Labelled(Y, name=name)).problem.columns == used


def test_two_words_in_y_are_two_classes():
    data = scene_from_arrays(X, ["yes", "no", "yes"]).problem.data
    assert (data.column("y").words, data.values[:, -1].tolist()) == (("no", "yes"), [1, 0, 1])
    assert scene_from_arrays(X, ["3", "5", "3"]).problem.data.values[:, -1].tolist() == [3, 5, 3]


@pytest.mark.parametrize(
    ("settings", "fields"),
    [
        ({"scaling": None}, {"scaling": "none", "default_scaling": False}),
        ({"scaling": "auto", "alpha": None}, {"scaling": "zscore", "default_scaling": True, "alpha": None}),
        ({"steps": 1e3, "alpha": np.float32(0.5)}, {"run_for": 1000, "in_epochs": False, "alpha": 0.5}),
        ({"epochs": np.int64(4)}, {"run_for": 4, "in_epochs": True}),
        ({"w": np.array([1, 2])}, {"start": (0, 1, 2)}),
        ({"b": 3}, {"start": (3, 0, 0)}),
        ({"intercept": True, "sample_std": False}, {"default_scaling": True}),
    ],
)
def test_a_setting_reaches_its_field(settings, fields):
    scene = scene_from_arrays(X, Y, **settings)
    assert {name: scene.value_of(name) for name in fields} == fields


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"y": [1, 2]}, "one value for each row"),
        ({"y": X}, "one value for each row"),
        ({"x": []}, "not empty"),
        ({"x": [X]}, "not empty"),
        ({"y": [1, np.nan, 2]}, r"y\[1\] is not a finite"),
        ({"w": [1]}, "each feature: 2"),
        ({"b": [1, 2]}, "b needs one"),
        ({"b": 1, "theta": [1, 2, 3]}, "not as both"),
        ({"steps": 1, "epochs": 1}, "not both"),
        ({"steps": 1.5}, "steps=1.5"),
        ({"cost": "all"}, "Choose from: half-mean"),
        ({"Learning_rate": 1}, "Did you mean alpha"),
        ({"colour": 1}, "Choose from: alpha"),
    ],
)
def test_a_wrong_argument_is_named(arguments, message):
    with pytest.raises(InputError, match=message):
        scene_from_arrays(**{"x": X, "y": Y} | arguments)
