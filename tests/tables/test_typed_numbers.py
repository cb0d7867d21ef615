"""A number that is typed into a field is read as it was meant, or refused with the reason."""

import pytest

from gdviz.errors import InputError
from gdviz.tables.typed import parse_count, parse_number


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0.05", 0.05),
        ("0,05", 0.05),
        ("1.500", 1.5),
        ("−1e-7", -1e-7),
        ("１。５ｅ２", 150),
        ("1,234.5", 1234.5),
    ],
)
def test_a_number_is_read_with_either_decimal_mark(text, value):
    assert parse_number(text) == value


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,500", "Type 1500 or 1.500"),
        ("5%", "not a number"),
        ("1e999", "not a number"),
        ("", "not a number"),
    ],
)
def test_what_is_no_clear_number_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        parse_number(text)


def test_a_count_is_whole_and_not_negative():
    assert [parse_count(text) for text in ("0", "1,500", "1e3")] == [0, 1500, 1000]
    for text in ("-1", "2.5"):
        with pytest.raises(InputError, match="not a whole number"):
            parse_count(text)
