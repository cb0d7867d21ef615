"""The arguments of descend() and show(), as a Scene."""

import difflib
import warnings
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.base.arrays import Array
from gdviz.core.data.dataset import Column, Dataset, as_0_and_1
from gdviz.core.methods.settings import check_steps_fit
from gdviz.edits.data import with_columns
from gdviz.edits.options import OPTIONS, OTHER_SPELLINGS, with_options
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.fit import Fit
from gdviz.scene.runs import Runs
from gdviz.scene.samples import FROM_PYTHON
from gdviz.scene.scene import Scene

VECTORS = "theta", "w", "b"
COUNTS = "steps", "epochs", "max_steps"
# What courses and libraries call the same things
SYNONYMS = {
    "alpha": "lr learning_rate eta eta0 rate step_size",
    "steps": "iterations iters num_iters n_iter max_iter",
    "epochs": "n_epochs num_epochs",
    "theta": "start init initial_theta theta0",
    "w": "w_init weights",
    "b": "b_init bias",
    "beta": "momentum rho",
    "intercept": "fit_intercept",
    "method": "optimizer optimiser solver",
    "scaling": "normalize normalise standardize",
    "l2": "lambda lambda_ lam penalty regularization ridge",
    "hold_out": "test_size validation_split",
    "seed": "random_state",
}


def scene_from_arrays(x: ArrayLike, y: ArrayLike, **settings: Any) -> Scene:
    classes = _class_names(y)
    features = numbers_in("x", x)
    targets = numbers_in("y", np.asarray(y) == classes[1] if classes else y)
    if targets.shape[1] != 1 or len(features) != len(targets):
        raise InputError(
            tr("y needs one value for each row of x: x is {x}, y is {y}.", x=features.shape, y=targets.shape)
        )
    *listed, target = _names(x, y, features.shape[1])
    names = tuple(listed)
    columns = [*map(Column, names), Column(target, words=classes)]
    data = Dataset(FROM_PYTHON, columns, np.hstack([features, targets]))
    values = _by_field(settings)
    # Whether a column of ones is x₀ depends on the intercept.
    scene = with_options(
        Scene(Fit(data, names, target), Runs(default_scaling=True)),
        {"intercept": values.get("intercept", True)},
    )
    scene = with_options(with_columns(scene, names, target), values)
    if scene.runs.current.max_steps and scene.is_iterated:
        check_steps_fit(scene.runs.current.max_steps, scene.problem.size)
    if ones := scene.last_fit.ones:
        message = f"Column {ones[0]} of x is all ones, so it is x₀: θ[0] is its θ, and it gets no other."
        warnings.warn(message, stacklevel=3)
    return scene


def default_names(count: int) -> tuple[str, ...]:
    return ("x",) if count == 1 else tuple(f"x{j + 1}" for j in range(count))


def _class_names(y: ArrayLike) -> tuple[str, str] | None:
    """If y holds two words, such as “no” and “yes”: those of class 0 and class 1."""
    if getattr(y, "dtype", np.dtype(object)).kind not in "OU":
        return None
    values = np.asarray(y, dtype=object).ravel()
    if not all(isinstance(value, str) and any(map(str.isalpha, value)) for value in values):
        return None
    words = dict.fromkeys(values)
    return as_0_and_1(words) if len(words) == 2 else None


def _names(x: Any, y: Any, count: int) -> tuple[str, ...]:
    """Of the features and the target: those of pandas, if they are words and tell the columns apart."""

    def own(values: Any, usual: tuple[str, ...]) -> tuple[str, ...]:
        names = tuple(getattr(values, "columns", [getattr(values, "name", None)]))
        return names if all(isinstance(name, str) and name for name in names) else usual

    names = (*own(x, default_names(count)), *own(y, ("y",)))
    return names if len({*names}) == count + 1 else (*default_names(count), "y")


def _no_such_setting(keyword: str, known: list[str]) -> InputError:
    spellings = {name: name for name in known} | {
        word: name for name in SYNONYMS for word in SYNONYMS[name].split()
    }
    if meant := difflib.get_close_matches(keyword.lower(), spellings, n=1, cutoff=0.75):
        return InputError(
            tr("There is no setting “{name}”. Did you mean {meant}?", name=keyword, meant=spellings[meant[0]])
        )
    return InputError(
        tr("There is no setting “{name}”. Choose from: {names}.", name=keyword, names=", ".join(known))
    )


def _by_field(settings: dict[str, Any]) -> dict[str, Any]:
    """Those that are given, without NumPy's types."""
    fields = {option.keyword or option.field_name: option.field_name for option in OPTIONS}
    fields, values = fields | {name: name for name in OTHER_SPELLINGS}, {}
    for keyword, value in settings.items():
        if keyword not in fields:
            raise _no_such_setting(keyword, list(fields))
        if keyword == "scaling" and isinstance(value, str) and value == "auto":  # as if it were not given
            continue
        if keyword == "scaling" and value is None:  # as the window's button says
            value = "none"
        if keyword in COUNTS and isinstance(value, float) and value.is_integer():  # 1e3
            value = int(value)
        if value is not None:
            value = numbers_in(keyword, np.atleast_1d(value)).ravel() if keyword in VECTORS else value
            values[fields[keyword]] = value.tolist() if isinstance(value, np.generic | np.ndarray) else value
    return values


def numbers_in(name: str, values: ArrayLike) -> Array:
    """As rows."""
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
