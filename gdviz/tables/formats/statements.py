"""This module cuts pasted code into statements, and tells which of them are lists of data."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_CHARACTERS_JUDGED = 100_000
_CHARACTERS_SEARCHED_FOR_NUMBERS = 2_000
_CALLS_THAT_HOLD_NO_DATA = ("print", "plot", "predict")
_OPENING_BRACKETS, _CLOSING_BRACKETS = ("[", "(", "{"), ("]", ")", "}")
_COMMENT_MARKS = ("#", "%")

# This matches ">>> " and "Out[3]:".
_PROMPT = re.compile(r"^[ \t]*(>>> |> |(In |Out)\[\d+\]: ?)", re.MULTILINE)
_TOKEN = re.compile(
    r"""
      '[^'\n]*'(?=\s*[:,\])}])  # a string such as 'size'; any other ' is Octave's transpose
    | "[^"\n]*"                 # a string such as "size"
    | [#%][^\n]*                # a comment
    | [\[\](){}\n;]             # a bracket, or what may end a statement
    | [^'"#%\[\](){}\n;]+       # a run of anything else, such as 1, 2, 3
    | .
    """,
    re.VERBOSE,
)
# This matches what gives a statement its name, such as "x =", "Floor area:", "y <-" and "x, y =".
_NAMING = re.compile(r"\s*(?P<name>[^\W\d][\w .]{0,40}?(?:, ?[^\W\d]\w*)*)\s*(?:[-+*/]?=|:|<-)\s*")
_OPENING = r"(?:[\w.]*[\[({]\s*)"  # This matches "[" and "np.array(".
# This matches "'x':", "x=" and "0:".
_KEY = r"""(?:['"][^'"\n]*['"]\s*[:,]|[^\W\d][\w.]*\s*=|\d+:)\s*"""
# This matches the start of a list as far as its first digit, such as np.array([[1 and {'x': [-2.
_START_OF_DATA = re.compile(rf"{_OPENING}+(?:{_KEY}{_OPENING}*)*[-+]?\.?\d")
_NUMBER = re.compile(r"(?<![\w.])\d[\d.]*")  # This matches 1.5, but not the 1 of x1.
_CALL = re.compile(r"(?:\w+\.)*(?P<function>\w+)[(\[]")  # This matches "plt.plot(" and "prices[".
# This matches a list's [ and R's c(, but not the [ of x[0].
_START_OF_LIST = re.compile(r"(?<![\w\])])(?:\[|c\()")


class Statement(NamedTuple):
    """A Statement is one instruction of pasted code, such as x = [1, 2]."""

    name: str  # This is what stands before the equals sign, or "" if nothing does.
    source: str  # This is the rest, without comments.

    @property
    def is_data(self) -> bool:
        """Tell whether the statement writes out a list of numbers, as np.array([1, 2]) does."""
        if not _START_OF_DATA.match(self.source):
            return False
        if len(_NUMBER.findall(self.source[:_CHARACTERS_SEARCHED_FOR_NUMBERS])) < 2:
            return False
        call = _CALL.match(self.source)
        if call is None:
            return True
        lists = len(_START_OF_LIST.findall(self.source[:_CHARACTERS_JUDGED]))
        if call["function"] == "scatter":
            return lists == 2  # They are x and y.
        return lists > 0 and call["function"] not in _CALLS_THAT_HOLD_NO_DATA


def holds_literals(first_lines: list[str]) -> bool:
    """Tell whether a text is lists in code: more than two thirds of its numbers must stand in such lists."""
    text = "".join(first_lines)
    if not any(bracket in text for bracket in _OPENING_BRACKETS):
        return False
    inside_lists = outside_lists = 0
    for statement in statements_of(text[:_CHARACTERS_JUDGED]):
        numbers = len(_NUMBER.findall(statement.source))
        is_code = statement.name != "" or "=" in statement.source or "(" in statement.source
        if statement.is_data:
            inside_lists += numbers
        elif not is_code:  # Other code may have numbers of its own, such as alpha = 0.01.
            outside_lists += numbers
    return inside_lists > 2 * outside_lists


def statements_of(code: str) -> Iterator[Statement]:
    """Yield each statement. A name that stands alone on its line is given to the statement after it."""
    name = ""
    for source in _cut_into_statements(_PROMPT.sub("", code)):
        source = source.strip().rstrip(",")
        if naming := _NAMING.match(source):
            name, source = naming["name"], source[naming.end() :]
        if source:
            yield Statement(name, source)
            name = ""


def _cut_into_statements(code: str) -> Iterator[str]:
    """Cut code at each line's end or semicolon that is outside all brackets, and drop its comments."""
    open_brackets = 0
    tokens: list[str] = []
    for token in _TOKEN.findall(code):
        if token in ("\n", ";") and open_brackets <= 0:
            yield "".join(tokens)
            open_brackets, tokens = 0, []
        elif not token.startswith(_COMMENT_MARKS):
            tokens.append(token)
            if token in _OPENING_BRACKETS:
                open_brackets += 1
            elif token in _CLOSING_BRACKETS:
                open_brackets -= 1
    yield "".join(tokens)
