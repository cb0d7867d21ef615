"""A date is read as the moment that it names."""

from datetime import datetime

import numpy as np
import pytest

from gdviz.tables.cells import dates


@pytest.mark.parametrize(
    ("cell", "moment"),
    [
        ("2024-01-31 10:20:30.5", datetime(2024, 1, 31, 10, 20, 30, 500_000)),
        ("2024-01-31T10:00+05:30", datetime(2024, 1, 31, 4, 30)),
        ("2024-01-31T10:00-0330", datetime(2024, 1, 31, 13, 30)),
        ("31/1/68 12:15 pm", datetime(2068, 1, 31, 12, 15)),
        ("31 Jan 69 1:15 pm", datetime(1969, 1, 31, 13, 15)),
    ],
)
def test_seconds_zones_and_short_years(cell, moment):
    (seconds,) = dates.seconds_of([cell], dates.DAY_FIRST)
    assert dates.moment_at(seconds) == moment


@pytest.mark.parametrize(
    ("cells", "order"),
    [
        (["1/2/2024", "1/13/2024"], "mdy"),
        (["1/2/2024", "2024-01-05", "1/13/2024"], "mdy"),
        (["1/2/2024", "13/1/2024"], "dmy"),
        (["1.2.2024"], "dmy"),
        (["1/1/2024", "2/2/2024"], "dmy"),
        (["1/2/2024", "", "2/2/2024"], None),
    ],
)
def test_any_cell_of_a_column_can_tell_whether_the_day_comes_first(cells, order):
    assert dates.order_of(cells) == order


@pytest.mark.parametrize("values", [[np.nan], [20240131.5], [20240131, 30010101], [20240231], [2024011]])
def test_digits_are_dates_only_if_all_of_them_are(values):
    assert dates.seconds_of_digits(np.array(values, dtype=float)) is None
