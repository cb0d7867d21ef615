"""A Memo keeps what one analysis has made, so that the next need not make it again."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class Memo:
    def __init__(self, previous: "Memo | None" = None, keeps_older: bool = False) -> None:
        """Take over what the previous memo used. With `keeps_older`, take what that had inherited too."""
        self._made: dict[Hashable, Any] = {}
        self._inherited: dict[Hashable, Any] = previous._made if previous else {}
        if previous and keeps_older:
            self._inherited = previous._inherited | previous._made

    def make(self, maker: Callable[..., T], *arguments: Hashable) -> T:
        """Return `maker(*arguments)`, which is called only if neither memo has its result."""
        key = maker, arguments
        if key not in self._made:
            self._made[key] = self._inherited[key] if key in self._inherited else maker(*arguments)
        made: T = self._made[key]
        return made

    def has_inherited(self, thing: object) -> bool:
        return any(each is thing for each in self._inherited.values())
