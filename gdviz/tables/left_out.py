"""Telling the user which of a table's columns a default choice of x and y left out, and why."""

from collections.abc import Sequence

from gdviz.i18n import tr
from gdviz.scene.scene import Scene
from gdviz.tables.sorts import ColumnSorts, Sort

MOST_NAMED = 100  # of the columns that are left out; the rest are counted
MOST_FLAWS_QUOTED = 3


def left_out_notes(sorts: ColumnSorts, scene: Scene) -> list[str]:
    """Name every column that was passed over, with the reason, and the others that could serve."""
    fit = scene.last_fit
    used = {*fit.chosen, *fit.features, fit.target}
    row_numbers = sorts.row_numbers(fit.target)
    notes: list[str] = []
    passed_over, usable = [], []
    for column in sorts.data.columns:
        name = column.name
        if name in used:
            continue
        sort = Sort.ID if name == row_numbers else sorts.of(name)
        if sort is Sort.ID:
            is_named = name in sorts.headings and sorts.headings[name].name
            passed_over.append(f"{name} ({tr('an id') if is_named else tr('taken for row numbers')})")
        elif sort is Sort.CONSTANT:
            passed_over.append(f"{name} ({tr('constant')})")
        elif not column.flaw:
            usable.append(name)
        elif len(notes) < MOST_FLAWS_QUOTED:
            notes.append(tr("Column “{name}” was not used. {flaw}", name=name, flaw=column.flaw))
        else:
            passed_over.append(f"{name} ({tr('a cell cannot be read')})")
    if (counting := sorts.counting_column(fit.target)) in fit.features:
        notes.append(tr("“{name}” counts the rows, and is used as a feature.", name=counting))
    if passed_over:
        notes.append(tr("Passed over: {names}.", names=listed(passed_over)))
    if usable:
        notes.append(tr("Other usable columns: {names}.", names=listed(usable)))
    return notes


def listed(names: Sequence[str]) -> str:
    """Join the names with commas, and count those that there is no room for."""
    first, rest = ", ".join(names[:MOST_NAMED]), names[MOST_NAMED:]
    return tr("{names} and {count} more", names=first, count=len(rest)) if rest else first
