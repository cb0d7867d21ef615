"""A set of homework has a secret seed, replaces the last set whole, and ignores no setting."""

import errno
import os
import re
from pathlib import Path

import pytest

from gdviz.cli import main
from gdviz.edits.options import OPTIONS
from gdviz.errors import CancelledError, InputError
from gdviz.export.homework import save_homework
from gdviz.files.folders import replace_files
from gdviz.practice.exercises.catalogue import EXERCISES
from gdviz.practice.homework.plan import Plan, sheets_of
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.paragraphs.layout import Paragraph
from gdviz.scene.samples import sample_scene
from tests.export.exported import key_in

pytestmark = pytest.mark.usefixtures("qapp")


def homework(folder, arguments="houses"):
    return main(["homework", *arguments.split(), "-o", str(folder)])


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


def test_each_set_has_a_fresh_seed_which_makes_it_again(tmp_path):
    for name in ("first", "second"):
        assert homework(tmp_path / name, "houses --variants 3") == 0
    first, second = key_in(tmp_path / "first"), key_in(tmp_path / "second")
    (seed,) = {line["seed"] for line in first}
    assert [{**line, "seed": seed} for line in second] != first
    assert homework(tmp_path / "again", f"houses --variants 3 --seed {seed.upper()}") == 0
    assert key_in(tmp_path / "again") == first


def test_the_seed_is_neither_on_the_sheets_nor_in_their_files(tmp_path, monkeypatch):
    written, text = [], Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda *how, **rest: (written.append(how[1]), text(*how, **rest))[1])
    homework(tmp_path)
    group = key_in(tmp_path)[0]["seed"][:5]
    assert "Variant 1" in written and group not in " ".join(written)
    for sheet in tmp_path.glob("*.pdf"):
        assert group.encode() not in sheet.read_bytes().replace(b"\0", b"")


def test_a_number_gives_the_sheets_that_it_gave_in_the_first_release(tmp_path):
    homework(tmp_path, "houses --seed 0")
    line = (tmp_path / "key.csv").read_text().splitlines()[1]
    assert line.startswith(
        "1,0.04,2,8,3,14,4,20,5,38,-1,-4,733.5,-35,-139.5,0.4,1.58,144.5827,-14.07,-59.27,"
        "0.9628,3.9508,38.91,-13.6,9.6,0.001,0.05,0.15,0.006,"
    )
    assert line.endswith(",two-steps match-curves,half-mean,theta,zscore,0,0")


@pytest.mark.parametrize("seed", ["bcdfg-hjklm-npqrs-tvwx", "1.5", "-1", "4294967296", "=1+1", "9" * 5000])
def test_a_mistyped_seed_is_refused(tmp_path, capsys, seed):
    assert homework(tmp_path / "new", f"houses --seed={seed}") == 2
    assert "--seed" in capsys.readouterr().err and not (tmp_path / "new").exists()


def test_fewer_variants_leave_no_stale_sheet_and_touch_no_other_file(tmp_path):
    homework(tmp_path, "houses --variants 3")
    own = {
        "marks.csv": b"1",
        "questions-07.pdf": b"%PDF-1.4",
        "sent.pdf": contents(tmp_path)["questions-03.pdf"],
    }
    for name, content in own.items():
        (tmp_path / name).write_bytes(content)
    key = tmp_path / "key.csv"
    key.write_text(key.read_text().replace(",", ";"), encoding="utf-8-sig")  # as a spreadsheet may save it
    assert homework(tmp_path) == 0
    now = contents(tmp_path)
    assert own.items() <= now.items() and len(key_in(tmp_path)) == 1
    assert now.keys() - own.keys() == {
        "key.csv",
        "answers.csv",
        "questions.pdf",
        "questions-01.pdf",
        "solutions-01.pdf",
    }


@pytest.mark.parametrize("name", ["key.csv", "solutions-02.pdf", "questions.pdf"])
def test_a_file_of_the_users_own_with_a_sheets_name_is_not_replaced(tmp_path, capsys, name):
    (tmp_path / name).write_bytes(b"mine")
    assert homework(tmp_path, "houses --variants 2") == 2
    assert f"{name} is in the way" in capsys.readouterr().err and contents(tmp_path) == {name: b"mine"}


def test_nothing_changes_on_disk_until_the_last_chance_to_cancel_has_passed(tmp_path):
    homework(tmp_path, "houses --variants 3")
    before, shares = contents(tmp_path), []

    def cancel_at_the_end(share):
        shares.append(share)
        assert contents(tmp_path) == before
        if share == 1:
            raise CancelledError

    for folder in (tmp_path, tmp_path / "new"):
        with pytest.raises(CancelledError):
            save_homework(sample_scene("houses"), folder, Plan(1, variants=2), cancel_at_the_end)
    assert shares == [0, 0.5, 1] * 2 and contents(tmp_path) == before


@pytest.mark.parametrize("place", [".", "week/one"])
@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
def test_a_failure_at_any_moment_leaves_the_folder_as_it_was(tmp_path, monkeypatch, place, failure):
    for name in "abcx":
        (tmp_path / name).write_bytes(b"old")
    before, calls_left = contents(tmp_path), 0

    def failing(real):
        def call(*arguments):
            nonlocal calls_left
            calls_left -= 1
            if calls_left == -1:
                raise failure
            return real(*arguments)

        return call

    for owner, name in ((Path, "rename"), (Path, "mkdir"), (os, "fsync")):
        monkeypatch.setattr(owner, name, failing(getattr(owner, name)))
    new = dict.fromkeys("abd", b"new")
    for moment in range(100):
        calls_left = moment
        try:
            replace_files(tmp_path / place, list("abc") if place == "." else [], new)
            break
        except (InputError, KeyboardInterrupt):
            assert contents(tmp_path) == before
    assert moment > 10 and contents(tmp_path / place) == (new | {"x": b"old"} if place == "." else new)


def test_an_old_file_that_cannot_be_put_back_is_kept_and_named(tmp_path, monkeypatch):
    (tmp_path / "a").write_bytes(b"old")
    rename = Path.rename

    def only_outwards(source, target):
        if target.parent == tmp_path:
            raise OSError(errno.EIO, "Input/output error")
        rename(source, target)

    monkeypatch.setattr(Path, "rename", only_outwards)
    with pytest.raises(InputError, match="It is now") as raised:
        replace_files(tmp_path, ["a"], {"a": b"new"})
    assert Path(str(raised.value).split("It is now ")[1].removesuffix(".")).read_bytes() == b"old"


REFUSED = {
    "lesson:logistic": "“species” holds two classes",
    "penguins --loss squared": "“species” holds two classes",
    "penguins --x species --y 1": "the words of “species” as x",
    "houses --x size --x bedrooms": "2 features",
    "noisy-curve": "degree 3",
    "houses --degree 2 --l2 0.5": "degree 2; a penalty (λ = 0.5)",
    "houses --loss absolute": "Absolute error",
    "houses --hold-out 0.3": "held-out rows",
    "houses --no-intercept": "no intercept",
    "houses --method adam": "Adam",
    "houses --update sequential": "the sequential update",
    "houses --batch-size 2": "a batch size of 2",
    "houses --decay 0.1": "a decay of α",
    "houses --alpha 0.1": "--alpha",
    "houses --theta 0,0": "--theta",
    "houses --b 0": "--b",
    "two-houses --exercise cost --alpha 0.1": "only the exercises “one-step” and “two-steps”",
    "two-houses --week 2 --alpha 0.1 --scaling minmax": "not scaled",
    "houses --exercise costs": "The exercises are: predict, cost,",
    "penguins --week 3": "two classes",
    **{
        f"two-houses {option}": option.split()[0]
        for option in (
            *("--scaling zscore", "--sample-std", "--scale-y", "--beta 0", "--no-shuffle", "--predict 1"),
            *("--steps 0", "--epochs 3", "--run-for 3", "--max-steps 3"),
        )
    },
}


@pytest.mark.parametrize(("arguments", "cause"), REFUSED.items())
def test_a_setting_that_the_sheets_would_ignore_is_refused(tmp_path, capsys, arguments, cause):
    assert homework(tmp_path / "new", arguments) == 2
    assert cause in capsys.readouterr().err and not (tmp_path / "new").exists()


def test_every_option_of_a_run_is_either_followed_or_refused():
    followed = {"--cost", "--notation", "--seed"}
    assert {option.flag for option in OPTIONS} <= followed | {*" ".join(REFUSED).split()}


def test_options_that_ask_for_what_the_sheets_do_are_accepted(tmp_path):
    assert homework(tmp_path, "noisy-curve --degree 1 --l2 0 --method gd --scaling none --loss squared") == 0
    assert homework(tmp_path, "three-points --w 2 --b 1") == 0
    assert [key_in(tmp_path)[0][name] for name in ("theta0_step0", "theta1_step0")] == ["1", "2"]


def test_a_lecturers_own_rows_alpha_and_start_are_kept(tmp_path):
    assert homework(tmp_path, "two-houses --alpha 0.1 --theta 0,0") == 0
    (line,) = key_in(tmp_path)
    assert [float(line[name]) for name in ("x2", "y2", "theta0_step1", "theta1_step1")] == [2, 500, 40, 65]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [("penguins", "y is a number"), ("valleys", "needs data"), ("houses --variants 0", "from 1 to 500")],
)
def test_what_cannot_be_homework_is_refused_and_nothing_is_written(tmp_path, capsys, arguments, message):
    assert main(["homework", *arguments.split(), "-o", str(tmp_path / "new")]) == 2
    assert message in capsys.readouterr().err and not (tmp_path / "new").exists()


def test_one_pdf_has_the_a4_pages_of_every_sheet(tmp_path, monkeypatch):
    written, text = [], Paragraph.paint
    monkeypatch.setattr(Paragraph, "paint", lambda *how: (written.append(how[0].lines[-1].text), text(*how)))
    assert homework(tmp_path, "houses --variants 3 --week 1") == 0
    for name, pages in {"questions-01": 2, "questions-03": 2, "solutions-03": 2, "questions": 6}.items():
        content = (tmp_path / f"{name}.pdf").read_bytes()
        assert len(re.findall(rb"/MediaBox \[0 0 595\.\d* 842\.\d*\]", content)) == pages
    assert "x ≈ size (ft²) / 500, y ≈ price ($1000s) / 10" in (" ".join(each.split()) for each in written)


@pytest.mark.parametrize("typed", [",1,,2,", ",1,,no idea,", " Byron,1,,,"])
def test_answers_that_have_been_filled_in_are_never_replaced(tmp_path, capsys, typed):
    (roster := tmp_path / "class.txt").write_text('name\n"Lovelace, ""Ada"""\nBo; Li\n')
    for _ in range(2):
        assert homework(tmp_path, f"houses --roster {roster}") == 0
    assert 'Sheets: 2, from “Lovelace, "Ada"” to “Bo; Li”.' in capsys.readouterr().out
    answers = tmp_path / "answers.csv"
    answers.write_text(answers.read_text().replace(",1,,,", typed))
    before = contents(tmp_path)
    assert homework(tmp_path) == 2 and "may hold a class's answers" in capsys.readouterr().err
    assert contents(tmp_path) == before


def test_weeks_and_exercises_add_up_in_the_order_of_the_course(tmp_path):
    assert homework(tmp_path, "houses --exercise logistic --week 3 --exercise cost") == 0
    assert key_in(tmp_path)[0]["exercises"] == "cost degree penalty logistic"


def test_exercises_that_make_up_their_numbers_need_no_line(tmp_path):
    assert homework(tmp_path, "penguins --exercise logistic") == 0


def test_an_exercise_keeps_its_numbers_whatever_is_set_beside_it(tmp_path):
    homework(tmp_path / "one", "houses --exercise cost --seed 3 --variants 2")
    homework(tmp_path / "all", "houses --week 1 --seed 3 --variants 3")
    alone, among = key_in(tmp_path / "one")[1], key_in(tmp_path / "all")[1]
    assert (
        alone["cost_J"] == among["cost_J"]
        and among["cost_y1"] + among["cost_y2"] != among["predict_y1"] + among["predict_y2"]
    )


def test_the_lecturers_run_is_the_first_variant_of_only_the_exercises_that_take_it(tmp_path):
    assert (
        homework(
            tmp_path,
            "two-houses --exercise one-step --exercise penalty --alpha 0.11 --theta 1,2 --variants 2",
        )
        == 0
    )
    first, second = key_in(tmp_path)
    assert [first[name] for name in ("step_alpha", "step_theta0", "step_theta1")] == ["0.11", "1", "2"]
    assert "0.11" not in (second["step_alpha"], first["penalty_alpha"])


@pytest.mark.parametrize("name", [name for name, each in EXERCISES.items() if each.uses_data])
def test_even_two_rows_give_sheets_that_differ(name):
    sheets = sheets_of(sample_scene("two-houses"), Plan(0, (EXERCISES[name],), variants=80))
    assert len({tuple(sheet.problems[EXERCISES[name]].given.values()) for sheet in sheets}) >= (
        10 if name == "fit-line" else 80
    )
