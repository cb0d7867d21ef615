"""Typeset the formulas into resources/formulas. Run it after adding or changing a rule or a loss."""

from pathlib import Path

from gdviz.text.formulas import all_formulas

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "formulas"


def source_note(latex: str) -> str:
    """It ends each file, so that a test can tell when one is out of date."""
    return f"<!-- {latex} -->\n"


if __name__ == "__main__":
    import ziamath

    ziamath.config.svg2 = False  # Qt cannot draw <symbol>
    for old in FOLDER.glob("*.svg"):
        old.unlink()
    for name, latex in all_formulas().items():
        svg = ziamath.Latex(latex, size=24, color="black").svg()
        # Without this, Qt's PDF writer outlines every glyph.
        svg = svg.replace("<svg ", '<svg stroke-width="0" ', 1)
        (FOLDER / f"{name}.svg").write_text(svg + source_note(latex), "utf-8")
