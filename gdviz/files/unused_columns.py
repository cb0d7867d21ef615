"""A file can leave out the columns that nothing in it uses, since a table may hold private ones."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

import numpy as np

from gdviz.core.data.dataset import Column, Dataset
from gdviz.edits.from_arrays import default_names
from gdviz.lessons.captions import shows_data
from gdviz.lessons.page import Document, Page
from gdviz.scene.printout import Statements
from gdviz.scene.samples import DRAWN, SAMPLES, sample_data


class ColumnName(NamedTuple):
    """A ColumnName is one column of one table. Tables may share a name, so each is known by its lineage."""

    lineage: object
    name: str


def columns_in(document: Document) -> set[ColumnName]:
    """Return every column of every table in the document."""
    tables = map(_table_of, _pages_of(document))
    return {ColumnName(data.lineage, name) for data in tables for name in data.names}


def edited_columns(document: Document) -> list[list[str]]:
    """List the edited columns of each page's table. A .gdviz file does not keep them."""
    return [sorted(_table_of(page).edited_names) for page in _pages_of(document)]


def with_columns_marked_edited(document: Document, edited: Sequence[Sequence[str]]) -> Document:
    """Mark columns as edited in a document that was read from a file, as edited_columns() listed them."""
    tables = {data: data for data in _tables_of(document)}
    for page, names in zip(_pages_of(document), edited, strict=False):
        tables[_table_of(page)] = tables[_table_of(page)].marked_edited(names)
    return _with_each_page(document, lambda page: _on_table(page, tables[_table_of(page)]))


def unused_columns(document: Document) -> list[ColumnName]:
    """List the columns of the user's tables that no page uses and nobody has edited, in order."""
    tables = _tables_of(document)
    unused = (ColumnName(data.lineage, name) for data in tables for name in _unused_in(data, document))
    return list(dict.fromkeys(unused))


def kept_for_their_edits(document: Document) -> list[str]:
    """List the names of the columns that a file keeps although no page uses them."""
    pages = _pages_of(document)
    return sorted(_edited_on(pages) - _shown_on(pages))


def without_columns(document: Document, left_out: Collection[ColumnName]) -> Document:
    """Return the document with these columns taken out of each table that does not need them."""

    def trimmed(data: Dataset) -> Dataset | None:
        """Return the table without the columns that are left out, or None if that leaves none."""
        dropped = {name for name in _unused_in(data, document) if ColumnName(data.lineage, name) in left_out}
        if not dropped:
            return data
        kept = [name for name in data.names if name not in dropped]
        return data.with_only(kept) if kept else None

    tables = {data: trimmed(data) for data in _tables_of(document)}

    def on_trimmed_table(page: Page) -> Page:
        data = tables[_table_of(page)]
        if data is not None and _needed_by(page) <= {*data.names}:
            return page if data is _table_of(page) else _without_lost_hints(_on_table(page, data))
        return _on_stand_in_table(page)

    return _with_each_page(document, on_trimmed_table)


def _with_each_page(document: Document, change: Callable[[Page], Page]) -> Document:
    lesson = document.lesson.but(pages=tuple(map(change, document.lesson.pages)))
    own_scene = change(document.own_scene) if document.own_scene else None
    return Document(own_scene, lesson)


def _pages_of(document: Document) -> list[Page]:
    return [page for page in (document.own_scene, *document.lesson.pages) if page]


def _table_of(page: Page) -> Dataset:
    return page.scene.last_fit.data


def _tables_of(document: Document) -> list[Dataset]:
    return list(dict.fromkeys(_table_of(page) for page in _pages_of(document)))


def _unused_in(data: Dataset, document: Document) -> list[str]:
    """List the names of this table's columns that the document neither shows nor has edited."""
    is_built_in = data.name in SAMPLES and data.columns == sample_data(data.name).columns
    if is_built_in or not len(data) or data == _stand_in_table(len(data.columns) - 1):
        return []  # there is nothing private in it
    pages = [page for page in _pages_of(document) if _table_of(page) == data]
    edited = _edited_on(pages)
    shown = _shown_on(pages)
    if edited and not shown:  # a file can keep a table only through a scene, with its x and its y
        shown = _needed_by(pages[0])
    return [name for name in data.names if name not in shown | edited]


def _edited_on(pages: Sequence[Page]) -> set[str]:
    return {name for page in pages for name in _table_of(page).edited_names}


def _shown_on(pages: Sequence[Page]) -> set[str]:
    return {name for page in filter(shows_data, pages) for name in _needed_by(page)}


def _needed_by(page: Page) -> set[str]:
    fit, printout = page.scene.last_fit, page.scene.runs.printout
    stated = _columns_named_in(printout.stated) & {*fit.data.names} if printout else set()
    return {*fit.columns, *fit.chosen, *stated}


def _columns_named_in(statements: Statements) -> set[str]:
    return {name for name in (*(statements.features or ()), statements.target) if name is not None}


def _on_table(page: Page, data: Dataset) -> Page:
    return page.but(scene=page.scene.with_fit(data=data))


def _without_lost_hints(page: Page) -> Page:
    """Forget the columns that a printout hints at if the table has lost one, whose name may be private."""
    printout = page.scene.runs.printout
    if printout is None or _columns_named_in(printout.hints) <= {*_table_of(page).names}:
        return page
    hints = printout.hints.but(features=None, target=None)
    return page.but(scene=page.scene.with_runs(printout=printout.but(hints=hints)))


def _on_stand_in_table(page: Page) -> Page:
    """Take away the table of a page that shows none of it. Its model stays, which its formulas may name."""
    data = _stand_in_table(len(page.scene.last_fit.features))
    *features, target = data.names
    scene = page.scene.with_changes(
        data=data, features=tuple(features), target=target, chosen=(), hold_out=0.0, query=None, printout=None
    )
    cameras = page.cameras if scene.fit is None else ()  # those of a fit looked at the table
    return page.but(scene=scene, cameras=cameras)


def _stand_in_table(features: int) -> Dataset:
    """Make a table of a row of zeros and a row of ones, which is the least that every model can run on."""
    columns = [Column(name) for name in (*default_names(features), "y")]
    return Dataset(DRAWN, columns, np.outer([0.0, 1.0], np.ones(len(columns))))
