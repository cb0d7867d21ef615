"""Captions before format 5 were plain text. These keep their dollar signs and braces as they were typed."""

import re

from gdviz.lessons.captions import PLACEHOLDER
from gdviz.text.typesetting.markup import parse

_LATER_PLACEHOLDER = re.compile(
    r"\{(?=(?:(?:\w+\.)?momentum|θⱼ|J_of_θ|cost_factor|slope_factor|example[0-9]+\.(?:[xyh]|error|miss))\})"
)
_ESCAPED_BRACE = re.compile(rf"\\(?!{PLACEHOLDER.pattern})\{{")


def as_markup(caption: str) -> str:
    """Most are left as they are."""
    caption = _LATER_PLACEHOLDER.sub(r"\\{", _ESCAPED_BRACE.sub(r"\\\\{", caption))
    return caption if parse(caption) in ((), (caption,)) else caption.replace("$", r"\$")


def as_plain(markup: str) -> str | None:
    """None if it cannot be said in plain text."""
    caption = re.sub(r"\\([${])", r"\1", markup)
    return caption if as_markup(caption) == markup else None
