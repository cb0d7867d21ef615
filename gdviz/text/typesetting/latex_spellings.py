"""The many ways in which people type a formula, put into the one that the typesetter knows."""

import re
import unicodedata

COMMAND = re.compile(r"\\(?:[a-zA-Z]+|.)", re.DOTALL)
DEEPEST = 10  # some commands repeat their argument, so each level of braces can double the work

# This matches a pair of braces and all that is between them. Each round lets one more pair lie inside.
GROUP = r"\{(?:[^{}\\]|\\.)*+\}"
for _ in range(DEEPEST):
    GROUP = rf"\{{(?:[^{{}}\\]|\\.|{GROUP})*+\}}"

_TEXT = re.compile(rf"(\\(?:text(?:bf|it|rm|sf|tt|up|normal)?|emph|[hm]box)\s*{GROUP})", re.DOTALL)
_SCRIPTS = {"_": "[₀-₉ᵢⱼ]+", "^": "[⁰¹²³⁴-⁹⁻ⁱ⁽⁾ᵀ]+"}
_OPERATORS = "arcctg", "ch", "ctg", "cth", "diag", "sgn", "sh", "sign", "softmax", "th"
_LONG_ARROWS = (
    *("hookleftarrow", "twoheadleftarrow", "twoheadrightarrow"),
    *("leftharpoondown", "leftharpoonup", "rightharpoondown", "rightharpoonup"),
)
_LONG_ARROW = re.compile(rf"\\x({'|'.join(_LONG_ARROWS)})(?![a-zA-Z])\s*(?:\[((?:[^]{{]|{GROUP})*)\])?")
_SYNONYMS = {
    **{rf"\{name}": rf"\operatorname{{{name}}}" for name in _OPERATORS},
    r"\bold": r"\mathbf",
    r"\frak": r"\mathfrak",
    r"\hdashline": r"\hline",
    r"\injlim": r"\operatorname*{inj\,lim}",
    r"\intop": r"\int\limits",
    r"\mathbold": r"\boldsymbol",
    r"\mathsfbf": r"\mathbf",
    r"\mathsfbfit": r"\boldsymbol",
    r"\mathsfit": r"\mathsf",
    r"\nobreakspace": "~",
    r"\oldstyle": " ",
    r"\operatornamewithlimits": r"\operatorname*",
    r"\overbar": r"\overline",
    r"\plim": r"\operatorname*{plim}",
    r"\projlim": r"\operatorname*{proj\,lim}",
    r"\scr": r"\mathscr",
    r"\space": "~",
    r"\Tiny": r"\tiny",
    r"\underbar": r"\underline",
    r"\varinjlim": r"\mathop{\underrightarrow{\lim}}",
    r"\varliminf": r"\mathop{\underline{\lim}}",
    r"\varlimsup": r"\mathop{\overline{\lim}}",
    r"\varprojlim": r"\mathop{\underleftarrow{\lim}}",
    r"\vcenter": " ",
}
_PATTERNS = {
    ":=": r"\\coloneq ",
    "′": "'",
    "\N{NARROW NO-BREAK SPACE}": r"\\,",
    r"(?<=\d),(?=\d{3}\b)": "{,}",  # no space follows the comma in 2,587
    r"(?<=\d), (?=[-−\d])": r",\\, ",  # and a clear one parts the numbers of a vector
    r"\|([-−][\d.]+)\|": r"|{\1}|",  # a sign, not a subtraction
    r"\{gray\}": "{grey}",
    r"\\color(?=\{\w*\}\{)": r"\\textcolor",  # only the group that follows is coloured
    r"\\(href|class|leftroot|uproot)\{[^{}]*\}": " ",
    r"\\raise\s*([\d.]+[a-z]{2})": r"\\raisebox{\1}",
    r"\\lower\s*([\d.]+[a-z]{2})": r"\\raisebox{-\1}",
}


def standard(latex: str) -> str:
    """Respell a formula, in which θ₁², 2,587 and 50% may be typed as they are read."""
    latex = re.sub(r"(?<!\\)[%#]", r"\\\g<0>", latex)
    latex = _LONG_ARROW.sub(r"\\mathop{\\\1}\\limits_{\2}^", latex)  # what goes above it comes next
    parts = _TEXT.split(latex)
    parts[::2] = map(_standard_maths, parts[::2])  # words are drawn as they are typed
    return "".join(parts)


def _standard_maths(latex: str) -> str:
    for mark, letters in _SCRIPTS.items():
        for script in sorted(set(re.findall(letters, latex)), key=len, reverse=True):
            latex = latex.replace(script, f"{mark}{{{unicodedata.normalize('NFKC', script)}}}")
    for typed, spelled in _PATTERNS.items():
        latex = re.sub(typed, spelled, latex)
    return with_commands_replaced(latex, _SYNONYMS)


def with_commands_replaced(latex: str, replacements: dict[str, str]) -> str:
    return COMMAND.sub(lambda command: replacements.get(command[0], command[0]), latex)
