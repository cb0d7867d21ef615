"""This module brings things in: files, pasted or dropped tables, a student's printout, and recovered work."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QWidget

from gdviz.app.checking.data_row import DataSource
from gdviz.app.checking.printout_files import looks_printed
from gdviz.app.dialogs import prompts
from gdviz.app.dialogs.import_table import ANY_COLUMNS, TABLE_PATTERNS, Columns, ImportDialog
from gdviz.app.dialogs.own_table import Where
from gdviz.app.dialogs.prompts import Button
from gdviz.app.shell.lesson_material import LessonMaterial
from gdviz.app.shell.recovery import Recovery, open_copy, original_of
from gdviz.app.shell.run_checker import RunChecker
from gdviz.app.shell.saving import Saving
from gdviz.app.state.jobs import job
from gdviz.app.state.origin import KnownFile, Origin
from gdviz.app.state.task import Task
from gdviz.app.state.work import Part
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.mime import path_in
from gdviz.app.widgets.toast import Toast
from gdviz.checking.recognition import is_history
from gdviz.disk import Progress, naming, read_bytes
from gdviz.errors import InputError
from gdviz.files.decks import DECK_SUFFIX, is_deck
from gdviz.files.document import SUFFIX, is_document, open_document
from gdviz.files.preferences import Preferences
from gdviz.i18n import tr
from gdviz.lessons.page import Document
from gdviz.scene.samples import PASTED, is_sample
from gdviz.scene.scene import Scene
from gdviz.tables.encodings import decoded
from gdviz.tables.grid import ReadOptions
from gdviz.tables.read import read_table
from gdviz.tables.table import ImportedTable


@dataclass(frozen=True)
class _TableReading:
    """A reading holds a table and its scene, as far as they could be read, and what stopped the rest."""

    table: ImportedTable | None
    scene: Scene | None
    problem: str = ""


class FileActions:
    """FileActions carries out Open, Paste and Check my run, and asks before any of them discards work.

    Wherever `preview` is true, a table opens in the import dialog even if it could be read without it.
    """

    def __init__(
        self,
        window: QWidget,
        workspace: Workspace,
        keeper: WorkKeeper,
        saving: Saving,
        recovery: Recovery,
        preferences: Preferences,
        toast: Toast,
        material: LessonMaterial,
    ) -> None:
        self.jobs = workspace.jobs
        self._window = window
        self._workspace = workspace
        self._keeper = keeper
        self._saving = saving
        self._recovery = recovery
        self._preferences = preferences
        self._toast = toast
        self._material = material
        self._run_checker = RunChecker(window, workspace, keeper, preferences, self._open_as_data)

    @job
    async def choose_and_open(self, preview: bool = False) -> None:
        patterns = TABLE_PATTERNS if preview else f"*{SUFFIX} *{DECK_SUFFIX} {TABLE_PATTERNS}"
        filters = [f"{tr('Data and scenes')} ({patterns})", f"{tr('All files')} (*)"]
        if path := prompts.path_to_open(self._window, filters, self._preferences.folder):
            await self.open(path, preview)

    @job
    async def choose_table(self) -> None:
        filters = [f"{tr('Tables')} ({TABLE_PATTERNS})", f"{tr('All files')} (*)"]
        if path := prompts.path_to_open(self._window, filters, self._preferences.folder):
            await self.open(path)

    @job
    async def open(self, path: Path, preview: bool = False) -> None:
        """Open a .gdviz file in place of all the user's work, a table in place of their data, or a deck."""
        if is_deck(path):
            await self._material.add_deck(path)
        elif is_document(path):
            with prompts.reporting(self._window):
                await self._open_document(path)
        else:
            await self.open_table(path, ReadOptions(), preview=preview)

    @job
    async def open_table(
        self, path: Path, options: ReadOptions, columns: Columns = ANY_COLUMNS, preview: bool = False
    ) -> bool:
        """Open a table, or check it if it is a printout. Return whether it is now the user's data."""
        with prompts.reporting(self._window):
            scene = self._workspace.scene
            with naming(path.name):
                content, is_printout = await Task(lambda _: _read_file(path, scene), tr("Opening…"))
            is_asked_for_as_table = preview or columns.x or columns.y
            if is_printout and not is_asked_for_as_table and await self.check_run(decoded(content)):
                return False
            if await self._import(content, path.name, options, columns, preview):
                self._preferences.add_recent(path)
                return True
        return False

    def receive(self, mime: QMimeData | None, preview: bool = False) -> None:
        """Take a dropped or pasted file, or cells from a spreadsheet."""
        if path := path_in(mime):
            self.open(path, preview)
        elif mime and mime.text().strip():
            self._receive_text(mime.text(), preview)
        else:
            self._toast.say(tr("There is no table to paste. Copy some cells in a spreadsheet first."))

    @job
    async def check_run(self, text: str = "") -> bool:
        """Open Check my run on a printout. Return False if the user says that the text is data after all."""
        return await self._run_checker.check(text)

    @job
    async def take_data(self, scene: Scene, can_be_loaded_again: bool = False) -> bool:
        """Put other data in the user's scene, after asking about unsaved work. Return whether it is there."""
        with prompts.reporting(self._window):
            return await self._take_data(scene, can_be_loaded_again)
        return False

    @job
    async def offer_recovery(self) -> None:
        """Offer the work that each crashed window left behind, until the user opens one."""
        for path in self._recovery.abandoned():
            question = tr("gdviz did not close properly last time. Open the work that was not saved?")
            if original := original_of(path):
                question += "\n\n" + tr("It is a changed copy of {name}.", name=original)
            buttons = Button.Open | Button.Discard | Button.Ignore
            answer = prompts.ask(self._window, question, buttons, Button.Open)
            if answer == Button.Open:
                await self._recover(path, original)
                return
            if answer == Button.Discard:
                path.unlink(missing_ok=True)

    async def _recover(self, copy: Path, original: Path | None) -> None:
        with prompts.reporting(self._window):
            if await self._saving.may_discard(*Part):
                document = await Task(partial(open_copy, copy), tr("Opening…"))
                await self._keeper.open(document, Origin(stored=None, former_path=original))
                self._recovery.take_over(copy)

    @job
    async def _receive_text(self, text: str, preview: bool) -> None:
        """Check pasted text if it is the printout of a run, and otherwise import it as a table."""
        with prompts.reporting(self._window):
            scene = self._workspace.scene
            is_printout = await Task(lambda _: is_history(text, scene), tr("Opening…"))
            if is_printout and not preview and await self.check_run(text):
                return
            await self._import_text(text, preview)

    # These raise InputError for bad input, and leave it to their callers to show that.

    async def _open_as_data(self, source: DataSource) -> None:
        """Take a file or a text as the user's data, even if it looks like a printout."""
        if self._keeper.place:  # It is wanted for a check, and so not for a lesson's page.
            await self._keeper.turn_to(None)
        if isinstance(source, str):
            await self._import_text(source)
        elif is_document(source):
            await self._open_document(source)
        else:
            with naming(source.name):
                content = await Task(lambda _: read_bytes(source), tr("Opening…"))
            if await self._import(content, source.name, ReadOptions()):
                self._preferences.add_recent(source)

    async def _open_document(self, path: Path) -> None:
        # The question comes before the reading, since its answer may save over this very file.
        if await self._saving.may_discard(*Part):
            document, origin = await Task(partial(_read_document, path), tr("Opening…"))
            await self._keeper.open(document, origin)
            self._preferences.add_recent(path)

    async def _take_data(
        self, scene: Scene, can_be_loaded_again: bool, notes: Sequence[str] = (), left_out: Sequence[str] = ()
    ) -> bool:
        """Show other data, with notes on how it was read, and on the columns that were passed over.

        In a lesson it may go on the pages, and then the user has seen the columns and chosen among them.
        """
        place = self._material.ask_where(scene)
        if place is None:
            return False
        if place.where is not Where.OWN_SCENE:
            await self._material.put_table(place, notes)
            return True
        if not await self._saving.may_discard(Part.SCENE):
            return False
        await self._keeper.take_data(place.scene, can_be_loaded_again or is_sample(scene.last_fit.data))
        if notes or left_out:
            self._toast.say(" ".join([*notes, *left_out]))
        return True

    async def _import_text(self, text: str, preview: bool = False) -> None:
        content = text.encode("utf-8", "replace")
        await self._import(content, PASTED, ReadOptions(encoding="utf-8"), preview=preview)

    async def _import(
        self,
        content: bytes,
        name: str,
        options: ReadOptions,
        columns: Columns = ANY_COLUMNS,
        preview: bool = False,
    ) -> bool:
        """Read a table, and return whether it is now the user's data.

        A clean table just opens. A doubt, or a fault that a setting might cure, opens the import dialog.
        """
        reading = await Task(partial(_read_table, content, name, options, columns), tr("Opening…"))
        table, scene, problem = reading.table, reading.scene, reading.problem
        if table is None and not preview:
            raise InputError(_why_unreadable(name, problem))
        notes: list[str] = []
        left_out: list[str] = []
        if table and scene and not preview and not _raises_a_question(table, options):
            notes += table.notes
            if not (columns.x and columns.y):
                left_out += table.left_out(scene)
        else:
            scene = ImportDialog(self._window, content, name, options, table, problem, columns).run()
        return scene is not None and await self._take_data(scene, name != PASTED, notes, left_out)


def _why_unreadable(name: str, problem: str) -> str:
    if name == PASTED:
        return f"{tr(name)}: {problem}"
    hint = tr("File ▸ Import with preview lets you set how it is read.")
    return f"{name}: {problem}\n\n{hint}"


def _raises_a_question(table: ImportedTable, options: ReadOptions) -> bool:
    """Tell whether the user must settle a doubt about the table, or choose among its sheets."""
    needs_a_sheet = len(table.sheets) > 1 and not options.sheet
    return bool(table.doubts) or needs_a_sheet


def _read_document(path: Path, progress: Progress) -> tuple[Document, Origin]:
    document = open_document(path, progress)
    return document, Origin(document, KnownFile.at(path))


def _read_file(path: Path, scene: Scene) -> tuple[bytes, bool]:
    """Return the file's content, and whether it looks like the printout of a run."""
    content = read_bytes(path)
    return content, looks_printed(content, scene)


def _read_table(
    content: bytes, name: str, options: ReadOptions, columns: Columns, progress: Progress
) -> _TableReading:
    table = None
    try:
        table = read_table(content, name, options, progress)
        return _TableReading(table, table.scene(*columns))
    except InputError as error:
        return _TableReading(table, scene=None, problem=str(error))
