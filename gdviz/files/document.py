"""The .gdviz format: versioned TOML that holds pages and the data they use. See docs/file-format.md."""

import tomllib
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np
import tomli_w
from msgspec.structs import asdict

from gdviz.core.dataset import Column, Dataset
from gdviz.core.settings import Record
from gdviz.errors import InputError
from gdviz.files.disk import Progress, naming, read_bytes, replacing, unwatched
from gdviz.i18n import tr
from gdviz.scene.analysis import Analysis
from gdviz.scene.page import Document, Lesson, Page
from gdviz.scene.samples import SAMPLES, sample_data

FORMAT = 1
SUFFIX = ".gdviz"
ROWS_AT_ONCE = 5_000


class _StoredData(Record, frozen=True):
    name: str
    columns: Annotated[tuple[Column, ...], msgspec.Meta(min_length=2)]
    rows: str


class _DataSection(msgspec.Struct):
    data: dict[str, _StoredData] = {}


class _File(Record, frozen=True):
    format: int
    title: str = ""
    lesson: bool = False  # whether the pages are to be stepped through
    pages: Annotated[tuple[Page, ...], msgspec.Meta(min_length=1)] = ()
    desk: Page | None = None  # beside a lesson, the scene that was being worked on


def is_document(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def open_document(path: Path, progress: Progress = unwatched) -> Document:
    with naming(path):
        return decode(read_bytes(path), progress)


def save_document(document: Document, path: Path) -> None:
    content = encode(document)
    with replacing(path) as file:
        file.write(content)


def decode(content: bytes, progress: Progress = unwatched) -> Document:
    try:
        tree = tomllib.loads(content.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise InputError(tr("The file is damaged: {reason}", reason=error)) from None
    version = tree.get("format")
    if type(version) is not int or version < 1:
        raise InputError(tr("It is not a gdviz file: it does not begin with “format = 1”."))
    if version > FORMAT:
        raise InputError(tr("It has format {version}, from a newer gdviz. Please upgrade.", version=version))
    try:
        stored = msgspec.convert(tree, _DataSection).data
        datasets = {key: _dataset(key, data, progress) for key, data in stored.items()}
        tree.pop("data", None)
        file = msgspec.convert(tree, _File, dec_hook=lambda _, key: _look_up(key, datasets))
    except msgspec.ValidationError as error:
        raise InputError(tr("The file is invalid: {reason}", reason=error)) from None
    if not file.pages:
        raise InputError(tr("The file has no pages."))
    analysis = None
    for number, page in enumerate((*file.pages, *filter(None, [file.desk])), 1):
        with naming(tr("page {number}", number=number) if number <= len(file.pages) else "desk"):
            analysis = Analysis(page.scene, analysis)
    if (
        file.lesson
        or file.desk
        or len(file.pages) > 1
        or file.pages[0].beats[1:]
        or file.pages[0].caption_at(0)
    ):
        return Document(file.desk, Lesson(file.title, file.pages))
    return Document(file.pages[0], Lesson(file.title))


def encode(document: Document) -> bytes:
    keys: dict[Dataset, str] = {}
    is_lesson = bool(document.lesson.pages)
    file = _File(
        FORMAT, document.lesson.title, is_lesson, document.pages, document.desk if is_lesson else None
    )
    tree = msgspec.to_builtins(file, enc_hook=lambda data: keys.setdefault(data, f"set{len(keys) + 1}"))
    parts = [tomli_w.dumps(_without_none(tree))]
    for data, key in keys.items():
        columns = [{k: v for k, v in asdict(column).items() if v or k == "name"} for column in data.columns]
        parts.append(tomli_w.dumps({"data": {key: {"rows": "", "name": data.name, "columns": columns}}}))
        # The rows go in as one literal block: readable, and quick to parse by the million.
        parts[-1] = parts[-1].replace('rows = ""', f"rows = '''\n{_rows_text(data)}'''", 1)
    return "\n".join(parts).encode("utf-8", "replace")


def _look_up(key: object, datasets: dict[str, Dataset]) -> Dataset:
    if not isinstance(key, str) or not (key in datasets or key in SAMPLES):
        raise InputError(tr("There is no data set “{name}”.", name=key))
    return datasets[key] if key in datasets else sample_data(key)


def _dataset(key: str, stored: _StoredData, progress: Progress) -> Dataset:
    width = len(stored.columns)
    lines = [line for line in stored.rows.splitlines() if line.strip()]
    values = np.empty((len(lines), width))
    with naming(f"data.{key}"):
        if len({column.name for column in stored.columns}) < width:
            raise InputError(tr("Two columns have the same name."))
        for row, line in enumerate(lines):
            if not row % ROWS_AT_ONCE:
                progress(row / len(lines))
            try:
                cells = [float(cell) for cell in line.split(",")]
                values[row] = cells if len(cells) == width else ()
            except ValueError:
                raise InputError(
                    tr(
                        "Row {row} should hold {width} numbers: {line}",
                        row=row + 1,
                        width=width,
                        line=line[:60],
                    )
                ) from None
    return Dataset(stored.name, stored.columns, values)


@lru_cache(maxsize=1)  # recovery saves the same large table again and again
def _rows_text(data: Dataset) -> str:
    chunks = (
        data.values[first : first + ROWS_AT_ONCE].tolist() for first in range(0, len(data), ROWS_AT_ONCE)
    )
    lines = ("".join(", ".join(map(repr, row)) + "\n" for row in chunk) for chunk in chunks)
    return "".join(text.replace(".0,", ",").replace(".0\n", "\n") for text in lines)


def _without_none(tree: Any) -> Any:
    """TOML has no null. Every field that can be None is None when absent."""
    if isinstance(tree, dict):
        return {key: _without_none(value) for key, value in tree.items() if value is not None}
    return [_without_none(item) for item in tree] if isinstance(tree, list | tuple) else tree
