"""Turning LaTeX into outlines. A formula is drawn whole, or refused with the reason."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.text.typesetting import latex
from gdviz.text.typesetting.latex_repairs import repaired
from gdviz.text.typesetting.latex_spellings import COMMAND, standard, with_commands_replaced
from gdviz.text.typesetting.outline import EM, Outline

LARGEST = 200 * EM
LONGEST_SVG = 400_000  # characters; a longer one would be slow to paint
SMALLEST = EM / 10  # nothing is drawn in a box without width or height, such as that of \smash{x}

# Around the drawing, mathra's SVG has a description and an invisible line of text.
_DRAWING = re.compile(
    r'viewBox="(?P<box>[^"]*)".*</style>(?:<defs>(?P<glyphs>.*)</defs>)?(?P<body><g .*</g>)', re.DOTALL
)
_GLYPH = re.compile(r'<path id="mathra-\w+-(\w+)" d="([^"]*)"/>')
_GLYPH_USE = re.compile(r'href="#mathra-\w+-')
_COLOUR = re.compile(r'(?:fill|stroke)="([^"]*)"')


def typeset(source: str, large: bool) -> list[Outline | str]:
    """Return the pieces of a formula, of which some may be words. A mistake raises InputError."""
    latex.check(source)
    source = standard(source)
    try:
        return list(_pieces(source, large))
    except InputError as mistake:
        try:  # a cut may have parted a command from its argument, as in \overset{!}=
            return [outline(source, large)]
        except InputError:
            raise mistake from None


def mistake_in(source: str) -> str:
    try:
        typeset(source, large=True)
    except InputError as error:
        return str(error)
    return ""


@lru_cache(maxsize=1024)
def outline(source: str, large: bool = True) -> Outline:
    """Typeset LaTeX in one piece."""
    svg = _svg(source, large)
    if len(svg) > LONGEST_SVG:
        raise _too_large()
    drawing = _DRAWING.search(svg)
    assert drawing is not None
    left, top, width, height = map(float, drawing["box"].split())
    if not all(abs(side) < LARGEST for side in (left, top, width, height)):
        raise _too_large()
    if not set(_COLOUR.findall(drawing["body"])) <= {*latex.COLOURS, "currentColor", "none"}:
        raise latex.unknown_colour()
    return Outline(
        source,
        (left, top, max(width, SMALLEST), max(height, SMALLEST)),
        glyphs=dict(_GLYPH.findall(drawing["glyphs"] or "")),
        body=_GLYPH_USE.sub('xlink:href="#', drawing["body"]),
    )


def _too_large() -> InputError:
    return InputError(tr("The formula is too large to show."))


def _pieces(source: str, large: bool) -> Iterator[Outline | str]:
    for index, piece in enumerate(latex.pieces(source)):
        if (words := latex.words_of(piece)) is not None:
            yield words
            continue
        # Empty groups stand in for the neighbours, so that an = or a + at either end has its usual space.
        before, after = "{}" if index else "", "{}" if piece.rstrip().endswith(("+", "-", "−")) else ""
        yield replace(outline(before + piece + after, large), latex=piece.strip())


@lru_cache(maxsize=16)  # a refused formula is tried at several sizes of text
def _attempt(source: str, large: bool) -> str | ValueError:
    """Call the typesetter, which is imported here because a run in the terminal has no use for it."""
    import mathra

    try:
        return mathra.tex_to_svg(repaired(source), display=large, strict=True)
    except ValueError as error:
        return error


def _svg(source: str, large: bool) -> str:
    """Return the typesetter's picture, or raise its complaint in our own words."""
    result = _attempt(source, large)
    if isinstance(result, str):
        return result
    complaint = str(result)
    if lacking := re.search(r"unsupported command: (\S+)", complaint):
        return _svg(_with_character_for(lacking[1], source), large)
    if letter := re.search("font has no '(.+)'", complaint):
        raise InputError(tr("Put “{letter}” outside the formula, whose font lacks it.", letter=letter[1]))
    raise InputError(
        tr("Something is missing or out of place, such as what should follow ^, _ or a command.")
    )


def _with_character_for(name: str, source: str) -> str:
    """Replace the name of a rare symbol, such as \\sslash, with the symbol itself."""
    from latex2mathml.symbols_parser import convert_symbol

    code = convert_symbol(name) if name in COMMAND.findall(source) else None
    if code is None:
        raise latex.unknown(name)
    character = chr(int(code, 16))
    if unicodedata.combining(character):  # an accent, which would land on the wrong letter
        raise latex.unknown(name)
    return with_commands_replaced(source, {name: f"\\{character}" if character in "#$%&" else character})
