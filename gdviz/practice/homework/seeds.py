"""A seed picks a set of homework. Whoever knows it and the data can print the solutions."""

import re
import secrets

import numpy as np

from gdviz.core.methods.settings import check_seed
from gdviz.errors import InputError
from gdviz.i18n import tr

# A fresh seed is one of 20²⁰, or about 10²⁶. It has no digits, which a spreadsheet would round,
# and no vowels, which might spell something.
LETTERS = "bcdfghjklmnpqrstvwxz"
GROUPS, GROUP_LENGTH = 4, 5

Seed = int | str  # It is a number that the user chose, or the letters of a fresh seed.


def fresh_seed() -> Seed:
    groups = ("".join(secrets.choice(LETTERS) for _ in range(GROUP_LENGTH)) for _ in range(GROUPS))
    return "-".join(groups)


def parse_seed(text: str) -> Seed:
    """Read a seed as a user typed it. Raise InputError if it is not one."""
    text = text.strip().lower()
    if re.fullmatch(r"\d{1,20}", text):
        check_seed(int(text))
        return int(text)
    groups = text.split("-")
    if len(groups) == GROUPS and all(map(_is_a_group, groups)):
        return text
    raise InputError(tr("A seed is the four groups of letters at the end of key.csv, or a whole number."))


def _is_a_group(text: str) -> bool:
    return len(text) == GROUP_LENGTH and set(text) <= set(LETTERS)


def random_numbers(seed: Seed, purpose: str = "") -> np.random.RandomState:
    """Return a RandomState, which NumPy promises will give the same numbers in every release.

    Each purpose gets numbers of its own from the seed.
    """
    if purpose:
        seed = f"{seed} {purpose}"
    return np.random.RandomState(seed if isinstance(seed, int) else list(seed.encode()))
