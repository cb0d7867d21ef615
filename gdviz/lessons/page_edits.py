"""Edits of a page whose beats may have settings of their own."""

from typing import Any

from gdviz.edits.scalings import with_starting_lines
from gdviz.i18n import tr
from gdviz.lessons.page import SETTINGS, Beat, Page, lines_of, settings_of, with_settings
from gdviz.scene.scene import Scene

UNCHANGED: dict[str, Any] = dict.fromkeys(SETTINGS)


def with_scene_at(page: Page, index: int, scene: Scene) -> Page:
    """α, the start, the overlays and what is hidden change from this beat on; all else for the page."""
    before = page.scene_at(index)
    if scene == before:
        return page
    edited = {each: _in_terms_of(each, before, scene) for each in page.scenes}
    scenes = [edited[each] for each in page.scenes_by_beat]
    changed = {
        name: value for name, value in settings_of(scene).items() if value != settings_of(scenes[index])[name]
    }
    for later in range(index + 1, len(scenes)):
        changed = {name: value for name, value in changed.items() if getattr(page.beats[later], name) is None}
        scenes[later] = with_settings(scenes[later], changed)
    scenes[index] = scene
    return _of_scenes(page, scenes, page.beats)


def carried(what_if: Scene, written: Scene, next_written: Scene) -> Scene:
    """A what-if goes on to another beat, except in what that beat itself changes."""
    before, after = settings_of(written), settings_of(_in_terms_of(next_written, written, what_if))
    changes = {
        name: after[name] for name, value in settings_of(next_written).items() if value != before[name]
    }
    return with_settings(what_if, changes)


def without_beat(page: Page, index: int) -> Page:
    return _with_beats(page, [each for each in range(len(page.beats)) if each != index])


def with_beats_swapped(page: Page, one: int, other: int) -> Page:
    return _with_beats(page, [{one: other, other: one}.get(each, each) for each in range(len(page.beats))])


def with_points_one_by_one(page: Page, index: int) -> Page:
    """Each line of a beat's text gets a beat of its own."""
    beat = page.beats[index]
    first, *later = lines_of(beat.text)
    added = (beat.but(text=line, caption="", play=False, **UNCHANGED) for line in later)
    return page.but(beats=(*page.beats[:index], beat.but(text=first), *added, *page.beats[index + 1 :]))


def translated(page: Page) -> Page:
    """A built-in page in the words that are on screen, so that its copy can be edited in them."""

    def said(markup: str) -> str:
        return markup and tr(markup)

    def beat_said(beat: Beat) -> Beat:
        callouts = tuple(each.but(label=said(each.label)) for each in beat.callouts)
        text = "\n".join(map(said, lines_of(beat.text)))
        return beat.but(caption=said(beat.caption), text=text, callouts=callouts)

    return page.but(
        heading=said(page.heading), notes=said(page.notes), beats=tuple(map(beat_said, page.beats))
    )


def _with_beats(page: Page, order: list[int]) -> Page:
    """Each keeps its settings."""
    scenes = page.scenes_by_beat
    return _of_scenes(page, [scenes[each] for each in order], tuple(page.beats[each] for each in order))


def _of_scenes(page: Page, scenes: list[Scene], beats: tuple[Beat, ...]) -> Page:
    """Each beat states only how it differs from the one before."""
    stated = []
    for beat, before, scene in zip(beats, [scenes[0], *scenes], scenes, strict=False):
        old, new = settings_of(before), settings_of(scene)
        stated.append(beat.but(**{name: None if new[name] == old[name] else new[name] for name in SETTINGS}))
    return page.but(scene=scenes[0], beats=tuple(stated))


def _in_terms_of(other: Scene, before: Scene, after: Scene) -> Scene:
    """Another beat's scene, after an edit of this one. Its start stays the same line where it can."""
    moved = with_settings(after, settings_of(other)).with_run(start=after.runs.current.start)
    if _problem(before) != _problem(after):
        return moved
    alone = moved.with_runs(pinned=()).with_run(start=other.runs.current.start)
    return moved.with_run(start=with_starting_lines(alone, of=other.with_runs(pinned=())).runs.current.start)


def _problem(scene: Scene) -> object:
    fit = scene.fit
    return scene.problem.typed_formula if fit is None else (fit.columns, fit.size, fit.intercept)
