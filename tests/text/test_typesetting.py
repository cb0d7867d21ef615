"""A formula keeps every symbol, or is refused with the reason."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gdviz.text.typesetting.latex_repairs import repaired
from gdviz.text.typesetting.latex_spellings import standard
from gdviz.text.typesetting.typeset import mistake_in, outline, typeset

# Each has room for one more formula, at the @.
FRAMES = [
    *(r"\lVert @\rVert^2", r"\left.{@}\right|_{0}", r"\underbrace{@}_{c}", r"\overbrace{a}^{@}", r"\vec{@}"),
    *(r"\frac{1}{@}", r"\sqrt[{@}]{2}", r"\sum_{@}^m", r"e^{-{@}}", r"\color{orange}{@}", r"\boxed{@}"),
    *(r"a = @", r"@ \approx 2,587", r"\text{if } @", r"\overset{@}= 1", r"\displaystyle @", "50% + @"),
    *(r"\begin{cases}1 & {@}\\0\end{cases}", r"\begin{matrix}a\\ [{@}, 1]\end{matrix}", r"a \sslash @"),
    *(r"\begin{array}{c|c}a & {@}\end{array}", r"\begin{array}{*{2}{r}}{@}\end{array}"),
]


def glyphs_drawn(latex):
    return "".join(piece.body for piece in typeset(latex, True) if not isinstance(piece, str))


def names_of_glyphs(latex):
    return {name for piece in typeset(latex, True) for name in piece.glyphs}


@given(st.lists(st.sampled_from(FRAMES), min_size=1, max_size=4))
def test_a_symbol_is_drawn_wherever_it_stands(frames):
    latex = "@"
    for frame in frames:
        latex = latex.replace("@", frame)
    one, two = (glyphs_drawn(latex.replace("@", letters)) for letters in ("q", "qq"))
    assert two.count("<use") > one.count("<use")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("θ₁² := x′", r"\theta_1^2 \coloneq x'"),
        ("2×10⁻⁷ − 50% ≤ #", r"2\times10^{-7} - 50\% \le \#"),
        (r"\textbf{w} \textit{x}", r"\mathbf{w} x"),
        (r"\mathbb{1} \mathbf 1 \boldsymbol{0}", "𝟙𝟏𝟎"),
        (r"\mathbold{\theta} \bold{x}", r"\boldsymbol\theta \mathbf x"),
        (r"a \mapsfrom b \percent", r"a ↤ b \%"),
        (r"\sgn x", r"\mathrm{sgn} x"),
    ],
)
def test_other_spellings_give_the_same_symbols(typed, meant):
    assert names_of_glyphs(typed) == names_of_glyphs(meant)


def test_a_comma_of_thousands_is_tight_and_that_of_a_vector_is_not():
    assert standard("(2,587, 100)") == r"(2{,}587,\, 100)"


def test_a_formula_is_cut_before_each_relation_and_around_its_words():
    *sums, words = typeset(r"J = \sum_{i=1}^m e^2 ≈ 1 \text{元}", True)
    assert [piece.latex for piece in sums] == ["J", r"= \sum_{i=1}^m e^2", "≈ 1"] and words == "元"


def test_a_style_holds_beyond_a_cut():
    _, later, words, _ = typeset(r"\bf a = b \text{元}", True)
    assert later.glyphs == outline(r"= \mathbf{b}").glyphs and words == "元"


@pytest.mark.parametrize("latex", ["a = -b = c + d", r"x \approx 1, y \coloneq 2"])
def test_the_pieces_are_as_wide_as_the_whole(latex):
    assert sum(piece.box[2] for piece in typeset(latex, True)) == pytest.approx(outline(latex).box[2], abs=50)


@pytest.mark.parametrize(
    "latex",
    [r"\color{red} a = b", r"a &= b \\ &= c", r"a \not= b", "a <= b", r"\overset{!}= 1", r"\text{bias}^2"],
)
def test_no_cut_parts_what_belongs_together(latex):
    assert typeset(latex, True) == [outline(latex)]


@pytest.mark.parametrize(
    ("latex", "reason"),
    [
        (r"\fract{1}{2}", r"does not know \fract"),
        (r"\text{元} = \fract", r"does not know \fract"),
        (r"\utilde{x}", r"does not know \utilde"),
        (r"\frac{1}{2", "no partner"),
        (r"\left( x", "no partner"),
        (r"\frac{1}", "missing"),
        ("x^", "missing"),
        ("x^2^3", "out of place"),
        ("x\x01", "out of place"),
        (r"\color{url(a)}{x}", "The colours are"),
        (r"\colorbox{yellow}{x}", "The colours are"),
        (r"\begin{foo} x \end{foo}", "does not know foo"),
        (r"\newcommand{\a}{\a\a}\a", "newcommand"),
        (r"\begin {tikzcd}a\arrow[rr,dotted]&\hspace{999999999em}&b\end{tikzcd}", "does not know tikzcd"),
        (r"\xymatrix{a\ar@{~>}[rr]&\hspace{999999999em}&b}", "xymatrix"),
        (r"\begin{array}{*{99}{c@{xxxxxxxxxx}}}a\end{array}", "begins with its columns"),
        (r"\expval{a}{" * 5 + "x" * 300 + "}" * 5, "too large"),
        (r"\chemfig{A<:[,99999999]B}", "chemfig"),
        (r"\frac{\text{误差}}{2}", "Put “误” outside the formula"),
        ("😀", "Put “😀” outside the formula"),
        (r"x \hspace{99999em} x", "too large"),
        (r"\overbrace{\hspace{100000em}}", "too large"),
        (r"\left(\rule{1em}{999999999em}\right)", "too large"),
        ("{" * 11 + "x" + "}" * 11, "nested 10 deep"),
        ("x" * 601, "600 characters"),
    ],
)
def test_a_mistake_has_a_reason(latex, reason):
    assert reason in mistake_in(latex)


@pytest.mark.parametrize("words", ["area in m²", "θ₀", "a := b", "1, 2 and 2,587", "x′"])
def test_words_are_not_respelled(words):
    assert typeset(rf"\text{{{words}}}", True) == [words]
    assert standard(rf"x²\frac{{\text{{{words}}}}}{{y₁}}") == rf"x^{{2}}\frac{{\text{{{words}}}}}{{y_{{1}}}}"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (r"\xhookleftarrow[a]{b}", r"\mathop{\hookleftarrow}\limits_a^b"),
        (r"\xrightharpoonup [{\frac{a}{c}}] {b}", r"\mathop{\rightharpoonup}\limits_{\frac{a}{c}}^b"),
        (r"\xtwoheadleftarrow{b}", r"\mathop{\twoheadleftarrow}\limits^b"),
        (r"\textbf{a+b}", r"𝐚\text{+}𝐛"),
        (r"\textbf{don't 5cm}", r"𝐝𝐨𝐧\text{'}𝐭𝟓𝐜𝐦"),
        (r"\textbf{50%}", r"𝟓𝟎\%"),
        (r"\textit{(a)}", "(a)"),
        (r"\mathbf{x1}2", "𝐱𝟏2"),
        (r"\boldsymbol{1 + x}", "𝟏+𝒙"),
        (r"\mathbf{\frac{1}{x}\hspace{2em}\mathrm{3}}", r"\frac{𝟏}{𝐱}3"),
        (r"{\bf 1}2 \mathtt{3}", "𝟏2𝟹"),
        (r"\begin{array}{c@{\quad\quad}c}a&b\end{array}", "ab"),
        (r"\begin{array}{c@{\hspace{2em}}c}a&b\end{array}", "ab"),
    ],
)
def test_a_formula_is_drawn_with_just_the_glyphs_that_it_asks_for(typed, meant):
    assert names_of_glyphs(typed) == set(outline(meant).glyphs)


def test_a_style_that_would_be_lost_is_reported():
    assert mistake_in(r"\textbf{a \emph{b}}") == r"Only plain words can stand in \textbf{…}."


def test_only_a_bold_sign_is_drawn_twice():
    assert repaired(r"\textbf{a %}") == r"{\mathbf{a\text{ }\rlap{\text{%}}\kern0.03em\text{%}}}"
    assert repaired(r"\textit{a %}") == r"{\mathit{a\text{ }\text{%}}}"


def test_an_outline_holds_each_glyph_that_it_uses():
    drawn = outline("x + x")
    assert len(drawn.glyphs) == 2 and all(f'"#{name}"' in drawn.body for name in drawn.glyphs)
