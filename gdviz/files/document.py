"""This module opens and saves .gdviz files, which hold pages and their data as TOML.

docs/file-format.md describes the format.
"""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
import tomli_w

from gdviz.analysis.analysis import Analysis
from gdviz.core.base.cancelling import stop_if_cancelled
from gdviz.core.data.dataset import Column, Dataset
from gdviz.disk import Progress, naming, read_bytes, replacing, unwatched
from gdviz.errors import InputError
from gdviz.files import row_blocks, versions
from gdviz.files.decks import check_slide
from gdviz.files.long_blocks import Blocks, block_of, without_long_blocks
from gdviz.files.pictures import check_kept
from gdviz.files.schema import StoredColumn, StoredData, StoredFile, StoredPage, without_defaults
from gdviz.files.stored_decks import UsedDecks, deck_from
from gdviz.files.stored_pages import page_from, stored_page
from gdviz.i18n import tr
from gdviz.lessons.page import DeckSlide, Document, Lesson, Page

SUFFIX = ".gdviz"


def is_document(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def open_document(path: Path, progress: Progress = unwatched) -> Document:
    with naming(path):
        return decode(read_bytes(path), progress)


def save_document(document: Document, path: Path, progress: Progress = unwatched) -> None:
    with replacing(path, progress) as file:
        file.writelines(encoded(document, progress))


def decode(content: bytes, progress: Progress = unwatched) -> Document:
    """Read a file's bytes, and try each scene and picture, so that no page can fail in front of a class."""
    document = parsed(content, progress)
    analysis = None
    places = [(tr("page {number}", number=number), page) for number, page in enumerate(document.pages, 1)]
    if document.lesson.pages and document.own_scene:
        places.append(("desk", document.own_scene))
    for place, page in places:
        with naming(place):
            for scene in page.scenes:
                stop_if_cancelled()
                analysis = Analysis(scene, analysis)
            if isinstance(page.picture, DeckSlide):
                check_slide(page.picture)
            elif page.picture is not None:
                check_kept(page.picture)
    return document


def parsed(content: bytes, progress: Progress = unwatched) -> Document:
    """Read a file's bytes, without trying whether its scenes can be run."""
    try:
        rest, blocks = without_long_blocks(content)
        tree = tomllib.loads(rest.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise InputError(tr("The file is damaged: {reason}", reason=error)) from None
    versions.check_format(tree)
    try:
        file = versions.brought_up_to_date(msgspec.convert(tree, StoredFile))
        datasets = {key: _dataset(key, data, blocks, progress) for key, data in file.data.items()}
        with naming("decks"):
            decks = {key: deck_from(block_of(deck.pdf, blocks), progress) for key, deck in file.decks.items()}
        return _document(file, datasets, decks)
    except msgspec.ValidationError as error:
        raise InputError(tr("The file is invalid: {reason}", reason=error)) from None


def _dataset(key: str, stored: StoredData, blocks: Blocks, progress: Progress) -> Dataset:
    rows = block_of(stored.rows, blocks)
    with naming(f"data.{key}"):
        if len({column.name for column in stored.columns}) < len(stored.columns):
            raise InputError(tr("Two columns have the same name."))
        values = row_blocks.read(rows, len(stored.columns), progress)
    columns = msgspec.convert(stored.columns, tuple[Column, ...], from_attributes=True)
    return Dataset(stored.name, columns, values)


def _document(file: StoredFile, datasets: dict[str, Dataset], decks: dict[str, bytes]) -> Document:
    """Make a lesson of the file's pages, unless it holds just one page that is only a scene."""
    pages = tuple(
        page_from(page, datasets, decks, f"$.pages[{index}]") for index, page in enumerate(file.pages)
    )
    own_scene = page_from(file.desk, datasets, decks, "$.desk") if file.desk else None
    if not pages:
        raise InputError(tr("The file has no pages."))
    if file.lesson or own_scene or len(pages) > 1 or not pages[0].is_only_a_scene:
        return Document(own_scene, Lesson(file.title, pages))
    return Document(pages[0], Lesson(file.title))


def encoded(document: Document, progress: Progress = unwatched) -> Iterator[bytes]:
    """Yield the bytes of a file in the newest format, in pieces so that no large table is copied whole."""
    keys: dict[Dataset, str] = {}
    decks = UsedDecks(filter(None, (*document.lesson.pages, document.own_scene)))

    def stored(page: Page) -> StoredPage:
        key = keys.setdefault(page.scene.last_fit.data, f"set{len(keys) + 1}")
        return stored_page(page, key, decks)

    lesson = document.lesson
    file = StoredFile(
        format=versions.NEWEST_FORMAT,
        title=lesson.title,
        lesson=bool(lesson.pages),
        pages=tuple(map(stored, document.pages)),
        desk=stored(document.own_scene) if lesson.pages and document.own_scene else None,
    )
    yield _toml(without_defaults(file))
    for data, key in keys.items():
        yield from _encoded_table(key, data, progress)
    yield from decks.written(progress)


def _encoded_table(key: str, data: Dataset, progress: Progress) -> Iterator[bytes]:
    """Let tomli_w write the table with no rows, and put the block of rows where it has left that gap."""
    columns = msgspec.convert(data.columns, tuple[StoredColumn, ...], from_attributes=True)
    table = {"rows": "", "name": data.name, "columns": without_defaults(columns)}
    before, _, after = _toml({"data": {key: table}}).partition(b'rows = ""')
    yield b"\n" + before
    yield from row_blocks.written(data, progress)
    yield after


def _toml(tree: dict[str, Any]) -> bytes:
    return tomli_w.dumps(tree).encode("utf-8", "replace")
