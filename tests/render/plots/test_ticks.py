"""Ticks are round, stand at the values that their labels say, and have room, on every scale and range."""

import math
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

import numpy as np
import pytest

from gdviz.marks.scales import COUNT, LINEAR, LOG, LOG_COUNT, Dates, Words
from gdviz.render.plots.ticks import ticks_of

PLAIN_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻−", "0123456789--", ",")
DAY_ZERO = datetime(2024, 2, 27)


def value_of(label):
    """Return the number that a label such as −2.5×10⁻⁷ says."""
    digits = label.rstrip("⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
    power = label.removeprefix(digits)
    if power:
        factor = digits.removesuffix("10").removesuffix("×")
        digits = {"": "1", "−": "-1"}.get(factor, factor) + "e" + power
    return float(digits.translate(PLAIN_DIGITS))


def labels(scale, low, high, room):
    return " | ".join(tick.label for tick in ticks_of(scale, low, high, room))


@pytest.mark.parametrize(
    ("scale", "low", "high", "room", "expected"),
    [
        (LINEAR, -0.3, 0.3, 6, "−0.3 | −0.2 | −0.1 | 0 | 0.1 | 0.2 | 0.3"),
        (LINEAR, 0, 11, 4, "0 | 5 | 10"),
        (LINEAR, 1, 12, 1, "5 | 10"),
        (COUNT, 0, 2, 10, "0 | 1 | 2"),
        (COUNT, 0.2, 0.8, 10, ""),
        (LOG, -3, 4, 8, "10⁻³ | 0.01 | 0.1 | 1 | 10 | 100 | 1000 | 10⁴"),
        (LOG, 0, 308, 4, "1 | 10¹⁰⁰ | 10²⁰⁰ | 10³⁰⁰"),
        (LOG, 0, 2, 8, "1 | 3 | 10 | 30 | 100"),
        (LOG, 0, 1, 8, "1 | 2 | 5 | 10"),
        (LOG, math.log10(20), math.log10(50), 5, "20 | 30 | 40 | 50"),
        (LOG, 400, 400.5, 5, ""),
        (LOG, -401, -400, 5, ""),
        (LOG_COUNT, 0, 4.1, 8, "0 | 10 | 100 | 1000 | 10⁴"),
        (LOG_COUNT, 0, 1, 5, "0 | 2 | 4 | 6 | 8"),
        (Words(("否", "a very long answer indeed")), -0.1, 1.1, 5, "否 | a very long an"),
        (Words(("no", "yes")), 0.5, 3, 5, "yes"),
        (Dates(DAY_ZERO), 0, 8_000, 5, "2025 | 2030 | 2035 | 2040 | 2045"),
        (Dates(DAY_ZERO), 0, 330, 5, "2024-04 | 2024-07 | 2024-10 | 2025-01"),
        (Dates(DAY_ZERO), 0, 3, 5, "2024-02-27 | 2024-02-28 | 2024-02-29 | 2024-03-01"),
        (Dates(DAY_ZERO), 0.3, 0.8, 3, "02-27 12:00 | 02-27 18:00"),
        (Dates(DAY_ZERO), 0, 40 / 86_400, 4, "00:00:00 | 00:00:15 | 00:00:30"),
        (Dates(DAY_ZERO), 0, 1e7, 2, "0 | 5×10⁶ | 10⁷"),
    ],
)
def test_the_ticks_of_each_scale(scale, low, high, room, expected):
    assert labels(scale, low, high, room) == expected


def test_the_widest_range_that_floats_hold_has_ticks():
    assert ticks_of(LINEAR, 0, 1.7e308, 2)[-1].label == "1.7×10³⁰⁸"


def test_even_ticks_are_round_true_and_as_close_as_there_is_room_for():
    random = np.random.default_rng(0)
    for _ in range(500):
        low = float(random.choice([-1, 1]) * 10 ** random.uniform(-280, 300))
        width, room = abs(low) * 10 ** random.uniform(-12, 2), random.uniform(5, 16)
        ticks = ticks_of(LINEAR, low, low + width, room)
        positions = [tick.position for tick in ticks]
        assert [value_of(tick.label) for tick in ticks] == pytest.approx(positions, abs=1e-3 * width, rel=0)
        spacing = positions[1] - positions[0]
        assert f"{spacing:.1e}"[:3] in ("1.0", "2.0", "5.0")
        assert 0.99 <= spacing / (width / room) <= 2.51
        assert -1e-3 < (positions[0] - low) / spacing < 1.001
        assert -1e-3 < (low + width - positions[-1]) / spacing < 1.001


@pytest.mark.parametrize(("scale", "shift", "lowest"), [(LOG, 0, -200), (LOG_COUNT, 1, 0)])
def test_a_logarithmic_tick_stands_at_the_logarithm_of_its_label(scale, shift, lowest):
    random = np.random.default_rng(1)
    for _ in range(300):
        low = random.uniform(lowest, 12) + 1
        high = low + 10 ** random.uniform(-0.7, 2)
        ticks = ticks_of(scale, low, high, random.uniform(2, 16))
        assert ticks
        for position, label in ticks:
            assert position == pytest.approx(math.log10(value_of(label) + shift), abs=1e-9)


@pytest.fixture
def half_hour_zone(monkeypatch):
    """Put the computer in a time zone that is not a whole number of hours from Greenwich."""
    apply_zone = getattr(time, "tzset", lambda: None)  # Windows has none.
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "IST-5:30")
        apply_zone()
        yield
    apply_zone()


def test_a_date_tick_stands_at_the_moment_that_its_label_says(half_hour_zone):
    random = np.random.default_rng(2)
    forms = {4: "%Y", 7: "%Y-%m", 10: "%Y-%m-%d", 11: "%m-%d %H:%M", 8: "%H:%M:%S"}
    for _ in range(300):
        low = random.uniform(-40_000, 400)
        ticks = ticks_of(Dates(DAY_ZERO), low, low + 10 ** random.uniform(-4, 5), random.uniform(4, 16))
        assert len(ticks) >= 2
        for position, label in ticks:
            moment = DAY_ZERO + timedelta(seconds=round(position * 86_400))
            assert moment.strftime(forms[len(label)]) == label
            if ":" not in label:  # A year or a month stands at its first moment.
                assert datetime.strptime(label, forms[len(label)]) == moment
    assert labels(Dates(DAY_ZERO), 0, 2.5 / 24, 3) == "02-27 00:00 | 02-27 01:00 | 02-27 02:00"


@pytest.mark.parametrize("days", [50, 330, 700])
def test_date_ticks_stay_on_their_dates_while_the_plot_is_panned(days):
    seen = {tick.position for low in range(90) for tick in ticks_of(Dates(DAY_ZERO), low, low + days, 5)}
    assert np.diff(sorted(seen)).min() >= days / 5


def test_other_threads_get_the_same_ticks():
    axes = [(scale, 0, high, 6) for scale in (LINEAR, LOG, Dates(DAY_ZERO)) for high in range(1, 100)]
    with ThreadPoolExecutor(4) as pool:
        threaded = list(pool.map(lambda axis: ticks_of.__wrapped__(*axis), axes))
    assert threaded == [ticks_of(*axis) for axis in axes]
