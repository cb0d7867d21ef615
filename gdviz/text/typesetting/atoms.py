"""This module turns text into atoms, which are the smallest things that a line is made of."""

from gdviz.errors import InputError
from gdviz.text.printable import printable
from gdviz.text.typesetting import typeset
from gdviz.text.typesetting.emphasis import Emphasised, in_face, words_and_face
from gdviz.text.typesetting.markup import Maths, Text, is_formula, plain
from gdviz.text.typesetting.outline import Outline

Atom = str | Emphasised | Outline  # An atom is one character, or one piece of a formula.

NO_BREAK, MAY_BREAK = "\N{NO-BREAK SPACE}", "\N{ZERO WIDTH SPACE}"
MOST_ATOMS, MOST_FORMULAS = 8_000, 300  # No page holds so many, even in a handout's smallest type.


def atoms_of(text: Text) -> list[Atom]:
    """Return the atoms of a text. One that no page could hold is cut short, or it would take seconds."""
    atoms: list[Atom] = []
    formulas = 0
    for part in text:
        if isinstance(part, Maths):
            atoms += _atoms_of_formula(part, stands_alone=is_formula(text))
            formulas += 1
        else:
            words, face = words_and_face(part)
            atoms += (in_face(letter, face) for letter in printable(words[: MOST_ATOMS + 1]))
        if len(atoms) > MOST_ATOMS or formulas > MOST_FORMULAS:
            return [*atoms[:MOST_ATOMS], "…"]
    return atoms


def letter_of(atom: Atom) -> str | None:
    """Return the character that an atom is, in whatever face, or None for a piece of a formula."""
    return None if isinstance(atom, Outline) else words_and_face(atom)[0]


def _atoms_of_formula(maths: Maths, stands_alone: bool) -> list[Atom]:
    """Typeset a formula, or give its source if it has a mistake.

    One that stands alone is set large, and may break between its pieces, such as before an equals sign.
    """
    try:
        pieces = typeset.typeset(maths.latex, large=stands_alone)
    except InputError:
        return list(printable(plain((maths,))))
    atoms: list[Atom] = []
    for index, piece in enumerate(pieces):
        if index > 0:
            atoms += _joint(pieces[index - 1], piece, may_break=stands_alone)
        atoms += piece.strip() if isinstance(piece, str) else [piece]
    return atoms


def _joint(before: Outline | str, after: Outline | str, may_break: bool) -> str:
    """Return what stands between two pieces of a formula."""
    if isinstance(before, str) or isinstance(after, str):
        return " " if may_break else NO_BREAK
    return MAY_BREAK if may_break else ""  # A sign such as = brings its own space.
