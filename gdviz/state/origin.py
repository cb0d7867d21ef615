"""Where the user's work can be had again, if the window is closed now."""

from pathlib import Path

from gdviz.files.disk import Progress, fingerprint
from gdviz.files.document import save_document
from gdviz.scene.classics import CLASSICS
from gdviz.scene.page import Document
from gdviz.scene.samples import FROM_PYTHON, is_sample


class Origin:
    """A .gdviz file or, without a path, the table or data set that the work began from."""

    def __init__(
        self, stored: Document | None, path: Path | None = None, suggestion: Path | None = None
    ) -> None:
        """With nothing stored, the work exists only in this window."""
        self._suggestion = suggestion
        self._stored, self._path = stored, path
        self._fingerprint = fingerprint(path) if path else None
        self._written_here = False

    @property
    def path(self) -> Path | None:
        return self._path

    @property
    def suggestion(self) -> Path | None:
        """Where to offer to save. Recovered work never goes over its old file unasked."""
        return self._path or self._suggestion

    def holds(self, document: Document) -> bool:
        return self._stored is not None and self._essence(self._stored) == self._essence(document)

    def changed_by_others(self, path: Path) -> bool:
        """Whether saving there would overwrite what another window or program has written."""
        ours = self._path is not None and self._path.resolve() == path.resolve()
        return ours and fingerprint(path) not in (None, self._fingerprint)

    def lost_what_was_saved(self) -> bool:
        """Whether the file that this window saved has since been overwritten or deleted."""
        return self._written_here and self._path is not None and fingerprint(self._path) != self._fingerprint

    def save(self, document: Document, path: Path, progress: Progress) -> None:
        save_document(document, path, progress)
        self._stored, self._path = document, path
        self._fingerprint, self._written_here = fingerprint(path), True

    def _essence(self, document: Document) -> object:
        """What would be missed: not the step or the zoom, nor exploring data that is not one's own."""
        if document.own_scene is None:
            return document.lesson, None
        scene = document.own_scene.scene
        given = self._stored and self._stored.own_scene and self._stored.own_scene.scene.data
        from_script = not self._path and scene.data is given and scene.data.name == FROM_PYTHON
        typed = scene.printout or scene.function not in (None, *CLASSICS)
        exploring = not typed and (is_sample(scene.data) or from_script or not len(scene.data))
        if self._path and not (exploring and document.lesson.pages):
            return document.lesson, scene
        data = scene.data, scene.features, scene.target, scene.sample_std, scene.hold_out
        model = scene.intercept, scene.loss, scene.degree, scene.l2, scene.function
        return document.lesson, None if exploring else (data, model, scene.runs, scene.printout)
