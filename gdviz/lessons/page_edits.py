"""These functions edit a page whose beats may have settings of their own."""

from typing import Any

from gdviz.edits.scalings import with_starting_lines
from gdviz.i18n import tr
from gdviz.lessons.page import SETTINGS, Beat, Page, lines_of, settings_of, with_settings
from gdviz.scene.scene import Scene

NO_CHANGES: dict[str, Any] = dict.fromkeys(SETTINGS)  # A beat with these keeps every setting as it was.


def with_scene_at(page: Page, index: int, scene: Scene) -> Page:
    """Give a beat another scene.

    α, the start, the overlays and what is hidden change from this beat on, until another beat sets them.
    Everything else changes for the whole page.
    """
    before = page.scene_at(index)
    if scene == before:
        return page
    edited = {each: _in_terms_of(each, before, scene) for each in page.scenes}
    scenes = [edited[each] for each in page.scenes_by_beat]
    changed = _differences(scenes[index], scene)
    for later in range(index + 1, len(scenes)):
        changed = {name: value for name, value in changed.items() if name not in page.beats[later].changes}
        scenes[later] = with_settings(scenes[later], changed)
    scenes[index] = scene
    return of_scenes(page, scenes, page.beats)


def carried(what_if: Scene, written: Scene, next_written: Scene) -> Scene:
    """Carry a what-if on to another beat, except in the settings that this beat itself changes."""
    next_settings = settings_of(_in_terms_of(next_written, written, what_if))
    return with_settings(what_if, {name: next_settings[name] for name in _differences(written, next_written)})


def without_beat(page: Page, index: int) -> Page:
    return _with_beats(page, [each for each in range(len(page.beats)) if each != index])


def from_beat(page: Page, index: int) -> Page:
    """Return the page without the beats before this one."""
    return _with_beats(page, list(range(index, len(page.beats)))) if index else page


def with_beats_swapped(page: Page, one: int, other: int) -> Page:
    order = list(range(len(page.beats)))
    order[one], order[other] = other, one
    return _with_beats(page, order)


def with_points_one_by_one(page: Page, index: int) -> Page:
    """Give each line of a beat's text a beat of its own."""
    beat = page.beats[index]
    first, *later = lines_of(beat.text)
    silent = beat.but(question="", caption="", answers="", play=False, **NO_CHANGES)
    added = (silent.but(text=line) for line in later)
    return page.but(beats=(*page.beats[:index], beat.but(text=first), *added, *page.beats[index + 1 :]))


def translated(page: Page) -> Page:
    """Return a built-in page in the language on screen, so that its copy can be edited in that language."""

    def said(markup: str) -> str:
        return tr(markup) if markup else ""

    def beat_said(beat: Beat) -> Beat:
        callouts = tuple(each.but(label=said(each.label)) for each in beat.callouts)
        text, answers = ("\n".join(map(said, lines_of(lines))) for lines in (beat.text, beat.answers))
        return beat.but(
            question=said(beat.question),
            caption=said(beat.caption),
            text=text,
            answers=answers,
            callouts=callouts,
        )

    return page.but(
        heading=said(page.heading),
        notes=said(page.notes),
        doubted=tuple(map(said, page.doubted)),
        beats=tuple(map(beat_said, page.beats)),
    )


def _with_beats(page: Page, order: list[int]) -> Page:
    """Return the page with these of its beats, in this order. Each still shows the scene that it did."""
    scenes = page.scenes_by_beat
    return of_scenes(page, [scenes[each] for each in order], tuple(page.beats[each] for each in order))


def of_scenes(page: Page, scenes: list[Scene], beats: tuple[Beat, ...]) -> Page:
    """Return the page whose beats show these scenes. Each states only how it differs from the one before."""
    previous, stated = scenes[0], []
    for beat, scene in zip(beats, scenes, strict=True):
        stated.append(beat.but(**NO_CHANGES | _differences(previous, scene)))
        previous = scene
    return page.but(scene=scenes[0], beats=tuple(stated))


def _differences(before: Scene, after: Scene) -> dict[str, Any]:
    """Return the settings that a beat must change to get from one scene to the other."""
    old = settings_of(before)
    return {name: value for name, value in settings_of(after).items() if value != old[name]}


def _in_terms_of(other: Scene, before: Scene, after: Scene) -> Scene:
    """Return another beat's scene after an edit of this one. Its start stays the same line where it can."""
    moved = with_settings(after, settings_of(other)).with_run(start=after.runs.current.start)
    if _meaning_of_start(before) != _meaning_of_start(after):
        return moved
    alone = moved.with_runs(pinned=()).with_run(start=other.runs.current.start)
    from_same_line = with_starting_lines(alone, of=other.with_runs(pinned=()))
    return moved.with_run(start=from_same_line.runs.current.start)


def _meaning_of_start(scene: Scene) -> object:
    """Return a value that is equal for two scenes of which one can take over the other's start."""
    fit = scene.fit
    return scene.problem.typed_formula if fit is None else (fit.columns, fit.size, fit.intercept)
