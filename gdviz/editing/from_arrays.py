"""The arguments of descend() and show(), as a Scene."""

import warnings
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.base.arrays import Array
from gdviz.core.data.dataset import Column, Dataset
from gdviz.core.methods.settings import check_steps_fit
from gdviz.editing.edits import with_columns
from gdviz.editing.options import OPTIONS, with_options
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.samples import FROM_PYTHON
from gdviz.scene.scene import Scene


def scene_from_arrays(x: ArrayLike, y: ArrayLike, **settings: Any) -> Scene:
    features, targets = _columns("x", x), _columns("y", y)
    if targets.shape[1] != 1 or len(features) != len(targets):
        raise InputError(
            tr("y needs one value for each row of x: x is {x}, y is {y}.", x=features.shape, y=targets.shape)
        )
    count = features.shape[1]
    names = ("x",) if count == 1 else tuple(f"x{j + 1}" for j in range(count))
    data = Dataset(FROM_PYTHON, [Column(name) for name in (*names, "y")], np.hstack([features, targets]))
    values = _by_field(settings)
    # Whether a column of ones is x₀ depends on the intercept.
    scene = with_options(
        Scene(data, names, "y", default_scaling=True), {"intercept": values.get("intercept", True)}
    )
    scene = with_options(with_columns(scene, names, "y"), values)
    if scene.run.max_steps and scene.iterated:
        check_steps_fit(scene.run.max_steps, scene.size)
    if scene.ones:
        message = (
            f"Column {scene.ones[0]} of x is all ones, so it is x₀: θ[0] is its θ, and it gets no other."
        )
        warnings.warn(message, stacklevel=3)
    return scene


def _by_field(settings: dict[str, Any]) -> dict[str, Any]:
    """Those that are given, without NumPy's types."""
    options, values = {option.keyword or option.field_name: option for option in OPTIONS}, {}
    for keyword, value in settings.items():
        if keyword not in options:
            names = ", ".join(name for name, option in options.items() if option.offered)
            raise InputError(
                tr("There is no setting “{name}”. Choose from: {names}.", name=keyword, names=names)
            )
        if value is not None:
            value = _columns(keyword, value).ravel() if options[keyword].kind is tuple else value
            plain = value.tolist() if isinstance(value, np.generic | np.ndarray) else value
            values[options[keyword].field_name] = plain
    return values


def _columns(name: str, values: ArrayLike) -> Array:
    try:
        # A masked value is a missing one.
        array: Array = np.asarray(np.ma.filled(np.ma.asarray(values, dtype=float), np.nan))
    except (TypeError, ValueError) as error:
        raise InputError(tr("{name} must hold numbers: {reason}", name=name, reason=error)) from None
    if array.ndim not in (1, 2) or not array.size:
        raise InputError(tr("{name} must be a list of numbers or of rows, and not empty.", name=name))
    array = array.reshape(len(array), -1)
    if len(bad := np.flatnonzero(~np.isfinite(array).all(axis=1))):
        raise InputError(tr("{name}[{index}] is not a finite number.", name=name, index=bad[0]))
    return array
