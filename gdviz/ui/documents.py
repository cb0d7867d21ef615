"""Opening and saving, with the questions and messages that go with them."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QMessageBox, QWidget

from gdviz.errors import InputError
from gdviz.files.disk import naming, read_bytes
from gdviz.files.document import SUFFIX, is_document, open_document
from gdviz.files.grid import ReadOptions
from gdviz.files.preferences import Preferences
from gdviz.files.table import read_table
from gdviz.i18n import tr
from gdviz.scene.samples import PASTED, is_sample
from gdviz.scene.scene import Scene
from gdviz.ui.dialogs import prompts
from gdviz.ui.dialogs.import_table import ImportDialog
from gdviz.ui.recovery import Recovery
from gdviz.ui.session import Session
from gdviz.ui.toast import Toast

Button = QMessageBox.StandardButton
TABLES = "*.csv *.tsv *.txt *.dat *.data *.xlsx *.xls *.ods"
Columns = tuple[Sequence[str], str | None]


class Documents:
    def __init__(self, window: QWidget, session: Session, preferences: Preferences, toast: Toast) -> None:
        self._window, self._session, self._preferences, self._toast = window, session, preferences, toast
        self.recovery = Recovery(lambda: session.document() if session.unsaved else None, session)

    def choose_and_open(self, preview: bool = False) -> None:
        patterns = TABLES if preview else f"*{SUFFIX} {TABLES}"
        filters = [f"{tr('Data and scenes')} ({patterns})", f"{tr('All files')} (*)"]
        if path := prompts.path_to_open(self._window, filters, self._folder()):
            self.open(path, preview)

    def open(self, path: Path, preview: bool = False) -> None:
        if not is_document(path):
            self.open_table(path, ReadOptions(), preview=preview)
            return
        with prompts.reporting(self._window):
            with prompts.progress(self._window, tr("Opening…")) as progress:
                document = open_document(path, progress)
            if self.may_discard(self._session.unsaved):
                self._session.adopt(document, path)
                self._preferences.add_recent(path)

    def open_table(
        self, path: Path, options: ReadOptions, columns: Columns = ((), None), preview: bool = False
    ) -> None:
        with prompts.reporting(self._window):
            with naming(path.name):
                content = read_bytes(path)
            if self._import(content, path.name, options, columns, preview):
                self._preferences.add_recent(path)

    def receive(self, mime: QMimeData | None) -> None:
        """A dropped or pasted file, or cells from a spreadsheet."""
        if mime and (paths := [url.toLocalFile() for url in mime.urls() if url.isLocalFile()]):
            self.open(Path(paths[0]))
        elif mime and mime.text().strip():
            with prompts.reporting(self._window):
                self._import(mime.text().encode("utf-8", "replace"), PASTED, ReadOptions(encoding="utf-8"))
        else:
            self._toast.say(tr("There is no table to paste. Copy some cells in a spreadsheet first."))

    def take_data(self, scene: Scene, stored_elsewhere: bool = False) -> bool:
        with prompts.reporting(self._window):
            if self.may_discard(self._session.scene_unsaved):
                self._session.take_data(scene, stored_elsewhere or is_sample(scene.data))
                return True
        return False

    def save(self, ask_where: bool = False) -> bool:
        """Returns whether the user's work is now on disk."""
        session = self._session
        if session.showing_course and not session.unsaved:  # then only what is on screen can be meant
            return self._write(session.save_shown_page, None)
        if session.own_page_altered:
            question = tr("You have changed this page. Keep the change in your lesson?")
            answer = prompts.ask(self._window, question, Button.Yes | Button.No | Button.Cancel, Button.Yes)
            if answer == Button.Cancel:
                return False
            if answer == Button.Yes:
                session.keep_page()
        return self._write(session.save, None if ask_where else session.path)

    def may_discard(self, unsaved: bool) -> bool:
        """Offer to save changed work. Returns whether to go on."""
        if not unsaved:
            return True
        question = tr("Save your changes first?")
        answer = prompts.ask(
            self._window, question, Button.Save | Button.Discard | Button.Cancel, Button.Save
        )
        return answer == Button.Discard or (answer == Button.Save and self.save())

    def offer_recovery(self) -> None:
        for path in self.recovery.abandoned():
            question = tr("gdviz did not close properly last time. Open the work that was not saved?")
            answer = prompts.ask(
                self._window, question, Button.Open | Button.Discard | Button.Ignore, Button.Open
            )
            if answer == Button.Open:
                with prompts.reporting(self._window):
                    self._session.adopt(open_document(path), None, unsaved=True)
                    self.recovery.take_over(path)
                return
            if answer == Button.Discard:
                path.unlink(missing_ok=True)

    def _write(self, write: Callable[[Path], None], path: Path | None) -> bool:
        suggestion = None if self._session.showing_course else self._session.path
        if path := path or prompts.path_to_save(
            self._window, suggestion or self._folder() / f"{tr('untitled')}{SUFFIX}"
        ):
            with prompts.reporting(self._window):
                write(path)
                self._preferences.add_recent(path)
                self.recovery.write()
                self._toast.say(tr("Saved {name}", name=path.name))
                return True
        return False

    def _import(
        self,
        content: bytes,
        name: str,
        options: ReadOptions,
        columns: Columns = ((), None),
        preview: bool = False,
    ) -> bool:
        """A clean table just opens. A question, or a fault that an override might cure, opens the preview."""
        table, scene, problem = None, None, ""
        try:
            with prompts.progress(self._window, tr("Opening…")) as progress:
                table = read_table(content, name, options, progress)
            scene = table.scene(*columns)
        except InputError as error:
            problem = str(error)
        if table is None and not preview:
            hint = tr("File ▸ Import with preview lets you set how it is read.")
            raise InputError(f"{tr(name) if name == PASTED else name}: {problem}\n\n{hint}")
        if (
            preview
            or not table
            or not scene
            or table.ambiguous
            or (len(table.sheets) > 1 and not options.sheet)
        ):
            scene = ImportDialog(self._window, content, name, options, table, problem, columns).run()
        elif table.notes:
            self._toast.say(" ".join(table.notes))
        return scene is not None and self.take_data(scene, stored_elsewhere=name != PASTED)

    def _folder(self) -> Path:
        return Path(self._preferences.recent[0]).parent if self._preferences.recent else Path.cwd()
