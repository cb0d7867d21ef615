"""Words and formulas are set side by side on a baseline, and a line is as tall as they need."""

import pytest

from gdviz.text.typesetting.atoms import MAY_BREAK, MOST_ATOMS, MOST_FORMULAS, NO_BREAK, atoms_of
from gdviz.text.typesetting.lines import blank_above, formula_lines, inked_height, set_line
from gdviz.text.typesetting.markup import Maths, parse
from gdviz.text.typesetting.outline import Outline
from gdviz.text.typesetting.typeset import outline

TALL = Outline("t", (0, -2000, 3000, 3500), {}, "")  # It is 3 wide, and reaches 2 above and 1.5 below.


def seven_a_letter(words, _face):
    return 7 * len(words)


def spelled(text):
    return "".join(atom if isinstance(atom, str) else "■" for atom in atoms_of(text))


def test_a_line_of_words_has_the_usual_height_and_no_space_at_its_end():
    line = set_line([*"a", MAY_BREAK, *" b ", NO_BREAK, "\n"], 10, 100, seven_a_letter)
    assert line.text == "a b"
    assert (line.width, line.above, line.below, line.height) == pytest.approx((21, 10.2, 3.3, 13.5))


@pytest.mark.parametrize(("room", "unit"), [(100, 11.6), (24, 8)])
def test_a_tall_formula_makes_room_for_itself_and_shrinks_to_fit_its_line(room, unit):
    line = set_line([*"ab", TALL, "c"], 10, room, seven_a_letter)
    _, formula, last = line.spans
    assert line.text == "ab$t$c"
    assert formula[1:5] == pytest.approx((14, 3 * unit, -2 * unit, 1.5 * unit))
    assert (last.left, line.above, line.below) == pytest.approx(
        (14 + 3 * unit, 2 * unit + 1.25, 1.5 * unit + 1.25)
    )


def test_the_lines_of_a_formula_are_measured_by_their_ink():
    sources = r"\sum_{i=1}^m a", r"\sum_{j=0}^n \frac{b}{c}"
    first, second = (outline(source).box[3] * 20 / 1000 for source in sources)
    lines, margin = formula_lines(sources, 20), 20 / 1.16 / 8
    assert inked_height(lines) == pytest.approx(first + 2 * margin + second)
    assert blank_above(lines[0]) == pytest.approx(margin)
    assert inked_height(formula_lines(["x"], 20)) == pytest.approx(outline("x").box[3] * 20 / 1000)


def test_the_pieces_of_a_formula_may_part_only_if_it_stands_alone():
    assert spelled(parse("$a = b$")) == f"■{MAY_BREAK}■"
    assert spelled(parse("so $a = b$")) == "so ■■"
    assert spelled(parse(r"$a \text{步} b$")) == "■ 步 ■"
    assert spelled(parse(r"so $a \text{步} b$")) == f"so ■{NO_BREAK}步{NO_BREAK}■"


def test_a_formula_with_a_mistake_is_shown_as_it_was_typed():
    assert spelled(parse(r"a $\fract{1}$")) == r"a $\fract{1}$"


@pytest.mark.parametrize(("part", "most"), [("x", MOST_ATOMS), (Maths("x"), MOST_FORMULAS)])
def test_a_text_is_cut_short_only_beyond_what_a_page_could_hold(part, most):
    assert "…" not in spelled((part,) * most)
    assert spelled((part,) * (most + 5)).endswith("…")
    assert spelled(("x" * (MOST_ATOMS + 1),)) == "x" * MOST_ATOMS + "…"
