"""This module writes a page's words and its picture as HTML. The user's text is always escaped."""

from base64 import b64encode
from html import escape

from gdviz.errors import InputError
from gdviz.files.decks import slide_as_png
from gdviz.files.pictures import prepared_to_keep
from gdviz.lessons.page import DeckSlide, PagePicture
from gdviz.lessons.slide import Slide
from gdviz.render.paragraphs.breaks import with_numbers_kept_whole
from gdviz.render.paragraphs.outlines import coloured
from gdviz.render.theme.colours import Theme
from gdviz.text.printable import printable
from gdviz.text.typesetting import typeset
from gdviz.text.typesetting.emphasis import Emphasised, Face, words_and_face
from gdviz.text.typesetting.lines import MATHS_SCALE
from gdviz.text.typesetting.markup import Maths, Text, is_formula, plain
from gdviz.text.typesetting.outline import EM, Outline

TAGS = {Face.BOLD: "strong", Face.ITALIC: "em", Face.CODE: "code"}


class HtmlWriter:
    """An HtmlWriter collects the outlines of the letters in its formulas, so that they can share them."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self.glyphs: dict[str, str] = {}

    def text(self, text: Text) -> str:
        large = is_formula(text)
        parts = (self._formula(part, large) if isinstance(part, Maths) else _words(part) for part in text)
        return printable("".join(parts))

    def points(self, slide: Slide[Text]) -> str:
        """Write a slide's points. Those still to come are left out, so an answer cannot be read ahead."""
        usual_class = "bullet" if slide.has_bullets else ""
        items = []
        for point in slide.points[: slide.revealed]:
            if point:
                css_class = "large" if is_formula(point) else usual_class
                items.append(f'<li class="{css_class}">{self.text(point)}</li>')
        return "".join(items)

    def _formula(self, maths: Maths, large: bool) -> str:
        try:
            pieces = typeset.typeset(maths.latex, large)
        except InputError:
            return escape(plain((maths,)))
        inside = "".join(f" {escape(each)} " if isinstance(each, str) else self._svg(each) for each in pieces)
        return f'<span class="formula" role="math" aria-label="{escape(maths.latex)}">{inside}</span>'

    def _svg(self, outline: Outline) -> str:
        self.glyphs |= outline.glyphs
        _, top, width, height = (length * MATHS_SCALE / EM for length in outline.box)
        below_baseline = top + height
        place = f"width:{width:.3f}em;height:{height:.3f}em;vertical-align:{-below_baseline:.3f}em"
        return outline.svg(coloured(outline, "currentColor", self._theme), f'style="{place}"')


def _words(part: str | Emphasised) -> str:
    words, faces = words_and_face(part)
    html = escape(with_numbers_kept_whole(words))
    for face in faces:
        html = f"<{TAGS[face]}>{html}</{TAGS[face]}>"
    return html


def picture_address(picture: PagePicture, side: int) -> str:
    """Return a data address that holds the picture as a PNG or a JPEG, whichever is smaller."""
    content = slide_as_png(picture, side) if isinstance(picture, DeckSlide) else picture
    smallest = min(
        (prepared_to_keep(content, side, as_photograph) for as_photograph in (False, True)), key=len
    )
    kind = "png" if smallest[1:4] == b"PNG" else "jpeg"
    return f"data:image/{kind};base64,{b64encode(smallest).decode()}"
