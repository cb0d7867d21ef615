"""This module saves the user's scene or lesson, and asks the questions that keep work from being lost."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from gdviz.app.dialogs import prompts
from gdviz.app.dialogs.prompts import Button
from gdviz.app.shell.leaving_out import columns_to_leave_out
from gdviz.app.shell.recovery import Recovery
from gdviz.app.state.jobs import job
from gdviz.app.state.origin import KnownFile, Origin
from gdviz.app.state.task import Task
from gdviz.app.state.unsaved import is_on_a_page, is_only_exploring
from gdviz.app.state.work import Part, Work
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.toast import Toast
from gdviz.disk import Progress
from gdviz.files.document import SUFFIX, save_document
from gdviz.files.preferences import Preferences
from gdviz.files.unused_columns import (
    ColumnName,
    without_columns,
)
from gdviz.i18n import tr
from gdviz.lessons.page import Document, Page
from gdviz.reports.data_words import data_title

LONGEST_SUGGESTED_NAME = 60
SAVE_OR_DISCARD = Button.Save | Button.Discard | Button.Cancel
YES_OR_NO = Button.Yes | Button.No | Button.Cancel


class Saving:
    """Saving carries out Save and Save as. Whatever would discard work asks it first, with may_discard()."""

    def __init__(
        self,
        window: QWidget,
        workspace: Workspace,
        keeper: WorkKeeper,
        recovery: Recovery,
        preferences: Preferences,
        toast: Toast,
    ) -> None:
        self.jobs = workspace.jobs
        self._window = window
        self._workspace = workspace
        self._keeper = keeper
        self._recovery = recovery
        self._preferences = preferences
        self._toast = toast

    @job
    async def save(self, ask_where: bool = False) -> None:
        """Save the lesson or the scene, whichever the user has in hand."""
        await self._workspace.end_drag()
        work = self._keeper.with_shown_page()
        if part := self._part_to_save(work, ask_where):
            await self._save(work, part, ask_where)

    async def may_discard(self, *parts: Part) -> bool:
        """Offer to save each of these parts that is not on disk. Return whether to go on."""
        await self._workspace.end_drag()
        discarded: set[Part] = set()
        # Every part is looked at again after a save, which may have gone over the other part's file.
        while at_risk := await self._first_at_risk([part for part in parts if part not in discarded]):
            part, question = at_risk
            answer = prompts.ask(self._window, question, SAVE_OR_DISCARD, Button.Save)
            if answer == Button.Discard:
                discarded.add(part)
            elif answer != Button.Save or not await self._save(self._keeper.work, part, ask_where=False):
                return False
        return True

    async def _first_at_risk(self, parts: list[Part]) -> tuple[Part, str] | None:
        """Return the first of these parts that is not on disk, and the question to ask about it."""
        for part in parts:
            if question := await self._question_before_discarding(part):
                return part, question
        return None

    async def _question_before_discarding(self, part: Part) -> str:
        """Return what to ask before this part is discarded, or "" if nothing would be lost."""
        work = self._keeper.work
        if part not in work.parts:
            return ""
        if part not in work.unsaved_parts:
            file = work.origin_of(part).file
            if file and file.is_written_here and await Task(lambda _: file.has_changed(), tr("Saving…")):
                return tr("The file no longer holds what you saved in it. Save your work again first?")
            return ""
        if part is Part.LESSON:
            return tr("Save your lesson first?")
        if Part.LESSON not in work.parts:
            return tr("Save your changes first?")
        return tr(
            "Your scene of “{name}” is not part of your lesson. Save it in a file of its own first?",
            name=data_title(work.own_scene.scene.last_fit.data),
        )

    def _part_to_save(self, work: Work, ask_where: bool) -> Part | None:
        """Return the part to save, or None after a cancel.

        If the user's scene is on screen and they also have a lesson, a new file may be meant for either.
        """
        part = work.part_in_hand
        needs_a_file = ask_where or work.origin_of(part).file is None
        if work.place or Part.LESSON not in work.parts or not needs_a_file:
            return part
        question = tr("Your lesson and the scene on screen are saved in separate files. Which one now?")
        labels = {Button.Yes: tr("The lesson"), Button.No: tr("This scene")}
        usual = Button.Yes if part is Part.LESSON else Button.No
        answer = prompts.ask(self._window, question, YES_OR_NO, usual, labels)
        return {Button.Yes: Part.LESSON, Button.No: Part.SCENE}.get(answer)

    async def _save(self, work: Work, part: Part, ask_where: bool) -> bool:
        """Ask all that must be asked, and write one part of the work. Return whether it is now on disk."""
        origin, document = work.origin_of(part), work.document_of(part)
        with prompts.reporting(self._window):
            path = await self._path_for(origin, part, ask_where)
            if path is None:
                return False
            left_out = columns_to_leave_out(self._window, document, origin, path, asks_afresh=ask_where)
            if left_out is None or not await self._may_drop_old_scene(document, origin, path):
                return False
            file = await Task(partial(_write, document, left_out, path), tr("Saving…"))
            new_pages = len(work.own_lesson.pages) - len(self._keeper.work.own_lesson.pages)
            self._keeper.note_saved(work, part, file, left_out)
            self._preferences.add_recent(path)
            self._recovery.write()
            self._toast.say(self._what_was_saved(part, new_pages).format(name=path.name))
            return True
        return False

    def _what_was_saved(self, part: Part, new_pages: int) -> str:
        """Return the message that follows a save, with {name} in place of the file's name."""
        if new_pages > 1:
            return tr("Saved {name}, with this lesson added to your own")
        if new_pages == 1:
            return tr("Saved {name}, with this page added to your lesson")
        if part is Part.SCENE and Part.LESSON in self._keeper.work.unsaved_parts:
            return tr("Saved {name}. Your lesson is not in it, and is not saved yet.")
        return tr("Saved {name}")

    async def _path_for(self, origin: Origin, part: Part, ask_where: bool) -> Path | None:
        """Return where to save, or None after a cancel. A change made elsewhere is not lost unasked."""
        title = " ".join(re.findall(r"[\w-]+", self._keeper.work.own_lesson.title))[:LONGEST_SUGGESTED_NAME]
        name = (title or tr("untitled lesson")) if part is Part.LESSON else tr("untitled")
        suggestion = origin.suggestion or self._preferences.folder / f"{name}{SUFFIX}"
        file = origin.file
        path = file.path if file and not ask_where else prompts.path_to_save(self._window, suggestion)
        if path is None or file is None or not file.is_at(path):
            return path
        if not await Task(lambda _: path.exists() and file.has_changed(), tr("Saving…")):
            return path
        return self._path_despite_a_change(path)

    def _path_despite_a_change(self, path: Path) -> Path | None:
        """Ask whether to overwrite a file that was changed elsewhere, or to save under another name."""
        question = tr(
            "{name} has been changed in another window or program. Saving would overwrite that change.",
            name=path.name,
        )
        labels = {Button.Save: tr("Save as…"), Button.Discard: tr("Overwrite")}
        answer = prompts.ask(self._window, question, SAVE_OR_DISCARD, Button.Save, labels)
        if answer == Button.Save:
            return prompts.path_to_save(self._window, path.with_stem(f"{path.stem} 2"))
        return path if answer == Button.Discard else None

    async def _may_drop_old_scene(self, document: Document, origin: Origin, path: Path) -> bool:
        """Offer to save a scene that the file to be overwritten holds. Return whether to go on.

        An older lesson's file may hold the scene that was beside it, which must not be lost unasked.
        """
        old = origin.stored.own_scene if origin.stored and origin.is_at(path) else None
        if old is None or document.own_scene or not _is_missed_without_its_file(old, document):
            return True
        question = tr(
            "{file} also holds a scene of “{name}”, which no page shows. "
            "A lesson's file keeps only its pages. Save that scene in a file of its own?",
            file=path.name,
            name=data_title(old.scene.last_fit.data),
        )
        answer = prompts.ask(self._window, question, SAVE_OR_DISCARD, Button.Save)
        if answer != Button.Save:
            return answer == Button.Discard
        own_path = prompts.path_to_save(self._window, path.with_stem(f"{path.stem} {tr('scene')}"))
        if own_path is None or origin.is_at(own_path):
            return False
        await Task(partial(save_document, Document(old), own_path), tr("Saving…"))
        return True


def _is_missed_without_its_file(page: Page, document: Document) -> bool:
    """Tell whether a page holds work that no page of the document's lesson shows."""
    return not (is_only_exploring(page.scene) or is_on_a_page(page.scene, document.lesson))


def _write(document: Document, left_out: frozenset[ColumnName], path: Path, progress: Progress) -> KnownFile:
    save_document(without_columns(document, left_out), path, progress)
    return KnownFile.at(path, is_written_here=True)
