"""This module respells the many ways in which people type a formula as the one that the typesetter knows."""

import re
import unicodedata

COMMAND = re.compile(r"\\(?:[a-zA-Z]+|.)", re.DOTALL)  # matches \alpha and \%
DEEPEST = 10  # some commands repeat their argument, so each level of braces can double the work

# This matches a pair of braces and all that is between them. Each round lets one more pair lie inside.
GROUP = r"\{(?:[^{}\\]|\\.)*+\}"
for _ in range(DEEPEST):
    GROUP = rf"\{{(?:[^{{}}\\]|\\.|{GROUP})*+\}}"

# This matches \text{some words} and \mbox{some words}.
_TEXT = re.compile(rf"(\\(?:text(?:bf|it|rm|sf|tt|up|normal)?|emph|[hm]box)\s*{GROUP})", re.DOTALL)
_SUBSCRIPT = re.compile("[₀-₉ᵢⱼ]+")  # matches the ₁₂ of θ₁₂
_SUPERSCRIPT = re.compile("[⁰¹²³⁴-⁹⁻ⁱ⁽⁾ᵀ]+")  # matches the ⁽ⁱ⁾ of x⁽ⁱ⁾
_BARE_PERCENT_OR_HASH = re.compile(r"(?<!\\)[%#]")  # matches the % of 50%, but not that of 50\%
_OPERATORS = "arcctg", "ch", "ctg", "cth", "diag", "sgn", "sh", "sign", "softmax", "th"
_LONG_ARROWS = (
    *("hookleftarrow", "twoheadleftarrow", "twoheadrightarrow"),
    *("leftharpoondown", "leftharpoonup", "rightharpoondown", "rightharpoonup"),
)
# This matches \xhookleftarrow[below], and finds the name of the short arrow and what goes below it.
_LONG_ARROW = re.compile(rf"\\x({'|'.join(_LONG_ARROWS)})(?![a-zA-Z])\s*(?:\[((?:[^]{{]|{GROUP})*)\])?")
# The typesetter lacks each of these commands, and is given the nearest that it has.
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
# Each of these patterns is replaced as re.sub() does it, in this order.
_RESPELLINGS = {
    ":=": r"\\coloneq ",
    "′": "'",
    "\N{NARROW NO-BREAK SPACE}": r"\\,",
    r"(?<=\d),(?=\d{3}\b)": "{,}",  # no space follows the comma in 2,587
    r"(?<=\d), (?=[-−\d])": r",\\, ",  # a clear space follows the comma in (2, 587)
    r"\|([-−][\d.]+)\|": r"|{\1}|",  # the minus in |−3| is a sign, and not a subtraction
    r"\{gray\}": "{grey}",
    r"\\color(?=\{\w*\}\{)": r"\\textcolor",  # \color{red}{x} colours only the x
    r"\\(href|class|leftroot|uproot)\{[^{}]*\}": " ",  # \href{address} and its kind draw nothing
    r"\\raise\s*([\d.]+[a-z]{2})": r"\\raisebox{\1}",  # as in \raise 2pt
    r"\\lower\s*([\d.]+[a-z]{2})": r"\\raisebox{-\1}",  # as in \lower 2pt
}


def standard(latex: str) -> str:
    """Respell a formula, in which θ₁², 2,587 and 50% may be typed as they are read."""
    latex = _BARE_PERCENT_OR_HASH.sub(r"\\\g<0>", latex)
    latex = _LONG_ARROW.sub(r"\\mathop{\\\1}\\limits_{\2}^", latex)  # what goes above it comes next
    # Splitting gives mathematics and text by turns, and text is drawn as it is typed.
    parts = _TEXT.split(latex)
    for index in range(0, len(parts), 2):
        parts[index] = _standard_maths(parts[index])
    return "".join(parts)


def _standard_maths(latex: str) -> str:
    latex = _SUBSCRIPT.sub(lambda script: "_" + _as_group(script[0]), latex)
    latex = _SUPERSCRIPT.sub(lambda script: "^" + _as_group(script[0]), latex)
    for typed, spelled in _RESPELLINGS.items():
        latex = re.sub(typed, spelled, latex)
    return with_commands_replaced(latex, _SYNONYMS)


def _as_group(script: str) -> str:
    """Put a subscript or a superscript in braces, in ordinary characters: ₁₂ becomes {12}."""
    return "{" + unicodedata.normalize("NFKC", script) + "}"


def with_commands_replaced(latex: str, replacements: dict[str, str]) -> str:
    return COMMAND.sub(lambda command: replacements.get(command[0], command[0]), latex)
