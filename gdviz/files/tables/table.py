"""A table that has been read, and the choice of x and y among its columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto

import numpy as np

from gdviz.core.base.arrays import Array, Indices
from gdviz.core.data.dataset import Dataset
from gdviz.editing.edits import with_columns
from gdviz.errors import InputError
from gdviz.files.tables.doubts import Doubt, UnsureError
from gdviz.files.tables.names import Heading
from gdviz.i18n import tr
from gdviz.scene.scene import Scene

MOST_LISTED = 6
_X, _Y = re.compile(r"[xX](_\w+)?"), re.compile(r"[yY](_\w+)?")
_ID_NAME = re.compile(
    r"(?i:|#|unnamed: ?\d+|\.\.\.1|row ?names?|(row|roll|case|serial|s|sl|sr)[._ ]*(n[or]|number)\.?"
    r"|n[or]\.?|№|i|idx|index|instant|obs(ervation)?|row|serial|(.*[._ ])?id"
    r"|.*(序号|编号|学号|工号|番号|번호))|.*[a-z](Id|ID)"
)


class Sort(IntEnum):
    """Of column, from the likeliest x or y down."""

    NUMBERS = auto()
    FLAWED = auto()  # meant as numbers: better to report its typo than to fit an id
    DATES = auto()
    TWO_WORDS = auto()
    ID = auto()
    CONSTANT = auto()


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

    def columns(self, x: Sequence[str] = (), y: str | None = None) -> tuple[tuple[str, ...], str]:
        """Choose columns by name or by number from 1. By default y is the last good one, and x the first.

        x may also be "all": every column but y, the ids and the constants.
        """
        if list(x) == ["all"] and "all" not in map(_folded, self.names):
            first, target = self.columns((), y)
            others = (name for name in self.data.names if name != target)
            return tuple(name for name in others if self._sort(name) < Sort.ID) or first, target
        return self._columns([self._find(wanted) for wanted in x], None if y is None else self._find(y))

    def _columns(self, features: list[str], target: str | None) -> tuple[tuple[str, ...], str]:
        if target in features or len(set(features)) < len(features):
            raise InputError(tr("Choose different columns for each x and for y."))
        needed = (not features) + (target is None)
        others = self._likeliest(
            [name for name in self.data.names if name not in (*features, target)], needed
        )
        if len(others) < needed:
            raise self._too_few_columns()
        target = target or next(filter(self._is_called_target, others), others[-1])
        others = sorted((name for name in others if name != target), key=lambda name: not _X.fullmatch(name))
        return tuple(features or others[:1]), target

    def scene(self, x: Sequence[str] = (), y: str | None = None) -> Scene:
        for doubt in self.doubts:
            if doubt.column is None:
                raise UnsureError(doubt)
        features, target = self.columns(x, y)
        for name in (*features, target):
            if doubts := [doubt for doubt in self.doubts if doubt.column == name]:
                raise UnsureError(doubts[0])
            if flaw := self.data.column(name).flaw:
                raise InputError(flaw)
        if not self.data.has_complete_row([*features, target]):
            raise InputError(tr("No rows have a value in every chosen column."))
        return with_columns(Scene(self.data, features, target, default_scaling=True), features, target)

    def left_out(self, scene: Scene) -> list[str]:
        """What a default choice of columns passed over, and why."""
        unused = [
            name for name in self.data.names if name not in (*scene.chosen, *scene.features, scene.target)
        ]
        reasons = {Sort.ID: tr("an id"), Sort.CONSTANT: tr("constant")}
        sorts = {name: self._sort(name) for name in unused}
        notes = [
            tr("Column “{name}” was not used. {flaw}", name=name, flaw=self.data.column(name).flaw)
            for name, sort in sorts.items()
            if sort is Sort.FLAWED
        ][:2]
        listed = [
            f"{name} ({reasons[sort]})" if sort in reasons else name
            for name, sort in sorts.items()
            if sort is not Sort.FLAWED and not self._is_row_index(name)
        ]
        if listed:
            names = ", ".join(listed[:MOST_LISTED]) + (", …" if len(listed) > MOST_LISTED else "")
            notes.append(tr("Other usable columns: {names}.", names=names))
        return notes

    def _is_called_target(self, name: str) -> bool:
        return bool(_Y.fullmatch(name)) or self.headings.get(name, Heading()).is_target

    def _likeliest(self, names: list[str], needed: int) -> list[str]:
        """At least so many, if there are, in the order x to y."""
        if not needed:
            return []
        sorts = {name: self._sort(name) for name in names}
        good = [name for name in names if sorts[name] is Sort.NUMBERS]
        for gap in self.gaps:  # side by side, the first table that is whole
            if len(before := [name for name in good if self.names.index(name) < gap]) >= 2:
                return before
        if len(good) >= needed:
            return good
        best = sorted(names, key=sorts.__getitem__)[:needed]
        return sorted(best, key=lambda name: (sorts[name] not in (Sort.DATES, Sort.ID), names.index(name)))

    def _sort(self, name: str) -> Sort:
        column, values = self.data.column(name), self.data.values[:, self.data.index(name)]
        only_unsure = name in self.uncomputed or any(doubt.column == name for doubt in self.doubts)
        if column.day_zero or column.words:
            return Sort.DATES if column.day_zero else Sort.TWO_WORDS
        if self._is_id(name, values):
            return Sort.ID
        if column.flaw:
            is_meant = bool(_X.fullmatch(name)) or self._is_called_target(name)  # so no other stands in
            return Sort.NUMBERS if only_unsure or is_meant else Sort.FLAWED
        return Sort.CONSTANT if _is_constant(values[:100]) and _is_constant(values) else Sort.NUMBERS

    def _is_id(self, name: str, values: Array) -> bool:
        """Known by its name and by a different whole number on each row."""
        heading = self.headings.get(name)
        if heading is None or not _ID_NAME.fullmatch(heading.name) or name in self.uncomputed:
            return False
        values = values[~np.isnan(values)]
        unnamed_elsewhere = not heading.name and name != self.names[0] and not (np.diff(values) > 0).all()
        unique = (
            heading.names_rows
            or (not heading.name and name == self.names[0])
            or len(np.unique(values)) == len(values)
        )
        return bool(unique and (values == values.round()).all() and not unnamed_elsewhere)

    def _is_row_index(self, name: str) -> bool:
        return self._sort(name) is Sort.ID and not self.headings[name].name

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
        if others := [name for name in self.names if name not in self.data.names]:
            names = ", ".join(others[:MOST_LISTED])
            problem += " " + tr("These do not hold numbers, dates or just two words: {names}.", names=names)
        return InputError(" ".join([problem, *self.notes]))


def table_of(data: Dataset) -> Table:
    return Table(data, data.names)


def _is_constant(values: Array) -> bool:
    return len(values) > 1 and not np.fmin.reduce(values) < np.fmax.reduce(values)


def _folded(name: str) -> str:
    return " ".join(name.split()).casefold()
