"""This module has a cached property that no other thread can hold up."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

__all__ = ["cached_property"]

if TYPE_CHECKING:
    from functools import cached_property
else:

    class cached_property:  # noqa: N801 (it stands in for the one in functools)
        """This works like functools.cached_property from Python 3.12 on.

        In Python 3.11 that has one lock for all instances. A task that was finding the minimum of a large
        model would then keep the window from finding that of a small one.
        """

        def __init__(self, compute: Callable[[Any], Any]) -> None:
            self._compute = compute
            self.__doc__ = compute.__doc__

        def __get__(self, instance: Any, owner: type) -> Any:
            if instance is None:
                return self
            # If two threads compute the value at once, both go on with the one that was stored first.
            return instance.__dict__.setdefault(self._compute.__name__, self._compute(instance))
