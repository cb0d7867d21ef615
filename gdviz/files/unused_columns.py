"""Leaving out of a file the columns that nothing in it uses, since a table may hold private ones."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

import numpy as np

from gdviz.core.data.dataset import Column, Dataset
from gdviz.edits.from_arrays import default_names
from gdviz.lessons.captions import takes_numbers_from_data
from gdviz.lessons.page import Document, Layout, Page
from gdviz.scene.samples import DRAWN, SAMPLES, sample_data


class ColumnName(NamedTuple):
    """One column of one table. Two tables may have the same name, so a table is known by its lineage."""

    lineage: object
    name: str


def columns_in(document: Document) -> set[ColumnName]:
    tables = (page.scene.last_fit.data for page in _pages_of(document))
    return {ColumnName(data.lineage, name) for data in tables for name in data.names}


def edited_columns(document: Document) -> list[list[str]]:
    """List the edited columns of each page's table. A .gdviz file does not keep them."""
    return [sorted(page.scene.last_fit.data.edited_names) for page in _pages_of(document)]


def with_columns_marked_edited(document: Document, edited: Sequence[Sequence[str]]) -> Document:
    """Mark columns as edited in a document that was read from a file, as edited_columns() listed them."""
    tables = {data: data for data in _tables_of(document)}
    for page, names in zip(_pages_of(document), edited, strict=False):
        tables[page.scene.last_fit.data] = tables[page.scene.last_fit.data].marked_edited(names)
    return _with_each_page(document, lambda page: _on_table(page, tables[page.scene.last_fit.data]))


def unused_columns(document: Document) -> list[ColumnName]:
    """List the columns of the user's tables that no page uses and nobody has edited, in order."""
    tables = _tables_of(document)
    unused = (ColumnName(data.lineage, name) for data in tables for name in _unused_in(data, document))
    return list(dict.fromkeys(unused))


def kept_for_their_edits(document: Document) -> list[str]:
    """List the names of the columns that a file keeps although no page uses them."""
    pages = _pages_of(document)
    edited = {name for page in pages for name in page.scene.last_fit.data.edited_names}
    return sorted(edited - {name for page in pages if _shows_data(page) for name in _needed_by(page)})


def without_columns(document: Document, left_out: Collection[ColumnName]) -> Document:
    """Return the document with these columns taken out of each table that does not need them."""

    def trimmed(data: Dataset) -> Dataset | None:
        dropped = {name for name in _unused_in(data, document) if ColumnName(data.lineage, name) in left_out}
        if not dropped:
            return data
        kept = [name for name in data.names if name not in dropped]
        return data.with_only(kept) if kept else None

    tables = {data: trimmed(data) for data in _tables_of(document)}

    def on_trimmed_table(page: Page) -> Page:
        data = tables[page.scene.last_fit.data]
        if data is not None and _needed_by(page) <= {*data.names}:
            return _on_table(page, data)
        return _on_stand_in_table(page)

    return _with_each_page(document, on_trimmed_table)


def _with_each_page(document: Document, change: Callable[[Page], Page]) -> Document:
    lesson = document.lesson.but(pages=tuple(map(change, document.lesson.pages)))
    return Document(document.own_scene and change(document.own_scene), lesson)


def _pages_of(document: Document) -> list[Page]:
    return [page for page in (document.own_scene, *document.lesson.pages) if page]


def _tables_of(document: Document) -> list[Dataset]:
    return list(dict.fromkeys(page.scene.last_fit.data for page in _pages_of(document)))


def _unused_in(data: Dataset, document: Document) -> list[str]:
    is_built_in = data.name in SAMPLES and data.columns == sample_data(data.name).columns
    if is_built_in or not len(data) or data == _stand_in_table(len(data.columns) - 1):
        return []  # there is nothing private in it
    pages = [page for page in _pages_of(document) if page.scene.last_fit.data == data]
    edited = {name for page in pages for name in page.scene.last_fit.data.edited_names}
    shown = {name for page in pages if _shows_data(page) for name in _needed_by(page)}
    if edited and not shown:  # a file can keep a table only through a scene, with its x and its y
        shown = _needed_by(pages[0])
    return [name for name in data.names if name not in shown | edited]


def _needed_by(page: Page) -> set[str]:
    return {*page.scene.last_fit.features, *page.scene.last_fit.chosen, page.scene.last_fit.target}


def _shows_data(page: Page) -> bool:
    """Whether a page shows its table. A page of words or of a typed function carries one all the same."""
    shows_its_scene = page.layout is Layout.PLOTS or any(map(takes_numbers_from_data, page.texts))
    return shows_its_scene and page.scene.fit is not None


def _on_table(page: Page, data: Dataset) -> Page:
    return page.but(scene=page.scene.with_fit(data=data))


def _on_stand_in_table(page: Page) -> Page:
    """Take away the table of a page that shows none of it. Its model stays, which its formulas may name."""
    data = _stand_in_table(len(page.scene.last_fit.features))
    *features, target = data.names
    scene = page.scene.with_changes(
        data=data, features=tuple(features), target=target, chosen=(), hold_out=0.0, query=None, printout=None
    )
    return page.but(scene=scene, cameras=() if scene.fit is not None else page.cameras)


def _stand_in_table(features: int) -> Dataset:
    """Make a table of a row of zeros and a row of ones, which is the least that every model can run on."""
    columns = [Column(name) for name in (*default_names(features), "y")]
    return Dataset(DRAWN, columns, np.outer([0.0, 1.0], np.ones(len(columns))))
