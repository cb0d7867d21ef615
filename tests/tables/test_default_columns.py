"""Ids and row numbers are not features, classes are found, and no column is left out unsaid."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gdviz.errors import InputError
from gdviz.tables.doubts import UnsureError
from tests.tables.reading import chosen, numbers, table

SIZES, PRICES = [31, 12, 25, 18, 40, 22, 15, 28], [64, 27, 49, 39, 83, 41, 33, 55]
COUNT = list(range(1, 9))
KINDS = {
    "id": [7, 7, 9, 9, 4, 4, 2, 2],
    "town": list("abcabcab"),
    "ticket": ["B/7", *range(300, 307)],
    "wing": [3] * 8,
    "remark": [""] * 8,
    "area": [f"{size}k" for size in SIZES],
    "lift": ["yes", "no"] * 4,
    "rooms": [3, 1, 4, 1, 5, 2, 6, 5],
}


def csv(*columns, **named):
    rows = zip(*columns, *named.values(), strict=True)
    return "\n".join([*([",".join(named)] if named else []), *(",".join(map(str, row)) for row in rows)])


def told(content, x=(), y=None, classifies=False):
    """The chosen columns, and all that is said of the others."""
    read = table(content)
    scene = read.scene(x, y, classifies)
    return (*scene.last_fit.features, scene.last_fit.target), " ".join([*read.notes, *read.left_out(scene)])


@pytest.mark.parametrize("name", ["id", "Subject ID", "store_id", "PatientId", "学号", "Roll No"])
def test_an_id_may_repeat(name):
    assert chosen(csv(**{name: KINDS["id"]}, size=SIZES, price=PRICES)) == ("size", "price")


@pytest.mark.parametrize("name", ["No", "index", "row", "i"])
def test_a_name_with_another_meaning_is_an_id_only_if_it_numbers_the_rows(name):
    assert chosen(csv(**{name: KINDS["rooms"]}, size=SIZES, price=PRICES)) == (name, "price")
    assert chosen(csv(**{name: COUNT * 2}, size=SIZES * 2, price=PRICES * 2)) == ("size", "price")


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("x", [(), ["all"]])
@pytest.mark.parametrize("y", [PRICES, [0, 0, 0, 0, 1, 1, 1, 1]])
def test_a_row_number_with_no_name_is_passed_over_and_named(first, x, y):
    content = csv(range(first, first + 8), SIZES, y)
    assert told(content, x) == (("column 2", "column 3"), "Passed over: column 1 (taken for row numbers).")
    assert numbers(content, ["1"])[0] == [first, y[0]]


@pytest.mark.parametrize(
    "columns",
    [
        (COUNT, PRICES),
        (range(2001, 2009), SIZES, PRICES),
        (COUNT, SIZES, [3.1, 4.8, 7.3, 8.6, 11.4, 12.7, 15.2, 16.9]),
        (COUNT, SIZES, [count + 10 * size for count, size in zip(COUNT, SIZES, strict=True)]),
        (COUNT, np.square(COUNT), [2, 5, 11, 16, 27, 36, 51, 64]),
        (COUNT[:4], SIZES[:4], PRICES[:4]),
    ],
    ids=["alone", "years", "a trend", "a small part of y", "beside its square", "few rows"],
)
def test_a_feature_that_counts_is_kept(columns):
    assert told(csv(*columns))[0][0] == told(csv(*columns), ["all"])[0][0] == "column 1"


@pytest.mark.parametrize("x", [(), ["all"]])
def test_row_numbers_do_not_stand_in_for_a_column_with_a_typo(x):
    with pytest.raises(InputError, match="Row 8, column “column 2”: “2o”"):
        told(csv(COUNT, [*SIZES[:-1], "2o"], PRICES), x)


def test_the_user_is_told_of_a_count_that_is_kept_and_a_named_one_is_never_in_doubt():
    assert "“column 1” counts the rows" in told(csv(COUNT, SIZES, sorted(PRICES)))[1]
    for name in ("x", "day", "year"):
        assert chosen(csv(**{name: COUNT}, size=SIZES, price=PRICES)) == (name, "price")


@given(st.lists(st.sampled_from(list(KINDS)), unique=True), st.sampled_from([(), ["all"]]))
def test_each_column_is_either_used_or_named(names, x):
    used, said = told(csv(size=SIZES, **{name: KINDS[name] for name in names}, price=PRICES), x)
    features = [name for name in names if x and name in ("lift", "rooms")]
    assert used == ("size", *features, "price")
    assert [name for name in names if name not in said] == features


def test_all_gives_the_reason_for_each_of_many_columns():
    many = {f"{name}_{copy}": KINDS[name] for name in ("town", "ticket", "wing") for copy in "abcdefgh"}
    used, said = told(csv(size=SIZES, **many, price=PRICES), ["all"])
    assert used == ("size", "price") and all(name in said for name in many)
    assert "just two words: town_a, town_b" in said and "“B/7” is not a number" in said
    assert "ticket_h (a cell cannot be read)" in said and "wing_h (constant)" in said


def test_all_still_refuses_a_typo_in_a_column_called_x():
    with pytest.raises(InputError, match="“B/7” is not a number"):
        told(csv(x=KINDS["ticket"], size=SIZES, price=PRICES), ["all"])


BITS, WORDS = [0, 1, 1, 0, 1, 0, 0, 1], KINDS["lift"]


@pytest.mark.parametrize(
    ("columns", "target"),
    [
        ({"size": SIZES, "price": PRICES, "sold": WORDS}, "sold"),
        ({"size": SIZES, "garden": BITS, "sold": WORDS}, "sold"),
        ({"size": SIZES, "lift": WORDS, "sold": BITS, "id": COUNT}, "sold"),
        ({"id": COUNT, "sold": BITS, "lift": WORDS, "size": SIZES, "price": PRICES}, "sold"),
        ({"y": BITS, "size": SIZES, "lift": WORDS}, "y"),
        ({"size": SIZES, "price": PRICES}, "price"),
    ],
)
def test_a_classifier_looks_for_a_y_of_two_classes(columns, target):
    assert told(csv(**columns), classifies=True)[0] == ("size", target)


def test_a_chosen_column_is_not_taken_for_the_classes():
    content = csv(sold=BITS, size=SIZES, lift=WORDS)
    assert told(content, ["lift"], classifies=True)[0] == ("lift", "sold")
    assert told(content, y="sold", classifies=True)[0] == ("size", "sold")


ROWS = "".join(f" {row} {size} {price}\n" for row, size, price in zip(COUNT, SIZES, PRICES, strict=True))


@pytest.mark.parametrize("above", ["3 columns\n", "# Flats\n#\n3 columns\n8 rows\n"])
def test_names_may_be_listed_one_to_a_line(above):
    content = f"{above}Index\nFloor area\nSale price\n{ROWS}"
    assert chosen(content) == ("Floor area", "Sale price")
    assert numbers(content) == np.column_stack([SIZES, PRICES]).tolist()
    assert chosen(content, header=False) == ("column 2", "column 3")


@pytest.mark.parametrize("above", ["", "# Flats\n#\n", "Flats that were sold in 2020\n3\n"])
@pytest.mark.parametrize("delimiter", [" ", ";", "\t"])
def test_lines_that_may_be_names_or_titles_are_asked_about(above, delimiter):
    rows = "\n".join(delimiter.join(line.split()) for line in ROWS.splitlines())
    content = f"{above}Index\nFloor area\nSale price\n{rows}"
    with pytest.raises(UnsureError, match=r"Index / Floor area / Sale price.*--header or --no-header"):
        chosen(content)
    assert chosen(content, header=True) == ("Floor area", "Sale price")
    assert chosen(content, header=False) == ("column 2", "column 3")


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize(
    "content",
    [
        "Housing data\nPortland Oregon\nsize,price\n1,2104,400\n2,1600,330\n3,2400,369\n4,1416,232",
        "2\nExperiment one\nsize,price\n2104,400\n1600,330\n2400,369\n1416,232",
        "2 columns\nExperiment one\nsize,price\n2104,400\n1600,330\n2400,369\n1416,232",
    ],
)
def test_a_line_that_holds_the_delimiter_is_a_header(content, delimiter):
    content = content.replace(",", delimiter)
    assert chosen(content) == ("size", "price")
    assert numbers(content) == [[2104, 400], [1600, 330], [2400, 369], [1416, 232]]


def test_listed_names_that_are_counted_may_be_long():
    content = f"3 columns\n8 rows\nIndex\nA1, the area of the flat\nB, its price\n{ROWS}"
    assert chosen(content) == ("A1, the area of the flat", "B, its price")


@pytest.mark.parametrize("header", ["id size price", "   size price"])
def test_two_titles_and_a_header_are_not_a_list(header):
    assert chosen(f"Flats\nLeeds\n{header}\n{ROWS}") == ("size", "price")


def test_the_first_hundred_usable_columns_are_named():
    names = [f"c{number}" for number in range(104)]
    _, notes = told(csv(**dict.fromkeys(names, SIZES)))
    assert notes == f"Other usable columns: {', '.join(names[1:101])} and 2 more."
