"""This module tells the user which of a table's columns a default choice of x and y left out, and why."""

from collections.abc import Sequence

from gdviz.i18n import tr
from gdviz.scene.fit import Fit
from gdviz.tables.layout.headings import ColumnHeading
from gdviz.tables.sorts import ColumnJudge, ColumnSort

MOST_NAMED = 100  # So many columns are named in one note, and the rest are counted.
MOST_FLAWS_QUOTED = 3


def left_out_notes(judge: ColumnJudge, fit: Fit) -> list[str]:
    """Name every column that was passed over, with the reason, and the others that could serve."""
    used = {*fit.chosen, *fit.features, fit.target}
    row_numbers = judge.column_of_row_numbers(fit.target)
    notes: list[str] = []
    passed_over, usable = [], []
    for column in judge.data.columns:
        name = column.name
        if name in used:
            continue
        sort = ColumnSort.ID if name == row_numbers else judge.sort_of(name)
        if sort is ColumnSort.ID:
            has_a_name = judge.headings.get(name, ColumnHeading()).name != ""
            reason = tr("an id") if has_a_name else tr("taken for row numbers")
            passed_over.append(f"{name} ({reason})")
        elif sort is ColumnSort.CONSTANT:
            passed_over.append(f"{name} ({tr('constant')})")
        elif not column.flaw:
            usable.append(name)
        elif len(notes) < MOST_FLAWS_QUOTED:
            notes.append(tr("Column “{name}” was not used. {flaw}", name=name, flaw=column.flaw))
        else:
            passed_over.append(f"{name} ({tr('a cell cannot be read')})")
    if (counting := judge.counting_column(fit.target)) in fit.features:
        notes.append(tr("“{name}” counts the rows, and is used as a feature.", name=counting))
    if passed_over:
        notes.append(tr("Passed over: {names}.", names=listed(passed_over)))
    if usable:
        notes.append(tr("Other usable columns: {names}.", names=listed(usable)))
    return notes


def listed(names: Sequence[str]) -> str:
    """Join the names with commas, and count those that there is no room for."""
    named = ", ".join(names[:MOST_NAMED])
    if len(names) <= MOST_NAMED:
        return named
    return tr("{names} and {count} more", names=named, count=len(names) - MOST_NAMED)
