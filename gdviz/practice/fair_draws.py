"""This module draws an exercise's numbers until they are easy to work with, and tell its slips apart."""

from collections.abc import Sequence
from itertools import combinations

from gdviz.practice.dice import Dice
from gdviz.practice.problem import Blank, Exercise, Numbers, Problem
from gdviz.practice.rounding import are_apart, are_equal, ends_within

# A lecturer's own few rows may allow no such numbers, so the search has an end.
DRAWS_FOR_A_TIDY_ONE, MOST_DRAWS = 60, 120


def fair_problem(exercise: Exercise, dice: Dice) -> Problem:
    tried: set[tuple[float, ...]] = set()
    for draw in range(MOST_DRAWS):
        given = exercise.draw(dice)
        wants_tidy = draw < DRAWS_FOR_A_TIDY_ONE
        if (numbers := (*given.values(), wants_tidy)) in tried:
            continue
        tried.add(numbers)
        problem = exercise.pose(given, dice.conventions)
        if (not wants_tidy or is_tidy(problem, exercise.most_decimals)) and is_fair(problem):
            break
    return problem


def is_tidy(problem: Problem, most_decimals: int | None) -> bool:
    if most_decimals is None:
        return True
    return all(ends_within(problem.solution[blank.name], most_decimals) for blank in problem.results)


def is_fair(problem: Problem) -> bool:
    """Tell whether each slip shows, and cannot be taken for the right answer or for another slip."""
    workings = {}  # These are the slips that a lecturer's table of results can show.
    for slip in problem.slips:
        working = problem.worked_with(slip)
        if not _part_clearly(working, problem.solution, problem.blanks):
            return False
        if slip not in problem.harmless_slips:
            if not _part_clearly(working, problem.solution, problem.results):
                return False
            workings[slip] = working
    return all(
        first.id == second.id or _part_clearly(workings[first], workings[second], problem.results)
        for first, second in combinations(workings, 2)
    )


def _part_clearly(first: Numbers, second: Numbers, blanks: Sequence[Blank]) -> bool:
    """Tell whether two workings differ, and by more than rounding at the first blank where they do."""
    for blank in blanks:
        if not are_equal(first[blank.name], second[blank.name]):
            return are_apart(first[blank.name], second[blank.name])
    return False
