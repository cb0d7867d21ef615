"""A table that has been read, and the choice of x and y among its columns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import filterfalse

from gdviz.core.base.arrays import Indices
from gdviz.core.base.caching import cached_property
from gdviz.core.data.dataset import Dataset
from gdviz.edits.data import with_columns
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.fit import Fit
from gdviz.scene.runs import Runs
from gdviz.scene.scene import Scene
from gdviz.tables.doubts import Doubt, UnsureError
from gdviz.tables.left_out import left_out_notes
from gdviz.tables.names import Heading, is_name_by_place
from gdviz.tables.sorts import ColumnSorts, Sort


@dataclass(frozen=True)
class Table:
    data: Dataset  # the usable columns
    names: tuple[str, ...]  # every column, so that they can be counted
    headings: dict[str, Heading] = field(default_factory=dict)  # by name, if there is a header
    uncomputed: tuple[str, ...] = ()  # columns of formulas, which no other may stand in for
    gaps: tuple[int, ...] = ()  # empty columns, which may part tables that stand side by side
    notes: tuple[str, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    sheets: tuple[str, ...] = ()
    sheet: str | None = None
    table_starts: tuple[int, ...] = ()  # the first row of each table in the file
    row_numbers: Indices | range | None = None  # in the file

    def columns(
        self, x: Sequence[str] = (), y: str | None = None, classifies: bool = False
    ) -> tuple[tuple[str, ...], str]:
        """Choose columns by name or by number from 1. By default y is the last good one, and x the first.

        To classify, the default y is a column of two classes. x may also be "all": every column but y,
        the ids, the constants and those with a cell that cannot be read.
        """
        takes_all = list(x) == ["all"] and "all" not in map(_folded, self.names)
        features = [] if takes_all else [self._find(wanted) for wanted in x]
        target = None if y is None else self._find(y)
        if target is None and classifies:
            target = next(iter(self._sorts.columns_of_classes(features)), None)
        chosen, target = self._with_defaults(features, target)
        if features:
            return chosen, target
        row_numbers = self._sorts.row_numbers(target)
        if row_numbers in chosen:
            chosen = (self._sorts.rivals(chosen[0], target)[0],)
        if takes_all:
            others = (name for name in self.data.names if name not in (target, row_numbers))
            return tuple(filterfalse(self._sorts.is_id_constant_or_unreadable, others)) or chosen, target
        return chosen, target

    def _with_defaults(self, features: list[str], target: str | None) -> tuple[tuple[str, ...], str]:
        if target in features or len(set(features)) < len(features):
            raise InputError(tr("Choose different columns for each x and for y."))
        needed = (not features) + (target is None)
        others = self._likeliest(
            [name for name in self.data.names if name not in (*features, target)], needed
        )
        if len(others) < needed:
            raise self._too_few_columns()
        target = target or next(filter(self._sorts.is_called_y, others), others[-1])
        others = sorted(
            (name for name in others if name != target), key=lambda name: not self._sorts.is_called_x(name)
        )
        return tuple(features or others[:1]), target

    def scene(self, x: Sequence[str] = (), y: str | None = None, classifies: bool = False) -> Scene:
        for doubt in self.doubts:
            if doubt.column is None:
                raise UnsureError(doubt)
        features, target = self.columns(x, y, classifies)
        for name in (*features, target):
            if doubts := [doubt for doubt in self.doubts if doubt.column == name]:
                raise UnsureError(doubts[0])
            if flaw := self.data.column(name).flaw:
                raise InputError(flaw)
        if not self.data.has_complete_row([*features, target]):
            raise InputError(tr("No rows have a value in every chosen column."))
        scene = Scene(Fit(self.data, features, target), Runs(default_scaling=True))
        return with_columns(scene, features, target)

    def left_out(self, scene: Scene) -> list[str]:
        """Say what a default choice of columns passed over, and why."""
        return left_out_notes(self._sorts, scene)

    def other_columns_of_classes(self, scene: Scene) -> list[str]:
        """List the unused columns that could have been the default y to classify."""
        return [
            name
            for name in self._sorts.columns_of_classes(scene.last_fit.features)
            if name != scene.last_fit.target
        ]

    @cached_property
    def _sorts(self) -> ColumnSorts:
        in_doubt = {doubt.column for doubt in self.doubts if doubt.column}
        return ColumnSorts(self.data, self.headings, self.names[0], self.uncomputed, in_doubt)

    def _likeliest(self, names: list[str], needed: int) -> list[str]:
        """At least so many, if there are, in the order x to y."""
        if not needed:
            return []
        sorts = {name: self._sorts.of(name) for name in names}
        good = [name for name in names if sorts[name] is Sort.NUMBERS]
        for gap in self.gaps:  # side by side, the first table that is whole
            if len(before := [name for name in good if self.names.index(name) < gap]) >= 2:
                return before
        if len(good) >= needed:
            return good
        best = sorted(names, key=sorts.__getitem__)[:needed]
        return sorted(best, key=lambda name: (sorts[name] not in (Sort.DATES, Sort.ID), names.index(name)))

    def _find(self, wanted: str) -> str:
        known = {str(number): name for number, name in enumerate(self.names, 1)}
        for name, heading in reversed(self.headings.items()):
            parts = (*heading.parts, f"{name} ({heading.unit})")
            known |= {_folded(part): name for part in parts if part and not part.isdecimal()}
        known |= {_folded(name): name for name in reversed(self.names)}
        found = wanted if wanted in self.names else known.get(_folded(wanted))
        if found is None:
            names = ", ".join(self.names)
            raise InputError(
                tr("There is no column “{name}”. The columns are: {names}.", name=wanted, names=names)
            )
        if found not in self.data.names:
            raise InputError(
                tr("Column “{name}” does not hold numbers, dates or just two words.", name=found)
            )
        return found

    def _too_few_columns(self) -> InputError:
        problem = tr("It needs two columns, x and y, and has only “{name}”.", name=self.data.names[0])
        return InputError(" ".join([problem, *self.notes]))


def table_of(data: Dataset) -> Table:
    """Choose among the columns of data that has been read already, whose names stand for its header."""
    named = filterfalse(is_name_by_place, data.names)
    return Table(data, data.names, {name: Heading(name) for name in named})


def _folded(name: str) -> str:
    return " ".join(name.split()).casefold()
