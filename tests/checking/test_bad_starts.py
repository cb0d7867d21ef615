"""A start that no run can have is refused by name, also in a file that holds a student's run."""

import pytest

from gdviz import InputError
from gdviz.edits import checks
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.files.document import open_document
from gdviz.lessons.page import Beat, Document, Page
from tests.documents import encode

SCENE = scene_from_arrays([1, 2], [300, 500], scaling="none", alpha=0.1)
CHECKED = checks.with_printout(SCENE, "step 0: theta = [0, 0]\nstep 1: theta = [40, 65]")


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ((1.0,), "needs 2 numbers, not 1"),
        ((1.0, 2.0, 3.0), "needs 2 numbers, not 3"),
        ((1e300, 0.0), "so far away"),
    ],
)
@pytest.mark.parametrize("where", ["run", "pinned", "beat"])
def test_the_file_is_refused_with_the_cause(start, cause, where, tmp_path):
    pages = {
        "run": Page(CHECKED.with_run(start=start)),
        "pinned": Page(CHECKED.with_runs(pinned=(CHECKED.runs.current.but(start=start),))),
        "beat": Page(CHECKED, (Beat(), Beat(start=start))),
    }
    (tmp_path / "start.gdviz").write_bytes(encode(Document(pages[where])))
    with pytest.raises(InputError, match=cause):
        open_document(tmp_path / "start.gdviz")
