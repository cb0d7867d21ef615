"""The user's document: their scene, their own lesson, its file, and whether anything is unsaved."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from gdviz.files.document import save_document
from gdviz.files.lessons import course
from gdviz.scene import edits
from gdviz.scene.analysis import Analysis
from gdviz.scene.page import Document, Lesson, Page
from gdviz.scene.samples import FROM_PYTHON, is_sample, sample_scene
from gdviz.scene.scene import Scene
from gdviz.ui.lecture import Lecture
from gdviz.ui.player import Player
from gdviz.ui.workspace import Workspace


class Session(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, player: Player, lecture: Lecture, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace, self._player, self._lecture = workspace, player, lecture
        self.path: Path | None = None
        self.lesson = self._saved_lesson = Lesson()
        self._saved_scene: Scene | None = workspace.scene

    @property
    def scene_unsaved(self) -> bool:
        """Exploring data that is built in, or that a script passed in, is not work that can be lost."""
        scene, saved = self._lecture.desk.scene, self._saved_scene
        if self.path and not self.lesson.pages:
            return scene != saved
        from_script = saved is not None and scene.data is saved.data and scene.data.name == FROM_PYTHON
        if is_sample(scene.data) or from_script or not len(scene.data):
            return False
        return saved is None or _substance(scene) != _substance(saved)

    @property
    def unsaved(self) -> bool:
        return self.scene_unsaved or self.lesson != self._saved_lesson or self.own_page_altered

    @property
    def in_lesson(self) -> bool:
        return self._lecture.active

    @property
    def showing_own_lesson(self) -> bool:
        return self._lecture.active and self._lecture.lessons[0] is self.lesson

    @property
    def showing_course(self) -> bool:
        return self._lecture.active and not self.showing_own_lesson

    def document(self) -> Document:
        """What Save writes."""
        return Document(self._lecture.desk, self.lesson)

    def save(self, path: Path) -> None:
        document = self.document()
        save_document(document, path)
        self.path, self._saved_lesson, self._saved_scene = path, self.lesson, self._lecture.desk.scene
        self.changed.emit()

    def save_shown_page(self, path: Path) -> None:
        """A copy of a built-in lesson's page as it is now. The user's own document is not touched."""
        save_document(Document(self._workspace.page()), path)

    def start_from(self, page: Page, path: Path | None = None) -> None:
        self.adopt(Document(page), path)

    def adopt(self, document: Document, path: Path | None, page: int = 0, unsaved: bool = False) -> None:
        """Replace the whole document."""
        self._lecture.leave()
        self._player.stop()
        self._workspace.editing_points = False
        self._workspace.load(document.desk or Page(sample_scene()))
        self.path, self.lesson = path, document.lesson
        self._saved_lesson, self._saved_scene = (
            (Lesson(), None) if unsaved else (self.lesson, self._workspace.scene)
        )
        if self.lesson.pages:
            self.show_own_lesson(page)
        self.changed.emit()

    def take_data(self, scene: Scene, stored_elsewhere: bool) -> None:
        """Put other data on the desk, as an edit that can be undone."""
        workspace = self._workspace
        desk = self._lecture.desk.scene
        Analysis(changed := edits.with_data_of(desk, scene))  # refuse before anything is touched
        self._lecture.leave()
        self._player.go_to(0)
        workspace.editing_points = not len(scene.data)
        workspace.cameras.clear()
        workspace.edit(lambda: changed)
        if not self.lesson.pages:
            self.path = None  # Save must not put unrelated data over the old file
        self._saved_scene = workspace.scene if stored_elsewhere else None
        self.changed.emit()

    def enter_course(self, lesson: int = 0, page: int = 0) -> None:
        self._lecture.enter(course(), lesson, page)

    def show_own_lesson(self, page: int = 0, beat: int = 0) -> None:
        self._lecture.enter([self.lesson], page=page, beat=beat)

    def set_lesson(self, lesson: Lesson, page: int | None = None) -> None:
        """Change the user's lesson. If it is on screen, turn to the page that changed."""
        showing, self.lesson = self.showing_own_lesson, lesson
        if showing and lesson.pages:
            self._lecture.revise(
                lesson, min(self._lecture.index if page is None else page, len(lesson.pages) - 1)
            )
        elif showing:
            self._lecture.leave()
        self.changed.emit()

    @property
    def own_page_altered(self) -> bool:
        return self.showing_own_lesson and self._lecture.altered

    def keep_page(self) -> None:
        """Make what is on screen the scene of this page of the user's lesson. Its captions and beats stay."""
        pages, index, shown = list(self.lesson.pages), self._lecture.index, self._workspace.page()
        pages[index] = pages[index].but(scene=shown.scene, cameras=shown.cameras)
        self.set_lesson(self.lesson.but(pages=tuple(pages)), index)

    def add_page(self) -> int:
        """Add what is on screen to the user's lesson. Returns its place."""
        pages = (*self.lesson.pages, self._workspace.page())
        self.set_lesson(self.lesson.but(pages=pages), len(pages) - 1)
        return len(pages) - 1


def _substance(scene: Scene) -> object:
    """What is more than a way of looking."""
    return scene.data, scene.features, scene.target, scene.intercept, scene.runs
