"""Typeset the panels' formulas into resources/formulas.json, so that a launch need not.

Run it after adding or changing a rule or a loss.
"""

import json
from dataclasses import asdict
from pathlib import Path

from gdviz.text.formulas import all_pieces
from gdviz.text.typeset import outline

TARGET = Path(__file__).resolve().parent.parent / "resources" / "formulas.json"

if __name__ == "__main__":
    outlines = [asdict(outline(latex)) for latex in all_pieces()]
    TARGET.write_text(json.dumps(outlines, indent=0) + "\n", "utf-8")
