"""This module keeps the small files of what gdviz remembers. Their loss never stops the program."""

from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from gdviz.disk import replacing
from gdviz.errors import InputError

Record = TypeVar("Record", bound=msgspec.Struct)


def recall(path: Path, kind: type[Record]) -> Record:
    """Read a record. If its file is missing or damaged, return one with the defaults."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except (OSError, ValueError, RecursionError, msgspec.DecodeError):
        return kind()


def remember(path: Path, record: msgspec.Struct) -> None:
    """Write a record if that is possible, and say nothing if it is not."""
    with suppress(OSError, UnicodeError, InputError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as file:
            file.write(msgspec.json.encode(record, order="sorted"))
