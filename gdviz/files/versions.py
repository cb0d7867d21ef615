"""This module brings a file of any earlier format up to the newest, which is the one that gdviz writes.

Formats 2 to 4 and 8 only added keys and names, which needs no change. Before format 5, captions were plain
text, and their dollar signs and braces must go on showing as they were typed. Before format 6, a printout
did not say what its student had stated. Before format 7, two features were drawn as predicted against actual,
and a page's words and zoom are about that picture. Before format 9, asterisks and backticks showed as typed.
"""

import re
from typing import Any

from msgspec.structs import replace

from gdviz.errors import InputError
from gdviz.files.older_printouts import with_statements
from gdviz.files.schema import StoredBeat, StoredFile, StoredPage
from gdviz.i18n import tr
from gdviz.lessons.answers import RIGHT
from gdviz.lessons.captions import PLACEHOLDER
from gdviz.text.typesetting.markup import Maths, parse, parse_without_emphasis, plain

NEWEST_FORMAT = 9
FIRST_WITH_MARKUP = 5  # from this format on, a caption's dollar signs enclose formulas
FIRST_WITH_STATEMENTS = 6
FIRST_WITH_PLANES = 7
FIRST_WITH_EMPHASIS = 9

# This finds the opening brace of each placeholder that came with format 5.
_LATER_PLACEHOLDER = re.compile(
    r"\{(?=(?:(?:\w+\.)?momentum|θⱼ|J_of_θ|cost_factor|slope_factor|example[0-9]+\.(?:[xyh]|error|miss))\})"
)
_ESCAPED_BRACE = re.compile(rf"\\(?!{PLACEHOLDER.pattern})\{{")
_MARKS = re.compile(r"[$*`]")


def check_format(tree: dict[str, Any]) -> None:
    """Raise InputError unless this TOML states a format that gdviz can read."""
    version = tree.get("format")
    if type(version) is not int or version < 1:  # isinstance would let true pass for 1
        raise InputError(tr("It is not a gdviz file: it does not begin with “format = 1”."))
    if version > NEWEST_FORMAT:
        raise InputError(tr("It has format {version}, from a newer gdviz. Please upgrade.", version=version))


def brought_up_to_date(file: StoredFile) -> StoredFile:
    """Return the file as the newest format would hold it."""
    pages, desk = file.pages, file.desk
    if file.format < FIRST_WITH_MARKUP:
        pages = tuple(map(_with_captions_as_markup, pages))
    if file.format < FIRST_WITH_STATEMENTS:
        pages = tuple(map(with_statements, pages))
        desk = with_statements(desk) if desk else None
    if file.format < FIRST_WITH_PLANES:
        pages = tuple(map(_without_a_plane, pages))
        desk = _without_a_plane(desk) if desk else None
    if file.format < FIRST_WITH_EMPHASIS:
        pages = tuple(map(_without_emphasis, pages))
        desk = _without_emphasis(desk) if desk else None
    return replace(file, format=NEWEST_FORMAT, pages=pages, desk=desk)


def _without_emphasis(page: StoredPage) -> StoredPage:
    def answer(line: str) -> str:
        before, star, rest = line.partition(RIGHT)
        return _unemphasised(line) if before.strip() else before + star + _unemphasised(rest)

    def in_beat(beat: StoredBeat) -> StoredBeat:
        return replace(
            beat,
            caption=_unemphasised(beat.caption),
            text="".join(map(_unemphasised, beat.text.splitlines(keepends=True))),
            answers="".join(map(answer, beat.answers.splitlines(keepends=True))),
            callouts=tuple(replace(each, label=_unemphasised(each.label)) for each in beat.callouts),
        )

    heading, notes = _unemphasised(page.heading), _unemphasised(page.notes)
    return replace(page, heading=heading, notes=notes, beats=tuple(map(in_beat, page.beats)))


def _unemphasised(markup: str) -> str:
    """Put a backslash before the asterisks and backticks of a text that would now lose some of them."""
    if "*" not in markup and "`" not in markup:
        return markup
    as_it_was = parse_without_emphasis(markup)
    if parse(markup) == as_it_was:
        return markup
    # The space keeps a formula's own last dollar sign from those that close it.
    return "".join(
        f"$${part.latex} $$" if isinstance(part, Maths) else _MARKS.sub(r"\\\g<0>", plain((part,)))
        for part in as_it_was
    )


def _without_a_plane(page: StoredPage) -> StoredPage:
    scene = page.scene
    would_have_one = len(scene.features) == 2 and scene.loss != "logistic"
    return replace(page, scene=replace(scene, against_actual=would_have_one))


def _with_captions_as_markup(page: StoredPage) -> StoredPage:
    beats = tuple(replace(beat, caption=_as_markup(beat.caption)) for beat in page.beats)
    return replace(page, beats=beats)


def _as_markup(caption: str) -> str:
    """Put a backslash before each brace or dollar sign that markup would give a meaning. Most have none."""
    caption = _ESCAPED_BRACE.sub(r"\\\\{", caption)
    caption = _LATER_PLACEHOLDER.sub(r"\\{", caption)
    reads_as_typed = parse_without_emphasis(caption) in ((), (caption,))
    return caption if reads_as_typed else caption.replace("$", r"\$")
