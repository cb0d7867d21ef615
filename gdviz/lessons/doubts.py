"""A page that has been given another table doubts its words, which were written for the old one.

A doubted text is not shown. It comes back once its author edits it, or says that it still holds.
"""

import re

from gdviz.i18n import phrase, tr
from gdviz.lessons.captions import PLACEHOLDER, has_words, takes_numbers_from_data
from gdviz.lessons.page import Beat, Page, lines_of
from gdviz.lessons.what_if_words import what_if_caption
from gdviz.scene.scene import Scene

HEADING = phrase("With your data")
_TYPED_NUMBER = re.compile(r"[3-9]|[0-9][.,]?[0-9]")  # General formulas have only a lone 0, 1 or 2.


def with_words_doubted(page: Page, is_rescaled: bool) -> Page:
    """Doubt all that the page shows, but for formulas that hold for any data.

    If θ is now in other units, a formula with live numbers may not.
    """

    def may_be_false(text: str) -> bool:
        has_typed_number = _TYPED_NUMBER.search(PLACEHOLDER.sub("", text)) is not None
        return has_words(text) or has_typed_number or (is_rescaled and takes_numbers_from_data(text))

    shown = dict.fromkeys(page.but(notes="").texts)
    return page.but(doubted=tuple(text for text in shown if text in page.doubted or may_be_false(text)))


def open_doubts(page: Page) -> list[str]:
    """List the doubted texts that are still on the page as they were."""
    return [text for text in page.doubted if text in page.texts]


def without_doubted(page: Page) -> Page:
    """Return the page as a class sees it, with a line of live numbers in place of each doubted caption."""
    if not page.doubted:
        return page
    beats = (
        _beat_without(page.doubted, beat, scene)
        for beat, scene in zip(page.beats, page.scenes_by_beat, strict=True)
    )
    heading = tr(HEADING) if page.heading in page.doubted else page.heading
    return page.but(heading=heading, beats=tuple(beats), doubted=())


def _beat_without(doubted: tuple[str, ...], beat: Beat, scene: Scene) -> Beat:
    if any(text in doubted for text in (beat.question or beat.caption, *lines_of(beat.answers))):
        beat = beat.but(question="", answers="")  # A question goes as a whole, with its answers.
    if beat.caption in doubted:
        beat = beat.but(caption="" if beat.quiz else tr(what_if_caption(scene)))
    return beat.but(
        text="\n".join(line for line in lines_of(beat.text) if line not in doubted),
        callouts=tuple(callout for callout in beat.callouts if callout.label not in doubted),
    )
