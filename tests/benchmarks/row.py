from typing import NamedTuple


class Row(NamedTuple):
    """Of the table."""

    work: str
    values: list[float]
    unit: str
    ratios: list[float]
    against: str


def row(work, values, unit, usual=None, against=""):
    """`usual` is the value of what it is compared with."""
    values = [float(value) for value in values]
    return Row(work, values, unit, [value / usual for value in values] if against else [], against)
