"""Numbers are written as people read them, and each says what its value is."""

import math

import pytest

from gdviz.text import numbers


@pytest.mark.parametrize(
    ("value", "written"),
    [
        (0.0, "0"),
        (-0.0, "0"),
        (1.23456, "1.235"),
        (-12.3456, "−12.35"),
        (0.000123456, "0.0001235"),
        (0.0000123456, "1.235×10⁻⁵"),
        (1e-5, "10⁻⁵"),
        (-1e9, "−10⁹"),
        (1200.0, "1200"),
        (12345.6, "12,346"),
        (123456789.0, "123,456,789"),
        (1234567890.0, "1.235×10⁹"),
        (math.inf, "too large"),
        (math.nan, "too large"),
    ],
)
def test_a_number_has_four_digits_and_its_whole_part(value, written):
    assert numbers.number(value) == written


def test_numbers_for_ticks_costs_counts_and_operands():
    assert [numbers.brief(value, 2) for value in (250_000, 2_500_000)] == ["250,000", "2.5×10⁶"]
    assert [numbers.cost_text(value) for value in (1.5, math.nan)] == ["1.5", "undefined"]
    assert [numbers.count(value) for value in (12_345, 123 * 10**14)] == ["12,345", "1.23×10¹⁶"]
    assert [numbers.operand(value) for value in (2.5, -2.5)] == ["2.5", "(−2.5)"]
    assert numbers.raised("x", -12) == "x⁻¹²" and numbers.indexed("θ", 10) == "θ₁₀"


def test_numbers_for_fields_and_files_read_back():
    values = (0.0, 0.05, -1500.0, 1e-7, 2.5e20)
    assert [numbers.typed(value) for value in values] == ["0", "0.05", "-1500", "1e-7", "2.5e20"]
    assert [numbers.exact(value) for value in (3.0, 0.1 + 0.2, math.nan)] == ["3", "0.30000000000000004", ""]


@pytest.mark.parametrize(
    ("value", "is_exact"),
    [
        (1.25, True),
        (0.1 + 0.2, True),
        (1.2345, False),
        (123_456.0, True),
        (123_456.5, False),
        (1e9 + 1, False),
    ],
)
def test_a_number_is_exact_if_four_digits_leave_nothing_out(value, is_exact):
    assert numbers.is_exact(value, 4) == is_exact


@pytest.mark.parametrize(
    ("value", "digits"), [(199.9929, 5), (200.0, 4), (1.2345, 4), (2.00003, 6), (math.inf, 4)]
)
def test_a_number_never_looks_rounder_than_it_is(value, digits):
    assert numbers.unrounded(value) == digits


def test_close_numbers_get_the_digits_that_tell_them_apart():
    assert numbers.digits_to_tell_apart([1.0, 2.0]) == 4
    assert numbers.digits_to_tell_apart([1.0, 1.00001, 1.0]) == 6
    assert numbers.digits_to_tell_apart([1.0, 1.0000001]) == 8


def test_a_vector_has_commas_only_between_its_numbers_and_dots_for_the_rest():
    assert numbers.vector([340_302, 199.9929]) == "(340\N{NARROW NO-BREAK SPACE}302, 199.99)"
    assert numbers.vector([1, 2, 3, 4]) == "(1, 2, 3, 4)"
    assert numbers.vector([1, 2, 3, 4, 5]) == "(1, 2, 3, …)"
