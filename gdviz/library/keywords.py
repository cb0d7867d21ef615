"""This module names the keywords of descend(), check() and show(), for type checkers and for completion."""

import inspect
from collections.abc import Callable
from typing import Any, Literal, TypedDict, TypeVar

from numpy.typing import ArrayLike

Decorated = TypeVar("Decorated", bound=Callable[..., Any])
SHOWN_DEFAULTS = {"scaling": "auto"}  # Every other default is None, which for scaling would mean no scaling.


class Keywords(TypedDict, total=False):
    """Keywords are the settings of a run, as Python spells the options of the command line."""

    alpha: float | None
    steps: int | None
    epochs: int | None
    theta: ArrayLike | None
    w: ArrayLike | None
    b: float | None
    cost: Literal["half-mean", "mean", "half-sum", "sum"] | None
    loss: Literal["squared", "absolute", "logistic"] | None
    degree: int | None
    l2: float | None
    hold_out: float | None
    notation: Literal["theta", "wb"] | None
    scaling: Literal["auto", "none", "minmax", "mean", "zscore"] | None
    sample_std: bool | None
    scale_y: bool | None
    intercept: bool | None
    method: str | None
    beta: float | None
    update: Literal["simultaneous", "sequential"] | None
    batch_size: int | None
    shuffle: bool | None
    seed: int | None
    decay: float | None
    max_steps: int | None


def with_keywords_named(function: Decorated) -> Decorated:
    """Make a function's signature list each keyword, in place of its last parameter, **settings."""
    signature = inspect.signature(function)
    *own, _settings = signature.parameters.values()
    named = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=SHOWN_DEFAULTS.get(name))
        for name in Keywords.__annotations__
    ]
    function.__signature__ = signature.replace(parameters=[*own, *named])  # type: ignore[attr-defined]
    return function
