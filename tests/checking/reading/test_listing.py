"""Whatever a loop prints is read as a table, or is refused with the reason."""

import pytest

from gdviz import InputError
from gdviz.checking.reading.layouts import layouts_of
from gdviz.checking.reading.listing import read_listing


def read(text, size=2):
    """Return the first line's numbers by role, in the likeliest layout, and the count of lines."""
    listing = read_listing(text, size)
    roles = layouts_of(listing, size)[0].roles(len(listing.labels))
    numbers = {
        role: value for role, value in zip(roles, listing.values[0].tolist(), strict=True) if role != "other"
    }
    return [numbers.get(role) for role in ("step", "theta0", "theta1", "cost")], len(listing.values)


@pytest.mark.parametrize(
    "line",
    [
        "Iteration {i}: Cost 3.5e+00  dj_dw: -6.5e+02, dj_db: -4e+02   w:  2.5, b:-1.5",
        "第{i}次迭代：θ₀＝−1.5，θ₁＝2.5，损失＝3.5",
        "2024-05-01 12:00:01,123 INFO epoch {i}/40 m=2.5 c=-1.5 loss=3.5 acc=97%",
        "\x1b[1miter{i}\x1b[0m theta[0] = -1.5, theta[1] = 2.5, J(theta) = 3.5",
        "step {i}: (w, b) = (2.5, -1.5), MSE 3.5, took 0.3s",
        "After {i} iterations b = -1.5, m = 2.5, error = 3.5",
        "it {i} theta_1=2.5 theta_0=-1.5 cost=np.float64(3.5)",
        "Epoch {i}\nweight: Parameter containing:\ntensor([[2.5]], requires_grad=True)\nbias: tensor([-1.5])\nloss 3.5",
        "({i}, array([-1.5,  2.5], dtype=float32), 3.5)",
        "{i};-1,5;2,5;3,5",
        "| {i} | -1.5 | 2.5 | 3.5 |",
    ],
)
def test_a_line_in_any_dress(line):
    text = (
        "Loaded 97 rows, alpha = 0.01\n"
        + "\n".join(line.format(i=i) for i in (7, 8, 9, 10))
        + "\nDone in 3 s"
    )
    assert read(text) == ([7, -1.5, 2.5, 3.5], 4)


@pytest.mark.parametrize(
    ("text", "first", "lines"),
    [
        ("       cost    w    b\n0  3.5  2.5 -1.5\n1  3.4  2.4 -1.4\n2  3.3  2.3 -1.3", [0, -1.5, 2.5, 3.5], 3),
        ("step,cost,theta0,theta1,theta0_original,theta1_original\n0,3.5,-1.5,2.5,9,9\n1,3,1,2,9,9", [0, -1.5, 2.5, 3.5], 2),
        ("J_history = [3.5, 3.4, 3.3,\n 3.2]", [None, None, None, 3.5], 4),
        ("[[-1.5  2.5]\n [-1.4  2.4]\n [-1.3  2.3]]", [None, -1.5, 2.5, None], 3),
        ("[array([[-1.5],\n [2.5]]), array([[-1.4],\n [2.4]])]", [None, -1.5, 2.5, None], 2),
        ("Theta found by gradient descent:\n-1.5\n2.5", [None, -1.5, 2.5, None], 1),
        ("Initial cost: 32\nfinal theta: [-1.5 2.5]\nfinal cost: 3.5", [None, -1.5, 2.5, 3.5], 1),
        ("epoch 1,000 cost 12,345.5\nepoch 2,000 cost 11,000.25", [1000, None, None, 12345.5], 2),
        ("i=0 J=3.5\nfit.py:12: RuntimeWarning: overflow\n  cost = np.sum(e**2)\ni=1 J=inf\ni=2 J=nan", [0, None, None, 3.5], 3),
    ],
)  # fmt: skip
def test_whole_histories(text, first, lines):
    assert read(text) == (first, lines)


def test_each_number_is_known_to_half_its_last_digit():
    errors = read_listing("0.65 5.31e+02 40 1.e-3", 3).errors
    assert errors.tolist() == [pytest.approx([0.005, 0.5, 0.5, 0.0005])]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a history"),
        ('File "a.py", line 12, in <module>\nFile "b.py", line 3, in fit\nNameError: m', "not a history"),
        ("size,price\n1,300\n2,500", "not a history"),
        ("iter 0\niter 1\niter 2", "not a history"),
        ("iter 0 J=3\niter 1 J=2\niter 0 J=3\niter 1 J=2", "one run at a time"),
        ("iter 0 theta=[1 2 3]\niter 1 theta=[2 3 4]", "3 parameters, but the chosen features need 2"),
        ("[3.5 3.4 3.3 ... 1.2 1.1 1.0]", "left the middle"),
        ("   1.0e+05 *\n 1.2 3.4\n 1.3 3.5", "common factor"),
        ("1.5\n" * 100_001, "100,000 lines"),
    ],
    ids=lambda each: each[:20],
)
def test_what_is_no_history_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        read(text)
