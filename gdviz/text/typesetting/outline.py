"""A piece of typeset mathematics, as SVG that Qt and browsers both can draw."""

from dataclasses import dataclass, field

EM = 1000  # the height of the text, in an outline's units


@dataclass(frozen=True)
class Outline:
    """The baseline is at y = 0. Colours are currentColor, or named as in the LaTeX."""

    latex: str
    box: tuple[float, ...]  # left, top, width and height
    glyphs: dict[str, str] = field(compare=False)  # the path of each, by a name that all outlines share
    body: str = field(compare=False)  # uses of those glyphs, and shapes such as a fraction's bar

    def svg(self, content: str, attributes: str = "") -> str:
        box = " ".join(f"{side:g}" for side in self.box)
        # Without a stroke's width of 0, a PDF would outline each glyph.
        return f'<svg {attributes} stroke-width="0" viewBox="{box}">{content}</svg>'


def definitions(glyphs: dict[str, str]) -> str:
    return "<defs>" + "".join(f'<path id="{name}" d="{path}"/>' for name, path in glyphs.items()) + "</defs>"
