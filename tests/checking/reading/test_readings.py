"""A listing is read in every plausible way, likeliest first: its labels, its columns and its steps."""

import numpy as np
import pytest

from gdviz import InputError
from gdviz.checking.reading.labels import labels_of
from gdviz.checking.reading.layouts import layouts_of
from gdviz.checking.reading.listing import read_listing
from gdviz.checking.reading.printed_numbers import DOUBLE, SINGLE
from gdviz.checking.reading.readings import readings_of
from tests.checking.cases import numbers_in

LETTERS = {"step": "k", "cost": "J", "theta0": "b", "theta1": "w", "other": "."}


def layouts(text, roles=()):
    """Return each layout as a letter for each column, with a question mark after a last resort."""
    listing, found = read_listing(text, 2), []
    for layout in layouts_of(listing, 2, roles):
        letters = "".join(LETTERS[role] for role in layout.roles(len(listing.labels)))
        found.append(f"{letters}?" if layout.is_last_resort else letters)
    return " ".join(found)


def readings(text, steps_an_epoch=1, length=None):
    listing = read_listing(text, 2)
    return readings_of(listing, layouts_of(listing, 2)[:1], steps_an_epoch, length)


@pytest.mark.parametrize(
    ("prefixes", "wanted"),
    [
        (("cost after iteration", ":"), "STEP COST"),
        (("w, b =", ","), "WEIGHT INTERCEPT"),
        (("theta = [", ","), "WEIGHT WEIGHT"),
        (("loss", ""), "COST UNNAMED"),
        (("test loss", ""), "OTHER OTHER"),
        (("here is a loss",), "COST"),
        (("we reached b",), "INTERCEPT"),
        (("quite odd", ""), "UNKNOWN UNKNOWN"),
    ],
)
def test_the_words_before_a_number_label_it(prefixes, wanted):
    assert " ".join(label.quantity.name for label in labels_of(prefixes)) == wanted


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("1.5\n1.4\n1.3", "J w"),
        ("1.5 2.5\n1.4 2.4", "bw wb J.? .J?"),
        ("1.5 2.5 3.5\n1.4 2.4 3.4", "bwJ wbJ Jbw Jwb J..? ..J? bw.? wb.? .bw? .wb?"),
        ("loss 1.5 x 2.5\nloss 1.4 x 2.4", "J. Jw"),
        ("loss 1.5 x 2.5 y 1.5\nloss 1.4 x 2.4 y 1.4", "Jbw Jwb J..?"),
        ("w 1.5 b 2.5 x 3.5\nw 1.4 b 2.4 x 3.4", "wbJ wb.?"),
        ("w 1.5 b 2.5 x 3.5 J 1.5\nw 1.4 b 2.4 x 3.4 J 1.4", "wb.J"),
        ("a 1.5 b 2.5\na 1.4 b 2.4", "wb bw"),
        ("theta1 1.5 theta0 2.5\ntheta1 1.4 theta0 2.4", "wb"),
        ("theta 1.5 2.5\ntheta 1.4 2.4", "bw wb"),
        ("w 1.5\nw 1.4", "w"),
        ("b 1.5 J 2.5\nb 1.4 J 2.4", "bJ"),
    ],
)
def test_the_layouts_come_likeliest_first(text, wanted):
    assert layouts(text) == wanted


@pytest.mark.parametrize(
    ("text", "has_steps"),
    [
        ("0 1.5\n3 1.4\n4 1.3\n9 1.2\n11 1.1", True),
        ("0 15\n1 14\n10 13\n19 12\n20 11", True),
        ("0 15\n3 14\n4 13\n9 12\n11 11", False),
        ("0 1.5\n1 1.4\n1 1.4", True),
        ("1 1.5\n1 1.4", False),
        ("0.5 1.5\n1.5 1.4", False),
        ("-1 1.5\n0 1.4", False),
        ("k 0 J 1.5\nk 1 J 1.4", True),
        ("J 1 x 1.5\nJ 2 x 1.4", False),
        ("0\n1\n2", False),
        ("7 1.5", True),
        ("7.0 1.5", False),
    ],
)
def test_a_first_column_without_a_name_may_count_the_steps(text, has_steps):
    assert layouts(text).startswith("k") == has_steps


def test_the_roles_that_a_student_gives_are_held_or_refused():
    text = "0 1.5 2.5\n1 1.4 2.4"
    assert layouts(text, ["step", "theta1", "other"]) == "kw."
    assert layouts(text, ["other", "other", "cost"]) == "..J"
    for roles, message in [
        (["step", "cost"], "other numbers"),
        (["step", "cost", "theta2"], "other numbers"),
        (["step", "cost", "cost"], "same name"),
        (["step", "other", "other"], "Name J or a parameter"),
        (["cost", "step", "other"], "must rise"),
    ]:
        with pytest.raises(InputError, match=message):
            layouts(text, roles)


@pytest.mark.parametrize("text", ["theta0 1.5\ntheta0 1.4", "b 1 theta 2 3\nb 2 theta 3 4"])
def test_parameters_that_cannot_be_the_models_are_refused(text):
    count = len(text.split("\n")[0].replace("theta ", "").split()) - 1
    with pytest.raises(InputError, match=f"has {count} parameters"):
        layouts(text)


def test_a_numbered_line_may_be_of_the_step_before_or_after():
    def firsts(text, **how):
        return [(int(each.steps[0]), each.lag) for each in readings(text, **how)]

    assert firsts("it 5 w 1.5 J 2.5") == [(5, 0), (6, 0), (6, 1), (5, 1), (4, 0), (5, -1), (4, -1)]
    assert firsts("it 0 w 1.5 J 2.5") == [(0, 0), (1, 0), (1, 1), (0, -1)]
    assert firsts("it 5 w 1.5") == firsts("it 5 J 1.5") == [(5, 0), (6, 0), (4, 0)]
    assert firsts("it 5 J 1.5", steps_an_epoch=3) == [(15, 0), (18, 0), (12, 0), (5, 0), (6, 0), (4, 0)]
    assert (18, 3) in firsts("it 5 w 1.5 J 2.5", steps_an_epoch=3)


def test_lines_without_numbers_are_every_step_or_a_guess():
    found = [(each.steps.tolist(), each.is_guessed) for each in readings("w 1.5\nw 1.4")]
    plain, every_tenth = [[0, 1], [1, 2]], [[0, 10], [1, 11], [10, 20], [11, 21]]
    assert found[:6] == [(steps, False) for steps in plain] + [(steps, True) for steps in every_tenth]


def test_one_line_without_a_number_is_the_end_of_the_run():
    assert [each.last_step for each in readings("w 1.5", length=70)] == [70, 71, 69]
    assert [each.last_step for each in readings("w 1.5") if not each.is_guessed] == [1000, 1001, 999]


def test_only_a_line_that_is_numbered_0_and_is_step_0_gives_the_start():
    assert [each.begins_at_the_start for each in readings("it 0 w 1.5")] == [True, False]
    assert not any(each.begins_at_the_start for each in readings("it 1 w 1.5"))
    assert [each.begins_at_the_start for each in readings("w 1.5\nw 1.4")[:2]] == [True, False]


def test_a_run_stands_still_if_several_lines_are_the_same():
    assert [readings(text)[0].stands_still for text in ("w 1\nw 1", "w 1\nw 2", "w 1")] == [
        True,
        False,
        False,
    ]


def test_digits_that_float32_cannot_give_show_double_precision():
    assert numbers_in(f"w {float(np.float32(123.456))!r}").precision is SINGLE
    assert numbers_in("w 123.456").precision is SINGLE
    assert numbers_in("w 123.456000").precision is DOUBLE


def test_a_line_near_the_end_of_its_floats_has_overflowed():
    assert numbers_in("J 1.0\nJ 1.0e31\nJ nan").has_overflowed.tolist() == [False, True, True]
    assert numbers_in("J 1.0\nJ 1.0e40\nJ inf").has_overflowed.tolist() == [False, False, True]


@pytest.mark.parametrize(
    ("text", "errors"),
    [
        ("0 1.25\n1.25 1.25", [0.005, 0.005]),
        ("0 1.25\n1 1.25", [0.5, 0.005]),
        ("0.0 1.25\n1.25 1.25", [0.05, 0.005]),
        ("0.0 0.123456789012\n0.123456789012 0.123456789012", [5e-13, 5e-13]),
    ],
)
def test_a_trimmed_zero_is_as_exact_as_its_neighbours(text, errors):
    np.testing.assert_allclose(read_listing(text, 2).errors[0], errors)


def test_lines_outside_the_loop_are_counted():
    loop = "".join(f"epoch {k}\nloss 1.5\n" for k in range(5))
    listing = read_listing(f"initial loss 9.5\nrows 97\n{loop}epoch 5\nw 3.5", 2)
    assert (len(listing.values), listing.skipped, listing.has_unchecked_end) == (5, 4, True)


def test_a_list_is_one_theta_unless_it_is_too_long_for_one():
    def shape(name, count):
        return read_listing(f"{name} = {[1.5] * count}", 2).values.shape

    assert [shape("loss", 2), shape("loss", 3)] == [(1, 2), (3, 1)]
    assert [shape("theta", 10), shape("theta", 11)] == [(1, 10), (11, 1)]
    assert shape("it 5 theta", 20) == (1, 21)
