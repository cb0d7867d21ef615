"""A page that has been given another table doubts its words, which were written for the old one.

A doubted text is not shown. It comes back once its author edits it, or says that it still holds.
"""

import re

from gdviz.core.data.scaling import Scaling
from gdviz.i18n import phrase, tr
from gdviz.lessons.captions import PLACEHOLDER, has_words, takes_numbers_from_data
from gdviz.lessons.own_words import holds_for_any_data
from gdviz.lessons.page import Beat, Page, lines_of
from gdviz.lessons.what_if_words import what_if_caption
from gdviz.scene.scene import Scene
from gdviz.scene.view import PanelName

HEADING = phrase("With your data")
OF_SEVERAL_RUNS = phrase("There are {m} examples.")
SCALED = phrase("x is scaled.")
_RELATION = re.compile(r"[=<>≈≤≥≠]|\\(?:approx|[lgn]eq?|[lg]t|ll|gg)\b")
# These hold the digits of a general formula: a power, an index, the limits of a sum, and the ½ of J.
_GENERAL_DIGITS = re.compile(r"[_^](?:\d|\{[^{}]*\})|\\frac\{1\}\{2?m?\}")


def with_words_doubted(page: Page, is_rescaled: bool) -> Page:
    """Doubt all that the page says, but for formulas and lines of the course that hold for any data."""
    shown = dict.fromkeys(page.texts)
    doubted = (text for text in shown if text in page.doubted or _may_be_false(text, is_rescaled))
    return page.but(doubted=tuple(doubted))


def _may_be_false(text: str, is_rescaled: bool) -> bool:
    if holds_for_any_data(text):
        return False
    if has_words(text) or _has_typed_number(text):
        return True
    if not takes_numbers_from_data(text):
        return False
    # "J = {cost}" only names a number, unless θ is now in other units. "{cost} < {pinned1.cost}" is a claim.
    *before_a_relation, _ = _RELATION.split(text)
    lists_examples = bool(before_a_relation) and "{example" in text  # The table may have more of them.
    return is_rescaled or lists_examples or any(map(takes_numbers_from_data, before_a_relation))


def _has_typed_number(text: str) -> bool:
    return re.search("[0-9]", PLACEHOLDER.sub("", _GENERAL_DIGITS.sub("", text))) is not None


def open_doubts(page: Page) -> list[str]:
    """List the doubted texts that are still on the page as they were."""
    texts = page.texts if page.doubted else []
    return [text for text in page.doubted if text in texts]


def without_doubted(page: Page) -> Page:
    """Return the page as a class sees it, with a line of live numbers in place of each doubted caption."""
    if not page.doubted:
        return page
    beats = (
        _beat_without(page.doubted, beat, scene)
        for beat, scene in zip(page.beats, page.scenes_by_beat, strict=True)
    )
    heading = tr(HEADING) if page.heading in page.doubted else page.heading
    return page.but(
        heading=heading,
        notes="" if page.notes in page.doubted else page.notes,
        beats=tuple(beats),
        doubted=(),
    )


def _beat_without(doubted: tuple[str, ...], beat: Beat, scene: Scene) -> Beat:
    if any(text in doubted for text in (beat.question or beat.caption, *lines_of(beat.answers))):
        beat = beat.but(question="", answers="")  # A question goes as a whole, with its answers.
    if beat.caption in doubted:
        beat = beat.but(caption="" if beat.quiz else _caption_for(scene))
    return beat.but(
        text="\n".join(line for line in lines_of(beat.text) if line not in doubted),
        callouts=tuple(callout for callout in beat.callouts if callout.label not in doubted),
    )


def _caption_for(scene: Scene) -> str:
    """Write a caption that is true of any data. It speaks of a run only if no other is in sight."""
    if scene.shows_panel(PanelName.COMPARE) or scene.shows_panel(PanelName.SCALINGS):
        return tr(OF_SEVERAL_RUNS)
    caption = tr(OF_SEVERAL_RUNS if scene.runs.pinned or scene.runs.slip else what_if_caption(scene))
    is_all_scaled = all(run.scaling is not Scaling.NONE for run in scene.runs.all)
    return f"{caption} {tr(SCALED)}" if is_all_scaled else caption
