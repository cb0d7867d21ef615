"""This module lets the state announce its changes without Qt."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, ParamSpec

P = ParamSpec("P")


class Signal(Generic[P]):
    """A Signal calls its listeners at once, in the order in which they were connected."""

    def __init__(self) -> None:
        self._listeners: list[Callable[P, object]] = []

    def connect(self, listener: Callable[P, object]) -> None:
        self._listeners.append(listener)

    @contextmanager
    def heard_by(self, listener: Callable[P, object]) -> Iterator[None]:
        """Listen only within a with block."""
        self.connect(listener)
        try:
            yield
        finally:
            self._listeners.remove(listener)

    def emit(self, *values: P.args, **named: P.kwargs) -> None:
        for listener in tuple(self._listeners):  # This is a copy, since a listener may add or remove one.
            listener(*values, **named)
