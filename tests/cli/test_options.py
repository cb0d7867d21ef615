"""The options of a command line choose the columns, the panels and the length of the page that it loads."""

import pytest

from gdviz import InputError
from gdviz.cli.arguments import parse_arguments
from gdviz.cli.source import load_source
from gdviz.files.document import save_document
from gdviz.lessons.page import Document, Page

TABLE = "id,a,b,c\n1,4,9,2\n2,1,4,5\n3,7,5,7\n4,2,2,1\n"


def source_of(line):
    return load_source(parse_arguments(line.split())[1])


@pytest.fixture
def files(tmp_path, monkeypatch):
    """Work in a folder with a table, and a file that was saved from it with a run of 5 steps."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "t.csv").write_text(TABLE)
    scene = source_of("t.csv --x all --run-for 5 --method adam --max-steps 10").page.scene
    save_document(Document(Page(scene)), tmp_path / "t.gdviz")


@pytest.mark.parametrize(
    ("line", "columns"),
    [
        ("t.gdviz", ("a", "b", "c")),
        ("t.gdviz --x b", ("b", "c")),
        ("t.gdviz --x c --y a", ("c", "a")),
        ("houses", ("size", "price")),
        ("houses --x bedrooms", ("bedrooms", "price")),
        ("houses --y bedrooms", ("size", "bedrooms")),
    ],
)
def test_columns_that_are_not_named_stay_as_they_were(files, line, columns):
    assert source_of(line).page.scene.fit.columns == columns


@pytest.mark.parametrize(
    ("line", "has_notes"),
    [("t.csv", True), ("t.csv --x a", True), ("t.csv --x a --y c", False), ("t.csv --x all --y c", True)],
)
def test_what_is_left_out_is_told_unless_every_column_was_named(files, line, has_notes):
    assert bool(source_of(line).notes) == has_notes


def test_only_a_saved_file_has_a_path_and_a_lesson_counts_as_saved(files):
    sources = [source_of(name) for name in ("t.gdviz", "lesson:cost", "t.csv", "houses")]
    assert [(bool(each.path), each.is_saved) for each in sources] == [
        (True, True),
        (False, True),
        (False, False),
        (False, False),
    ]


@pytest.mark.parametrize(
    ("options", "run_for", "max_steps"),
    [
        ("--steps 3", 5, 10),
        ("--steps 7", None, 10),
        ("--steps 20", None, 20),
        ("--steps 7 --run-for 6", 6, 10),
    ],
)
def test_a_saved_length_gives_way_to_a_later_step(files, options, run_for, max_steps):
    page = source_of(f"t.gdviz {options}").page
    assert (page.scene.runs.run_for, page.scene.runs.current.max_steps) == (run_for, max_steps)
    assert page.beats[0].step == int(options.split()[1])


def test_only_a_run_without_a_closed_form_is_limited_in_steps():
    assert source_of("houses --steps 1e9").page.scene.runs.current.max_steps < 1e9
    with pytest.raises(InputError, match="at most"):
        source_of("houses --method adam --steps 1e9")


def test_panels_are_shown_as_named_or_refused_with_what_they_need():
    usual = source_of("houses").page.scene.view.panels
    assert source_of("houses --panel all").page.scene.view.panels == usual
    assert source_of("houses --panel cost --panel data").page.scene.view.panels == ("cost", "data")
    for line, need in (("houses --panel check", "--history"), ("valleys --panel data", "data")):
        with pytest.raises(InputError, match=f"it needs {need}"):
            source_of(line)


@pytest.mark.parametrize("option", ["--x a", "--y a", "--scaling none", "--predict 1"])
def test_a_function_refuses_the_options_of_data(option):
    with pytest.raises(InputError, match="has no data"):
        source_of(f"valleys {option}")


@pytest.mark.parametrize(
    ("words", "name", "value"),
    [
        ("--steps 1e3", "steps", 1000),
        ("--w -1,−2", "w", (-1, -2)),
        ("--size 640×100", "size", (640, 100)),
        ("--delimiter tab", "delimiter", "\t"),
        ("--decimal comma", "decimal", ","),
    ],
)
def test_an_options_text_is_read(words, name, value):
    assert getattr(parse_arguments(words.split())[1], name) == value


@pytest.mark.parametrize(
    "words",
    [
        "--steps 1.5",
        "--steps 1e16",
        "--w 1,inf",
        "--size 99x100",
        "--delimiter ab",
        '--delimiter "',
        "--decimal ;",
    ],
)
def test_an_options_bad_text_is_refused_by_name(words, capsys):
    with pytest.raises(SystemExit):
        parse_arguments(words.split())
    option, text = words.split()
    assert f"{option}: “{text}”" in capsys.readouterr().err
