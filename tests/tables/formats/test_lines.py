"""Lines of text are cut into the right cells, whichever program wrote them."""

import pytest

from gdviz.errors import InputError
from gdviz.tables.formats import delimiters, plain_numbers
from gdviz.tables.formats.console import without_console
from gdviz.tables.formats.recognition import grid_of
from gdviz.tables.formats.statements import Statement, holds_literals
from gdviz.tables.grid import ReadOptions


def grid(text):
    return grid_of(text.encode(), ReadOptions())


def cells(text):
    return [row.cells for row in grid(text).rows]


def test_the_delimiter_is_told_from_the_longest_stretch_of_numbers():
    assert delimiters.detect(["x;y", "1;2", "3;4", "5;6", "Notes", "7,8,9"]) == (";", None)


def test_only_markdown_loses_its_outer_bars():
    assert list(delimiters.tidied(["| **1** | 2 |", "1|2|"], "|")) == [" 1 | 2 ", "1|2|"]
    assert list(delimiters.tidied(["|a|,2"], ",")) == ["|a|,2"]


def test_a_row_of_arff_may_have_either_quotation_mark():
    text = "@relation r\n@attribute a string\n@attribute b real\n@data\n'p, q',1\n\"it's, so\",2\n"
    assert cells(text) == [["a", "b"], ["p, q", "1"], ["it's, so", "2"]]


@pytest.mark.parametrize("note", ["a,1\nb,2", "a\nb, c\nd, e", "a, b\n2\n3"])
def test_a_cell_of_several_lines_is_text_unless_it_looks_like_swallowed_rows(note):
    assert cells(f'note,x,y\n"{note}",1,2\nb,3,4\nc,5,6\nd,7,8\n')[1] == [note, "1", "2"]


def test_each_of_rs_vectors_is_a_list_of_its_own():
    printed = ["[1] 1 2\n", "[3] 3\n", "[1] 4 5 6\n", '[1] "a"\n']
    assert without_console(printed) == ["[1 2\n", "3]\n", "[4 5 6]\n", '[1] "a"\n']


@pytest.mark.parametrize(
    ("source", "is_data"),
    [("np.array([1, 2])", True), ("np.zeros((3, 2))", False), ("plot([1, 2])", False), ("[1]", False)],
)
def test_only_a_list_of_several_numbers_is_data(source, is_data):
    assert Statement("", source).is_data == is_data


@pytest.mark.parametrize("other", ["alpha = 1 + 2 + 3", "fit(x, 1, 2, 3)", "x[0] = 1 + 2"])
def test_the_numbers_of_other_code_do_not_count_against_the_lists(other):
    assert holds_literals(["x = [1, 2]\n", other])
    assert not holds_literals(["x = [1, 2]\n", "1, 2, 3"])


def test_a_list_of_rows_has_no_header_unless_it_begins_with_a_word():
    assert grid("[[2020, 2021], [1, 2]]").has_header is False
    assert grid("[['x', 1], ['y', 2], [3, 4]]").has_header is None


@pytest.mark.parametrize("code", ["x, y = [1, 2], [3, 4], [5, 6]", "[{'x': 1, 'y': 2}, [3, 4]]"])
def test_lists_that_do_not_match_their_names_are_refused(code):
    with pytest.raises(InputError, match="do not make a table"):
        grid(code)


@pytest.mark.parametrize(
    ("line", "delimiter"), [("{},{}.5", ","), ("+{};{}.5", ";"), ("  {}   {}.5", " "), ("{} {}.5", " ")]
)
def test_plain_numbers_are_read_from_a_given_line_to_the_last(line, delimiter):
    height, shares = 9_000, []  # so many lines are more than one block
    content = "\n".join(["title", *(line.format(row, row) for row in range(height))]).encode()
    values = plain_numbers.read(content, "utf-8", delimiter, height, 2, shares.append)
    assert values.tolist() == [[row, row + 0.5] for row in range(height)]
    assert 0 < shares[0] < shares[-1] <= 1


@pytest.mark.parametrize("content", [b"1,2\n3,x\n", b"1,2,3\n4\n", b"1,2\n3,4,5,6\n"])
def test_lines_that_are_not_plain_or_not_of_one_width_are_left_to_the_careful_way(content):
    assert plain_numbers.read(content, "utf-8", ",", 2, 1, lambda share: None) is None
