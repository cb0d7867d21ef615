"""This module checks a formula's LaTeX, and cuts it into the pieces between which a line may end."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.text.typesetting.latex_repairs import STYLED_WORDS
from gdviz.text.typesetting.latex_spellings import COMMAND, DEEPEST

COLOURS = "orange", "blue", "purple", "green", "red", "grey"
LONGEST = 600  # characters

# This matches \def, \newcommand and \chemfig. Definitions and diagrams are refused, since they can ask for
# any amount of work in a few characters.
_REFUSED = re.compile(r"\\([gex]?def|let|\w*(new|provide)(command|environment)|(Declare|chem|scheme|xy)\w*)")
_BEGIN = re.compile(r"\\begin\s*\{(?P<environment>.*?)\}", re.DOTALL)  # matches \begin{cases}
# This matches the name of an environment that is allowed, such as pmatrix and align*.
_ENVIRONMENT = re.compile(
    r"((small)?[pbBvV]?matrix|[dr]?cases|(sub)?array|align(ed)?(at)?|gather(ed)?|split|equation)\*?"
)
# This matches one column of an array, such as c or p{2cm}. A repeat such as *{3}{c} is kept small.
_COLUMN = r"[lcr|: ]|[pmb@]\{(?:[^{}]|\{[^{}]*\})*\}|\*\{\d\}\{[lcr|]{1,3}\}"
_COLUMNS = re.compile(rf"\s*(\[[tbc]\])?\s*\{{({_COLUMN}){{0,40}}\}}")  # matches {cc|c}
_COLOUR = re.compile(r"\\(?:text)?color\s*\{(.*?)\}")  # finds red in \textcolor{red}

_WORDS = re.compile(r"\\text\{((?:[^{}\\$]|\\[%$&#_ ])*)\}")  # matches \text{plain words, 50\%}
_NAME_WITH_A_SCRIPT = r"\\text\{[a-zA-Z ]*\}\s*[_^]"  # matches \text{bias}^, which must stay together
_SIGN_WITH_EQUALS = r"(?:\\not\s*|[-+*/<>!=])="  # matches += and \not=, which must stay together too
# This matches any of those three, or a command, or else one character.
_TOKEN = re.compile(
    rf"{_NAME_WITH_A_SCRIPT}|{_WORDS.pattern}|{_SIGN_WITH_EQUALS}|{COMMAND.pattern}|.", re.DOTALL
)
_OPENING, _CLOSING = ("{", r"\left", r"\begin"), ("}", r"\right", r"\end")
_RELATIONS = "=", "≈", r"\approx", r"\coloneq"
# This matches &, \over and \color, which act on what is around them, so that the formula cannot be cut.
_ACTS_ON_THE_WHOLE = re.compile(r"&|\\(\\|cr|newline|color|over|atop|choose|brace|brack)")
_MAKES_A_TABLE = re.compile(r"\\(begin|\\|cr|newline|\w*matrix|cases|substack)")  # matches \begin and \\
# This matches \bf and \displaystyle, which hold until their group ends.
_SWITCH = re.compile(r"\\(rm|bf|it|sf|tt|cal|\w+style|tiny|\w+size|small|[lL]arge|LARGE|[hH]uge)")


class _Token(NamedTuple):
    """A _Token is a command or a character of a formula, or a few that must stay together."""

    text: str
    depth: int  # how many groups are open around it


def check(latex: str) -> None:
    """Refuse a formula that is past a limit, or whose groups or colours are wrong."""
    if len(latex) > LONGEST:
        raise InputError(tr("A formula can have {count} characters at most.", count=LONGEST))
    _check_groups(latex)
    if _has_a_stray_ampersand(latex):
        raise InputError(tr("An & parts the columns of a table. For the sign itself, write \\&."))
    for command in COMMAND.findall(latex):
        if _REFUSED.fullmatch(command):
            raise unknown_name_error(command)
    _check_environments(latex)
    for command, words in STYLED_WORDS.findall(latex):
        if not _WORDS.fullmatch(rf"\text{words}"):
            raise InputError(tr("Only plain words can stand in {command}.", command=rf"\{command}{{…}}"))
    if not set(_COLOUR.findall(latex)) <= {*COLOURS, "gray"}:
        raise unknown_colour_error()


def unknown_name_error(name: str) -> InputError:
    return InputError(tr("gdviz does not know {name}.", name=name))


def unknown_colour_error() -> InputError:
    return InputError(tr("The colours are {names}.", names=", ".join(COLOURS)))


def pieces(latex: str) -> list[str]:
    """Cut a formula before each equals sign, where a line may end, and around each \\text."""
    found = [""]
    switches = ""  # such as \displaystyle, which must be repeated in each later piece
    for token, depth in _tokens(latex):
        if depth != 0:  # a group is never cut
            found[-1] += token
        elif _ACTS_ON_THE_WHOLE.fullmatch(token):
            return [latex]
        elif _WORDS.fullmatch(token) and not _awaits_a_script(found[-1]):
            found.append(token)
            found.append(switches)
        elif token in _RELATIONS:
            found.append(switches + token)
        else:
            found[-1] += token
            if _SWITCH.fullmatch(token):
                switches += f"{token} "
    return [piece for piece in found if piece.strip()]


def words_of(piece: str) -> str | None:
    """Return the words of a piece that is only a \\text, and None for any other."""
    match = _WORDS.fullmatch(piece)
    return match[1].replace("\\", "") if match else None


def _awaits_a_script(piece: str) -> bool:
    """Tell whether what comes next is a subscript or a superscript of this piece."""
    return piece.rstrip().endswith(("_", "^"))


def _check_groups(latex: str) -> None:
    depths = [token.depth for token in _tokens(latex + " ")]  # the space shows what is open at the end
    if min(depths) < 0 or depths[-1] > 0:
        raise InputError(tr("A brace, a \\left or a \\begin has no partner."))
    if max(depths) > DEEPEST:
        raise InputError(tr("Braces can be nested {count} deep at most.", count=DEEPEST))


def _check_environments(latex: str) -> None:
    for begin in _BEGIN.finditer(latex):
        environment = begin["environment"]
        if not _ENVIRONMENT.fullmatch(environment):
            raise unknown_name_error(environment)
        if "array" in environment and not _COLUMNS.match(latex, begin.end()):
            raise InputError(tr("An array begins with its columns, such as {example}.", example="{cc|c}"))


def _has_a_stray_ampersand(latex: str) -> bool:
    """Tell whether an & stands outside any table, and not before a relation that it lines up."""
    if _MAKES_A_TABLE.search(latex):
        return False
    tokens = [token.text for token in _tokens(latex) if token.text.strip()]
    return any(token == "&" and following not in _RELATIONS for token, following in pairwise([*tokens, ""]))


def _tokens(latex: str) -> Iterator[_Token]:
    """Yield each token. The braces of a group count as outside it."""
    depth = 0
    for match in _TOKEN.finditer(latex):
        text = match[0]
        if text in _CLOSING:
            depth -= 1
        yield _Token(text, depth)
        if text in _OPENING:
            depth += 1
