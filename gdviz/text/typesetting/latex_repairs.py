"""This module rewrites what the typesetter, mathra 1.5, would draw wrongly as LaTeX that it draws rightly."""

import re
from collections.abc import Iterator

from gdviz.text.typesetting.latex_spellings import COMMAND, GROUP

# This gives the style of mathematics that stands in for each style of text.
_MATHS_STYLES = {
    "textbf": "mathbf",
    "textit": "mathit",
    "emph": "mathit",
    "textsf": "mathsf",
    "texttt": "mathtt",
}
STYLED_WORDS = re.compile(rf"\\({'|'.join(_MATHS_STYLES)})\s*({GROUP})")  # matches \textbf{two words}
# This matches a character that the styles of mathematics lack, such as a space, é or \%.
_NOT_IN_MATHS_STYLES = re.compile(r"\\?(?P<character>[^a-zA-Z0-9α-ωΑ-Ω])")

# Unicode has ten digits in a row for each style. These give the zero of each command's style.
_ZEROS = {
    **dict.fromkeys((r"\mathbf", r"\boldsymbol", r"\bm", r"\pmb"), "𝟎"),
    **dict.fromkeys((r"\mathbb", r"\mathbbm", r"\mathds"), "𝟘"),
    **dict.fromkeys((r"\text", r"\mathrm", r"\mathit", r"\mathnormal"), "0"),
    r"\mathsf": "𝟢",
    r"\mathtt": "𝟶",
}
_SWITCHED_ZEROS = {r"\bf": "𝟎", r"\sf": "𝟢", r"\tt": "𝟶", r"\rm": "0", r"\it": "0"}
# This matches \hspace{2em} and \\[3pt], whose digits are not drawn and must stay as they are.
_LENGTH = r"\\(?:[hmv]space\*?|m?kern|[hm]skip|raisebox|rule|\\(?=\[))(?:\s*[{\[]?-?[\d.]+\s*[a-z]{2}[}\]]?)+"
# This matches the {cc|c} of \begin{array}{cc|c}.
_ARRAY_COLUMNS = re.compile(rf"(?<=\\begin\{{array\}})\s*(?:\[[tbc]\])?\s*{GROUP}")
# This matches either of those two, or a command, or else one character.
_TOKEN = re.compile(rf"{_LENGTH}|{_ARRAY_COLUMNS.pattern}|{COMMAND.pattern}\s*|.", re.DOTALL)
_RULE_OR_SEPARATOR = re.compile(rf"@{GROUP}|[|:]")  # matches a rule such as |, and @{:}, which is no rule
_COLUMN_RULES = {
    "|": r"@{\enspace\rule[-0.35em]{0.04em}{1.2em}\enspace}",
    ":": r"@{\enspace\rule{0.04em}{0.6em}\enspace}",
}
# This matches the \\ of "\\ [a, b]", but not that of "\\[3pt]".
_ROW_THAT_BEGINS_WITH_A_BRACKET = re.compile(r"\\\\(?=\s*\[(?![-\d. ]+[a-z]{2}\]))")


def repaired(latex: str) -> str:
    """Return LaTeX that means the same, and that the typesetter draws as it should."""
    latex = _ROW_THAT_BEGINS_WITH_A_BRACKET.sub(r"\g<0>{}", latex)  # or [a, b] is dropped as a wrong length
    latex = STYLED_WORDS.sub(_words_in_style, latex)
    latex = "".join(_tokens_with_styled_digits(latex))
    return _ARRAY_COLUMNS.sub(_columns_with_rules, latex)


def _words_in_style(match: re.Match[str]) -> str:
    """Set the words of \\textbf and its kind in a style of mathematics, or they would be drawn plain."""
    command, group = match.groups()
    style = _MATHS_STYLES[command]

    def as_text(lacking: re.Match[str]) -> str:
        text = rf"\text{{{lacking[0]}}}"
        if style == "mathbf" and not lacking["character"].isspace():
            # The font has no bold signs or accents, so each is drawn twice, slightly apart.
            return rf"\rlap{{{text}}}\kern0.03em{text}"
        return text

    words = _NOT_IN_MATHS_STYLES.sub(as_text, group.removeprefix("{").removesuffix("}"))
    return rf"{{\{style}{{{words}}}}}"


def _tokens_with_styled_digits(latex: str) -> Iterator[str]:
    """Yield each token, with the digits in the style around them, or they would all be drawn plain."""
    zero_of_groups = ["0"]  # the style of each group that is open, from the outermost
    zero = "0"  # the style of the next token, which may be the argument of a command such as \mathbf
    for token in _TOKEN.findall(latex):
        is_digit = token.isascii() and token.isdigit()
        yield chr(ord(zero) + int(token)) if is_digit else token
        command = token.strip()
        if token == "{":
            zero_of_groups.append(zero)
        elif token == "}" and len(zero_of_groups) > 1:
            zero_of_groups.pop()
        elif command in _SWITCHED_ZEROS:
            zero_of_groups[-1] = _SWITCHED_ZEROS[command]
        zero = _ZEROS.get(command, zero_of_groups[-1])


def _columns_with_rules(match: re.Match[str]) -> str:
    """Make each rule a part of the space between two columns, or it would be drawn below the array."""
    return _RULE_OR_SEPARATOR.sub(lambda part: _COLUMN_RULES.get(part[0], part[0]), match[0])
