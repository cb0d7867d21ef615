"""This script makes resources/fonts from the files of Debian's fonts-inter and fonts-dejavu-core.

python scripts/cut_fonts.py Inter-Regular.otf Inter-SemiBold.otf DejaVuSans.ttf
"""

import sys
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

TARGET = Path(__file__).resolve().parent.parent / "resources" / "fonts"
MATHEMATICAL_OPERATORS = range(0x2200, 0x2300)
NOT_IN_INTER = ord("ᵀ"), *MATHEMATICAL_OPERATORS, ord("▸"), ord("▾")
PRIVATE_USE_AREA = range(0xE000, 0xF900)
# These are numbers of the records in a font's table of names.
NAMES_WITH_THE_FAMILY = 1, 3, 4, 16
POSTSCRIPT_NAME = 6


def with_even_digits(font: TTFont) -> TTFont:
    """Make the font's digits of equal width its usual ones.

    Numbers then stay in place while they change, also where a font's features cannot be asked for.
    """
    table = font["GSUB"].table
    feature = next(
        record.Feature for record in table.FeatureList.FeatureRecord if record.FeatureTag == "tnum"
    )
    lookup = table.LookupList.Lookup[feature.LookupListIndex[0]].SubTable[0]
    even = getattr(lookup, "ExtSubTable", lookup).mapping
    digits = {digit: even[font.getBestCmap()[digit]] for digit in b"0123456789"}
    for characters in font["cmap"].tables:
        characters.cmap.update(digits)
    return font


def as_truetype(font: TTFont) -> TTFont:
    """Convert the outlines to TrueType. On Linux, Qt paints PostScript ones several times more slowly."""
    glyphs = {}
    for name, outline in font.getGlyphSet().items():
        pen = TTGlyphPen(None)
        outline.draw(Cu2QuPen(pen, max_err=1.0, reverse_direction=True))
        glyphs[name] = pen.glyph()
    del font["CFF "]
    font.sfntVersion = "\0\1\0\0"  # A TrueType file begins with these bytes.
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (font["hmtx"][name][0], glyphs[name].xMin) for name in glyphs})
    builder.setupMaxp()
    return font


def save(font: TTFont, characters: Iterable[int], family: str, name: str) -> None:
    """Save these characters of a font under a name of its own, as the licences ask of a changed font."""
    options = subset.Options(
        layout_features=["kern", "mark"], name_IDs="*", drop_tables=["MATH", "FFTM", "DSIG"]
    )
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    old = font["name"].getBestFamilyName()
    for record in font["name"].names:
        if record.nameID in NAMES_WITH_THE_FAMILY:
            record.string = str(record).replace(old, family)
        elif record.nameID == POSTSCRIPT_NAME:
            record.string = f"gdviz{Path(name).stem}"
    font.save(TARGET / name)


if __name__ == "__main__":
    regular, bold, symbols = map(TTFont, sys.argv[1:])
    for inter, name in ((regular, "Sans-Regular.ttf"), (bold, "Sans-SemiBold.ttf")):
        public = [code for code in inter.getBestCmap() if code not in PRIVATE_USE_AREA]
        save(as_truetype(with_even_digits(inter)), public, "gdviz Sans", name)
    save(symbols, NOT_IN_INTER, "gdviz Symbols", "Symbols.ttf")
