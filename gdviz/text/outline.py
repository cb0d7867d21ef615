"""A piece of typeset mathematics, as SVG that Qt and browsers both can draw."""

from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring


class Letter(NamedTuple):
    glyph: str
    x: float
    y: float
    scale: float
    colour: str

    @property
    def svg(self) -> str:
        place = f"matrix({self.scale:g} 0 0 {self.scale:g} {self.x:.2f} {self.y:g})"
        return f'<use xlink:href="#{self.glyph}" transform="{place}" fill="{self.colour}"/>'


@dataclass(frozen=True)
class Outline:
    """Its baseline is at y = 0. Its colours are black, or named as in the LaTeX."""

    latex: str
    box: tuple[float, ...]  # left, top, width and height
    letters: tuple[Letter, ...] = field(compare=False)
    lines: str = field(compare=False)  # such as a fraction's, in SVG
    paths: dict[str, str] = field(compare=False)  # of its glyphs, and perhaps of others

    @classmethod
    def of(cls, latex: str, drawing: Element) -> "Outline":
        """From ziamath's drawing, whose <symbol> Qt does not know."""
        symbols = {symbol.attrib["id"]: symbol for symbol in drawing.iter("symbol")}
        paths = {name: "".join(path.get("d", "") for path in symbol) for name, symbol in symbols.items()}
        letters = (_letter(use, symbols) for use in drawing.findall("use"))
        inked = tuple(letter for letter in letters if paths[letter.glyph].startswith("M"))
        lines = "".join(tostring(part, "unicode") for part in drawing if part.tag not in ("symbol", "use"))
        return cls(latex, _view_box(drawing), inked, lines, paths)

    @property
    def glyphs(self) -> dict[str, str]:
        return {letter.glyph: self.paths[letter.glyph] for letter in self.letters}

    @property
    def body(self) -> str:
        return self.lines + "".join(letter.svg for letter in self.letters)

    def svg(self, content: str, attributes: str = "") -> str:
        """Without the stroke's width, a PDF would outline each glyph."""
        box = " ".join(f"{side:g}" for side in self.box)
        return f'<svg {attributes} stroke-width="0" viewBox="{box}">{content}</svg>'


@dataclass(frozen=True)
class StoredOutlines:
    """As a file keeps them, with each glyph's path only once."""

    paths: dict[str, str]
    outlines: list[Outline]


def definitions(glyphs: dict[str, str]) -> str:
    return "<defs>" + "".join(f'<path id="{name}" d="{path}"/>' for name, path in glyphs.items()) + "</defs>"


def _letter(use: Element, symbols: dict[str, Element]) -> Letter:
    glyph = use.attrib["href"].removeprefix("#")
    left, top, _, height = _view_box(symbols[glyph])
    scale = float(use.attrib["height"]) / (height or 1)
    x, y = float(use.attrib["x"]) - left * scale, float(use.attrib["y"]) - top * scale
    return Letter(glyph, round(x, 2), round(y, 2), round(scale, 3), use.get("fill", "black"))


def _view_box(element: Element) -> tuple[float, ...]:
    return tuple(map(float, element.attrib["viewBox"].split()))
