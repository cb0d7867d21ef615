"""This module defines a piece of typeset mathematics, held as SVG that both Qt and browsers can draw."""

from dataclasses import dataclass, field
from typing import NamedTuple

EM = 1000  # the height of the text, in an outline's units


class OutlineBox(NamedTuple):
    """An OutlineBox is the rectangle around an outline. The baseline is at y = 0, and y grows downwards."""

    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class Outline:
    """An Outline holds the shapes of a formula. Its colours are currentColor, or as named in the LaTeX."""

    latex: str
    box: OutlineBox
    glyphs: dict[str, str] = field(compare=False)  # the path of each, by a name that all outlines share
    body: str = field(compare=False)  # uses of those glyphs, and shapes such as a fraction's bar

    def svg(self, content: str, attributes: str = "") -> str:
        """Wrap some content, such as the body, in an <svg> element that shows this outline's box."""
        box = " ".join(f"{side:g}" for side in self.box)
        # Without a stroke's width of 0, a PDF would outline each glyph.
        return f'<svg {attributes} stroke-width="0" viewBox="{box}">{content}</svg>'


def definitions(glyphs: dict[str, str]) -> str:
    """Write the <defs> element that holds the glyphs to which the bodies of outlines refer."""
    paths = "".join(f'<path id="{name}" d="{path}"/>' for name, path in glyphs.items())
    return f"<defs>{paths}</defs>"
