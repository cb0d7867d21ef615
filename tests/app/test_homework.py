"""Homework sheets, their solutions and their key."""

import csv
import re

import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QFileDialog, QLabel, QMessageBox, QSpinBox

from gdviz.cli import main
from gdviz.core.data.scaling import Scaling
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.export.sheets import SIZE, Sheets
from gdviz.practice.exercises import exercises
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.shapes import Shapes
from gdviz.scene.samples import sample_scene
from tests import oracle
from tests.app.driver import pixels_of
from tests.app.pictures import numbers_in

pytestmark = pytest.mark.usefixtures("qapp")


def key_of(folder, *arguments):
    assert main(["homework", *arguments, "-o", str(folder)]) == 0
    with (folder / "key.csv").open() as file:
        lines = list(csv.DictReader(file))
    return [{name: float(cell) for name, cell in line.items() if name != "seed"} for line in lines]


@pytest.mark.parametrize(
    ("cost", "notation"), [("half-mean", "theta"), ("mean", "wb"), ("half-sum", "theta"), ("sum", "wb")]
)
def test_the_key_is_right_for_every_variant_and_convention(tmp_path, cost, notation):
    key = key_of(tmp_path, "houses", "--seed", "0", "--variants", "3", "--cost", cost, "--notation", notation)
    names = ("theta0", "theta1") if notation == "theta" else ("b", "w")
    assert sorted(path.name for path in tmp_path.glob("*-03.pdf")) == ["questions-03.pdf", "solutions-03.pdf"]
    for line in key:
        x, y = (np.array([line[f"{letter}{i}"] for i in range(1, 5)]) for letter in "xy")
        rows, start = oracle.design(x, "none"), [line[f"{name}_step0"] for name in names]
        for step in (1, 2):
            theta = oracle.descend(rows, y, start, line["alpha"], step, cost=cost)
            assert [line[f"{name}_step{step}"] for name in names] == pytest.approx(list(theta))
            assert line[f"cost_step{step}"] == pytest.approx(oracle.cost(rows, y, theta, cost))
        assert [line[f"{name}_best"] for name in names] == pytest.approx(list(oracle.best_fit(rows, y)))
        assert all(round(line[f"{name}_step1"], 3) == line[f"{name}_step1"] for name in names)  # by hand
        alphas = sorted(line[f"alpha_{letter}"] for letter in "ABCD")
        slow, medium, quick, rising = (
            oracle.cost(rows, y, oracle.descend(rows, y, start, each, 3, cost=cost), cost) for each in alphas
        )
        assert rising > line["cost_step0"] > slow > medium > quick
    content = (tmp_path / "questions-01.pdf").read_bytes()
    assert len(re.findall(rb"/MediaBox \[0 0 595\.\d* 842\.\d*\]", content)) == 2


def test_variants_differ_and_the_same_seed_gives_the_same_ones():
    for source in map(sample_scene, ("houses", "two-houses")):
        first, again, other = (
            list(exercises(source, count, seed)) for count, seed in ((200, 1), (5, 1), (5, 2))
        )
        assert len({(each.scene.last_fit.data, each.scene.runs.current.start) for each in first}) == 200
        assert again == first[:5] != other and len({each.alphas for each in first}) > 10


@pytest.mark.parametrize("seed", range(12))
def test_any_data_gives_small_whole_numbers_that_stand_for_its_rows(seed):
    random = np.random.default_rng(seed)
    x, y = (random.normal(random.choice([0, 2000, -7]), 1, 9) * 10.0 ** random.integers(-6, 9) for _ in "xy")
    (exercise,) = exercises(scene_from_arrays(x, y), 1, seed)
    rows, (across, up) = exercise.scene.last_fit.data.values, exercise.units
    assert (rows == rows.round()).all() and (np.abs(rows).max(axis=0) <= [8, 42]).all() and np.ptp(rows[:, 0])
    for a, b in rows:
        assert (
            (abs(across.zero + a * across.size - x) <= across.size * 0.501)
            & (abs(up.zero + b * up.size - y) <= up.size * 0.501)
        ).any()


def test_a_lecturers_own_rows_alpha_and_start_are_kept(tmp_path):
    (line,) = key_of(tmp_path, "two-houses", "--alpha", "0.1", "--theta", "0,0")
    assert [line[name] for name in ("x2", "y2", "theta0_step1", "theta1_step1")] == [2, 500, 40, 65]


def test_a_start_is_kept_without_an_alpha():
    (exercise,) = exercises(sample_scene("three-points").with_run(start=(1, 1), scaling=Scaling.NONE), 1, 0)
    assert exercise.scene.runs.current.start == (1, 1)


def test_the_questions_have_blanks_and_no_star_and_both_sheets_are_black_and_white(monkeypatch):
    (exercise,) = exercises(sample_scene("two-houses").with_run(alpha=0.1), 1, 0)
    text, markers, seen = Canvas.text, Shapes.markers, {}
    for solved in (False, True):
        written, stars = [], []
        monkeypatch.setattr(
            Canvas, "text", lambda *how, into=written, **rest: (into.append(how[1]), text(*how, **rest))[1]
        )
        monkeypatch.setattr(
            Shapes,
            "markers",
            lambda *how, into=stars, **rest: (
                into.extend(how[1] if "star" in how[2:] else []),
                markers(*how, **rest),
            ),
        )
        for paint in Sheets(exercise, 1, "", solved).pages:
            image = QImage(*SIZE, QImage.Format.Format_RGB32)
            image.fill("white")
            with QPainter(image) as painter:
                paint(painter)
            ink = pixels_of(image)
            assert np.ptp(ink, axis=2).max() < 3 and ink[-40:].min() == 255
        seen[solved] = numbers_in(" ".join(written)), len(stars), " ".join(written)
    answers = {-300, -1000, 250_000, -1300, 340_000, -650, 85_000, 65, 66.25, 107.75}
    assert answers <= {*seen[True][0]} and not answers & {*seen[False][0]}
    assert (seen[False][1], seen[True][1]) == (0, 1)
    for letter, alpha in zip("ABCD", exercise.alphas, strict=True):
        assert (
            f"α = {alpha:g}: {letter}" in seen[True][2] and f"α = {alpha:g}: {letter}" not in seen[False][2]
        )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [("penguins", "y is a number"), ("valleys", "needs data"), ("houses --variants 0", "from 1 to 500")],
)
def test_what_cannot_be_homework_is_refused_and_nothing_is_written(tmp_path, capsys, arguments, message):
    assert main(["homework", *arguments.split(), "-o", str(tmp_path / "new")]) == 2
    assert message in capsys.readouterr().err and not (tmp_path / "new").exists()


def test_the_menu_writes_homework_and_asks_before_it_replaces_any(app, tmp_path, monkeypatch):
    def ask_for(variants, then=None):
        def fill_in(dialog):
            about = max(dialog.findChildren(QLabel), key=lambda each: len(each.text()))
            assert about.height() >= about.heightForWidth(about.width())
            dialog.findChildren(QSpinBox)[0].setValue(variants)
            dialog.accept()
            if then:
                app.answer(then)

        app.answer(fill_in)
        app.menu("File", "Export", "Homework")

    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    ask_for(2)
    key = (tmp_path / "key.csv").rename(tmp_path / "hidden.csv")
    ask_for(1, then=QMessageBox.StandardButton.No)
    key.rename(tmp_path / "key.csv")
    ask_for(3, then=QMessageBox.StandardButton.No)
    assert (
        len(list(tmp_path.glob("*.pdf"))) == 4 and len((tmp_path / "key.csv").read_text().splitlines()) == 3
    )
