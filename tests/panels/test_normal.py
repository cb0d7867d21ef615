"""The normal equation's matrices are the oracle's, whatever the course's convention for J."""

import numpy as np
import pytest

from gdviz.marks.table import FullestTable
from tests import oracle
from tests.panels.frames import Case, Shown, each_case, frame_of
from tests.panels.tables import parameters_of, rounded, texts_of, values_of

PLAIN = {"loss": "squared", "m": 14, "l2": 0.0, "scaling": "none", "degree": 1, "notation": "theta"}


def fullest_of(shown):
    fullest = shown.one(FullestTable)
    return fullest.table_with(fullest.details[0])


def matrices_of(table):
    """Return the texts between each pair of brackets, row after row, by the matrix's title."""
    rows = texts_of(table)
    return {each.title: [row[k] for row in rows for k in each.columns] for each in table.brackets}


@each_case(40, loss="squared", m=14)
def test_the_matrices_are_the_oracles(case):
    shown, order = case.shown("normal"), list(parameters_of(case).values())
    table, rows = fullest_of(shown), case.rows[:, order]
    left, theta = "XᵀX + λL" if case.l2 else "XᵀX", "θ" if case.notation == "theta" else "(w, b)"
    matrices = {title: values_of(texts) for title, texts in matrices_of(table).items()}
    assert matrices == {
        left: rounded((rows.T @ rows + case.l2 * np.diag(np.sign(order))).ravel()),
        theta: rounded(oracle.best_fit(case.rows, case.training_y, case.l2)[order]),
        "Xᵀy": rounded(rows.T @ case.training_y),
    }
    assert table.remark.text.startswith(f"{theta} = ({left})⁻¹ Xᵀy") and theta in shown.description
    assert ("L is the identity" in table.remark.text) == bool(case.l2)
    assert ("X is scaled" in table.remark.text) == (case.scaling != "none")
    assert len(table.columns) == len(table.dots.cells) == len(texts_of(table)[0])


@pytest.mark.parametrize("notation", ["theta", "wb"])
def test_a_held_intercept_has_no_row_and_no_column(notation):
    case = Case(0, **PLAIN | {"n": 2, "notation": notation})
    scene = case.scene.with_changes(intercept=False, start=(0.0, 1.0, 1.0), pair=(1, 2), along=1)
    left, theta, right = map(values_of, matrices_of(fullest_of(case.shown("normal", scene))).values())
    x, y = case.training_x, case.training_y
    assert [left, theta, right] == [
        rounded((x.T @ x).ravel()),
        rounded(oracle.best_fit(x, y)),
        rounded(x.T @ y),
    ]


def test_with_less_room_dots_stand_for_the_last_columns():
    case = Case(0, **PLAIN, n=5)
    fullest = case.shown("normal", room={"height": 9}).one(FullestTable)
    assert list(fullest.details) == [4, 3, 2, 1]
    whole, cut = texts_of(fullest_of(case.shown("normal"))), fullest.table_with(2)
    assert texts_of(cut) == [[*row[:2], "⋯", *row[6:]] for row in whole]
    assert cut.dots.texts == ["⋮", "⋮", "⋯", "", "⋮", "", "⋮"]
    assert [list(each.columns) for each in cut.brackets] == [[0, 1, 2], [4], [6]]


def test_a_matrix_without_an_inverse_is_said_to_be_so():
    case = Case(0, **PLAIN, n=2)
    case.x[:, 1] = 2 * case.x[:, 0]
    assert "its rank is 2 of 3" in fullest_of(case.shown("normal")).remark.text


@pytest.mark.parametrize(("is_slide", "largest"), [(False, 1.3), (True, 2)])
def test_the_numbers_may_grow_larger_on_a_slide(is_slide, largest):
    assert fullest_of(Case(0, **PLAIN).shown("normal", room={"is_slide": is_slide})).largest_size == largest


def test_another_loss_has_no_normal_equation():
    assert Shown("normal", frame_of(Case(0, loss="absolute").scene)).still == []
