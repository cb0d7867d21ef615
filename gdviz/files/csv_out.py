"""The steps and the data as CSV."""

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


def steps_csv(run: Run, names: Names, last: int, progress: Progress = unwatched) -> Iterator[str]:
    steps = listed_steps(last)
    thetas = [names.identifier(j) for j in names.order]
    yield table_csv([["step", "cost", *thetas, *(f"{name}_original" for name in thetas)]])
    for first in range(0, len(steps), ROWS_AT_ONCE):
        progress(first / len(steps))
        chunk = steps[first : first + ROWS_AT_ONCE]
        theta = run.thetas(chunk)
        both_units = theta[:, names.order], run.objective.to_original(theta)[:, names.order]
        table = np.column_stack([run.costs(chunk), *both_units]).tolist()
        yield table_csv([step, *map(in_full, row)] for step, row in zip(chunk, table, strict=True))


def data_csv(data: Dataset, progress: Progress = unwatched) -> Iterator[str]:
    # The BOM tells Excel that the names are UTF-8.
    yield "\ufeff" + table_csv([[_as_text(name) for name in data.names]], csv.QUOTE_ALL)
    for first in range(0, len(data), ROWS_AT_ONCE):
        progress(first / len(data))
        rows = data.values[first : first + ROWS_AT_ONCE].tolist()
        yield table_csv(map(_cell, data.columns, row) for row in rows)


def save_csv(chunks: Iterable[str], path: Path, progress: Progress = unwatched) -> None:
    with replacing(path, progress) as file:
        file.writelines(chunk.encode("utf-8") for chunk in chunks)


def _cell(column: Column, value: float) -> str:
    return _as_text(column.meaning(value) or "") or exact(value)


def _as_text(name: str) -> str:
    """A spreadsheet would run =1+1 as a formula; a leading apostrophe keeps it text."""
    name = printable(name).replace("\r", " ")  # the writer would not quote it, and the row would end there
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) else name


def table_csv(rows: Iterable[Iterable[object]], quoting: int = csv.QUOTE_MINIMAL) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n", quoting=quoting).writerows(rows)  # type: ignore[arg-type]
    return text.getvalue()
