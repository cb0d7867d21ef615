"""This module strips printed text of what libraries and terminals wrap round its numbers."""

import re
import unicodedata
from typing import NamedTuple

from gdviz.errors import InputError
from gdviz.i18n import tr


class Rewrite(NamedTuple):
    """A Rewrite replaces each match of a pattern, in text that is already in lower case."""

    clue: str  # Most texts need few rewrites, so a pattern is tried only on a text that contains its clue.
    pattern: str
    replacement: str = ""


_ANY_TEXT = ""  # This clue is in every text.
_REWRITES = (
    # A terminal's colours go, with any backspaces in such a text, and so do Python's warnings.
    Rewrite("\x1b", r"\x1b\[[\d;?]*[a-z]|\x08"),
    Rewrite("warning", r"(?m)^.*warning.*$"),
    # "tensor([1.5], requires_grad=True)" becomes "([1.5])", and so do the arrays of other libraries.
    Rewrite(
        "=", r",? *(?:grad_fn=<[^>]*>|device='[^']*'|dtype=[\w.]+|requires_grad=\w+|shape=\([^)]*\)|numpy=)"
    ),
    Rewrite("(", r"(?:np\.float\d+|tf\.tensor|tensor|array|matrix)\(", "("),
    Rewrite("tensor", r"tf\.tensor:"),
    Rewrite("containing", r"parameter containing:\s*"),
    # Coursera's exercise tests the cost first, and prints what it expects after each result.
    Rewrite("running gradient descent", r"(?s)\A.*?running gradient descent"),
    Rewrite("expected", r"(?m)^ *expected .*(?:\n[-\d. ]+$)*"),
    # The name of the method must not be taken for the label of a gradient.
    Rewrite("descent", r"gradient[ _]descent"),
    Rewrite("下降", "梯度下降"),
    # Dates, times of day and a progress bar's "[00:01<00:09" go.
    Rewrite(":", r"\d{4}-\d\d-\d\d[ t]|\d\d?:\d\d:\d\d(?:[.,]\d+)?|\[\d\d:\d\d<[^,\]]*"),
    # "epoch 3/40" and "epoch 3 of 40" become "epoch 3".
    Rewrite("/", r"(?<=\d) ?/ ?\d+\b"),
    Rewrite(" of ", r"(?<=\d) of \d+\b"),
    # Durations and speeds go, such as "12ms/step" and "3.1it/s".
    Rewrite("s", r"(?<![\w.])[\d.]+ ?(?:[mμun]?s|it/s|s/it)(?:/\w+)?\b"),
    # "after 1500 iterations" becomes "after iterations 1500", since a label stands before its number.
    Rewrite(
        _ANY_TEXT,
        r"(?m)(^|\b(?:after|in|for) )(\d[\d,]*) (iter[a-z]*|epochs?|steps?)\b(?! *[:=]? *\d)",
        r"\1\3 \2",
    ),
    Rewrite("迭代", r"(?<![第\d\s])\s*(\d+)\s*次迭代", r" 第\1次"),
    # In "y = -0.86x - 0.57" each sign joins its number. Elsewhere "- " only parts two things.
    Rewrite("x", r"(?<=[\d *])(x\d?) *([-+]) +(?=[\d.])", r"\1 \2"),
    Rewrite("x", r"([-+]) +(?=[\d.]+(?:e[-+]?\d+)? ?\*? ?x\d?\b)", r"\1"),
    # A percentage is neither J nor a parameter.
    Rewrite("%", r"(?<![\w.])[\d.]+%"),
    # "j(w, b)" becomes "j", "iter5" becomes "iter 5", and "theta[0]" or "theta_0" becomes "theta0".
    Rewrite("(", r"\b(j|cost|loss|l)\([a-zθ][a-zθ\d, _]*\)", r"\1"),
    Rewrite(_ANY_TEXT, r"\b(iter[a-z]*|epoch|step)(?=\d)", r"\1 "),
    Rewrite(
        _ANY_TEXT,
        r"(theta|θ|beta|β|w|b)(?:_\{?|\[|\(|(?<=theta) )(\d+)[\])}]?(?=\s*[:=,\t]|\s+[a-zθ]|$)",
        r"\1\2",
    ),
    # "12,345.6" becomes "12345.6".
    Rewrite(",", r"(?<=[a-z:=] )(\d{1,3}),(\d{3})(?:,(\d{3}))?(?:,(\d{3}))?(?=[\s.:]|$)", r"\1\2\3\4"),
)
_COMMON_FACTOR = re.compile(r"(?m)^\s*1\.0*e[-+]\d+ \*\s*$")  # MATLAB prints "1.0e+05 *" above a table.
_CELL_WITH_COMMA = re.compile(r"[;\t] ?-?\d+,\d")
_CELL_WITH_POINT = re.compile(r"[;\t] ?-?\d+\.\d")


def cleaned(text: str) -> str:
    """Return the text in lower case, with little left in it but plain numbers and their labels."""
    text = unicodedata.normalize("NFKC", text).lower().replace("−", "-")
    if _COMMON_FACTOR.search(text):
        raise InputError(
            tr("The history is printed with a common factor. Type “format long g”, and print again.")
        )
    if _has_decimal_commas(text):
        text = re.sub(r"(?<=\d),(?=\d)", ".", text)
    for rewrite in _REWRITES:
        if rewrite.clue in text:
            text = re.sub(rewrite.pattern, rewrite.replacement, text)
    return text


def _has_decimal_commas(text: str) -> bool:
    """Tell whether the text is a table, parted by semicolons or tabs, that writes 1.5 as 1,5."""
    if "," not in text:
        return False
    return bool(_CELL_WITH_COMMA.search(text)) and not _CELL_WITH_POINT.search(text)
