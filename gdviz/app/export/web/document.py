"""The HTML file itself: the recording, its fonts and the script that shows it."""

import gzip
import json
from base64 import b64encode
from hashlib import sha256
from html import escape
from importlib.resources import files
from pathlib import Path
from string import Template

from gdviz.app.export.web.recording import Record, Recording
from gdviz.app.export.web.words import picture_address
from gdviz.disk import Progress, replacing, unwatched
from gdviz.i18n import phrase, tr
from gdviz.lessons.page import Lesson, Page
from gdviz.lessons.slide import lesson_title
from gdviz.render.theme.fonts import CSS_FAMILIES, OWN_FILES, font_file
from gdviz.render.theme.style import THEMES
from gdviz.reports.words import data_title
from gdviz.text.printable import printable
from gdviz.text.typesetting.outline import definitions

MOST_BYTES = 3_000_000
DETAILS = (28, 1280), (14, 900), (6, 640)  # the frames of a run and a picture's side, until it fits
LABELS = {
    "back": phrase("Back"),
    "on": phrase("Next"),
    "play": phrase("Play"),
    "pause": phrase("Pause"),
    "timeline": phrase("Timeline"),
    "pages": phrase("Pages"),
    "language": phrase("en"),  # the code of the language that this is translated into
}


def as_lesson(page: Page) -> Lesson:
    """A scene that is in no lesson."""
    return Lesson(data_title(page.scene.last_fit.data), (page,))


def save_web_page(lesson: Lesson, path: Path, theme: str, progress: Progress = unwatched) -> None:
    for frames, side in DETAILS:
        content = _html(lesson, theme, frames, side, progress).encode("utf-8", "replace")
        if len(content) <= MOST_BYTES:
            break
    with replacing(path, progress) as file:
        file.write(content)


def _html(lesson: Lesson, theme: str, most_frames: int, picture_side: int, progress: Progress) -> str:
    recording, pages = Recording(lesson, theme, most_frames, progress), []
    for index, page in enumerate(lesson.pages):
        picture = page.picture and picture_address(page.picture, picture_side)
        pages.append(recording.page(index) | {"picture": picture})
    parts = list(recording.parts)
    script, colours = _resource("page.js"), THEMES[theme]
    names = "card", "border", "highlight", "ink", "muted", "accent", "points"
    return Template(_resource("page.html")).substitute(
        {name: escape(tr(text)) for name, text in LABELS.items()},
        title=escape(printable(lesson_title(lesson))),
        variables="".join(f"--{name}:{getattr(colours, name)};" for name in names)
        + f"--run:{colours.runs[0]};--fonts:{CSS_FAMILIES};color-scheme:{theme}",
        style=_resource("page.css"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        glyphs=definitions(recording.words.glyphs),
        transcript="".join(_transcript(page, parts) for page in pages),
        recording=_packed(json.dumps({"pages": pages, "parts": parts}, separators=(",", ":")).encode()),
        **{f"font{place}": _packed(font_file(name)) for place, name in enumerate(OWN_FILES)},
    )


def _transcript(page: Record, parts: list[str]) -> str:
    """For a viewer that runs no script, such as a preview in a mail program."""
    frames = [beat["takes"][0]["frames"][beat["takes"][0]["own"]] for beat in page["beats"]]
    captions = "".join(
        f"<p>{parts[part]}</p>" for part in dict.fromkeys(frame["caption"] for frame in frames)
    )
    return f"<h2>{parts[frames[0]['heading']]}</h2>{captions}<ul>{parts[frames[-1]['points']]}</ul>"


def _packed(content: bytes) -> str:
    return b64encode(gzip.compress(content, 6, mtime=0)).decode()


def _resource(name: str) -> str:
    return files("gdviz.resources").joinpath(f"web/{name}").read_text("utf-8")
