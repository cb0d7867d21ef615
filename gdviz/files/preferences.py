"""The preferences are what gdviz remembers between launches."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec

from gdviz.files.remembered import recall, remember
from gdviz.scene.course import STANDARD, Course
from gdviz.scene.view import PanelName

FILE_NAME = "preferences.json"
MOST_RECENT = 8
SMALLEST_TEXT, LARGEST_TEXT = 0.7, 1.6


class Preferences(msgspec.Struct):
    theme: Literal["light", "dark"] = "light"
    language: Annotated[str, msgspec.Meta(pattern="^(system|en|zh)$")] = "system"
    text_scale: Annotated[float, msgspec.Meta(ge=SMALLEST_TEXT, le=LARGEST_TEXT)] = 1.0
    has_had_hints: bool = False
    spotlight: bool = True
    speaker_view: bool = True
    display: str = ""  # the name of the screen to present on
    geometry: bytes = b""  # the place and size of the window, as Qt saves them
    panels: tuple[PanelName, ...] = ()
    course: Course = STANDARD
    recent: tuple[str, ...] = ()  # the paths of files, with the latest first

    @property
    def folder(self) -> Path:
        """Return where a file chooser begins, which is beside the file that was last opened or saved."""
        return Path(self.recent[0]).parent if self.recent else Path.cwd()

    def add_recent(self, path: Path) -> None:
        self.recent = tuple(dict.fromkeys([str(path.resolve()), *self.recent]))[:MOST_RECENT]


def load_preferences(folder: Path) -> Preferences:
    """Read the preferences. They are no one's work, so if they are missing or damaged, the defaults do."""
    return recall(folder / FILE_NAME, Preferences)


def save_preferences(preferences: Preferences, folder: Path) -> None:
    remember(folder / FILE_NAME, preferences)
