"""This module reads a file into a table: it finds the file's sections, and has one of them read."""

from dataclasses import replace
from itertools import islice
from pathlib import Path

from gdviz.disk import Progress, naming, read_bytes, unwatched
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables.doubts import Doubt
from gdviz.tables.formats.recognition import grid_of
from gdviz.tables.grid import ReadOptions, Row
from gdviz.tables.layout.footer import remarks_note
from gdviz.tables.layout.parts import SAMPLE_ROWS
from gdviz.tables.layout.sections import count_values_in, is_table, sections_of
from gdviz.tables.section_reader import SectionReader
from gdviz.tables.table import ImportedTable

_MOST_STARTS_LISTED = 5

SectionSample = list[Row]  # This has a section's first SAMPLE_ROWS rows, or all if it has fewer.


def open_table(path: Path, options: ReadOptions, progress: Progress = unwatched) -> ImportedTable:
    """Read the table in a file on disk. An error names the file."""
    with naming(path):
        return read_table(read_bytes(path), path.name, options, progress)


def read_table(
    content: bytes, name: str, options: ReadOptions, progress: Progress = unwatched
) -> ImportedTable:
    """Read the table in the contents of a file or a paste, and give its data this name."""
    grid = grid_of(content, options)
    reader = SectionReader(grid, name, options, progress)
    samples: list[SectionSample] = []
    table = None
    for rows in sections_of(grid.rows):
        sample = list(islice(rows, SAMPLE_ROWS))
        samples.append(sample)
        # A long table must be read as it goes by. Short ones wait until all of them are known.
        is_long = len(sample) == SAMPLE_ROWS
        if table is None and is_long and options.table in (None, len(_tables_among(samples))):
            table = reader.read(sample, rows)
            if reader.has_finished_the_file:
                break
    if not samples:
        raise InputError(tr("It is empty: there are no rows."))
    tables = _tables_among(samples)
    if table is None:
        table = reader.read(_chosen(tables, options.table), rest=iter(()))
    return _with_news_of_other_sections(table, tables, samples, options)


def _tables_among(samples: list[SectionSample]) -> list[SectionSample]:
    """Return the sections that look like tables or are too large to be passed over, or else the first."""
    if len(samples) == 1:
        return samples
    sizes = [count_values_in(sample) for sample in samples]
    largest = max(sizes)
    tables = []
    for sample, size in zip(samples, sizes, strict=True):
        is_large = size > 0 and size >= largest / 2
        if is_large or is_table(sample):
            tables.append(sample)
    return tables or samples[:1]


def _chosen(tables: list[SectionSample], number: int | None) -> SectionSample:
    """Return the table with this number, counted from 1, or by default the one with the most values."""
    if number is None:
        return max(tables, key=count_values_in)
    if not 1 <= number <= len(tables):
        raise InputError(tr("There is no table {number}: it has {count}.", number=number, count=len(tables)))
    return tables[number - 1]


def _with_news_of_other_sections(
    table: ImportedTable, tables: list[SectionSample], samples: list[SectionSample], options: ReadOptions
) -> ImportedTable:
    """Add a doubt if the file holds several tables, and a note if it has numbers outside all of them."""
    starts = tuple(sample[0].number for sample in tables)
    notes, doubts = table.notes, table.doubts
    if len(tables) > 1 and options.table is None:
        doubts = (_which_table(starts), *doubts)
    for sample in samples:
        start = sample[0].number
        if start not in starts and count_values_in(sample) > 1:
            notes = (*notes, remarks_note(start))
            break
    return replace(table, table_starts=starts, notes=notes, doubts=doubts)


def _which_table(starts: tuple[int, ...]) -> Doubt:
    rows = ", ".join(str(start) for start in starts[:_MOST_STARTS_LISTED])
    if len(starts) > _MOST_STARTS_LISTED:
        rows += ", …"
    question = tr("It holds {count} tables, which begin at rows {rows}.", count=len(starts), rows=rows)
    return Doubt(question, "table")
