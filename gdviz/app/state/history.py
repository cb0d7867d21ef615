"""This module keeps the versions of the user's work that Undo and Redo go to."""

from collections.abc import Iterable

from gdviz.app.state.work import Work

MOST_ENTRIES = 200
MOST_BYTES = 100_000_000  # This limits the data sets that are kept, since each edit of a point copies one.


class History:
    """A History is two stacks of the user's whole work. The last entry of each is the nearest in time."""

    def __init__(self) -> None:
        self._past: list[Work] = []
        self._future: list[Work] = []

    @property
    def past(self) -> tuple[Work, ...]:
        return tuple(self._past)

    @property
    def future(self) -> tuple[Work, ...]:
        return tuple(self._future)

    def record(self, before: Work) -> None:
        """Add the work as it was before an edit, and forget the oldest entries if there are too many."""
        self._past.append(before)
        self._future.clear()
        del self._past[:-MOST_ENTRIES]
        while len(self._past) > 1 and self._bytes_kept_alive(before) > MOST_BYTES:
            del self._past[0]

    def undo(self, current: Work) -> Work:
        """Return the version before the current one, which is kept for Redo."""
        self._future.append(current)
        return self._past.pop()

    def redo(self, current: Work) -> Work:
        """Return the version after the current one, which is kept for Undo."""
        self._past.append(current)
        return self._future.pop()

    def _bytes_kept_alive(self, latest: Work) -> int:
        """Return the size of the data that only entries older than the latest one keep alive."""
        return _bytes_of_data(self._past) - _bytes_of_data([latest])


def _bytes_of_data(versions: Iterable[Work]) -> int:
    """Return the size of the data sets in these versions. One that several of them share counts once."""
    sizes = {id(data): data.values.nbytes for work in versions for data in work.datasets}
    return sum(sizes.values())
