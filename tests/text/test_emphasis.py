"""Asterisks make words bold or italic, and backticks make code. Those of mathematics stay as they are."""

import random

import pytest

from gdviz.analysis.analysis import Analysis
from gdviz.lessons.captions import filled
from gdviz.scene.samples import sample_scene
from gdviz.text.typesetting.atoms import atoms_of
from gdviz.text.typesetting.emphasis import Emphasised, Face
from gdviz.text.typesetting.lines import set_line
from gdviz.text.typesetting.markup import Maths, as_typed, parse, plain

BOLD, ITALIC, CODE = Face.BOLD, Face.ITALIC, Face.CODE


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("a **b c** d", ("a ", Emphasised("b c", BOLD), " d")),
        ("*a*, ***b***.", (Emphasised("a", ITALIC), ", ", Emphasised("b", BOLD | ITALIC), ".")),
        ("这叫**过拟合**。", ("这叫", Emphasised("过拟合", BOLD), "。")),
        ("**a *b* c**", (Emphasised("a ", BOLD), Emphasised("b", BOLD | ITALIC), Emphasised(" c", BOLD))),
        ("**the $J^*$ of**", (Emphasised("the ", BOLD), Maths("J^*"), Emphasised(" of", BOLD))),
        ("`a *b* $c$` and $d$", (Emphasised("a *b* $c$", CODE), " and ", Maths("d"))),
        (r"$\text{`a`}$", (Maths(r"\text{`a`}"),)),
        (r"\*a\* \`b\`", ("*a* `b`",)),
    ],
)
def test_marks_give_words_their_faces(markup, text):
    assert parse(markup) == text


@pytest.mark.parametrize(
    "words",
    [
        "2*3*4",
        "x**2 + y**2",
        "θ* and w*",
        "a * b * c",
        "(a)*(b)*(c)",
        "*args, **kwargs",
        "**a",
        "`a",
        "J*, θ₁*",
    ],
)
def test_the_asterisks_of_mathematics_and_lone_marks_stay(words):
    assert parse(words) == (words,)


def test_any_words_can_be_written_so_that_they_show_as_they_are():
    dice, analysis = random.Random(0), Analysis(sample_scene())
    for _ in range(2000):
        words = "".join(dice.choices(["*", "**", "`", "$", "a", " ", "\\", "{m}", "5"], k=8))
        assert filled(as_typed(words), analysis, 0, translate=False) == (words,)


def test_live_numbers_are_filled_in_every_face():
    text = filled("**{m}** rows, `m = {m}`", Analysis(sample_scene()), 0)
    assert (
        text == (Emphasised("50", BOLD), " rows, ", Emphasised("m = 50", CODE))
        and plain(text) == "50 rows, m = 50"
    )


def test_each_face_is_measured_apart():
    widths = {Face.PLAIN: 1, BOLD: 2, CODE: 3}
    line = set_line(atoms_of(parse("a **bb** `cc `")), 10, 99, lambda words, face: widths[face] * len(words))
    assert [(span.content, span.face, span.left) for span in line.spans] == [
        ("a ", Face.PLAIN, 0),
        ("bb", BOLD, 2),
        (" ", Face.PLAIN, 6),
        ("cc", CODE, 7),
    ]
