"""What check() takes and returns."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.library.figures import notebook_output
from gdviz.reports import check_report
from gdviz.scene.scene import Scene


class Report:
    """It has the fields of `gdviz check --json`, and is true if the history agrees."""

    agrees: bool
    cause: str | None
    also: list[str]
    factor: float | None
    first_difference: int | None
    settings: dict[str, Any]
    status: str
    explanation: str

    def __init__(self, scene: Scene) -> None:
        analysis = Analysis(scene)
        diagnosis = analysis.check.answer()
        analysis.run.verdict()
        self.scene, self.step = scene, diagnosis.shown.step
        self._text = check_report.as_text(analysis, diagnosis)
        vars(self).update(check_report.facts(analysis, diagnosis))

    def __bool__(self) -> bool:
        return self.agrees

    def __repr__(self) -> str:
        return self._text

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        return notebook_output(self._text, self.scene, self.step)


def as_printed(history: Any, size: int) -> str:
    """Numbers are written out, each with the digits that it has, and then read as any printout is."""
    if isinstance(history, str):
        return history
    try:
        if isinstance(history, Mapping) or hasattr(history, "columns"):
            return _named_columns(history)
        if isinstance(history, tuple) and len(history) == 2 and np.ndim(history[0]) != np.ndim(history[1]):
            thetas, costs = sorted(history, key=np.ndim, reverse=True)
            return _named_columns({"theta": thetas, "cost": costs})
        entries = list(history)
        if entries and all(
            isinstance(entry, Mapping) and entry.keys() == entries[0].keys() for entry in entries
        ):
            return _named_columns({name: [entry[name] for entry in entries] for name in entries[0]})
        if entries and all(isinstance(entry, str) for entry in entries):
            return "\n".join(entries)
        rows = [_cells(entry) for entry in entries]
    except (TypeError, ValueError) as error:
        raise InputError(tr("{name} must hold numbers: {reason}", name="history", reason=error)) from None
    if len({len(row) for row in rows}) != 1:
        raise InputError(
            tr("The history must have the same count of numbers at every step, and not be empty.")
        )
    one_theta = (len(rows), len(rows[0])) == (size, 1)
    return " ".join(row[0] for row in rows) if one_theta else "\n".join(map(" ".join, rows))


def _named_columns(table: Any) -> str:
    names = list(table.keys())
    lines = zip(*(table[name] for name in names), strict=True)
    prefixes = [f"{name} = " if isinstance(name, str) else "" for name in names]
    return "\n".join(
        "  ".join(prefix + " ".join(_cells(entry)) for prefix, entry in zip(prefixes, line, strict=True))
        for line in lines
    )


def _cells(entry: Any) -> list[str]:
    """Of a number, an array, a tensor, or any nest of them such as (w, b)."""
    if isinstance(entry, list | tuple):
        return [cell for part in entry for cell in _cells(part)]
    values = np.asarray(entry.tolist() if hasattr(entry, "detach") else entry)
    return [str(value) for value in (values if values.dtype.kind in "iuf" else values.astype(float)).ravel()]
