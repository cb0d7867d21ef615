"""This module writes the steps of a run, and a table of data, as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from gdviz.core.data.dataset import Column, Dataset
from gdviz.core.runs.run import Run
from gdviz.disk import Progress, replacing, unwatched
from gdviz.text.names import Names
from gdviz.text.numbers import exact
from gdviz.text.printable import printable
from gdviz.text.step_table import in_full, listed_steps

ROWS_AT_ONCE = 200  # about a millisecond of work, after which the window can have a turn
FORMULA_SIGNS = "=", "+", "-", "@", "＝", "＋", "－", "＠"  # a spreadsheet runs a cell that begins with one


def steps_csv(run: Run, names: Names, last: int, progress: Progress = unwatched) -> Iterator[str]:
    """Yield a run's J and θ up to the last step, with θ in the units of descent and in the original."""
    steps = listed_steps(last)
    thetas = [names.identifier(j) for j in names.order]
    yield table_csv([["step", "cost", *thetas, *(f"{name}_original" for name in thetas)]])
    for first in range(0, len(steps), ROWS_AT_ONCE):
        progress(first / len(steps))
        chunk = steps[first : first + ROWS_AT_ONCE]
        theta = run.thetas(chunk)
        original = run.objective.to_original(theta)
        table = np.column_stack([run.costs(chunk), theta[:, names.order], original[:, names.order]]).tolist()
        yield table_csv([step, *map(in_full, row)] for step, row in zip(chunk, table, strict=True))


def data_csv(data: Dataset, progress: Progress = unwatched) -> Iterator[str]:
    """Yield a table with its dates and words as they were read."""
    # The BOM tells Excel that the names are UTF-8.
    yield "\ufeff" + table_csv([[as_text(name) for name in data.names]], csv.QUOTE_ALL)
    for first in range(0, len(data), ROWS_AT_ONCE):
        progress(first / len(data))
        rows = data.values[first : first + ROWS_AT_ONCE].tolist()
        yield table_csv(map(_cell, data.columns, row) for row in rows)


def save_csv(chunks: Iterable[str], path: Path, progress: Progress = unwatched) -> None:
    with replacing(path, progress) as file:
        file.writelines(chunk.encode("utf-8") for chunk in chunks)


def _cell(column: Column, value: float) -> str:
    date_or_word = column.meaning(value)
    return as_text(date_or_word) if date_or_word else exact(value)


def as_text(name: str) -> str:
    """Keep a name from being run by a spreadsheet, as =1+1 would be, with a leading apostrophe."""
    name = printable(name).replace("\r", " ")  # the writer would not quote it, and the row would end there
    return f"'{name}" if name.lstrip().startswith(FORMULA_SIGNS) else name


def from_text(cell: str) -> str:
    """Take away the apostrophe that as_text() gives a name."""
    return cell[1:] if cell.startswith("'") and cell[1:].lstrip().startswith(FORMULA_SIGNS) else cell


def spreadsheet_csv(rows: Iterable[Iterable[object]]) -> str:
    """Write a table. If it is not plain ASCII, a BOM tells Excel that it is UTF-8."""
    text = table_csv(rows)
    return text if text.isascii() else f"\ufeff{text}"


def table_csv(rows: Iterable[Iterable[object]], quoting: int = csv.QUOTE_MINIMAL) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n", quoting=quoting).writerows(rows)  # type: ignore[arg-type]
    return text.getvalue()
