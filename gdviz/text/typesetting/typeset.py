"""This module turns LaTeX into outlines. A formula is drawn whole, or refused with the reason."""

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
from gdviz.text.typesetting.outline import EM, Outline, OutlineBox

LARGEST = 200 * EM  # no side of an outline's box may be longer
LONGEST_SVG = 400_000  # characters; a longer one would be slow to paint
SMALLEST = EM / 10  # nothing is drawn in a box without width or height, such as that of \smash{x}

# This finds the drawing in mathra's SVG, which has a description and an invisible line of text around it.
_DRAWING = re.compile(
    r'viewBox="(?P<box>[^"]*)".*</style>(?:<defs>(?P<glyphs>.*)</defs>)?(?P<body><g .*</g>)', re.DOTALL
)
# This finds the name and the path in <path id="mathra-a1-x7" d="M0 0…"/>. The a1 differs between formulas.
_GLYPH = re.compile(r'<path id="mathra-\w+-(\w+)" d="([^"]*)"/>')
_GLYPH_USE = re.compile(r'href="#mathra-\w+-')  # matches the start of href="#mathra-a1-x7"
_COLOUR = re.compile(r'(?:fill|stroke)="([^"]*)"')  # finds red in fill="red"
_UNKNOWN_COMMAND = re.compile(r"unsupported command: (?P<name>\S+)")  # matches "unsupported command: \foo"
_LACKING_LETTER = re.compile("font has no '(?P<letter>.+)'")  # matches "font has no '价'"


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
    """Say why a formula cannot be typeset, or return "" if it can."""
    try:
        typeset(source, large=True)
    except InputError as error:
        return str(error)
    return ""


@lru_cache(maxsize=1024)
def outline(source: str, large: bool = True) -> Outline:
    """Typeset LaTeX in one piece: large, as on a line of its own, or else as within a sentence."""
    svg = _svg(source, large)
    if len(svg) > LONGEST_SVG:
        raise _too_large_error()
    drawing = _DRAWING.search(svg)
    assert drawing is not None
    box = OutlineBox(*map(float, drawing["box"].split()))
    if not all(abs(side) < LARGEST for side in box):
        raise _too_large_error()
    if not set(_COLOUR.findall(drawing["body"])) <= {*latex.COLOURS, "currentColor", "none"}:
        raise latex.unknown_colour_error()
    return Outline(
        source,
        box._replace(width=max(box.width, SMALLEST), height=max(box.height, SMALLEST)),
        glyphs=dict(_GLYPH.findall(drawing["glyphs"] or "")),
        body=_GLYPH_USE.sub('xlink:href="#', drawing["body"]),
    )


def _too_large_error() -> InputError:
    return InputError(tr("The formula is too large to show."))


def _pieces(source: str, large: bool) -> Iterator[Outline | str]:
    for index, piece in enumerate(latex.pieces(source)):
        if (words := latex.words_of(piece)) is not None:
            yield words
            continue
        # Empty groups stand in for the neighbours, so that an = or a + at either end has its usual space.
        before = "{}" if index > 0 else ""
        after = "{}" if piece.rstrip().endswith(("+", "-", "−")) else ""
        yield replace(outline(before + piece + after, large), latex=piece.strip())


@lru_cache(maxsize=16)  # a refused formula is tried at several sizes of text
def _attempt(source: str, large: bool) -> str | ValueError:
    """Return the typesetter's SVG, or else its error, which the cache would not keep if it were raised."""
    import mathra  # a run in the terminal has no use for it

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
    if unknown := _UNKNOWN_COMMAND.search(complaint):
        return _svg(_with_character_for(unknown["name"], source), large)
    if lacking := _LACKING_LETTER.search(complaint):
        letter = lacking["letter"]
        raise InputError(tr("Put “{letter}” outside the formula, whose font lacks it.", letter=letter))
    raise InputError(
        tr("Something is missing or out of place, such as what should follow ^, _ or a command.")
    )


def _with_character_for(name: str, source: str) -> str:
    """Replace the name of a rare symbol, such as \\sslash, with the symbol itself."""
    from latex2mathml.symbols_parser import convert_symbol

    code = convert_symbol(name) if name in COMMAND.findall(source) else None
    if code is None:
        raise latex.unknown_name_error(name)
    character = chr(int(code, 16))
    if unicodedata.combining(character):  # an accent, which would land on the wrong letter
        raise latex.unknown_name_error(name)
    if character in "#$%&":  # these mean something else in LaTeX, unless a backslash precedes them
        character = f"\\{character}"
    return with_commands_replaced(source, {name: character})
