"""A printed history as a table: a row for each step that was printed, and what each column is called."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import product, takewhile

import numpy as np

from gdviz.checking.labels import UNNAMED, Kind, Label, labels_of, names_in
from gdviz.checking.lines import Line, lines_of
from gdviz.core.base.arrays import Array, quietly
from gdviz.errors import InputError
from gdviz.i18n import tr

Signature = tuple[Label, ...]
_BEFORE_THE_LOOP = re.compile(r"\s*(?:initial|starting|before|初始)")
TELLING = {Kind.COST, Kind.WEIGHT, Kind.INTERCEPT}


@dataclass(frozen=True, eq=False)
class Listing:
    labels: Signature
    cells: list[list[str]]
    values: Array
    errors: Array  # half a unit of each last digit
    skipped: int  # lines with numbers that are no part of the pattern
    unchecked_end: bool  # whether such a line follows the loop, and tells of θ or J
    in_sentences: bool  # whether the labels are on every line, and not in a header


@lru_cache(maxsize=4)
def read_listing(text: str, size: int) -> Listing:
    """`size` is how many θ there are."""
    lines = lines_of(text, size)
    signatures = {gaps: labels_of(gaps) for gaps in {line.gaps for line in lines}}
    numbered = [(signatures[line.gaps], line) for line in lines if line.numbers]
    count = len(numbered)
    numbered = [(signature, line) for signature, line in numbered if not _BEFORE_THE_LOOP.match(line.text)]
    pattern = _pattern([signature for signature, _ in numbered])
    cells = _records(numbered, pattern)
    labels = tuple(label for signature in pattern for label in signature)
    skipped, in_sentences = count - len(cells) * len(pattern), set(labels) != {UNNAMED}
    if cells and not in_sentences:
        first = next(line for signature, line in numbered if signature in pattern)
        labels = _from_header(lines[: lines.index(first)], len(labels))
        if labels[0].kind is Kind.WEIGHT and (len(cells), len(labels)) == (size, 1):  # one θ, as a column
            cells, labels = [[row[0] for row in cells]], labels * size
    kinds = {label.kind for label in labels}
    if not cells or not (kinds & TELLING or Kind.UNNAMED in kinds or {Kind.STEP, Kind.UNKNOWN} <= kinds):
        raise InputError(
            tr("This is not a history of gradient descent. Print the step with J, the parameters or both.")
        )
    values = np.array(cells, dtype=float)
    ending = takewhile(lambda signature: signature not in pattern, (each for each, _ in reversed(numbered)))
    unchecked_end = any(map(_tells, ending))
    return Listing(labels, cells, values, _errors(cells, values), skipped, unchecked_end, in_sentences)


def _errors(cells: list[list[str]], values: Array) -> Array:
    """Among numbers with decimals, a bare 0 has had its zeros trimmed, and is as exact as they are."""
    places = np.array([[_last_place(cell) for cell in row] for row in cells], dtype=float)
    fractions = places[(places < 0) & (values != 0)]
    if len(fractions):
        typical = float(np.median(fractions))
        trimmed = places >= (-1 if typical < -9 else 0)  # Python's repr writes 0.0
        whole_numbers = (places >= 0).all(axis=0) & values.any(axis=0)
        places[trimmed & (values == 0) & ~whole_numbers] = typical
    with quietly():
        return np.asarray(0.5 * 10.0**places)


def _pattern(signatures: list[Signature]) -> list[Signature]:
    """The kinds of line that the loop prints each time round, in order."""
    counts = Counter(signatures)
    telling = [each for each in counts if _tells(each)]
    most = max((counts[each] for each in telling), default=0)
    bare = max((each for each in counts if set(each) == {UNNAMED}), key=counts.__getitem__, default=None)
    if most <= 2 and bare and counts[bare] > most:  # a table under a remark or two
        return [bare]
    if most == 1:  # no loop, so the last word on each thing counts
        last = {frozenset(label.kind for label in each): each for each in telling}
        kinds = list(last)
        return [last[each] for each in kinds if not any(each < other for other in kinds)]
    most = most or max(counts.values(), default=0)
    regular = [each for each in counts if abs(counts[each] - most) <= (most > 3)]
    return _in_loop_order(regular, signatures)


def _tells(signature: Signature) -> bool:
    return any(label.kind in TELLING for label in signature)


def _in_loop_order(regular: list[Signature], signatures: list[Signature]) -> list[Signature]:
    """As the last time round had them, since a line like one of them may come before the loop."""
    latest = list(dict.fromkeys(each for each in reversed(signatures) if each in regular))[::-1]
    return latest if latest and latest[0][0].kind is Kind.STEP else regular


def _records(numbered: list[tuple[Signature, Line]], pattern: list[Signature]) -> list[list[str]]:
    """The numbers of each complete time round."""
    records, place = [], 0
    numbers: list[str] = []
    for signature, line in numbered:
        if signature in pattern[:1]:
            numbers, place = [], 0
        if place < len(pattern) and signature == pattern[place]:
            numbers, place = numbers + line.numbers, place + 1
            if place == len(pattern):
                records.append(numbers)
    return records


def _from_header(above: list[Line], width: int) -> Signature:
    """From the last line of words. It may leave the first column unnamed, as pandas does."""
    header = next((line.text for line in reversed(above) if not line.numbers and names_in(line.text)), "")
    for unnamed, separator in product((0, 1), (r"\t", r"[,;|\t]|\s{2,}", r"[,;|\s]+")):
        found = (names_in(cell) for cell in re.split(separator, header))
        labels = tuple(named[-1] for named in found if named)
        if labels and unnamed + len(labels) == width:
            return (Label(Kind.STEP),) * unnamed + labels
    return (UNNAMED,) * width


def _last_place(number: str) -> int:
    """The power of ten of a number's last digit."""
    mantissa, _, exponent = number.partition("e")
    return int(exponent[:6] or 0) - len(mantissa.partition(".")[2])
