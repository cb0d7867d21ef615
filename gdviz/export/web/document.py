"""This module writes the HTML file itself: the recording, its fonts, and the script that shows it."""

import gzip
import json
from base64 import b64encode
from hashlib import sha256
from html import escape
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import NamedTuple

from gdviz.disk import Progress, replacing, unwatched
from gdviz.export.web.recording import Json, Recording
from gdviz.export.web.words import picture_address
from gdviz.i18n import phrase, tr
from gdviz.lessons.doubts import without_doubted
from gdviz.lessons.page import Lesson, Page
from gdviz.lessons.slide import lesson_title
from gdviz.render.theme.colours import THEMES
from gdviz.render.theme.fonts import CSS_FAMILIES, OWN_FILES, font_file
from gdviz.reports.data_words import data_title
from gdviz.text.printable import printable
from gdviz.text.typesetting.outline import definitions


class Detail(NamedTuple):
    """A Detail says how finely a lesson is recorded, which decides the file's size."""

    most_frames: int  # A run has about so many.
    picture_side: int  # A page's picture has at most so many pixels across, and down.


MOST_BYTES = 3_000_000
DETAILS = Detail(28, 1280), Detail(14, 900), Detail(6, 640)  # They are tried in turn, until the file fits.
CSS_COLOURS = "card", "border", "highlight", "ink", "muted", "accent", "points"
LABELS = {
    "back": phrase("Back"),
    "on": phrase("Next"),
    "play": phrase("Play"),
    "pause": phrase("Pause"),
    "timeline": phrase("Timeline"),
    "pages": phrase("Pages"),
    "language": phrase("en"),  # Its translation is the code of that language.
}


def as_lesson(page: Page) -> Lesson:
    """Make a lesson of one page, for a scene that is in no lesson."""
    return Lesson(data_title(page.scene.last_fit.data), (page,))


def save_web_page(lesson: Lesson, path: Path, theme: str, progress: Progress = unwatched) -> None:
    """Write a lesson as one HTML file, in as much detail as keeps it small enough to send by mail."""
    lesson = lesson.but(pages=tuple(map(without_doubted, lesson.pages)))
    for detail in DETAILS:
        content = _html(lesson, theme, detail, progress).encode("utf-8", "replace")
        if len(content) <= MOST_BYTES:
            break
    with replacing(path, progress) as file:
        file.write(content)


def _html(lesson: Lesson, theme: str, detail: Detail, progress: Progress) -> str:
    recording, pages = Recording(lesson, theme, detail.most_frames, progress), []
    for index, page in enumerate(lesson.pages):
        picture = picture_address(page.picture, detail.picture_side) if page.picture else None
        pages.append(recording.record_page(index) | {"picture": picture, "pictureWords": page.picture_words})
    parts, script = recording.parts, _resource("page.js")
    labels = {name: escape(tr(text)) for name, text in LABELS.items()}
    fonts = {f"font{place}": _packed(font_file(name)) for place, name in enumerate(OWN_FILES)}
    return Template(_resource("page.html")).substitute(
        labels | fonts,
        title=escape(printable(lesson_title(lesson))),
        variables=_css_variables(theme),
        style=_resource("page.css"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        glyphs=definitions(recording.html_writer.glyphs),
        transcript="".join(_transcript(page, parts) for page in pages),
        recording=_packed(json.dumps({"pages": pages, "parts": parts}, separators=(",", ":")).encode()),
    )


def _css_variables(theme: str) -> str:
    colours = THEMES[theme]
    named = "".join(f"--{name}:{getattr(colours, name)};" for name in CSS_COLOURS)
    return f"{named}--run:{colours.runs[0]};--fonts:{CSS_FAMILIES};color-scheme:{theme}"


def _transcript(page: Json, parts: list[str]) -> str:
    """Write a page's words for a viewer that runs no script, such as a preview in a mail program."""
    own_takes = [beat["takes"][0] for beat in page["beats"]]
    frames = [take["frames"][take["own"]] for take in own_takes]
    with_own_heading = next((frame for frame in frames if not frame["isQuestion"]), frames[0])
    heading = parts[with_own_heading["heading"]]
    said = dict.fromkeys(parts[frame[kind]] for frame in frames for kind in ("heading", "caption"))
    captions = "".join(f"<p>{words}</p>" for words in said if words != heading)
    picture = f"<p>{escape(printable(page['pictureWords']))}</p>" if page["pictureWords"] else ""
    return f"<h2>{heading}</h2>{captions}{picture}<ul>{parts[frames[-1]['points']]}</ul>"


def _packed(content: bytes) -> str:
    return b64encode(gzip.compress(content, compresslevel=6, mtime=0)).decode()


def _resource(name: str) -> str:
    return files("gdviz.resources").joinpath(f"web/{name}").read_text("utf-8")
