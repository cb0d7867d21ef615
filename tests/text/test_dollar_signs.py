"""Dollar signs that are money stay as they are, and the others enclose a formula."""

import pytest

from gdviz.text.typesetting.markup import Maths, is_formula, is_in_formula, parse

MONEY = [
    "$5 or $6, and $7.",
    "Rent ($) against price ($)",
    "x ($), y ($)",
    "Rent [$] against price [$]",
    "price_usd ($) is {cost} times rent_usd ($)",
    "Price ($1000s) and rent ($)",
    "Price (k$) by area, in ($/m²)",
    "Rent ($) in US$",
    "In US$ or HK$",
    "US$/HK$",
    "(US$, HK$)",
    "From 5$-6$, or 7$/kg,8$/kg",
    "$5 is 39 in HK$",
    "${prediction} is much in HK$",
    "Both in $, not k$",
    "价格（$）与租金（$）",
    "以US$或HK$计价",
]
FORMULAS = [
    *("x", "1", "2k", "1/2", "0.5, 1", "2 + 3", "2 mx + 1", "2 ln 2", "-1", ".5", "{m} = 3", "1 - R", "US"),
    *("[0, 1)", "]0, 1[", "(a) + (b)", ")", ":=", "^2", "_1", "cost = error", r"5 \text{ in } k"),
]


@pytest.mark.parametrize("words", MONEY)
def test_money_is_plain_text(words):
    assert parse(words) == (words,)


@pytest.mark.parametrize("words", MONEY)
def test_a_formula_may_follow_money(words):
    assert parse(f"{words} ($x$)") == (f"{words} (", Maths("x"), ")")


@pytest.mark.parametrize("latex", FORMULAS)
@pytest.mark.parametrize(("before", "after"), [("so ", "."), ("(", ")"), ("当", "时")])
def test_a_formula_is_not_taken_for_money(latex, before, after):
    assert parse(f"{before}${latex}${after}") == (before, Maths(latex), after)


@pytest.mark.parametrize(("before", "latex"), [("R", "^2"), ("CO", "_2"), ("2", "x + 1"), ("k", "= 3")])
def test_a_formula_may_touch_the_word_before_it(before, latex):
    assert parse(f"{before}${latex}$") == (before, Maths(latex))


def test_a_backslash_makes_text_and_two_signs_make_a_formula():
    assert parse(r"\$x$ and $$) y ($$") == ("$x$ and ", Maths(") y ("))


@pytest.mark.parametrize("words", ["In US$ or HK$", "Rent ($) is ", "It costs $5 and ", "5$", "$x$ and "])
def test_what_is_inserted_after_money_is_outside_any_formula(words):
    assert not is_in_formula(words, len(words))


@pytest.mark.parametrize("words", ["$", "so $x + ", "Rent ($) is $"])
def test_a_formula_that_is_still_being_typed_counts(words):
    assert is_in_formula(words, len(words))


def test_only_a_formula_by_itself_is_set_large():
    assert [is_formula(parse(markup)) for markup in ("$x$", "$x$ and more", "words")] == [True, False, False]


def test_the_start_of_a_text_and_the_end_of_a_formula_are_outside_any_formula():
    assert not is_in_formula("$x$", 0) and not is_in_formula("$x$", 3)
