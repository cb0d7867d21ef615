"""This module finds the lines that a program's loop printed, among all else that the program printed."""

from collections import Counter
from typing import NamedTuple

from gdviz.checking.reading.labels import NO_LABEL, NumberLabel, Quantity
from gdviz.checking.reading.lines import PrintedLine

Signature = tuple[NumberLabel, ...]  # Lines whose numbers have the same labels came from the same print().
_MOST_REMARKS = 2  # A labelled line that comes no more often than this may be a remark above a bare table.
_SHORTEST_RAGGED_LOOP = 4  # In a loop this long, one of its lines may come once more or less than the rest.


class LabelledLine(NamedTuple):
    """A LabelledLine is a line that has numbers, with the label of each."""

    line: PrintedLine
    signature: Signature


def has_cost_or_theta(signature: Signature) -> bool:
    return any(label.is_cost_or_theta for label in signature)


def is_bare(signature: Signature) -> bool:
    """Tell whether a line has numbers alone, with no word before any of them."""
    return set(signature) == {NO_LABEL}


def loop_pattern(lines: list[LabelledLine]) -> list[Signature]:
    """Return the signatures of the lines that the loop prints each time round, in their order."""
    signatures = [each.signature for each in lines]
    counts = Counter(signatures)
    informative = [each for each in counts if has_cost_or_theta(each)]
    rounds = max((counts[each] for each in informative), default=0)
    commonest_bare = max(filter(is_bare, counts), key=lambda each: counts[each], default=None)
    if commonest_bare and rounds <= _MOST_REMARKS and counts[commonest_bare] > rounds:
        return [commonest_bare]
    if rounds == 1:
        return _final_results(informative)
    if rounds == 0:
        rounds = max(counts.values(), default=0)
    leeway = 1 if rounds >= _SHORTEST_RAGGED_LOOP else 0
    regular = [each for each in counts if abs(counts[each] - rounds) <= leeway]
    return _in_loop_order(regular, signatures)


def rounds_of(lines: list[LabelledLine], pattern: list[Signature]) -> list[list[str]]:
    """Return the numbers of each time round the loop that printed the whole pattern."""
    if not pattern:
        return []
    rounds = []
    numbers: list[str] = []
    lines_seen = 0  # This many lines of the pattern have come in the present round.
    for line, signature in lines:
        if signature == pattern[0]:
            numbers, lines_seen = [], 0
        if lines_seen < len(pattern) and signature == pattern[lines_seen]:
            numbers = numbers + line.numbers
            lines_seen += 1
            if lines_seen == len(pattern):
                rounds.append(numbers)
    return rounds


def has_result_after_loop(lines: list[LabelledLine], pattern: list[Signature]) -> bool:
    """Tell whether a line with θ or J follows the last line of the loop."""
    for _, signature in reversed(lines):
        if signature in pattern:
            return False
        if has_cost_or_theta(signature):
            return True
    return False


def _final_results(signatures: list[Signature]) -> list[Signature]:
    """Return the lines that count when no loop printed anything: the last word on each set of quantities.

    A line is dropped if another one gives all of its quantities, and more.
    """
    last_word_on: dict[frozenset[Quantity], Signature] = {}
    for signature in signatures:
        last_word_on[frozenset(label.quantity for label in signature)] = signature
    results = []
    for quantities, signature in last_word_on.items():
        if not any(quantities < others for others in last_word_on):
            results.append(signature)
    return results


def _in_loop_order(regular: list[Signature], signatures: list[Signature]) -> list[Signature]:
    """Order the loop's lines as its last round had them, if that round begins with the step's number.

    The order of first appearance can mislead, since a line like one of them may come before the loop.
    """
    last_seen_at = {signature: place for place, signature in enumerate(signatures)}
    last_round = sorted(regular, key=lambda signature: last_seen_at[signature])
    if last_round and last_round[0][0].quantity is Quantity.STEP:
        return last_round
    return regular
