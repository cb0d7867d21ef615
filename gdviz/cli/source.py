"""From SOURCE and the options to a document and one page of it."""

import argparse
import sys
from dataclasses import dataclass, fields
from pathlib import Path

from gdviz.checking.lines import MOST_CHARACTERS
from gdviz.core.costs.conventions import Cost
from gdviz.core.costs.landscapes import LANDSCAPES
from gdviz.core.costs.losses import LOSSES
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import check_steps_fit
from gdviz.disk import naming, read_bytes
from gdviz.edits import checks
from gdviz.edits.data import with_columns, with_query
from gdviz.edits.functions import with_function, with_landscape
from gdviz.edits.models import with_degree, with_intercept, with_loss
from gdviz.edits.opening import unscaled_if_alpha_or_start_given
from gdviz.edits.options import OPTIONS, OTHER_SPELLINGS, with_options
from gdviz.errors import InputError
from gdviz.files.built_in_lessons import lesson
from gdviz.files.document import is_document, open_document
from gdviz.i18n import tr
from gdviz.lessons.conventions import page_in
from gdviz.lessons.page import Document, Page
from gdviz.scene.samples import SAMPLES, sample_scene
from gdviz.scene.scene import Scene
from gdviz.scene.view import PanelName
from gdviz.tables.grid import ReadOptions
from gdviz.tables.left_out import listed
from gdviz.tables.read import open_table
from gdviz.tables.table import table_of
from gdviz.tables.text import decoded
from gdviz.tables.typed import parse_number

LESSON_PREFIX, FUNCTION_PREFIX = "lesson:", "function:"
PANEL_NEEDS = {
    PanelName.CHECK: "--history",
    PanelName.NORMAL: "data and squared error",
    **dict.fromkeys([PanelName.CONTOUR, PanelName.SURFACE], "two variables"),
}


class UnreadableSourceError(InputError):
    """The fault is in the file, and not in the other options."""


@dataclass(frozen=True)
class Source:
    document: Document
    index: int
    page: Page  # the document's page at that index, with the options applied
    path: Path | None = None  # of a .gdviz file
    notes: tuple[str, ...] = ()  # what the reader of a table wants the user to know


def load_source(options: argparse.Namespace) -> Source:
    name, path = options.source, None
    options.history_text = options.history and _read_history(options.history)  # a pipe can be read only once
    notes: tuple[str, ...] = ()
    if name is None:
        document = Document(Page(sample_scene()))
    elif name.startswith(LESSON_PREFIX):
        document = Document(lesson=lesson(name.removeprefix(LESSON_PREFIX)))
    elif name in LANDSCAPES:
        document = Document(Page(with_landscape(sample_scene(), name)))
    elif name.startswith(FUNCTION_PREFIX):
        document = Document(Page(with_function(sample_scene(), name.removeprefix(FUNCTION_PREFIX))))
    elif name in SAMPLES:
        document = Document(Page(_sample(name, options)))
    else:
        path = Path(name) if is_document(Path(name)) else None
        try:
            document, notes = (open_document(path), ()) if path else _read_table(Path(name), options)
        except InputError as error:
            raise UnreadableSourceError(error) from None
    _tell(name, notes)
    number = 1 if options.page is None else options.page
    if not 1 <= number <= len(document.pages):
        raise InputError(f"--page {number}: the pages of {name} run from 1 to {len(document.pages)}.")
    page = page_of(document, number - 1, options)
    if options.x == ["all"] and not is_table(name):
        notes = tuple(table_of(page.scene.last_fit.data).left_out(page.scene))
        _tell(name, notes)
    return Source(document, number - 1, page, path, notes)


def _tell(source: str | None, notes: tuple[str, ...]) -> None:
    for note in notes:
        print(f"gdviz: {source}: {note}", file=sys.stderr)


def page_of(document: Document, index: int, options: argparse.Namespace) -> Page:
    page = document.pages[index]
    return in_lesson(page, options) if document.lesson.pages else apply_options(page, options)


def in_lesson(page: Page, options: argparse.Namespace) -> Page:
    """Under another --cost, a lesson's page shows the same paths."""
    return apply_options(page_in(page, options.cost and Cost(options.cost), None), options)


def is_table(name: str | None) -> bool:
    built_in = (
        name is None or name.startswith((LESSON_PREFIX, FUNCTION_PREFIX)) or name in (*LANDSCAPES, *SAMPLES)
    )
    return not (built_in or is_document(Path(name or "")))


def read_options(options: argparse.Namespace) -> ReadOptions:
    return ReadOptions(**{field.name: getattr(options, field.name) for field in fields(ReadOptions)})


def queries(scene: Scene, options: argparse.Namespace) -> list[tuple[float, ...]]:
    """What to predict for: each --predict, or else the scene's own."""
    with naming("--predict"):
        asked = [with_query(scene, cells, parse_number) for cells in options.predict]
    fits = [each.fit for each in asked or [scene]]
    return [fit.query for fit in fits if fit and fit.query]


def apply_options(page: Page, options: argparse.Namespace) -> Page:
    scene = checks.without_inferences(page.scene) if options.history else page.scene
    scene = _with_run_options(_with_columns(scene, options), options)
    if options.history:
        scene = _with_history(scene, options)
    elif _takes_numbers_unscaled(options.source) and not (options.sample_std or options.scale_y):
        scene = unscaled_if_alpha_or_start_given(scene)
    if panels := [PanelName(name) for name in getattr(options, "panel", None) or () if name != "all"]:
        if unavailable := [name for name in panels if not scene.offers(name)]:
            raise InputError(f"--panel {unavailable[0]}: it needs {PANEL_NEEDS.get(unavailable[0], 'data')}.")
        scene = scene.with_view(panels=tuple(panels), maximised=None)
    if scene.is_iterated:
        check_steps_fit(max(options.steps or 0, options.max_steps or 0), scene.problem.size)
    if options.epochs is not None:
        return page.but(scene=scene).with_beat(0, step="end")
    if options.steps is None:
        return page.but(scene=scene)
    if options.run_for is None and options.steps > (scene.runs.run_for or 0):  # the saved length gives way
        scene = scene.with_runs(run_for=None)
    if options.steps > (scene.runs.current.max_steps or 0) and scene.is_iterated:
        scene = scene.with_run(max_steps=options.steps)
    opening = page.beats[0].but(step=options.steps)
    return page.but(scene=scene, beats=(opening, *page.beats[1:]))


def _takes_numbers_unscaled(source: str | None) -> bool:
    """Tell whether a given α or start is meant for this source's data as it is."""
    return is_table(source) or (source in SAMPLES and SAMPLES[source].scaling is Scaling.NONE)


def _sample(name: str, options: argparse.Namespace) -> Scene:
    """From zeros and z-scored, as any table is. Its own target comes with its own model."""
    usual = sample_scene(name).last_fit
    scene = table_of(usual.data).scene(
        options.x or (() if options.y else usual.features),
        options.y or (None if usual.target in options.x else usual.target),
    )
    if scene.last_fit.target != usual.target:
        return scene
    return with_degree(with_loss(scene, usual.loss), usual.degree)


def _read_table(path: Path, options: argparse.Namespace) -> tuple[Document, tuple[str, ...]]:
    table = open_table(path, read_options(options))
    notes = table.notes
    if len(table.sheets) > 1 and options.sheet is None:
        notes += (tr("Read sheet “{name}”; --sheet chooses another.", name=table.sheet),)
    with naming(path):
        scene = table.scene(options.x, options.y, wants_classes(options))
    if wants_classes(options) and not options.y and (others := table.other_columns_of_classes(scene)):
        note = tr(
            "y is “{name}”; --y chooses another. Other columns of two classes: {names}.",
            name=scene.last_fit.target,
            names=listed(others),
        )
        notes += (note,)
    if not (options.x and options.y) or options.x == ["all"]:
        notes += tuple(table.left_out(scene))
    return Document(Page(scene)), notes


def wants_classes(options: argparse.Namespace) -> bool:
    return options.loss is not None and LOSSES[options.loss].classifies


def _read_history(name: str) -> str:
    with naming(name):
        return decoded(sys.stdin.buffer.read(MOST_CHARACTERS + 1) if name == "-" else read_bytes(Path(name)))


def _with_history(scene: Scene, options: argparse.Namespace) -> Scene:
    """Here --steps says how long the student's run was."""
    scene = scene if options.steps is None else scene.with_runs(run_for=options.steps, in_epochs=False)
    with naming("standard input" if options.history == "-" else options.history):
        return checks.with_printout(scene, options.history_text, cost_stated=bool(options.cost))


def _with_columns(scene: Scene, options: argparse.Namespace) -> Scene:
    if scene.fit is None and (options.x or options.y or options.scaling or options.predict):
        raise InputError("This cost has no data: --x, --y, --scaling and --predict do not apply.")
    if (options.x or options.y) and not (is_table(options.source) or options.source in SAMPLES):
        chosen = (
            table_of(scene.last_fit.data)
            .scene(options.x or scene.last_fit.features, options.y or scene.last_fit.target)
            .last_fit
        )
        scene = with_columns(scene, chosen.features, chosen.target)
    return scene


def _with_run_options(scene: Scene, options: argparse.Namespace) -> Scene:
    names = *(option.field_name for option in OPTIONS), *OTHER_SPELLINGS
    values = {name: getattr(options, name, None) for name in names}
    if options.intercept is False and scene.last_fit.ones:  # the user has brought an intercept of their own
        scene = with_columns(with_intercept(scene, False), scene.last_fit.chosen, scene.last_fit.target)
    scene = with_options(scene, {name: value for name, value in values.items() if value is not None})
    return scene.with_fit(query=queries(scene, options)[-1]) if options.predict else scene
