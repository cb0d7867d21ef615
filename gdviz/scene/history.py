"""Undo and redo: two stacks of Scenes."""

from gdviz.scene.scene import Scene

MOST_ENTRIES = 200
MOST_BYTES = 100_000_000  # of data sets, which each edit of a point copies


class History:
    def __init__(self) -> None:
        self.past: list[Scene] = []
        self.future: list[Scene] = []

    def record(self, before: Scene) -> None:
        self.past.append(before)
        self.future.clear()
        del self.past[:-MOST_ENTRIES]
        while len(self.past) > 1 and self._bytes() > MOST_BYTES:
            del self.past[0]

    def undo(self, current: Scene) -> Scene:
        self.future.append(current)
        return self.past.pop()

    def redo(self, current: Scene) -> Scene:
        self.past.append(current)
        return self.future.pop()

    def _bytes(self) -> int:
        return sum({id(scene.data): scene.data.values.nbytes for scene in self.past}.values())
