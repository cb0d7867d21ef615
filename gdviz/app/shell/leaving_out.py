"""Before a save, this module asks about unused columns, so that they are not given away with the file."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from gdviz.app.dialogs import prompts
from gdviz.app.dialogs.prompts import Button
from gdviz.app.state.origin import Origin
from gdviz.files.unused_columns import ColumnName, columns_in, kept_for_their_edits, unused_columns
from gdviz.i18n import tr
from gdviz.lessons.page import Document

MOST_COLUMNS_NAMED = 12
LONGEST_NAME = 40


def columns_to_leave_out(
    window: QWidget, document: Document, origin: Origin, path: Path, asks_afresh: bool
) -> frozenset[ColumnName] | None:
    """Ask about the unused columns that this file has no answer for yet. Return None after a cancel."""
    unused = unused_columns(document)
    overwritten = origin.stored if origin.stored and origin.is_at(path) else Document()
    # Those that were unused at the last save have been answered for. An opened file's count as kept.
    answered = [] if asks_afresh else unused_columns(overwritten)
    still_left_out = origin.left_out.intersection(unused, answered)
    unanswered = [column for column in unused if column not in answered]
    if not unanswered:
        return still_left_out

    question = _question_about(unanswered, document)
    in_the_old_file = columns_in(overwritten) - origin.left_out
    may_be_only_copy = not in_the_old_file.isdisjoint(unanswered)
    usual = Button.No if may_be_only_copy else Button.Yes
    labels = {Button.Yes: tr("Leave them out"), Button.No: tr("Keep them")}
    answer = prompts.ask(window, question, Button.Yes | Button.No | Button.Cancel, usual, labels)
    if answer == Button.Yes:
        return still_left_out.union(unanswered)
    if answer == Button.No:
        return still_left_out
    return None


def _question_about(columns: list[ColumnName], document: Document) -> str:
    question = tr(
        "Nothing in this file uses these columns: {names}.\n\n"
        "Leave them out, so that nobody who gets the file can read them?",
        names=_listed([column.name for column in columns]),
    )
    if edited := kept_for_their_edits(document):
        question += "\n\n" + tr("These stay, because you edited them: {names}.", names=_listed(edited))
    return question


def _listed(names: list[str]) -> str:
    """Return the names with commas between them, each once, and few enough to fit in a question."""
    distinct = list(dict.fromkeys(names))
    named = ", ".join(_shortened(name) for name in distinct[:MOST_COLUMNS_NAMED])
    if len(distinct) <= MOST_COLUMNS_NAMED:
        return named
    return tr("{names} and {count} more", names=named, count=len(distinct) - MOST_COLUMNS_NAMED)


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else f"{name[:LONGEST_NAME]}…"
