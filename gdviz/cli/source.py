"""This module loads the SOURCE of a command line as a document, and picks the page that is asked for."""

import argparse
import sys
from dataclasses import dataclass, fields
from pathlib import Path

from gdviz.cli.history_text import name_of_history, read_history
from gdviz.cli.page_options import apply_options
from gdviz.cli.source_names import FUNCTION_PREFIX, LESSON_PREFIX, is_file, is_table
from gdviz.core.costs.conventions import Cost
from gdviz.core.costs.landscapes import LANDSCAPES
from gdviz.core.costs.losses import LOSSES
from gdviz.core.data.dataset import Dataset
from gdviz.disk import naming
from gdviz.edits.functions import with_function, with_landscape
from gdviz.edits.models import with_degree, with_loss
from gdviz.errors import InputError
from gdviz.files.built_in_lessons import lesson
from gdviz.files.decks import is_deck, open_deck
from gdviz.files.document import is_document, open_document
from gdviz.i18n import tr
from gdviz.lessons.conventions import page_in
from gdviz.lessons.page import Document, Layout, Lesson, Page
from gdviz.lessons.page_edits import from_beat
from gdviz.scene.samples import sample_scene
from gdviz.scene.scene import Scene
from gdviz.tables.grid import ReadOptions
from gdviz.tables.left_out import MOST_FLAWS_QUOTED, listed
from gdviz.tables.read import open_table
from gdviz.tables.table import table_of


class UnreadableSourceError(InputError):
    """An UnreadableSourceError says that the fault is in the file, and not in the other options."""


@dataclass(frozen=True)
class Source:
    """A Source is what a command works on: a document, and one page of it under the command's options."""

    document: Document
    index: int
    page: Page  # This is the document's page at that index, with the options applied.
    beat: int = 0  # The page begins with this beat, since those before it are left out.
    path: Path | None = None  # Only a .gdviz file has one.
    notes: tuple[str, ...] = ()  # The reader of a table wants the user to know these.

    @property
    def is_saved(self) -> bool:
        """Tell whether the page is from a .gdviz file or a lesson, and so has settings of its own."""
        return self.path is not None or bool(self.document.lesson.pages)


def load_source(
    options: argparse.Namespace, are_columns_final: bool = True, needs_a_run: bool = True
) -> Source:
    """Load the source that the options name, and print any notes about it to standard error.

    A command that goes on to choose x and y itself gets no notes about the first choice of them.
    """
    name = options.source
    # The history is kept with the options, since they may be applied again and a pipe can be read only once.
    options.history_text = _read_history(options.history) if options.history else None
    document, notes = _load_document(name, options, are_columns_final)
    _print_notes(name, notes)

    number = 1 if options.page is None else options.page
    if not 1 <= number <= len(document.pages):
        raise InputError(f"--page {number}: the pages of {name} run from 1 to {len(document.pages)}.")
    index = number - 1
    beats = len(document.pages[index].beats)
    if not 0 <= (beat := beat_of(options)) < beats:
        raise InputError(f"--beat {beat + 1}: the beats of page {number} run from 1 to {beats}.")
    page = page_of(document, index, options)
    if needs_a_run and page.layout is Layout.PICTURE:
        raise InputError(f"Page {number} of {name} is a slide or a picture, which has no data and no run.")
    if options.x == ["all"] and not is_table(name):  # The notes of a table say this already.
        notes = tuple(table_of(page.scene.last_fit.data).left_out(page.scene))
        _print_notes(name, notes)
    path = Path(name) if is_file(name) and is_document(Path(name)) else None
    return Source(document, index, page, beat, path=path, notes=notes)


def beat_of(options: argparse.Namespace) -> int:
    """Return the index of the beat that --beat asks for."""
    return 0 if options.beat is None else int(options.beat) - 1


def page_of(document: Document, index: int, options: argparse.Namespace) -> Page:
    """Return a page of the document from the chosen beat on, with the options applied."""
    page = from_beat(document.pages[index], beat_of(options))
    return in_lesson(page, options) if document.lesson.pages else apply_options(page, options)


def in_lesson(page: Page, options: argparse.Namespace) -> Page:
    """Apply the options to a lesson's page. Under another --cost, the page still shows the same paths."""
    return apply_options(in_chosen_cost(page, options), options)


def in_chosen_cost(page: Page, options: argparse.Namespace) -> Page:
    """Rewrite a lesson's page for the J of --cost, if that is given."""
    return page_in(page, Cost(options.cost), notation=None) if options.cost else page


def read_options(options: argparse.Namespace) -> ReadOptions:
    """Return those of the options that say how to read a table."""
    return ReadOptions(**{field.name: getattr(options, field.name) for field in fields(ReadOptions)})


def wants_classes(options: argparse.Namespace) -> bool:
    return options.loss is not None and LOSSES[options.loss].classifies


def _load_document(
    name: str | None, options: argparse.Namespace, are_columns_final: bool
) -> tuple[Document, tuple[str, ...]]:
    """Return the document of this name, with what the user should know about how it was read."""
    if name is None:
        return Document(Page(sample_scene())), ()
    if not is_file(name):
        return _built_in_document(name, options), ()
    try:
        if is_table(name):
            return _read_table(Path(name), options, are_columns_final)
        if is_deck(Path(name)):
            with naming(name):
                return Document(lesson=Lesson(Path(name).stem, tuple(open_deck(Path(name))))), ()
        return open_document(Path(name)), ()
    except InputError as error:
        raise UnreadableSourceError(error) from None


def _built_in_document(name: str, options: argparse.Namespace) -> Document:
    if name.startswith(LESSON_PREFIX):
        return Document(lesson=lesson(name.removeprefix(LESSON_PREFIX)))
    if name.startswith(FUNCTION_PREFIX):
        return Document(Page(with_function(sample_scene(), name.removeprefix(FUNCTION_PREFIX))))
    if name in LANDSCAPES:
        return Document(Page(with_landscape(sample_scene(), name)))
    return Document(Page(_sample(name, options)))


def _sample(name: str, options: argparse.Namespace) -> Scene:
    """Open a built-in data set as any table is opened: z-scored, and from zeros.

    While y is the data set's own target, it comes with the data set's own model.
    """
    usual = sample_scene(name).last_fit
    features, target = options.x, options.y  # The table chooses whichever is left empty.
    if not features and not target:
        features = usual.features
    if not target and usual.target not in features:
        target = usual.target
    scene = table_of(usual.data).scene(features, target)
    if scene.last_fit.target != usual.target:
        return scene
    return with_degree(with_loss(scene, usual.loss), usual.degree)


def _read_table(
    path: Path, options: argparse.Namespace, are_columns_final: bool
) -> tuple[Document, tuple[str, ...]]:
    """Read a user's table, with a note on each choice that was made for them."""
    table = open_table(path, read_options(options))
    notes = list(table.notes)
    if len(table.sheets) > 1 and options.sheet is None:
        notes.append(tr("Read sheet “{name}”; --sheet chooses another.", name=table.sheet))
    with naming(path):
        scene = table.scene(options.x, options.y, wants_classes(options))
    if not are_columns_final and options.x != ["all"]:
        if not (options.x and options.y):
            notes += _notes_on_unreadable_columns(table.data)
        return Document(Page(scene)), tuple(notes)
    if wants_classes(options) and not options.y and (others := table.other_columns_of_classes(scene)):
        notes.append(
            tr(
                "y is “{name}”; --y chooses another. Other columns of two classes: {names}.",
                name=scene.last_fit.target,
                names=listed(others),
            )
        )
    has_named_every_column = options.x and options.y and options.x != ["all"]
    if not has_named_every_column:
        notes += table.left_out(scene)
    return Document(Page(scene)), tuple(notes)


def _notes_on_unreadable_columns(data: Dataset) -> list[str]:
    """Name the first few columns that no choice of x and y can use."""
    flawed = [column for column in data.columns if column.flaw][:MOST_FLAWS_QUOTED]
    return [tr("Column “{name}” was not used. {flaw}", name=each.name, flaw=each.flaw) for each in flawed]


def _read_history(name: str) -> str:
    with naming(name_of_history(name)):
        return read_history(name)


def _print_notes(source: str | None, notes: tuple[str, ...]) -> None:
    for note in notes:
        print(f"gdviz: {source}: {note}", file=sys.stderr)
