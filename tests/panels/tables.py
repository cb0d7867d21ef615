"""These functions read the cells of a Table, and give the oracle's side of the working in them."""

import re

import numpy as np
import pytest

from tests import oracle

PLAIN_DIGITS = str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789", ",()")


def value_of(text):
    """Read a number as a panel writes it, such as (−1.5×10⁻⁷)."""
    text = re.sub(r"(^|[(−])10(?=[⁻⁰¹²³⁴⁵⁶⁷⁸⁹])", r"\g<1>1×10", text)
    return float(text.replace("×10", "e").translate(PLAIN_DIGITS))


def values_of(texts):
    return [value_of(text) for text in texts]


def rounded(values, digits=5):
    """Return what equals any numbers that are these, rounded to so many digits."""
    return pytest.approx(np.asarray(values, dtype=float).tolist(), rel=5.1 * 10.0**-digits, abs=1e-9)


def all_rows(table):
    return table.rows(range(table.row_count))


def texts_of(table):
    return [row.texts for row in all_rows(table)]


def columns_of(table, rows=None):
    """Return the texts of each column of the body, or of some other rows, by its heading."""
    texts = [row.texts for row in rows or all_rows(table)]
    return dict(zip((cell.text for cell in table.headings), map(list, zip(*texts, strict=True)), strict=True))


def parameters_of(case):
    """Return each parameter's name and number, in the order in which they are shown."""
    subscripts = "₀₁₂₃₄₅₆₇₈₉"
    if case.notation == "theta":
        return {f"θ{subscripts[j]}": j for j in range(case.size)}
    slopes = {"w": 1} if case.size == 2 else {f"w{subscripts[j]}": j for j in range(1, case.size)}
    return slopes | {"b": 0}


def batch_of(case):
    """Return the training examples that the case's step uses."""
    m = len(case.rows)
    if case.batch_size is None:
        return np.arange(m)
    epoch, place = divmod(case.step, -(-m // case.batch_size))
    return np.random.RandomState([0, epoch]).permutation(m)[place * case.batch_size :][: case.batch_size]


def gradients_of(case):
    """Return the gradient of the losses at the case's step, and that of the penalty."""
    batch, theta = batch_of(case), case.theta()
    weight = oracle.weight(case.cost, len(batch), case.loss)
    errors = oracle.SLOPES[case.loss](case.rows[batch] @ theta, case.training_y[batch])
    penalty = case.l2 * len(batch) / len(case.rows) * np.array([0, *theta[1:]])
    return weight * case.rows[batch].T @ errors, weight * penalty


def row_numbers_of(case):
    """Return the number of each training example in the user's table."""
    return np.flatnonzero(~case.is_held_out) + 1
