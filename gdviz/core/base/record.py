"""The base of every immutable value that can be saved."""

from typing import Any, Self

import msgspec


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    def but(self, **changes: Any) -> Self:
        return msgspec.structs.replace(self, **changes)
