"""This module makes sense of the x that is given to Result.predict(), in whatever container it comes."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.edits.from_arrays import default_names
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.fit import Fit


def in_order_of_features(x: Any, features: tuple[str, ...]) -> Any:
    """Return x with its columns in the order of the run's features, if its columns are to go by name."""
    if not _goes_by_name(x, features):
        return x
    key_named = {str(key): key for key in x.keys()}  # noqa: SIM118 (a Series iterates over its values)
    missing = [name for name in features if name not in key_named]
    if not missing:
        return np.transpose([x[key_named[name]] for name in features])
    is_one_column_with_named_rows = len(features) == 1 and not isinstance(x, Mapping) and np.ndim(x) == 1
    if is_one_column_with_named_rows:
        return x
    names = ", ".join(map(str, x.keys()))
    raise InputError(
        tr("There is no column “{name}”. The columns are: {names}.", name=missing[0], names=names)
    )


def _goes_by_name(x: Any, features: tuple[str, ...]) -> bool:
    """Tell whether to take columns by name: always from a dict, and from pandas if both sides have names."""
    if isinstance(x, Mapping):
        return True
    keys = x.keys() if hasattr(x, "keys") else ()
    has_named_columns = any(isinstance(key, str) for key in keys)
    return has_named_columns and features != default_names(len(features))


def is_one_example(x: Array, fit: Fit) -> bool:
    """Tell whether x is one example's features, and not a column or a table of several examples."""
    if x.ndim != 1:
        return x.ndim == 0
    if len(fit.features) > 1 or len(x) == 1:
        return True
    # With one feature, a list is many examples, unless it has a 1 wherever the data had a column of ones.
    return len(x) == len(fit.chosen) and bool((x[list(fit.ones)] == 1).all())
