"""A folder of homework: question sheets, their solutions, and one key."""

from pathlib import Path

from PySide6.QtGui import QPageSize

from gdviz.analysis.exercises import Exercise, exercises
from gdviz.errors import InputError
from gdviz.files.csv_out import save_csv, table_csv
from gdviz.files.disk import Progress, replacing, unwatched
from gdviz.i18n import tr
from gdviz.scene.scene import Scene
from gdviz.text import worked_exercise
from gdviz.text.words import column_as_shown
from gdviz.ui.export.pdf import pdf_of
from gdviz.ui.export.sheets import SIZE, Sheets

KEY = "key.csv"


def save_homework(
    source: Scene, folder: Path, variants: int, seed: int, progress: Progress = unwatched
) -> None:
    """Nothing is written until every sheet is ready, so that no key is left beside other questions."""
    made, sheets = list(exercises(source, variants, seed)), {}
    for variant, exercise in enumerate(made, 1):
        progress((variant - 1) / variants)
        for kind, solved in (("questions", False), ("solutions", True)):
            pages = Sheets(exercise, variant, _meanings(source, exercise), solved).pages
            sheets[f"{kind}-{variant:02}.pdf"] = pdf_of(pages, SIZE, QPageSize(QPageSize.PageSizeId.A4))
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(tr("Cannot write {path}: {reason}.", path=folder, reason=error.strerror)) from None
    for name, content in sheets.items():
        with replacing(folder / name) as file:
            file.write(content)
    save_csv([table_csv(worked_exercise.key(made))], folder / KEY)


def _meanings(source: Scene, exercise: Exercise) -> str:
    columns = (column_as_shown(source.data, name) for name in (source.features[0], source.target))
    parts = map(worked_exercise.meaning, "xy", columns, exercise.units or (None, None))
    return ",   ".join(filter(None, parts))
