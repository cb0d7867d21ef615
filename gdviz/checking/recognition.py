"""Telling a printed history from data, when some text is pasted or opened."""

import re
from collections.abc import Callable
from contextlib import suppress

import numpy as np

from gdviz.checking.diagnosis import Question, diagnose
from gdviz.checking.labels import Kind
from gdviz.checking.listing import TELLING, Listing, read_listing
from gdviz.errors import InputError

SAMPLE_LINES = 40
FEWEST_PRECISE = 7  # numbers of three digits or more
_ONLY_IN_HISTORIES = re.compile(r"iter\w*|epochs?|step|(?:theta|θ)\w*|loss(?:es)?|第|迭代|损失")


def is_history(text: str, size: int, question: Callable[[str], Question] | None = None) -> bool:
    """By its words or, if it has none and a question can be asked of it, by whether it is a descent."""
    sample = "\n".join(text[:20_000].splitlines()[:SAMPLE_LINES])
    with suppress(InputError):
        listing = read_listing(sample if text.count("\n") > 2 else text[:100_000], size)
        kinds = {label.kind for label in listing.labels}
        words = {label.word for label in listing.labels}
        if kinds == {Kind.UNNAMED} and question:
            return len(listing.labels) <= size + 2 and _is_precise(listing) and _descends(question(sample))
        telling = any(map(_ONLY_IN_HISTORIES.fullmatch, words)) or {"w", "b"} <= words
        all_known = Kind.UNKNOWN not in kinds or (listing.in_sentences and Kind.STEP in kinds)
        return bool(kinds & TELLING) and telling and all_known
    return False


def _is_precise(listing: Listing) -> bool:
    """Some descent comes near any few rough numbers."""
    return bool((np.abs(listing.values) > 200 * listing.errors).sum() >= FEWEST_PRECISE)


def _descends(question: Question) -> bool:
    diagnosis = diagnose(question)
    printed, explained = diagnosis.reading.printed, any(found.match for found in diagnosis.findings)
    return (
        (diagnosis.agrees or explained)
        and printed.moves
        and (printed.has_theta or not diagnosis.right.fitted)
    )
