"""This module has the base class of every immutable value that can be saved."""

from typing import Any, Self

import msgspec


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A Record is immutable, and is equal to any other of its class that has the same fields."""

    def but(self, **changes: Any) -> Self:
        """Return a copy with these fields changed."""
        return msgspec.structs.replace(self, **changes)
