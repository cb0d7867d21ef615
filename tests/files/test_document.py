"""A .gdviz file reopens as it was saved, and a faulty one is refused with the place of its fault."""

import errno
import os
import subprocess
import sys
import tomllib
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gdviz.analysis.analysis import Analysis
from gdviz.core.costs.conventions import Cost
from gdviz.core.data.dataset import Column, Dataset
from gdviz.core.data.scaling import Scaling
from gdviz.core.geometry.box import Box
from gdviz.core.methods.rules import RULES
from gdviz.core.methods.settings import Settings
from gdviz.edits.functions import with_function, with_landscape
from gdviz.errors import InputError
from gdviz.files.document import decode, encoded, open_document, save_document
from gdviz.files.schema import StoredBeat, StoredRun, StoredScene
from gdviz.files.stored_pages import NOT_SAVED
from gdviz.lessons.page import Beat, Document, Lesson, Page
from gdviz.scene.cameras import Angles, Camera
from gdviz.scene.fit import Fit
from gdviz.scene.generators import NoisyLine
from gdviz.scene.runs import Runs
from gdviz.scene.samples import sample_scene
from gdviz.scene.scene import Scene
from gdviz.scene.teaching import Phase, Quiz
from gdviz.scene.view import Curve, Overlay, PanelName, View
from tests.documents import encode

VERSION_1 = Path(__file__).parent.parent / "fixtures" / "version-1.gdviz"
HOUSES = Document(Page(sample_scene().with_run(seed=7).with_runs(default_scaling=False), (Beat(3),)))
texts = st.text(max_size=12) | st.sampled_from(["<b>x", "=1+1", "'''", 'rows = ""', "面积\n"])
values = st.floats(-1e6, 1e6).map(lambda v: round(v, 9)) | st.just(np.nan)


@st.composite
def pages(draw):
    names = draw(st.lists(texts, min_size=2, max_size=4, unique=True))
    rows = draw(st.lists(st.lists(values, min_size=len(names), max_size=len(names)), max_size=5))
    data = Dataset(draw(texts), [Column(name, draw(texts)) for name in names], np.array(rows))
    runs = st.builds(
        Settings,
        alpha=st.none() | st.floats(1e-300, 1e300),
        start=st.none() | st.tuples(*[st.floats(-1e9, 1e9)] * len(names)),
        scaling=st.sampled_from(Scaling),
        method=st.sampled_from([name for name, rule in RULES.items() if not rule.second_order]),
        batch_size=st.none() | st.integers(1, 9),
        shuffle=st.booleans(),
        seed=st.integers(0, 2**32 - 1),
        decay=st.floats(0, 1),
    )
    scene = Scene(Fit(data, tuple(names[:-1]), names[-1])).with_changes(
        current=draw(runs),
        pinned=tuple(draw(st.lists(runs, max_size=2))),
        panels=tuple(draw(st.lists(st.sampled_from(PanelName), unique=True))),
        overlays=tuple(draw(st.lists(st.sampled_from(Overlay), unique=True))),
        maximised=draw(st.none() | st.sampled_from(PanelName)),
        equal_units=draw(st.none() | st.booleans()),
        curve=draw(st.sampled_from(Curve)),
        loss=draw(st.sampled_from(["squared", "absolute"])),
        l2=draw(st.floats(0, 1e9)),
        hold_out=draw(st.floats(0, 0.4)),
    )
    beats = st.builds(
        Beat,
        step=st.integers(0, 10**15) | st.just("end"),
        phase=st.none() | st.sampled_from(Phase),
        quiz=st.none() | st.sampled_from(Quiz),
        angles=st.none() | st.builds(Angles, st.floats(-999, 999), st.floats(0, 90)),
        caption=texts,
    )
    camera = Camera(PanelName.CONTOUR, Box(-1, draw(st.floats(0, 1e100)), 0.1, 0.3), draw(st.booleans()))
    return Page(scene, tuple(draw(st.lists(beats, min_size=1, max_size=2))), (camera,))


@given(st.none() | pages(), texts, st.lists(pages(), min_size=1, max_size=2))
def test_a_lesson_reopens_as_it_was_saved(own_scene, title, lesson_pages):
    document = Document(own_scene, Lesson(title, tuple(lesson_pages)))
    assert decode(encode(document)) == document


@given(pages())
def test_a_scene_reopens_as_it_was_saved(page):
    document = Document(page.but(beats=(page.beats[0].but(caption=""),)))
    assert decode(b"\xef\xbb\xbf" + encode(document).replace(b"\n", b"\r\n")) == document


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('picture = "iVBO', 'picture = "AAAA', "page 1: The picture is damaged"),
        ("start = [3, 4]", "start = [3, 4, 5]", "page 2"),
        ("alpha = 0.2", "alpha = -1", "positive"),
        ('caption = "First"', "alpha = 0.5", "first beat cannot"),
    ],
)
def test_a_bad_picture_or_beat_is_refused_on_opening(old, new, message):
    content = VERSION_1.with_stem("version-5").read_text("utf-8")
    with pytest.raises(InputError, match=message):
        decode(content.replace(old, new).encode())


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("part = 2", "part = 3", "“scalings” has no part 3"),
        ("part = 2", "part = -1", "no part -1"),
        ('panel = "scalings"', 'panel = "contour"', "“contour” has no part 2"),
    ],
)
def test_a_camera_on_a_plot_that_is_not_there_is_refused(old, new, message):
    content = VERSION_1.with_stem("version-3").read_text("utf-8")
    with pytest.raises(InputError, match=message):
        decode(content.replace(old, new).encode())


def test_the_example_in_the_manual_opens():
    manual = (VERSION_1.parents[2] / "docs" / "file-format.md").read_text("utf-8")
    (page,) = decode(manual.split("```toml")[1].split("```")[0].encode()).lesson.pages
    assert (Analysis(page.scene).dropped_rows, page.beats[1].step) == (1, "end")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 9", "format = 10", "newer gdviz"),
        ("format = 9", "format = 0", "not a gdviz file"),
        ("format = 9", "format = true", "not a gdviz file"),
        ("format = 9", "", "not a gdviz file"),
        ("seed = 7", "seed = = 0", r"damaged.*line \d+"),
        ("seed = 7", "sede = 0", r"sede.*pages\[0\]\.scene\.run"),
        ("seed = 7", "alpha = nan", r"alpha.*pages\[0\]\.scene\.run"),
        ('"minmax"', '"log"', r"scene\.run\.scaling"),
        ('target = "price"', 'target = "cost"', "page 1: There is no column “cost”"),
        ("400.0,", "", "page 1: The start"),
        ('data = "set1"', 'data = "set9"', "no data set “set9”"),
        ("1341, 2, 20, 171.5", "1341", "data.set1: Row 2 should hold 4 numbers"),
        ('data = "set1"', 'data = "set1"\ncost = "all"', r"'all' - at `\$\.pages\[0\]\.scene\.cost`"),
        ('data = "set1"', 'data = "set1"\nalong = 7', r"two different θ.* - at `\$\.pages\[0\]\.scene`"),
        ('data = "set1"', 'data = "set1"\nlandscape = "alps"', "no landscape “alps”"),
        ('data = "set1"', 'data = "set1"\nlandscape = "saddle"\nfunction = "x*y"', "not both"),
        ('data = "set1"', 'data = "set1"\nfunction = "saddle"', "saddle"),
        ('data = "set1"', 'data = "set1"\nfunction = "x*y"\ndegree = 2', "without data has no degree"),
        ('data = "set1"', 'data = "set1"\nfunction = "x*y"\nintercept = false', "no intercept to hold"),
        ("step = 3", "step = -1", r"beats\[0\]\.step"),
    ],
)
def test_a_faulty_file_names_the_place(old, new, message):
    text = encode(HOUSES).decode()
    assert old in text
    with pytest.raises(InputError, match=message):
        decode(text.replace(old, new).encode())


@given(st.data())
def test_a_damaged_file_gives_a_document_or_a_clear_error(data):
    lines = VERSION_1.read_bytes().splitlines()
    at = data.draw(st.integers(0, len(lines) - 1))
    odd = st.sampled_from(
        [b"nan", b"-inf", b"-1", b"1e308", b"9" * 400, b"[]", b"{}", b'""', b"[[1]]", b"true", b"1979-05-27"]
    )
    lines[at] = data.draw(
        st.binary(max_size=9) | odd.map(lambda value: lines[at].split(b"=")[0] + b"= " + value)
    )
    with suppress(InputError):
        assert all(np.isfinite(Analysis(page.scene).run.cost(0)) for page in decode(b"\n".join(lines)).pages)


@pytest.mark.parametrize(("where", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EACCES)])
def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch, where, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    path = tmp_path / "work.gdviz"
    path.write_bytes(b"precious")
    monkeypatch.setattr(os, where, fail)
    monkeypatch.setattr("gdviz.disk.LOCKS_OPEN_FILES", False)
    with pytest.raises(InputError, match=os.strerror(code)):
        save_document(HOUSES, path)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"precious"]


def test_a_kill_during_a_save_leaves_the_old_file(tmp_path):
    path = tmp_path / "work.gdviz"
    save_document(HOUSES, path)
    script = (
        "import os, sys, pathlib; from gdviz.disk import replacing\n"
        "with replacing(pathlib.Path(sys.argv[1])) as file: file.write(b'half'); file.flush(); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", script, path]).returncode == 9
    assert open_document(path) == HOUSES


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_a_long_table_reads_back_and_a_bad_row_in_it_is_named(newline):
    document = Document(Page(NoisyLine(m=20_000).scene()))
    content = encode(document).replace(b"\n", newline)
    assert decode(content).pages[0].scene.last_fit.data == document.pages[0].scene.last_fit.data
    lines = content.split(newline)
    lines[lines.index(b"rows = '''") + 19_000] = b"1, two"
    with pytest.raises(InputError, match="Row 19000 should hold 2 numbers: 1, two"):
        decode(newline.join(lines))


def test_every_field_of_a_scene_and_a_beat_has_its_key():
    of_the_parts = {name for part in (Fit, Runs, View) for name in part.__struct_encode_fields__}
    assert of_the_parts - {*NOT_SAVED} | {"landscape", "function"} == {*StoredScene.__struct_fields__}
    assert {*Settings.__struct_fields__} == {*StoredRun.__struct_fields__}
    assert {*Beat.__struct_fields__} == {*StoredBeat.__struct_fields__}


@pytest.mark.parametrize("text", ["x^2 + y^4", "x^4 - x", "valleys"])
def test_a_function_is_saved_with_the_table_that_it_set_aside(text):
    mine = NoisyLine(m=7).scene().with_fit(cost=Cost.SUM, query=(2.0,))
    scene = with_landscape(mine, text) if text == "valleys" else with_function(mine, text)
    reopened = decode(encode(Document(Page(scene)))).own_scene.scene
    assert (reopened, reopened.set_aside) == (scene, mine.problem)


def test_a_key_that_has_its_default_is_left_out():
    page = Page(Scene(Fit(sample_scene().problem.data, ("size",), "price")).with_run(seed=7))
    saved = tomllib.loads(encode(Document(page)).decode())
    scene = {"data": "set1", "features": ["size"], "target": "price", "run": {"seed": 7}}
    assert {*saved} == {"format", "pages", "data"} and saved["pages"] == [{"scene": scene}]


def test_saving_and_opening_a_long_table_report_steady_progress():
    document, saving, opening = Document(Page(NoisyLine(m=12_000, seed=5).scene())), [], []
    decode(b"".join(encoded(document, saving.append)), opening.append)
    assert saving == [0, 0.25, 0.5, 0.75]
    assert opening == pytest.approx(np.linspace(0, 1, len(opening), endpoint=False), abs=0.05)
