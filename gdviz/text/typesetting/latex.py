"""The limits of a formula's LaTeX, and the pieces between which a line may end."""

import re
from collections.abc import Iterator
from itertools import pairwise

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.text.typesetting.latex_repairs import STYLED_WORDS
from gdviz.text.typesetting.latex_spellings import COMMAND, DEEPEST

COLOURS = "orange", "blue", "purple", "green", "red", "grey"
LONGEST = 600  # characters

# Definitions, diagrams and repeated columns can ask for any amount of work in a few characters.
_REFUSED = re.compile(r"\\([gex]?def|let|\w*(new|provide)(command|environment)|(Declare|chem|scheme|xy)\w*)")
_ENVIRONMENT = re.compile(
    r"((small)?[pbBvV]?matrix|[dr]?cases|(sub)?array|align(ed)?(at)?|gather(ed)?|split|equation)\*?"
)
_COLUMN = r"[lcr|: ]|[pmb@]\{(?:[^{}]|\{[^{}]*\})*\}|\*\{\d\}\{[lcr|]{1,3}\}"
_COLUMNS = re.compile(rf"\s*(\[[tbc]\])?\s*\{{({_COLUMN}){{0,40}}\}}")

_WORDS = re.compile(r"\\text\{((?:[^{}\\$]|\\[%$&#_ ])*)\}")
_NAME_WITH_A_SCRIPT = r"\\text\{[a-zA-Z ]*\}\s*[_^]"  # as in \text{bias}^2, which must stay together
_SIGN_WITH_EQUALS = r"(?:\\not\s*|[-+*/<>!=])="
_TOKEN = re.compile(
    rf"{_NAME_WITH_A_SCRIPT}|{_WORDS.pattern}|{_SIGN_WITH_EQUALS}|{COMMAND.pattern}|.", re.DOTALL
)
_OPENING, _CLOSING = ("{", r"\left", r"\begin"), ("}", r"\right", r"\end")
_RELATIONS = "=", "≈", r"\approx", r"\coloneq"
_ACTS_ON_THE_WHOLE = re.compile(r"&|\\(\\|cr|newline|color|over|atop|choose|brace|brack)")
_MAKES_A_TABLE = re.compile(r"\\(begin|\\|cr|newline|\w*matrix|cases|substack)")
_SWITCH = re.compile(r"\\(rm|bf|it|sf|tt|cal|\w+style|tiny|\w+size|small|[lL]arge|LARGE|[hH]uge)")


def check(latex: str) -> None:
    """Refuse a formula that is past a limit, or whose groups or colours are wrong."""
    if len(latex) > LONGEST:
        raise InputError(tr("A formula can have {count} characters at most.", count=LONGEST))
    depths = [depth for _, depth in _tokens(latex + " ")]
    if min(depths) < 0 or depths[-1]:
        raise InputError(tr("A brace, a \\left or a \\begin has no partner."))
    if max(depths) > DEEPEST:
        raise InputError(tr("Braces can be nested {count} deep at most.", count=DEEPEST))
    if _has_a_stray_ampersand(latex):
        raise InputError(tr("An & parts the columns of a table. For the sign itself, write \\&."))
    for command in COMMAND.findall(latex):
        if _REFUSED.fullmatch(command):
            raise unknown(command)
    for begin in re.finditer(r"\\begin\s*\{(.*?)\}", latex, re.DOTALL):
        if not _ENVIRONMENT.fullmatch(begin[1]):
            raise unknown(begin[1])
        if "array" in begin[1] and not _COLUMNS.match(latex, begin.end()):
            raise InputError(tr("An array begins with its columns, such as {example}.", example="{cc|c}"))
    for command, words in STYLED_WORDS.findall(latex):
        if not _WORDS.fullmatch(rf"\text{words}"):
            raise InputError(tr("Only plain words can stand in {command}.", command=rf"\{command}{{…}}"))
    if not set(re.findall(r"\\(?:text)?color\s*\{(.*?)\}", latex)) <= {*COLOURS, "gray"}:
        raise unknown_colour()


def unknown(name: str) -> InputError:
    return InputError(tr("gdviz does not know {name}.", name=name))


def unknown_colour() -> InputError:
    return InputError(tr("The colours are {names}.", names=", ".join(COLOURS)))


def pieces(latex: str) -> list[str]:
    """Cut a formula before each equals sign, where a line may end, and around each \\text."""
    found = [""]
    switches = ""  # such as \displaystyle, which hold for the later pieces too
    for token, depth in _tokens(latex):
        if depth:
            found[-1] += token
        elif _ACTS_ON_THE_WHOLE.fullmatch(token):
            return [latex]
        elif _WORDS.fullmatch(token) and not found[-1].rstrip().endswith(("_", "^")):
            found += [token, switches]
        elif token in _RELATIONS:
            found.append(switches + token)
        else:
            found[-1] += token
            switches += f"{token} " if _SWITCH.fullmatch(token) else ""
    return [piece for piece in found if piece.strip()]


def words_of(piece: str) -> str | None:
    """Return the words of a piece that is only a \\text, and None for any other."""
    match = _WORDS.fullmatch(piece)
    return match[1].replace("\\", "") if match else None


def _has_a_stray_ampersand(latex: str) -> bool:
    """Tell whether an & stands outside any table, and not before a relation that it lines up."""
    if _MAKES_A_TABLE.search(latex):
        return False
    tokens = [token for token, _ in _tokens(latex) if token.strip()]
    return any(token == "&" and following not in _RELATIONS for token, following in pairwise([*tokens, ""]))


def _tokens(latex: str) -> Iterator[tuple[str, int]]:
    """Yield each token with the number of groups that are open around it."""
    depth = 0
    for match in _TOKEN.finditer(latex):
        depth -= match[0] in _CLOSING
        yield match[0], depth
        depth += match[0] in _OPENING
