"""A piece of typeset mathematics, as SVG that Qt and browsers both can draw."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from xml.etree.ElementTree import Element, tostring

_USE = re.compile(r'xlink:href="#(\w+)"')


@dataclass(frozen=True)
class Outline:
    """Its baseline is at y = 0. Its colours are black, or named as in the LaTeX."""

    latex: str
    box: tuple[float, ...]  # left, top, width and height
    body: str  # lines, and references to glyphs
    glyphs: dict[str, str] = field(compare=False)  # the path of each

    @classmethod
    def of(cls, latex: str, drawing: Element) -> "Outline":
        """From ziamath's drawing, whose <symbol> Qt does not know."""
        symbols = {symbol.attrib["id"]: symbol for symbol in drawing.iter("symbol")}
        glyphs = {name: "".join(path.get("d", "") for path in symbol) for name, symbol in symbols.items()}
        blanks = {f"#{name}" for name, path in glyphs.items() if not path.startswith("M")}
        body = "".join(
            _placed(part, symbols[part.attrib["href"][1:]])
            if part.tag == "use"
            else tostring(part, "unicode")
            for part in drawing
            if part.tag != "symbol" and part.get("href") not in blanks
        )
        return cls(latex, _view_box(drawing), body, {name: glyphs[name] for name in _USE.findall(body)})

    @cached_property
    def letters(self) -> list[str]:
        """Its glyphs, in the order in which they are drawn."""
        return _USE.findall(self.body)

    def with_letters(self, latex: str, letters: Sequence[str], glyphs: dict[str, str]) -> "Outline":
        """Other glyphs in the same places."""
        remaining, known = iter(letters), self.glyphs | glyphs
        body = _USE.sub(lambda _: f'xlink:href="#{next(remaining)}"', self.body)
        return Outline(latex, self.box, body, {name: known[name] for name in letters})

    def svg(self, content: str, attributes: str = "") -> str:
        """Without the stroke's width, a PDF would outline each glyph."""
        box = " ".join(map(str, self.box))
        return f'<svg {attributes} stroke-width="0" viewBox="{box}">{content}</svg>'


def definitions(glyphs: dict[str, str]) -> str:
    return "<defs>" + "".join(f'<path id="{name}" d="{path}"/>' for name, path in glyphs.items()) + "</defs>"


def _placed(use: Element, symbol: Element) -> str:
    left, top, _, height = _view_box(symbol)
    scale = float(use.attrib["height"]) / height
    x, y = float(use.attrib["x"]) - left * scale, float(use.attrib["y"]) - top * scale
    place = f"matrix({scale:.4g} 0 0 {scale:.4g} {x:.2f} {y:.2f})"
    return f'<use xlink:href="{use.attrib["href"]}" transform="{place}" fill="{use.get("fill", "black")}"/>'


def _view_box(element: Element) -> tuple[float, ...]:
    return tuple(map(float, element.attrib["viewBox"].split()))
