"""This module checks what a student has entered in the dialog so far. It has no Qt, and runs in a task."""

from dataclasses import dataclass

from gdviz.checking.inquiry import diagnose
from gdviz.checking.reading.layouts import OTHER
from gdviz.checking.reading.listing import Listing, read_listing
from gdviz.checking.words.numbers import what_was_read
from gdviz.core.data.scaling import Scaling
from gdviz.edits import checks
from gdviz.edits.options import with_options
from gdviz.errors import InputError
from gdviz.scene.scene import Scene
from gdviz.tables.typed import parse_number
from gdviz.text.names import Names


@dataclass(frozen=True, kw_only=True)
class DialogEntries:
    """DialogEntries are what the student has entered. What is empty or None is to be worked out."""

    text: str
    roles: tuple[str, ...]
    alpha: str
    scaling: Scaling | None


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """An Attempt is what a check of the entries has found, as far as it got."""

    listing: Listing | None = None
    roles: tuple[str, ...] = ()  # There is one for each column of the listing.
    what_was_read: str = ""
    checked: Scene | None = None  # This is the scene with the printout in it, if the check got to its end.
    refusal: str = ""


def attempt_check(entries: DialogEntries, scene: Scene) -> Attempt:
    """Check the entries against the scene's data. Bad input gives an attempt with a refusal."""
    if not entries.text.strip():
        return Attempt()
    try:
        listing = read_listing(entries.text, scene.problem.size)
    except InputError as error:
        return Attempt(refusal=str(error))
    width = len(listing.labels)
    try:
        stated = _with_stated_settings(scene, entries)
        question = checks.asked_about(stated, entries.text, entries.roles)
        diagnosis = diagnose(question)
        checked = checks.answered(stated, question, diagnosis)
    except InputError as error:  # The columns are still shown, so that the student can name them.
        roles = entries.roles if len(entries.roles) == width else (OTHER,) * width
        return Attempt(listing=listing, roles=roles, refusal=str(error))
    return Attempt(
        listing=listing,
        roles=diagnosis.reading.printed.layout.roles(width),
        what_was_read=what_was_read(diagnosis, Names.of(scene)),
        checked=checked,
    )


def _with_stated_settings(scene: Scene, entries: DialogEntries) -> Scene:
    alpha = parse_number(entries.alpha) if entries.alpha else None
    scene = checks.without_inferences(scene).with_run(alpha=alpha)
    scene = scene.with_runs(default_scaling=entries.scaling is None)
    if entries.scaling is None or entries.scaling == scene.runs.current.scaling:
        return scene
    return with_options(scene, {"scaling": entries.scaling})
