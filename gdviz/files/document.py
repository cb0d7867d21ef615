"""The .gdviz format: versioned TOML that holds pages and the data they use. See docs/file-format.md."""

import tomllib
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec
import tomli_w
from msgspec.structs import replace

from gdviz.analysis.analysis import Analysis
from gdviz.core.base.cancelling import stop_if_cancelled
from gdviz.core.data.dataset import Column, Dataset
from gdviz.disk import Progress, naming, read_bytes, replacing, unwatched
from gdviz.errors import InputError
from gdviz.files import row_blocks, schema, versions
from gdviz.files.pictures import check_kept
from gdviz.files.plain_captions import as_markup, as_plain
from gdviz.files.stored_pages import page_from, stored_page
from gdviz.i18n import tr
from gdviz.lessons.page import Document, Lesson, Page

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
    """Every scene in it is tried, so that no page can fail in front of a class."""
    document, analysis = parsed(content, progress), None
    places = [(tr("page {number}", number=number), page) for number, page in enumerate(document.pages, 1)]
    if document.lesson.pages and document.own_scene:
        places.append(("desk", document.own_scene))
    for place, page in places:
        with naming(place):
            for scene in page.scenes:
                stop_if_cancelled()
                analysis = Analysis(scene, analysis)
            if page.picture is not None:
                check_kept(page.picture)
    return document


def parsed(content: bytes, progress: Progress = unwatched) -> Document:
    try:
        rest, blocks = row_blocks.lifted(content)
        tree = tomllib.loads(rest.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise InputError(tr("The file is damaged: {reason}", reason=error)) from None
    version = tree.get("format")
    if type(version) is not int or version < 1:
        raise InputError(tr("It is not a gdviz file: it does not begin with “format = 1”."))
    if version > versions.newest():
        raise InputError(tr("It has format {version}, from a newer gdviz. Please upgrade.", version=version))
    try:
        file = msgspec.convert(versions.migrated(tree, version), schema.File)
        if version < versions.MARKUP:
            file = _with_captions(file, as_markup)
        datasets = {
            key: _dataset(key, data, blocks.get(data.rows) or memoryview(data.rows.encode()), progress)
            for key, data in file.data.items()
        }
        pages = tuple(page_from(page, datasets, f"$.pages[{index}]") for index, page in enumerate(file.pages))
        own_scene = page_from(file.desk, datasets, "$.desk") if file.desk else None
    except msgspec.ValidationError as error:
        raise InputError(tr("The file is invalid: {reason}", reason=error)) from None
    if not pages:
        raise InputError(tr("The file has no pages."))
    if file.lesson or own_scene or len(pages) > 1 or not pages[0].is_only_a_scene:
        return Document(own_scene, Lesson(file.title, pages))
    return Document(pages[0], Lesson(file.title))


def encoded(document: Document, progress: Progress = unwatched) -> Iterator[bytes]:
    """In pieces, so that a large table is never copied whole."""
    keys: dict[Dataset, str] = {}

    def stored(page: Page) -> schema.Page:
        key = keys.setdefault(page.scene.last_fit.data, f"set{len(keys) + 1}")
        return stored_page(page, key)

    lesson = document.lesson
    pages = tuple(map(stored, document.pages))
    own_scene = stored(document.own_scene) if lesson.pages and document.own_scene else None
    columns = {
        data: msgspec.convert(data.columns, tuple[schema.Column, ...], from_attributes=True) for data in keys
    }
    version = versions.lowest_version(*pages, *filter(None, [own_scene]), *chain(*columns.values()))
    if any(as_plain(beat.caption) is None for page in pages for beat in page.beats):
        version = max(version, versions.MARKUP)
    file = schema.File(version, lesson.title, bool(lesson.pages), pages, desk=own_scene)
    if version < versions.MARKUP:
        file = _with_captions(file, as_plain)
    yield _toml(versions.written(file))
    for data, key in keys.items():
        table = {"rows": "", "name": data.name, "columns": versions.written(columns[data])}
        before, _, after = _toml({"data": {key: table}}).partition(b'rows = ""')
        yield b"\n" + before
        yield from row_blocks.written(data, progress)
        yield after


def _toml(tree: dict[str, Any]) -> bytes:
    return tomli_w.dumps(tree).encode("utf-8", "replace")


def _with_captions(file: schema.File, rewrite: Callable[[str], str | None]) -> schema.File:
    def rewritten(page: schema.Page) -> schema.Page:
        return replace(page, beats=tuple(replace(beat, caption=rewrite(beat.caption)) for beat in page.beats))

    return replace(file, pages=tuple(map(rewritten, file.pages)))


def _dataset(key: str, stored: schema.Data, rows: memoryview, progress: Progress) -> Dataset:
    with naming(f"data.{key}"):
        if len({column.name for column in stored.columns}) < len(stored.columns):
            raise InputError(tr("Two columns have the same name."))
        values = row_blocks.read(rows, len(stored.columns), progress)
    columns = msgspec.convert(stored.columns, tuple[Column, ...], from_attributes=True)
    return Dataset(stored.name, columns, values)
