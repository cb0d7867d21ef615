"""What mathra 1.5 would draw wrongly, rewritten as LaTeX that it draws rightly."""

import re
from collections.abc import Iterator

from gdviz.text.typesetting.latex_spellings import COMMAND, GROUP

_MATHS_STYLES = {
    "textbf": "mathbf",
    "textit": "mathit",
    "emph": "mathit",
    "textsf": "mathsf",
    "texttt": "mathtt",
}
STYLED_WORDS = re.compile(rf"\\({'|'.join(_MATHS_STYLES)})\s*({GROUP})")
_NOT_IN_MATHS_STYLES = re.compile(r"\\?([^a-zA-Z0-9α-ωΑ-Ω])")
_ZEROS = {  # the first of the digits in each command's style
    **dict.fromkeys((r"\mathbf", r"\boldsymbol", r"\bm", r"\pmb"), "𝟎"),
    **dict.fromkeys((r"\mathbb", r"\mathbbm", r"\mathds"), "𝟘"),
    **dict.fromkeys((r"\text", r"\mathrm", r"\mathit", r"\mathnormal"), "0"),
    r"\mathsf": "𝟢",
    r"\mathtt": "𝟶",
}
_SWITCHED_ZEROS = {r"\bf": "𝟎", r"\sf": "𝟢", r"\tt": "𝟶", r"\rm": "0", r"\it": "0"}
_LENGTH = r"\\(?:[hmv]space\*?|m?kern|[hm]skip|raisebox|rule|\\(?=\[))(?:\s*[{\[]?-?[\d.]+\s*[a-z]{2}[}\]]?)+"
_ARRAY_COLUMNS = re.compile(rf"(?<=\\begin\{{array\}})\s*(?:\[[tbc]\])?\s*{GROUP}")
_TOKEN = re.compile(rf"{_LENGTH}|{_ARRAY_COLUMNS.pattern}|{COMMAND.pattern}\s*|.", re.DOTALL)
_COLUMN_RULES = {
    "|": r"@{\enspace\rule[-0.35em]{0.04em}{1.2em}\enspace}",
    ":": r"@{\enspace\rule{0.04em}{0.6em}\enspace}",
}
_ROW_THAT_BEGINS_WITH_A_BRACKET = re.compile(r"\\\\(?=\s*\[(?![-\d. ]+[a-z]{2}\]))")


def repaired(latex: str) -> str:
    latex = _ROW_THAT_BEGINS_WITH_A_BRACKET.sub(r"\g<0>{}", latex)  # or [a, b] is dropped as a wrong length
    latex = STYLED_WORDS.sub(_words_in_style, latex)
    latex = "".join(_tokens_with_styled_digits(latex))
    return _ARRAY_COLUMNS.sub(_columns_with_rules, latex)


def _words_in_style(match: re.Match[str]) -> str:
    """Set the words of \\textbf and its kind in a style of mathematics, or they would be drawn plain."""
    style = _MATHS_STYLES[match[1]]

    def as_text(sign: re.Match[str]) -> str:
        text = rf"\text{{{sign[0]}}}"
        is_doubled = style == "mathbf" and not sign[1].isspace()  # the font has no bold signs or accents
        return rf"\rlap{{{text}}}\kern0.03em{text}" if is_doubled else text

    return rf"{{\{style}{{{_NOT_IN_MATHS_STYLES.sub(as_text, match[2][1:-1])}}}}}"


def _tokens_with_styled_digits(latex: str) -> Iterator[str]:
    """Yield each token, with the digits in the style around them, or they would all be drawn plain."""
    zeros = ["0"]  # for each group that is open
    zero = "0"  # for the next token, which may be the argument of a style
    for token in _TOKEN.findall(latex):
        yield chr(ord(zero) + int(token)) if token.isascii() and token.isdigit() else token
        if token == "{":
            zeros.append(zero)
        elif token == "}" and len(zeros) > 1:
            zeros.pop()
        zeros[-1] = _SWITCHED_ZEROS.get(token.strip(), zeros[-1])
        zero = _ZEROS.get(token.strip(), zeros[-1])


def _columns_with_rules(match: re.Match[str]) -> str:
    """Make each rule a part of the space between two columns, or it would be drawn below the array."""
    return re.sub(rf"@{GROUP}|[|:]", lambda part: _COLUMN_RULES.get(part[0], part[0]), match[0])
