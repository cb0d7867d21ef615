"""Typeset the formulas into resources/formulas.json. Run it after adding or changing a rule or a loss."""

import json
from pathlib import Path

import ziamath

from gdviz.text.formulas import all_pieces

TARGET = Path(__file__).resolve().parent.parent / "resources" / "formulas.json"


def svg_of(latex: str) -> str:
    svg: str = ziamath.Latex(latex, size=24, color="black").svg()
    return svg.replace("<svg ", '<svg stroke-width="0" ', 1)  # or Qt's PDF writer outlines every glyph


if __name__ == "__main__":
    ziamath.config.svg2 = False  # Qt cannot draw <symbol>
    TARGET.write_text(json.dumps({latex: svg_of(latex) for latex in all_pieces()}, indent=0) + "\n", "utf-8")
