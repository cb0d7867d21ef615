"""What students copy from code, from a console or from their notes is read as a table."""

import numpy as np
import pytest

from gdviz.errors import InputError
from gdviz.tables.doubts import UnsureError
from tests.tables.reading import LINE, chosen, lines, numbers

X, Y = "1, 2, 3, 4, 5", "5, 7, 9, 11, 13"
UNNAMED = "column 1", "column 2"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (f"x = [{X}]\ny = [{Y}]", ("x", "y")),
        (f"x = [{X}]; y = [{Y}]", ("x", "y")),
        (f"x=({X})\ny=({Y})", ("x", "y")),
        (f"面积 = [{X}]\n价格 = [{Y}]".replace(", ", "，"), ("面积", "价格")),
        (
            f"import numpy as np\n\n# 5 houses\nx_train = np.array([{X}])  # size, in [1000] ft\n"
            "y_train = np.array([5., 7.,\n    9., 11., 13.], dtype=np.float64)\n"
            "alpha = 0.01\nprint(x_train[0])",
            ("x_train", "y_train"),
        ),
        (f"X = np.array([{X}]).reshape(-1, 1)\ny = torch.tensor([[5], [7], [9], [11], [13]])", ("X", "y")),
        (f"X = np.array([[{X}]]).T\ny = [{Y}]", ("X", "y")),
        (f"X = {[[1, x] for x, _ in LINE]}\ny = [{Y}]", ("X2", "y")),
        (f">>> x = [{X}]\n>>> y = [{Y}]", ("x", "y")),
        (f"x <- c({X})\ny <- c({Y})", ("x", "y")),
        ("x = [1; 2; 3; 4; 5];\ny = [5 7 9 11 13]';", ("x", "y")),
        ("data = [1 5; 2 7; 3 9; 4 11; 5 13];", UNNAMED),
        ("x: [1 2 3 4 5]\ny: [ 5.  7.  9. 11. 13.]", ("x", "y")),
        (f'{{"x": [{X}], "y": [{Y}]}}', ("x", "y")),
        (f"df = pd.DataFrame({{'x': [{X}],\n  'y': [{Y}]}})", ("x", "y")),
        (f"pd.DataFrame({LINE}, columns=['a', 'b'])", ("a", "b")),
        (str([{"a": x, "b": y} for x, y in LINE]), ("a", "b")),
        (str([tuple(row) for row in LINE]), UNNAMED),
        (f"points = {LINE}", UNNAMED),
        (str(list(zip(*np.array(LINE, dtype=float).T, strict=True))), UNNAMED),
        (lines("({}, {})"), UNNAMED),
        (lines("({},{}),"), UNNAMED),
        (" ".join(f"({x}, {y})" for x, y in LINE), UNNAMED),
        (str(np.array(LINE)), UNNAMED),
        (str(np.array(LINE, dtype=float)), UNNAMED),
        (f"Out[3]: {np.array(LINE, dtype=np.float32)!r}", UNNAMED),
        (np.array2string(np.array(LINE, dtype=float), formatter={"all": "{:.2e}".format}), UNNAMED),
        ("| a | b |\n|:--|--:|\n" + lines("| {} | **{}** |"), ("a", "b")),
        ("a | b\n--- | ---\n" + lines("{} | {}"), ("a", "b")),
        ("+---+---+\n| a | b |\n+===+===+\n" + lines("| {} | {} |\n+---+---+"), ("a", "b")),
        ("|    |   a |   b |\n|---:|----:|----:|\n" + lines("| {i} | {} | {} |"), ("a", "b")),
        ("   size  price\n" + lines("{i}  {:4}  {:5}"), ("size", "price")),
        ("     size  price\n" + lines("{i}07  {:4}  {:5}"), ("size", "price")),
        ("    size  price\nid\n" + lines("{i}  {:4}  {:5}"), ("size", "price")),
        ("   floor area (m2)  sale price\n" + lines("{i}  {:15}  {:10}"), ("floor area (m2)", "sale price")),
        ("       town  x   y\n" + lines("{i}  New Town{i}  {}  {:2}"), ("x", "y")),
        ("\tsize\tprice\n" + lines("{i}\t{}\t{}"), ("size", "price")),
        ("size\tprice\n" + lines("{i}\t{}\t{}"), ("size", "price")),
        ("  x  y\n" + lines("{0} {0} {1:2}"), ("x", "y")),
    ],
    ids=lambda value: repr(value[:40]) if isinstance(value, str) else "",
)
def test_a_paste_gives_its_numbers_and_its_names(text, names):
    assert numbers(text) == LINE and chosen(text) == names


def test_signs_gaps_and_three_decimals_survive_a_print():
    array = np.array([[-1.234, 2.5e-7], [np.nan, 1], [1.234, -5]])
    assert numbers(str(array)) == numbers(repr(array)) == numbers(str(array.tolist())) == array[::2].tolist()
    assert numbers("x = [1.234 -2.345]\ny = [-1 -2]") == [[1.234, -1], [-2.345, -2]]


@pytest.mark.parametrize("text", [f"[{X}]\n[{Y}]", "[1 2 3 4 5]\n[ 5  7  9 11 13]", f"d = [[{X}], [{Y}]]"])
def test_lists_without_names_may_be_rows_or_columns(text):
    with pytest.raises(UnsureError, match="--transpose"):
        numbers(text)
    assert numbers(text, transpose=True) == LINE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (str(np.arange(4000).reshape(-1, 2)), "cut short"),
        (f"x = {np.arange(4000.0)!r}\ny = {np.arange(4000.0)!r}", "cut short"),
        ("x = [1, 2, …, 9]\ny = [1, 2, …, 9]", "cut short"),
        ("     x    y\n0    1    5\n..  ..  ...\n99   2    7\n\n[100 rows x 2 columns]", "cut short"),
        ("   a  b  ...  y  z\n0  1  2  ...  3  4\n1  2  2  ...  5  6\n", "cut short"),
        ("  x y\n1 1 5\n2 2 7\n# ℹ 190 more rows\n", "cut short"),
        (f"x = [{X}]\ny = [5, 7]", "x has 5 values, but list y has 2"),
        (f"x = [{X}]\ny = np.array([{Y}]) * 1000", "calculation"),
        (f"x = np.log([{X}])\ny = [{Y}]", "calculation"),
        (f"x = [{X}]\ny = [1/2, 1, 2, 3, 4]", "calculation"),
        (f"x = [{X}]\ny = [5, 7 - 2, 9, 11, 13]", "calculation"),
        (f"x = [{X}]\ny = [{Y}]\ny = y / 1000", "twice"),
        (f"x = [{X}]\ny = [{Y}]\ny /= 1000", "twice"),
        ("d = np.array([1, 5, 2, 7]).reshape(2, 2)", "calculation"),
        ("x = [1, 2, __import__('os').abort()]\ny = [1, 2, 3]", "never runs code"),
        (f"x = [{X}]\ny = [{Y}", "not a whole list"),
        (f"x = [{X}]", "needs two columns"),
        ("[" * 500 + "1, 2" + "]" * 500, "not a whole list"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_a_paste_that_does_not_hold_the_numbers_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        numbers(text)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (f"x = {X}\ny = {Y}", ("x", "y")),
        (f"面积：{X}\n价格：{Y}".replace(", ", "，"), ("面积", "价格")),
        (f"Floor area {X}\nPrice ($1000) {Y}".replace(",", ""), ("Floor area", "Price ($1000)")),
        (f"x, y = [{X}], [{Y}]", ("x", "y")),
        (f"d <- data.frame(\n  size = c({X}),\n  price = c({Y})\n)", ("size", "price")),
        (f"plt.scatter([{X}], [{Y}])", ("x", "y")),
        (f"x = [{X}]\ny = [{Y}]\nplt.scatter([1, 2], [3, 4])", ("x", "y")),
        (str({name: dict(enumerate(column)) for name, *column in zip("ab", *LINE, strict=True)}), ("a", "b")),
        ("> x\n[1] 1 2 3\n[4] 4 5\n> d$y\n[1]  5  7  9 11 13\n> ", ("x", "y")),
        ("     [,1] [,2]\n" + lines("[{0},]    {0}   {1}"), UNNAMED),
        ("#>   size price\n" + lines("#> {0}    {0}   {1}"), ("size", "price")),
        (">> x\nx =\n\n" + lines("   {0}") + "\ny =\n\n" + lines("   {1}"), ("x", "y")),
        ("ans =\n\n" + lines("   {}   {}"), UNNAMED),
        ("Housing data\n   size  price\n" + lines("{i}     {}     {}") + ">>> ", ("size", "price")),
        ("   0   1\n" + lines("{i}  {}  {}"), ("0", "1")),
        ("|   | 0 | 1 |\n|--:|--:|--:|\n" + lines("| {i} | {} | {} |"), ("0", "1")),
        ("   size  price\n" + lines("7     {}     {}"), ("size", "price")),
    ],
)
def test_what_a_console_or_a_worksheet_has_around_the_values(text, names):
    assert (numbers(text), chosen(text)) == (LINE, names)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("X =\n\n   1.0e+03 *\n\n" + lines("   {}.1   {}.2"), "common factor"),
        (" Columns 1 through 2:\n\n" + lines("   {}   {}"), "groups of columns"),
        ("     a   b\n0    1   2\n1    2   3\n..  ..  ..\n99   5   6\n", "cut short"),
    ],
)
def test_a_print_that_does_not_hold_the_values_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        numbers(text)
