"""Undo and redo: two stacks of the user's whole work."""

from gdviz.app.state.work import Work

MOST_ENTRIES = 200
MOST_BYTES = 100_000_000  # of data sets, which each edit of a point copies


class History:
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
        self._past.append(before)
        self._future.clear()
        del self._past[:-MOST_ENTRIES]
        while len(self._past) > 1 and self._bytes_held(before) > MOST_BYTES:
            del self._past[0]

    def undo(self, current: Work) -> Work:
        self._future.append(current)
        return self._past.pop()

    def redo(self, current: Work) -> Work:
        self._past.append(current)
        return self._future.pop()

    def _bytes_held(self, latest: Work) -> int:
        """Of the data that only older entries keep alive."""
        sizes = {id(data): data.values.nbytes for work in self._past for data in work.datasets}
        return sum(sizes.values()) - sum({id(data): data.values.nbytes for data in latest.datasets}.values())
