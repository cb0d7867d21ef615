"""LaTeX as people type it, made ready for typesetting. What could not be shown rightly is refused."""

import re
import unicodedata
from collections.abc import Iterator

from gdviz.errors import InputError
from gdviz.i18n import tr

COLOURS = "orange", "blue", "purple", "green", "red", "grey"
ENVIRONMENTS = "matrix", "bmatrix", "pmatrix", "vmatrix", "cases", "aligned", "array"
LONGEST = 600  # characters
DEEPEST = 7  # each level of braces doubles the typesetter's work

_TOKEN = re.compile(r"\\text\{[^{}]*\}|\\[a-zA-Z]+|\\.|.", re.DOTALL)
_OPENING, _CLOSING = ("{", r"\left", r"\begin"), ("}", r"\right", r"\end")
_RELATIONS = "=", r"\approx", r"\coloneq"
_SPELLINGS = {
    ":=": r"\coloneq ",
    "−": "-",
    "×": r"\times ",
    "·": r"\cdot ",
    "≈": r"\approx ",
    "≤": r"\le ",
    "≥": r"\ge ",
    "→": r"\to ",
    "…": r"\ldots ",
    "′": "'",
    "\N{NARROW NO-BREAK SPACE}": r"\,",
    "{gray}": "{grey}",
}
_SCRIPTS = {"_": "[₀-₉ᵢⱼ]+", "^": "[⁰¹²³⁴-⁹⁻ⁱ⁽⁾ᵀ]+"}


def standard(latex: str) -> str:
    """θ₁², 2,587 and 50% may be typed as they are read."""
    for mark, letters in _SCRIPTS.items():
        for script in sorted(set(re.findall(letters, latex)), key=len, reverse=True):
            latex = latex.replace(script, f"{mark}{{{unicodedata.normalize('NFKC', script)}}}")
    for typed, spelled in _SPELLINGS.items():
        latex = latex.replace(typed, spelled)
    # After these, a minus is a sign and not a subtraction.
    latex = re.sub(r"([=(,|]|\\times|\\coloneq|\\approx)\s*(-[\d.]+)", r"\1 {\2}", latex)
    latex = re.sub(r"\\times\b", r"\\,\\times\\,", latex)  # ziamath gives it no room
    latex = re.sub(r"(?<=\d),(?=\d{3}\b)", "{,}", latex)
    latex = re.sub(r"(?<!\\)%", r"\\%", latex)
    return re.sub(r"\\color(?=\{\w*\}\{)", r"\\textcolor", latex)


def check(latex: str) -> None:
    if len(latex) > LONGEST:
        raise InputError(tr("A formula can have {count} characters at most.", count=LONGEST))
    depths = [depth for _, depth in _tokens(latex + " ")]
    if min(depths) < 0 or depths[-1]:
        raise InputError(tr("A brace, a \\left or a \\begin has no partner."))
    if max(depths) > DEEPEST:
        raise InputError(tr("Braces can be nested {count} deep at most.", count=DEEPEST))
    if made := re.search(r"\\(def|let|\w*newcommand|\w*newenvironment|Declare\w+)\b", latex):
        raise unknown(made[0])
    for name in re.findall(r"\\begin\{(.*?)\}", latex):
        if name not in ENVIRONMENTS:
            raise unknown(name)
    for name in re.findall(r"\\(?:text)?color\s*\{(.*?)\}", latex):
        if name not in COLOURS:
            raise InputError(tr("The colours are {names}.", names=", ".join(COLOURS)))


def unknown(name: str) -> InputError:
    return InputError(tr("gdviz does not know {name}.", name=name))


def pieces(latex: str) -> list[str]:
    """Cut before each = and around each \\text, so that a live number is typeset without the rest."""
    found = [""]
    for token, depth in _tokens(latex):
        if not depth and token in (r"\color", r"\over", r"\\"):  # these act on the whole formula
            return [latex]
        if not depth and token.startswith(r"\text{") and not found[-1].endswith(("_", "^")):
            found += [token, ""]
        elif not depth and token in _RELATIONS:
            found.append(token)
        else:
            found[-1] += token
    return [piece.strip() for piece in found if piece.strip()]


def words_of(piece: str) -> str | None:
    """If the piece is only a \\text."""
    match = re.fullmatch(r"\\text\{([^{}]*)\}", piece)
    return re.sub(r"\\([%$&])", r"\1", match[1]) if match else None


def _tokens(latex: str) -> Iterator[tuple[str, int]]:
    """Each with the number of groups that are open around it."""
    depth = 0
    for token in _TOKEN.findall(latex):
        depth -= token in _CLOSING
        yield token, depth
        depth += token in _OPENING
