"""This module tells a printed history from a table of data, when some text is pasted or opened."""

import re
from collections.abc import Callable

import numpy as np

from gdviz.checking.inquiry import diagnose
from gdviz.checking.question import Question
from gdviz.checking.reading.labels import Quantity
from gdviz.checking.reading.listing import Listing, read_listing
from gdviz.checking.reading.loop_pattern import has_cost_or_theta, is_bare
from gdviz.errors import InputError

SAMPLE_LINES = 40
SAMPLE_CHARACTERS = 20_000
LIST_CHARACTERS = 100_000  # A whole history in one list must be read up to its closing bracket.
FEWEST_PRECISE_NUMBERS = 7
THREE_DIGITS = 200  # A number of three digits or more is over this many times its rounding error.
_ONLY_IN_HISTORIES = re.compile(r"iter\w*|epochs?|step|(?:theta|θ)\w*|loss(?:es)?|第|迭代|损失")


def is_history(text: str, size: int, question_about: Callable[[str], Question] | None = None) -> bool:
    """Tell whether a text is the printout of a descent on a model with `size` parameters.

    Its words decide. If it has none, and a question can be asked about it, then a check of its numbers does.
    """
    sample = "\n".join(text[:SAMPLE_CHARACTERS].splitlines()[:SAMPLE_LINES])
    may_be_one_list = text.count("\n") <= 2
    try:
        listing = read_listing(text[:LIST_CHARACTERS] if may_be_one_list else sample, size)
        if is_bare(listing.labels) and question_about:
            return _is_worth_checking(listing, size) and _is_a_descent(question_about(sample))
    except InputError:
        return False
    return _has_the_words_of_a_history(listing)


def _has_the_words_of_a_history(listing: Listing) -> bool:
    """Tell whether the labels are a loop's. Data may have columns called "weight" and "cost" too."""
    quantities = {label.quantity for label in listing.labels}
    words = {label.word for label in listing.labels}
    has_telltale_word = any(map(_ONLY_IN_HISTORIES.fullmatch, words)) or {"w", "b"} <= words
    if not (has_cost_or_theta(listing.labels) and has_telltale_word):
        return False
    numbers_its_sentences = listing.has_labels_in_lines and Quantity.STEP in quantities
    return numbers_its_sentences or Quantity.UNKNOWN not in quantities


def _is_worth_checking(listing: Listing, size: int) -> bool:
    """Tell whether a check would mean anything, since some descent comes near any few rough numbers."""
    most_columns = size + 2  # Besides θ, a line may have its step and J.
    precise_numbers = np.count_nonzero(np.abs(listing.values) > THREE_DIGITS * listing.errors)
    return len(listing.labels) <= most_columns and bool(precise_numbers >= FEWEST_PRECISE_NUMBERS)


def _is_a_descent(question: Question) -> bool:
    """Tell whether some descent, right or wrong, reproduces the numbers in a way that is no accident."""
    diagnosis = diagnose(question)
    printed = diagnosis.reading.printed
    # From a start that is fitted to them, almost any falling numbers are the J of some descent.
    may_be_accident = diagnosis.right.has_fitted_start and not printed.has_theta
    return diagnosis.is_reproduced and printed.has_moved and not may_be_accident
