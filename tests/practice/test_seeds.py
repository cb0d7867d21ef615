"""These tests check that a seed cannot be guessed, and is read as it was written."""

import re

import pytest

from gdviz.errors import InputError
from gdviz.practice.homework.seeds import fresh_seed, parse_seed
from gdviz.scene.samples import sample_scene
from tests.practice.test_default_sheet import exercises


def test_fresh_seeds_are_too_many_to_search_and_are_text_to_a_spreadsheet():
    seeds = [fresh_seed() for _ in range(2000)]
    assert all(re.fullmatch(r"[a-z][-a-z]+", seed) and parse_seed(seed) == seed for seed in seeds)
    choices = [len(set(place)) for place in zip(*seeds, strict=True)]
    assert choices.count(20) == 20 and len(set(seeds)) == 2000


def test_every_letter_of_a_seed_counts():
    seed, scene = "bbbbb-bbbbb-bbbbb-bbbbb", sample_scene("houses")
    others = [f"{seed[:at]}c{seed[at + 1 :]}" for at, letter in enumerate(seed) if letter == "b"]
    assert len({tuple(exercises(scene, 3, each)) for each in (seed, *others)}) == 21


@pytest.mark.parametrize("text", ["bbbbb-bbbbb-bbbbb", "bbbbb-bbbbb-bbbbb-bbbb", "bbbbb-bbbbb-bbbbb-bbbba"])
def test_a_seed_has_four_groups_of_five_consonants(text):
    with pytest.raises(InputError, match="four groups"):
        parse_seed(text)
