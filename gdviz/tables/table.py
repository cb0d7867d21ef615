"""This module defines a table that has been read, and chooses x and y among its columns."""

from collections.abc import Sequence
from dataclasses import dataclass, field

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
from gdviz.tables.layout.headings import ColumnHeading, is_name_by_place
from gdviz.tables.left_out import left_out_notes
from gdviz.tables.sorts import ColumnJudge, ColumnSort


@dataclass(frozen=True)
class ImportedTable:
    """An ImportedTable holds the numbers that were read from a file, and all that was learned about it."""

    data: Dataset  # This has the usable columns.
    names: tuple[str, ...]  # Every column is named here, usable or not, so that each can be chosen by number.
    # Each heading is kept under its column's name. A table without a header has none.
    headings: dict[str, ColumnHeading] = field(default_factory=dict)
    uncomputed: tuple[str, ...] = ()  # These columns have formulas with no stored value.
    # These are the indices of empty columns, which may part tables that stand side by side.
    gaps: tuple[int, ...] = ()
    notes: tuple[str, ...] = ()  # These tell the user how the file was read.
    doubts: tuple[Doubt, ...] = ()
    sheets: tuple[str, ...] = ()  # These sheets of the workbook have something on them.
    sheet: str | None = None  # This sheet was read.
    table_starts: tuple[int, ...] = ()  # Each table in the file begins at one of these row numbers.
    # This is the number of each row in the file, if that is known.
    row_numbers: Indices | range | None = None

    def scene(self, x: Sequence[str] = (), y: str | None = None, classifies: bool = False) -> Scene:
        """Make a scene of the columns that columns() chooses, unless a doubt or a flaw is in the way."""
        self._refuse_if_in_doubt(column=None)
        features, target = self.columns(x, y, classifies)
        for name in (*features, target):
            self._refuse_if_in_doubt(column=name)
            if flaw := self.data.column(name).flaw:
                raise InputError(flaw)
        if not self.data.has_complete_row([*features, target]):
            raise InputError(tr("No rows have a value in every chosen column."))
        scene = Scene(Fit(self.data, features, target), Runs(default_scaling=True))
        return with_columns(scene, features, target)

    def columns(
        self, x: Sequence[str] = (), y: str | None = None, classifies: bool = False
    ) -> tuple[tuple[str, ...], str]:
        """Return the names of the features and of the target, which are chosen by name or by number from 1.

        By default y is the last good column, and x the first. To classify, the default y is a column of two
        classes. x may also be "all": every column but y, the ids, the constants and those with a cell that
        cannot be read.
        """
        takes_all = list(x) == ["all"] and "all" not in map(_folded, self.names)
        features = [] if takes_all else [self._find(wanted) for wanted in x]
        target = None if y is None else self._find(y)
        if target is None and classifies:
            target = next(iter(self._judge.columns_of_classes(features)), None)
        if target in features or len(set(features)) < len(features):
            raise InputError(tr("Choose different columns for each x and for y."))

        candidates = self._candidates(features, target)
        if target is None:
            target = next(filter(self._judge.is_called_y, candidates), candidates[-1])
        if features:
            return tuple(features), target
        if takes_all and (every_feature := self._every_feature(target)):
            return every_feature, target
        return (self._default_feature(candidates, target),), target

    def left_out(self, scene: Scene) -> list[str]:
        """Say what a default choice of columns passed over, and why."""
        return left_out_notes(self._judge, scene.last_fit)

    def other_columns_of_classes(self, scene: Scene) -> list[str]:
        """List the unused columns that could have been the default y to classify."""
        fit = scene.last_fit
        return [name for name in self._judge.columns_of_classes(fit.features) if name != fit.target]

    @cached_property
    def _judge(self) -> ColumnJudge:
        return ColumnJudge(
            self.data,
            self.headings,
            first_column=self.names[0],
            uncomputed=self.uncomputed,
            in_doubt={doubt.column for doubt in self.doubts if doubt.column},
        )

    def _refuse_if_in_doubt(self, column: str | None) -> None:
        """Raise the first doubt about this column or, given None, about the table as a whole."""
        for doubt in self.doubts:
            if doubt.column == column:
                raise UnsureError(doubt)

    def _find(self, wanted: str) -> str:
        """Return the name of the usable column that the user means."""
        found = wanted if wanted in self.names else self._names_by_spelling().get(_folded(wanted))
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

    def _names_by_spelling(self) -> dict[str, str]:
        """Map each way to ask for a column to its name. Where two clash, the earlier one wins."""
        spellings: dict[str, str] = {}
        for name in self.names:
            spellings.setdefault(_folded(name), name)
        for name, heading in self.headings.items():
            if heading.unit:  # This is how an axis is labelled.
                spellings.setdefault(_folded(f"{name} ({heading.unit})"), name)
        for number, name in enumerate(self.names, 1):
            spellings.setdefault(str(number), name)
        return spellings

    def _candidates(self, features: list[str], target: str | None) -> list[str]:
        """List the columns from which to take whichever of x and y is not chosen yet, in the order x to y."""
        needed = 0
        if not features:
            needed += 1
        if target is None:
            needed += 1
        if needed == 0:
            return []
        unchosen = [name for name in self.data.names if name not in (*features, target)]
        if len(unchosen) < needed:
            problem = tr("It needs two columns, x and y, and has only “{name}”.", name=self.data.names[0])
            raise InputError(" ".join([problem, *self.notes]))
        sorts = {name: self._judge.sort_of(name) for name in unchosen}
        good = [name for name in unchosen if sorts[name] is ColumnSort.NUMBERS]
        if len(good) >= needed:
            return self._in_the_first_table(good)
        likeliest = sorted(unchosen, key=lambda name: sorts[name])[:needed]
        in_file_order = [name for name in unchosen if name in likeliest]
        # Dates and ids make a better x than y, wherever they stand.
        better_as_x = [name for name in in_file_order if sorts[name] in (ColumnSort.DATES, ColumnSort.ID)]
        return better_as_x + [name for name in in_file_order if name not in better_as_x]

    def _in_the_first_table(self, names: list[str]) -> list[str]:
        """Where tables stand side by side, keep the columns of the first, if it has at least two."""
        for gap in self.gaps:
            before_the_gap = [name for name in names if self.names.index(name) < gap]
            if len(before_the_gap) >= 2:
                return before_the_gap
        return names

    def _default_feature(self, candidates: list[str], target: str) -> str:
        """Choose the candidate that is called x, or else the first, unless it only numbers the rows."""
        others = [name for name in candidates if name != target]
        feature = next(filter(self._judge.is_called_x, others), others[0])
        if feature == self._judge.column_of_row_numbers(target):
            return self._judge.rivals(feature, target)[0]
        return feature

    def _every_feature(self, target: str) -> tuple[str, ...]:
        excluded = (target, self._judge.column_of_row_numbers(target))
        return tuple(name for name in self.data.names if name not in excluded and self._judge.is_useful(name))


def table_of(data: Dataset) -> ImportedTable:
    """Make a table of data that has been read already, so that x and y can be chosen among its columns."""
    headings = {name: ColumnHeading(name) for name in data.names if not is_name_by_place(name)}
    return ImportedTable(data, data.names, headings)


def _folded(name: str) -> str:
    """Return a name in the form in which it is compared, where capitals and extra spaces do not count."""
    return " ".join(name.split()).casefold()
