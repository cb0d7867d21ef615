"""The arguments of descend() and show(), as a Scene."""

import warnings
from typing import Any

import msgspec
import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.arrays import Array
from gdviz.core.dataset import Column, Dataset
from gdviz.core.settings import Settings, check_steps_fit
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.edits import with_columns
from gdviz.scene.samples import FROM_PYTHON
from gdviz.scene.scene import Scene


def scene_from_arrays(
    x: ArrayLike,
    y: ArrayLike,
    *,
    theta: ArrayLike | None = None,
    sample_std: bool = False,
    intercept: bool = True,
    **settings: Any,
) -> Scene:
    features, targets = _columns("x", x), _columns("y", y)
    if targets.shape[1] != 1 or len(features) != len(targets):
        raise InputError(
            tr("y needs one value for each row of x: x is {x}, y is {y}.", x=features.shape, y=targets.shape)
        )
    count = features.shape[1]
    names = ("x",) if count == 1 else tuple(f"x{j + 1}" for j in range(count))
    data = Dataset(FROM_PYTHON, [Column(name) for name in (*names, "y")], np.hstack([features, targets]))
    settings = {name: value for name, value in settings.items() if value is not None}
    if theta is not None:
        settings["start"] = _columns("theta", theta).ravel()
    plain = {key: v.tolist() if isinstance(v, np.generic | np.ndarray) else v for key, v in settings.items()}
    try:
        run = msgspec.convert(plain, Settings)
    except msgspec.ValidationError as error:
        raise InputError(str(error)) from None
    defaulted = "scaling" not in settings and not sample_std
    scene = Scene(data, names, "y", intercept=intercept, sample_std=sample_std, default_scaling=defaulted)
    scene = with_columns(scene, names, "y").but(run=run)
    if run.max_steps and not run.plain(len(data)):
        check_steps_fit(run.max_steps, scene.size)
    if scene.ones:
        message = (
            f"Column {scene.ones[0]} of x is all ones, so it is x₀: θ[0] is its θ, and it gets no other."
        )
        warnings.warn(message, stacklevel=3)
    return scene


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
