"""These properties hold for every exercise, seed and convention, on made-up rows and on a lecturer's."""

import re
from fractions import Fraction
from functools import cache

import numpy as np
import pytest

from gdviz.files.built_in_lessons import lesson_names
from gdviz.practice.attempt import Attempt
from gdviz.practice.dice import Dice
from gdviz.practice.exercises.catalogue import EXERCISES, exercise_after, exercises_of
from gdviz.practice.homework.class_marks import StudentMarks
from gdviz.practice.marking import marked
from gdviz.practice.rounding import ends_within
from gdviz.practice.small_rows import SmallRows
from gdviz.practice.workings import followed
from gdviz.scene.samples import sample_scene
from tests.practice.oracle import CHECKS
from tests.practice.problems import ALL_CONVENTIONS, drawn

SEEDS = 5
every_exercise = pytest.mark.parametrize("name", EXERCISES)
with_slips = pytest.mark.parametrize("name", [name for name in EXERCISES if drawn(name).slips])


@cache
def problems(name):
    sources = [None, SmallRows(sample_scene("houses"))] if EXERCISES[name].uses_data else [None]
    return [
        (drawn(name, 100 * place + seed, conventions, data), conventions)
        for place, conventions in enumerate(ALL_CONVENTIONS)
        for seed in range(SEEDS)
        for data in sources
    ]


def homework_marks(name, problem, values, write=repr):
    student, prefix = StudentMarks("", 1), EXERCISES[name].prefix
    student.add(
        EXERCISES[name], problem, {prefix + each.name: write(values[each.name]) for each in problem.results}
    )
    return student


@every_exercise
def test_the_solution_is_the_oracles(name):
    for problem, conventions in problems(name):
        CHECKS[name](
            problem.given, {each.name: problem.solution[each.name] for each in problem.results}, conventions
        )


@every_exercise
def test_the_right_answer_is_accepted_as_people_write_it(name):
    exact = [repr, lambda value: str(Fraction(value).limit_denominator(10**7)), "{:.5f}".format]
    rounded = [
        "{:.2f}".format,
        "{:.3f}".format,
        "{:.3g}".format,
        lambda value: f"{value:.2f}".replace(".", ","),
    ]
    for problem, _ in problems(name):
        # An α of 0.004 is not rounded to two decimals, and its sheet says so.
        for write in exact + (rounded if name not in ("find-alpha", "match-curves") else []):
            student = homework_marks(name, problem, problem.solution, write)
            assert student.score == student.out_of, (problem.given, student)
            assert Attempt(
                problem, {each.name: write(problem.solution[each.name]) for each in problem.blanks}
            ).is_solved


@with_slips
@pytest.mark.parametrize("decimals", [2, 3])
def test_a_student_who_rounds_every_line_and_goes_on_from_it_is_right(name, decimals):
    for problem, _ in problems(name):
        values = dict(problem.given)
        for blank in problem.blanks:
            values[blank.name] = round(blank.formula(values), decimals)
        student = homework_marks(name, problem, values)
        assert student.score == student.out_of, (problem.given, student)


@with_slips
@pytest.mark.parametrize("write", [repr, "{:.2f}".format])
def test_each_planted_slip_is_named_and_costs_one_mark(name, write):
    for problem, _ in problems(name):
        for slip in problem.slips:
            values = problem.worked_with(slip)
            in_window = marked(problem, {each.name: write(values[each.name]) for each in problem.blanks})
            faults = [each for each in in_window.verdicts.values() if each.outcome == "wrong"]
            assert {each.slip and each.slip.id for each in faults} == {slip.id}, (problem.given, slip)
            if slip not in problem.harmless_slips:
                student = homework_marks(name, problem, values, write)
                assert (list(student.slips), student.out_of - student.score) == ([slip.id], 1), (
                    problem.given,
                    slip,
                )


@with_slips
def test_an_error_of_arithmetic_costs_one_mark_however_much_follows_from_it(name):
    for problem, _ in problems(name)[::3]:
        for blank in problem.results:
            wrong = {blank.name: problem.solution[blank.name] * 1.37 + 7.31}
            student = homework_marks(name, problem, {**followed(problem, wrong), **wrong})
            assert (student.wrong, student.out_of - student.score) == (
                [EXERCISES[name].prefix + blank.name],
                1,
            )


@pytest.mark.parametrize("name", ["one-step", "two-steps", "two-features", "penalty", "logistic"])
def test_one_wrong_cell_in_the_working_costs_one_mark_on_paper(name):
    lost = []
    for problem, _ in problems(name):
        for blank in (each for each in problem.blanks if each.is_working):
            values = followed(problem, {blank.name: problem.solution[blank.name] + 1.7})
            student = homework_marks(name, problem, values, "{:.2f}".format)
            lost.append(student.out_of - student.score)
            if lost[-1] != 1:
                # The first wrong answer is by chance that of a named slip, and is taken for that slip.
                typed = {each.name: f"{values[each.name]:.2f}" for each in problem.results}
                verdicts = marked(problem, typed).verdicts.values()
                first = next(each for each in verdicts if each.outcome == "wrong")
                assert first.slip and lost[-1] == 2, (problem.given, blank.name)
    assert lost.count(1) > 0.95 * len(lost)


@every_exercise
def test_the_numbers_are_easy_and_differ(name):
    all_problems = [problem for problem, _ in problems(name)]
    assert len({tuple(problem.given.values()) for problem in all_problems}) > 0.8 * len(all_problems)
    if decimals := EXERCISES[name].most_decimals:
        results = (problem.solution[blank.name] for problem in all_problems for blank in problem.results)
        assert all(ends_within(value, decimals) and abs(value) < 20_000 for value in results)


@every_exercise
def test_every_sentence_is_in_the_courses_notation(name):
    for problem, conventions in problems(name)[::SEEDS]:
        reword = problem.names.reword
        workings = [problem.worked_with(slip) for slip in [None, *problem.slips]]
        attempts = [
            Attempt(problem, {each.name: str(values[each.name]) for each in problem.blanks})
            for values in workings
        ]
        said = [
            reword(problem.task),
            reword(problem.remark),
            problem.formula,
            Attempt(problem).with_help().hint,
        ]
        said += [words for each in attempts for words in each.reply[1:]] + [
            each.label for each in problem.blanks
        ]
        foreign = r"θ|theta|h\(x" if conventions.notation == "wb" else r"\bw\b|f\(x"
        assert not re.search(rf"{foreign}|<\w", " ".join(said))


@every_exercise
def test_help_is_two_hints_and_then_a_solution_that_is_right(name):
    for problem, _ in problems(name):
        first = Attempt(problem).with_help()
        second = first.with_help()
        solved = second.with_help()
        assert first.hint and second.hint not in ("", first.hint) and not second.typed
        assert solved.is_solved and solved.has_given_up and solved.reply.title == "The solution"


def test_the_weeks_have_their_exercises_and_every_lesson_leads_to_one():
    assert [len(exercises_of(week)) for week in (1, 2, 3)] == [5, 5, 3]
    assert sorted(lesson for each in EXERCISES.values() for lesson in each.lessons) == sorted(lesson_names())
    assert (exercise_after("together"), exercise_after("why?")) == ("two-steps", None)


def test_a_line_among_the_rows_has_about_their_slope_and_small_errors():
    rows = np.array([[1, 5], [2, 15], [5, 45]])
    lines = np.array(
        [Dice(np.random.RandomState(seed), ALL_CONVENTIONS[0]).line_among(rows) for seed in range(60)]
    )
    assert set(lines[:, 1]) == {8, 9, 10, 11, 12}
    assert np.abs(lines @ [1, rows[:, 0].mean()] - rows[:, 1].mean()).max() <= 1.5
