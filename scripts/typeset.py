"""Typeset the panels' formulas into resources/formulas.json, so that a launch need not.

Run it after adding or changing a rule or a loss.
"""

from dataclasses import replace
from pathlib import Path

import msgspec

from gdviz.text.formulas import all_pieces
from gdviz.text.outline import StoredOutlines
from gdviz.text.typeset import outline

TARGET = Path(__file__).resolve().parent.parent / "resources" / "formulas.json"

if __name__ == "__main__":
    outlines = list(map(outline, all_pieces()))
    paths = {glyph: path for each in outlines for glyph, path in each.glyphs.items()}
    stored = StoredOutlines(paths, [replace(each, paths={}) for each in outlines])
    TARGET.write_bytes(msgspec.json.encode(stored) + b"\n")
