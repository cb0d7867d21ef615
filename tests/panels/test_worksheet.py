"""The worksheet shows the oracle's working for each row of a step, and how it adds up to J and ∇J."""

import pytest

from gdviz.analysis.frame import Pointed
from gdviz.marks.table import Table
from gdviz.scene.teaching import Phase
from gdviz.scene.view import Hidden
from tests import oracle
from tests.panels.frames import Case, each_case, spot
from tests.panels.tables import (
    batch_of,
    columns_of,
    gradients_of,
    rounded,
    row_numbers_of,
    texts_of,
    value_of,
    values_of,
)

LOSS_HEADINGS = {"squared": "error²", "absolute": "|error|", "logistic": "loss"}
PLAIN = {"loss": "squared", "notation": "theta", "l2": 0.0, "method": "gd", "batch_size": None}


def products_in(columns):
    """Return the columns of the error, and of the error times each term."""
    return [texts for name, texts in columns.items() if name in ("error", "sign") or "·" in name]


def losses_of(case, batch):
    losses = oracle.LOSSES[case.loss](case.rows[batch] @ case.theta(), case.training_y[batch])
    return 2 * losses if case.loss == "squared" else losses


@each_case(40)
def test_each_row_is_the_oracles_working(case):
    columns, batch = columns_of(case.shown("worksheet").one(Table)), batch_of(case)
    rows, y = case.rows[batch], case.training_y[batch]
    scores = rows @ case.theta()
    assert values_of(columns["i"]) == row_numbers_of(case)[batch].tolist()
    assert values_of(columns["y"]) == rounded(y)
    h = columns["h(x)" if case.notation == "theta" else "f(x)"]
    assert values_of(h) == rounded(oracle.sigmoid(scores) if case.loss == "logistic" else scores)
    assert values_of(columns[LOSS_HEADINGS[case.loss]]) == rounded(losses_of(case, batch))
    terms = [name.partition("·")[2] for name in columns if "·" in name]
    for name, values in zip(terms, rows.T[1:], strict=True):
        assert values_of(columns[name]) == rounded(values)
    for texts, values in zip(products_in(columns), rows.T, strict=True):
        assert values_of(texts) == rounded(oracle.SLOPES[case.loss](scores, y) * values)


@each_case(40)
def test_the_footer_adds_the_rows_up_to_the_gradient(case):
    table, batch = case.shown("worksheet").one(Table), batch_of(case)
    footer, (of_losses, of_penalty) = columns_of(table, table.footer), gradients_of(case)
    sums, gradient, *penalised = (values_of(line) for line in zip(*products_in(footer), strict=True))
    weight = oracle.weight(case.cost, len(batch), case.loss)
    assert sums == rounded(of_losses / weight) and gradient == rounded(of_losses)
    assert penalised == ([rounded(of_losses + of_penalty)] if case.l2 else [])
    assert value_of(footer[LOSS_HEADINGS[case.loss]][0]) == rounded(losses_of(case, batch).sum())
    times, _, over = footer["i"][1].partition("÷")
    assert float(times.strip("× ") or 1) / float(over or 1) == pytest.approx(weight)
    assert not footer["i"][1].startswith("× 1 ÷")
    assert ["∇J:" in row.texts for row in reversed(table.footer)] == [True, False, False][: len(table.footer)]


@each_case(30, batch_size=None)
def test_the_heading_works_j_out_from_the_sum(case):
    shown, j = case.shown("worksheet"), case.j(case.theta())
    assert shown.heading.title == f"Worksheet, step {case.step}"
    *longer, brief = shown.heading.notes
    assert value_of(brief.removeprefix("J = ")) == rounded(j) and brief[4:] in shown.description
    total = losses_of(case, batch_of(case)).sum()
    assert bool(longer) == (total != pytest.approx(j))
    for note in longer:
        working, _, penalty = note.split(" = ")[1].partition(" + ")
        summed, _, divisor = working.partition(" / ")
        assert value_of(summed) == rounded(total) and divisor != "1" and bool(penalty) == bool(case.l2)
        assert total / value_of(divisor or "1") + value_of(penalty or "0") == rounded(j)


def test_the_heading_of_a_batch_gives_its_size():
    assert Case(0, batch_size=2, step=0).shown("worksheet").heading.notes == ["batch of 2"]


@pytest.mark.parametrize(
    ("choices", "headings"),
    [
        ({}, "i x y h(x) error error·x error²"),
        ({"scaling": "zscore"}, "i x x′ y h(x) error error·x′ error²"),
        ({"n": 2, "scaling": "mean"}, "i x₁′ x₂′ y h(x) error error·x₁′ error·x₂′ error²"),
        ({"degree": 3}, "i x x² x³ y h(x) error error·x error·x² error·x³ error²"),
        ({"degree": 4}, "i x y h(x) error error·x error·x² error·x³ error·x⁴ error² x x² x³ x⁴"),
        ({"n": 4}, "i x₁ x₂ x₃ x₄ y h(x) error error·x₁ error·x₂ error·x₃ error·x₄ error²"),
        ({"update": "sequential"}, "i x y h(x) error error₁ error·x error²"),
    ],
)
def test_the_columns_suit_the_model(choices, headings):
    case = Case(0, **PLAIN | {"m": 14, "n": 1, "degree": 1, "scaling": "none"} | choices)
    table = case.shown("worksheet").one(Table)
    assert [cell.text for cell in table.headings] == headings.split()
    widths = {len(texts) for texts in (*texts_of(table), *(row.texts for row in table.footer), table.columns)}
    assert widths == {len(table.headings)}
    if "x" in headings.split():
        assert values_of(texts[1] for texts in texts_of(table)) == rounded(case.training_x[:, 0])


@each_case(6, **PLAIN, n=2, degree=1, update="sequential")
def test_a_sequential_update_works_the_error_out_again_for_each_theta(case):
    columns = columns_of(case.shown("worksheet").one(Table))
    theta, following = case.theta(), case.theta(case.step + 1)
    for j, name in enumerate(["error", "error₁", "error₂"]):
        errors = case.rows @ [*following[:j], *theta[j:]] - case.training_y
        assert values_of(columns[name]) == rounded(errors)
        assert values_of(products_in(columns)[j]) == rounded(errors * case.rows[:, j])


def test_the_first_phase_keeps_the_products_and_their_sums_back():
    table = Case(0, **PLAIN, n=1, degree=1).shown("worksheet", phase=Phase.ERRORS).one(Table)
    errors, products = products_in(columns_of(table))
    assert all(errors) and not any(products)
    assert products_in(columns_of(table, table.footer)) == [["?", "?"], ["?", "?"]]


def test_a_page_that_hides_the_gradient_has_only_the_errors():
    case = Case(0, **PLAIN)
    table = case.shown("worksheet", case.scene.with_view(hidden=(Hidden.GRADIENT,))).one(Table)
    assert len(products_in(columns_of(table))) == 1
    ((label, total),) = [[text for text in row.texts if text] for row in table.footer]
    assert label == "sum" and value_of(total) == rounded(losses_of(case, batch_of(case)).sum())


@each_case(12)
def test_a_row_and_its_example_point_at_each_other(case):
    shown, batch = case.shown("worksheet"), batch_of(case).tolist()
    assert shown.one(Table).highlighted is None and shown.hover(0, 0).pointed == Pointed()
    for row, example in enumerate(batch):
        hover = shown.panel.hover(shown.frame, shown.room, spot(0, 0)._replace(row=row))
        assert hover.pointed == Pointed(example=example)
    for example in range(len(case.rows)):
        (table,) = shown.panel.moving(shown.frame.but(pointed=Pointed(example=example)), shown.room)
        assert table.highlighted == (batch.index(example) if example in batch else None)
