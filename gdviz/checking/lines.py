"""From printed text to lines of numbers, without what libraries and terminals wrap round them."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from gdviz.errors import InputError
from gdviz.i18n import tr

MOST_LINES = 100_000
MOST_CHARACTERS = 20_000_000
_NUMBER = re.compile(
    r"((?<![a-z0-9_.θβ])[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|(?:nan|inf(?:inity)?)(?![a-z])))"
)
# In a table whose cells are parted by semicolons or tabs
_DECIMAL_COMMA, _DECIMAL_POINT = (re.compile(rf"[;\t] ?-?\d+{mark}\d") for mark in (",", r"\."))
# Each pattern is tried only on a text that has its clue, since most texts have few.
_CLEANING = (
    ("\x1b", r"\x1b\[[\d;?]*[a-z]|\x08", ""),
    ("warning", r"(?m)^.*warning.*$", ""),
    (
        "=",
        r",? *(?:grad_fn=<[^>]*>|device='[^']*'|dtype=[\w.]+|requires_grad=\w+|shape=\([^)]*\)|numpy=)",
        "",
    ),
    ("(", r"(?:np\.float\d+|tf\.tensor|tensor|array|matrix)\(", "("),
    ("tensor", r"tf\.tensor:", ""),
    ("containing", r"parameter containing:\s*", ""),
    # Coursera's exercise tests the cost first, and prints what it expects after each result.
    ("running gradient descent", r"(?s)\A.*?running gradient descent", ""),
    ("expected", r"(?m)^ *expected .*(?:\n[-\d. ]+$)*", ""),
    ("descent", r"gradient[ _]descent", ""),
    ("下降", "梯度下降", ""),
    (":", r"\d{4}-\d\d-\d\d[ t]|\d\d?:\d\d:\d\d(?:[.,]\d+)?|\[\d\d:\d\d<[^,\]]*", ""),
    ("/", r"(?<=\d) ?/ ?\d+\b", ""),  # epoch 3/40
    (" of ", r"(?<=\d) of \d+\b", ""),
    ("s", r"(?<![\w.])[\d.]+ ?(?:[mμun]?s|it/s|s/it)(?:/\w+)?\b", ""),
    ("", r"(?m)(^|\b(?:after|in|for) )(\d[\d,]*) (iter[a-z]*|epochs?|steps?)\b(?! *[:=]? *\d)", r"\1\3 \2"),
    ("迭代", r"(?<![第\d\s])\s*(\d+)\s*次迭代", r" 第\1次"),
    # y = -0.86x - 0.57. Elsewhere a dash with a space after it only parts two things.
    ("x", r"(?<=[\d *])(x\d?) *([-+]) +(?=[\d.])", r"\1 \2"),
    ("x", r"([-+]) +(?=[\d.]+(?:e[-+]?\d+)? ?\*? ?x\d?\b)", r"\1"),
    ("%", r"(?<![\w.])[\d.]+%", ""),
    ("(", r"\b(j|cost|loss|l)\([a-zθ][a-zθ\d, _]*\)", r"\1"),
    ("", r"\b(iter[a-z]*|epoch|step)(?=\d)", r"\1 "),
    ("", r"(theta|θ|beta|β|w|b)(?:_\{?|\[|\(|(?<=theta) )(\d+)[\])}]?(?=\s*[:=,\t]|\s+[a-zθ]|$)", r"\1\2"),
    (",", r"(?<=[a-z:=] )(\d{1,3}),(\d{3})(?:,(\d{3}))?(?:,(\d{3}))?(?=[\s.:]|$)", r"\1\2\3\4"),  # 12,345.6
)


class Line(NamedTuple):
    gaps: tuple[str, ...]  # the text before each number
    numbers: list[str]
    text: str


def lines_of(text: str, size: int) -> list[Line]:
    """An array that runs over several lines is one. A whole history in one list becomes many."""
    if len(text) > MOST_CHARACTERS or text.count("\n") > MOST_LINES:
        raise InputError(tr("A history may have 100,000 lines, and 20 MB. Print every hundredth step."))
    lines = [_line(each) for each in _joined(_cleaned(text).splitlines()) if each.strip()]
    longest = max(lines, key=lambda line: len(line.numbers), default=None)
    if longest and 2 * len(longest.numbers) > sum(len(line.numbers) for line in lines):
        lines = [_line(item) for item in _items(longest.text, size)] or lines
    if len(lines) > MOST_LINES:
        raise InputError(tr("A history may have 100,000 lines, and 20 MB. Print every hundredth step."))
    return lines


def _cleaned(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).lower().replace("−", "-")
    if re.search(r"(?m)^\s*1\.0*e[-+]\d+ \*\s*$", text):
        raise InputError(
            tr("The history is printed with a common factor. Type “format long g”, and print again.")
        )
    if "," in text and _DECIMAL_COMMA.search(text) and not _DECIMAL_POINT.search(text):
        text = re.sub(r"(?<=\d),(?=\d)", ".", text)
    for clue, pattern, replacement in _CLEANING:
        if clue in text:
            text = re.sub(pattern, replacement, text)
    return text


def _line(text: str) -> Line:
    parts = _NUMBER.split(text)
    return Line(tuple(gap.strip() for gap in parts[:-1:2]), parts[1::2], text)


def _joined(lines: list[str]) -> Iterator[str]:
    waiting, depth = [], 0
    for line in lines:
        waiting.append(line)
        depth += line.count("[") - line.count("]")
        if depth <= 0:
            yield " ".join(waiting)
            waiting, depth = [], 0
    yield from waiting  # a bracket that never closes joins nothing


def _items(text: str, size: int) -> list[str]:
    """Those of a list that is a whole history, each with the list's name. One θ is not such a list."""
    name, _, inside = text.partition("[")
    items, depth, start = [], 0, 0
    for match in re.finditer(r"[\[(\])]|[,\s]+", inside):
        depth += (match[0] in "[(") - (match[0] in "])")
        if depth < 0 or (depth == 0 and match[0] not in "[(])"):
            items.append(inside[start : match.start()])
            start = match.end()
        if depth < 0:
            break
    if "..." in items:
        raise InputError(tr("NumPy has left the middle of the history out. Print it line by line."))
    counts = [len(_NUMBER.findall(item)) for item in items if item]
    is_history = len(counts) > 1 and (min(counts) > 1 or len(counts) > size + _slack(name))
    return [f"{name} {item}" for item in items if item] if is_history and not _NUMBER.search(name) else []


def _slack(name: str) -> int:
    """A few numbers too many after "theta =" are more likely to be the θ of other data."""
    return 8 if re.search(r"theta|θ|\bw\b", name) else 0
