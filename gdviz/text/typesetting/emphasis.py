"""Words between asterisks are **bold** or *italic*, and those between backticks are `code`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Flag, auto


class Face(Flag):
    """A Face says how letters differ from those of plain words."""

    PLAIN = 0
    BOLD = auto()
    ITALIC = auto()
    CODE = auto()


@dataclass(frozen=True)
class Emphasised:
    """An Emphasised value is some words, or one letter, in a face that is not the plain one."""

    words: str
    face: Face


_FACE_OF_STARS = {"*": Face.ITALIC, "**": Face.BOLD, "***": Face.BOLD | Face.ITALIC}
# An asterisk that touches a name or a number on its outer side is mathematics: 2*3*4, x**2, θ* and w*.
_NAME_OR_NUMBER = r"A-Za-z0-9Α-ω₀-₉"
_STARRED = re.compile(
    r"\\(?P<escaped>[*`])"
    rf"|(?<![{_NAME_OR_NUMBER})\]}}*])(?P<stars>\*{{1,3}})(?![\s*])"
    r"(?P<inside>.{1,500}?)"  # The limit keeps a long text with many lone asterisks quick.
    rf"(?<![\s*\\])(?P=stars)(?![{_NAME_OR_NUMBER}*])"
)


def stretches_of(markup: str, face: Face = Face.PLAIN) -> Iterator[tuple[str, Face]]:
    """Yield each stretch of the words with its face. The asterisks that gave it that face are gone."""
    position = 0
    for match in _STARRED.finditer(markup):
        yield markup[position : match.start()], face
        if match["escaped"]:
            yield match["escaped"], face
        else:
            yield from stretches_of(match["inside"], face | _FACE_OF_STARS[match["stars"]])
        position = match.end()
    yield markup[position:], face


def in_face(words: str, face: Face) -> str | Emphasised:
    return Emphasised(words, face) if face else words


def words_and_face(part: str | Emphasised) -> tuple[str, Face]:
    return (part, Face.PLAIN) if isinstance(part, str) else (part.words, part.face)
